"""One More Brain: Roll or Bank."""

from bot import controls
from bot.controls import Button, Screen
from bot.text import rolled, who
from cogs.madness.duel import Duel
from games import Event, View
from games.madness.onemore import GOAL, Banked, Pantry, Rolled


class OneMorePresenter(Duel[Pantry]):
    name = "onemore"
    title = "One More Brain"
    blurb = f"Roll for brains as long as you dare. First to bank {GOAL} wins."
    rules = (
        "Roll a die as often as you like. Each roll adds that many brains to your turn.\n"
        "- **Bank** to keep them and end your turn.\n"
        "- Roll a **1**, and you lose the turn's brains.\n"
        f"- The first to bank **{GOAL}** wins.\n"
        "-# A house game: the variant promises ten minigames and describes nine."
    )

    def board(self, view: View[Pantry], step: str) -> Screen:
        pantry, held = view.position, sum(view.position.dice)
        if not held:
            roll = Button("Roll", controls.play("roll"), "primary", "🎲")
            return Screen(f"{who(pantry.mover)}, roll for brains. A 1 ends your turn.", [[roll]])
        wins = pantry.banked[pantry.mover] + held >= GOAL
        words = "bank now and you win." if wins else f"one more? A 1 loses these {held}."
        buttons = [
            Button("Roll", controls.play("roll"), "secondary" if wins else "primary", "🎲"),
            Button(f"Bank {held}", controls.play("bank"), "success", "🧠"),
        ]
        return Screen(f"{who(pantry.mover)} rolled {rolled(pantry.dice)}: {words}", [buttons])

    def word(self, event: Event) -> str:
        match event:
            case Rolled(seat, dice) if dice[-1] == 1:
                return f"{who(seat)} rolled {rolled(dice)} and gets nothing."
            case Banked(seat, dice, total):
                return f"{who(seat)} rolled {rolled(dice)} and banked {sum(dice)}, making **{total}**."
        return ""
