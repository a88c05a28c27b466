"""The words and the buttons."""

from bot import controls
from bot.controls import Button, Screen
from bot.text import who
from coffin_nails.game import PULLS, Coffin, Pulled
from cogs.madness.duel import Duel
from games import Event, View
from games.i18n import tr, translated, trn


class CoffinNailsPresenter(Duel[Coffin]):
    name = "nails"
    title = translated("Coffin Nails")
    blurb = translated("Pull nails from a coffin. Whoever pulls the last one loses.")
    rules = translated(
        "From 9 to 14 nails hold a coffin shut.\n"
        "- On your turn, pull 1, 2 or 3.\n"
        "- Whoever pulls the **last** nail lets the zombie out, and **loses**."
    )

    def board(self, view: View[Coffin], step: str) -> Screen:
        coffin = view.position
        buttons = [
            Button(tr("Pull {count}", count=PULLS[move]), controls.play(move), "primary")
            for move in self.game.legal(coffin, coffin.mover)
        ]
        return Screen(tr("{player}, pull nails, but **not the last**.", player=who(coffin.mover)), [buttons])

    def word(self, event: Event) -> str:
        if isinstance(event, Pulled):
            player = who(event.seat)
            return trn("{player} pulled {n} nail.", "{player} pulled {n} nails.", event.count, player=player)
        return ""


PRESENTERS = [CoffinNailsPresenter()]
