"""The board in words, for its labels, its alt text and the menus that go with it."""

from games.horde.board import FIRST_WALKER, SURGE_PER_EMBLEM, Board, Pack, Phase, Size, Zone, headcount
from games.horde.cards import CARDS, Keyword, Tally, tally

_PHASES = {
    Phase.RESPONSES: "casting",
    Phase.BEFORE_COMBAT: "before combat",
    Phase.BLOCKS: "attack",
    Phase.END_STEP: "end step",
}


def title(board: Board) -> str:
    if board.phase is not Phase.SURVIVORS:
        return f"Horde turn {board.horde_turns}: {_PHASES[board.phase]}"
    if not board.horde_turns:
        return f"Free turn {board.survivor_turns} of {board.free_turns}"
    return f"Survivors’ turn {board.survivor_turns}"


def times(card: str, count: int) -> str:
    return CARDS[card].name if count == 1 else f"{count}× {CARDS[card].name}"


def named(cards: Tally) -> str:
    return ", ".join(times(card, count) for card, count in cards)


def stats(size: Size | None) -> str:
    return f"{size.power}/{size.toughness}" if size else ""


def label(pack: Pack, size: Size | None) -> str:
    return f"{pack.letter}: {times(pack.permanent.card, pack.count)} {stats(size)}".strip()


def marks(pack: Pack, size: Size | None) -> list[str]:
    """What matters about a pack besides its size, the most pressing first."""
    state = pack.permanent
    found = {
        f"blocked by {'+'.join(str(blocker.power) for blocker in state.blockers)}": state.blockers,
        f"{state.damage} damage": state.damage,
        "frozen": state.frozen,
        "pacified": state.pacified,
        "tapped": state.tapped and not state.attacking and not state.frozen,
        "deathtouch": size and size.deathtouch,
        "fear": Keyword.FEAR in pack.card.keywords,
        "regenerates": Keyword.REGENERATE in pack.card.keywords,
        "unearthed": state.unearthed,
    }
    return [mark for mark, holds in found.items() if holds]


def unblocked(board: Board, defender: int) -> list[Pack]:
    return [pack for pack in board.attackers if pack.defender == defender and not pack.permanent.blockers]


def leavers(board: Board) -> list[int]:
    """The seats that have left the game, and that unblocked creatures still attack."""
    return [seat for seat in board.threats() if seat < FIRST_WALKER and seat not in board.survivors]


def defender_name(board: Board, defender: int) -> str:
    if defender < FIRST_WALKER and defender not in board.survivors:
        return f"survivor {defender + 1} (gone)"
    return f"survivor {defender + 1}" if defender < FIRST_WALKER else board.walker(defender)


def alt_text(board: Board) -> str:
    """The battlefield comes last, since a long one is cut short."""
    sizes = board.sizes()
    packs = (
        ", ".join([label(pack, sizes.get(pack.number)), *marks(pack, sizes.get(pack.number))])
        for pack in board.lettered()
    )
    attacks = (
        f"{headcount(unblocked(board, defender))} on {defender_name(board, defender)} for {damage}"
        for defender, damage in board.threats().items()
    )
    lists = {
        "Casting": named(tally(board.cards_in(Zone.STACK))),
        "Unblocked": ", ".join(attacks),
        "Suspended": ", ".join(f"{CARDS[each.card].name} ({each.time})" for each in board.suspended),
        "Planeswalkers": ", ".join(walker.name for walker in board.walkers),
        "Battlefield": "; ".join(packs) or "empty",
    }
    return (
        f"Zombie Horde. {title(board)}. Life {board.life}. Library {len(board.library)}, "
        f"graveyard {len(board.graveyard)}, hand {len(board.hand)}, emblems {board.emblems}, "
        f"surge {board.surge} of {SURGE_PER_EMBLEM}. "
    ) + " ".join(f"{heading}: {text}." for heading, text in lists.items() if text)
