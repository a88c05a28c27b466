"""The parts that every form of list shares: a card's name, a count and a section's heading."""

# untranslated: its words are looked for in deck lists, and never shown

import html
import re
import unicodedata

from games.horde.banlist import listed_as, mentioned, resembled, words
from games.horde.decklist.records import Entry, Item, Section, Unread

LONGEST_LINE = 400

_SECTIONS = {
    Section.SIDEBOARD: "side sideboard sb",
    Section.MAYBEBOARD: "maybe maybeboard considering wishlist acquireboard scratchpad",
    Section.TOKENS: "token",
    Section.ABOUT: "about metadata shop quest duel",
    Section.MAIN: (
        "deck decklist list main mainboard maindeck commander companion partner general oathbreaker "
        "signature avatar planeswalker creature instant sorcery sorceries sorc artifact enchantment land "
        "battle spell other nonland noncreature basic nonbasic attraction sticker scheme plane "
        "ramp removal draw mana utility"
    ),
}
_HEADINGS = {word: section for section, names in _SECTIONS.items() for word in names.split()}
_FILLER = {"and", "board", "card", "total", "extra", "my"}

# What exports and people add to a name. Each is cut wherever it stands, and from the left.
_TRIMMINGS = re.compile(
    r"""\^[^^]*\^                                  # Archidekt's labels
      | \[[^\[\]]*\] | \{[^{}]*\} | <[^<>]*>       # sets, categories, mana costs and printings
      | \([^()]*\)(?:\ +\#?[\w-]*[0-9][\w★†*/-]*)? # (set) number
      | (?<=\ )\*[^*\ ]+\*(?=\ |$)                 # *F*, *CMDR*
      | \ \#.*                                     # tags and comments
      | \+?\|[\w|-]*(?=\ |$)                        # Forge's set and art
      | [$€£]\ ?[0-9][0-9.,]*                      # a price
    """,
    re.VERBOSE,
)
_NAME = re.compile(r"(?:\+[0-9] |[\"“_ ]*)[^\W\d](?:[\w .'‘’`\"“”&!?:꞉/+®—–-]|,[ 0-9])*")
_FACES = re.compile(r" ?/+ ?")


def heading(text: str) -> Section | None:
    """The section that a line such as `Sideboard (15)` or `24 LANDS` opens."""
    found = (word if word in _HEADINGS else word.removesuffix("s") for word in words(text))
    kept = [word for word in found if word not in _FILLER and not word.isdecimal()]
    if not kept or any(word not in _HEADINGS for word in kept):
        return None
    return next((_HEADINGS[word] for word in kept if _HEADINGS[word] is not Section.MAIN), Section.MAIN)


def count_of(text: str) -> int | None:
    """A spreadsheet may write 4 as `4.0` or `4.00E+00`."""
    found = re.fullmatch(
        r"[x×]? ?([0-9]{1,4}(?:[.,]00?|(?:[.,][0-9]+)?e\+?0?[0-3])?) ?[x×]?", text.strip().lower()
    )
    count = float(found[1].replace(",", ".")) if found else None
    return int(count) if count is not None and count.is_integer() else None


def trimmed(text: str) -> str:
    return " ".join(_TRIMMINGS.sub(" ", html.unescape(text)).split())


def entry(line: int, text: str, name: str, count: int | None, section: Section) -> Item:
    """There is no list of all cards to look in, so whatever is shaped like a name is one, unless in doubt."""
    if len(name) > LONGEST_LINE:
        return Unread(line, text)
    bare = trimmed(name).strip("*`~,; ")
    faces = _FACES.split(bare.removeprefix("A-"))  # Arena marks a rebalanced card so
    proper = [found for face in faces if (found := listed_as(face))]
    if count is not None and len(set(proper)) == 1 and not re.search("[0-9]", bare):
        # No listed card is a token, so this is somebody's category for cards that make them.
        section = Section.MAIN if section is Section.TOKENS else section
        return Entry(line, proper[0], count, section)
    if section is Section.MAYBEBOARD and bare and count is not None:
        return Entry(line, bare, count, section)
    doubt = next(iter(proper), None) or next(filter(None, map(resembled, faces)), None)
    if doubt or count is None or not _NAME.fullmatch(bare) or not _is_latin(bare):
        is_named = count is not None and any(map(str.isalpha, bare))
        card = Entry(line, _as_typed(name, bare), count or 0, section) if is_named else None
        return Unread(line, text, doubt or mentioned(name), card)
    return Entry(line, bare, count, section)


def _as_typed(name: str, bare: str) -> str:
    """Marks at the edges of a name are part of it if it has more inside."""
    return trimmed(name.replace("||", " ")).strip(",; ") if re.search("[*`~]", bare) else bare


def _is_latin(name: str) -> bool:
    """The ban list is in English, so a name in another script cannot be cleared."""
    return name.isascii() or all(
        "LATIN" in unicodedata.name(char, "") for char in set(name) if char.isalpha()
    )
