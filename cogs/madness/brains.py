"""Zombie-brains: a code and a guess are each built one zombie at a time."""

from collections.abc import Callable

from bot import controls
from bot.controls import Action, Button, Row, Screen
from bot.refusal import Stale
from bot.text import who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.i18n import TranslatedDict, mark, tr, translated
from games.madness.brains import GUESSER, HOST, LENGTH, TRIES, CodeSet, Guess, Lineup

BUTTONS = {"Y": (mark("Yellow"), "💛"), "B": (mark("Blue"), "🔷"), "R": (mark("Red"), "🔺")}
_COLOURS = TranslatedDict({"Y": mark("yellow"), "B": mark("blue"), "R": mark("red")})
# By how many zombies are picked so far.
_HIDING = (
    mark("Pick the first zombie of your code."),
    mark("Pick the second zombie of your code."),
    mark("Pick the third zombie of your code."),
)
_GUESSING = (
    mark("{player}, guess {number} of {tries}: pick the first zombie."),
    mark("{player}, guess {number} of {tries}: pick the second zombie."),
    mark("{player}, guess {number} of {tries}: pick the third zombie."),
)


class BrainsPresenter(Duel[Lineup]):
    name = "brains"
    title = translated("Zombie-brains")
    subtitle = translated("crack the colour code")
    also_called = translated("mastermind, bulls and cows")
    blurb = translated("One hides three coloured zombies. The other has four guesses.")
    rules = translated(
        "The **host** hides three zombies in a row. Each is yellow, blue or red, and colours may repeat.\n"
        "- The **guesser** has four tries to name all three in order.\n"
        "- Each guess gets two clues: how many zombies are the right colour in the **right place**, "
        "and how many more are the right colour in the **wrong place**.\n"
        "- The guesser wins by cracking the code. Otherwise the host wins."
    )

    def board(self, view: View[Lineup], step: str) -> Screen:
        if not view.position.code:
            hide = Button(tr("Hide the code"), controls.panel(""), "primary")
            words = tr("{player}, hide three zombies. Only you will see them.", player=who(HOST))
            return Screen(words, [[hide]], tips=tips("brains.hide"))
        number = len(view.position.guesses) + 1
        words = tr(_GUESSING[len(step)], player=who(GUESSER), number=number, tries=TRIES)
        reminder = [Button(tr("My code"), controls.look("code"))]
        return Screen(words, [*_picker(step, controls.step), reminder], focus=step, tips=tips("brains.guess"))

    def panel(self, view: View[Lineup], name: str) -> Screen:
        if name == "code" and view.position.code:
            return _code(view)
        if view.position.code or not set(name) <= set(_COLOURS):  # in a match, an earlier minigame's button
            raise Stale
        return Screen(tr(_HIDING[len(name)]), _picker(name, controls.panel), name)

    def brief(self, event: Event) -> str:
        if not isinstance(event, Guess):
            return super().brief(event)
        return tr(
            "{colours}: **{exact}** in the right place, **{misplaced}** in the wrong place.",
            colours="".join(BUTTONS[letter][1] for letter in event.code),
            exact=event.exact,
            misplaced=event.misplaced,
        )

    def word(self, event: Event) -> str:
        match event:
            case CodeSet():
                return tr("{player} has hidden the code.", player=who(HOST))
            case Guess(code, exact, misplaced):
                return tr(
                    "{player} guessed {colours}: "
                    "**{exact}** in the right place, **{misplaced}** in the wrong place.",
                    player=who(GUESSER),
                    colours=_named(code),
                    exact=exact,
                    misplaced=misplaced,
                )
        return ""


def _named(code: str) -> str:
    return ", ".join(_COLOURS[letter] for letter in code)


def _code(view: View[Lineup]) -> Screen:
    if view.seat != HOST:
        words = tr("Only {player} may see the code until the guessing is over.", player=who(HOST))
        return Screen(words, picture=False)
    return Screen(tr("Your code is **{colours}**.", colours=_named(view.position.code)))


def _picker(picked: str, go_on: Callable[[str], Action]) -> list[Row]:
    action = controls.play if len(picked) == LENGTH - 1 else go_on
    buttons = [
        Button(tr(name), action(picked + letter), emoji=emoji) for letter, (name, emoji) in BUTTONS.items()
    ]
    return [buttons, [Button(tr("Back"), go_on(picked[:-1]))] if picked else []]
