"""What a table says of a card that is not one of ours: `3/3 red Giant, trample, other Giants get +1/+1`.

Reading never fails. Words that mean nothing here are kept as a note, for the table to carry out by hand.
"""

# untranslated: a description is typed in Magic's English, and is stored so

import re
import tomllib
from dataclasses import dataclass, field
from importlib.resources import files

from games.horde.abilities import Keyword
from games.horde.cards import COLOURS, Kind, Lord
from games.horde.spelling import meant
from games.text import clipped

NOTE = "note: "  # all that follows it is left unread
LONGEST_NOTE = 120
SIZE = re.compile(r"([0-9]{1,3})/([0-9]{1,3})")

_DATA = tomllib.loads(files("games.horde").joinpath("creature_types.toml").read_text(encoding="utf-8"))
TYPES: dict[str, str] = {
    name.lower() + plural: name for plural in ("s", "") for name in _DATA["types"].split()
}
TYPES |= _DATA["plurals"]

KINDS = {
    "token": Kind.TOKEN,  # the first that a description names decides
    "tokens": Kind.TOKEN,
    "creature": Kind.CREATURE,
    "creatures": Kind.CREATURE,
    "enchantment": Kind.ENCHANTMENT,
    **dict.fromkeys(("permanent", "artifact", "planeswalker", "battle", "land"), Kind.PERMANENT),
    **dict.fromkeys(("spell", "sorcery", "instant"), Kind.SORCERY),
}
_MAGICS = (
    "deathtouch defender double_strike fear first_strike flanking flashback flying hexproof indestructible "
    "infect intimidate legendary lifelink madness menace regenerate shadow shroud trample unblockable "
    "undying unearth wither enters_tapped"
)
KEYWORDS = tuple(map(Keyword, _MAGICS.split()))

# Magic's keywords that the rules here do not play. Each is a fair thing to leave to the table.
_BY_HAND = re.compile(
    r"(?:absorb|afflict|afterlife|amplify|banding|battle cry|bloodthirst|bushido|cascade|changeling|convoke"
    r"|cumulative|cycling|decayed|delve|dethrone|devour|disturb|dredge|echo|embalm|emerge|escape|eternalize"
    r"|evoke|evolve|exalted|exploit|extort|fabricate|fading|flash|frenzy|graft|horsemanship|ingest|kicker"
    r"|melee|mentor|modular|morph|myriad|persist|phasing|poisonous|protection|provoke|prowess|rampage|renown"
    r"|riot|scavenge|skulk|soulbond|soulshift|toxic|training|unleash|vanishing|ward|[a-z]+walk)\b",
    re.IGNORECASE,
)
_CARD_TYPES = ("Artifact", "Enchantment")  # which a creature may have too
_COLOURLESS = ("colourless", "colorless", "devoid")
_LETTERS = {name: letter for letter, name in COLOURS.items()}
# Horde creatures have haste, and never block.
_NO_EFFECT = {"and", "with", "a", "an", "haste", "vigilance", "reach", "none", "nothing", "vanilla"}
_SENTENCE = re.compile(r"\b(?:gets?|have|has|gains?|you|when|whenever|each)\b")
_SPELLINGS = {
    r"(first|double)[ -]?strike": r"\1_strike",
    r"(?:can['’]?t|cannot) be blocked$": "unblockable",
    r"enters (?:the battlefield )?tapped": "enters_tapped",
    r"regenerat(?:es|ion)": "regenerate",
    r"death[ -]touch": "deathtouch",
    r"life[ -]link": "lifelink",
    r"hex[ -]proof": "hexproof",
    r"^enchant (?:creature|land|player|permanent)$": "enchantment",
    r"&| \+ |(?<=[a-z]) ?[/+] ?(?=[a-z])": " and ",
    r"annihilator ([0-9]{1,2})": r"annihilator_\1",
    r"([0-9]) ?/ ?([0-9])": r"\1/\2",
}
_SHORTHAND = {
    **dict.fromkeys(("ench", "enchant", "aura", "saga", "curse"), "enchantment"),
    **dict.fromkeys(("equipment", "vehicle"), "artifact"),
    **dict.fromkeys(("walker", "pw"), "planeswalker"),
    **dict.fromkeys(("fly", "flies", "flier", "flyer"), "flying"),
    "regen": "regenerate",
    "legend": "legendary",
    "c": "colourless",
}
_VOCABULARY = frozenset([*KINDS, *KEYWORDS, *TYPES, *_LETTERS, *_COLOURLESS, *_NO_EFFECT])
_WITHOUT_SPELLING = re.compile(
    r"[+-]?[0-9]+/[+-]?[0-9]+|annihilator_[0-9]+|all|each|other|gets?|have|has|gains?|you|it|controls?"
)
_SYMBOLS = re.compile(r"(?<!\S)(?:(?:\{?[WUBRG]\}?/?){1,5}|[wubrg](?:/?[wubrg])?)(?!\S)")
_REMINDER = re.compile(r"(?<!^)\([A-Z][^()]*\.\)")  # as on a card: (This creature can't be blocked.)
_BONUS = re.compile(
    r"(?:all |each )?(other )?([a-z-]+)(?: creatures?)?(?: you control| it controls)? "
    r"(?:gets? ([+-][0-9]{1,2})/([+-][0-9]{1,2})(?: and)? ?)?(?:(?:have|has|gains?) )?(.*)"
)


