"""An enemy's attempt to slay, and the Plot Twist that meets it."""

from dataclasses import replace

from games.survival import effects, events
from games.survival.bestiary import TWISTS
from games.survival.ground import each, mask, ring_of
from games.survival.position import Figure, Night, Token
from games.survival.tactics import flight, routes
from games.turn import Turn


def attempt(night: Night, slayer: Figure, token: Token, turn: Turn) -> Night:
    if not night.crypt:
        return effects.take(night, slayer, token, turn)
    name, night = night.crypt[0], replace(night, crypt=night.crypt[1:])
    twist = TWISTS[name]
    die = turn.dice.roll() if 1 < twist.lives_on <= 6 else None
    lives = (die or 1) >= twist.lives_on
    turn.tell(events.Twisted(name, die, lives))
    if lives:
        night = night.with_token(token, replace(token, face_up=not twist.hides))
        night = _run(night, replace(token, face_up=not twist.hides)) if twist.runs else night
    else:
        night = effects.take(night, slayer, token, turn)
    slayer = night.find(slayer.tag) or slayer
    slayer = replace(slayer, square=_pushed(night, slayer, token, twist.pushes))
    return effects.wound(night, effects.hold(night, slayer) if twist.holds else slayer, twist.wounds, turn)


def _run(night: Night, token: Token) -> Night:
    """As far as it can get from the nearest enemy."""
    away, danger = flight(night, token), routes(night, mask(f.square for f in night.figures if f.hostile))
    if not away.ends:
        return night
    end = max(each(away.ends), key=lambda square: ring_of(danger, 1 << square))
    night = night.with_trail(night.ground.path(away.rings, end), hostile=False)
    return night.with_token(token, replace(token, square=end))


def _pushed(night: Night, slayer: Figure, token: Token, squares: int) -> int:
    """Straight back from the victim, until something is in the way."""
    here, step = slayer.square, slayer.square - token.square
    free = ~night.occupied & ~night.token_squares & ~night.asleep
    for _ in range(squares):
        if here + step in each(night.ground.beside(1 << here) & free):
            here += step
    return here
