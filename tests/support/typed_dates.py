"""What people type in each language, under what it means. A bar stands between two texts."""

from datetime import datetime
from gettext import NullTranslations
from zoneinfo import ZoneInfo

import pytest

from games import i18n

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 6, 16, 15, tzinfo=BERLIN)  # a Wednesday


@pytest.fixture
def in_english(monkeypatch):
    """Refusals keep their English in every language, so that a test need not follow the translations."""
    for language in ("es", "pt_BR", "fr", "de"):
        monkeypatch.setitem(i18n._catalogues, language, NullTranslations())


def meant(entries):
    """Each text, with what it means."""
    return {typed: expected for expected, texts in entries for typed in texts.split(" | ")}


MOMENTS = {
    "es": [
        ("06-18 20:00", "viernes 20:00 | el viernes a las 20 | vie. 20h | este viernes, 20:00 hs"),
        ("06-18 20:00", "viernes a las 8 de la noche | viernes 8 de la tarde | viernes 8 p. m."),
        ("06-18 20:00", "viernes 18 a las 20:00 | el 18 a las 20 horas | pasado mañana a las 20 en punto"),
        (
            "06-18 20:00",
            "a las ocho de la noche del viernes | viernes de 20 a 22 | viernes por la noche a las 8",
        ),
        ("06-17 19:30", "mañana 19:30 | mañana a las 7 y media | mañana a las siete y media de la tarde"),
        ("06-17 09:00", "mañana a las 9 de la mañana | mañana por la mañana a las 9 | mañana 09:00"),
        ("06-17 12:00", "mañana al mediodía | mañana a las 12 de la mañana | mañana 12:00"),
        ("06-17 12:45", "mañana a la una menos cuarto | mañana cuarto para la una"),
        ("06-16 19:45", "a las 8 menos cuarto | hoy a las 7 y 45 | esta tarde a las ocho menos quince"),
        ("06-16 22:00", "esta noche a las 10 | hoy a las 10 | 10 de la noche"),
        ("06-19 00:00", "viernes a medianoche | viernes a las 12 de la noche"),
        ("06-18 20:00", "viernes 18 para las 20h | el viernes de esta semana 20h | el próximo día 18, 20h"),
        ("06-19 02:00", "sábado a las 2 de la madrugada"),
        ("06-22 20:00", "mar 20:00 | el próximo martes 20:00 | martes que viene 20h | mar 22 jun 20:00"),
        ("06-25 20:00", "el viernes de la semana que viene a las 20 | viernes de la próxima semana 20:00"),
        ("06-18 20:00 or 06-25 20:00", "el próximo viernes 20:00 | viernes que viene 20:00"),
        ("2028-03-31 20:00", "31 de marzo 20:00 | 31 mar 20:00 | el 31 de marzo de 2028 a las 20:00"),
        ("08-07 20:00", "07/08 20:00 | 7/8 a las 20 | 7 ago 20:00"),
        ("07-28 15:00", "en 6 semanas | dentro de seis semanas"),
        ("06-16 16:30", "en hora y media | en una hora y media | dentro de 90 minutos"),
        ("06-16 15:30", "en media hora | en 30 min"),
        (
            "06-18 20:00",
            "viernes 20:00 hora de Madrid | viernes 20h (hora española) | viernes 19:00 hora de Londres",
        ),
        ("06-18 20:00", "viernes 15:00 hora argentina | viernes 12:00 hora de la Ciudad de México"),
    ],
    "pt_BR": [
        (
            "06-18 20:00",
            "sexta às 20h | sexta-feira, 20:00 | na sexta feira às 20 horas | sex. 20hs | 6ª feira 20h",
        ),
        ("06-18 20:00", "sexta 8 da noite | sexta à noite às oito | sexta, dia 18, às 20h | sexta 18 às 20h"),
        (
            "06-18 20:00",
            "depois de amanhã ás 20h | às 20h de sexta | sexta das 20h às 22h | no dia 18 às 20h",
        ),
        ("06-17 19:30", "amanhã 19:30 | amanhã 19h30min | amanhã às sete e meia | quinta 19h30"),
        ("06-17 12:30", "amanhã ao meio-dia e meia | meio dia e meia"),
        (
            "06-17 10:00",
            "amanhã às 10h | amanhã dez da manhã | amanhã às dez da manhã | amanhã de manhã às 10",
        ),
        ("06-16 19:45", "quinze para as oito | hoje às 7 e 45 da noite"),
        ("06-19 00:00", "sexta à meia-noite"),
        ("06-16 23:50", "dez para meia-noite"),
        ("06-21 20:00", "segunda 20h | na próxima segunda-feira às 20h | segunda que vem 20h"),
        ("06-25 20:00", "sexta da semana que vem às 20h | na próxima semana, sexta 20h"),
        ("2028-03-31 20:00", "31 de março 20h | 31/03 às 20h | em 31 de março de 2028, 20h"),
        ("2028-03-01 20:00", "1º de março 20h | primeiro de março às 20h | 1° de mar. 20h"),
        ("12-08 20:00", "8 dez 20h | 8 de dez. às 20h"),
        ("12-10 20:00", "10 dez 20h | dez de dezembro às 20h"),
        ("07-28 15:00", "em 6 semanas | daqui a seis semanas"),
        ("06-16 17:00", "em 2h | daqui a 2 horas | daqui duas horas"),
        ("06-17 11:00", "em 20h"),
        ("06-16 20:00", "20h | às 20 | hoje à noite às 8"),
        ("06-18 20:00", "sexta 15h horário de Brasília | sexta às 15h (Horário de Brasília) | sexta 15h BRT"),
    ],
    "fr": [
        ("06-18 20:30", "vendredi 20h30 | ven. 20 h 30 | ce vendredi à 20 heures 30 | vendredi soir 8h30"),
        ("06-18 20:30", "vendredi à huit heures et demie du soir | vendredi 18 à 20h30 | après-demain 20:30"),
        ("06-18 20:30", "le vendredi 18 juin 2027 à 20h30 | vendredi de 20h30 à 23h | vendredi 20h30-22h"),
        ("06-17 19:30", "demain 19h30 | demain soir à sept heures et demie | demain vers 19h30"),
        ("06-17 11:45", "demain midi moins le quart | demain 11h45"),
        ("06-17 09:00", "demain matin 9h | demain à 9h du matin | demain 09h | demain 9h-18h"),
        ("06-16 21:00", "ce soir 21h | ce soir à 9h | aujourd’hui à 21 heures | aujourd'hui 9h"),
        ("06-16 19:50", "ce soir à huit heures moins dix"),
        ("06-17 00:30", "minuit et demi | ce soir à minuit et demie"),
        ("06-18 20:00 or 06-25 20:00", "vendredi prochain 20h"),
        ("06-25 20:00", "vendredi de la semaine prochaine à 20h"),
        ("2028-03-31 20:00", "31 mars 20h | le 31 mars prochain à 20h | 20h le 31 mars | 20h 31 mars"),
        ("2028-03-01 20:00", "1er mars 20h | le premier mars à 20h | 1ᵉʳ mars 20h"),
        ("09-08 19:00", "8 sept 19h | le 8 sept. à sept heures du soir | huit septembre 19h"),
        ("07-28 15:00", "dans 6 semaines | d'ici six semaines"),
        ("06-17 11:00", "dans 20h"),
        ("06-16 20:00", "20h | 20 heures"),
        ("06-16 15:30", "dans une demi-heure | dans 30 mn"),
        ("06-16 15:15", "dans un quart d'heure"),
        ("06-16 16:30", "dans une heure et demie | dans 1h30 | dans 1 heure et 30 minutes"),
        ("06-18 20:00", "dans 2 jours à 20h | vendredi 20h heure de Paris | vendredi 20h, heure française"),
        ("06-18 20:00", "vendredi 14h ET | vendredi 14h heure de l'Est | vendredi 14 h heure de Montréal"),
    ],
    "de": [
        ("06-18 20:00", "Freitag 20 Uhr | am Freitag um 20 Uhr | Fr. 20:00 | Fr 20h | übermorgen um 20"),
        (
            "06-18 20:00",
            "Freitagabend um 8 | Freitag 8 Uhr abends | Freitag Abend um acht | kommenden Freitag 20 Uhr",
        ),
        (
            "06-18 20:00",
            "Freitag, den 18. Juni, 20 Uhr | am 18. 20 Uhr | 18.6. 20 Uhr | Fr., 18.06.27, 20.00 Uhr",
        ),
        (
            "06-18 20:00",
            "Freitag von 20 bis 22 Uhr | Freitag 20-22 Uhr | Freitag ab 20 Uhr | 20 Uhr am Freitag",
        ),
        (
            "06-17 19:30",
            "morgen 19:30 | Morgen 19.30 Uhr | morgen 19 Uhr 30 | morgen um halb acht | Do halb 8",
        ),
        ("06-17 07:30", "morgen früh um halb acht | morgen halb 8 morgens | Donnerstag Morgen 7:30"),
        ("06-17 07:30", "Donnerstagmorgen 7.30 Uhr | Donnerstag 7:30am | morgen 07:30"),
        ("06-17 11:30", "morgen Vormittag halb zwölf | morgen 11:30"),
        ("06-17 12:30", "morgen halb eins | morgen Mittag um halb eins"),
        ("06-16 20:15", "heute Abend Viertel nach acht | 20.15 Uhr | heute viertel neun"),
        ("06-16 19:45", "Viertel vor acht | dreiviertel acht | heute 15 Minuten vor 8"),
        ("06-18 20:00", "diese Woche Freitag 20 Uhr | Freitag ca. 20 Uhr"),
        ("06-16 19:25", "fünf vor halb acht"),
        ("06-17 00:00", "heute um Mitternacht | heute 12 Uhr nachts | heute 24 Uhr"),
        ("06-18 20:00 or 06-25 20:00", "nächsten Freitag 20 Uhr | am naechsten Freitagabend um 8"),
        ("06-25 20:00", "nächste Woche Freitag 20 Uhr | Freitag in einer Woche um 20 Uhr"),
        ("2028-03-31 20:00", "31. März 20 Uhr | 31.3. 20 Uhr | am 31. Maerz 2028 um 20:00 | 20 Uhr 31. März"),
        ("07-28 15:00", "in 6 Wochen | in sechs Wochen"),
        ("06-16 15:30", "in einer halben Stunde | in 30 Min."),
        ("06-16 15:15", "in einer Viertelstunde"),
        ("06-16 16:30", "in anderthalb Stunden | in 1,5 Std."),
        ("06-18 20:00", "Freitag 20 Uhr MEZ | Freitag 20 Uhr MESZ | Freitag 20 Uhr deutscher Zeit"),
    ],
}

