"""How Signs of the Apocalypse looks and sounds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.controls import Screen, Setting
from bot.presenter import Presenter
from cogs.signs import lobby, screens, wording
from games import Event, IllegalMove, View
from games.i18n import mark, tr, translated
from games.signs import moves
from games.signs.options import SignsOptions
from games.signs.position import Position
from rendering.boards.signs.plan import SIDES
from storage.tables import Seat


class SignsPresenter(Presenter[Position]):
    name = "signs"
    title = translated("Signs of the Apocalypse")
    blurb = translated(
        "SWAT and Cultists race through a growing town to gather relics and reach the Zombie Master."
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

    def describe(self, view: View[Position], move: str) -> str:
        """Only a card that the team's set calls for is ever asked about."""
        with suppress(IllegalMove):
            if isinstance(played := moves.read(move, view.position), moves.Play):
                item = wording.things([played.card])
                return tr("This spends {item}, and your team's set calls for one of its kind.", item=item)
        return move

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
