"""The moves that are legal now: each one's notation, and what it does."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from games.game import IllegalMove
from games.signs import effects, fights, growth, master, quest, turns
from games.signs.cards import HIDDEN, find_name
from games.signs.deeds import Act
from games.signs.position import Order, Pawn, Phase, Position
from games.signs.routes import approach, ducts, reach, survey
from games.signs.scene import Scene
from games.signs.tiles import Laid

Moves = dict[str, Callable[[Scene], None]]

FACINGS = ("south", "west", "north", "east")  # where a tile's bottom side points after each quarter turn


def moves_of(position: Position) -> Moves:
    go = position.go
    if go.phase is Phase.STACK:
        return {f"draw {zone}": partial(growth.draw, zone=zone) for zone in position.open_stacks}
    if go.phase is Phase.LAY:
        return {lay_move(laid): partial(growth.lay, laid=laid) for laid in growth.places(position)}
    if theft := go.theft:
        return {
            f"add {n}": partial(quest.raise_by, theft=theft, bullets=n) for n in quest.raises(position, theft)
        }
    if go.peek is not None:
        rival = position.pawns[go.peek]
        return {f"take {card}": partial(effects.take, rival=rival, card=card) for card in rival.hand}
    if go.miss:
        paying: Moves = {"shoot": fights.shoot} if fights.shortfall(position) <= position.pawn.bullets else {}
        return {**paying, "bleed": fights.bleed, **_cards(position)}
    walks = _walks(position)
    if walks and position.pawn.shaken:
        return walks
    return {**walks, **_deeds(position), **_cards(position), **_endings(position), **_orders(position.pawn)}


def lay_move(laid: Laid) -> str:
    return f"lay {laid.centre} {FACINGS[laid.turns]}"


def play_move(card: str, target: effects.Target) -> str:
    return f"play {card} {target.name.lower() if isinstance(target, Pawn) else target or ''}".strip()


def make(scene: Scene, move: str) -> None:
    position = scene.now
    verb, _, rest = move.partition(" ")
    if verb in ("go", "toward"):
        square = position.rules.squares.parse(rest)
        if verb == "toward" and square in position.streets.ways:
            square = approach(square, survey(position), reach(position))[1] or square
        move = f"go {square}"
    moves = moves_of(position)
    if move not in moves:
        raise IllegalMove(_why_not(position, move, moves))
    moves[move](scene)


def _walks(position: Position) -> Moves:
    walks: Moves = {f"go {to}": partial(turns.walk, path=route.path) for to, route in reach(position).items()}
    return walks | {f"duct {duct}": partial(turns.crawl, duct=duct) for duct in ducts(position)}


def _deeds(position: Position) -> Moves:
    moves: Moves = {}
    if position.zombies_on(position.pawn.square) and not position.truce:
        moves["attack"] = fights.provoke
    for card in quest.searchable(position):
        moves[f"search {find_name(card)}"] = partial(quest.search, card=card)
    for rival, card in quest.thefts(position):
        moves[f"steal {rival.name.lower()} {card}"] = partial(quest.steal, rival=rival, card=card)
    for mate, thing in quest.gifts(position):
        moves[f"give {mate.name.lower()} {thing}"] = partial(quest.give, mate=mate, thing=thing)
    for offering in master.offerings(position):
        moves[" ".join(("face", *offering))] = partial(master.face, offering=offering)
    return moves


def _cards(position: Position) -> Moves:
    return {
        play_move(card, target): partial(effects.play, card=card, target=target)
        for card, target in effects.plays(position)
    }


def _endings(position: Position) -> Moves:
    held = [card for card in position.pawn.hand if card != HIDDEN]
    return {"end": turns.finish, **{f"discard {card}": partial(turns.finish, discard=card) for card in held}}


def _orders(pawn: Pawn) -> Moves:
    moves: Moves = {
        f"bullets {order}": partial(_order, word=order, order=order)
        for order in get_args(Order)
        if order != pawn.order
    }
    word = "auto" if pawn.lays_tiles else "choose"
    return moves | {f"tiles {word}": partial(_order, word=word, lays_tiles=not pawn.lays_tiles)}


def _order(scene: Scene, word: str, **change: object) -> None:
    """A standing order holds for all the pawns of one seat."""
    scene.tell(Act.ORDERED, word)
    for pawn in scene.now.pawns:
        if pawn.seat == scene.pawn.seat:
            scene.set_pawn(pawn, **change)


def _why_not(position: Position, move: str, moves: Moves) -> str:
    verbs = list(dict.fromkeys(each.split()[0] for each in moves))
    verb, _, rest = move.partition(" ")
    if verb == "go" and "end" in verbs and "go" not in verbs:
        return "You cannot move any farther this turn."
    if verb not in verbs:
        return f"That cannot be done now. The choices are: {', '.join(verbs)}."
    if verb != "go":
        return (
            f"That is not on offer. Try: {', '.join([each for each in moves if each.startswith(verb)][:6])}."
        )
    square = position.rules.squares.parse(rest)
    if square not in position.streets.ways:
        return f"There is nowhere to stand on {square}."
    if square == position.pawn.square:
        return f"You are on {square} already."
    if square == position.master:
        return "You may pass the Master's square, but not stop on it."
    if position.pawn.shaken and position.beside_master(square):
        return "You must get away from the Master first."
    if "dread" in position.pawn.curses and square in position.streets.indoors:
        return "The doors are bolted against you this turn."
    steps = position.streets.steps_from([position.pawn.square])[square]
    return (
        f"{square} is out of reach: it is {steps} squares away. The marks on the map show where you can go."
    )