DAYS = {
    "es": [
        ("06-30", "fin de mes | a finales de mes | hasta el último día del mes | fin de junio | el 30"),
        ("07-31", "fin del mes que viene | final del próximo mes | en julio | 7/31"),
        ("2028-04-03", "03/04 | 3-4-2028 | 3 de abril | tres de abril de 2028"),
        ("2028-03-31", "31 mar | mar 2028 | marzo"),
        ("06-18", "hasta el viernes | viernes 18 | viernes por la noche"),
    ],
    "pt_BR": [
        ("06-30", "fim do mês | até o final do mês | no fim de junho | dia 30"),
        ("07-31", "fim do mês que vem | em julho"),
        ("2028-04-03", "03/04 | 3 de abril | até 3/4/28"),
        ("12-31", "fim do ano | 31 de dezembro"),
    ],
    "fr": [
        ("06-30", "fin du mois | à la fin du mois | fin juin | jusqu'au 30"),
        ("07-31", "fin du mois prochain | fin juillet"),
        ("2028-04-03", "03/04 | jusqu’au 3 avril"),
        ("09-30", "sept | fin sept. | sept 2027"),
        ("12-31", "fin de l'année | fin d'année"),
    ],
    "de": [
        ("06-30", "Ende des Monats | Monatsende | bis zum Monatsende | Ende Juni | am 30."),
        ("07-31", "Ende nächsten Monats | Ende des nächsten Monats | im Juli"),
        ("2028-04-03", "03/04 | 3.4. | 3. 4. 2028 | bis zum 3. April | 03.04"),
        ("06-17", "morgen | bis Morgen"),
    ],
}

