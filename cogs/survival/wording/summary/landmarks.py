"""The lines that brief the team, and that tell of a change in the level itself."""

from collections.abc import Iterator

from cogs.survival.wording import cards, news
from cogs.survival.wording.summary.story import Line, Story, Weight, named
from cogs.survival.wording.terms import bold, rated
from games import Event
from games.i18n import tr, trn
from games.survival import events
from games.survival.bestiary import MONSTERS
from games.survival.position import Position
from rendering.boards.survival.alt import GISTS


def lines(story: Story, position: Position) -> Iterator[Line]:
    for place, event in story.events.items():
        if isinstance(event, events.Staged):
            yield from _briefing(place, event, fresh=not story.all(events.EnemyRolled))
        elif isinstance(event, events.Lent) and position.find(event.figure.tag):
            text = tr(
                "⭐ {figure} gives all enemies: {effect}.",
                figure=bold(event.figure),
                effect=GISTS[event.power],
            )
            yield Line(place, text)
        elif text := _landmark(event):
            yield Line(place, text, Weight.VITAL)
    if recruits := story.all(events.Recruited):
        yield Line(max(recruits), news.word(recruits[max(recruits)]), Weight.VITAL)
    yield from _arrivals(story)


def _briefing(place: int, event: events.Staged, *, fresh: bool) -> Iterator[Line]:
    """A player whose first turn comes after others' is told the goal, and the rest if there is room."""
    aside = Weight.NOTABLE if fresh else Weight.ROUTINE
    yield Line(place, f"🌙 **{news.place_of(event)}**", aside)
    goal = trn(
        "Lead the orange team. Kill {n} purple enemy to win.",
        "Lead the orange team. Kill all {n} purple enemies to win.",
        event.deck,
    )
    yield Line(place, goal, Weight.VITAL)
    if event.escape and len(event.maps) > 1:
        yield Line(place, tr("Or escape by the arrows atop the second map, once they are green."), aside)
    elif event.escape:
        yield Line(place, tr("Or escape by the arrows at the top, once they are green."), aside)
    if event.overweight:
        yield Line(place, tr("⚠️ The enemies cost more than twice your team."), aside)
    if event.level == 1:
        yield Line(place, f"-# {cards.short_expiry()}", aside)


def _landmark(event: Event) -> str:
    match event:
        case events.ClockStruck("dawn"):
            return tr("🌅 **Dawn:** the enemy acts less from now on.")
        case events.ClockStruck():
            return tr("🕛 **Midnight:** the enemy acts more from now on.")
        case events.SecondMapWoke():
            return tr("👁️ **The second map wakes**, and the enemy acts more.")
        case events.Survived(rating):
            return f"🚪 {rated(rating)}"
        case events.Toughened(_, new):
            return tr("The enemy is joined by the **{monster}**.", monster=MONSTERS[new].name)
        case events.ExitOpened() | events.ExitLowered() | events.WentHome():
            return news.word(event)
    return ""


def _arrivals(story: Story) -> Iterator[Line]:
    arrivals = story.all(events.Arrived)
    if lurkers := {place: event.figure for place, event in arrivals.items() if event.ambush}:
        text = trn(
            "😱 A ? token hid {figures}!",
            "😱 The ? tokens hid {figures}!",
            len(lurkers),
            figures=named(lurkers.values()),
        )
        yield Line(max(lurkers), text, Weight.VITAL)
    if fresh := {place: event for place, event in arrivals.items() if not event.ambush}:
        last = fresh[max(fresh)]
        if len(fresh) == 1:
            text = tr(
                "A new enemy, {figure}, enters on {square}.", figure=bold(last.figure), square=last.square
            )
        else:
            text = trn("{n} new enemy enters.", "{n} new enemies enter.", len(fresh))
        yield Line(max(fresh), text, Weight.ROUTINE)
