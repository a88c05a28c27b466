"""Asking what a card is, and the other screens about cards that are not ours."""

import re
from dataclasses import replace
from urllib.parse import quote

from bot.controls import Button, Choice, Field, Form, Menu, Row, Screen, ask, panel, play, rows_of
from bot.refusal import Refusal, Stale
from bot.text import plain
from cogs.horde.screens.choices import private
from cogs.horde.wording.terms import card_name, card_text
from games import IllegalMove
from games.horde import refusals
from games.horde.abilities import Keyword
from games.horde.board import Board, Zone
from games.horde.cards import Card, Kind
from games.horde.custom import LONGEST_NAME, CustomCard, types_in
from games.horde.description import LONGEST_NOTE, NOTE, Description, bonus_text, read_description
from games.horde.moves.custom import Correct, Identify, MakeTokens, Turned
from games.horde.moves.words import read_amount
from games.i18n import shown, tr

EXAMPLE = "Wurm"  # untranslated
SEARCH = "https://scryfall.com/search?q="


def question(board: Board) -> tuple[list[str], list[Row]]:
    """The board's, about the first card that it waits for."""
    card = board.questions[0]
    name = card_name(card.key)
    if card.kind is Kind.TOKEN:
        lines = [tr("❓ **What is the token {card}?** I need its size.", card=name)]
    else:
        lines = [tr("❓ **What is {card}?** I do not know that card.", card=name)]
    if card.key not in board.cards_in(Zone.STACK):
        lines.append(tr("-# It is in the graveyard, which one of the Horde’s cards looks at."))
    return [*lines, _look_up(card)], _kinds(card)


def menu(board: Board, _picked: str) -> Screen:
    """Those that have no answer yet come last, as they will be asked about anyway."""
    cards = sorted(described_here(board), key=lambda card: card.unanswered)
    offered = [Choice(card.name, panel(f"describe {card.word}"), card_text(card.key)) for card in cards]
    text = tr("Which card? A change counts from now on, for every copy.")
    return private(text, Menu(tr("Pick a card"), offered), [Button(tr("Back"), panel("more"))])


def one_card(board: Board, word: str) -> Screen:
    card = _custom(board, word)
    lines = [f"**{card_name(card.key)}:** {plain(card_text(card.key))}", _look_up(card), tr("What is it?")]
    return private("\n".join(lines), *_kinds(card), [Button(tr("Back"), panel("cards-to-describe"))])


def tokens(board: Board, word: str) -> Screen:
    """First which, and then how many."""
    new = [
        Button(tr("Another kind or number…"), ask(f"tokens {word}".strip())),
        Button(tr("Back"), panel("more")),
    ]
    if word:
        numbers = [Button(str(n), play(str(MakeTokens(n, word)))) for n in range(1, 11)]
        return private(tr("How many does the Horde get?"), *rows_of(numbers), new)
    offered = [
        Choice(card.name, panel(f"tokens {card.word}"), card_text(card.key)) for card in token_kinds(board)
    ]
    return private(tr("Which tokens does the Horde get?"), Menu(tr("Its own tokens"), offered), new)


def described_here(board: Board) -> list[Card]:
    return [card for card in board.every_card() if isinstance(card, CustomCard)]


def token_kinds(board: Board) -> list[Card]:
    return [card for card in board.every_card() if card.kind is Kind.TOKEN and not card.unanswered]


