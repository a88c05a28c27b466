"""How Zombie Horde looks and sounds."""

from collections.abc import Mapping, Sequence

from bot.controls import Form, Headline, Screen, Setting
from bot.presenter import Presenter
from cogs.horde import screens, wording
from cogs.horde.screens import lobby, steps, undo
from cogs.horde.wording import ending
from cogs.horde.wording import rules as card
from cogs.horde.wording.terms import format_names, has_another_theme
from games import Event, Outcome, View
from games.horde.custom import is_custom
from games.horde.moves.reading import which_of
from games.horde.moves.steps import next_steps
from games.horde.moves.undo import Back, Undo
from games.horde.options import HordeOptions
from games.horde.position import Visible
from games.i18n import tr, translated

PICK = "horde-pick"  # the route of the lobby's button


class HordePresenter(Presenter[Visible]):
    name = "horde"
    title = translated("Zombie Horde")
    subtitle = translated("your Magic decks against zombies")
    also_called = translated("Magic: The Gathering, MTG, Horde Magic, co-op Magic, Commander")
    command = "/horde start"
    blurb = translated(
        "One to six Magic players bring their own decks, and I play the whole Horde against them."
    )
    rules = translated(card.rules_card)
    computer_plays = False
    turn_clock = False
    self_reported = True

    def board(self, view: View[Visible], step: str) -> Screen:
        return screens.board(view, step)

    def panel(self, view: View[Visible], name: str) -> Screen:
        return screens.panel(view, name)

    def form(self, view: View[Visible], name: str) -> Form:
        return screens.form(view, name)

    def describe(self, view: View[Visible], move: str) -> str:
        """Only steps and undos are ever confirmed."""
        if step := which_of(next_steps(view.position.board), move):
            return steps.warning(view.position.board, step)
        undoings: list[Undo | Back] = [Undo(), Back()]
        if undoing := which_of(undoings, move):
            return undo.warning(view.position, undoing)
        raise steps.moved_on()

    def rules_now(self, view: View[Visible]) -> str:
        return card.in_game(view.position.board)

    def rules_for(self, options: HordeOptions) -> str:
        return card.before_game(options)

    def in_force(self, options: HordeOptions) -> list[str]:
        return card.in_force(options)

    def headlines(self, view: View[Visible], events: Sequence[Event]) -> Sequence[Headline]:
        return wording.headlines(view, events)

    def word(self, event: Event) -> str:
        return wording.word(event)

    def verdict(self, view: View[Visible], outcome: Outcome) -> str:
        return ending.verdict(view.position.board, outcome)

    def heading(self, view: View[Visible]) -> str:
        return f"{self.title} · {format_names()[view.position.board.format]}"

    def subheading(self, view: View[Visible]) -> str:
        return (
            tr("your Magic decks against the Horde")
            if has_another_theme(view.position.board)
            else self.subtitle
        )

    def badge(self, view: View[Visible], seat: int) -> str:
        return f"{seat + 1}\ufe0f\u20e3" if len(view.sides) > 1 else ""

    def summary(self, options: HordeOptions) -> str:
        return lobby.summary(options, self.game.seats)

    def settings(self, options: HordeOptions) -> Sequence[Setting]:
        return lobby.settings(options)

    def lobby_buttons(self) -> Mapping[str, str]:
        return {PICK: tr("Pick a Horde")}

    def carried_over(self, view: View[Visible], options: Mapping[str, object]) -> Mapping[str, object]:
        deck = view.position.board.deck()
        return {**options, "deck": dict(deck)} if any(map(is_custom, deck)) else options
