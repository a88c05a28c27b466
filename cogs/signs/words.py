"""Names for things, and a move's deeds in a few lines."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from bot.text import counted, listed
from games.signs.cards import CARDS, Slot
from games.signs.deeds import Act, Deed, Story
from games.signs.position import HEART, pawn_name
from games.signs.tiles import TILES
from rendering.boards.signs.plan import SIDES

Run = list[Deed]  # told in one clause
Worded = tuple[Deed, str]  # a run's first deed, and the run in words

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
    Act.SHAKEN: "is caught beside him",
    Act.SUMMONED: "draws the Master's card",
    Act.TABLED: "brings out **{copies}** from their hand",
    Act.ROLLED: "rolls {roll}",
    Act.WENT: "goes to {where}",
    Act.CRAWLED: "crawls through the ducts to {where}",
    Act.JEEP: "starts a jeep",
    Act.TOOK: "picks up {things}",
    Act.BEGUILED: "beguiles {things}{dice}",
    Act.SLEW: "kills {things}{dice}{shots}",
    Act.MISSED: "is bitten{times}{dice}",
    Act.HURT: "loses {hearts}",
    Act.HEALED: "regains {hearts}",
    Act.BANDAGED: "is saved by the Bandages",
    Act.DIED: "💀 **dies** on {square}{dropping} and starts afresh",
    Act.FOUND: "pays 2 bullets and finds **{copies}** hidden there{dice}",
    Act.NOT_FOUND: "searches in vain{dice}",
    Act.GAVE: "gives {other} {things}",
    Act.ATTACKED: "attacks {other} for {things}{dice}",
    Act.RAISED: "adds {bullets}",
    Act.STOLE: "**steals {things}**",
    Act.REPELLED: "is beaten off",
    Act.TIED: "ties with {other}, so nothing changes",
    Act.PLAYED: "plays **{card}**{target}{effect}",
    Act.BLASTED: "blows up {zombies}{dice}",
    Act.BACKFIRED: "is caught in the blast{dice}",
    Act.MOVED: "is moved to {square}",
    Act.LOST: "loses {things}",
    Act.TITHED: "takes {bullets} from the other team",
    Act.ROUSED: "rouses {things}",
    Act.SENT: "sends over {things}",
    Act.PICKED: "takes a card from {other}",
    Act.DISCARDED: "discards {card}",
    Act.ORDERED: "will {order}",
    Act.PREVAILED: "faces the Master{offering} and **prevails**{dice}",
    Act.FAILED: "faces the Master{offering} and **fails**{dice}",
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
_REPEATED = {Act.WENT, Act.SLEW, Act.MISSED, Act.HURT, Act.BEGUILED, Act.TOOK, Act.TABLED, Act.GAVE}
# After one of these, a card of the same name that turns up must be a different copy.
_PLACED = {Act.TABLED, Act.PLAYED, Act.GAVE, Act.STOLE, Act.DIED, Act.FAILED, Act.DISCARDED}
# What these cards do can fall short of their text, so the deeds that follow speak for them.
_TOLD_BY_RESULT = {
    *("grenade", "dynamite", "rocket", "rest", "tithe", "fumble"),
    *("exile", "lure", "home", "hounds", "swarm", "infest", "breed", "shift"),
}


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
    """What happens by itself has a line of its own. A line of chores alone goes in small print."""
    runs = _runs(_summed_up(told.deeds) if told.summary else told.deeds)
    worded = [(run[0], _worded(run, told)) for run in runs]
    lines: list[list[Worded]] = []
    for by_pawns, group in groupby(worded, lambda each: each[0].act in _CLAUSES):
        if by_pawns:
            lines.append(list(group))
        else:
            lines += ([each] for each in group)
    return "\n".join(map(_line, lines))


def _line(worded: list[Worded]) -> str:
    first, text = worded[0]
    if first.act in _CLAUSES:
        text = " ".join(
            f"{pawn(number)} {', '.join(clause for _, clause in clauses)}."
            for number, clauses in groupby(worded, lambda each: each[0].pawn)
        )
    return f"-# {text}" if all(deed.act in _CHORES for deed, _ in worded) else text


def _pages(count: int) -> str:
    return "a Page" if count == 1 else f"{count} Pages"


def _thing(name: str, count: int) -> str:
    if name in CARDS:
        return f"the {CARDS[name].name} ×{count}" if count > 1 else f"the {CARDS[name].name}"
    noun = _NOUNS.get(name, name)
    return counted(count, noun) if count > 1 else f"{'an' if noun[0] == 'e' else 'a'} {noun}"


def _copies(names: Iterable[str], earlier: Iterable[Deed]) -> str:
    """Cards that come into play. There are several of each, so none is "the" one."""
    placed = {name for deed in earlier if deed.act in _PLACED for name in deed.things}
    copies = []
    for name, count in Counter(names).items():
        title = CARDS[name].name
        if count > 1:
            copies.append(f"{title} ×{count}")
        elif name in placed:
            copies.append(f"another {title}")
        elif name == "dynamite":
            copies.append(f"some {title}")
        else:
            copies.append(f"{'an' if title[0] in 'AEIOU' else 'a'} {title}")
    return listed(copies)


def _arrived(walk: Deed, told: Story) -> bool:
    """Only death cuts a walk short. But a person's is told as it begins, and may yet wait on a fight."""
    for deed in told.deeds[_place(walk, told) + 1 :]:
        if deed.act in (Act.WENT, Act.CRAWLED):
            return True
        if deed.act is Act.DIED:
            return deed.square == walk.square
    return told.summary


