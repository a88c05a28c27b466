"""Dates in Spanish, as Spain and Latin America write them."""

# untranslated: these words are read from what people type, and are never shown.

from fractions import Fraction

from bot.dates import phrase
from bot.dates.language import LAST, Language, Rhythms, Vocabulary, counted, words

_MORNING, _AFTERNOON = range(1, 13), range(12, 22)  # `las 12 de la mañana` is noon

_VOCABULARY = Vocabulary(
    numeral={
        **counted("uno, una", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", start=1),
        **counted("diez", "once", "doce", "trece", "catorce", "quince", "dieciséis", "diecisiete", start=10),
        **counted("dieciocho", "diecinueve", "veinte", "veintiuno, veintiuna", "veintidós", start=18),
        **counted("veintitrés", "veinticuatro", "veinticinco", "veintiséis", "veintisiete", start=23),
        **counted("veintiocho", "veintinueve", "treinta", "treinta y uno", start=28),
        "treinta y cinco": 35,
        "cuarenta": 40,
        "cuarenta y cinco": 45,
        "cincuenta": 50,
    },
    a=words("un"),
    amount={"un par de": 2},
    fraction={
        "media, medio": Fraction(1, 2),
        "cuarto, un cuarto": Fraction(1, 4),
        "tres cuartos": Fraction(3, 4),
    },
    unit={
        "s, seg, segundo, segundos": phrase.SECOND,
        "m, min, mins, minuto, minutos": phrase.MINUTE,
        "h, hs, hr, hrs, hora, horas": phrase.HOUR,
        "d, día, días": phrase.DAY,
        "sem, semana, semanas": phrase.WEEK,
        "mes, meses": phrase.MONTH,
        "año, años": phrase.YEAR,
    },
    one_unit={"hora": phrase.HOUR, "día": phrase.DAY, "semana": phrase.WEEK, "año": phrase.YEAR},
    month=counted(
        *("enero, ene", "febrero, feb", "marzo, mzo", "abril, abr", "mayo, may", "junio, jun", "julio, jul"),
        *("agosto", "septiembre, setiembre, sept, sep", "octubre, oct", "noviembre, nov", "diciembre, dic"),
        start=1,
    ),
    month_after_day={"mar": 3, "ago": 8, "set": 9},  # elsewhere they are Tuesday, and English words
    day_name=counted(
        *("lunes, lun, lu", "martes, mar, ma", "miércoles, miérc, miér, mié, mi", "jueves, jue, ju"),
        *("viernes, vier, vie, vi", "sábado, sáb, sá", "domingo, dom, do"),
        start=0,
    ),
    days_ahead={"anteayer": -2, "ayer": -1, "hoy": 0, "mañana, mñn": 1, "pasado mañana": 2},
    period={
        "la mañana, por la mañana, en la mañana, a la mañana": _MORNING,
        "tarde, por la tarde, en la tarde, a la tarde": _AFTERNOON,
        "noche, por la noche, en la noche, a la noche": phrase.NIGHT,
        "madrugada, en la madrugada": range(7),
    },
    period_after_hour={
        "de la mañana": _MORNING,
        "del mediodía": range(12, 16),
        "de la tarde": _AFTERNOON,
        "de la noche, de la medianoche": phrase.NIGHT,
        "de la madrugada": range(7),
    },
    period_today={"esta mañana": _MORNING, "esta tarde": _AFTERNOON, "esta noche": phrase.NIGHT},
    half={"am, a.m": phrase.AM, "pm, p.m": phrase.PM},
    noon_or_midnight={"mediodía, medio día": 12, "medianoche, media noche": 24},
    hour_word=words("h, hs, hr, hrs, hora, horas"),
    minute_word=words("m, min, minutos"),
    and_or_less={"y, con": 1, "menos": -1},
    past_or_to={"para las, para la": -1},
    since=words("de, de las, desde, desde las"),
    until=words("hasta, hasta las"),
    until_or_at=words("a, a las, a la"),
    at=words(
        "a, al, a las, a la, las, @, para las, para la, sobre las, hacia las, a eso de las",
        "desde las, a partir de las, a partir de la, hasta las",
    ),
    within=words("en, dentro de, de aquí a, en unos, en unas"),
    from_now=words("más tarde, a partir de ahora"),
    plus=words("y"),
    of=words("de, del"),
    the=words("el, la, día, el día"),
    on=words("en, a, al, desde, a partir de, a partir del"),
    this=words("este, esta"),
    next=words("próximo, próxima, próx, próx., este próximo"),
    next_after=words("próximo, próxima, que viene, que entra"),
    ordinal=words("º, .º, °, ro, ero"),
    day_in_words={"primero": 1},
    end_of=words(
        "fin de, fin del, final de, final del, finales de, finales del, último día de, último día del"
    ),
    time_of=words("hora, hora de, hora del, hora de la, horario, horario de"),
    zone_name={
        "hora española, hora peninsular, hora peninsular española": "Europe/Madrid",
        "hora de España, hora España, horario de España": "Europe/Madrid",
        "hora canaria": "Atlantic/Canary",
        "hora del centro de México, hora centro de México": "America/Mexico_City",
        "hora colombiana": "America/Bogota",
        "hora chilena": "America/Santiago",
        "hora peruana": "America/Lima",
        "hora central, hora del centro": "hora central",  # Mexico's or Chicago's
        "hora del este": "ET",
        "hora del Pacífico": "PT",
        "hora de Europa central": "CET",
    },
    opening=words("hasta"),
    filler=words("el, la, de, del, para, en punto"),
    vague=words("fin de semana, final de semana"),
)

_DAY = (
    r"(?:lun(?:es)?|martes|(?<![0-9] )(?<!de )mar|mie(?:rcoles)?|jue(?:ves)?|vie(?:rnes)?"
    r"|sab(?:ado)?|dom(?:ingo)?)"
)
_EVERY = r"(?:cada|todos los|todas las|los)"

_RHYTHMS = Rhythms(
    day=_DAY,
    plural_day="(sabado|domingo)s",
    every=_EVERY,
    the="el",
    weeks={
        r"primer(?:os?)?|1\.?(?:er|o|ro|°)": 1,
        r"segundos?|2\.?(?:o|do|°)": 2,
        r"tercer(?:os?)?|3\.?(?:er|o|ro|°)": 3,
        r"cuartos?|4\.?(?:o|to|°)": 4,
        "ultimos?": LAST,
    },
    weekly=(
        "cada (?:semana|(?:7|siete|8|ocho) dias)|todas las semanas",
        "semanal(?:mente)?|una vez (?:por|a la) semana",
    ),
    fortnightly=(
        "cada (?:(?:2|dos) semanas|(?:14|15|catorce|quince) dias)|quincenal(?:mente)?",
        "(?:una )?semana (?:si,? (?:y )?(?:otra|una|semana) no|(?:de )?por medio)|(?:en )?semanas alternas",
        rf"cada (?:2|dos)(?= {_DAY}s?\b)|si,? (?:y )?(?:otro|uno|{_DAY}) no|alternos|(?:de )?por medio",
    ),
    monthly=(
        "(?:de )?(?:cada mes|todos los meses)|mensual(?:mente)?|(?:una vez )?(?:al|por) mes"
        "|del? mes(?! que| proximo)"
    ),
    dated="ene|feb|mar|abr|may|jun|jul|ago|se[pt]|oct|nov|dic|hoy|(?<!la )manana",
    padding=rf"(?:empezando|comenzando)|un(?= {_DAY})",
    unoffered="cada|todos|todas|diario|diariamente|anual|anualmente",
)

LANGUAGE = Language(
    code="es",
    vocabulary=_VOCABULARY,
    rhythms=_RHYTHMS,
    day_first=True,
    sure_from=12,  # much of Latin America writes 10:30 for the evening too
    now="ahora, ahora mismo, ya, ya mismo, de inmediato, inmediatamente, enseguida, cuanto antes",
    no_end="ninguno, ninguna, nunca, no, sin fin, sin final, sin fecha, sin fecha de fin, quitar, borrar",
)
