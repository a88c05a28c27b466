"""The player's moves: reading one, and listing those that are legal."""

from functools import partial

from games.moves import by_verb, legal_moves, read_move
from games.survival.moves.base import MapMove, SurvivalMove, usage
from games.survival.moves.builder import Add, Back, Clear, Done, Drop, PickMap, Use, ready_made
from games.survival.moves.camp import Onward, Recruit, Retire
from games.survival.moves.healing import Heal, healers
from games.survival.moves.hunting import (
    Action,
    Attack,
    EndTurn,
    Escape,
    Frenzy,
    Open,
    Walk,
    actions_of,
    can_escape,
    cannot_act,
    ends_the_level,
)
from games.survival.moves.suspense import Flip, Lead, moves_of
from games.survival.position import Phase, Position
from games.survival.turns import in_suspense

__all__ = [
    "KINDS",
    "Action",
    "Add",
    "Attack",
    "Back",
    "Clear",
    "Done",
    "Drop",
    "EndTurn",
    "Escape",
    "Flip",
    "Frenzy",
    "Heal",
    "Lead",
    "MapMove",
    "Onward",
    "Open",
    "PickMap",
    "Recruit",
    "Retire",
    "SurvivalMove",
    "Use",
    "Walk",
    "can_escape",
    "cannot_act",
    "ends_the_level",
    "healers",
    "legal",
    "read",
    "ready_made",
]

KINDS: dict[str, type[SurvivalMove]] = {
    **by_verb(Done, Use, Add, Drop, Clear, PickMap, Back),
    **by_verb(Flip, Lead, Attack, Frenzy, Walk, Open, Escape, Heal, EndTurn),
    **by_verb(Onward, Retire, Recruit),
}
_KINDS_IN = {phase: by_verb(*(kind for kind in KINDS.values() if phase in kind.phases)) for phase in Phase}
_FILLERS = ("to", "at", "from", "the", "nearest", "farthest", "door")
_SYNONYMS = {"shoot": Attack.verb, "charge": Frenzy.verb, "go": Walk.verb, "lure": Lead.verb}


def read(text: str, position: Position) -> SurvivalMove:
    """The move that a player's words stand for in this phase. Raises IllegalMove."""
    words = _plainly(text, position) if position.on_the_map else text.split()
    return read_move(_KINDS_IN[position.phase], words, position, partial(usage, position))


def legal(position: Position, seat: int) -> list[SurvivalMove]:
    """On the map, moves are listed piece by piece from what each can reach, and not tried one by one."""
    if not position.on_the_map:
        return list(legal_moves(_KINDS_IN[position.phase].values(), position, seat))
    heals = [Heal(figure.tag) for figure in healers(position)]
    if position.phase is Phase.SUSPENSE:
        return [*(move for token in in_suspense(position) for move in moves_of(position, token)), *heals]
    actions = (move for figure in position.ready(hostile=False) for move in actions_of(position, figure))
    return [*actions, *heals, EndTurn()]


def _plainly(text: str, position: Position) -> list[str]:
    """The words of a move on the map, less the other ways in which people put it."""
    spaced = f" {text.replace(',', ' ').replace(':', ' ')} "
    for figure in position.figures:  # as the board names them
        spaced = spaced.replace(f" {figure.monster.kind.lower()} {figure.tag} ", f" {figure.tag} ")
    words = [_SYNONYMS.get(word, word) for word in spaced.split() if word not in _FILLERS]
    match words:
        case ["pass"] | ["end", "turn"]:
            return [EndTurn.verb]
        case [tag, verb, *rest] if position.find(tag) and verb in KINDS:  # as in the menu of attacks
            return [verb, tag, *rest]
        case [tag, square] if position.find(tag) and square in position.plan.names:
            return [Walk.verb, tag, square]
    return words
