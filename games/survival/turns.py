"""How a game and a level begin, the order of a round, and how a level ends."""

from collections.abc import Callable
from dataclasses import replace

from games.dials import Power
from games.survival import effects, enemy, events, exits, staging
from games.survival.bestiary import KINDS
from games.survival.figures import Figure
from games.survival.ground import MAPS
from games.survival.options import BUILD, SurvivalOptions
from games.survival.position import ACTIONS, Phase, Position, Token
from games.survival.tactics import can_flee, flight
from games.turn import Turn

RULES_VERSION = 3
STRIKES_AT = {"dawn": 10, "midnight": 7}  # the round in which each ticking clock runs out
CLOCK_ACTIONS = 2  # that dawn takes from the enemy, and midnight adds


def begin(options: SurvivalOptions, turn: Turn) -> Position:
    """In the builder if the options ask for it, and otherwise on the first level."""
    position = Position(
        rules=options,
        seats=tuple(range(turn.seats)),
        phase=Phase.TEAM if options.team == BUILD else Phase.DECK,
        team=options.first_team,
        deck=options.first_deck,
        scene=staging.bare(options.map if options.map in MAPS else turn.dice.pick(list(MAPS))),
        rules_version=min(turn.rules_version, RULES_VERSION),
    )
    return position if options.builds else first_level(position, turn)


def first_level(position: Position, turn: Turn) -> Position:
    """With the team and the deck that were chosen."""
    deck = staging.full_deck(position.deck, position.rules, turn.dice, barred=position.barred_from_deck)
    return _level(replace(position, deck=deck), turn)


def next_level(position: Position, turn: Turn) -> Position:
    """The next map, against a deck with one monster swapped for a worse."""
    deck, old, new = staging.toughened(
        position.deck, turn.dice, uniques=True, barred=position.barred_from_deck
    )
    if new != old:
        turn.tell(events.Toughened(old, new))
    names = list(MAPS)
    following = names[(names.index(position.layout.maps[0]) + 1) % len(names)]
    return _level(replace(position, deck=deck).with_layout(staging.bare(following)), turn)


def _level(position: Position, turn: Turn) -> Position:
    return exits.within_reach(preview(staging.set_out(position, turn), turn), turn)


def in_suspense(position: Position) -> list[Token]:
    """The tokens that can be flipped or moved."""
    awake = (token for token in position.tokens if not position.sleeps(token.square))
    return [t for t in awake if not t.face_up or flight(position, t).ends or can_flee(position, t)]


def struck(position: Position, clock: str) -> bool:
    return position.rules.clock == clock and position.round >= STRIKES_AT[clock]


def preview(position: Position, turn: Turn) -> Position:
    """The team's turn begins: the clock ticks, monsters come to their senses, and Insanity rolls."""
    position = replace(_rested(position), round=position.round + 1, actions=ACTIONS)
    if position.rules.clock != "none" and position.round == STRIKES_AT[position.rules.clock]:
        turn.tell(events.ClockStruck(position.rules.clock))
    for figure in position.mine:
        position = position.with_figure(_sanity(figure, turn))
    return replace(position, phase=Phase.SUSPENSE if in_suspense(position) else Phase.HUNTING)


def _sanity(figure: Figure, turn: Turn) -> Figure:
    if figure.turned > 1:
        return replace(figure, turned=figure.turned - 1)
    if figure.turned:
        turn.tell(events.Returned(figure.identity))
    insane = False
    if Power.INSANITY in figure.click.powers:
        die = turn.dice.roll()
        insane = die < KINDS[figure.key].insanity
        turn.tell(events.Raved(figure.identity, die, insane))
    return replace(figure, turned=1 if insane else 0, possessor="")


def end_turn_if_spent(position: Position, turn: Turn) -> Position:
    """The turn ends by itself once no action is left, or nobody to take one."""
    return position if position.actions and any(position.ready(hostile=False)) else end_turn(position, turn)


def end_turn(position: Position, turn: Turn) -> Position:
    """The team's Hourglass phase, the enemy's Hunting and Hourglass phases, and the next Preview."""
    steps: tuple[Callable[[Position, Turn], Position], ...] = (_hourglass, enemy_hunt, _hourglass, preview)
    for step in steps:
        if not decided(position):
            position = step(position, turn)
    return position


