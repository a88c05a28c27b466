"""The panels with which survivors block: first an attacker, and then their blocker.

They stay open while other reports are made. Whatever only leads from one to another is therefore a `look`,
which never goes stale, and shows the attack as it is now.
"""

from collections import Counter
from dataclasses import replace

from bot.controls import Action, Button, Choice, Menu, Row, Screen, ask, confirm, look, play, rows_of
from cogs.horde.screens import steps
from cogs.horde.screens.choices import at_walkers, private
from cogs.horde.wording.terms import defender
from cogs.horde.wording.tips import tips
from games.horde.board import Board, leavers, unblocked
from games.horde.moves import once
from games.horde.moves.battlefield import Block
from games.horde.moves.steps import Fight, could_end
from games.horde.moves.words import Flag, Named, read_pick
from games.i18n import TranslatedDict, mark, tr, trc, trn
from rendering.boards.horde import words

BLOCKING = "blocking"  # before the name of a panel or form that leads back to the attackers
MOST_LETTERS = 8
TRAITS = TranslatedDict({Flag.FIRST_STRIKE: mark("First strike"), Flag.DEATHTOUCH: mark("Deathtouch")})


def fog_label() -> str:
    return trc("Magic: prevent all combat damage", "Fog")


def attackers(board: Board) -> Screen:
    sizes, offered = board.sizes(), []
    for pack in sorted(board.lettered(), key=lambda pack: bool(pack.permanent.blockers)):
        if pack.permanent.attacking:
            size = sizes[pack.number]
            name, marks = words.label(pack, size), ", ".join(words.marks(pack, size))
            emoji = "🛡️" if pack.permanent.blockers else "⚔️"
            one = words.label(replace(pack, count=1), size)
            for pick, label in [(Named.of(pack), name), *at_walkers(board, pack, one)]:
                offered.append(Choice(label, look(f"blocker {pick}"), marks, emoji))
    if not offered or board.decided:
        return private(tr("Nothing is attacking now. The board shows what comes next."))
    if board.fog:
        return private(tr("The fog prevents all combat damage, so no blocks are needed."))
    lines = [
        *_threats(board),
        trn(
            "**{n}** damage is still coming at your {life} life.",
            "**{n}** damage is still coming at your {life} life.",
            board.incoming(),
            life=board.life,
        ),
    ]
    if board.lethal():
        lines.append(tr("⚠️ That is enough to **lose the game**."))
    removal = Button(tr("Remove an attacker…"), look(f"{BLOCKING} verbs"), emoji="🎯")  # untranslated
    menu = Menu(tr("Block which attacker?"), offered)
    return private("\n".join(lines), menu, [removal], [_end_of_blocks(board)], tips=tips("block"))


def drafted(picked: str) -> Block:
    """The block, as yet of no power, that a panel's name stands for: an attacker, and the traits ticked."""
    attacker, *traits = picked.split()
    return Block((read_pick(attacker),), 0, Flag.FIRST_STRIKE in traits, Flag.DEATHTOUCH in traits)


def blocker(board: Board, picked: str, made: int | None = None) -> Screen:
    """With `made`, the count of its reader's moves, its buttons outlast their other reports."""
    block = drafted(picked)
    (attacker,) = block.picks
    letter = attacker.name if isinstance(attacker, Named) else None
    pack = next((each for each in board.lettered() if each.letter.lower() == letter), None)
    if pack is None or not pack.permanent.attacking:  # a report has dealt with it
        return attackers(board)
    toggles = [_toggle(block, trait) for trait in TRAITS]
    moves, lasting = [once.marked(replace(block, power=n), made) for n in range(10)], made is not None
    powers = [
        Button(str(n), play(move, then="attackers"), "primary", lasting=lasting)
        for n, move in enumerate(moves)
    ]
    other = [
        Button(tr("Several, or more power…"), ask(f"blocker {picked}"), lasting=lasting),
        Button(tr("Back"), look("attackers")),
    ]
    size = board.sizes()[pack.number]
    if size.deathtouch:
        heading = tr(
            "Blocking one **{card} {size} with deathtouch**.", card=pack.card.name, size=words.stats(size)
        )
    else:
        heading = tr("Blocking one **{card} {size}**.", card=pack.card.name, size=words.stats(size))
    lines = [
        f"{heading} {tr(pack.card.text)}".strip(),
        tr("Tick what your blocker has, then press its **power**."),
    ]
    return private("\n".join(lines), toggles, *rows_of(powers), other)


def detour(screen: Screen) -> Screen:
    """A panel of removal, opened from the attackers. Its report leads back to them, as they then stand."""
    back = [Button(tr("Back to blocks"), look("attackers"))]
    return replace(screen, rows=[*map(_leading_back, screen.rows), back])


def _leading_back(row: Row) -> Row:
    if isinstance(row, Menu):
        return replace(row, choices=[replace(each, action=_back(each.action)) for each in row.choices])
    return [replace(each, action=each.action and _back(each.action)) for each in row]


def _back(action: Action) -> Action:
    if action.verb == "do":
        return play(action.argument.partition("|")[2], then="attackers")
    return action._replace(argument=f"{BLOCKING} {action.argument}")


def after_combat(board: Board) -> Screen:
    """What takes the place of the panel of blocks."""
    if board.decided:
        return private(" ".join([steps.standing(board), tr("Confirm that on the board, or undo it there.")]))
    return private(tr("Combat is over. The board shows what comes next."))


def _threats(board: Board) -> list[str]:
    """Who is attacked by what, unless there is only one who could be."""
    lines, gone = [], leavers(board)
    for whom, damage in board.threats().items():
        places = {"defender": defender(board, whom), "damage": damage, "attackers": _charging(board, whom)}
        if whom in gone:
            lines.append(tr("{defender} (gone): **{damage}** from {attackers}", **places))
        else:
            lines.append(tr("{defender}: **{damage}** from {attackers}", **places))
    return lines if gone or len(board.defenders) > 1 else []


def _charging(board: Board, whom: int) -> str:
    """The letters of what attacks one defender unblocked."""
    counts = Counter[str]()
    for pack in unblocked(board, whom):
        counts[pack.letter] += pack.count
    if len(counts) > MOST_LETTERS:
        return trn("{n} attacker", "{n} attackers", counts.total())
    return " ".join(letter if count == 1 else f"{letter}×{count}" for letter, count in counts.items())


def _toggle(block: Block, trait: Flag) -> Button:
    toggled = {*block.flags} ^ {trait}
    action = look(
        " ".join(["blocker", *map(str, block.picks), *(each for each in TRAITS if each in toggled)])
    )
    if trait in block.flags:
        return Button(TRAITS[trait], action, "success", "☑️")
    return Button(TRAITS[trait], action, "secondary", "⬜")


def _end_of_blocks(board: Board) -> Button:
    alone, fight = len(board.survivors) == 1, Fight()
    if board.rules_version == 1:  # a team-mate's report may have made it lethal since this was drawn
        action = steps.taking(board, fight) if alone else confirm(str(fight))
    elif could_end(board, fight):
        action = play(str(fight), then="fought")
    else:  # the panel closes, and leaves the board in view
        action = play(str(fight))
    if board.lethal():
        label = tr("No more blocks: damage, and lose") if alone else tr("We are all done: damage, and lose")
    else:
        label = tr("No more blocks: damage") if alone else tr("We are all done: damage")
    return Button(label, action, "danger" if board.lethal() else "secondary", lasting=board.rules_version > 1)
