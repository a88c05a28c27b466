"""Repeats in Spanish, Portuguese, French and German, typed on Wednesday 16 June 2027."""

import pytest

from bot.dates import readings
from bot.dates.languages import LANGUAGES
from bot.dates.repeats import first_in_week, recurrence_in
from bot.refusal import Refusal
from games.i18n import speaking
from tests.support.typed_dates import BERLIN, NOW, in_english, meant

pytestmark = pytest.mark.usefixtures(in_english.__name__)

REPEATS = {
    "es": [
        ("None 06-18", "el viernes 20:00 | viernes 11:00am hora de Los Ángeles"),
        ("weekly 06-18", "cada viernes 20:00 | todos los viernes a las 8 de la noche | los viernes 20h"),
        ("weekly 06-19", "sábados 20:00 | cada semana, el sábado a las 20"),
        ("weekly 06-22", "cada mar 20:00"),
        ("weekly 07-02", "los viernes 20:00 a partir del 2 de julio"),
        ("every two weeks 06-18", "cada dos viernes 20:00 | un viernes sí y otro no a las 20"),
        ("every two weeks 06-18", "cada 15 días, viernes 20:00 | cada dos semanas los viernes 20:00"),
        ("every two weeks 06-19", "sábados alternos 20:00 | sábado de por medio 20:00"),
        ("monthly 07-02", "el primer viernes de cada mes 20:00 | los primeros viernes de mes a las 20"),
        ("monthly 07-09", "segundo viernes de cada mes 20:00 | el 2º viernes del mes 20:00"),
        ("monthly 06-25", "el último viernes del mes 20:00 | cada último viernes 20:00"),
    ],
    "pt_BR": [
        ("None 06-21", "segunda 20h | na segunda-feira às 20h"),
        (
            "weekly 06-18",
            "toda sexta às 20h | às sextas, 20h | todas as sextas-feiras 20h | toda 6ª feira 20h",
        ),
        ("weekly 06-19", "todo sábado 20h | aos sábados às 20h | todos os sábados às 8 da noite"),
        ("weekly 06-21", "toda segunda às 20h | toda segunda-feira 20h | às segundas 20h"),
        ("every two weeks 06-18", "sexta sim, sexta não, às 20h | a cada duas semanas na sexta 20h"),
        (
            "every two weeks 06-18",
            "sexta a cada 2 semanas 20h | sextas alternadas 20h | de 15 em 15 dias, sexta às 20h",
        ),
        ("monthly 07-02", "primeira sexta do mês 20h | toda 1ª sexta-feira de cada mês às 20h"),
        ("monthly 07-12", "segunda segunda-feira do mês 20h"),
        ("monthly 07-09", "segunda sexta de cada mês 20h"),
        ("monthly 06-24", "toda quarta quinta-feira do mês 20h | na última quinta de todo mês 20h"),
    ],
    "fr": [
        ("None 06-18", "vendredi 20h | le vendredi 18 juin à 20h | le vendredi 18 à 20h"),
        ("weekly 06-18", "chaque vendredi 20h | tous les vendredis à 20h | les vendredis soir à 8h"),
        ("weekly 06-18", "le vendredi de 20h à 22h | toutes les semaines le vendredi à 20h"),
        ("every two weeks 06-18", "un vendredi sur deux à 20h | tous les 15 jours le vendredi à 20h"),
        ("every two weeks 06-18", "vendredi 20h, une semaine sur deux | toutes les 2 semaines vendredi 20h"),
        ("monthly 07-02", "le premier vendredi du mois à 20h | tous les 1ers vendredis de chaque mois 20h"),
        ("monthly 06-25", "chaque dernier vendredi du mois 20h"),
    ],
    "de": [
        ("None 06-18", "am Freitag 20 Uhr | 18. Juni 20 Uhr"),
        ("weekly 06-18", "jeden Freitag 20 Uhr | freitags um 20 Uhr | immer freitags 20:00"),
        ("weekly 06-18", "jeden Freitagabend um 8 | freitagabends um acht | wöchentlich am Fr. 20 Uhr"),
        ("weekly 06-17", "jeden Do 20:00"),
        ("every two weeks 06-18", "alle zwei Wochen freitags 20 Uhr | jeden zweiten Freitag 20 Uhr"),
        ("every two weeks 06-18", "alle 14 Tage am Freitag 20 Uhr | 14-tägig Freitag 20 Uhr"),
        ("every two weeks 06-18", "jeden 2. Freitag 20 Uhr"),
        ("monthly 07-02", "jeden ersten Freitag im Monat 20 Uhr | am 1. Freitag jedes Monats um 20 Uhr"),
        ("monthly 07-09", "jeden zweiten Freitag im Monat 20 Uhr"),
        ("monthly 06-25", "jeden letzten Freitag im Monat 20 Uhr"),
    ],
}
REFUSED = {
    "es": [
        ("weekly, every two weeks or monthly", "todos los días 20:00 | cada 3 semanas los viernes 20:00"),
        ("one day of the week", "los viernes y sábados 20:00"),
        ("Do you mean `every other", "cada segundo viernes 20:00"),
        ("keeps to a weekday", "el 15 de cada mes 20:00"),
        ("cannot read", "el primer viernes del mes que viene 20:00"),
    ],
    "pt_BR": [
        ("weekly, every two weeks or monthly", "todo dia às 20h"),
        ("one day of the week", "toda segunda e quarta 20h | às segundas, quartas e sextas 20h"),
        ("Do you mean `every other", "toda segunda sexta 20h"),
    ],
    "fr": [
        ("weekly, every two weeks or monthly", "tous les jours 20h | un vendredi sur trois 20h"),
        ("cannot read", "le 1er et le 3e vendredi du mois 20h | deux vendredis par mois 20h"),
    ],
    "de": [
        ("weekly, every two weeks or monthly", "täglich 20 Uhr | alle 3 Wochen freitags 20 Uhr"),
        ("weekly, every two weeks or monthly", "jeden 1. und 3. Freitag im Monat 20 Uhr"),
        ("one day of the week", "freitags und samstags 20 Uhr"),
        ("keeps to a weekday", "am 15. jedes Monats 20 Uhr"),
    ],
}


def read(typed):
    """How often, and the first night's day. Every one is at 20:00."""
    try:
        said = recurrence_in(typed)
        (moment,) = readings(said.rest, NOW, BERLIN, end_of_day=False)
    except Refusal as refusal:
        return str(refusal)
    moment = first_in_week(moment, said.week) if said.week else moment
    return f"{said.repeat} {moment:%m-%d %H:%M}".removesuffix(" 20:00")


@pytest.mark.parametrize("language", REPEATS)
def test_a_repeat_is_read_in_its_own_language_and_with_discord_in_english(language):
    expected = meant(REPEATS[language])
    for speaker in (language, "en"):
        with speaking(speaker):
            assert {typed: read(typed) for typed in expected} == expected, speaker


def test_a_repeats_weekday_stays_in_its_language():
    with speaking("es"):
        assert read("jeden Do 20:00") == "weekly 06-17"
        assert read("aos sábados 20h") == "weekly 06-19"


@pytest.mark.parametrize("language", REFUSED)
def test_a_rhythm_that_is_not_offered_is_refused(language):
    with speaking(language):
        for typed, cause in meant(REFUSED[language]).items():
            assert cause in read(typed), typed


@pytest.mark.parametrize("speaker", LANGUAGES)
def test_an_english_repeat_is_read_in_every_language(speaker):
    with speaking(speaker):
        assert read("every other fri 8pm") == "every two weeks 06-18"
        assert read("last friday of every month at 8pm") == "monthly 06-25"
