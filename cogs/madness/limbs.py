"""Twenty-four limbs: Ready, Peek, and a box for the sum."""

from bot import controls
from bot.controls import Button, Field, Form, Screen
from bot.refusal import Stale
from bot.text import rolled, who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.facts import Fact
from games.i18n import all_of, tr, translated, trc, trn
from games.madness import limbs
from games.madness.limbs import Answer, Answered, Dial, LimbsOptions, Passed, Peeked, Phase, Race, Unsolved
from games.madness.sums import LONGEST_SUM


class LimbsPresenter(Duel[Race]):
    name = "limbs"
    title = translated("Twenty-four limbs")
    subtitle = translated("make 24 from four numbers")
    also_called = translated("24, 24 game, twenty four, maths, math")
    blurb = translated("A race to make 24 from four numbers.")
    rules = translated(
        "When both are ready, four numbers appear. The first to make **24** from them wins.\n"
        "- Use each number once, with + − × ÷ and brackets: from 3, 14, 6 and 1, `3x(14-6)x1`.\n"
        "- After a minute, or if both pass, there are new numbers. After five such tries, the dice decide.\n"
        "- A **wrong** sum brings new numbers that your opponent sees 5 seconds before you. "
        "A third wrong sum loses. A typo that is no sum at all costs nothing."
    )

    def options_told(self, options: LimbsOptions) -> list[str]:
        return [tr("Some numbers cannot make 24") if options.all_clicks else tr("24 can always be made")]

    def board(self, view: View[Race], step: str) -> Screen:
        race, movers = view.position, all_of(map(who, view.to_move))
        if race.phase is Phase.WAITING:
            words = trn(
                "{players}, press **Ready**. Then race to make 24 from four numbers.",
                "{players}, press **Ready**. Then race to make 24 from four numbers.",
                len(view.to_move),
                players=movers,
            )
            if race.spent:
                words = trn(
                    "{players}, press **Ready** for four new numbers.",
                    "{players}, press **Ready** for four new numbers.",
                    len(view.to_move),
                    players=movers,
                )
            if race.favoured is not None:
                words += " " + tr("{player} gets a head start.", player=who(race.favoured))
            return Screen(
                words,
                [[Button(trc("button", "Ready"), controls.play(limbs.READY), "success")]],
                tips=tips("limbs.ready"),
            )
        if race.phase is Phase.OFFER:
            peek = Button(trc("button", "Peek"), controls.play(limbs.PEEK, then="dial"), "primary", "👀")
            return Screen(tr("{player}, press **Peek** for a 5-second head start.", player=movers), [[peek]])
        if race.dial is None:
            again = Button(tr("Show it again"), controls.panel("dial"))
            return Screen(tr("{player} is peeking…", player=movers), [[again]])
        words = trn(
            "{players}, make 24 from {numbers}.",
            "{players}, make 24 from {numbers}.",
            len(view.to_move),
            players=movers,
            numbers=_in_bold(race.dial),
        )
        return Screen(words, [_answering()], tips=tips("limbs.answer"))

    def panel(self, view: View[Race], name: str) -> Screen:
        if name != "dial" or view.position.dial is None:
            raise Stale
        words = tr("Your head start: make 24 from {numbers}.", numbers=_in_bold(view.position.dial))
        return Screen(words, [_answering()], picture=False)

    def form(self, view: View[Race], name: str) -> Form:
        if view.position.dial is None:
            raise Stale
        # The box hides the board on a phone.
        label = tr("Use {numbers}", numbers=all_of(view.position.dial.numbers))
        field = Field(label, tr("Each number once, with + - x / and brackets."), length=LONGEST_SUM)
        return Form(tr("Make 24"), [field], lambda typed: str(Answer(typed)))

    def brief(self, event: Event) -> str:
        return "" if isinstance(event, Dial) else super().brief(event)

    def word(self, event: Event) -> str:
        match event:
            case Dial(_, dice):
                return tr(
                    "{dice} pick the {zombie}'s numbers: {numbers}.",
                    dice=rolled(dice),
                    zombie=event.zombie.name,
                    numbers=all_of(event.numbers),
                )
            case Peeked(seat):
                return tr("{player} took the head start.", player=who(seat))
            case Passed(seat):
                return tr("{player} passed.", player=who(seat))
            case Answered(seat, text, fault):
                return _answered(who(seat), f"`{text}`", fault)
            case Unsolved(None):
                return tr("That one could not make 24.")
            case Unsolved(solution):
                return tr("Nobody made 24. One way was {sum}.", sum=f"`{solution}`")
        return ""


def _answering() -> list[Button]:
    return [
        Button(trc("button", "Answer"), controls.ask("sum"), "primary"),
        Button(trc("button", "Pass"), controls.play(limbs.PASS)),
    ]


def _in_bold(dial: Dial) -> str:
    return all_of(f"**{number}**" for number in dial.numbers)


def _answered(player: str, answer: str, fault: str) -> str:
    if not isinstance(fault, Fact):
        return tr("{player} answered {sum}.", player=player, sum=answer)
    if limbs.WRONG_NUMBERS.matches(fault):
        return tr("{player} answered {sum}, which does not use each number once.", player=player, sum=answer)
    if limbs.DIVIDES_BY_ZERO.matches(fault):
        return tr("{player} answered {sum}, which divides by zero.", player=player, sum=answer)
    return tr(
        "{player} answered {sum}, which makes {total}.",
        player=player,
        sum=answer,
        total=fault.values["total"],
    )
