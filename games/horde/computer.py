"""A stand-in for survivors, for simulations. It has no deck: it reports what a middling one might do."""

from collections.abc import Sequence
from random import Random

from games.game import Level
from games.horde.board import Board, Phase, Zone
from games.horde.cards import Kind
from games.horde.custom import card_of
from games.horde.moves.amounts import Hit
from games.horde.moves.base import HordeMove
from games.horde.moves.battlefield import Destroy, Exile
from games.horde.moves.block import plain_block
from games.horde.moves.custom import likely_answers
from games.horde.moves.steps import next_steps, since_last_step
from games.horde.moves.undo import Decline
from games.horde.moves.words import Group, Named
from games.horde.moves.zones import CounterSpells
from games.horde.packs import Pack, headcount
from games.horde.position import Visible

# The chance that a survivor has the right card at the right time.
LUCK: dict[Level, float] = {"easy": 0.15, "normal": 0.35, "hard": 0.6}
SWEEP_AT = 5  # creatures


def choose(visible: Visible, listed: list[str], level: Level, rng: Random) -> HordeMove:
    """This phase's reports use up what the team can do. With nothing left to report, it ends the phase."""
    if visible.request:
        return Decline()
    if not visible.board.decided and (asked := visible.board.questions):
        creature, token, spell = likely_answers(asked[0])
        return token if asked[0].kind is Kind.TOKEN else rng.choice([creature, spell])
    wish = _wish(visible.board, len(since_last_step(visible)), LUCK[level], rng)
    return wish if wish and str(wish) in listed else next_steps(visible.board)[0]


def _wish(board: Board, reported: int, luck: float, rng: Random) -> HordeMove | None:
    team, mana = len(board.survivors), min(board.survivor_turns, 8)
    if board.phase is Phase.SURVIVORS and reported < team:
        return _own_turn(board, mana, luck, rng)
    if board.phase is Phase.RESPONSES and not reported and mana >= 2 and rng.random() < luck / 2:
        spells = [card for card in map(card_of, board.cards_in(Zone.STACK)) if card.kind is not Kind.TOKEN]
        if spells:
            return CounterSpells((Named(max(spells, key=lambda card: card.cost).word),))
    if board.phase is Phase.BLOCKS and reported < min(10, round(team * mana * luck)):
        unblocked = [pack for pack in board.attackers if not pack.permanent.blockers]
        if unblocked:
            pack = _worst(board, unblocked)
            return plain_block(board, pack, board.sizes()[pack.number], rng.randint(1, min(5, mana)))
    return None


def _own_turn(board: Board, mana: int, luck: float, rng: Random) -> HordeMove:
    creatures = board.creatures
    if headcount(creatures) >= SWEEP_AT and mana >= 4 and rng.random() < luck / 2:
        return Destroy((Group.ALL,))
    if creatures and (not board.library or (mana >= 2 and rng.random() < luck / 2)):
        return Exile((Named.of(_worst(board, creatures)),))
    return Hit(max(1, min(10, round(rng.uniform(0.5, 1.5) * mana * (0.5 + luck)))))


def _worst(board: Board, packs: Sequence[Pack]) -> Pack:
    """The greatest threat: a lord, or else the strongest."""
    sizes = board.sizes()
    return max(packs, key=lambda pack: (pack.card.lord is not None, sizes[pack.number].power))
