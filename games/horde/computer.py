"""A stand-in for survivors, for simulations. It has no deck: it reports what a middling one might do."""

from collections.abc import Sequence
from random import Random

from games.game import Level
from games.horde.board import Board, Pack, Phase
from games.horde.cards import CARDS, Kind
from games.horde.events import Report

# The chance that a survivor has the right card at the right time.
LUCK: dict[Level, float] = {"easy": 0.15, "normal": 0.35, "hard": 0.6}
SWEEP_AT = 5  # creatures


def choose(board: Board, so_far: Sequence[Report], moves: list[str], level: Level, rng: Random) -> str:
    """`so_far` are this phase's reports, which use up what the team can do. The first move ends the phase."""
    luck, team = LUCK[level], len(board.survivors)
    mana = min(board.survivor_turns, 8)
    wish = ""
    if board.phase is Phase.SURVIVORS and len(so_far) < team:
        wish = _own_turn(board, mana, luck, rng)
    elif board.phase is Phase.RESPONSES and not so_far and mana >= 2 and rng.random() < luck / 2:
        spells = (spell.card for spell in board.stack if CARDS[spell.card].kind is not Kind.TOKEN)
        wish = f"counter {max(spells, key=lambda card: CARDS[card].cost, default='')}"
    elif board.phase is Phase.BLOCKS and len(so_far) < min(10, round(team * mana * luck)):
        unblocked = [pack for pack in board.attackers if not pack.permanent.blockers]
        if unblocked:
            wish = f"block {rng.randint(1, min(5, mana))} {_worst(board, unblocked)}"
    return wish if wish in moves else moves[0]


def _own_turn(board: Board, mana: int, luck: float, rng: Random) -> str:
    creatures = board.creatures
    if sum(pack.count for pack in creatures) >= SWEEP_AT and mana >= 4 and rng.random() < luck / 2:
        return "destroy all"
    if creatures and (not board.library or (mana >= 2 and rng.random() < luck / 2)):
        return f"exile {_worst(board, creatures)}"
    return f"hit {max(1, min(10, round(rng.uniform(0.5, 1.5) * mana * (0.5 + luck))))}"


def _worst(board: Board, packs: Sequence[Pack]) -> str:
    """The letter of the greatest threat: a lord, or else the strongest."""
    sizes = board.sizes()
    return max(packs, key=lambda pack: (pack.card.lord is not None, sizes[pack.number].power)).letter.lower()
