"""Dates in Portuguese, as Brazil writes them."""

# untranslated: these words are read from what people type, and are never shown.

from fractions import Fraction

from bot.dates import phrase
from bot.dates.language import LAST, Language, Rhythms, Vocabulary, counted, words

_WORKDAYS = [
    f"{name}, {name}-feira, {name}feira, {name[:3]}, {number}ª-feira"
    for number, name in enumerate(("segunda", "terça", "quarta", "quinta", "sexta"), 2)
]

_VOCABULARY = Vocabulary(
    numeral={
        **counted("uma", "dois, duas", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", start=1),
        **counted("dez", "onze", "doze", "treze", "catorze, quatorze", "quinze", "dezesseis", start=10),
        **counted("dezessete", "dezoito", "dezenove", "vinte", "vinte e um, vinte e uma", start=17),
        **counted("vinte e dois, vinte e duas", "vinte e três", "vinte e quatro", "vinte e cinco", start=22),
        **counted("vinte e seis", "vinte e sete", "vinte e oito", "vinte e nove", "trinta", start=26),
        "trinta e um": 31,
        "trinta e cinco": 35,
        "quarenta": 40,
        "quarenta e cinco": 45,
        "cinquenta": 50,
    },
    a=words("um"),
    fraction={"meia, meio": Fraction(1, 2), "um quarto": Fraction(1, 4)},
    unit={
        "s, segundo, segundos": phrase.SECOND,
        "m, min, mins, minuto, minutos": phrase.MINUTE,
        "h, hs, hr, hrs, hora, horas": phrase.HOUR,
        "d, dia, dias": phrase.DAY,
        "sem, semana, semanas": phrase.WEEK,
        "mês, meses": phrase.MONTH,
        "ano, anos": phrase.YEAR,
    },
    one_unit={"hora": phrase.HOUR},
    month=counted(
        *("janeiro, jan", "fevereiro, fev", "março, mar", "abril, abr", "maio, mai", "junho, jun"),
        *("julho, jul", "agosto", "setembro", "outubro", "novembro, nov", "dezembro"),
        start=1,
    ),
    month_after_day={"ago": 8, "set": 9, "out": 10, "dez": 12},  # elsewhere they are English words, and ten
    day_name=counted(*_WORKDAYS, "sábado, sáb", "domingo, dom", start=0),
    days_ahead={"anteontem": -2, "ontem": -1, "hoje, hj": 0, "amanhã, amn": 1, "depois de amanhã": 2},
    period={
        "manhã, de manhã, pela manhã, na manhã, cedo": phrase.FORENOON,
        "tarde, de tarde, à tarde, pela tarde, na tarde": phrase.AFTERNOON,
        "noite, de noite, à noite, pela noite, na noite": phrase.NIGHT,
        "madrugada, de madrugada, na madrugada": range(7),
    },
    period_after_hour={
        "da manhã": phrase.FORENOON,
        "da tarde": phrase.AFTERNOON,
        "da noite": phrase.NIGHT,
        "da madrugada": range(7),
    },
    period_today={
        "esta manhã, nesta manhã, essa manhã": phrase.FORENOON,
        "esta tarde, nesta tarde, essa tarde": phrase.AFTERNOON,
        "esta noite, nesta noite, essa noite": phrase.NIGHT,
    },
    half={"am, a.m": phrase.AM, "pm, p.m": phrase.PM},
    noon_or_midnight={"meio-dia": 12, "meia-noite": 24},
    hour_word=words("h, hs, hr, hrs, hora, horas"),
    minute_word=words("m, min, minutos"),
    and_or_less={"e": 1},
    past_or_to={"para, para as, para a, para o, pras, pra, pro": -1},
    since=words("de, das, da"),
    until=words("até, até as"),
    until_or_at=words("às, à"),
    at=words(
        "às, à, ao, @, para as, pras, pelas, lá pelas, por volta das, a partir das, a partir da, até as"
    ),
    within=words("em, daqui, daqui a, dentro de"),
    from_now=words("a partir de agora"),
    plus=words("e"),
    of=words("de"),
    the=words("o, a, dia"),
    on=words("o, a, em, no, na, do, da, a partir de, a partir do, a partir da"),
    this=words("este, esta, neste, nesta, esse, essa, nesse, nessa, desta, dessa"),
    next=words("próximo, próxima, próx, próx."),
    next_after=words("que vem"),
    ordinal=words("º, .º, °"),
    day_in_words={"primeiro": 1},
    end_of=words(
        "fim de, fim do, fim da, fim deste, fim desta",
        "final de, final do, final da, final deste, final desta",
        "último dia de, último dia do",
    ),
    time_of=words("horário, horário de, horário do, horário da, hora de, hora do, fuso de"),
    zone_name={"de Brasília": "America/Sao_Paulo", "horário de Portugal": "Europe/Lisbon"},
    opening=words("até"),
    filler=words("de, para, para a, para o, pra, pro, em ponto"),
    vague=words("fim de semana, final de semana"),
)

_DAY = (
    r"(?:(?:segunda|terca|quarta|quinta|sexta)(?:s?[ -]?feira)?|[2-6]a[ -]feira|sabado|domingo"
    r"|seg|ter|qua|qui|sex|sab|dom)"
)
_EVERY = r"(?:todas as|todos os|todas?|todos?|a cada|cada|sempre (?:[an]as|[an]os|as|na|no))"

_RHYTHMS = Rhythms(
    day=_DAY,
    plural_day="(segunda|terca|quarta|quinta|sexta|sabado|domingo)s(?:[ -]?feiras?)?",
    every=_EVERY,
    the="n?[ao]s?",
    weeks={
        r"primeir[ao]s?|1\.?[ao°]": 1,
        r"segund[ao]s?|2\.?[ao°]": 2,
        r"terceir[ao]s?|3\.?[ao°]": 3,
        r"quart[ao]s?|4\.?[ao°]": 4,
        "ultim[ao]s?": LAST,
    },
    weekly=(rf"{_EVERY} semanas?|semanal(?:mente)?|uma vez (?:por|na) semana",),
    fortnightly=(
        "(?:a )?cada (?:(?:2|duas) semanas|(?:14|15|catorze|quinze) dias)|quinzenal(?:mente)?",
        "de (?:15 em 15|quinze em quinze) dias|de (?:2 em 2|duas em duas) semanas",
        "(?:uma )?semana sim,? (?:e )?(?:semana|outra) nao|(?:em )?semanas alternadas",
        rf"sim,? (?:e )?(?:outr[ao]|{_DAY}) nao|alternad[ao]s|(?:a )?cada (?:2|duas|dois)(?= {_DAY}s?\b)",
    ),
    monthly=rf"(?:de )?{_EVERY} mes(?:es)?|mensal(?:mente)?|(?:uma vez )?(?:por|ao) mes|do mes(?! que)",
    dated="jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez|hoje|amanha",
    padding=rf"comecando|(?:as|aos|nas|nos|uma?)(?= {_DAY}\b)",
    unoffered="cada|todas?|todos?|diario|diariamente|anual|anualmente",
)

LANGUAGE = Language(
    code="pt_BR",
    vocabulary=_VOCABULARY,
    rhythms=_RHYTHMS,
    day_first=True,
    sure_from=10,
    now="agora, agora mesmo, já, imediatamente, de imediato, o quanto antes",
    no_end="nenhum, nenhuma, nunca, não, sem fim, sem data, sem término, sem data de término, remover",
)
