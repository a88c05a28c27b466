"""How The Hougan looks and sounds in Discord."""

from collections.abc import Sequence

from bot.controls import Screen, Setting, one_of, switches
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
    command = "/hougan start"
    rules = translated(wording.rules_card)

    def board(self, view: View[Position], step: str) -> Screen:
        return screens.board(view, step)

    def word(self, event: Event) -> str:
        return wording.word(event)

    def describe(self, view: View[Position], move: str) -> str:
        return wording.describe(view.position, moves.read(move, view.position))

    def badge(self, view: View[Position], seat: int) -> str:
        return f"{TEAMS[seat].emoji}{seat + 1}" if len(view.position.players) > 1 else ""

    def heading(self, view: View[Position]) -> str:
        notes = wording.unusual_options(view.position)
        return f"{self.title} ({notes})" if notes else self.title

    def verdict(self, view: View[Position], outcome: Outcome) -> str:
        return f"{super().verdict(view, outcome)}\n{wording.debrief(view.position)}"

    def settings(self, options: HouganOptions) -> Sequence[Setting]:
        difficulties = {
            "easy": tr("Easy: an extra card"),
            "normal": tr("Normal difficulty"),
            "hard": tr("Hard: 1 more zone to clear"),
            "nightmare": tr("Nightmare: 2 more zones"),
        }
        return (
            one_of("difficulty", difficulties, options.difficulty, tr("Difficulty")),
            switches(tr("Harder still…"), {"relentless": tr("Relentless: guards return")}, options),
        )
