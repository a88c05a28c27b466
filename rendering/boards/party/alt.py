"""The alt text of a party game's picture: the essential facts, and then as many names as fit."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from games import View
from games.drop_in import Presence
from games.i18n import tr, trn
from games.party.crowd import Vote
from games.party.position import Position
from games.text import clipped
from rendering.boards.party import crowd, minigame, people, podium
from rendering.boards.party.scene import Scene
from rendering.boards.party.scenes import scene_of
from rendering.canvas import LONGEST_ALT

MOST_MOVES = 5  # of a tally


class Group(NamedTuple):
    """A list that may be shortened."""

    title: str
    entries: Sequence[str]


def alt_text(view: View[Any]) -> str:
    """From the view alone. A painter has the scene or the minigame already, and calls for that one."""
    if isinstance(view.position, Vote):
        return of_a_vote(view, minigame.drawing(view).alt)
    return of_a_scene(view, scene_of(view))


def _fitted(view: View[Position], facts: list[str], groups: list[Group]) -> str:
    if not view.outcome:
        groups.append(Group(tr("Waiting for"), _names(view, view.position.awaited)))
    resting = view.position.seats(Presence.BREAK)
    if resting and tr("On a break") not in (group.title for group in groups):
        groups.append(Group(tr("On a break"), _names(view, resting)))

    def written(most: int) -> str:
        lists = [_listed(group, most) for group in groups if group.entries]
        return " ".join([*filter(None, facts), *lists])

    lengths = range(1, len(view.position.present) + 1)
    if len(whole := written(len(lengths))) <= LONGEST_ALT:
        return whole
    most = bisect_right(lengths, LONGEST_ALT, key=lambda most: len(written(most)))
    return clipped(written(most), LONGEST_ALT)


def of_a_scene(view: View[Position], scene: Scene) -> str:
    crowned = people.crowned(view)
    leaders = _names(view, crowned)
    standing = f"{people.standing(view, crowned, leaders[0] if leaders else '')}."
    groups = []
    if not view.outcome:
        facts = [scene.question.words if scene.question else "", scene.told, standing]
        if scene.question and scene.told:
            facts[1] = tr("Before that: {what}", what=scene.told)
        if len(leaders) > 1:
            groups.append(Group(tr("Leading"), leaders))
    elif places := podium.placed(view):
        facts = [standing, scene.told]
        groups += [
            Group(tr("Place {place}", place=place), [_with_prize(view, seat) for seat in seats])
            for place, seats in places.items()
        ]
    else:
        facts = [f"{podium.notice(view)}.", scene.told]
    for band in scene.bands:
        groups.append(Group(band.title, [_with_score(view, scene, seat) for seat in band.seats]))
    if not view.outcome:
        return _fitted(view, facts, groups)
    placed = {seat for seats in podium.placed(view).values() for seat in seats}
    others = [_with_prize(view, seat) for seat in people.prizes(view) if seat not in placed]
    return _fitted(view, facts, [*groups, Group(tr("Other prizes"), others)])


def of_a_vote(view: View[Vote], board: str) -> str:
    """`board` is the alt text of the minigame."""
    vote = view.position
    facts = [f"{crowd.headline(view)}.", f"{crowd.subtitle(view)}."]
    if not view.outcome:
        tally = [f"{minigame.move_in_words(vote.motion(move))} ({votes})" for move, votes in vote.tally]
        facts.append(_listed(Group(tr("Votes so far"), tally), MOST_MOVES) if tally else tr("No votes yet."))
    if vote.last:
        move = minigame.move_in_words(vote.motion(vote.last))
        facts.append(tr("Last vote: {move} ({count}).", move=move, count=crowd.last_count(vote)))
    facts.append(board)
    groups = [
        Group(crowd.team_title(vote, team), [_with_prize(view, seat) for seat in vote.team(team)])
        for team in (0, 1)
    ]
    return _fitted(view, facts, groups)


def _listed(group: Group, most: int) -> str:
    more = len(group.entries) - most
    entries = ", ".join(group.entries[:most])
    if not most:
        entries = trn("{n} player", "{n} players", more)
    elif more > 0:
        entries = trn("{names} and {n} more", "{names} and {n} more", more, names=entries)
    # Translators: a heading, such as "Still digging", and the players under it.
    return tr("{heading} – {players}.", heading=group.title, players=entries)


def _names(view: View[Position], seats: Sequence[int]) -> list[str]:
    return [people.name(view, seat) for seat in seats]


def _with_score(view: View[Position], scene: Scene, seat: int) -> str:
    name, score = people.name(view, seat), people.number(view.position.players[seat].score)
    if gain := scene.gain(view.position, seat):
        return tr("{player} has {score} ({gain})", player=name, score=score, gain=people.signed(gain))
    return tr("{player} has {score}", player=name, score=score)


def _with_prize(view: View[Position], seat: int) -> str:
    name = people.name(view, seat)
    if points := view.outcome and view.outcome.points(seat):
        return trn("{player} (prize: {n} point)", "{player} (prize: {n} points)", points, player=name)
    return name
