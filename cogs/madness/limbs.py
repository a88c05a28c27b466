"""Twenty-four limbs: Ready, Peek, and a box for the sum."""

from bot import controls
from bot.controls import Button, Field, Form, Screen
from bot.refusal import Stale
from bot.text import counted, listed, rolled, who
from cogs.madness.duel import Duel
from games import Event, View
from games.madness.limbs import Answered, Dial, Passed, Peeked, Phase, Race, Unsolved
from games.madness.sums import LONGEST_SUM

_ANSWERING = [Button("Answer", controls.ask("sum"), "primary"), Button("Pass", controls.play("pass"))]


class LimbsPresenter(Duel[Race]):
    name = "limbs"
    title = "Twenty-four limbs"
    blurb = "A race to make 24 from the four numbers on a zombie's dial."
    rules = (
        "When both are ready, four numbers appear. The first to make **24** from them wins.\n"
        "- Use each number once, with + − × ÷ and brackets: from 3, 14, 6 and 1, `3x(14-6)x1`.\n"
        "- After a minute, or if both pass, there is a new dial. After five such, the dice decide.\n"
        "- A **wrong** sum brings a new dial that your opponent sees 5 seconds before you. "
        "A third wrong sum loses. A typo that is no sum at all costs nothing."
    )

    def board(self, view: View[Race], step: str) -> Screen:
        race, movers = view.position, listed(map(who, view.to_move))
        if race.phase is Phase.WAITING:
            ready = Button("Ready", controls.play("ready"), "success")
            return Screen(f"{movers}, press **Ready**. Then race to make 24 from four numbers.", [[ready]])
        if race.phase is Phase.OFFER:
            peek = Button("Peek", controls.play("peek", then="dial"), "primary", "👀")
            return Screen(f"{movers}, press **Peek** for a 5-second head start.", [[peek]])
        if race.dial is None:
            return Screen(f"{movers} is peeking…", [[Button("Show it again", controls.panel("dial"))]])
        return Screen(f"{movers}, {_task(race.dial)}", [_ANSWERING])

    def panel(self, view: View[Race], name: str) -> Screen:
        if name != "dial" or view.position.dial is None:
            raise Stale
        return Screen(f"Your head start: {_task(view.position.dial)}", [_ANSWERING], picture=False)

    def form(self, view: View[Race], name: str) -> Form:
        if view.position.dial is None:
            raise Stale
        numbers = listed(map(str, view.position.dial.numbers))  # the box hides the board on a phone
        field = Field(f"Use {numbers}", "Each number once, with + - x / and brackets.", length=LONGEST_SUM)
        return Form("Make 24", [field], lambda typed: f"answer {typed}")

    def word(self, event: Event) -> str:
        match event:
            case Dial(_, dice):
                return f"{rolled(dice)}: the {event.zombie.name}, turned {counted(dice[1], 'click')}."
            case Peeked(seat):
                return f"{who(seat)} took the head start."
            case Passed(seat):
                return f"{who(seat)} passed."
            case Answered(seat, text, fault):
                return f"{who(seat)} answered `{text}`{f', which {fault}' if fault else ''}."
            case Unsolved(solution):
                return (
                    f"Nobody made 24. One way was `{solution}`."
                    if solution
                    else "That one could not make 24."
                )
        return ""


def _task(dial: Dial) -> str:
    return f"make 24 from {listed(f'**{number}**' for number in dial.numbers)}."
