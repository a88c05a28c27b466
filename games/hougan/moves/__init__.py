"""Listing the legal orders, and reading one as people type it."""

import re
from dataclasses import fields

from games.game import IllegalMove
from games.grid import Square
from games.hougan.house import CLASSES, Card
from games.hougan.moves.cards import Aim, Air, Brace, Dash, Discard, Play, Recruit, Tank, Volley
from games.hougan.moves.marching import Casualties, Detach, End, Fire, Fly, Move, Order, Regroup, Strike
from games.hougan.position import Mission
from games.hougan.town import Town

KINDS: dict[str, type[Order]] = {
    kind.verb(): kind
    for kind in (
        *(Move, Detach, Regroup, Fire, Fly, Strike),
        *(Recruit, Aim, Brace, Volley, Dash, Tank, Air, Discard),
        *(Casualties, End),
    )
}
_FILLER = ("to", "at", "from", "the", "and", "on", "play", "turn")


def legal_orders(mission: Mission) -> list[Order]:
    kinds = (Move, Detach, Regroup) if mission.left.detached else KINDS.values()
    return [order for kind in kinds for order in kind.candidates(mission) if not objection(order, mission)]


def objection(order: Order, mission: Mission) -> str:
    """While a squad is being split, the split is finished or called off before anything else."""
    match order, mission.left.detached:
        case (_, None) | (Regroup(), _):
            return order.objection(mission)
        case (Move(start=zone) | Detach(zone=zone), detached) if detached and detached.zone == zone:
            return order.objection(mission)
    return "You are splitting a squad. Move the units that you picked, or regroup."


def written(*orders: Order) -> str:
    return " then ".join(map(str, orders))


def read_all(text: str, town: Town) -> list[Order]:
    """`aim then fire b2 b3`. Only cards come first: they roll no dice, so a refusal gives none away."""
    orders = [read(part, town) for part in re.split(r"\bthen\b", text.lower())]
    if not all(isinstance(order, Play) for order in orders[:-1]):
        raise IllegalMove("Only a card can come before “then”. Give other orders one at a time.")
    return orders


def read(text: str, town: Town) -> Order:
    """`move a1 b2`, `Move from A1 to the Motel` and `move a1-b2` are the same order."""
    verb, *words = [word for word in re.findall(r"\w+", text.lower()) if word not in _FILLER] or [""]
    if verb not in KINDS:
        raise IllegalMove(f"An order begins with one of: {', '.join(KINDS)}.")
    kind = KINDS[verb]
    types = [field.type for field in fields(kind)]
    if str in types and len(words) >= len(types):  # units come last, and may be several words
        words[len(types) - 1 :] = [_units(words[len(types) - 1 :])]
    if len(words) != len(types) or (Card in types and words[0] not in list(Card)):
        raise IllegalMove(f"Write that order like this: `{f'{verb} {kind.example}'.strip()}`.")
    values = (
        _zone(word, town) if wanted is Square else Card(word) if wanted is Card else word
        for wanted, word in zip(types, words, strict=True)
    )
    return kind(*values)


def _zone(word: str, town: Town) -> Square:
    if word.title() in town.names:
        return town.grid.squares()[town.names.index(word.title())]
    return town.grid.parse(word)


def _units(words: list[str]) -> str:
    units = "".join(word[0] if word.title().removesuffix("s") in CLASSES.values() else word for word in words)
    if not set(units) <= set(CLASSES):
        raise IllegalMove("Name units by class or initial: Assault, Engineer, Support or Recon.")
    return units
