"""How Survival HorrorClix looks and sounds."""

from collections.abc import Sequence

from bot.controls import Form, Headline, Screen, Setting
from bot.presenter import Presenter
from cogs.survival import screens, wording
from cogs.survival.screens import lobby
from cogs.survival.wording import cards, hints, verdicts
from games import Event, Outcome, View
from games.i18n import tr, translated
from games.survival import moves
from games.survival.options import SurvivalOptions
from games.survival.position import Position


class SurvivalPresenter(Presenter[Position]):
    name = "survival"
    title = translated("Survival HorrorClix")
    blurb = translated(
        "Lead a team of monsters against a deck of worse ones. Alone, or taking turns with friends."
    )
    subtitle = translated("your monsters against the bot's")
    also_called = translated("horror clix, heroclix, monsters, miniatures, solo")
    rules = translated(cards.rules)
    command = "/survival start"
    computer_plays = False

    def board(self, view: View[Position], step: str) -> Screen:
        return screens.board(view, step)

    def panel(self, view: View[Position], name: str) -> Screen:
        return screens.panel(view, name)

    def form(self, view: View[Position], name: str) -> Form:
        return screens.form(view, name)

    def word(self, event: Event) -> str:
        return wording.word(event)

    def headlines(self, view: View[Position], events: Sequence[Event]) -> Sequence[Headline]:
        return wording.headlines(view, events)

    def describe(self, view: View[Position], move: str) -> str:
        return hints.describe(view.position, moves.read(move, view.position))

    def heading(self, view: View[Position]) -> str:
        if view.position.rules.campaign:
            return tr("{game}, level {level}", game=self.title, level=view.position.level)
        return self.title

    def rules_for(self, options: SurvivalOptions) -> str:
        return cards.card(options)

    def rules_now(self, view: View[Position]) -> str:
        return cards.card(view.position.rules, first_rules=view.position.first_rules)

    def in_force(self, options: SurvivalOptions) -> list[str]:
        return lobby.in_force(options)

    def verdict(self, view: View[Position], outcome: Outcome) -> str:
        return verdicts.verdict(view.position, outcome)

    def summary(self, options: SurvivalOptions) -> str:
        lines = lobby.summary(options)
        if self.game.easier(options):
            lines.append("-# " + tr("A win with these options scores no season points."))
        return "\n".join(lines)

    def settings(self, options: SurvivalOptions) -> Sequence[Setting]:
        return lobby.settings(options)
