"""The board in words."""

from collections.abc import Iterable, Iterator

from games import View
from games.grid import Square
from games.i18n import tr, trn
from games.signs.cards import CARDS, Slot
from games.signs.position import HEART, TEAMS, Position
from games.signs.routes import reach
from rendering.boards.signs.labels import pawn_title

_NEAR = 6  # steps
_MOST_SQUARES = 30


def winners(view: View[Position]) -> int | None:
    won = view.outcome.winners if view.outcome else ()
    return next((pawn.team for pawn in view.position.pawns if pawn.seat in won), None)


def standing(view: View[Position]) -> str:
    """It heads the picture too."""
    if view.outcome:
        return tr("A draw") if (team := winners(view)) is None else tr("{team} win", team=tr(TEAMS[team]))
    return tr("{pawn} to play", pawn=pawn_title(view.position.decider.number))


def alt_text(view: View[Position]) -> str:
    return in_words(view, reach(view.position))


def in_words(view: View[Position], near: Iterable[Square]) -> str:
    """`near` is what is in reach. What matters most comes first, as a crowded board is cut short."""
    position, master = view.position, view.position.master
    heading = tr("Round {number}: {standing}", number=position.round, standing=standing(view))
    parts = [
        f"{heading}.",
        tr("The Master is on {square}.", square=master) if master else tr("No Master yet."),
        *(_lacks(position, team) for team in range(len(TEAMS))),
        _figures(position),
    ]
    holders = (held for team in range(len(TEAMS)) for held in position.holders(team))
    if carried := ", ".join(f"{pawn.name} {tr(CARDS[card].name)}" for pawn, card in holders):
        parts.append(tr("Carried: {items}.", items=carried))
    if squares := list(near)[:_MOST_SQUARES]:
        parts.append(tr("In reach: {squares}.", squares=" ".join(map(str, squares))))
    return " ".join([*parts, *_items(position)])


def _lacks(position: Position, team: int) -> str:
    if lacking := ", ".join(_lack(slot, count) for slot, count in position.lacks(team).items()):
        return tr("{team} lack {items}.", team=tr(TEAMS[team]), items=lacking)
    return tr("{team} lack nothing.", team=tr(TEAMS[team]))


def _lack(slot: Slot, count: int) -> str:
    """No set calls for more than one magic item, or one weapon."""
    if slot == "page":
        return trn("{n} page", "{n} pages", count)
    return tr("the Magic Key or Amulet") if slot == "magic" else tr("1 weapon")


def _figures(position: Position) -> str:
    pawns = ", ".join(
        f"{pawn.name} {pawn.square} {pawn.life / HEART:g}/{pawn.bullets}" for pawn in position.pawns
    )
    near = position.streets.steps_from([position.pawn.square], _NEAR)
    zombies = sorted((each.square for each in position.zombies if each.square in near), key=near.__getitem__)
    if not zombies:
        return tr(
            "Pawns (S: SWAT, C: Cultist), hearts/bullets: {pawns}, zombies near {pawn}: none.",
            pawns=pawns,
            pawn=position.pawn.name,
        )
    return tr(
        "Pawns (S: SWAT, C: Cultist), hearts/bullets: {pawns}, zombies near {pawn}: {squares}.",
        pawns=pawns,
        pawn=position.pawn.name,
        squares=" ".join(map(str, zombies)),
    )


def _items(position: Position) -> Iterator[str]:
    """Those that were dropped, and then those that a search can find, nearest first."""
    for loot in position.loot:
        if loot.thing in CARDS:
            yield tr("{card} lies on {square}.", card=tr(CARDS[loot.thing].name), square=loot.square)
    searchable = (laid for laid in position.tiles if laid.tile.finds)
    for laid in sorted(searchable, key=lambda laid: laid.centre.reach(position.pawn.square)):
        if stock := position.stock(laid):
            yield f"{tr(laid.tile.name)} {laid.centre}: {', '.join(tr(CARDS[card].name) for card in stock)}."
