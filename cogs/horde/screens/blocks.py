"""The panels with which survivors block: first an attacker, and then their blocker.

They stay open while other reports are made. Whatever only leads from one to another is therefore a `look`,
which never goes stale, and shows the attack as it is now.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.controls import Action, Button, Choice, Menu, Row, Screen, ask, confirm, look, play, rows_of
from bot.text import plain
from cogs.horde.screens import steps
from cogs.horde.screens.choices import at_walkers, private
from cogs.horde.wording import warnings
from cogs.horde.wording.terms import card_name, defender
from cogs.horde.wording.tips import tips
from games.horde.abilities import TOUGHNESS_MATTERS, Keyword
from games.horde.blocking import blocking
from games.horde.board import Board, leavers, unblocked
from games.horde.moves import once
from games.horde.moves.block import Block, evasions, needs_toughness
from games.horde.moves.steps import Fight, could_end
from games.horde.moves.words import Flag, Named, read_amount, read_pick
from games.horde.packs import Pack, Size
from games.i18n import TranslatedDict, all_of, mark, tr, trc, trn
from rendering.boards.horde import words

BLOCKING = "blocking"  # before the name of a panel or form that leads back to the attackers
MOST_LETTERS = 8
TRAITS = TranslatedDict({Flag.FIRST_STRIKE: mark("First strike"), Flag.DEATHTOUCH: mark("Deathtouch")})
_CAN_BLOCK = TranslatedDict(
    {
        Keyword.FLYING: mark("has flying or reach"),
        Keyword.FEAR: mark("is black or an artifact"),
        Keyword.INTIMIDATE: mark("shares a colour with it or is an artifact"),
        Keyword.SHADOW: mark("has shadow"),
    }
)


def fog_label() -> str:
    return trc("Magic: prevent all combat damage", "Fog")


def attackers(board: Board) -> Screen:
    sizes, offered = board.sizes(), []
    for pack in sorted(board.lettered(), key=lambda pack: bool(pack.permanent.blockers)):
        if pack.permanent.attacking and not sizes[pack.number].has(Keyword.UNBLOCKABLE):
            size = sizes[pack.number]
            name, marks = words.label(pack, size), ", ".join(words.marks(pack, size))
            emoji = "🛡️" if blocking(pack.permanent, size) else "⚔️"
            one = words.label(replace(pack, count=1), size)
            for pick, label in [(Named.of(pack), name), *at_walkers(board, pack, one)]:
                offered.append(Choice(label, look(f"blocker {pick}"), marks, emoji))
    if not board.attackers or board.decided:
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
    if board.incoming_poison():
        lines.append(f"🧪 {words.poison(board)}.")
    if any(sizes[pack.number].has(Keyword.UNBLOCKABLE) for pack in board.attackers):
        lines.append(tr("-# What cannot be blocked is not listed."))
    if board.lethal():
        lines.append(tr("⚠️ That is enough to **lose the game**."))
    lines += warnings.before_damage(board)
    second = [
        Button(
            tr("Second blocker for {letter}…", letter=pack.letter),
            look(f"blocker {Named.of(pack)}"),
            "primary",
        )
        for pack in board.half_blocked[:1]
    ]
    removal = Button(tr("Remove an attacker…"), look(f"{BLOCKING} verbs"), emoji="🎯")  # untranslated
    menu = Menu(tr("Block which attacker?"), offered)
    rows: list[Row] = [*rows_of(second), menu, [removal], [_end_of_blocks(board)]]
    return private("\n".join(lines), *rows, tips=tips("block"))


def drafted(picked: str) -> Block:
    """The block, as yet of no power, that a panel's name stands for: an attacker, and the traits ticked."""
    attacker, *traits = picked.split()
    picks = (read_pick(attacker),)
    return Block(picks, 0, Flag.FIRST_STRIKE in traits, Flag.DEATHTOUCH in traits, able=Flag.ABLE in traits)


