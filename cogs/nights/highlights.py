"""A few true things about a night that has ended, from its results."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from games.i18n import all_of, trn
from games.madness.minigames import MINIGAMES
from games.scoring import streaks
from storage.results import Result

NOTABLE_STREAK = 3
MOST_SHARING = 2  # a feat that more people share is no highlight


def of(results: Sequence[Result], names: Mapping[int, str]) -> list[str]:
    """`names` are of the people who may be named."""
    duels: dict[int, list[bool]] = defaultdict(list)
    parties: Counter[int] = Counter()
    people = set()
    for result in results:
        against_people = all(player.user_id is not None for player in result.players)
        for player in result.players:
            if not player.user_id or player.user_id not in names:
                continue
            people.add(player.user_id)
            if result.game.startswith("party_"):
                parties[player.user_id] += player.won
            elif against_people and (result.game in MINIGAMES or result.game == "madness"):
                duels[player.user_id].append(player.won)
    lines = []
    best, who = _best({person: streaks(won)[1] for person, won in duels.items()}, names)
    if who and best >= NOTABLE_STREAK:
        lines.append(
            trn("Longest run: {players}, {n} win", "Longest run: {players}, {n} wins", best, players=who)
        )
    best, who = _best({person: sum(won) for person, won in duels.items()}, names)
    if who:
        lines.append(
            trn("Most duels won: {players} ({n})", "Most duels won: {players} ({n})", best, players=who)
        )
    best, who = _best(parties, names)
    if who:
        lines.append(
            trn(
                "Most party games won: {players} ({n})",
                "Most party games won: {players} ({n})",
                best,
                players=who,
            )
        )
    games = trn("{n} game", "{n} games", len(results))
    return [*lines, trn("{n} person played {games}", "{n} people played {games}", len(people), games=games)]


def _best(counts: Mapping[int, int], names: Mapping[int, str]) -> tuple[int, str]:
    best = max(counts.values(), default=0)
    sharing = [names[person] for person, count in counts.items() if count == best]
    return best, all_of(sharing) if best and len(sharing) <= MOST_SHARING else ""