def describing(board: Board, verb: str, picked: str) -> Form:
    """`picked` is a kind and the card's word. The box opens with all that is known already."""
    kind, _, word = picked.partition(" ")
    card, answer = _custom(board, word), Identify if verb == Identify.verb else Correct
    if answer is Identify and not card.unanswered:
        raise Refusal(shown(refusals.ANSWERED_ALREADY(card=card.bare_name)))
    said = read_description(card.description)
    extras = [
        Field(
            tr("Any bonus that it gives"),
            placeholder="other Slivers get +1/+1 and have flying",  # untranslated
            default=bonus_text(said.lord) if said.lord else "",
            required=False,
        ),
        Field(
            tr("Anything else that it does"),
            tr("This goes on your checklist, to do by hand."),
            default=said.note,
            required=False,
            length=LONGEST_NOTE,
        ),
    ]
    if kind == Kind.PERMANENT:
        sort = "artifact" if card.is_a("artifact") else "enchantment"
        first = Field(
            tr("What kind"), tr("In English: enchantment, artifact, planeswalker or land"), default=sort
        )

        def permanent(what: str, bonus: str, note: str) -> str:
            return str(answer(word, str(read_description(", ".join([what, kind, bonus, NOTE + note])))))

        return Form(card.name, [first, *extras], permanent)

    def creature(size: str, traits: str, keywords: str, bonus: str, note: str) -> str:
        return str(answer(word, _creature(kind, size, traits, keywords, bonus, NOTE + note)))

    return Form(
        card.name,
        [*_creature_fields(replace(said, types=said.types or types_in(card.name))), *extras],
        creature,
    )


def new_tokens(board: Board, word: str) -> Form:
    like = board.called(word)
    said = (
        Description(size=like.size, colours=like.colours, types=[*like.types], keywords=[*like.keywords])
        if like
        else Description()
    )
    name = Field(
        tr("Their name"), placeholder=EXAMPLE, default=like.name if like else "", length=LONGEST_NAME
    )

    def move(count: str, called: str, size: str, traits: str, keywords: str) -> str:
        token = f"{called.replace(':', ' ')}: {_creature(Kind.TOKEN, size, traits, keywords)}"
        same = like and [called, size, traits, keywords] == [name.default, *(each.default for each in fields)]
        return str(MakeTokens(read_amount(count.strip()), word if same else token))

    fields = _creature_fields(said)
    return Form(tr("Give it tokens"), [Field(tr("How many"), default="1"), name, *fields], move)


def turned() -> Form:
    def move(name: str, size: str, traits: str, keywords: str) -> str:
        return str(Turned(name.replace(":", " "), _creature(Kind.CREATURE, size, traits, keywords)))

    name = Field(tr("Its name"), placeholder="Serra Angel", length=LONGEST_NAME)  # untranslated
    return Form(tr("The Horde takes a creature"), [name, *_creature_fields(Description())], move)


def _custom(board: Board, word: str) -> CustomCard:
    if not isinstance(card := board.called(word), CustomCard):
        raise Stale
    return card


def _look_up(card: Card) -> str:
    name = re.sub(r" \(.*\)$", "", card.name).replace('"', "")
    search = (
        f't:token "{name}"'
        if card.kind is Kind.TOKEN and card.name.count(" ") < 2 and types_in(name)
        else f'!"{name}"'
    )
    return tr("-# [Look it up on Scryfall]({address})", address=SEARCH + quote(search, safe=""))


def _kinds(card: Card) -> list[Row]:
    """What the list said of it comes first."""
    answer = Identify if card.unanswered else Correct

    def box(label: str, kind: Kind) -> Button:
        return Button(
            label, ask(f"{answer.verb} {kind} {card.word}"), "primary" if card.kind is kind else "secondary"
        )

    def spell(label: str, *keywords: Keyword) -> Button:
        return Button(
            label, play(str(answer(card.word, str(Description(Kind.SORCERY, keywords=[*keywords])))))
        )

    living = [box(tr("Creature…"), Kind.CREATURE), box(tr("Token…"), Kind.TOKEN)]
    if card.kind is Kind.TOKEN:
        living.reverse()
    return [
        [*living, spell(tr("Spell"))],
        [box(tr("Permanent…"), Kind.PERMANENT), spell(tr("Flashback spell"), Keyword.FLASHBACK)],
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


def _creature(kind: str, size: str, *rest: str) -> str:
    """A refusal hands back what was typed, since the box cannot be opened again with it."""
    size = re.sub(r"^\s*([0-9]+)(?:\s*[-x×,\\|/]\s*|\s+)([0-9]+)", r"\1/\2", size)
    if not read_description(size).size:
        typed = ", ".join(filter(None, (each.removeprefix(NOTE).strip() for each in (size, *rest))))
        raise IllegalMove("\n".join([shown(refusals.NO_SIZE()), tr("You wrote: {text}", text=plain(typed))]))
    return str(read_description(", ".join([kind, size, *rest])))
