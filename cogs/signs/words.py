"""Names for things, and a move's deeds as a line or two."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from bot.text import counted, listed, rolled
from games.signs.cards import CARDS, Slot
from games.signs.deeds import Act, Deed, Story
from games.signs.position import HEART, pawn_name
from games.signs.tiles import TILES
from rendering.boards.signs.plan import SIDES

ORDERS = {
    "careful": "spend bullets, but ask if a search needs them",
    "spend": "always spend bullets on a miss",
    "hoard": "spend bullets only to stay alive",
    "ask": "ask after every miss",
    "auto": "let the bot lay tiles",
    "choose": "lay tiles by hand",
}
_NOUNS = {"half": "half heart", "enhanced": "enhanced zombie"}

# What a pawn does. These follow its name, joined by commas.
_CLAUSES = {
    Act.LAID: "lays {tile}",
    Act.NO_MASTER: "finds no Master there{dice}",
    Act.SHAKEN: "loses a heart and must get away",
    Act.TABLED: "puts down **{things}**",
    Act.ROLLED: "rolls {roll}",
    Act.WENT: "heads for {where}",
    Act.CRAWLED: "crawls through the ducts to {where}",
    Act.JEEP: "starts a jeep",
    Act.TOOK: "picks up {things}",
    Act.BEGUILED: "beguiles {things}{dice}",
    Act.SLEW: "kills {things}{dice}{shots}",
    Act.MISSED: "is bitten{times}{dice}",
    Act.BANDAGED: "is saved by the Bandages",
    Act.DIED: "💀 **dies** on {square}{dropping} and starts afresh",
    Act.FOUND: "pays 2 bullets and finds **{things}**{dice}",
    Act.NOT_FOUND: "searches in vain{dice}",
    Act.GAVE: "gives {other} {things}",
    Act.ATTACKED: "attacks {other} for {things}{dice}",
    Act.RAISED: "adds {bullets}",
    Act.STOLE: "**steals {things}**",
    Act.REPELLED: "is beaten off and loses a heart",
    Act.TIED: "ties with {other}, so nothing changes",
    Act.PLAYED: "plays **{card}**{target}{effect}",
    Act.BLASTED: "blows up {zombies}{dice}",
    Act.BACKFIRED: "loses 2 hearts to the blast{dice}",
    Act.PICKED: "takes a card from {other}",
    Act.DISCARDED: "discards {card}",
    Act.ORDERED: "will {order}",
    Act.PREVAILED: "faces the Master{offering} and **prevails**{dice}",
    Act.FAILED: "faces the Master{offering}, **fails**{dice} and loses 2 hearts",
}
# What happens by itself.
_SENTENCES = {
    Act.ROUND: "**Round {count}.**",
    Act.LOST_TILES: "No more tiles of the {zone} fit.",
    Act.MASTER: "👑 **The Zombie Master rises** on {where}!{dice}",
    Act.FOLLOWERS: "👑 The Master raises {followers}{dice}.",
    Act.SHAMBLED: "🧟 {zombies} shambled{dice}.",
}
_CHORES = {Act.LAID, Act.NO_MASTER, Act.ROLLED, Act.DISCARDED, Act.ROUND, Act.SHAMBLED, Act.LOST_TILES}
_REPEATED = {Act.WENT, Act.SLEW, Act.MISSED, Act.BEGUILED, Act.TOOK, Act.TABLED, Act.GAVE}  # told once a line


def pawn(number: int) -> str:
    return f"{SIDES[number % 2].emoji} **{pawn_name(number)}**"


def hearts(life: int) -> str:
    return "half a heart" if life == 1 else f"{life / HEART:g} {'heart' if life == HEART else 'hearts'}"


def things(names: Iterable[str]) -> str:
    return listed(_thing(name, count) for name, count in Counter(names).items())


def wants(slots: Mapping[Slot, int]) -> str:
    names = {"magic": "the Magic Key or Amulet", "weapon": "a weapon"}
    return listed(names.get(slot) or _pages(count) for slot, count in slots.items())


def find(card: str) -> str:
    """A card as a search names it."""
    return "a Page" if CARDS[card].slot == "page" else things([card])


def story(told: Story) -> str:
    """Chores alone go in small print."""
    deeds, parts = _merged(_summed_up(told.deeds) if told.summary else told.deeds), []
    for number, run in groupby(deeds, lambda deed: deed.pawn if deed.act in _CLAUSES else None):
        if number is None:
            parts += [_worded(_SENTENCES, deed) for deed in run]
        else:
            clauses = (_worded(_CLAUSES, deed, explain=not told.summary) for deed in run)
            parts.append(f"{pawn(number)} {', '.join(clauses)}.")
    return "-# " * all(deed.act in _CHORES for deed in deeds) + " ".join(parts) if parts else ""


def _pages(count: int) -> str:
    return "a Page" if count == 1 else f"{count} Pages"


def _thing(name: str, count: int) -> str:
    if name in CARDS:
        return f"the {CARDS[name].name}" + f" ×{count}" * (count > 1)
    noun = _NOUNS.get(name, name)
    return counted(count, noun) if count > 1 else f"{'an' if noun[0] == 'e' else 'a'} {noun}"


def _summed_up(deeds: Iterable[Deed]) -> Iterator[Deed]:
    """What others care about: no chores, counters or dice against zombies."""
    for deed in deeds:
        if deed.act in (Act.SLEW, Act.MISSED, Act.BEGUILED):
            yield replace(deed, dice=(), count=0)
        elif deed.act in _CHORES:
            if deed.act in _SENTENCES.keys() - {Act.SHAMBLED} or (deed.tile and TILES[deed.tile].needed):
                yield deed
        elif deed.act is not Act.TOOK or deed.things[0] in CARDS:
            yield deed


def _merged(deeds: Iterable[Deed]) -> list[Deed]:
    merged: dict[object, Deed] = {}
    for number, deed in enumerate(deeds):
        key = (deed.act, deed.pawn, deed.other) if deed.act in _REPEATED else number
        if before := merged.get(key):
            sums = {
                field: getattr(before, field) + getattr(deed, field) for field in ("things", "dice", "count")
            }
            merged[key] = replace(deed, bonus=max(before.bonus, deed.bonus), **sums)
        else:
            merged[key] = deed
    return list(merged.values())


def _worded(templates: Mapping[Act, str], deed: Deed, *, explain: bool = True) -> str:
    first, named = next(iter(deed.things), ""), things(deed.things)
    card, tile = CARDS.get(first), TILES.get(deed.tile)
    other = "" if deed.other is None else pawn(deed.other)
    roll = rolled(deed.dice) + (f"{deed.bonus:+}" if deed.bonus else "") if deed.dice else ""
    return templates[deed.act].format(
        things=named,
        card=card and card.name,
        effect=f" ({card.text[0].lower()}{card.text[1:]})" if card and explain else "",
        tile=tile and tile.title,
        square=deed.square,
        where=f"{deed.square} in {tile.title}" if tile else deed.square,
        other=other,
        target=f" on {other or deed.square}" if other or deed.square else "",
        roll=roll,
        dice=f" {roll}" if roll else "",
        shots=f" with {counted(deed.count, 'bullet')}" * bool(deed.count),
        times=f" {len(deed.things)} times" * (len(deed.things) > 1),
        count=deed.count,
        bullets=counted(deed.count, "bullet"),
        zombies=counted(deed.count, "zombie"),
        followers=counted(deed.count, "follower"),
        dropping=f", drops {named}," if named else "",
        offering=f" with {named}" if named else "",
        order=ORDERS.get(first),
        zone=first,
    )
