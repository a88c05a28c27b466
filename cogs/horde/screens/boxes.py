"""What the forms share: refusals that name the field at fault, and that hand back what was typed."""

from dataclasses import replace

from bot.controls import Field, Form
from bot.text import plain
from games import IllegalMove
from games.facts import said
from games.horde.moves.words import read_amount
from games.i18n import tr


def at_fault(field: Field, reason: str) -> IllegalMove:
    return IllegalMove(tr("**{field}:** {reason}", field=field.label, reason=reason))


def number(field: Field, text: str, least: int = 1) -> int:
    """Raises IllegalMove."""
    try:
        return read_amount(text.strip(), least)
    except IllegalMove as refusal:
        raise at_fault(field, said(refusal)) from None


def handing_back(form: Form) -> Form:
    """A box cannot be opened again with what was typed into it, so a refusal has that to copy."""

    def move(*typed: str) -> str:
        try:
            return form.move(*typed)
        except IllegalMove as refusal:
            wrote = tr("You wrote: {text}", text=plain(", ".join(filter(None, map(str.strip, typed)))))
            raise IllegalMove(f"{said(refusal)}\n{wrote}") from None

    return replace(form, move=move)