DOUBTS = {
    "es": [
        ("`08:30` or `20:30`", "viernes 8:30 | 8:30 | mañana a las 8 y media"),
        ("`10:30am` or `22:30`", "sábado 10:30"),
        ("Add a time", "viernes 18 | viernes 18 por la noche | mañana por la mañana"),
        ("cannot read", "el viernes pasado 20:00 | hace 2 horas | fin de semana"),
        ("cannot read", "viernes y sábado 20:00 | el primer viernes de julio 20:00"),
        ("that date, or the weekday", "viernes 19 de junio 20:00"),
        ("Which time zone", "20:00 hora de México | 20:00 hora central"),
        ("in the past", "ayer 20:00"),
    ],
    "pt_BR": [
        ("`08:00` or `20:00`", "sexta às 8h | sexta às 8 | amanhã 8 horas"),
        ("time of day, or a time from now", "9h | em 2 dias 20h"),
        ("cannot read", "fim de semana | segunda sexta 20h | sexta passada 20h | há 2 horas"),
        ("not in that part of the day", "amanhã 12 da manhã"),
    ],
    "fr": [
        ("`08:30` or `20:30`", "vendredi 8h30 | demain huit heures et demie"),
        ("`02:00` or `14:00`", "samedi 2h | samedi 2-4h"),
        ("time of day, or a time from now", "dans 2 jours 20h | sept heures"),
        ("cannot read", "vendredi dernier 20h | il y a 2 heures | fin de semaine | le 2 et vendredi 20h"),
        ("no such day", "31 juin 20h"),
    ],
    "de": [
        ("`08:00` or `20:00`", "Freitag 8 Uhr | um 8 am Freitag | morgen um acht"),
        ("`10:00` or `22:00`", "Freitag um 10"),
        ("not in that part of the day", "Freitag Morgen 20 Uhr | morgens 20 Uhr"),
        ("in the past", "heute Morgen um 9"),
        ("cannot read", "vor 2 Stunden | am Wochenende | übernächsten Freitag 20 Uhr | Freitag halb"),
    ],
}
