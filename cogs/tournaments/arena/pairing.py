"""An arena's steps that need only its stored state: entering, resting and pairing."""

from collections.abc import Mapping
from dataclasses import replace

from bot.discord.clock import EARLY, now
from cogs.tournaments.arena import ladder
from games import arena as rules
from games.dice import Dice
from games.madness.minigames import MINIGAMES
from games.ratings import NEWCOMER
from storage.tournaments import Entrant, Fixture, Tournament


def is_open(arena: Tournament) -> bool:
    """Whether it still makes pairings."""
    return arena.live and (arena.ends_at is None or now() + EARLY < arena.ends_at)


def entered(arena: Tournament, user_id: int, name: str, account: str) -> Tournament:
    """With that person in, whether they are new, back from a break, or in already."""
    if (number := arena.entrant_of(user_id)) is None:
        entrant = Entrant(user_id, name, account, came=True, free_since=now())
        return replace(arena, entrants=(*arena.entrants, entrant))
    if not (arena.entrants[number].resting or arena.entrants[number].out):
        return arena
    return arena.with_entrant(number, resting=False, out=False, came=True, free_since=now(), offered=False)


def free(arena: Tournament, ratings: Mapping[int, int] | None = None) -> list[rules.Free]:
    return [
        rules.Free(
            record.entrant,
            now() + EARLY - (entrant.free_since or now()),
            rank,
            record.last_opponent,
            record.starts,
            (ratings or {}).get(entrant.user_id, NEWCOMER),
        )
        for rank, record in enumerate(ladder.standings(arena), 1)
        if not (record.playing or (entrant := arena.entrants[record.entrant]).resting or entrant.out)
    ]


def paired(arena: Tournament, room: int | None, ratings: Mapping[int, int] | None = None) -> Tournament:
    """With a fixture for each pair that can be made. `room` is for how many, where there are no threads."""
    playing = sum(len(fixture.players) for fixture in arena.open_fixtures.values())
    for first, second in rules.pairings(free(arena, ratings), playing)[:room]:
        arena = with_game(arena, first, second)
    return arena


def with_game(arena: Tournament, first: int | None, second: int | None) -> Tournament:
    """Its minigame is not the last that either played, if there is another."""
    records, players = ladder.records(arena), [each for each in (first, second) if each is not None]
    offered = [name for name in arena.options["games"] if name in MINIGAMES] or rules.MINIGAMES
    fresh = [name for name in offered if all(name != records[each].last_game for each in players)]
    game = Dice(f"{arena.seed} game {len(arena.fixtures)}").pick(fresh or offered)  # untranslated
    return replace(arena, fixtures=(*arena.fixtures, Fixture(1, first, second, game=game)))
