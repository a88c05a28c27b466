"""A run of events, sorted by who did what, and the lines that are made from it."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from cogs.survival.wording.terms import bold
from games import Event, Victim
from games.i18n import all_of, tr, trn
from games.survival import events
from games.survival.figures import Identity

E = TypeVar("E", bound=Event)

MOST_NAMED = 2  # in one line; more are counted


class Weight(IntEnum):
    """Where there are too many lines, the lightest go. The last two never do."""

    ROUTINE = 0
    NOTABLE = 1
    VITAL = 2
    HARM = 3


class Line(NamedTuple):
    place: int  # among the events
    text: str
    weight: Weight = Weight.NOTABLE


class Story:
    """The events of the newest level, each under its place in the run."""

    def __init__(self, told: Sequence[Event]) -> None:
        starts = [n for n, event in enumerate(told) if isinstance(event, events.Staged)]
        first = max(starts, default=0)
        if first and isinstance(told[first - 1], events.Toughened):
            first -= 1
        self.events = dict(enumerate(told[first:]))
        self.hostile: set[int] = set()  # what was done for the enemy, even by a monster of the team
        self.latest: list[int] = []  # the team's last action
        serving = acting = None
        for place, event in self.events.items():
            doer = _doer(event)
            if isinstance(event, events.Decided):
                serving = event.figure
            elif isinstance(event, events.Returned) and event.figure == serving:
                serving = None
            if isinstance(event, events.EnemyRolled):
                acting = None
            elif isinstance(doer, Identity) and (doer.enemy or doer == serving):
                self.hostile.add(place)
            elif doer:
                same = doer == acting and not isinstance(self.events[self.latest[-1]], events.Healed)
                self.latest = [*self.latest, place] if same else [place]
                acting = doer

    def all(self, kind: type[E]) -> dict[int, E]:
        return {place: event for place, event in self.events.items() if isinstance(event, kind)}

    def by_enemy(self, kind: type[E]) -> dict[int, E]:
        return {place: event for place, event in self.all(kind).items() if place in self.hostile}

    def by_team_before(self, kind: type[E]) -> dict[int, E]:
        """Before its last action."""
        return {n: e for n, e in self.all(kind).items() if n not in self.hostile and n not in self.latest}

    def kills(self, place: int) -> bool:
        """Whether the attack at that place killed its target."""
        attack, then = self.events[place], self.events.get(place + 1)
        return isinstance(attack, events.Attacked) and then == events.Died(attack.target)


def _doer(event: Event) -> Identity | Victim | None:
    match event:
        case events.Attacked():
            return event.attacker
        case events.Moved() | events.BrokeAway() | events.TriedDoor() | events.Took():
            return event.figure
        case events.Escaped() | events.Healed():
            return event.figure
        case events.Led() | events.LedOut():
            return event.victim
    return None


def named(figures: Iterable[Identity]) -> str:
    """Figures of one side: a few by name, and more by their letters or their number."""
    distinct = list(dict.fromkeys(figures))
    if len(distinct) <= MOST_NAMED:
        return all_of(map(bold, distinct))
    if distinct[0].enemy:
        return trn("{n} enemy", "{n} enemies", len(distinct))
    return all_of(f"**{figure.tag.upper()}**" for figure in distinct)


def victims_named(victims: Sequence[Victim]) -> str:
    if len(victims) > 1:
        return trn("{n} victim", "{n} victims", len(victims))
    return tr("the {victim}", victim=tr(victims[0].name))
