"""The order of a round, and how a level ends."""

from collections.abc import Callable
from dataclasses import replace

from games.dials import Power
from games.survival import effects, enemy, events
from games.survival.bestiary import KINDS
from games.survival.position import ACTIONS, Figure, Night, Phase, Token
from games.survival.tactics import can_flee, flight
from games.turn import Turn

STRIKES_AT = {"dawn": 10, "midnight": 7}  # the round in which each ticking clock runs out


def in_suspense(night: Night) -> list[Token]:
    """The tokens that can be flipped or moved."""
    awake = (token for token in night.tokens if not night.asleep >> token.square & 1)
    return [t for t in awake if not t.face_up or flight(night, t).ends or can_flee(night, t)]


def struck(night: Night, clock: str) -> bool:
    return night.rules.clock == clock and night.round >= STRIKES_AT[clock]


def preview(night: Night, turn: Turn) -> Night:
    """The team's turn begins: the clock ticks, monsters come to their senses, and Insanity rolls."""
    night = replace(_rested(night), round=night.round + 1, actions=ACTIONS)
    if night.rules.clock != "none" and night.round == STRIKES_AT[night.rules.clock]:
        turn.tell(events.Noticed(night.rules.clock))
    for figure in night.mine:
        night = night.with_figure(_sanity(figure, turn))
    return replace(night, phase=Phase.SUSPENSE if in_suspense(night) else Phase.HUNTING)


def _sanity(figure: Figure, turn: Turn) -> Figure:
    if figure.turned > 1:
        return replace(figure, turned=figure.turned - 1)
    if figure.turned:
        turn.tell(events.Returned(figure))
    insane = False
    if Power.INSANITY in figure.click.powers:
        die = turn.dice.roll()
        insane = die < KINDS[figure.key].insanity
        turn.tell(events.Raved(figure, die, insane))
    return replace(figure, turned=int(insane), possessor="")


def end_turn(night: Night, turn: Turn) -> Night:
    """The team's Hourglass phase, the enemy's Hunting and Hourglass phases, and the next Preview."""
    steps: tuple[Callable[[Night, Turn], Night], ...] = (_hourglass, enemy_hunt, _hourglass, preview)
    for step in steps:
        if not decided(night):
            night = step(night, turn)
    return night


def enemy_hunt(night: Night, turn: Turn) -> Night:
    if not night.awake:
        dice: tuple[int, ...] = (turn.dice.roll(),)
    else:
        dice = turn.dice.pair() if night.rules.enemy_dice == "2d6" else (turn.dice.roll(8),)
    actions = max(1, sum(dice) + 2 * struck(night, "midnight") - 2 * struck(night, "dawn"))
    turn.tell(events.EnemyRolled(dice, actions))
    night = replace(_rested(night), phase=Phase.ENEMY)
    for _ in range(actions):
        if decided(night) or not (intent := enemy.decide(night)):
            break
        night = enemy.act(night, intent, turn)
    return night


def _rested(night: Night) -> Night:
    return replace(night, figures=tuple(replace(f, acted=False) if f.acted else f for f in night.figures))


def _hourglass(night: Night, turn: Turn) -> Night:
    """For the side whose turn it is. Its holds wear off here too."""
    for tag in [figure.tag for figure in night.figures if figure.hostile == (night.phase is Phase.ENEMY)]:
        if (figure := night.find(tag)) and figure.held:
            night = night.with_figure(figure := replace(figure, held=figure.held - 1))
        if figure and figure.click.hourglass:
            turn.tell(events.Sifted(figure))
            night = effects.wound(night, figure, 1, turn)
    return night


def decided(night: Night) -> bool:
    return not night.remaining or all(figure.minion for figure in night.mine)


def conclude(night: Night, turn: Turn) -> Night:
    """End a decided level. Ruling: with the deck dead, the team and the face-up victims walk out."""
    if all(figure.minion for figure in (*night.mine, *night.escaped)):
        turn.finish((), "the whole team is dead")
        return night
    reason = "the team got out" if night.remaining else "the whole Monster Deck is dead"
    if not night.rules.escapes:
        return win(replace(night, trophies=night.haul, past_score=night.score), reason, turn)
    if not night.remaining:
        for figure in night.mine:
            night = effects.escape(night, figure, Turn(turn.dice, turn.seats))
        loose = tuple(token.victim for token in night.tokens if token.face_up and token.victim)
        night = replace(
            night, saved=night.saved + loose, tokens=tuple(t for t in night.tokens if not t.face_up)
        )
    team = tuple(figure.key for figure in night.escaped if not figure.minion)
    rating = _rating(len(team) / len(night.team), len(night.saved) / max(1, night.cast))
    turn.tell(events.Survived(rating, len(team), len(night.saved)))
    slain = tuple(victim for figure in night.escaped for victim in figure.victims)
    night = replace(
        night,
        ratings=night.ratings + rating,
        past_score=night.past_score + night.score,
        trophies=night.trophies + slain,
    )
    if not night.rules.campaign:
        return win(replace(night, trophies=night.trophies + night.saved), reason, turn)
    minions = tuple(figure for figure in night.escaped if figure.minion)
    return replace(night, phase=Phase.CAMP, team=team, escaped=minions)


def _rating(team: float, victims: float) -> str:
    """From the shares of each that got out."""
    if team == 1:
        return "A" if victims == 1 else "B" if victims >= 0.5 else "C"
    return "D" if team >= 0.5 else "E"


def win(night: Night, reason: str, turn: Turn) -> Night:
    """The trophies are dealt round the seats, best first."""
    best = sorted(night.trophies, key=lambda victim: -victim.movement)
    shares = {seat: best[place :: len(night.seats)] for place, seat in enumerate(night.seats)}
    turn.finish(night.seats, reason, [shares.get(seat, []) for seat in range(turn.seats)])
    return night
