"""Dates in French."""

# untranslated: these words are read from what people type, and are never shown.

from fractions import Fraction

from bot.dates import phrase
from bot.dates.language import LAST, Language, Rhythms, Vocabulary, counted, words

_VOCABULARY = Vocabulary(
    numeral={
        **counted("une", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", start=1),
        **counted("onze", "douze", "treize", "quatorze", "quinze", "seize", "dix-sept", "dix-huit", start=11),
        **counted("dix-neuf", "vingt", "vingt-et-un, vingt-et-une", "vingt-deux", "vingt-trois", start=19),
        **counted("vingt-quatre", "vingt-cinq", "vingt-six", "vingt-sept", "vingt-huit", start=24),
        **counted("vingt-neuf", "trente", "trente-et-un", start=29),
        "trente-cinq": 35,
        "quarante": 40,
        "quarante-cinq": 45,
        "cinquante": 50,
    },
    a=words("un"),
    fraction={
        "demi, demie": Fraction(1, 2),
        "quart, un quart": Fraction(1, 4),
        "trois quarts": Fraction(3, 4),
    },
    length={"une demi-heure, une demie-heure, demi-heure": phrase.MINUTE * 30},
    unit={
        "s, sec, seconde, secondes": phrase.SECOND,
        "m, mn, min, mins, minute, minutes": phrase.MINUTE,
        "h, hr, hrs, heure, heures": phrase.HOUR,
        "j, jour, jours, journée": phrase.DAY,
        "sem, semaine, semaines": phrase.WEEK,
        "mois": phrase.MONTH,
        "an, ans, année, années": phrase.YEAR,
    },
    month=counted(
        *(
            "janvier, janv, jan",
            "février, févr, fév",
            "mars",
            "avril, avr",
            "mai",
            "juin",
            "juillet, juill, juil",
        ),
        *("août, aoû", "septembre, sept, sep", "octobre, oct", "novembre, nov", "décembre, déc"),
        start=1,
    ),
    month_after_day={"mar": 3},  # elsewhere it is Tuesday
    day_name=counted(
        *("lundi, lun, lu", "mardi, mar, ma", "mercredi, mer, me", "jeudi, jeu, je"),
        *("vendredi, vend, ven, ve", "samedi, sam, sa", "dimanche, dim, di"),
        start=0,
    ),
    days_ahead={
        "avant-hier": -2,
        "hier": -1,
        "aujourd'hui, aujourdhui, auj, ajd": 0,
        "demain, dmn": 1,
        "après-demain": 2,
    },
    period={
        "matin, au matin, en matinée, dans la matinée": phrase.FORENOON,
        "après-midi, aprem, dans l'après-midi": phrase.AFTERNOON,
        "soir, au soir, en soirée, dans la soirée": phrase.EVENING,
        "nuit, dans la nuit": phrase.NIGHT,
    },
    period_after_hour={
        "du matin, du mat": phrase.FORENOON,
        "de l'après-midi, de l'aprem": phrase.AFTERNOON,
        "du soir": phrase.EVENING,
        "de la nuit": phrase.NIGHT,
    },
    period_today={
        "ce matin": phrase.FORENOON,
        "cet après-midi, cette après-midi, cet aprem": phrase.AFTERNOON,
        "ce soir": phrase.EVENING,
        "cette nuit": phrase.NIGHT,
    },
    half={"am, a.m": phrase.AM, "pm, p.m": phrase.PM},
    noon_or_midnight={"midi": 12, "minuit": 24},
    hour_word=words("h, hr, hrs, heure, heures"),
    minute_word=words("m, mn, min, minutes"),
    and_or_less={"et": 1, "moins": -1},
    since=words("de"),
    until=words("jusqu'à"),
    until_or_at=words("à"),
    at=words("à, @, vers, pour, dès, à partir de"),
    within=words("dans, d'ici"),
    from_now=words("plus tard"),
    plus=words("et"),
    of=words("de, d'"),
    the=words("le, la, l', jusqu'au, à partir du"),
    on=words("en, à, à la, dès, jusqu'au, à partir de, à partir du"),
    this=words("ce, cet, cette"),
    next=words("prochain, prochaine"),
    next_after=words("prochain, prochaine, qui vient"),
    ordinal=words("er"),
    day_in_words={"premier": 1},
    end_of=words("fin, fin de, fin du, fin d', dernier jour de, dernier jour du, dernier jour d'"),
    time_of=words("heure, heure de, heure du, heure d', heure de la"),
    zone_name={
        "heure française": "Europe/Paris",
        "heure belge": "Europe/Brussels",
        "heure de l'Est, HNE, HAE": "ET",
        "heure du Pacifique": "PT",
        "heure d'Europe centrale, HEC, HNEC, HAEC": "CET",
    },
    opening=words("jusqu'à, jusqu'à la, jusqu'en"),
    filler=words("le, la, l', de, du, pour, pile, précises"),
    vague=words("fin de semaine"),  # the weekend in Canada
)

_DAY = r"(?:(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|lun|(?<![0-9] )mar|mer|jeu|ven|sam|dim)"
_EVERY = r"(?:chaque|tous les|toutes les|les)"

_RHYTHMS = Rhythms(
    day=_DAY,
    plural_day="(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)s",
    every=_EVERY,
    the="le",
    weeks={
        "premiers?|1ers?": 1,
        "deuxiemes?|seconds?|2(?:e|eme|nd)s?": 2,
        "troisiemes?|3(?:e|eme)s?": 3,
        "quatriemes?|4(?:e|eme)s?": 4,
        "derniers?": LAST,
    },
    weekly=(
        "chaque semaine|toutes les semaines|hebdo(?:madaire)?|une fois par semaine",
        # With an article and no date, a weekday is a habit.
        rf"le(?= {_DAY},? (?:soir,? )?(?:a |de )?[0-9]+ ?[h:](?!.*(?:\ble\b|/|prochain)))",
    ),
    fortnightly=(
        rf"{_EVERY} (?:(?:2|deux) semaines|(?:14|15|quatorze|quinze) jours)|(?:une )?semaine sur (?:2|deux)",
        rf"sur (?:2|deux)|{_EVERY} (?:2|deux)(?= {_DAY}s?\b)",
    ),
    monthly=(
        "(?:de )?(?:chaque|tous les) mois|mensuel(?:le|lement)?"
        "|(?:une fois )?par mois|du mois(?! prochain| qui)"
    ),
    dated="jan|fev|mar|avr|mai|juin|juil|aou|sep|oct|nov|dec|auj|demain|ce soir",
    padding=rf"(?:un|1)(?= {_DAY})",
    unoffered="chaque|tous|toutes|sur (?:trois|quatre|[0-9])|quotidien(?:ne|nement)?|annuel(?:le|lement)?",
)

LANGUAGE = Language(
    code="fr",
    vocabulary=_VOCABULARY,
    rhythms=_RHYTHMS,
    day_first=True,
    sure_from=10,
    now="maintenant, dès maintenant, tout de suite, de suite, immédiatement, dès que possible",
    no_end="aucun, aucune, jamais, non, sans fin, pas de fin, sans date de fin, supprimer, retirer, effacer",
)