def _place(deed: Deed, told: Story) -> int:
    """By identity, as a story may hold equal deeds."""
    return next(place for place, each in enumerate(told.deeds) if each is deed)


def _summed_up(deeds: Iterable[Deed]) -> Iterator[Deed]:
    """What others care about: no counters, dice against zombies, or chores but laying a named place."""
    for deed in deeds:
        if deed.act in (Act.SLEW, Act.MISSED, Act.BEGUILED):
            yield replace(deed, dice=(), count=0)
        elif deed.act in _CHORES:
            if deed.act in _SENTENCES.keys() - {Act.SHAMBLED} or (deed.tile and TILES[deed.tile].holds):
                yield deed
        elif deed.act is not Act.TOOK or deed.things[0] in CARDS:
            yield deed


def _runs(deeds: Iterable[Deed]) -> list[Run]:
    """Only deeds that follow one another share a clause, so nothing is told ahead of what led to it."""
    runs: list[Run] = []
    for deed in deeds:
        latest = [run[0].act for run in runs[-2:] if run[0].pawn == deed.pawn]
        if deed.act is Act.MISSED and latest == [Act.MISSED, Act.HURT]:
            runs[-2].append(deed)  # bite after bite: their cost is summed in the clause that follows
        elif runs and deed.act in _REPEATED and _alike(runs[-1][0], deed):
            runs[-1].append(deed)
        else:
            runs.append([deed])
    return runs


def _alike(one: Deed, other: Deed) -> bool:
    return (one.act, one.pawn, one.other) == (other.act, other.pawn, other.other)


def _rolls(run: Run) -> str:
    """Each die with the bonus that it had."""
    faces = [f"`{die}`{deed.bonus:+}" if deed.bonus else f"`{die}`" for deed in run for die in deed.dice]
    between = " against " if run[0].act is Act.ATTACKED else " "
    return f"🎲 {between.join(faces)}" if faces else ""


def _template(deed: Deed, told: Story) -> str:
    if deed.act is Act.WENT and not _arrived(deed, told):
        return "heads for {where}"
    if deed.act is Act.FOLLOWERS and not deed.count:
        return "👑 The Master calls for followers{dice}, but none has room to rise."
    if deed.act is Act.ROLLED and deed.dice != (deed.count,):
        return "rolls {roll} for a move of {count}"
    return _CLAUSES.get(deed.act) or _SENTENCES[deed.act]


def _worded(run: Run, told: Story) -> str:
    deed, count, roll = run[-1], sum(each.count for each in run), _rolls(run)
    names = [name for each in run for name in each.things]
    first, named = next(iter(names), ""), things(names)
    card, tile = CARDS.get(first), TILES.get(deed.tile)
    other = "" if deed.other is None else pawn(deed.other)
    explained = card and not told.summary and first not in _TOLD_BY_RESULT
    copies = _copies(names, told.deeds[: _place(run[0], told)]) if deed.act in (Act.TABLED, Act.FOUND) else ""
    return _template(deed, told).format(
        copies=copies,
        things=named or "nothing",
        card=card and card.name,
        effect=f" ({card.text[0].lower()}{card.text[1:]})" if card and explained else "",
        tile=tile and tile.title,
        square=deed.square,
        where=f"{deed.square} in {tile.title}" if tile else deed.square,
        other=other,
        target=f" on {other or deed.square}" if other or deed.square else "",
        roll=roll,
        dice=f" {roll}" if roll else "",
        shots=f" with {counted(count, 'bullet')}" if count else "",
        times=f" {len(run)} times" if len(run) > 1 else "",
        count=count,
        hearts=hearts(count),
        bullets=counted(count, "bullet"),
        zombies=counted(count, "zombie"),
        followers=counted(count, "follower"),
        dropping=f", drops {named}," if named else "",
        offering=f", gives up {named}," if named else "",
        order=ORDERS.get(first),
        zone=first,
    )
