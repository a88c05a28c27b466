"""One More Brain: Roll or Bank."""

from bot import controls
from bot.controls import Button, Screen
from bot.text import rolled, who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.i18n import tr, translated, trc
from games.madness.onemore import BANK, GOAL, ROLL, Banked, OneMoreOptions, Pantry, Rolled


class OneMorePresenter(Duel[Pantry]):
    name = "onemore"
    title = translated("One More Brain")
    subtitle = translated("push your luck with a die")
    also_called = translated("pig")
    blurb = translated("Roll for brains as long as you dare. A 1 loses those that you have not banked.")
    rules = translated(lambda: _rules(GOAL))

    def rules_for(self, options: OneMoreOptions) -> str:
        return _rules(options.target)

    def rules_now(self, view: View[Pantry]) -> str:
        return _rules(view.position.target)

    def options_told(self, options: OneMoreOptions) -> list[str]:
        return [tr("First to bank {goal} wins", goal=options.target)]

    def board(self, view: View[Pantry], step: str) -> Screen:
        pantry, mover = view.position, who(view.position.mover)
        roll = Button(
            trc("button", "Roll"),
            controls.play(ROLL),
            "secondary" if pantry.banking_wins else "primary",
            "🎲",
        )
        if not pantry.held:
            return Screen(
                tr("{player}, roll for brains. A 1 ends your turn.", player=mover),
                [[roll]],
                tips=tips("onemore.roll"),
            )
        bank = Button(tr("Bank {brains}", brains=pantry.held), controls.play(BANK), "success", "🧠")
        if pantry.banking_wins:
            words = tr(
                "{player} rolled {dice}: bank now and you win.", player=mover, dice=rolled(pantry.dice)
            )
        else:
            words = tr(
                "{player} rolled {dice}: one more? A 1 loses these {brains}.",
                player=mover,
                dice=rolled(pantry.dice),
                brains=pantry.held,
            )
        return Screen(words, [[roll, bank]], tips=tips("onemore.bank"))

    def brief(self, event: Event) -> str:
        match event:
            case Rolled(seat, dice) if dice[-1] == 1:
                return tr("{player} rolled a 1, and gets nothing.", player=who(seat))
            case Banked(seat, dice, total):
                return tr(
                    "{player} banked {brains}, making **{total}**.",
                    player=who(seat),
                    brains=sum(dice),
                    total=total,
                )
        return super().brief(event)

    def word(self, event: Event) -> str:
        match event:
            case Rolled(seat, dice) if dice[-1] == 1:
                return tr("{player} rolled {dice} and gets nothing.", player=who(seat), dice=rolled(dice))
            case Banked(seat, dice, total):
                return tr(
                    "{player} rolled {dice} and banked {brains}, making **{total}**.",
                    player=who(seat),
                    dice=rolled(dice),
                    brains=sum(dice),
                    total=total,
                )
        return ""


def _rules(target: int) -> str:
    return tr(
        "Roll a die as often as you like. Each roll adds that many brains to your turn.\n"
        "- **Bank** to keep them and end your turn.\n"
        "- Roll a **1**, and you lose the turn's brains.\n"
        "- The first to bank **{goal}** wins.\n"
        "-# A house game: the variant promises ten minigames and describes nine.",
        goal=target,
    )
