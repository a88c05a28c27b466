"""The private screens that build a report. A panel's name is a word and what has been picked so far."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.controls import Button, Choice, Menu, Row, Screen, ask, confirm, panel, play, rows_of
from cogs.horde import steps
from cogs.horde.wording import card_text
from games.horde.board import FIRST_WALKER, Board, Pack, Phase, Zone, headcount
from games.horde.cards import CARDS, Kind, tally
from games.horde.moves import last_step
from games.horde.position import Scene
from games.horde.reports import ENDS
from rendering.boards.horde import words


class Prompt(NamedTuple):
    label: str
    question: str


# Reports that are a number.
AMOUNTS = {
    "hit": Prompt("Damage the Horde", "How much damage, or life loss? The Horde mills that many."),
    "mill": Prompt("Mill the Horde", "How many cards does the Horde mill?"),
    "gain": Prompt("We gain life", "How much life do the survivors gain?"),
    "lose": Prompt("We lose life", "How much life do the survivors lose or pay?"),
    "edict": Prompt("The Horde sacrifices", "How many creatures? It picks at random."),
    "discard": Prompt("The Horde discards", "How many cards? It picks at random."),
    "heal": Prompt("The Horde gains life", "How much? That many return from its graveyard."),
    "token": Prompt("Give it Zombies", "How many 2/2 Zombie tokens does the Horde get?"),
    "token giant": Prompt("Give it Zombie Giants", "How many 5/5 Zombie Giant tokens does the Horde get?"),
    "zombies": Prompt(
        "Count our own Zombies", "For Soulless One: how many are in play or in your graveyards?"
    ),
}
# Reports that are a number, and then cards.
MEASURES = {
    "damage": Prompt("Damage", "How much damage to each?"),
    "damage deathtouch": Prompt("Deathtouch damage", "How much deathtouch damage to each?"),
    "shrink": Prompt("Shrink", "−N/−N until the end of the turn: what is N?"),
    "counters": Prompt("Counters", "+1/+1 counters, or below zero −1/−1 counters: how many on each?"),
}
# Reports that are cards.
REMOVALS = {
    "destroy": Prompt("Destroy", "Destroy which?"),
    "exile": Prompt("Exile", "Exile which?"),
    "bounce": Prompt("Bounce", "Return which to the Horde’s hand?"),
    "tap": Prompt("Tap", "Tap which? An attacker is taken out of the attack."),
    "bury": Prompt("Destroy, with no regeneration", "Destroy which, with no regeneration?"),
    "freeze": Prompt("Freeze", "Tap which, so that they skip their next untap?"),
    "pacify": Prompt("Pacify", "Which cannot attack, until you free them?"),
    "release": Prompt("Untap and free", "Untap which, and end any freeze or pacify?"),
}
HITS_ENCHANTMENTS = ("destroy", "exile", "bounce", "move")
TRAITS = {"first-strike": "First strike", "deathtouch": "Deathtouch"}


def screen(board: Board, name: str) -> Screen:
    kind, _, rest = name.partition(" ")
    return _PANELS[kind](board, rest)


def _private(text: str, *rows: Row) -> Screen:
    return Screen(text, rows, picture=False)


def _amount(_board: Board, verb: str) -> Screen:
    first = 0 if verb == "zombies" else 1
    numbers = [
        Button(str(n), play(f"{verb} {n}")) for n in range(first, first + (15 if verb == "hit" else 10))
    ]
    other = [Button("Another number…", ask(f"amount {verb}"))]
    return _private(AMOUNTS[verb].question, *rows_of(numbers), other)


def _verbs(_board: Board, _rest: str) -> Screen:
    choices = [Choice(each.label, panel(f"pick {verb}"), each.question) for verb, each in REMOVALS.items()]
    choices += [
        Choice(each.label, panel(f"measure {verb}"), each.question) for verb, each in MEASURES.items()
    ]
    common = ("Destroy", "Exile", "Damage", "Bounce", "Shrink", "Tap")
    buttons = [Button(label, each.action) for label in common for each in choices if each.label == label]
    others = Menu("Something else…", [each for each in choices if each.label not in common])
    return _private(
        "What happens to the Horde’s cards? One, several or all of them.", *rows_of(buttons, 3), others
    )


def _measure(_board: Board, verb: str) -> Screen:
    amounts = (-3, -2, -1, 1, 2, 3) if verb == "counters" else range(1, 11)
    numbers = [Button(str(n), panel(f"pick {verb} {n}")) for n in amounts]
    other = [Button("Another number…", ask(f"measure {verb}")), Button("Back", panel("verbs"))]
    return _private(MEASURES[verb].question, *rows_of(numbers, len(numbers) // 2), other)


def _pick(board: Board, stem: str) -> Screen:
    """`stem` is the move without its cards."""
    verb, _, amount = stem.rpartition(" ")
    question = REMOVALS[stem].question if stem in REMOVALS else f"{MEASURES[verb].label} {amount}: to which?"
    other = [Button("Type them…", ask(f"pick {stem}")), Button("Back", panel("verbs"))]
    menu = Menu("Pick one or more", list(_permanents(board, stem)), many=True)
    return _private(question if menu.choices else "The Horde has nothing for that now.", menu, other)


def _permanents(board: Board, stem: str) -> Iterator[Choice]:
    if creatures := headcount(board.creatures):
        yield Choice(f"Every creature ({creatures})", play(f"{stem} all"), emoji="💥")
    if attackers := headcount(board.attackers):
        yield Choice(f"Every attacker ({attackers})", play(f"{stem} attackers"), emoji="⚔️")
    if 0 < (tokens := headcount(p for p in board.creatures if p.card.kind is Kind.TOKEN)) < creatures:
        yield Choice(f"Every token ({tokens})", play(f"{stem} tokens"), emoji="🧟")
    sizes = board.sizes()
    for pack in board.lettered():
        size = sizes.get(pack.number)
        if size is None and not stem.startswith(HITS_ENCHANTMENTS):
            continue
        name, marks = f"{pack.letter}: {pack.card.name} {words.stats(size)}".strip(), words.marks(pack, size)
        for suffix, share in _shares(pack.count):
            yield Choice(name + share, play(f"{stem} {pack.letter.lower()}{suffix}"), ", ".join(marks))
        for address, whom in _at_walkers(board, pack):
            yield Choice(f"{name}, one attacking {whom}", play(f"{stem} {address}"))


def _shares(count: int) -> list[tuple[str, str]]:
    """How a move and a menu say one, a few and all of a pack."""
    few = [(f"*{n}", f", {n} of {count}") for n in (2, 3) if n < count]
    return [("", f", 1 of {count}"), *few, ("*all", f", all {count}")] if count > 1 else [("", "")]


def _at_walkers(board: Board, pack: Pack) -> list[tuple[str, str]]:
    """Life is shared, so only attackers of planeswalkers need telling apart from the rest of their pack."""
    aims = board.aims(pack)
    walkers = [aim for aim in aims if aim >= FIRST_WALKER and len(aims) > 1]
    return [(f"{pack.letter.lower()}@{aim}", board.walker(aim)) for aim in walkers]


def _attackers(board: Board, _rest: str) -> Screen:
    sizes, choices = board.sizes(), []
    for pack in sorted(board.lettered(), key=lambda pack: bool(pack.permanent.blockers)):
        if pack.permanent.attacking:
            size = sizes[pack.number]
            label, marks = words.label(pack, size), ", ".join(words.marks(pack, size))
            emoji = "🛡️" if pack.permanent.blockers else "⚔️"
            choices.append(Choice(label, panel(f"blocker {pack.letter.lower()}"), marks, emoji))
            for address, whom in _at_walkers(board, pack):
                choices.append(
                    Choice(f"{label}, one attacking {whom}", panel(f"blocker {address}"), marks, emoji)
                )
    if not choices or board.decided:
        return _private("Nothing is attacking now.")
    if board.fog:
        return _private("The fog prevents all combat damage, so no blocks are needed.")
    text = f"**{board.incoming()}** damage is still coming at your {board.life} life."
    if steps.is_lethal(board):
        text += "\n⚠️ That is enough to **lose the game**."
    return _private(text, Menu("Block which attacker?", choices), [steps.end_of_blocks(board)])


def _blocker(board: Board, picked: str) -> Screen:
    address, *traits = picked.split()
    pack = next((each for each in board.lettered() if each.letter.lower() == address.partition("@")[0]), None)
    if pack is None or not pack.permanent.attacking:  # another survivor has dealt with it
        return _attackers(board, "")
    size = board.sizes()[pack.number]
    toggles = [
        Button(
            label,
            panel(
                " ".join(
                    ["blocker", address, *(each for each in TRAITS if (each in traits) != (each == trait))]
                )
            ),
            "success" if trait in traits else "secondary",
            "☑️" if trait in traits else "⬜",
        )
        for trait, label in TRAITS.items()
    ]
    powers = [Button(str(n), play(f"block {n} {picked}", then="attackers"), "primary") for n in range(10)]
    other = [Button("Several, or more power…", ask(f"blocker {picked}")), Button("Back", panel("attackers"))]
    name = f"{pack.card.name} {words.stats(size)}"
    if size.deathtouch:
        name += " with deathtouch"
    text = f"Blocking one **{name}**. {pack.card.text}".strip()
    return _private(
        f"{text}\nTick what your blocker has, then press its **power**.", toggles, *rows_of(powers), other
    )


def _counter(board: Board, _rest: str) -> Screen:
    choices = list(_cards(board, Zone.STACK, "counter"))
    text = "Counter which spells?" if choices else "The Horde is casting nothing now."
    return _private(text, Menu("Pick one or more", choices, many=True))


def _cards(board: Board, zone: Zone, stem: str) -> Iterator[Choice]:
    cards = board.cards_in(zone)
    if len(set(cards)) > 1:
        yield Choice(f"All {len(cards)}", play(f"{stem} all"), emoji="💥")
    for card, count in tally(cards):
        for suffix, share in _shares(count):
            yield Choice(CARDS[card].name + share, play(f"{stem} {card}{suffix}"), card_text(card))


def more(scene: Scene, seat: int | None = None) -> Screen:
    board = scene.board
    life = [Button(AMOUNTS[verb].label, panel(f"amount {verb}")) for verb in ("gain", "lose")]
    choices = [Choice("Add a planeswalker", ask("walker"), "The Horde may attack it")]
    choices += [Choice(f"Remove {each.name}", play(f"dismiss {each.number}")) for each in board.walkers]
    if board.phase not in (Phase.SURVIVORS, Phase.END_STEP) and not board.fog:
        choices.append(Choice("Fog", play("fog"), "Prevent all combat damage this turn"))
    if board.graveyard:
        choices.append(Choice("Exile its graveyard", play("move graveyard exile all")))
    if len(board.survivors) > 1 and any(task.owed_by for task in board.checklist):
        choices.append(Choice("Clear the checklist", play("done all"), "Everybody has done their part"))
    if board.rules_version > 1 and any(report.seat == seat for report in scene.recent):
        choices.append(Choice("Undo my last move", panel("undo"), "Says first what that would do"))
    if board.rules_version > 1 and last_step(scene.recent) is not None:
        choices.append(Choice("Go back a step", confirm("back"), "Somebody pressed on too soon"))
    rest = (
        verb
        for verb in AMOUNTS
        if verb not in ("gain", "lose") and (board.library or verb not in ("hit", "mill"))
    )
    choices += [Choice(AMOUNTS[verb].label, panel(f"amount {verb}"), AMOUNTS[verb].question) for verb in rest]
    choices.append(Choice("Move any card", panel("move"), "From any of the Horde’s zones to any other"))
    choices.append(Choice("Type a report", ask("typed"), "Such as: damage 3 a b*2"))
    return _private("What else happened?", life, Menu("Something else…", choices))


def _move(board: Board, picked: str) -> Screen:
    origin, _, goal = picked.partition(" ")
    back = [Button("Back", panel("more"))]
    if not origin:
        zones = [
            zone for zone in Zone if board.cards_in(zone) or (zone is Zone.BATTLEFIELD and board.battlefield)
        ]
        return _private(
            "Move cards from where?",
            *rows_of([Button(z.title(), panel(f"move {z}")) for z in zones], 3),
            back,
        )
    if not goal:
        labels = {end: f"The {end} of the library" for end in ENDS} | {
            Zone.LIBRARY: "Shuffled into the library"
        }
        closed = (origin,) if board.phase is Phase.RESPONSES else (origin, Zone.STACK)
        goals = [str(each) for each in (*ENDS, *Zone) if each not in closed]
        choices = [Choice(labels.get(each, each.title()), panel(f"move {origin} {each}")) for each in goals]
        return _private(f"From the {origin} to where?", Menu("Pick a zone", choices), back)
    stem = f"move {picked}"
    cards = _permanents(board, stem) if origin == Zone.BATTLEFIELD else _cards(board, Zone(origin), stem)
    return _private(f"Move which: {origin} → {goal}?", Menu("Pick one or more", list(cards), many=True), back)


_PANELS: dict[str, Callable[[Board, str], Screen]] = {
    "amount": _amount,
    "verbs": _verbs,
    "measure": _measure,
    "pick": _pick,
    "attackers": _attackers,
    "blocker": _blocker,
    "fought": lambda board, _rest: steps.after_combat(board),
    "counter": _counter,
    "move": _move,
}
