"""A match of Zombie Madness: minigames for face-down victims, and the reveal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import Any

from games.game import Game, IllegalMove, Level
from games.madness.match_records import (
    Bout,
    BoutBegan,
    BoutWon,
    Drew,
    InBout,
    Match,
    MatchOptions,
    MatchView,
    SuddenDeath,
)
from games.madness.minigame import roll_off, swapped_in
from games.madness.minigames import MINIGAMES
from games.records import Clock, View
from games.scoring import walkover_prize
from games.turn import Turn
from games.victims import CAST, HOBBY_GAMER, Victim

DEFAULT_COUNT = 3
EQUAL_MOVEMENT = 4
SEAT_DECIDES = ("deathrows", "brains")
QUICK = tuple(name for name in MINIGAMES if name != "walking")


class Madness(Game[Match, MatchView, MatchOptions]):
    """Moves: the minigame's own, and `next` from both players between two minigames."""

    name = "madness"
    seats = range(2, 3)
    position_type = Match
    options_type = MatchOptions
    format = 2
    rules_version = 2

    def setup(self, options: MatchOptions, turn: Turn) -> Match:
        games: Sequence[str] = options.games
        if options.count or not games:
            count = options.count or DEFAULT_COUNT
            games = turn.dice.shuffled(games or (QUICK if count <= len(QUICK) else MINIGAMES))[:count]
        doubled = MINIGAMES if options.twice else SEAT_DECIDES if options.fair_seats else ()
        programme = tuple(name for name in games for _ in range(1 + (name in doubled)))
        victims = [*_victims(options, len(programme), turn), *[HOBBY_GAMER] * options.hobby_gamer]
        match = Match(options, programme, roll_off(turn), turn.dice.shuffled(victims))
        return match if options.roll_call else _begin_bout(match, turn)

    def movers(self, position: Match) -> tuple[int, ...]:
        if bout := position.playing:
            return tuple(sorted(map(bout.across, MINIGAMES[bout.game].movers(bout.position))))
        return tuple(seat for seat in (0, 1) if seat not in position.ready)

    def legal(self, position: Match, seat: int) -> list[str]:
        bout = position.playing
        return MINIGAMES[bout.game].legal(bout.position, bout.across(seat)) if bout else ["next"]

    def apply(self, position: Match, seat: int, move: str, turn: Turn) -> Match:
        if bout := position.playing:
            game = MINIGAMES[bout.game]
            return _play(
                position, bout, turn, lambda t: game.apply(bout.position, bout.across(seat), move, t)
            )
        if move != "next":
            raise IllegalMove("No minigame is under way: the match goes on when both players are ready.")
        if not position.ready:
            return replace(position, ready=(seat,))
        position = replace(position, ready=())
        if len(position.winners) < len(position.programme):
            return _begin_bout(position, turn)
        return _reveal(position, turn)

    def forfeit(self, position: Match, seat: int, reason: str, turn: Turn) -> Match:
        # Version 1 gave away even a match that only awaited its reveal.
        if turn.rules_version >= 2 and _decided(position):
            return _reveal(position, turn)
        hands = swapped_in(position.hands, 1 - seat, position.hands[1 - seat] + position.pool)
        return _end(replace(position, hands=hands, pool=()), turn, 1 - seat, reason)

    def bell(self, position: Match, turn: Turn) -> Match:
        if len(position.winners) == len(position.programme):
            return _reveal(replace(position, ready=()), turn)
        if lead := position.winners.count(1) - position.winners.count(0):
            return _end(position, turn, int(lead > 0), "more minigames won when time ran out")
        if not position.options.sudden_death:
            return _end(position, turn, None, "level when time ran out")
        if position.overtime:
            return _end(position, turn, roll_off(turn), "still level at the last bell, and the dice decide")
        return _overtime(position, turn)

    def adjudicate(self, position: Match, winner: int | None, turn: Turn, *, drawn: bool) -> Match:
        """House rule: the winner also draws half of what is left in the pool, as for a walk-over."""
        hands, pool = position.hands, position.pool
        if winner is not None:
            share = walkover_prize(len(pool))
            hands, pool = swapped_in(hands, winner, hands[winner] + pool[:share]), pool[share:]
        turn.finish([] if winner is None else [winner], "the host stopped the match", hands, drawn=drawn)
        return replace(position, hands=hands, pool=pool, revealed=True)

    def earned(self, position: Match, seat: int) -> int:
        return position.winners.count(seat)

    def show(self, position: Match, seat: int | None) -> MatchView:
        hands = tuple(
            hand if position.revealed or holder == seat else (None,) * len(hand)
            for holder, hand in enumerate(position.hands)
        )
        bout = _view(position.bout, seat) if position.bout else None
        return MatchView(position.programme, position.winners, len(position.pool), hands, bout)

    def reimagine(self, position: Match, seat: int | None, rng: Random) -> Match:
        def other(victims: tuple[Victim, ...]) -> tuple[Victim, ...]:
            return tuple(rng.choices(CAST, k=len(victims)))

        if bout := position.playing:
            inner = MINIGAMES[bout.game].reimagine(bout.position, _inner(bout, seat), rng)
            position = replace(position, bout=replace(bout, position=inner))
        hands = tuple(hand if holder == seat else other(hand) for holder, hand in enumerate(position.hands))
        return replace(position, pool=other(position.pool), hands=hands)

    def question(self, position: Match, seat: int | None) -> str | None:
        bout = position.playing
        asked = MINIGAMES[bout.game].question(bout.position, _inner(bout, seat)) if bout else "next"
        return asked and f"{len(position.winners)}.{asked}"

    def countdown(self, position: Match) -> Clock | None:
        bout = position.playing
        return MINIGAMES[bout.game].countdown(bout.position) if bout else None

    def pause(self, view: View[MatchView], level: Level, rng: Random) -> float:
        bout = view.position.playing
        return MINIGAMES[bout.game].pause(bout, level, rng) if bout else 0

    def choose(self, view: View[MatchView], moves: list[str], level: Level, rng: Random) -> str:
        bout = view.position.playing
        return MINIGAMES[bout.game].choose(bout, moves, level, rng) if bout else moves[0]

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        return {"minigame_rules": {}} if rules_version == 1 else {}

    def upgrade(self, position: Any, version: int) -> Any:
        """Format 2 names the minigame's own format, and the rules of each minigame."""
        options = {**position["options"], **self.former_defaults(1)}
        return {**position, "options": options, "bout": position["bout"] and [*position["bout"], 1]}


