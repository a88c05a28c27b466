"""A night's programme: reading one as a host types it, and sharing the minutes out."""

import re
from collections.abc import Sequence

from bot.refusal import Refusal
from bot.text import clipped, plain
from games.i18n import TranslatedDict, mark, tr, trn
from storage.nights import Part

PARTY, ARENA, SWISS, KNOCKOUT, MISSIONS = "party", "arena", "swiss", "knockout", "missions"
DEFAULT, DEFAULT_MINUTES = (PARTY, ARENA, PARTY), 60
MOST_PARTS, SHORTEST_PART, LONGEST_NIGHT = 8, 3, 360  # the last two in minutes
DEALT, SHORTEST_DEALT = (SWISS, KNOCKOUT, MISSIONS), 8  # these wait for the room to gather
LONG_PART = 4  # times as long as a party

TITLES = TranslatedDict(
    {
        PARTY: mark("Party games"),
        ARENA: mark("Arena"),
        SWISS: mark("Swiss rounds"),
        KNOCKOUT: mark("Knockout"),
        MISSIONS: mark("Team missions"),
    }
)
ABOUT = TranslatedDict(
    {
        PARTY: mark("Everybody plays at once, right here."),
        ARENA: mark("Short games for two, one after another. I ping you for each."),
        SWISS: mark("Everybody plays one match in each round."),
        KNOCKOUT: mark("One loss puts you out. Those who wait can play meanwhile."),
        MISSIONS: mark("Teams of up to four race through the same zombie mission."),
    }
)

_SPELLINGS = {  # untranslated
    r"part(?:y|ies)(?: games?)?": PARTY,
    r"arenas?": ARENA,
    r"swiss(?: rounds)?": SWISS,
    r"knock[ -]?out|ko": KNOCKOUT,
    r"(?:team )?missions?|hougan": MISSIONS,
}
_KIND = "|".join(f"(?P<{kind}>{spelling})" for spelling, kind in _SPELLINGS.items())
_UNIT = r"(?:(?P<hours>h(?:ours?|rs?)?)|m(?:ins?|inutes?)?)"
_LENGTH = rf"(?:\s*(?:for\b|[:=(])?\s*(?P<count>[0-9]{{1,4}})\s*{_UNIT}?\b\)?)?"
_PART = re.compile(rf"(?:{_KIND})(?![a-z]){_LENGTH}")
_BETWEEN = re.compile(r"^(?:[\s,;.+/>→·-]|(?:and|then|an?)\b)*")


def read(typed: str, minutes: int | None, usual: int = DEFAULT_MINUTES) -> tuple[Part, ...]:
    """Parts whose minutes are not given share what is left of the night. Raises a Refusal.

    >>> [tuple(part) for part in read("party, swiss 30 then party", 50)]
    [('party', 10), ('swiss', 30), ('party', 10)]
    """
    listed = _listed(typed) or [(kind, None) for kind in DEFAULT]
    if len(listed) > MOST_PARTS:
        raise Refusal(trn("A night has at most {n} part.", "A night has at most {n} parts.", MOST_PARTS))
    given = sum(length or 0 for _, length in listed)
    open_ended = [kind for kind, length in listed if length is None]
    if not open_ended and minutes not in (None, given):
        raise Refusal(tr("Those parts add up to {sum} minutes, not {minutes}.", sum=given, minutes=minutes))
    shares = iter(_shares(open_ended, (minutes or usual) - given))
    parts = tuple(Part(kind, next(shares) if length is None else length) for kind, length in listed)
    if min(part.minutes for part in parts) < SHORTEST_PART:
        raise Refusal(
            tr(
                "Each part needs at least {n} minutes. Give the night more `minutes`, or fewer parts.",
                n=SHORTEST_PART,
            )
        )
    if short := [part for part in parts if part.kind in DEALT and part.minutes < SHORTEST_DEALT]:
        raise Refusal(
            tr(
                "`{part}` needs at least {n} minutes. The number is its minutes, as in `{part} 20`.",
                part=short[0].kind,
                n=SHORTEST_DEALT,
            )
        )
    if sum(part.minutes for part in parts) > LONGEST_NIGHT:
        raise Refusal(tr("A night lasts at most {n} minutes.", n=LONGEST_NIGHT))
    return parts


def in_words(parts: Sequence[Part]) -> str:
    return " → ".join(
        trn("{part} ({n} min)", "{part} ({n} min)", part.minutes, part=TITLES[part.kind]) for part in parts
    )


def _listed(typed: str) -> list[tuple[str, int | None]]:
    text, found = " ".join(typed.lower().split()), []
    while rest := _BETWEEN.sub("", text, count=1):
        if not (part := _PART.match(rest)):
            raise Refusal(
                tr(
                    "I cannot read “{typed}” in the programme. List parts from party, arena, swiss, knockout "
                    "and missions, such as `party 10, swiss 40, party`.",
                    typed=plain(clipped(rest, 30)),
                )
            )
        length = int(part["count"]) * (60 if part["hours"] else 1) if part["count"] else None
        found.append((next(kind for kind in TITLES if part[kind]), length))
        text = rest[part.end() :]
    return found


def _shares(kinds: Sequence[str], minutes: int) -> list[int]:
    """The longest part takes what rounding leaves over."""
    weights = [1 if kind == PARTY else LONG_PART for kind in kinds]
    shares = [max(SHORTEST_PART, minutes * weight // sum(weights)) for weight in weights]
    if shares:
        shares[weights.index(max(weights))] += minutes - sum(shares)
    return shares