@dataclass
class Description:
    kind: Kind = Kind.UNKNOWN
    size: tuple[int, int] | None = None
    colours: str | None = None  # "" is colourless, and None is unsaid
    types: list[str] = field(default_factory=list)
    keywords: list[Keyword] = field(default_factory=list)
    annihilator: int = 0
    lord: Lord | None = None
    note: str = ""

    def __str__(self) -> str:
        """In the one form that is stored, which reads back the same."""
        first = [] if self.kind is Kind.UNKNOWN else [self.kind.replace(Kind.SORCERY, "spell")]
        if self.size:
            first.append("{}/{}".format(*self.size))
        if self.colours is not None:
            first += [COLOURS[letter] for letter in COLOURS if letter in self.colours] or [_COLOURLESS[0]]
        parts = [" ".join([*first, *self.types]), *map(spelled, self.keywords)]
        if self.annihilator:
            parts.append(f"annihilator {self.annihilator}")
        if self.lord:
            parts.append(bonus_text(self.lord))
        if self.note:
            parts.append(NOTE + self.note)
        return ", ".join(filter(None, parts))


def read_description(text: str) -> Description:
    """
    >>> str(read_description("3/3 Red giant with First Strike, ward 2"))
    'creature 3/3 red Giant, first strike, note: ward 2'
    """
    said, *note = re.split(r"(?i)\bnote: ?", printable(text), maxsplit=1)
    found, kinds, unread = Description(), list[str](), []
    after_bonus = ""
    for part in filter(None, (each.strip(" .") for each in re.split("[,;]", _REMINDER.sub("", said)))):
        words = _respelled(part)
        if after_bonus and set(words.split()) - _NO_EFFECT <= set(KEYWORDS):  # creatures have flying, trample
            words = f"{after_bonus} have {words}"
        before, lord = _ending_in_a_bonus(words.split(), found.lord)
        found.lord = lord or found.lord
        rest = _take(before, found, kinds)
        while len(rest) > 2 and rest[-2] == "and" and rest[-1] in KEYWORDS and _BY_HAND.match(rest[0]):
            _take(rest[-1:], found, kinds)  # ward 2 and trample
            rest = rest[:-2]
        if rest and rest != ["no"]:
            unread.append(part if len(rest) == len(words.split()) else " ".join(rest).replace("_", " "))
        after_bonus = lord.over if lord and lord.keywords else ""
    found.kind = next((kind for word, kind in KINDS.items() if word in kinds), Kind.UNKNOWN)
    if found.size and found.kind is not Kind.TOKEN:
        found.kind = Kind.CREATURE
    found.types[:0] = [name for name in _CARD_TYPES if name.lower() in kinds and name.lower() != found.kind]
    found.note = clipped(", ".join(filter(None, [*unread, *note])).strip(), LONGEST_NOTE)
    return found


def not_understood(text: str) -> str:
    """Of a few words about a card, those that are neither read nor a keyword for the table to play.

    >>> not_understood("trampel, ward 2, sparkly")
    'sparkly'
    """
    return ", ".join(part for part in read_description(text).note.split(", ") if not _BY_HAND.match(part))


