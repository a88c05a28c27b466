"""The flow of a match: its programme, each minigame in turn, and the endings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice

from games.madness import events
from games.madness.minigame import roll_off, swapped_in
from games.madness.minigames import MINIGAMES
from games.madness.options import MadnessOptions
from games.madness.position import Bout, Position
from games.records import Outcome
from games.scoring import walkover_prize
from games.turn import Turn
from games.victims import CAST, HOBBY_GAMER, Victim

EQUAL_MOVEMENT = 4
SEAT_DECIDES = ("deathrows", "brains")
# The dice never pick a plug-in unasked, so a seed gives the same match whatever is installed.
QUICK = tuple(name for name in MINIGAMES.ours if name != "walking")


def begin(options: MadnessOptions, turn: Turn) -> Position:
    programme = _programme(options, turn)
    victims = _victims(options, len(programme), turn)
    if options.hobby_gamer:
        victims.append(HOBBY_GAMER)
    match = Position(options, programme, roll_off(turn), turn.dice.shuffled(victims))
    return match if options.roll_call else _begin_bout(match, turn)


def move_in_bout(match: Position, bout: Bout, seat: int, move: str, turn: Turn) -> Position:
    game = bout.minigame
    return _play(match, bout, turn, lambda inner: game.apply(bout.position, bout.across(seat), move, inner))


def get_ready(match: Position, seat: int, turn: Turn) -> Position:
    """Once both seats are, the next minigame begins, or else the victims are revealed."""
    if not match.ready:
        return replace(match, ready=(seat,))
    match = replace(match, ready=())
    return _reveal(match, turn) if match.all_played else _begin_bout(match, turn)


def forfeit(match: Position, seat: int, reason: str, turn: Turn) -> Position:
    # Version 1 gave away even a match that only awaited its reveal.
    if turn.rules_version >= 2 and _decided(match):
        return _reveal(match, turn)
    return _end(_awarded(match, 1 - seat, len(match.pool)), turn, 1 - seat, reason)


def bell(match: Position, turn: Turn) -> Position:
    if match.all_played:
        return _reveal(replace(match, ready=()), turn)
    if (leader := _higher(match.winners.count)) is not None:
        return _end(match, turn, leader, events.AHEAD_AT_BELL())
    if not match.options.sudden_death:
        return _end(match, turn, None, events.LEVEL_AT_BELL())
    if match.overtime:
        return _end(match, turn, roll_off(turn), events.DICE_AT_BELL())
    return _overtime(match, turn)


def adjudicate(match: Position, winner: int | None, turn: Turn, *, drawn: bool) -> Position:
    """House rule: the winner also draws half of what is left in the pool, as for a walk-over."""
    if winner is not None:
        match = _awarded(match, winner, walkover_prize(len(match.pool)))
    turn.finish([] if winner is None else [winner], events.STOPPED(), match.hands, drawn=drawn)
    return replace(match, revealed=True)


def _programme(options: MadnessOptions, turn: Turn) -> tuple[str, ...]:
    games: Sequence[str] = options.games
    if count := options.drawn_at_random:
        games = turn.dice.shuffled(games or (QUICK if count <= len(QUICK) else MINIGAMES.ours))[:count]
    programme = []
    for name in games:
        programme.append(name)
        if options.twice or (options.fair_seats and name in SEAT_DECIDES):
            programme.append(name)
    return tuple(programme)


def _victims(options: MadnessOptions, count: int, turn: Turn) -> list[Victim]:
    cast = [victim for victim in CAST if victim.movement == EQUAL_MOVEMENT or not options.equal_victims]
    return list(islice(cycle(turn.dice.shuffled(cast)), count))


def _awarded(match: Position, seat: int, count: int) -> Position:
    """That many victims go from the top of the pool to a seat."""
    hands = swapped_in(match.hands, seat, match.hands[seat] + match.pool[:count])
    return replace(match, hands=hands, pool=match.pool[count:])


def _begin_bout(match: Position, turn: Turn) -> Position:
    played = len(match.winners)
    bout = Bout(match.programme[played], (match.opener + played) % 2, None)
    turn.tell(events.BoutBegan(bout.game, bout.first))
    options = match.options.options_of(bout.game)
    return _play(match, bout, turn, lambda inner: bout.minigame.setup(options, inner))


def _play(match: Position, bout: Bout, turn: Turn, act: Callable[[Turn], object]) -> Position:
    """Let the minigame act on the match's dice, and pass its events and its result up."""
    inner = Turn(turn.dice, 2, match.options.rules_of(bout.game))
    bout = replace(bout, position=act(inner))
    if inner.outcome and len(inner.outcome.winners) != 1:  # a plug-in may draw, but its victim needs a winner
        inner.finish([roll_off(inner)], events.BOUT_UNDECIDED())
    for event in inner.events:
        seen_by = None if event.seen_by is None else tuple(map(bout.across, event.seen_by))
        turn.tell(events.InBout(bout.game, bout.first, event, seen_by=seen_by))
    if inner.outcome is None:
        return replace(match, bout=bout)
    return _end_bout(match, bout, inner.outcome, turn)


def _end_bout(match: Position, bout: Bout, outcome: Outcome, turn: Turn) -> Position:
    winner = bout.across(outcome.winners[0])
    turn.tell(events.BoutWon(bout.game, winner, outcome.reason))
    turn.tell(events.Drew(match.pool[0], seen_by=(winner,)))
    bout = replace(bout, outcome=replace(outcome, victims=((), ())))  # the prize comes from the pool
    match = _awarded(replace(match, bout=bout, winners=(*match.winners, winner)), winner, 1)
    return _end(match, turn, winner, events.DECIDING_MINIGAME()) if match.overtime else match


def _higher(score: Callable[[int], int]) -> int | None:
    """The seat with the higher score, or None if they are level."""
    return None if score(0) == score(1) else max((0, 1), key=score)


def _decided(match: Position) -> bool:
    """Whether the last minigame is over, and the reveal would call for no other."""
    level = _higher(match.points) is None and _higher(match.winners.count) is None
    return match.all_played and not (level and match.options.sudden_death)


def _reveal(match: Position, turn: Turn) -> Position:
    if (winner := _higher(match.points)) is not None:
        reason = events.MORE_POINTS(n=match.points(winner), fewer=match.points(1 - winner))
        return _end(match, turn, winner, reason)
    if (winner := _higher(match.winners.count)) is not None:
        return _end(match, turn, winner, events.MORE_MINIGAMES(n=match.points(winner)))
    if not match.options.sudden_death:
        return _end(match, turn, None, events.LEVEL(n=match.points(0)))
    return _begin_bout(_overtime(match, turn), turn)


def _overtime(match: Position, turn: Turn) -> Position:
    """The minigame under way or up next decides. If none is left, one of ours is added, with its victim."""
    turn.tell(events.SuddenDeath())
    fair = [name for name in QUICK if name not in SEAT_DECIDES]
    extra = turn.dice.pick([name for name in fair if name in match.options.games] or fair)
    programme = (*match.programme, extra)[: len(match.winners) + 1]
    pool = match.pool or tuple(_victims(match.options, 1, turn))
    return replace(match, programme=programme, pool=pool, overtime=True)


def _end(match: Position, turn: Turn, winner: int | None, reason: str) -> Position:
    turn.finish([] if winner is None else [winner], reason, match.hands, drawn=winner is None)
    return replace(match, revealed=True)
