"""Time zones: from what people call them, to the text that is stored, to a `tzinfo`.

A zone is stored as its name in tzdata, such as `Europe/Berlin`, or as an offset, such as `UTC+05:30`.
"""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_timezone_location

from bot.dates.languages import LANGUAGES
from bot.text import folded
from games.i18n import ENGLISH

_NAMES = tomllib.loads(files("bot.dates").joinpath("zones.toml").read_text(encoding="utf-8"))
_OFFSET = re.compile(
    r"(?:UTC|GMT)?(?P<sign>[+-])(?P<hours>[0-9]{1,2}?)(?:[:.,h]?(?P<minutes>[0-9]{2})|[.,](?P<half>5))?",
    re.IGNORECASE,
)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def zone_of(stored: str) -> tzinfo:
    """The zone that a server's `timezone` stands for."""
    offset = _offset_in(stored) if stored.startswith("UTC") else None
    return ZoneInfo(stored) if offset is None else timezone(offset)


def stored(zone: tzinfo) -> str:
    """The opposite of `zone_of`."""
    return zone.key if isinstance(zone, ZoneInfo) else offset_name(zone.utcoffset(None) or timedelta())


def named(typed: str, now: datetime) -> list[str]:
    """The zones, as they are stored, that go by exactly this name. Several mean "ask which"."""
    typed = unicodedata.normalize("NFKC", typed).strip()
    if (offset := _offset_in(typed)) is not None:
        return [offset_name(offset)]
    if typed.casefold().startswith("etc/") and (offset := _offset_in(typed[4:])) is not None:
        # tzdata's Etc/GMT+3 is three hours behind, which few who type it know.
        return list(dict.fromkeys(offset_name(each) for each in (offset, -offset) if is_offset(each)))
    if re.search(r"[+-]\s*[0-9]", typed):
        return []
    return _unlike(_index().get(_key(typed), ()), now.year)


def suggested(typed: str, now: datetime) -> list[str]:
    """The zones that somebody who has typed this much may be after, the likeliest first."""
    wanted, index = _key(typed), _index()
    if not typed.strip():
        return list(_NAMES["short"])
    if not wanted or re.search("[0-9]", wanted):
        return named(typed, now)
    names = [name for name in index if name.startswith(wanted)]
    names += [name for name in index if f" {wanted}" in name]
    names = names or get_close_matches(wanted[:50], index, cutoff=0.75)
    return list(dict.fromkeys([*named(typed, now), *(zone for name in names for zone in index[name])]))


def is_short_name(typed: str) -> bool:
    """Whether this names a zone even in the middle of a date: `CET` does, but `Easter` does not."""
    return _key(typed) in _short_names()


def meant_in(home: tzinfo, typed: str, now: datetime) -> list[tzinfo]:
    """What a zone's name means to people who live in `home`. `CST` is their own time in Shanghai."""
    name = typed.upper()
    if name in {moment.tzname() for moment in _seasons(home, now.year)}:
        return [home]
    zones = named(typed, now)
    if usual := _NAMES["usual"].get(name):
        here = str(home).partition("/")[0]
        if usual.startswith(here) or not any(zone.startswith(here) for zone in zones):
            zones = [usual]
    return [zone_of(zone) for zone in zones]


def is_offset(offset: timedelta) -> bool:
    """Whether clocks anywhere could be this far from UTC."""
    return _WESTMOST <= offset <= _EASTMOST and not offset % timedelta(minutes=15)


def offset_name(offset: timedelta) -> str:
    return timezone(offset).tzname(None)


def _offset_in(text: str) -> timedelta | None:
    found = _OFFSET.fullmatch(re.sub("[−–]", "-", "".join(text.split())))
    if found is None:
        return None
    minutes = 30 if found["half"] else int(found["minutes"] or 0)
    if minutes == 75 and re.search("[.,]", text):  # +5.75
        minutes = 45
    offset = timedelta(hours=int(found["hours"]), minutes=minutes)
    if found["sign"] == "-":
        offset = -offset
    return offset if minutes < 60 and is_offset(offset) else None


def _seasons(zone: tzinfo, year: int) -> list[datetime]:
    return [datetime(year, month, 15, tzinfo=zone) for month in range(1, 13)]


def _unlike(zones: Iterable[str], year: int) -> list[str]:
    """The first of each set of zones whose clocks agree all year."""
    firsts: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        firsts.setdefault(tuple(moment.utcoffset() for moment in _seasons(zone_of(zone), year)), zone)
    return list(firsts.values())


def _key(name: str) -> str:
    """A name without its case, accents, punctuation or a closing "time"."""
    return " ".join(re.findall(r"[^\W_]+", folded(name))).removesuffix(" time")


def _by_name(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    zones = defaultdict(list)
    for name, zone in pairs:
        zones[_key(name)].append(zone)
    return dict(zones)


def _ours(section: str) -> dict[str, list[str]]:
    return _by_name((name, zone) for zone, names in _NAMES[section].items() for name in names)


@cache
def _short_names() -> frozenset[str]:
    return frozenset(_ours("short"))


def _tzdata(path: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(path).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _local_names(inhabited: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """What CLDR calls each zone's city and country in the other languages: Londres, Deutschland."""
    locales = [Locale.parse(code) for code in LANGUAGES if code != ENGLISH]
    for country, zone in inhabited:
        for locale in locales:
            yield get_timezone_location(zone, locale, return_city=True), zone
            if name := locale.territories.get(country):
                yield name, zone


@cache
def _index() -> Mapping[str, list[str]]:
    """Zones by every name. Where two sources give a name, the earlier one holds."""
    countries = {code: name for code, name, *_ in _tzdata("zoneinfo/iso3166.tab")}
    inhabited = [(code, zone) for code, _, zone, *_ in _tzdata("zoneinfo/zone.tab")]
    inhabited.sort(key=lambda pair: pair[1] not in _NAMES["short"])  # Sydney, and not Macquarie Island
    every = [zone for (zone,) in _tzdata("zones") if not re.match("Etc/|GMT|Factory", zone)]  # untranslated
    sources = (
        _ours("short"),
        _ours("places"),
        _by_name((zone.rpartition("/")[2], zone) for _, zone in inhabited),
        _by_name((countries[code], zone) for code, zone in inhabited),
        _by_name((zone, zone) for zone in every),
        _by_name((zone.rpartition("/")[2], zone) for zone in every),  # former names, such as Calcutta
        _by_name([("Etc/UTC", "UTC"), ("Etc/GMT", "UTC")]),  # untranslated
        _by_name(_local_names(inhabited)),
    )
    index: dict[str, list[str]] = {}
    for source in sources:
        for name, zones in source.items():
            index.setdefault(name, zones)
    return index