def _victims(options: MatchOptions, count: int, turn: Turn) -> list[Victim]:
    cast = [victim for victim in CAST if victim.movement == EQUAL_MOVEMENT or not options.equal_victims]
    return list(islice(cycle(turn.dice.shuffled(cast)), count))


def _inner(bout: Bout, seat: int | None) -> int | None:
    return None if seat is None else bout.across(seat)


def _view(bout: Bout, seat: int | None) -> View[Any]:
    game, inner = MINIGAMES[bout.game], _inner(bout, seat)
    to_move = () if bout.outcome else game.movers(bout.position)
    sides = bout.across(0), bout.across(1)
    return View(bout.game, game.show(bout.position, inner), inner, to_move, bout.outcome, sides)


def _begin_bout(match: Match, turn: Turn) -> Match:
    played = len(match.winners)
    bout = Bout(match.programme[played], (match.opener + played) % 2, None)
    turn.tell(BoutBegan(bout.game, bout.first))
    return _play(match, bout, turn, lambda inner: MINIGAMES[bout.game].setup(match.options, inner))


def _play(match: Match, bout: Bout, turn: Turn, act: Callable[[Turn], object]) -> Match:
    """Let the minigame act on the match's dice, and pass its events and its result up."""
    inner = Turn(turn.dice, 2, match.options.minigame_rules.get(bout.game, 1))
    bout = replace(bout, position=act(inner))
    for event in inner.events:
        seen_by = None if event.seen_by is None else tuple(map(bout.across, event.seen_by))
        turn.tell(InBout(bout.game, bout.first, event, seen_by=seen_by))
    if inner.outcome is None:
        return replace(match, bout=bout)
    winner = bout.across(inner.outcome.winners[0])
    turn.tell(BoutWon(bout.game, winner, inner.outcome.reason))
    bout = replace(bout, outcome=replace(inner.outcome, victims=((), ())))  # the prize comes from the pool
    match = replace(match, bout=bout, winners=(*match.winners, winner))
    turn.tell(Drew(match.pool[0], seen_by=(winner,)))
    hands = swapped_in(match.hands, winner, (*match.hands[winner], match.pool[0]))
    match = replace(match, pool=match.pool[1:], hands=hands)
    return _end(match, turn, winner, "the deciding minigame") if match.overtime else match


def _points(match: Match) -> list[int]:
    return [sum(victim.movement for victim in hand) for hand in match.hands]


def _decided(match: Match) -> bool:
    """Whether the last minigame is over, and the reveal would call for no other."""
    first, second = _points(match)
    level = first == second and match.winners.count(0) == match.winners.count(1)
    return len(match.winners) == len(match.programme) and not (level and match.options.sudden_death)


def _reveal(match: Match, turn: Turn) -> Match:
    first, second = _points(match)
    if first != second:
        return _end(match, turn, int(second > first), f"{max(first, second)} points to {min(first, second)}")
    if lead := match.winners.count(1) - match.winners.count(0):
        return _end(match, turn, int(lead > 0), f"{first} points each, and more minigames won")
    if not match.options.sudden_death:
        return _end(match, turn, None, f"{first} points each")
    return _begin_bout(_overtime(match, turn), turn)


def _overtime(match: Match, turn: Turn) -> Match:
    """The minigame under way or up next decides. If none is left, one is added, with its victim."""
    turn.tell(SuddenDeath())
    fair = [name for name in QUICK if name not in SEAT_DECIDES]
    extra = turn.dice.pick([name for name in fair if name in match.options.games] or fair)
    programme = (*match.programme, extra)[: len(match.winners) + 1]
    pool = match.pool or tuple(_victims(match.options, 1, turn))
    return replace(match, programme=programme, pool=pool, overtime=True)


def _end(match: Match, turn: Turn, winner: int | None, reason: str) -> Match:
    turn.finish([] if winner is None else [winner], reason, match.hands, drawn=winner is None)
    return replace(match, revealed=True)
