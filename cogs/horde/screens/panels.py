"""The private screens that build a report. A panel's name is a word and what has been picked so far."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.controls import Button, Choice, Menu, Screen, ask, panel, play, rows_of
from cogs.horde.screens import blocks, checklist, choices, custom, reference, replies, undo, walkers
from cogs.horde.screens.choices import private
from cogs.horde.screens.prompts import AMOUNTS, MEASURES, REMOVALS, draft
from cogs.horde.wording.tasks import wounded
from cogs.horde.wording.terms import has_another_theme, place_name, zone_label
from cogs.horde.wording.tips import tips
from games.horde.abilities import Keyword
from games.horde.board import Board, Zone
from games.horde.custom import card_of
from games.horde.moves import once
from games.horde.moves.amounts import Gain, Heal
from games.horde.moves.custom import MakeTokens
from games.horde.moves.steps import last_step
from games.horde.moves.survivors import DismissWalker, Done, Fog
from games.horde.moves.words import Group
from games.horde.moves.zones import CounterSpells, Goal, LibraryEnd, MoveCards, read_goal
from games.horde.position import Visible
from games.i18n import shown, tr
from rendering.boards.horde.words import walker_name

OFFERS_ENCHANTMENTS = ("destroy", "exile", "bounce")
COMMON = ("destroy", "exile", "damage", "bounce", "shrink", "tap")  # these get buttons
MOST_WALKER_BUTTONS = 5  # planeswalkers with a button; the menu has them all
MOST_REPLIES = 3
LIFE = ("gain", "lose")


def screen(visible: Visible, seat: int | None, name: str) -> Screen:
    kind, _, picked = name.partition(" ")
    if kind == "more":
        return _more(visible, seat)
    if kind == blocks.BLOCKING:
        return blocks.detour(screen(visible, seat, picked))
    if kind == "blocker":
        return blocks.blocker(visible.board, picked, once.next_mark(visible, seat))
    if kind == "toughness":
        return blocks.toughness(visible.board, picked, once.next_mark(visible, seat))
    if kind == "checklist":
        return checklist.screen(visible, seat)
    if kind == "undo":
        return undo.question(visible, seat)
    return _PANELS[kind](visible.board, picked)


def _amount(_board: Board, key: str) -> Screen:
    prompt = AMOUNTS[key]
    numbers = [Button(str(n), play(str(prompt.move(n)))) for n in prompt.buttons]
    other = [Button(tr("Another number…"), ask(f"amount {key}"))]
    return private(tr(prompt.question), *rows_of(numbers), other, tips=tips("hit") if key == "hit" else ())


def _verbs(board: Board, _picked: str) -> Screen:
    offered = {
        key: Choice(tr(each.label), panel(f"pick {key}"), tr(each.question))
        for key, each in REMOVALS.items()
        if _could_work(board, key)
    }
    offered |= {
        key: Choice(each.label(), panel(f"measure {key}"), tr(each.question))
        for key, each in MEASURES.items()
        if board.creatures
    }
    buttons = [Button(offered[key].label, offered[key].action) for key in COMMON if key in offered]
    others = Menu(tr("Something else…"), [choice for key, choice in offered.items() if key not in COMMON])
    lines = [tr("What happens to the Horde’s cards? One, several or all of them.")]
    if len(buttons) < len(COMMON):
        lines.append(_why_not_listed())
    return private("\n".join(lines), *rows_of(buttons, 3), others)


def _could_work(board: Board, key: str) -> bool:
    removal = REMOVALS[key].move(())
    among = board.battlefield if key in OFFERS_ENCHANTMENTS else board.creatures
    return removal.since <= board.rules_version and not all(removal.in_vain(pack.permanent) for pack in among)


def _why_not_listed() -> str:
    return tr("-# I list only what would have an effect now.")


def _measure(_board: Board, key: str) -> Screen:
    prompt = MEASURES[key]
    numbers = [Button(str(n), panel(f"pick {key} {n}")) for n in prompt.buttons]
    other = [Button(tr("Another number…"), ask(f"measure {key}")), Button(tr("Back"), panel("verbs"))]
    return private(tr(prompt.question), *rows_of(numbers, len(numbers) // 2), other)


def _pick(board: Board, picked: str) -> Screen:
    report = draft(picked)
    offered = list(choices.permanents(board, report.move, enchantments=picked in OFFERS_ENCHANTMENTS))
    text = report.question if offered else tr("The Horde has nothing for that now.")
    other = [Button(tr("Type them…"), ask(f"pick {picked}")), Button(tr("Back"), panel("verbs"))]
    menu = Menu(tr("Pick one or more"), offered, many=True)
    return private(text, menu, other, tips=tips("pick") if offered else ())


def _counter(board: Board, _picked: str) -> Screen:
    offered = list(choices.cards(board, Zone.STACK, CounterSpells))
    text = tr("Counter which spells?") if offered else tr("The Horde is casting nothing now.")
    return private(text, Menu(tr("Pick one or more"), offered, many=True))


def _more(visible: Visible, seat: int | None) -> Screen:
    board = visible.board
    life = [Button(tr(AMOUNTS[key].label), panel(f"amount {key}")) for key in LIFE if _has_effect(board, key)]
    offered = [Choice(tr("Add a planeswalker"), ask("walker"), tr("The Horde may attack it"))]
    at_hand, hit = [], wounded(board)
    for walker in board.walkers:
        dismiss = play(str(DismissWalker(str(walker.number))))
        offered.append(Choice(tr("Remove {planeswalker}", planeswalker=walker.name), dismiss))
        if walkers.tracks_loyalty(board):
            loyalty = panel(f"loyalty {walker.number}")
            offered.append(
                Choice(tr("Change the loyalty of {planeswalker}", planeswalker=walker.name), loyalty)
            )
            if walker.loyalty and walker.seat == seat:
                at_hand.append(Button(walker_name(walker.name, walker.loyalty), loyalty))
        if walker.number in hit:
            at_hand.append(Button(tr("{planeswalker} died", planeswalker=walker.name), dismiss))
    if not Fog.untimely(board) and not board.fog:
        offered.append(
            Choice(blocks.fog_label(), play(str(Fog())), tr("Prevent all combat damage this turn"))
        )
    if board.graveyard:
        exile = MoveCards((Group.ALL,), Zone.GRAVEYARD, Zone.EXILE)
        offered.append(Choice(tr("Exile its graveyard"), play(str(exile))))
    if len(board.survivors) > 1 and any(task.owed_by for task in board.checklist):
        clear = Done(for_all=True)
        offered.append(
            Choice(tr("Clear the checklist"), play(str(clear)), tr("Everybody has done their part"))
        )
    if board.rules_version == 2 and any(report.seat == seat for report in visible.recent):
        offered.append(Choice(tr("Undo my last move"), panel("undo"), tr("Says first what that would do")))
    if board.rules_version > 1 and last_step(visible.recent) is not None:
        offered.append(
            Choice(tr("Go back a step"), undo.going_back(board), tr("Somebody pressed on too soon"))
        )
    offered += _amounts_and_tokens(board)
    if custom.described_here(board):
        offered.append(
            Choice(tr("Describe a card"), panel("cards-to-describe"), tr("Change what you told me of one"))
        )
    offered.append(
        Choice(tr("Move any card"), panel("move"), tr("From any of the Horde’s zones to any other"))
    )
    # Translators: what follows the colon is typed, so it stays as it is.
    offered.append(Choice(tr("Type a report"), ask("typed"), tr("Such as: damage 3 a b*2")))
    lines = [tr("What else happened?"), *filter(None, [shown(Gain.untimely(board) or "")]), _why_not_listed()]
    asked_for = replies.in_play(board)
    offered[:0] = [Choice(each.label, each.action) for each in asked_for[MOST_REPLIES:] if each.action]
    return private(
        "\n".join(lines),
        *rows_of(asked_for[:MOST_REPLIES], 1),
        *rows_of(at_hand[:MOST_WALKER_BUTTONS]),
        life,
        Menu(tr("Something else…"), offered),
    )


def _amounts_and_tokens(board: Board) -> list[Choice]:
    """Zombies come first only in a Horde of them."""
    amounts = [
        Choice(tr(each.label), panel(f"amount {key}"), tr(each.question))
        for key, each in AMOUNTS.items()
        if key not in LIFE and _has_effect(board, key)
    ]
    if board.rules_version < MakeTokens.since:
        return amounts
    tokens = Choice(tr("Give it other tokens"), panel("tokens"), tr("Its own kinds, or a new one"))
    turned = Choice(tr("It takes a creature of ours"), ask("turned"), tr("Which rises as a black Zombie"))
    if has_another_theme(board):
        return [replace(tokens, label=tr("Give it tokens")), *amounts, turned]
    return [*amounts, tokens, turned]


def _has_effect(board: Board, key: str) -> bool:
    if AMOUNTS[key].move(1).since > board.rules_version:
        return False
    match key:
        case "gain":
            return not Gain.untimely(board)
        case "dead":
            return bool(board.own_dead or board.having(Keyword.COUNTS_OWN_DEAD))
        case "hit" | "mill" | "draw":
            return bool(board.library)
        case "edict":
            return bool(board.creatures)
        case "discard":
            return bool(board.hand)
        case "heal":
            return bool(board.graveyard) and not Heal.untimely(board)
        case "zombies":
            cards = [
                *(pack.card for pack in board.battlefield),
                *(card_of(spell.card) for spell in board.stack),
            ]
            return bool(board.own_zombies) or any(Keyword.COUNTS_ZOMBIES in card.keywords for card in cards)
    return True


def _move(board: Board, picked: str) -> Screen:
    first, _, second = picked.partition(" ")
    back = [Button(tr("Back"), panel("more"))]
    if not first:
        zones = [
            zone for zone in Zone if board.cards_in(zone) or (zone is Zone.BATTLEFIELD and board.battlefield)
        ]
        buttons = [Button(zone_label(zone), panel(f"move {zone}")) for zone in zones]
        return private(tr("Move cards from where?"), *rows_of(buttons, 3), back)
    origin = Zone(first)
    if not second:
        goals: list[Goal] = [*LibraryEnd, *Zone]
        offered = [
            Choice(_goal_label(goal), panel(f"move {origin} {goal}"))
            for goal in goals
            if not MoveCards.closed(board, origin, goal)
        ]
        text = tr("From the {zone} to where?", zone=place_name(origin))
        return private(text, Menu(tr("Pick a zone"), offered), back)
    goal = read_goal(second)
    move = partial(MoveCards, origin=origin, goal=goal)
    if origin is Zone.BATTLEFIELD:
        offered = list(choices.permanents(board, move, enchantments=True))
    else:
        offered = list(choices.cards(board, origin, move))
    text = tr("Move which: {origin} → {goal}?", origin=place_name(origin), goal=place_name(goal))
    return private(text, Menu(tr("Pick one or more"), offered, many=True), back)


def _goal_label(goal: Goal) -> str:
    if isinstance(goal, LibraryEnd):
        return tr("The top of the library") if goal is LibraryEnd.TOP else tr("The bottom of the library")
    return tr("Shuffled into the library") if goal is Zone.LIBRARY else zone_label(goal)


_PANELS: dict[str, Callable[[Board, str], Screen]] = {
    "amount": _amount,
    "verbs": _verbs,
    "measure": _measure,
    "pick": _pick,
    "attackers": lambda board, _picked: blocks.attackers(board),
    "fought": lambda board, _picked: blocks.after_combat(board),
    "counter": _counter,
    "move": _move,
    "cards": reference.screen,
    "cards-to-describe": custom.menu,
    "describe": custom.one_card,
    "tokens": custom.tokens,
    replies.BY_HAND: replies.by_hand,
    "grow": replies.counters,
    "loyalty": walkers.screen,
}
