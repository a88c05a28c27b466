"""The board in words, for its labels, its alt text and the menus that go with it."""

from collections.abc import Sequence

from games.horde.abilities import Keyword
from games.horde.blocking import blocking
from games.horde.board import Board, Phase
from games.horde.cards import Card, Kind, Tally
from games.horde.custom import card_of
from games.horde.packs import Blocker, Pack, Size
from games.i18n import TranslatedDict, mark, tr, trc, trn
from games.text import clipped
from rendering.names import drawable

_HORDE_PHASES = {
    Phase.RESPONSES: mark("Horde turn {number}: casting"),
    Phase.BEFORE_COMBAT: mark("Horde turn {number}: before combat"),
    Phase.BLOCKS: mark("Horde turn {number}: attack"),
    Phase.END_STEP: mark("Horde turn {number}: end step"),
}
# Magic's own keywords. Those that matter most in combat come first.
KEYWORDS = TranslatedDict(
    {
        Keyword.UNBLOCKABLE: mark("unblockable"),
        Keyword.FLYING: mark("flying"),
        Keyword.FEAR: mark("fear"),
        Keyword.INTIMIDATE: mark("intimidate"),
        Keyword.SHADOW: mark("shadow"),
        Keyword.MENACE: mark("menace"),
        Keyword.TRAMPLE: mark("trample"),
        Keyword.INFECT: mark("infect"),
        Keyword.DOUBLE_STRIKE: mark("double strike"),
        Keyword.FIRST_STRIKE: mark("first strike"),
        Keyword.FLANKING: mark("flanking"),
        Keyword.INDESTRUCTIBLE: mark("indestructible"),
        Keyword.REGENERATE: mark("regenerates"),
        Keyword.UNDYING: mark("undying"),
        Keyword.LIFELINK: mark("lifelink"),
        Keyword.WITHER: mark("wither"),
        Keyword.HEXPROOF: mark("hexproof"),
        Keyword.SHROUD: mark("shroud"),
        Keyword.DEFENDER: mark("defender"),
    }
)
LONGEST_SHORT_NAME = 24


def title(board: Board) -> str:
    if board.phase is not Phase.SURVIVORS:
        return tr(_HORDE_PHASES[board.phase], number=board.horde_turns)
    if not board.horde_turns:
        return tr("Free turn {number} of {turns}", number=board.survivor_turns, turns=board.free_turns)
    return tr("Survivors’ turn {number}", number=board.survivor_turns)


def pace(board: Board) -> tuple[str, str]:
    """How much the Horde casts, now and later: its emblems and surge counters, without those words."""
    if not board.has_mana:
        return tr("Out of mana"), tr("It reveals no more")
    # Translators: in each turn, so many non-token cards and any tokens. It must be short.
    now = tr("Casts {cards} + tokens", cards=board.emblems)
    if board.skips_upkeep:
        return now, tr("It skips its upkeep")
    # Translators: that number of cards, in that turn of the Horde's. It must be short.
    return now, tr("Rises to {cards} on turn {turn}", cards=board.emblems + 1, turn=board.next_emblem_turn)


def poison(board: Board) -> str:
    """Nothing, until there is any."""
    places = {"counters": board.poison, "lethal": board.lethal_poison, "more": board.incoming_poison()}
    if places["more"]:
        return tr("Poison {counters} of {lethal}, {more} coming", **places)
    return tr("Poison {counters} of {lethal}", **places) if board.poison else ""


def short_name(card: str) -> str:
    return card_of(card).short or clipped(card_of(card).name, LONGEST_SHORT_NAME)


def drawn_name(board: Board, key: str) -> str:
    """The font is Latin. A name that it lacks gives way to what the card is, numbered among its like."""
    if name := _drawable(key):
        return name
    sort = _sort(card_of(key))
    alike = [card.key for card in board.every_card() if not _drawable(card.key) and _sort(card) == sort]
    return f"{sort} {alike.index(key) + 1}" if len(alike) > 1 else sort


def _drawable(key: str) -> str:
    name = drawable(short_name(key), "")
    return "" if name == "?" else name


def _sort(card: Card) -> str:
    if card.is_creature:
        return card.types[-1] if card.types else trc("a Magic card", "Creature")
    if card.unanswered:
        return trc("a Magic card", "Card")
    return tr("Spell") if card.kind is Kind.SORCERY else kind_name(card).capitalize()


def kind_name(card: Card) -> str:
    """Of a permanent that is no creature just now."""
    if card.is_a(Kind.ENCHANTMENT):
        return tr("enchantment")
    return tr("artifact") if card.is_a("artifact") else tr("permanent")


def walker_name(name: str, loyalty: int | None) -> str:
    return name if loyalty is None else f"{name} ({loyalty})"


def times(card: str, count: int) -> str:
    return card_of(card).name if count == 1 else f"{count}× {card_of(card).name}"


def named(cards: Tally) -> str:
    return ", ".join(times(card, count) for card, count in cards)


def stats(size: Size | None) -> str:
    return f"{size.power}/{size.toughness}" if size else ""


def label(pack: Pack, size: Size | None) -> str:
    return f"{pack.letter}: {times(pack.permanent.card, pack.count)} {stats(size)}".strip()


def blocked(blockers: Sequence[Blocker], *, keywords: bool = True) -> str:
    powers = "+".join(_with_keywords(each) if keywords else str(each.power) for each in blockers)
    # Translators: its blockers' powers, such as 2+3.
    return tr("blocked: power {powers}", powers=powers)


def _with_keywords(blocker: Blocker) -> str:
    keywords = [tr("first strike")] if blocker.first_strike else []
    if blocker.deathtouch:
        keywords.append(tr("deathtouch"))
    return f"{blocker.power} ({', '.join(keywords)})" if keywords else str(blocker.power)


def marks(pack: Pack, size: Size | None) -> list[str]:
    """What matters about a pack besides its size, the most pressing first."""
    state, found = pack.permanent, []
    if size and blocking(state, size) != state.blockers:
        found.append(tr("needs 1 more blocker"))
    elif state.blockers:
        found.append(blocked(state.blockers))
    if state.disarmed:
        found.append(trc("Magic creature", "deals no damage"))
    if state.damage:
        found.append(trn("{n} damage", "{n} damage", state.damage))
    if state.frozen:
        found.append(trc("Magic creature", "frozen"))
    if state.pacified:
        found.append(trc("Magic creature", "pacified"))
    if state.tapped and not state.attacking and not state.frozen:
        found.append(trc("Magic creature", "tapped"))
    if size and size.deathtouch:
        # Translators: of a blocked attacker, so that it is not taken for its blocker's.
        found.append(tr("has deathtouch") if state.blockers else tr("deathtouch"))
    found += [KEYWORDS[keyword] for keyword in KEYWORDS if size and keyword in size.keywords]
    if state.charges and pack.card.vanishing:
        found.append(trn("{n} time counter", "{n} time counters", state.charges))
    elif state.charges:
        found.append(trn("{n} charge counter", "{n} charge counters", state.charges))
    if state.unearthed:
        found.append(trc("Magic creature", "unearthed"))
    return found
