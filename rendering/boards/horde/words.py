"""The board in words, for its labels, its alt text and the menus that go with it."""

from collections.abc import Sequence

from games.horde.board import Board, Phase
from games.horde.cards import CARDS, Keyword, Tally
from games.horde.packs import Blocker, Pack, Size
from games.i18n import mark, tr, trc, trn

_HORDE_PHASES = {
    Phase.RESPONSES: mark("Horde turn {number}: casting"),
    Phase.BEFORE_COMBAT: mark("Horde turn {number}: before combat"),
    Phase.BLOCKS: mark("Horde turn {number}: attack"),
    Phase.END_STEP: mark("Horde turn {number}: end step"),
}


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
    return (
        # Translators: in each turn, so many non-token cards and any tokens. It must be short.
        tr("Casts {cards} + tokens", cards=board.emblems),
        # Translators: that number of cards, in that turn of the Horde's. It must be short.
        tr("Rises to {cards} on turn {turn}", cards=board.emblems + 1, turn=board.next_emblem_turn),
    )


def short_name(card: str) -> str:
    return CARDS[card].short or CARDS[card].name


def times(card: str, count: int) -> str:
    return CARDS[card].name if count == 1 else f"{count}× {CARDS[card].name}"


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
    if state.blockers:
        found.append(blocked(state.blockers))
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
    if Keyword.FEAR in pack.card.keywords:
        found.append(trc("Magic creature", "fear"))
    if Keyword.REGENERATE in pack.card.keywords:
        found.append(trc("Magic creature", "regenerates"))
    if state.unearthed:
        found.append(trc("Magic creature", "unearthed"))
    return found
