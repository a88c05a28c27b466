"""The ways to write a modifier: `d20`'s, other dice bots', and plain English."""

import re
from collections.abc import Callable, Sequence

from cogs.dice.tree import Modifier, Selector, Verb

NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), 1
    )
}
WORD_ENDS = r"(?![^\W\d])"

_N = r"(?:\s+(?!\d+\s*d\d))?(?P<n>\d{1,100})"  # after a space, the 1 of "1d8" begins other dice
_BY = r"(?:\s*(?P<by>[<>]=?|=))?"
_FEW = rf"(?:\d{{1,3}}|{'|'.join(NUMBER_WORDS)})\b"
_END = r"(?:the\s+)?(?P<end>high(?:est|er)?|best|low(?:est|er)?|worst)\b"
_ALONE = r"(?!\s*[^\W\d])"  # "exploding barrel" and "keep 2 zombies" are comments

Spelling = tuple[re.Pattern[str], Callable[[re.Match[str]], Modifier]]


def _number(text: str | None) -> int:
    return 1 if text is None else NUMBER_WORDS.get(text) or int(text)


def _by_rank(verb: Verb, end: str, number: str | None) -> Modifier:
    return Modifier(verb, (Selector("h" if end[0] in "hb" else "l", _number(number)),))


def _by_face(verb: Verb, found: re.Match[str], unsigned: str = "==") -> Modifier:
    by = "==" if found["by"] == "=" else found["by"] or unsigned
    return Modifier(verb, (Selector(by, _number(found["n"])),))


def _sifting(word: str) -> Verb:
    return Verb.KEEP if word.startswith(("k", "take")) else Verb.DROP


def _ranked(found: re.Match[str]) -> Modifier:
    return _by_rank(_sifting(found["verb"]), found["end"], found["n"])


def _rerolled(found: re.Match[str]) -> Modifier:
    faces = re.findall(r"\d+|one|two", found["faces"])
    verb = Verb.REROLL_ONCE if found["once"] else Verb.REROLL
    return Modifier(verb, tuple(Selector("==", _number(face)) for face in faces))


def _compiled(*rows: tuple[str, Callable[[re.Match[str]], Modifier]]) -> list[Spelling]:
    return [(re.compile(pattern), meaning) for pattern, meaning in rows]


_FACE = r"(?:\d{1,7}(?:'?s)?|ones|twos)\b"
_SIFT = r"(?P<verb>keep(?:ing)?|take|drop(?:ping)?|discard|remove|minus)\s+"

# These are modifiers wherever they stand, so a misplaced one is refused and not taken for a comment.
UNMISTAKABLE = _compiled(
    (rf"{_SIFT}(?:the\s+)?(?P<n>{_FEW})\s+{_END}", _ranked),
    (rf"{_SIFT}{_END}(?:\s+(?P<n>{_FEW}))?(?:\s+(?:dice|die|roll)\b)?", _ranked),
    (r"(?P<verb>[kd])(?P<end>[hl])(?P<n>\d{1,100})", _ranked),
    (rf"re-?roll(?:ing)?\s+(?P<faces>{_FACE}(?:\s+(?:and|or)\s+{_FACE})*)(?P<once>\s+once\b)?", _rerolled),
)

AFTER_DICE = UNMISTAKABLE + _compiled(
    (rf"(?P<verb>[kpd])(?P<end>[hl]){WORD_ENDS}(?:{_N})?", _ranked),
    (rf"(?P<verb>-)\s*(?P<end>[hl]|highest|lowest){WORD_ENDS}(?P<n>\d{{1,3}})?", _ranked),
    (rf"{_END}(?:\s+(?P<n>{_FEW}))?{_ALONE}", lambda m: _by_rank(Verb.KEEP, m["end"], m["n"])),
    (rf"k{_N}", lambda m: _by_rank(Verb.KEEP, "h", m["n"])),  # d20 would keep the dice that show it
    (rf"d{_N}", lambda m: _by_rank(Verb.DROP, "l", m["n"])),
    (rf"keep\s+(?P<n>{_FEW}){_ALONE}", lambda m: _by_rank(Verb.KEEP, "h", m["n"])),
    (rf"drop\s+(?P<n>{_FEW}){_ALONE}", lambda m: _by_rank(Verb.DROP, "l", m["n"])),
    (rf"(?P<verb>rr|ro|ra|[kpe]){_BY}{_N}", lambda m: _by_face(Verb(m["verb"]), m)),
    (r"(?P<verb>rr|ro|ra|e)(?P<by>[hl])(?P<n>\d{1,100})", lambda m: _by_face(Verb(m["verb"]), m)),
    (rf"(?P<verb>mi|ma)(?:[nx](?=\d))?(?P<by>){_N}", lambda m: _by_face(Verb(m["verb"]), m)),
    (rf"r{_BY}{_N}", lambda m: _by_face(Verb.REROLL, m)),
    (rf"ie{_BY}{_N}", lambda m: _by_face(Verb.EXPLODE, m, ">=")),
    (rf"t{_BY}{_N}", lambda m: _by_face(Verb.COUNT, m, ">=")),
    (r"!(?P<by>)(?P<n>\d{1,100})", lambda m: _by_face(Verb.EXPLODE, m)),
    (rf"explod(?:e|es|ing)\s+(?:on\s+)?(?P<by>){_N}(?:'?s)?\b", lambda m: _by_face(Verb.EXPLODE, m)),
    # With no selector, the highest face explodes.
    (rf"i?e{WORD_ENDS}(?![.-][a-z])|explod(?:e|es|ing)\b{_ALONE}", lambda _: Modifier(Verb.EXPLODE)),
    (r"(?<!\s)!(?![!=])|!(?![!=]|[a-z]{3})", lambda _: Modifier(Verb.EXPLODE)),
)


def familiar(notation: str) -> str:
    """`d20` drops dice with `pl1` and `ph1`, which players know as `dl1` and `dh1`."""
    return re.sub(r"(?<=[\dF%)])p(?=[hl]\d)", "d", notation)


def modifier_at(text: str, start: int, spellings: Sequence[Spelling]) -> tuple[Modifier, int] | None:
    """The modifier written there, and where it ends."""
    for pattern, meaning in spellings:
        if found := pattern.match(text, start):
            return meaning(found), found.end()
    return None
