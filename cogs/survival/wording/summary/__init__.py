"""The board's news: any stretch of play in a few short lines, with no dice and no reasons."""

from collections.abc import Sequence

from bot.controls import Headline
from cogs.survival.wording.summary import enemy, landmarks, team
from cogs.survival.wording.summary.story import Story, Weight
from games import Event, View
from games.i18n import tr
from games.survival.position import Position

MOST_LINES = 6


def headlines(view: View[Position], events: Sequence[Event]) -> list[Headline]:
    story, position = Story(events), view.position
    lines = [*landmarks.lines(story, position), *team.lines(story), *enemy.lines(story, position)]
    lines.sort(key=lambda line: line.place)
    by_worth = sorted(lines, key=lambda line: line.weight)
    kept = [line for line in lines if line in by_worth[-MOST_LINES:] or line.weight >= Weight.VITAL]
    # A board puts harm first, so the team's own action must say that it came before.
    harmed = max((line.place for line in kept if line.weight is Weight.HARM), default=0)
    early = [line for line in kept if line.place in story.latest and line.place < harmed]
    return [
        # The team is everybody's, so harm to it is done to every seat.
        Headline(
            tr("Earlier: {deed}", deed=line.text) if line in early[:1] else line.text,
            position.seats if line.weight is Weight.HARM else (),
            line.weight is Weight.ROUTINE,
        )
        for line in kept
    ]
