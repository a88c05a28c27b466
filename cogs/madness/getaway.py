"""Get away!: Higher or Lower, with the odds."""

from bot import controls
from bot.controls import Button, Screen
from bot.text import rolled, who
from cogs.madness.duel import Duel
from games import Event, View
from games.madness.getaway import Called, Opened, Track, chance

_RESULTS = {1: "Right! The zombie backs away.", 0: "The same: it stays put.", -1: "Wrong! It comes closer."}


class GetAwayPresenter(Duel[Track]):
    name = "getaway"
    title = "Get away!"
    blurb = "Call each roll higher or lower, to send the zombie the other way."
    rules = (
        "A zombie stands on the path between you. Call whether two dice will roll **higher** or **lower** "
        "than the last roll.\n"
        "- Right: it steps toward your opponent. Wrong: it steps toward you. The same total: it stays.\n"
        "- Every roll becomes the one to beat.\n"
        "- You lose when it reaches the last square on your side."
    )

    def board(self, view: View[Track], step: str) -> Screen:
        beat = sum(view.position.dice)
        buttons = [
            Button(f"{call.title()} · {chance(call, beat):.0%}", controls.play(call), "primary", emoji)
            for call, emoji in (("higher", "⬆️"), ("lower", "⬇️"))
        ]
        return Screen(
            f"{who(view.position.mover)}, will you roll higher or lower than **{beat}**?", [buttons]
        )

    def word(self, event: Event) -> str:
        match event:
            case Opened(dice):
                return f"The opening roll is {rolled(dice)} = {sum(dice)}."
            case Called(seat, call, beat, dice):
                roll = f"{rolled(dice)} = {sum(dice)}"
                return f"{who(seat)} called {call} than {beat}: {roll}. {_RESULTS[event.success]}"
        return ""
