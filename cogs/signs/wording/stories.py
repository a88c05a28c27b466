"""Events in words: a story in a few lines, or the cards that a seat has seen."""

from itertools import groupby

from bot.text import rolled
from cogs.signs.wording import terms
from cogs.signs.wording.clauses import clause, with_die
from cogs.signs.wording.runs import CHORES, Run, runs_of
from games import Event
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from games.signs import events
from games.signs.events import PawnEvent, Story

_TILES_LOST = TranslatedDict(
    {
        "town": mark("No more tiles of the town fit."),
        "base": mark("No more tiles of the base fit."),
        "mall": mark("No more tiles of the mall fit."),
        "woods": mark("No more tiles of the woods fit."),
    }
)


def word(event: Event) -> str:
    match event:
        case Story():
            return story(event)
        case events.Saw(pawn, cards):
            names = all_of(map(terms.card_name, cards))
            return tr("In the hand of {pawn}: {cards}.", pawn=terms.pawn(pawn), cards=names)
    return ""


def story(told: Story) -> str:
    """What pawns do runs on in one line, and what happens by itself has a line of its own."""
    lines: list[list[Run]] = []
    for by_pawns, runs in groupby(runs_of(told), lambda run: isinstance(run.last, PawnEvent)):
        if by_pawns:
            lines.append(list(runs))
        else:
            lines += ([run] for run in runs)
    return "\n".join(map(_line, lines))


def _line(runs: list[Run]) -> str:
    """A line of chores alone goes in small print."""
    text = " ".join(_sentence(pawn, list(own)) for pawn, own in groupby(runs, _pawn_of))
    return f"-# {text}" if all(isinstance(run.last, CHORES) for run in runs) else text


def _pawn_of(run: Run) -> int | None:
    return run.last.pawn if isinstance(run.last, PawnEvent) else None


def _sentence(pawn: int | None, runs: list[Run]) -> str:
    if pawn is None:
        return _by_itself(runs[0].last)
    # Translators: {actions} is a list such as "goes to k14, kills a zombie", of which {pawn} is the subject.
    return tr("{pawn} {actions}.", pawn=terms.pawn(pawn), actions=", ".join(map(clause, runs)))


def _by_itself(event: Event) -> str:
    match event:
        case events.RoundBegan(number):
            return tr("**Round {number}.**", number=number)
        case events.TilesLost(zone):
            return _TILES_LOST[zone]
        case events.MasterRose(tile, square, die):
            rises = tr(
                "👑 **The Zombie Master rises** on {square} in {place}!",
                square=square,
                place=terms.place(tile),
            )
            return with_die(rises, die)
        case events.FollowersRose(die, count=0):
            return tr(
                "👑 The Master calls for zombies {dice}, but none has room to rise.", dice=rolled([die])
            )
        case events.FollowersRose(die, count):
            return trn(
                "👑 The Master raises {n} zombie {dice}.",
                "👑 The Master raises {n} zombies {dice}.",
                count,
                dice=rolled([die]),
            )
        case events.Shambled(die, count):
            return trn(
                "🧟 {n} zombie closes in {dice}.",
                "🧟 {n} zombies close in {dice}.",
                count,
                dice=rolled([die]),
            )
    return ""
