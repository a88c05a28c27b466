"""Zombie-brains: a code and a guess are each built one zombie at a time."""

from collections.abc import Callable

from bot import controls
from bot.controls import Action, Button, Row, Screen
from bot.refusal import Stale
from bot.text import who
from cogs.madness.duel import Duel
from games import Event, View
from games.madness.brains import GUESSER, HOST, LENGTH, TRIES, CodeSet, Guess, Lineup

_COLOURS = {"Y": ("Yellow", "💛"), "B": ("Blue", "🔷"), "R": ("Red", "🔺")}
_PLACES = ("first", "second", "third")


class BrainsPresenter(Duel[Lineup]):
    name = "brains"
    title = "Zombie-brains"
    blurb = "One hides three coloured zombies. The other has four guesses."
    rules = (
        "The **host** hides three zombies in a row. Each is yellow, blue or red, and colours may repeat.\n"
        "- The **guesser** has four tries to name all three in order.\n"
        "- Each guess gets two clues: how many zombies are the right colour in the **right place**, "
        "and how many more are the right colour in the **wrong place**.\n"
        "- The guesser wins by cracking the code. Otherwise the host wins."
    )

    def board(self, view: View[Lineup], step: str) -> Screen:
        if not view.position.code:
            hide = Button("Hide the code", controls.panel(""), "primary")
            return Screen(f"{who(HOST)}, hide three zombies. Only you will see them.", [[hide]])
        number = len(view.position.guesses) + 1
        words = f"{who(GUESSER)}, guess {number} of {TRIES}: pick the {_PLACES[len(step)]} zombie."
        reminder = [Button("My code", controls.look("code"))]
        return Screen(words, [*_picker(step, controls.step), reminder], focus=step)

    def panel(self, view: View[Lineup], name: str) -> Screen:
        if name == "code" and view.position.code:
            return _code(view)
        if view.position.code or not set(name) <= set(_COLOURS):  # in a match, an earlier minigame's button
            raise Stale
        return Screen(
            f"Pick the {_PLACES[len(name)]} zombie of your code.", _picker(name, controls.panel), name
        )

    def word(self, event: Event) -> str:
        match event:
            case CodeSet():
                return f"{who(HOST)} has hidden the code."
            case Guess(code, exact, misplaced):
                clues = f"**{exact}** in the right place, **{misplaced}** in the wrong place"
                return f"{who(GUESSER)} guessed {_named(code)}: {clues}."
        return ""


def _named(code: str) -> str:
    return ", ".join(_COLOURS[letter][0].lower() for letter in code)


def _code(view: View[Lineup]) -> Screen:
    if view.seat != HOST:
        return Screen(f"Only {who(HOST)} may see the code until the guessing is over.", picture=False)
    return Screen(f"Your code is **{_named(view.position.code)}**.")


def _picker(picked: str, go_on: Callable[[str], Action]) -> list[Row]:
    action = controls.play if len(picked) == LENGTH - 1 else go_on
    buttons = [
        Button(name, action(picked + letter), emoji=emoji) for letter, (name, emoji) in _COLOURS.items()
    ]
    return [buttons, [Button("Back", go_on(picked[:-1]))] if picked else []]
