"""The private panel in which one person works on a code of Zombie-brains."""

from collections.abc import Callable

from bot import controls
from bot.controls import Action, Button, Screen
from bot.refusal import Stale
from cogs.madness.brains import BUTTONS
from games.i18n import mark, tr
from games.madness.brains import LENGTH, TRIES
from games.party.brains import Vault

CLUES = "clues"  # the panel that follows a guess; any other is named by the zombies picked so far

_PICK = (
    mark("**Guess {number} of {tries}:** {picked} Pick the first zombie."),
    mark("**Guess {number} of {tries}:** {picked} Pick the second zombie."),
    mark("**Guess {number} of {tries}:** {picked} Pick the third zombie."),
)


def panel(vault: Vault, seat: int | None, name: str) -> Screen:
    """It has no picture, so that the board stays in view above it."""
    picked, guesses = "" if name == CLUES else name, vault.guesses(seat)
    if not set(picked) <= set(BUTTONS) or len(picked) >= LENGTH:
        raise Stale
    lines = [clue(guess.code, guess.exact, guess.misplaced) for guess in guesses]
    if not guesses:
        lines.append("-# " + tr("Three zombies are hidden in a row. Colours may repeat."))
    so_far = symbols(picked) + "❔" * (LENGTH - len(picked))
    lines.append(tr(_PICK[len(picked)], number=len(guesses) + 1, tries=TRIES, picked=so_far))
    tried = {guess.code for guess in guesses}
    action: Callable[[str], Action] = _guess if len(picked) == LENGTH - 1 else controls.panel
    buttons = [
        Button(tr(colour), None if picked + letter in tried else action(picked + letter), emoji=emoji)
        for letter, (colour, emoji) in BUTTONS.items()
    ]
    back = Button(tr("Back"), controls.panel(picked[:-1]) if picked else None)
    return Screen("\n".join(lines), [buttons, [back]], picture=False)


def symbols(code: str) -> str:
    """Each colour has a shape of its own."""
    return "".join(BUTTONS[letter][1] for letter in code)


def clue(code: str, exact: int, misplaced: int) -> str:
    return tr(
        "{code} **{exact}** right place, **{misplaced}** wrong place",
        code=symbols(code),
        exact=exact,
        misplaced=misplaced,
    )


def _guess(code: str) -> Action:
    return controls.play(code, then=CLUES)