def attacker_of(board: Board, block: Block) -> Pack | None:
    """None once a report has dealt with it."""
    (attacker,) = block.picks
    letter = attacker.name if isinstance(attacker, Named) else None
    return next((p for p in board.lettered() if p.letter.lower() == letter and p.permanent.attacking), None)


def blocker(board: Board, picked: str, made: int | None = None) -> Screen:
    """With `made`, the count of its reader's moves, its buttons outlast their other reports."""
    block = drafted(picked)
    if (pack := attacker_of(board, block)) is None:
        return attackers(board)
    size, back = board.sizes()[pack.number], Button(tr("Back"), look("attackers"))
    if (asked := evasions(board, size)) and not block.able:
        return _can_it_block(pack, size, asked, picked)
    if needs_toughness(board, size):
        powers = [Button(str(n), look(f"toughness {n} {picked}"), "primary") for n in range(10)]
    else:
        powers = [_blocks(str(n), replace(block, power=n), made) for n in range(10)]
    lines = [f"{_heading(pack, size)} {plain(tr(pack.card.text))}".strip()]
    if size.has(Keyword.MENACE) and not pack.permanent.blockers:
        lines.append(tr("It has **menace**, so it takes two blockers. Report one at a time."))
    lines.append(tr("Tick what your blocker has, then press its **power**."))
    other = [Button(tr("Several, or more power…"), ask(f"blocker {picked}"), lasting=made is not None), back]
    return private("\n".join(lines), [_toggle(block, trait) for trait in TRAITS], *rows_of(powers), other)


def toughness(board: Board, picked: str, made: int | None) -> Screen:
    """`picked` is the blocker's power, and then as for `blocker`."""
    power, _, picked = picked.partition(" ")
    block = replace(drafted(picked), power=read_amount(power, 0))
    if (pack := attacker_of(board, block)) is None:
        return attackers(board)
    size = board.sizes()[pack.number]
    why = tr(
        "It has {keywords}, so what is your blocker’s **toughness**?",
        keywords=_named(size, TOUGHNESS_MATTERS),
    )
    numbers = [_blocks(f"{power}/{n}", replace(block, toughness=n), made) for n in range(1, 9)]
    other = [
        Button(tr("More toughness…"), ask(f"blocker {picked}"), lasting=made is not None),
        Button(tr("Back"), look(f"blocker {picked}")),
    ]
    return private("\n".join([_heading(pack, size), why]), *rows_of(numbers, 4), other)


def _can_it_block(pack: Pack, size: Size, asked: list[Keyword], picked: str) -> Screen:
    question = tr(
        "It has **{keywords}**. Do you block with a creature that {needs}?",
        keywords=_named(size, asked),
        needs=all_of(_CAN_BLOCK[keyword] for keyword in asked),
    )
    yes = Button(tr("Yes, it can block"), look(f"blocker {picked} {Flag.ABLE}"), "primary")
    return private(
        "\n".join([_heading(pack, size), question]), [yes, Button(tr("No, go back"), look("attackers"))]
    )


def _named(size: Size, keywords: Iterable[Keyword]) -> str:
    return all_of(words.KEYWORDS[keyword] for keyword in keywords if size.has(keyword))


def _heading(pack: Pack, size: Size) -> str:
    places = {"card": card_name(pack.permanent.card), "size": words.stats(size)}
    if size.deathtouch:
        return tr("Blocking one **{card} {size} with deathtouch**.", **places)
    return tr("Blocking one **{card} {size}**.", **places)


def _blocks(label: str, block: Block, made: int | None) -> Button:
    return Button(
        label, play(once.marked(block, made), then="attackers"), "primary", lasting=made is not None
    )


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
    action = look(" ".join(["blocker", *map(str, block.picks), *(each for each in Flag if each in toggled)]))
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
    elif board.half_blocked:
        label = tr("Drop the lone block: damage")
    else:
        label = tr("No more blocks: damage") if alone else tr("We are all done: damage")
    return Button(label, action, "danger" if board.lethal() else "secondary", lasting=board.rules_version > 1)
