"""Dates in German."""

# untranslated: these words are read from what people type, and are never shown.

from fractions import Fraction

from bot.dates import phrase
from bot.dates.language import LAST, Language, Rhythms, Vocabulary, counted, words

_ONES = ("ein", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun")
_MIDDAY = range(11, 15)

_VOCABULARY = Vocabulary(
    numeral={
        **counted(*_ONES, "zehn", "elf", "zwölf", "dreizehn", "vierzehn", "fünfzehn", "sechzehn", start=1),
        **counted("siebzehn", "achtzehn", "neunzehn", "zwanzig", start=17),
        **counted(*(f"{one}undzwanzig" for one in _ONES), "dreißig", start=21),
        "eins": 1,
        "vierzig": 40,
        "fünfundvierzig": 45,
        "fünfzig": 50,
    },
    a=words("eine, einer, einem, einen"),
    amount={"anderthalb, eineinhalb": Fraction(3, 2), "zweieinhalb": Fraction(5, 2)},
    fraction={
        "halbe, eine halbe, einer halben, einem halben": Fraction(1, 2),
        "viertel, einer viertel": Fraction(1, 4),
    },
    unit={
        "s, sek, Sekunde, Sekunden": phrase.SECOND,
        "m, min, Minute, Minuten": phrase.MINUTE,
        "Viertelstunde": phrase.MINUTE * 15,
        "Dreiviertelstunde": phrase.MINUTE * 45,
        "h, Std, Std., Stunde, Stunden": phrase.HOUR,
        "d, Tag, Tage, Tagen, Tages": phrase.DAY,
        "Woche, Wochen": phrase.WEEK,
        "Monat, Monate, Monaten, Monats": phrase.MONTH,
        "Jahr, Jahre, Jahren, Jahres": phrase.YEAR,
    },
    next_unit={"übernächste Woche, übernächster Woche": phrase.WEEK * 2},
    month=counted(
        *("Januar, Jänner, Jan, Jän", "Februar, Feber, Febr, Feb", "März, Mär, Mrz", "April, Apr", "Mai"),
        *("Juni, Jun", "Juli, Jul", "August, Aug", "September, Sept, Sep", "Oktober, Okt"),
        *("November, Nov", "Dezember, Dez"),
        start=1,
    ),
    day_name=counted(
        *("Montag, Mo", "Dienstag, Di", "Mittwoch, Mi", "Donnerstag, Do", "Freitag, Fr"),
        *("Samstag, Sonnabend, Sa", "Sonntag, So"),
        start=0,
    ),
    days_ahead={"vorgestern": -2, "gestern": -1, "heute, heut": 0, "morgen": 1, "übermorgen": 2},
    day={"Monatsende": phrase.EndOf(phrase.MONTH), "Jahresende": phrase.EndOf(phrase.YEAR)},
    period={
        "früh, am Morgen, Vormittag, am Vormittag": phrase.FORENOON,
        "Mittag, am Mittag": _MIDDAY,
        "Nachmittag, am Nachmittag": phrase.AFTERNOON,
        "Abend, am Abend": phrase.EVENING,
        "Nacht, in der Nacht": phrase.NIGHT,
    },
    period_after_day={"Morgen": phrase.FORENOON},  # anywhere else it is tomorrow
    period_after_hour={
        "morgens, vormittags, in der Früh": phrase.FORENOON,
        "mittags": _MIDDAY,
        "nachmittags": phrase.AFTERNOON,
        "abends": phrase.EVENING,
        "nachts": phrase.NIGHT,
    },
    period_today={"heute Morgen": phrase.FORENOON},
    half={"am, a.m": phrase.AM, "pm, p.m": phrase.PM},
    noon_or_midnight={"Mittag, mittags": 12, "Mitternacht": 24},
    hour_word=words("Uhr, h"),
    minute_word=words("min, Minuten"),
    past_or_to={"nach": 1, "vor": -1},
    short_of={"viertel": -45, "halb": -30, "dreiviertel, drei viertel": -15},
    since=words("von, ab"),
    until=words("bis"),
    at=words("um, @, ab, gegen, Punkt, ca, ca., um ca."),
    within=words("in, in etwa, in ca, in ca."),
    from_now=words("später, ab jetzt"),
    plus=words("und"),
    the=words("am, den, der, dem, des"),
    on=words("am, im, ab, vom, zum"),
    this=words("diese, diesen, dieser, diesem, dieses, kommenden, kommender"),
    next=words("nächste, nächsten, nächster, nächstes, nächstem, kommende"),
    ordinal=words("., ten, ter"),
    day_in_words=counted("ersten, erster", "zweiten, zweiter", "dritten, dritter", start=1),
    end_of=words("Ende"),
    time=words("Zeit"),
    zone_name={
        "deutsche Zeit, deutscher Zeit, Berliner Zeit": "Europe/Berlin",
        "österreichische Zeit, österreichischer Zeit, Wiener Zeit": "Europe/Vienna",
        "Schweizer Zeit": "Europe/Zurich",
        "Londoner Zeit": "Europe/London",
        "New Yorker Zeit": "America/New_York",
        "mitteleuropäische Zeit, mitteleuropäischer Zeit": "CET",
        "OEZ, OESZ": "EET",
        "WEZ, WESZ": "WET",
    },
    opening=words("bis"),
    filler=words("den, der, dem"),
)

_PERIOD = "(?:morgen|(?:vor|nach)?mittag|abend|nacht)"
_NAME = rf"(?:(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend){_PERIOD}?"
_DAY = rf"(?:{_NAME}|mo|di|mi|do|fr|sa|so)"
_EVERY = r"(?:(?:an )?jede[nmrs]?|immer am|immer)"

_RHYTHMS = Rhythms(
    day=_DAY,
    plural_day=f"({_NAME})s",
    every=_EVERY,
    the="am|de[nr]",
    weeks={
        r"erste[nr]?|1\.": 1,
        r"zweite[nr]?|2\.": 2,
        r"dritte[nr]?|3\.": 3,
        r"vierte[nr]?|4\.": 4,
        "letzte[nr]?": LAST,
    },
    weekly=("jede woche|woe?chentlich|einmal (?:pro|die|in der) woche",),
    fortnightly=(
        r"alle (?:(?:2|zwei) wochen|(?:14|vierzehn) tage)|jede (?:zweite|2\.) woche",
        "(?:zwei|2-?)woe?chentlich|(?:vierzehn|14[ -]?)tae?g(?:ig|lich)",
        rf"jeden (?:zweiten|2\.) (?={_DAY}\b)",
    ),
    monthly="(?:in )?jede[nms] monats?|monatlich|(?:einmal )?(?:im|pro) monat|(?:des|eines) monats",
    dated=r"jan|feb|mae?r|apr|mai|jun|jul|aug|sep|okt|nov|dez|heute|morgen\b|[0-9]+\.[0-9]+\.",
    padding="immer|jeweils|beginnend|erstmals",
    unoffered="jede[nmrs]?|alle|tae?glich|jae?hrlich",
)

LANGUAGE = Language(
    code="de",
    vocabulary=_VOCABULARY,
    rhythms=_RHYTHMS,
    day_first=True,
    sure_from=10,
    now="jetzt, sofort, jetzt sofort, jetzt gleich, ab sofort, ab jetzt",
    no_end="kein, keine, keins, keines, nie, niemals, nein, kein Ende, ohne Ende, kein Enddatum, entfernen",
)
