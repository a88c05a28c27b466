"""How Signs of the Apocalypse looks and sounds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.controls import Headline, Screen, Setting
from bot.presenter import Presenter
from cogs.signs import lobby, screens, wording
from games import Event, IllegalMove, Outcome, View
from games.i18n import mark, translated
from games.records import Left
from games.signs import moves
from games.signs.options import SignsOptions
from games.signs.position import Position
from rendering.boards.signs.plan import SIDES
from storage.tables import Seat

MOST_NAMED = 2  # winners, for each of whom the last board has room for a sentence


class SignsPresenter(Presenter[Position]):
    name = "signs"
    title = translated("Signs of the Apocalypse")
    subtitle = translated("a team race through a zombie town")
    also_called = translated("SWAT, Cultists, Zombie Master, Zombies!!!")
    blurb = translated(
        "SWAT and Cultists race through a growing town to gather items and reach the Zombie Master."
    )
    rules = translated(wording.rules_card)
    command = "/signs start"
    teams = (mark("🟦 SWAT"), mark("🔴 Cultists"))

    @property
    def fewest_people(self) -> int:
        return 1

    def board(self, view: View[Position], step: str) -> Screen:
        return screens.board(view, step)

    def panel(self, view: View[Position], name: str) -> Screen:
        return screens.panel(view, name)

    def word(self, event: Event) -> str:
        return wording.word(event)

    def headlines(self, view: View[Position], events: Sequence[Event]) -> Sequence[Headline]:
        left = [Headline(self.tell(event)) for event in events if isinstance(event, Left)]
        return [*wording.headlines(view, events), *left]

    def describe(self, view: View[Position], move: str) -> str:
        with suppress(IllegalMove):
            return wording.warning(view.position, moves.read(move, view.position)) or move
        return move

    def rules_for(self, options: SignsOptions) -> str:
        return wording.rules_card(options.rules)

    def rules_now(self, view: View[Position]) -> str:
        return wording.rules_card(view.position.rules)

    def in_force(self, options: SignsOptions) -> list[str]:
        return lobby.in_force(options)

    def verdict(self, view: View[Position], outcome: Outcome) -> str:
        if len(outcome.winners) <= MOST_NAMED:
            return super().verdict(view, outcome)
        return wording.team_verdict(view.position, outcome)

    def badge(self, view: View[Position], seat: int) -> str:
        return next(SIDES[pawn.team].emoji for pawn in view.position.pawns if pawn.seat == seat)

    def summary(self, options: SignsOptions) -> str:
        return lobby.summary(options)

    def settings(self, options: SignsOptions) -> Sequence[Setting]:
        return lobby.settings(options)

    def seating(
        self, seats: Sequence[Seat], options: Mapping[str, object]
    ) -> tuple[Sequence[Seat], Mapping[str, object]]:
        return lobby.seating(seats, options)

    def worth_keeping(self, options: Mapping[str, object]) -> Mapping[str, object]:
        return {name: value for name, value in options.items() if name not in ("crew", "computers")}
