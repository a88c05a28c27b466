"""How The Hougan looks and sounds in Discord."""

from collections.abc import Sequence

from bot.controls import Headline, Screen, Setting, one_of, switches
from bot.presenter import Presenter
from cogs.hougan import screens, wording
from games import Event, Outcome, View
from games.hougan import moves
from games.hougan.options import HouganOptions
from games.hougan.position import Position
from games.i18n import tr, translated
from rendering.boards.hougan.figures import TEAMS


class HouganPresenter(Presenter[Position]):
    name = "hougan"
    title = translated("The Hougan")
    blurb = translated(
        "One to four players lead squads through a suburb of the dead, to take the chemist who raised them."
    )
    subtitle = translated("lead squads against the zombies")
    also_called = translated("squads, soldiers, co-op, Risk, Battlefield Rogue, houngan")
    command = "/hougan start"
    rules = translated(lambda: wording.rules_for(HouganOptions()))

    def board(self, view: View[Position], step: str) -> Screen:
        return screens.board(view, step)

    def word(self, event: Event) -> str:
        return wording.word(event)

    def headlines(self, view: View[Position], events: Sequence[Event]) -> Sequence[Headline]:
        return wording.headlines(view, events)

    def panel(self, view: View[Position], name: str) -> Screen:
        return screens.panel(view, name)

    def describe(self, view: View[Position], move: str) -> str:
        return wording.describe(view.position, moves.read(move, view.position))

    def badge(self, view: View[Position], seat: int) -> str:
        return f"{TEAMS[seat].emoji}{seat + 1}" if len(view.position.players) > 1 else ""

    def heading(self, view: View[Position]) -> str:
        notes = wording.unusual_options(view.position)
        return f"{self.title} ({notes})" if notes else self.title

    def verdict(self, view: View[Position], outcome: Outcome) -> str:
        if outcome.winners and len(view.position.players) > 1:
            result = tr("🏆 **The team wins:** {reason}.", reason=outcome.reason)
        else:
            result = super().verdict(view, outcome)
        return f"{result}\n{wording.debrief(view.position, outcome)}"

    def rules_for(self, options: HouganOptions) -> str:
        return wording.rules_for(options)

    def rules_now(self, view: View[Position]) -> str:
        return wording.rules_now(view.position)

    def settings(self, options: HouganOptions) -> Sequence[Setting]:
        difficulties = {
            "easy": tr("Easy: an extra card"),
            "normal": tr("Normal difficulty"),
            "hard": tr("Hard: 1 more zombie lair to clear"),
            "nightmare": tr("Nightmare: 2 more lairs to clear"),
        }
        return (
            one_of("difficulty", difficulties, options.difficulty, tr("Difficulty")),
            switches(tr("Harder still…"), {"relentless": tr("Relentless: a lair's guards return")}, options),
        )
