"""The private panel in which a player reads, plays and discards cards."""

from bot import controls
from bot.controls import Action, Button, Choice, Menu, Row, Screen, play
from bot.text import counted
from cogs.signs import words
from games import View
from games.signs import effects
from games.signs.cards import CARDS
from games.signs.moves import moves_of, play_move
from games.signs.position import SETS, Pawn, Position
from games.signs.tiles import TILES
from rendering.boards.signs import WHOLE_MAP


def hand(view: View[Position]) -> Screen:
    position = view.position
    own = [pawn for pawn in position.pawns if pawn.seat == view.seat]
    if not own:
        return Screen("You are watching this game, so you have no cards.", picture=False)
    playing = view.seat in view.to_move and position.pawn in own
    if playing and position.go.peek is not None:
        cards = dict.fromkeys(position.pawns[position.go.peek].hand)
        choices = [Choice(CARDS[card].name, play(f"take {card}"), CARDS[card].text) for card in cards]
        text = "\n".join([f"{words.pawn(position.go.peek)} holds:", *map(_line, cards)])
        return Screen(text, [Menu("Take…", choices)], picture=False)
    lines: list[str] = []
    for pawn in sorted(own, key=lambda pawn: pawn is not position.pawn):
        if lines and len(own) > 2:
            names = ", ".join(CARDS[card].name for card in pawn.hand)
            lines.append(f"{words.pawn(pawn.number)}: {names or 'no cards'}")
            continue
        lines += [
            f"{words.pawn(pawn.number)} holds{':' if pawn.hand else ' no cards.'}",
            *map(_line, pawn.hand),
        ]
        if pawn.table:
            lines += ["On the table:", *map(_line, pawn.table)]
    lines.append("-# One card a turn, on your own turn. A quest item that you use is spent.")
    return Screen("\n".join(lines), _controls(position) if playing else [], picture=False)


def aiming(view: View[Position], card: str) -> Screen:
    position = view.position
    choices = [_target(position, card, target) for each, target in effects.plays(position) if each == card]
    rows: list[Row] = [Menu("Play it on…", choices), [Button("Back", controls.look("hand"))]]
    return Screen(_line(card), rows, WHOLE_MAP, picture=CARDS[card].aim != "rival")


def _line(card: str) -> str:
    places = ", ".join(TILES[place].name for place in CARDS[card].places)
    return f"- **{CARDS[card].name}**: {CARDS[card].text}." + f" Play it inside: {places}." * bool(places)


def _controls(position: Position) -> list[Row]:
    legal = [move.split() for move in moves_of(position)]
    plays = [
        Choice(
            CARDS[card].name,
            controls.panel(card) if CARDS[card].aim else _play(position, card, None),
            CARDS[card].text,
        )
        for card in dict.fromkeys(move[1] for move in legal if move[0] == "play")
    ]
    discards = [Choice(CARDS[move[1]].name, play(" ".join(move))) for move in legal if move[0] == "discard"]
    return [Menu("Play…", plays), Menu("End the turn, and discard…", discards)]


def _play(position: Position, card: str, target: effects.Target) -> Action:
    """Spending a kind of item that the team's set calls for is asked about first."""
    move = play_move(card, target)
    if CARDS[card].slot in SETS[position.pawn.team]:
        return controls.confirm(move)
    return play(move)


def _target(position: Position, card: str, target: effects.Target) -> Choice:
    action = _play(position, card, target)
    if isinstance(target, Pawn):
        carried = words.things(target.table) or "nothing"
        return Choice(f"{target.name}, on {target.square}", action, f"Carries {carried}")
    streets = position.streets
    laid = streets.tile_at[target or position.pawn.square]
    squares = streets.squares(laid) if CARDS[card].aim == "tile" else [target]
    zombies = sum(zombie.square in squares for zombie in position.zombies)
    return Choice(f"{target}: {laid.tile.name}", action, counted(zombies, "zombie"))
