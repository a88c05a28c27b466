"""The private panel in which a player reads, plays and discards cards."""

from bot import controls
from bot.controls import Action, Button, Choice, Menu, Row, Screen
from cogs.signs import wording
from cogs.signs.screens.buttons import play
from cogs.signs.wording import card_name, card_text
from cogs.signs.wording.tips import tips
from games import View
from games.i18n import all_of, tr, trn
from games.signs.cards import CARDS
from games.signs.moves import Discard, Play, Take
from games.signs.position import SETS, Pawn, Position
from games.signs.tiles import TILES
from rendering.boards.signs.paint import WHOLE_MAP


def hand(view: View[Position]) -> Screen:
    position = view.position
    own = [pawn for pawn in position.pawns if pawn.seat == view.seat]
    if not own:
        return Screen(tr("You are watching this game, so you have no cards."), picture=False)
    playing = view.seat in view.to_move and position.pawn in own
    if playing and position.go.peek is not None:
        return _opened(position, position.go.peek)
    first, *others = sorted(own, key=lambda pawn: pawn is not position.pawn)
    lines = [
        _in_full(first),
        *map(_in_brief if len(others) > 1 else _in_full, others),
        "-# "
        + (_what_can_be_played(position) if playing else tr("You can play a card only on your own turn.")),
    ]
    if not playing:
        return Screen("\n".join(lines), picture=False)
    return Screen("\n".join(lines), _controls(position), picture=False, tips=tips("hand"))


def aiming(view: View[Position], card: str) -> Screen:
    position = view.position
    choices = [_target(position, move) for move in Play.offered(position) if move.card == card]
    rows: list[Row] = [Menu(tr("Play it on…"), choices), [Button(tr("Back"), controls.look("hand"))]]
    return Screen(_line(card), rows, WHOLE_MAP, picture=CARDS[card].aim != "rival", tips=tips("aim"))


def _what_can_be_played(position: Position) -> str:
    if "card" in position.go.done:
        return tr("You have played your one card for this turn.")
    playable = {move.card for move in Play.offered(position)}
    held = dict.fromkeys((*position.pawn.hand, *position.pawn.items))
    if idle := [card_name(card) for card in held if card not in playable]:
        return tr("You may play one card a turn. Of no use just now: {cards}.", cards=all_of(idle))
    return tr("You may play one card a turn.")


def _opened(position: Position, rival: int) -> Screen:
    """The hand that the Magic Key has opened."""
    takes = Take.offered(position)
    choices = [Choice(card_name(take.card), play(take), card_text(take.card)) for take in takes]
    lines = [tr("{pawn} holds:", pawn=wording.pawn(rival)), *(_line(take.card) for take in takes)]
    return Screen("\n".join(lines), [Menu(tr("Take…"), choices)], picture=False)


def _in_full(pawn: Pawn) -> str:
    name = wording.pawn(pawn.number)
    lines = [
        tr("{pawn}'s secret cards:", pawn=name) if pawn.hand else tr("{pawn} holds no cards.", pawn=name)
    ]
    lines += map(_line, pawn.hand)
    needed = [card for card in pawn.items if CARDS[card].slot in SETS[pawn.team]]
    if needed:
        lines += [tr("Carried for your team to win with, and gone if you play them:"), *map(_line, needed)]
    if others := [card for card in pawn.table if card not in needed]:
        lines += [tr("Carried for your own use, where all can see:"), *map(_line, others)]
    return "\n".join(lines)


def _in_brief(pawn: Pawn) -> str:
    name = wording.pawn(pawn.number)
    if not pawn.hand:
        return tr("{pawn}: no cards", pawn=name)
    return f"{name}: {', '.join(map(card_name, pawn.hand))}"


def _line(card: str) -> str:
    line = f"- **{card_name(card)}**: {card_text(card)}."
    if CARDS[card].slot == "weapon":
        line += " " + tr("It is a weapon.")
    if places := ", ".join(tr(TILES[place].name) for place in CARDS[card].places):
        line += " " + tr("Play it inside: {places}.", places=places)
    return line


def _controls(position: Position) -> list[Row]:
    plays = [
        Choice(
            card_name(card),
            controls.panel(card) if CARDS[card].aim else _spend(position, Play(card)),
            card_text(card),
        )
        for card in dict.fromkeys(move.card for move in Play.offered(position))
    ]
    discards = [Choice(card_name(move.card), play(move)) for move in Discard.offered(position)]
    return [Menu(tr("Play…"), plays), Menu(tr("End the turn, and discard…"), discards)]


def _spend(position: Position, move: Play) -> Action:
    """Spending a kind of item that the team's set calls for is asked about first."""
    if CARDS[move.card].slot in SETS[position.pawn.team]:
        return controls.confirm(str(move))
    return play(move)


def _target(position: Position, move: Play) -> Choice:
    action = _spend(position, move)
    if move.rival is not None:
        rival = position.pawns[move.rival]
        carried = (
            tr("Carries {items}", items=wording.things(rival.table)) if rival.table else tr("Carries nothing")
        )
        return Choice(
            tr("{pawn}, on {square}", pawn=wording.pawn_title(rival.number), square=rival.square),
            action,
            carried,
        )
    laid = position.streets.tile_at[move.square or position.pawn.square]
    squares = position.streets.squares(laid) if CARDS[move.card].aim == "tile" else [move.square]
    zombies = sum(zombie.square in squares for zombie in position.zombies)
    return Choice(f"{move.square}: {tr(laid.tile.name)}", action, trn("{n} zombie", "{n} zombies", zombies))
