"""Choosing what a story tells, and gathering like events into runs that are each told at once."""

from dataclasses import dataclass
from typing import TypeVar

from games import Event
from games.signs import events
from games.signs.cards import CARDS
from games.signs.events import Story
from games.signs.tiles import TILES

E = TypeVar("E", bound=Event)

CHORES = (
    events.LaidTile,
    events.FoundNoMaster,
    events.Rolled,
    events.Discarded,
    events.RoundBegan,
    events.Shambled,
    events.TilesLost,
)
_REPEATED = (events.Went, events.Encounter, events.Hurt, events.PickedUp, events.Tabled, events.Gave)


@dataclass(frozen=True, slots=True)
class Run:
    """Events of one kind by one pawn."""

    story: Story
    places: list[int]  # in the story, which may hold equal events

    @property
    def last(self) -> Event:
        return self.story.events[self.places[-1]]

    def each(self, kind: type[E]) -> list[E]:
        return [event for place in self.places if isinstance(event := self.story.events[place], kind)]

    def arrived(self, walk: events.Went) -> bool:
        """Only death cuts a walk short. But a person's is told as it begins, and may yet wait on a fight."""
        for event in self.story.events[self.places[-1] + 1 :]:
            if isinstance(event, events.Went | events.Crawled):
                return True
            if isinstance(event, events.Died):
                return event.square == walk.square
        return self.story.summary

    def cards_placed_earlier(self) -> set[str]:
        """If one of the same name turns up now, it must be a different copy."""
        cards: set[str] = set()
        for event in self.story.events[: self.places[0]]:
            match event:
                case (
                    events.Tabled(cards=several)
                    | events.Died(dropped=several)
                    | events.Failed(offered=several)
                ):
                    cards.update(several)
                case (
                    events.Played(card=card)
                    | events.Stole(card=card)
                    | events.Discarded(card=card)
                    | events.Gave(thing=card)
                ):
                    cards.add(card)
        return cards


def runs_of(story: Story) -> list[Run]:
    """Only events that follow one another share a run, so nothing is told ahead of what led to it."""
    runs: list[Run] = []
    for place, event in enumerate(story.events):
        if story.summary and not _matters_to_others(event):
            continue
        if _bitten_again(event, runs):
            runs[-2].places.append(place)
        elif runs and _repeats(runs[-1].last, event):
            runs[-1].places.append(place)
        else:
            runs.append(Run(story, [place]))
    return runs


def _matters_to_others(event: Event) -> bool:
    """A summary leaves out counters, and the chores that change nothing for anybody else."""
    match event:
        case events.LaidTile():
            return TILES[event.tile].holds is not None
        case events.PickedUp():
            return event.thing in CARDS
        case events.RoundBegan() | events.TilesLost():
            return True
    return not isinstance(event, CHORES)


def _bitten_again(event: Event, runs: list[Run]) -> bool:
    """Bite after bite is one run, and their cost is summed in the run that follows."""
    match [*(run.last for run in runs[-2:]), event]:
        case [events.Missed() as bite, events.Hurt() as wound, events.Missed() as again]:
            return bite.pawn == wound.pawn == again.pawn
    return False


def _repeats(before: Event, event: Event) -> bool:
    if isinstance(before, events.Gave) and isinstance(event, events.Gave) and before.mate != event.mate:
        return False
    return isinstance(event, _REPEATED) and isinstance(before, type(event)) and before.pawn == event.pawn
