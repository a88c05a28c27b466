"""Pausing a tournament that needs a minigame whose plug-in was uninstalled.

Its clocks stop and its tables stay as they are. Only its host sets it going again, since a plug-in may come
back while the players are asleep.
"""

from dataclasses import replace

from cogs.tournaments import facts, links, progress
from games.facts import restored, stored
from games.madness.minigames import MINIGAMES
from storage.tournaments import Stage, Tournament


def checked(tournament: Tournament) -> Tournament:
    """Paused if a minigame is missing, or with the news that it is back."""
    if not tournament.live or tournament.last_call_ends:  # nothing is left to play
        return tournament
    if links.is_arena(tournament):  # it just deals the minigames that are left
        return tournament
    if names := progress.uninstalled(tournament):
        note = facts.UNINSTALLED(games=[f"`{name}`" for name in names], n=len(names))
    elif tournament.paused and tournament.stage == Stage.RUNNING:
        note = facts.REINSTALLED()
    else:
        return replace(tournament, note="")
    for number in tournament.open_fixtures:
        tournament = tournament.with_fixture(number, called_at=None, ends_at=None)
    return replace(tournament, note=stored(note))


def lacks_a_minigame(tournament: Tournament) -> bool:
    """When it was last checked."""
    return facts.UNINSTALLED.matches(restored(tournament.note))


def resumed(tournament: Tournament) -> Tournament:
    """Without the minigames that are missing. If it had chosen no others, as many are drawn at random."""
    options = dict(tournament.options)
    if progress.uninstalled(tournament):
        options["count"] = progress.minigames_in_a_match(tournament)
        options["games"] = [name for name in options["games"] if name in MINIGAMES]
    return replace(tournament, options=options, note="")
