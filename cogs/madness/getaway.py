"""Get away!: Higher or Lower, with the odds."""

from collections.abc import Sequence

from bot import controls
from bot.controls import Button, Headline, Screen
from bot.text import rolled, who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.i18n import mark, tr, translated, trn
from games.madness.getaway import Called, GetAwayOptions, Opened, Track, chance

_BUTTONS = {"higher": (mark("Higher · {chance}"), "⬆️"), "lower": (mark("Lower · {chance}"), "⬇️")}
_CALLED = {
    "higher": mark("{player} called higher than {beat}: {roll}."),
    "lower": mark("{player} called lower than {beat}: {roll}."),
}
_RESULTS = {
    1: mark("Right! The zombie steps toward {opponent}."),
    0: mark("The same, so the zombie stays."),
    -1: mark("Wrong! The zombie steps toward {player}."),
}


class GetAwayPresenter(Duel[Track]):
    name = "getaway"
    title = translated("Get away!")
    subtitle = translated("higher or lower")
    also_called = translated("high low, hi-lo")
    blurb = translated("Call each roll higher or lower, to send the zombie the other way.")
    rules = translated(
        "A zombie stands on the path between you. Call whether two dice will roll **higher** or **lower** "
        "than the last roll.\n"
        "- Right: it steps toward your opponent. Wrong: it steps toward you. The same total: it stays.\n"
        "- The next call is made against that roll.\n"
        "- You lose when it reaches the last square on your side."
    )

    def options_told(self, options: GetAwayOptions) -> list[str]:
        return [trn("A path of {n} square", "A path of {n} squares", options.track)]

    def board(self, view: View[Track], step: str) -> Screen:
        mover, beat = who(view.position.mover), sum(view.position.dice)
        buttons = [
            Button(tr(label, chance=f"{chance(call, beat):.0%}"), controls.play(call), "primary", emoji)
            for call, (label, emoji) in _BUTTONS.items()
        ]
        words = tr("{player}, will you roll higher or lower than **{beat}**?", player=mover, beat=beat)
        return Screen(words, [buttons], tips=tips("getaway.call"))

    def headlines(self, view: View[Track], events: Sequence[Event]) -> Sequence[Headline]:
        """A call and its result make two lines."""
        return [Headline(line) for event in events for line in self.tell(event).splitlines()]

    def word(self, event: Event) -> str:
        match event:
            case Opened(dice):
                return tr("The opening roll is {roll}.", roll=_totalled(dice))
            case Called(seat, call, beat, dice):
                called = tr(_CALLED[call], player=who(seat), beat=beat, roll=_totalled(dice))
                return f"{called}\n{tr(_RESULTS[event.success], player=who(seat), opponent=who(1 - seat))}"
        return ""


def _totalled(dice: tuple[int, int]) -> str:
    return f"{rolled(dice)} = {sum(dice)}"
