"""The player's orders on the map: which are legal, and why the others are not."""

from collections.abc import Iterator
from dataclasses import replace

from games.game import IllegalMove
from games.survival import effects, events, turns
from games.survival.ground import Edge, each
from games.survival.position import LOSES_TURN, Figure, Night, Phase, Token
from games.survival.tactics import (
    can_flee,
    doors_beside,
    engaged,
    flight,
    range_of,
    reach,
    speed,
    strikes,
)
from games.turn import Turn

_USAGE = {
    Phase.SUSPENSE: "First flip a token (`flip c4`) or move a face-up victim (`lead c4 e6`).",
    Phase.HUNTING: "Give an order such as `move a e6`, `attack a 2`, `frenzy a 2 e6`, `open a` or `end`.",
}


def legal(night: Night) -> list[str]:
    moves = [f"heal {figure.tag}" for figure in healers(night)]
    if night.phase is Phase.SUSPENSE:
        return [move for token in turns.in_suspense(night) for move in _token_moves(night, token)] + moves
    return [*(move for f in night.ready(hostile=False) for move in _figure_moves(night, f)), *moves, "end"]


def healers(night: Night) -> list[Figure]:
    return [figure for figure in night.mine if not _cannot_heal(night, figure)]


def door_move(night: Night, figure: Figure, door: Edge) -> str:
    return f"open {figure.tag} {night.plan.names[door[0]]}"


def _token_moves(night: Night, token: Token) -> list[str]:
    names = night.plan.names
    if not token.face_up:
        return [f"flip {names[token.square]}"]
    ends = [names[end] for end in each(flight(night, token).ends)] + ["out"] * can_flee(night, token)
    return [f"lead {names[token.square]} {end}" for end in ends]


def _figure_moves(night: Night, figure: Figure) -> Iterator[str]:
    names, tag, ends = night.plan.names, figure.tag, reach(night, figure).ends
    for strike in strikes(night, figure, ends):
        if not strike.squares:
            yield f"attack {tag} {strike.target.tag}"
        yield from (f"frenzy {tag} {strike.target.tag} {names[end]}" for end in each(strike.squares))
    yield from (f"move {tag} {names[end]}" for end in each(ends))
    yield from (door_move(night, figure, door) for door in doors_beside(night, figure))
    if not cannot_escape(night, figure):
        yield f"escape {tag}"


def obey(night: Night, move: str, turn: Turn) -> Night:
    """Carry out an order. The turn ends by itself once nothing is left to do in it."""
    words = [word for word in move.replace(",", " ").split() if word not in ("to", "at", "from")]
    night = replace(night, trails=())
    match words, night.phase:
        case ["heal", tag], _:
            _refuse(_cannot_heal(night, holder := _own(night, tag)))
            return effects.heal(night, holder, turn)
        case ["flip", square], Phase.SUSPENSE:
            token = _token(night, square)
            _refuse("That victim is face up already." * token.face_up)
            night = replace(effects.flip(night, token, turn), phase=Phase.HUNTING)
        case ["lead", square, end], Phase.SUSPENSE:
            night = replace(_lead(night, _token(night, square), end, turn), phase=Phase.HUNTING)
        case ["end"] | ["end", "turn"] | ["pass"], Phase.HUNTING:
            return turns.end_turn(night, turn)
        case [
            ("move" | "attack" | "shoot" | "frenzy" | "open" | "escape") as verb,
            tag,
            *rest,
        ], Phase.HUNTING:
            _refuse(cannot_act(figure := _own(night, tag)))
            figure = replace(figure, acted=True)
            night = _act(
                replace(night.with_figure(figure), actions=night.actions - 1), figure, [verb, *rest], turn
            )
        case _:
            raise IllegalMove(_USAGE[night.phase])
    return night if night.actions and any(night.ready(hostile=False)) else turns.end_turn(night, turn)


def _act(night: Night, figure: Figure, words: list[str], turn: Turn) -> Night:
    match words:
        case ["move", square]:
            return effects.walk(night, figure, _destination(night, figure, square), turn)
        case ["attack" | "shoot", tag]:
            return _attack(night, figure, _target(night, tag), turn)
        case ["frenzy", tag, *square] if len(square) < 2:
            return _frenzy(night, figure, _target(night, tag), "".join(square), turn)
        case ["open", *square] if len(square) < 2:
            doors = [
                d for d in doors_beside(night, figure) if not square or night.plan.square(square[0]) in d
            ]
            _refuse("" if doors else f"{figure.name} is not beside that closed door.")
            return effects.try_door(night, figure, doors[0], turn)
        case ["escape"]:
            _refuse(cannot_escape(night, figure))
            return effects.escape(night, figure, turn)
    raise IllegalMove(_USAGE[Phase.HUNTING])