def printable(text: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def spelled(keyword: Keyword) -> str:
    return keyword.replace("_", " ")


def bonus_text(lord: Lord) -> str:
    whom = "creatures" if lord.among == "creatures" else f"{TYPES.get(lord.among, lord.among)} creatures"
    gains = [f"get {lord.power:+}/{lord.toughness:+}"] if lord.power or lord.toughness else []
    if lord.keywords:
        gains.append("have " + " and ".join(map(spelled, lord.keywords)))
    return " ".join([f"other {whom}" if lord.spares_itself else whom, " and ".join(gains)])


def _respelled(part: str) -> str:
    words = re.sub(r"[()\[\]—–]| - ", " ", part.replace("−", "-"))
    words = _SYMBOLS.sub(_as_colours, words).lower()
    for spelling, word in _SPELLINGS.items():
        words = re.sub(spelling, word, words)
    return " and ".join(map(_mended, " ".join(words.split()).split(" and ")))


def _as_colours(symbols: re.Match[str]) -> str:
    return " ".join(COLOURS[letter] for letter in symbols[0].upper() if letter in COLOURS)


def _mended(phrase: str) -> str:
    """Near misses are put right only if that explains every word, so the words of a note stay as typed."""
    mended = []
    for word in phrase.split():
        is_right = word in _VOCABULARY or _WITHOUT_SPELLING.fullmatch(word)
        if not (right := word if is_right else _SHORTHAND.get(word) or meant(word, _VOCABULARY)):
            return phrase
        mended.append(right)
    return " ".join(mended)


def _take(words: list[str], found: Description, kinds: list[str]) -> list[str]:
    """Returns the rest from the first unknown word, so the red of `protection from red` is no colour."""
    is_sentence = _SENTENCE.search(" ".join(words))  # of which the types and colours are not this card's
    for place, word in enumerate(words):
        if is_sentence and not SIZE.fullmatch(word):
            return words[place:]
        if (size := SIZE.fullmatch(word)) and not found.size:
            found.size = int(size[1]), int(size[2])
        elif word in KINDS:
            kinds.append(word)
        elif word in _LETTERS or word in _COLOURLESS:
            found.colours = (found.colours or "") + _LETTERS.get(word, "")
        elif word in TYPES:
            found.types = [*dict.fromkeys([*found.types, TYPES[word]])]
        elif word in KEYWORDS:
            found.keywords = [*dict.fromkeys([*found.keywords, Keyword(word)])]
        elif annihilator := re.fullmatch("annihilator_([0-9]{1,2})", word):
            found.annihilator = int(annihilator[1])
        elif word not in _NO_EFFECT:
            return words[place:]
    return []


def _ending_in_a_bonus(words: list[str], earlier: Lord | None) -> tuple[list[str], Lord | None]:
    """The words before it, and the bonus. Such a clause has at most a size, colours and types before it."""
    for place, word in enumerate(words):
        if lord := _bonus(" ".join(words[place:]), earlier):
            return words[:place], lord
        if not (SIZE.fullmatch(word) or word in KINDS or word in _LETTERS or word in TYPES):
            break
    return words, None


def _bonus(words: str, earlier: Lord | None) -> Lord | None:
    """A card has one bonus. More keywords for the same creatures join it."""
    found = _BONUS.fullmatch(words)
    if not found or not re.search(r"\b(?:gets?|have|has|gains?)\b", words):
        return None
    other, whom, power, toughness, rest = found.groups()
    gained = [word for word in rest.split() if word not in _NO_EFFECT]
    among = "creatures" if whom in ("creature", "creatures", "all") else TYPES.get(whom, whom).lower()
    is_group = among == "creatures" or whom in TYPES or whom in _LETTERS
    if (
        not is_group
        or not set(gained) <= set(KEYWORDS)
        or not (gained or int(power or 0) or int(toughness or 0))
    ):
        return None
    lord = earlier or Lord(over=(other or "") + among)
    if lord.over != (other or "") + among or (earlier and power):
        return None
    return Lord(
        power=int(power or lord.power),
        toughness=int(toughness or lord.toughness),
        keywords=tuple(dict.fromkeys([*lord.keywords, *map(Keyword, gained)])),
        over=lord.over,
    )
