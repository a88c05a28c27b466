"""Zombie Horde's lobby, board and forms."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from bot.controls import Button, Field, Form, Screen, Setting, look, one_of, panel, play
from bot.presenter import Presenter
from bot.text import counted
from cogs.horde import checklist, naming, panels, reference, steps, wording
from games import Event, View
from games.horde.board import Board, Phase, Zone
from games.horde.cards import CARDS, STANDARD_DECK
from games.horde.options import Format, HordeOptions
from games.horde.position import Scene
from games.horde.reports import LONGEST_NAME
from rendering.boards.horde import words

MOST_LETTERS = 8
MOST_EXPLAINED = 6  # cards on the stack; the Cards button has the rest


class HordePresenter(Presenter[Scene]):
    name = "horde"
    title = "Zombie Horde"
    command = "/horde start"
    blurb = "One to six Magic players bring their own decks, and I play the whole Horde against them."
    computer_plays = False
    turn_clock = False
    self_reported = True
    rules = (
        "Play your own Magic decks, all of one format, and tell me what you do to the Horde. "
        "I run its cards, triggers and combat, and your shared life.\n"
        "- You take turns together, and attack and block as a team. Alone you have **70 life** and "
        "**5 free turns**; each further survivor costs 10 life and a turn.\n"
        "- The Horde has no life: **damage mills it**. You **win** when it has no library and no creatures.\n"
        "- In its turn it reveals until it has one non-token card for each **emblem**, and casts them all. "
        "Each survivor adds a surge counter a turn, and ten make another emblem.\n"
        "- Its creatures have haste and always attack, each at a random player or planeswalker. "
        "It never blocks.\n"
        "- While it has a library it has endless mana: it regenerates, unearths, and casts flashback "
        "two turns later.\n"
        "- House rule: “each survivor loses 2” costs the team 2, unless you switch that.\n"
        "- Anyone may report, with the buttons or `/horde hit`, `remove`, `block` and the rest. "
        "**Undo** strikes out your own latest report, and asks before it goes back a step.\n"
        "- 50 cards are banned and 2 restricted: `/horde checkdeck` checks a deck.\n"
        "-# A fan variant from TappedOut, with our choice of 40 cards. "
        "Not affiliated with Wizards of the Coast."
    )

    def board(self, view: View[Scene], step: str) -> Screen:
        board = view.position.board
        if board.decided:
            return steps.last_word(view.position)
        reports = [
            Button("Hit the Horde", panel("amount hit") if board.library else None, emoji="⚔️")
            if board.phase is Phase.SURVIVORS
            else Button("Counter", panel("counter"), emoji="🚫")
            if board.phase is Phase.RESPONSES
            else Button(
                "Block", panel("attackers") if board.attackers and not board.fog else None, emoji="🛡️"
            ),
            Button("Hit its cards", panel("verbs") if board.battlefield else None, emoji="🎯"),
        ]
        asides = [Button("More…", panel("more")), steps.undo_button(view.position)]
        if board.phase is Phase.BLOCKS:
            asides.insert(0, Button("Fog", None if board.fog else play("fog")))
        rows = [reports, asides, *steps.onward(board), [Button("Cards", look("cards"))]]
        if any(task.owed_by for task in board.checklist):
            rows.insert(0, [Button("I have done my part", play("done"), emoji="☑️")])
        return Screen("\n".join([*checklist.lines(view.position), "", _call(board)]).strip(), rows)

    def panel(self, view: View[Scene], name: str) -> Screen:
        if name.startswith("cards"):
            return reference.screen(view.position.board, name.partition(" ")[2])
        if name == "more":
            return panels.more(view.position, view.seat)
        if name == "undo":
            return steps.undo_question(view.position, view.seat)
        return panels.screen(view.position.board, name)

    def form(self, view: View[Scene], name: str) -> Form:
        board, (kind, _, stem) = view.position.board, name.partition(" ")
        which = Field("Which cards", "Letters or names, with commas", "3 A, Death Baron", length=200)
        match kind:
            case "amount":
                prompt = panels.AMOUNTS[stem]
                return Form(prompt.label, [Field("Amount", prompt.question)], lambda n: f"{stem} {n}")
            case "measure":
                prompt = panels.MEASURES[stem]
                fields = [Field("Amount", prompt.question), which]
                return Form(prompt.label, fields, lambda n, cards: f"{stem} {n} {naming.picks(board, cards)}")
            case "pick":
                return Form(stem.capitalize(), [which], lambda cards: f"{stem} {naming.picks(board, cards)}")
            case "blocker":
                pack, _, traits = stem.partition(" ")
                fields = [
                    Field("Each blocker’s power"),
                    Field("How many attackers are blocked so", default="1"),
                ]
                return Form(
                    "Block",
                    fields,
                    lambda power, n: f"block {power} {pack}*{n.strip()} {traits}",
                    "attackers",
                )
            case "walker":
                called = Field("Its name", placeholder="Liliana", length=LONGEST_NAME)
                return Form("Add a planeswalker", [called], lambda name: f"walker {name}")
        typed = Field("Report", "A verb, a number if it needs one, and letters", "damage 3 a b*2", length=200)
        return Form("Type a report", [typed], lambda text: steps.typed(board, text))

    def describe(self, view: View[Scene], move: str) -> str:
        return steps.warning(view.position, move)

    def rules_now(self, view: View[Scene]) -> str:
        if view.position.board.rules_version == 1:
            return self.rules.replace("your own latest report", "the latest report, whoever made it")
        return self.rules

    def word(self, event: Event) -> str:
        return wording.word(event)

    def heading(self, view: View[Scene]) -> str:
        return f"{self.title} · {view.position.board.format}"

    def badge(self, view: View[Scene], seat: int) -> str:
        return f"{seat + 1}\ufe0f\u20e3" if len(view.sides) > 1 else ""

    def summary(self, options: HordeOptions) -> str:
        counts = self.game.seats
        life, turns = (
            " · ".join(str(each(n)) for n in counts) for each in (options.life, options.free_turns)
        )
        deck = (
            ""
            if options.deck == STANDARD_DECK
            else f"\nThe Horde plays your list of {sum(options.deck.values())} cards."
        )
        return (
            f"Life for 1 to 6 survivors: {life}\nFree turns: {turns}{deck}\n"
            "Everyone plays the same format. `/horde checkdeck` checks a deck against the ban list."
        )

    def settings(self, options: HordeOptions) -> Sequence[Setting]:
        formats = {name: f"Format: {name}" for name in get_args(Format)}
        return [
            one_of("format", formats, options.format),
            _difference("extra_life", "life", "life", range(-30, 31, 10), options.extra_life),
            _difference("extra_turns", "free turn", "free turns", range(-3, 4), options.extra_turns),
            _harder(options),
        ]


def _call(board: Board) -> str:
    """What the table is asked for now."""
    match board.phase:
        case Phase.SURVIVORS:
            left = board.free_turns - board.survivor_turns
            after = f"you have {counted(left, 'more free turn')}" if left > 0 else "the Horde goes next"
            return f"**Your turn.** Play your own cards, report what hits the Horde, then end it: {after}."
        case Phase.RESPONSES:
            texts = {card: wording.card_text(card) for card in board.cards_in(Zone.STACK)}
            lines = [f"-# **{CARDS[card].name}:** {text}" for card, text in texts.items() if text]
            ask = (
                "how many creatures will you sacrifice to Syphon Flesh?"
                if board.most_sacrifices
                else "resolve."
            )
            return "\n".join([*lines[:MOST_EXPLAINED], f"**Any response?** If not, {ask}"])
        case Phase.BEFORE_COMBAT:
            return "**Before combat.** Report anything that you do, then let the Horde attack."
        case Phase.BLOCKS:
            return _call_for_blocks(board)
    return "**The Horde’s end step.** Call to the Grave goes if nobody has a creature. Do you have one?"


def _call_for_blocks(board: Board) -> str:
    if board.fog:
        return "**The fog prevents all combat damage.** Report anything else, then finish combat."
    if not board.attackers:
        return "**No attacker is left.** Report anything else, then finish combat."
    lines, leavers = [], words.leavers(board)
    for whom, damage in board.threats().items():
        name = f"{wording.defender(board, whom)} (gone)" if whom in leavers else wording.defender(board, whom)
        lines.append(f"{name}: **{damage}** from {_charging(board, whom)}")
    if leavers:
        lines.append("-# An attack on somebody who has gone still costs you life.")
    if leavers or len(board.survivors) > 1:
        lines.append("**Any blocks?** Anybody may block any attacker. Then go on to damage.")
    else:
        lines.append("**Any blocks?** Report them, then go on to damage.")
    return "\n".join(lines)


def _charging(board: Board, defender: int) -> str:
    """The letters of what attacks one defender unblocked."""
    counts = Counter[str]()
    for pack in words.unblocked(board, defender):
        counts[pack.letter] += pack.count
    letters = [letter if count == 1 else f"{letter}×{count}" for letter, count in counts.items()]
    return " ".join(letters) if len(letters) <= MOST_LETTERS else f"{counts.total()} attackers"


def _difference(option: str, noun: str, plural: str, steps: range, current: int) -> Setting:
    def label(step: int) -> str:
        change = (
            f"Easier: +{counted(step, noun, plural)}"
            if step > 0
            else f"Harder: −{counted(-step, noun, plural)}"
        )
        return change if step else f"The usual {plural}"

    return one_of(
        option, {str(step): label(step) for step in sorted({*steps, current}, reverse=True)}, current
    )


def _harder(options: HordeOptions) -> Setting:
    switches = {
        "buries_tokens": "Dead tokens go to the graveyard",
        "drains_each": "“Each survivor loses” counts for each",
    }
    emblems = {str(n): f"Start with {n} emblems" for n in sorted({2, 3, 4, options.emblems} - {1})}

    def change(picked: list[str]) -> Mapping[str, object]:
        counts = [int(value) for value in picked if value in emblems]
        newly = [count for count in counts if count != options.emblems]  # a second tick replaces the first
        return {name: name in picked for name in switches} | {"emblems": max(newly or counts, default=1)}

    chosen = [str(options.emblems), *(name for name in switches if getattr(options, name))]
    return Setting("Harder still…", switches | emblems, chosen, change, many=True)