def _lead(night: Night, token: Token, square: str, turn: Turn) -> Night:
    if not (token.face_up and token.victim):
        raise IllegalMove("That token is face down: it can only be flipped.")
    if square == "out":
        _refuse(_exit_shut(night))
        _refuse("" if can_flee(night, token) else f"The {token.victim.name} cannot get past the exit yet.")
        turn.tell(events.Led(token.victim, ""))
        return replace(night.with_token(token, None), saved=(*night.saved, token.victim))
    end, away = night.plan.square(square), flight(night, token)
    if not away.ends >> end & 1:
        raise IllegalMove(
            f"The {token.victim.name} moves 1 to {token.victim.movement} squares, "
            f"and cannot get to {night.plan.names[end]}."
        )
    turn.tell(events.Led(token.victim, night.plan.names[end]))
    night = night.with_trail(night.ground.path(away.rings, end), hostile=False)
    return night.with_token(token, replace(token, square=end))


def _attack(night: Night, figure: Figure, target: Figure, turn: Turn) -> Night:
    for strike in strikes(night, figure, 0):
        if strike.target == target:
            return effects.attack(night, strike, turn)
    if not (farthest := range_of(night, figure)):
        raise IllegalMove(f"{figure.name} is not beside {target.name}, and cannot shoot.")
    _refuse(f"{figure.name} cannot shoot while beside an enemy." * engaged(night, figure))
    if night.plan.apart(figure.square, target.square) > farthest:
        raise IllegalMove(f"{target.name} is beyond {figure.name}'s range of {farthest}.")
    raise IllegalMove(f"{figure.name} has no line of fire to {target.name}.")


def _frenzy(night: Night, figure: Figure, target: Figure, square: str, turn: Turn) -> Night:
    _refuse("" if figure.blooded else f"{figure.name} is not blooded: that takes a victim or a kill.")
    ends = 1 << _destination(night, figure, square) if square else reach(night, figure).ends
    if not (ends := ends & night.ground.beside(1 << target.square)):
        raise IllegalMove(f"That move would not end beside {target.name}.")
    end = min(each(ends), key=lambda end: night.plan.apart(figure.square, end))
    return effects.walk(night, figure, end, turn, prey=target)


def _destination(night: Night, figure: Figure, square: str) -> int:
    end = night.plan.square(square)
    name = night.plan.names[end]
    if reach(night, figure).ends >> end & 1:
        return end
    _refuse("" if figure.click.speed else f"An hourglass keeps {figure.name} from moving.")
    _refuse("" if night.ground.floor >> end & 1 else f"Square {name} is blocking terrain.")
    _refuse(f"Somebody is on {name} already." * (night.occupied >> end & 1))
    raise IllegalMove(
        f"{figure.name} cannot get to {name} with a speed of {speed(night, figure)}. "
        "A move goes round walls, and stops in hindering terrain or beside an enemy."
    )


def cannot_act(figure: Figure) -> str:
    if figure.turned:
        return f"{figure.name} is {'possessed' if figure.possessor else 'insane'}, and will not obey."
    if figure.held >= LOSES_TURN:
        return f"{figure.name} is held, and loses this turn."
    if figure.click.attack is None:
        return f"An hourglass keeps {figure.name} from acting."
    return f"{figure.name} has acted already this turn." * figure.acted


def cannot_escape(night: Night, figure: Figure) -> str:
    if not night.exits >> figure.square & 1:
        return _exit_shut(night) or f"{figure.name} must start on the top row of the enemy's starting area."
    if not figure.click.speed:
        return f"An hourglass keeps {figure.name} from moving."
    return f"{figure.name} cannot escape while beside an enemy." * engaged(night, figure)


def _exit_shut(night: Night) -> str:
    if not night.rules.escapes:
        return "This game has no exit: kill the whole Monster Deck."
    have, needed = night.exit_progress
    return "" if night.exits else f"The exit opens at {needed} {night.rules.exit}, and you have {have}."


def _cannot_heal(night: Night, figure: Figure) -> str:
    if not night.rules.healing:
        return "This game is played without healing."
    if figure.turned or not figure.victims:
        return f"{figure.name} has no victim to give up."
    if not any(mate.wounds for mate in night.mine):
        return "Nobody on the team is hurt."
    return "" if night.mendable else "Nobody would heal: it would put the wounded back out of action."


def _own(night: Night, tag: str) -> Figure:
    for figure in night.mine:
        if tag in (figure.tag, figure.monster.kind.lower()):
            return figure
    raise IllegalMove(f"Name one of your monsters by its letter: {_tags(night.mine)}.")


def _target(night: Night, tag: str) -> Figure:
    if not ((target := night.find(tag)) and target.enemy):
        raise IllegalMove(f"Name an enemy by its number: {_tags([f for f in night.figures if f.enemy])}.")
    _refuse("" if target.solid else f"{target.name} is down behind an hourglass, and cannot be attacked.")
    _refuse("The second map sleeps until the team enters it." * (night.asleep >> target.square & 1))
    return target


def _token(night: Night, square: str) -> Token:
    if not (token := night.token_at(at := night.plan.square(square))):
        raise IllegalMove(f"There is no token on {night.plan.names[at]}.")
    _refuse("The second map sleeps until the team enters it." * (night.asleep >> at & 1))
    return token


def _tags(figures: list[Figure]) -> str:
    return ", ".join(figure.tag.upper() for figure in figures)


def _refuse(reason: str) -> None:
    if reason:
        raise IllegalMove(reason)