def enemy_hunt(position: Position, turn: Turn) -> Position:
    if not position.awake:
        dice: tuple[int, ...] = (turn.dice.roll(),)
    else:
        dice = turn.dice.pair() if position.rules.enemy_dice == "2d6" else (turn.dice.roll(8),)
    actions = sum(dice)
    if struck(position, "midnight"):
        actions += CLOCK_ACTIONS
    elif struck(position, "dawn"):
        actions = max(1, actions - CLOCK_ACTIONS)
    turn.tell(events.EnemyRolled(dice, actions))
    position = replace(_rested(position), phase=Phase.ENEMY)
    for _ in range(actions):
        if decided(position) or not (intent := enemy.decide(position)):
            break
        position = enemy.act(position, intent, turn)
    return position


def _rested(position: Position) -> Position:
    return replace(
        position, figures=tuple(replace(f, acted=False) if f.acted else f for f in position.figures)
    )


def _hourglass(position: Position, turn: Turn) -> Position:
    """For the side whose turn it is. Its holds wear off here too."""
    hostile = position.phase is Phase.ENEMY
    for tag in [figure.tag for figure in position.figures if figure.hostile == hostile]:
        if (figure := position.find(tag)) and figure.held:
            position = position.with_figure(figure := replace(figure, held=figure.held - 1))
        if figure and figure.click.hourglass:
            turn.tell(_sifted(figure))
            position = effects.wound(position, figure, 1, turn)
    return position


def _sifted(figure: Figure) -> events.Sifted:
    """What losing a click to its hourglass means for it."""
    if figure.health == 1:
        return events.Faded(figure.identity)
    return events.CameRound(figure.identity) if figure.solid else events.GotUp(figure.identity)


def settle(before: Position, after: Position, turn: Turn) -> Position:
    """What follows from any move on the map: the level may be over, or the exit newly open."""
    if decided(after):
        return conclude(after, turn)
    if after.exit_open and not before.exit_open:
        turn.tell(events.ExitOpened())
    return after


def decided(position: Position) -> bool:
    return not position.remaining or all(figure.minion for figure in position.mine)


def conclude(position: Position, turn: Turn) -> Position:
    """End a decided level. Ruling: with the deck dead, the team and the face-up victims walk out."""
    if all(figure.minion for figure in (*position.mine, *position.escaped)):
        turn.finish((), events.TEAM_DEAD())
        return position
    reason = events.GOT_OUT() if position.remaining else events.DECK_DEAD()
    if not position.rules.escapes:
        return win(replace(position, trophies=position.haul, past_score=position.score), reason, turn)
    if not position.remaining:
        for figure in position.mine:
            position = effects.escape(position, figure, Turn(turn.dice, turn.seats))
        loose = tuple(token.victim for token in position.tokens if token.face_up and token.victim)
        position = replace(
            position, saved=position.saved + loose, tokens=tuple(t for t in position.tokens if not t.face_up)
        )
    team = tuple(figure.key for figure in position.escaped if not figure.minion)
    rating = _rating(len(team) / len(position.team), len(position.saved) / max(1, position.cast))
    turn.tell(events.Survived(rating, len(team), len(position.saved)))
    slain = tuple(victim for figure in position.escaped for victim in figure.victims)
    position = replace(
        position,
        ratings=position.ratings + rating,
        past_score=position.past_score + position.score,
        trophies=position.trophies + slain,
    )
    if not position.rules.campaign:
        return win(replace(position, trophies=position.trophies + position.saved), reason, turn)
    minions = tuple(figure for figure in position.escaped if figure.minion)
    return replace(position, phase=Phase.CAMP, team=team, escaped=minions)


def _rating(team: float, victims: float) -> str:
    """From the shares of each that got out."""
    if team == 1:
        return "A" if victims == 1 else "B" if victims >= 0.5 else "C"
    return "D" if team >= 0.5 else "E"


def win(position: Position, reason: str, turn: Turn) -> Position:
    """The trophies are dealt round the seats, best first."""
    best = sorted(position.trophies, key=lambda victim: -victim.movement)
    shares = {seat: best[place :: len(position.seats)] for place, seat in enumerate(position.seats)}
    turn.finish(position.seats, reason, [shares.get(seat, []) for seat in range(turn.seats)])
    return position
