"""The boxes into which a card that is not ours is described."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.controls import Field, Form
from bot.refusal import Refusal
from bot.text import plain
from cogs.horde.screens import boxes
from cogs.horde.screens.custom import called
from games.horde import refusals
from games.horde.board import Board
from games.horde.cards import Card, Kind
from games.horde.custom import LONGEST_NAME, types_in
from games.horde.description import (
    LONGEST_NOTE,
    NOTE,
    Description,
    bonus_text,
    not_understood,
    read_description,
)
from games.horde.moves.custom import Correct, Identify, MakeTokens, Turned
from games.i18n import shown, tr

EXAMPLE = "Wurm"  # untranslated
LONGEST_BONUS = 400  # a card's whole text may be pasted


def card(board: Board, verb: str, picked: str) -> Form:
    """`picked` is a kind and the card's word. The box opens with all that is known already."""
    kind, _, word = picked.partition(" ")
    known, answer = called(board, word), Identify if verb == Identify.verb else Correct
    if answer is Identify and not known.unanswered:
        raise Refusal(shown(refusals.ANSWERED_ALREADY(card=known.bare_name)))
    said = read_description(known.description)
    if kind == Kind.PERMANENT:
        fields = [_kind_field(known)]
    else:
        fields = _creature_fields(replace(said, types=said.types or types_in(known.name)))

    def move(*typed: str) -> str:
        *facts, bonus, note = typed
        first = _understood(kind, fields, facts) if kind == Kind.PERMANENT else _creature(kind, fields, facts)
        return str(answer(word, str(read_description(", ".join([first, bonus, NOTE + note])))))

    return boxes.handing_back(Form(known.name, [*fields, *_extra_fields(said)], move))


def tokens(board: Board, word: str) -> Form:
    like, said = board.called(word), Description()
    if like:
        said = Description(
            size=like.size, types=[*like.types] or types_in(like.name), keywords=[*like.keywords]
        )
        said.colours = like.colours if like.size else like.colours or None
    count, fields = Field(tr("How many"), default="1"), _creature_fields(said)
    name = Field(
        tr("Their name"), placeholder=EXAMPLE, default=like.name if like else "", length=LONGEST_NAME
    )

    def move(amount: str, named: str, *facts: str) -> str:
        many = boxes.number(count, amount)
        token = f"{named.replace(':', ' ')}: {_creature(Kind.TOKEN, fields, facts)}"
        same = like and [named, *facts] == [each.default for each in (name, *fields)]
        return str(MakeTokens(many, word if same else token))

    return boxes.handing_back(Form(tr("Give it tokens"), [count, name, *fields], move))


def turned() -> Form:
    fields = _creature_fields(Description())

    def move(named: str, *facts: str) -> str:
        return str(Turned(named.replace(":", " "), _creature(Kind.CREATURE, fields, facts)))

    name = Field(tr("Its name"), placeholder="Serra Angel", length=LONGEST_NAME)  # untranslated
    return boxes.handing_back(Form(tr("The Horde takes a creature"), [name, *fields], move))


def _kind_field(known: Card) -> Field:
    sort = "permanent" if known.kind is Kind.PERMANENT else "enchantment"
    hint = tr("In English: enchantment, artifact, planeswalker or land")
    return Field(tr("What kind"), hint, default="artifact" if known.is_a("artifact") else sort)


def _extra_fields(said: Description) -> list[Field]:
    return [
        Field(
            tr("Any bonus that it gives"),
            tr("I play a bonus like the example. Any other is left for you to do by hand."),
            "other Slivers get +1/+1 and have flying",  # untranslated
            bonus_text(said.lord) if said.lord else "",
            required=False,
            length=LONGEST_BONUS,
        ),
        Field(
            tr("Anything else that it does"),
            tr("This goes on your checklist, to do by hand."),
            default=said.note,
            required=False,
            length=LONGEST_NOTE,
        ),
    ]


def _creature_fields(said: Description) -> list[Field]:
    return [
        Field(
            tr("Power and toughness"),
            placeholder="3/3",
            default="{}/{}".format(*said.size) if said.size else "",
            length=40,
        ),
        Field(
            tr("Colours and types"),
            tr("In English, as on the card"),
            "green Sliver",  # untranslated
            str(Description(colours=said.colours, types=said.types)),
            required=False,
        ),
        Field(
            tr("Keywords"),
            placeholder="flying, trample",  # untranslated
            default=str(Description(keywords=said.keywords, annihilator=said.annihilator)),
            required=False,
            length=200,
        ),
    ]


def _creature(kind: str, fields: Sequence[Field], typed: Sequence[str]) -> str:
    size = re.sub(r"^\s*([0-9]+)(?:\s*[-x×,\\|/]\s*|\s+)([0-9]+)", r"\1/\2", typed[0])
    if not read_description(size).size:
        raise boxes.at_fault(fields[0], shown(refusals.NO_SIZE()))
    return _understood(kind, fields, [size, *typed[1:]])


def _understood(kind: str, fields: Sequence[Field], typed: Sequence[str]) -> str:
    """Words that mean nothing here are refused, or they would become a chore."""
    for field, text in zip(fields, typed, strict=True):
        if unknown := not_understood(text):
            reason = tr(
                "I did not understand “{words}”. Spell it as the card does, or leave it out.",
                words=plain(unknown),
            )
            raise boxes.at_fault(field, reason)
    return ", ".join([kind, *typed])
