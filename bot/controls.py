"""What a game shows and offers, said without discord.py. The bot turns these into components."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from games import IllegalMove


class Action(NamedTuple):
    """What a control does. Make one with the functions below."""

    verb: str
    argument: str = ""


def play(move: str, *, then: str = "") -> Action:
    """Make a move. With `then`, open that private panel afterwards; otherwise a panel closes."""
    return Action("do", f"{then}|{move}")


def confirm(move: str) -> Action:
    """Ask first, privately, in the words of `Presenter.describe`. The button is red."""
    return Action("sure", move)


def step(name: str = "") -> Action:
    """Part of a move, made in the open: shows `Presenter.board` with this step. "" goes back."""
    return Action("step", name)


def panel(name: str) -> Action:
    """Part of a move, made in private: shows `Presenter.panel` to a seat that is to move."""
    return Action("open", name)


def look(name: str) -> Action:
    """Shows `Presenter.panel` to anybody at any time. A bystander gets the spectator's view."""
    return Action("look", name)


def ask(name: str) -> Action:
    """Opens `Presenter.form`."""
    return Action("ask", name)


HINT = Action("hint")  # offers the computer's move, and marks the game as assisted

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    """A button. A row holds up to five."""

    label: str
    action: Action | None  # None: shown, but disabled
    style: Style = "secondary"
    emoji: str | None = None
    lasting: bool = False  # in a panel, it goes stale only when the board's own buttons do


@dataclass(frozen=True, slots=True)
class Choice:
    """One entry of a `Menu`."""

    label: str
    action: Action
    description: str = ""
    emoji: str | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    """Any number of choices: past 25 it turns pages. An empty menu is left out."""

    placeholder: str
    choices: Sequence[Choice]
    many: bool = False  # every choice is a `play`; several join as `kill a` + `kill b` = `kill a b`


Row = Sequence[Button] | Menu


class Tip(NamedTuple):
    """A sentence or two that a person is shown once, when they first meet this kind of decision."""

    code: str  # the game's name, a full stop and a word, as in "hougan.fire"; it is stored
    text: str


class Headline(NamedTuple):
    """One short line of a board's news."""

    text: str
    done_to: Collection[int] = ()  # seats, for whom it comes first and is the last to be left out
    minor: bool = False  # the first to be left out


@dataclass(frozen=True, slots=True)
class Screen:
    """A board or a private panel: its text, and rows of controls."""

    text: str
    rows: Sequence[Row] = ()
    focus: str = ""  # for the painter
    picture: bool = True  # a board always has its picture; a panel may do without
    tips: Sequence[Tip] = ()  # all that apply here; the first that its reader has not had is shown


@dataclass(frozen=True, slots=True)
class Field:
    """One text box of a `Form`."""

    label: str
    description: str = ""
    placeholder: str = ""
    default: str = ""
    required: bool = True
    length: int = 100


@dataclass(frozen=True, slots=True)
class Form:
    """Up to five text boxes, whose contents make a move."""

    title: str
    fields: Sequence[Field]
    move: Callable[..., str]  # takes each field's text; may raise IllegalMove
    then: str = ""

    def typing(self, move: str) -> list[str] | None:
        """The move's last words, spread over the fields, if that makes the move."""
        words, last = move.split(), len(self.fields) - 1
        for start in range(len(words)):
            tail = words[start:] + [""] * last
            typed = [*tail[:last], " ".join(tail[last:]).strip()]
            with suppress(IllegalMove):
                if self.move(*typed) == move:
                    return typed
        return None


@dataclass(frozen=True, slots=True)
class Setting:
    """A lobby menu with which the host changes the game's options."""

    placeholder: str
    labels: Mapping[str, str]  # by value
    chosen: Collection[str]
    change: Callable[[list[str]], Mapping[str, object]]  # from the values picked to the options they set
    many: bool = False
    descriptions: Mapping[str, str] = field(default_factory=dict)  # by value; small print under a label


def one_of(option: str, labels: Mapping[str, str], current: object, placeholder: str = "") -> Setting:
    """A menu for one option, labelled by value. Its placeholder is the option's name unless one is given."""
    placeholder = placeholder or option.replace("_", " ").capitalize()
    return Setting(placeholder, labels, [str(current)], lambda got: {option: got[0]})


def switches(placeholder: str, labels: Mapping[str, str], options: object) -> Setting:
    """One menu for several true-or-false options, labelled by option name."""
    chosen = [name for name in labels if getattr(options, name)]
    return Setting(placeholder, labels, chosen, lambda got: {name: name in got for name in labels}, many=True)


def rows_of(buttons: Sequence[Button], width: int = 5) -> list[Row]:
    """Buttons in rows of at most that many."""
    return [list(islice(buttons, start, start + width)) for start in range(0, len(buttons), width)]
