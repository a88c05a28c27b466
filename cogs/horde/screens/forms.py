"""The boxes into which a report is typed. A form is named as a panel is."""

from dataclasses import replace

from bot.controls import Field, Form
from cogs.horde import naming
from cogs.horde.screens import blocks, boxes, describing, steps, walkers
from cogs.horde.screens.prompts import AMOUNTS, MEASURES, AmountPrompt, MeasurePrompt, draft
from games.horde.board import Board
from games.horde.moves.block import Block, needs_toughness
from games.horde.moves.custom import Correct, Identify
from games.horde.moves.words import read_amount, with_count
from games.i18n import tr, trc


def form(board: Board, name: str) -> Form:
    kind, _, picked = name.partition(" ")
    match kind:
        case "amount":
            return _amount(AMOUNTS[picked])
        case "measure":
            return _measure(board, MEASURES[picked])
        case "pick":
            report = draft(picked)
            return Form(report.title, [_which()], lambda cards: str(report.move(naming.picked(board, cards))))
        case "blocker":
            return _blocker(board, blocks.drafted(picked))
        case blocks.BLOCKING:
            return replace(form(board, picked), then="attackers")
        case "walker":
            return walkers.adding(board)
        case "loyalty":
            return walkers.loyalty(board, picked)
        case Identify.verb | Correct.verb:
            return describing.card(board, kind, picked)
        case "tokens":
            return describing.tokens(board, picked)
        case "turned":
            return describing.turned()
    label, hint = trc("noun", "Report"), tr("A verb, a number if it needs one, and letters")
    typed = Field(label, hint, "damage 3 a b*2", length=200)  # untranslated
    return Form(tr("Type a report"), [typed], lambda text: steps.typed(board, text))


def _amount(prompt: AmountPrompt) -> Form:
    def move(amount: str) -> str:
        return str(prompt.move(read_amount(amount.strip(), prompt.least)))

    return Form(tr(prompt.label), [Field(tr("Amount"), tr(prompt.question))], move)


def _measure(board: Board, prompt: MeasurePrompt) -> Form:
    field = Field(tr("Amount"), tr(prompt.question))

    def move(amount: str, cards: str) -> str:
        return str(prompt.move(naming.picked(board, cards), boxes.number(field, amount, prompt.least)))

    return Form(prompt.label(), [field, _which()], move)


def _blocker(board: Board, block: Block) -> Form:
    def move(power: str, count: str, toughness: str = "") -> str:
        picks = tuple(with_count(pick, count.strip().lower()) for pick in block.picks)
        tough = boxes.number(fields[-1], toughness) if toughness else None
        return str(replace(block, picks=picks, power=boxes.number(fields[0], power, 0), toughness=tough))

    fields = [Field(tr("Each blocker’s power")), Field(tr("How many attackers are blocked so"), default="1")]
    if (pack := blocks.attacker_of(board, block)) and needs_toughness(board, board.sizes()[pack.number]):
        fields.append(Field(tr("Each blocker’s toughness")))
    return Form(trc("Magic: block an attacker", "Block"), fields, move, "attackers")


def _which() -> Field:
    example = "3 A, Death Baron"  # untranslated
    return Field(tr("Which cards"), tr("Letters or names, with commas"), example, length=200)
