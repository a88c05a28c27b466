"""An enemy's attempt to slay, and the Plot Twist that meets it."""

from dataclasses import replace

from games.survival import effects, events
from games.survival.bestiary import TWISTS
from games.survival.figures import Figure
from games.survival.ground import each, mask, ring_of
from games.survival.position import Position, Token
from games.survival.tactics import flight, routes
from games.turn import Turn


def attempt(position: Position, slayer: Figure, token: Token, turn: Turn) -> Position:
    if not position.crypt:
        return effects.take(position, slayer, token, turn)
    name, position = position.crypt[0], replace(position, crypt=position.crypt[1:])
    twist = TWISTS[name]
    die = turn.dice.roll() if 1 < twist.lives_on <= 6 else None
    lives = (die or 1) >= twist.lives_on
    turn.tell(events.Twisted(name, die, lives))
    if lives:
        position = position.with_token(token, replace(token, face_up=not twist.hides))
        position = _run(position, replace(token, face_up=not twist.hides)) if twist.runs else position
    else:
        position = effects.take(position, slayer, token, turn)
    slayer = position.find(slayer.tag) or slayer
    slayer = replace(slayer, square=_pushed(position, slayer, token, twist.pushes))
    return effects.wound(
        position, effects.hold(position, slayer) if twist.holds else slayer, twist.wounds, turn
    )


def _run(position: Position, token: Token) -> Position:
    """As far as it can get from the nearest enemy."""
    away, danger = (
        flight(position, token),
        routes(position, mask(f.square for f in position.figures if f.hostile)),
    )
    if not away.ends:
        return position
    end = max(each(away.ends), key=lambda square: ring_of(danger, 1 << square))
    return effects.run(position, token, end)


def _pushed(position: Position, slayer: Figure, token: Token, squares: int) -> int:
    """Straight back from the victim, until something is in the way."""
    here, step = slayer.square, slayer.square - token.square
    free = ~position.occupied & ~position.token_squares & ~position.asleep
    for _ in range(squares):
        if here + step in each(position.ground.beside(1 << here) & free):
            here += step
    return here
