"""The private panel in which a player reads, plays and discards cards."""

from collections.abc import Mapping

from bot import controls
from bot.controls import Action, Button, Choice, Menu, Row, Screen
from cogs.signs import wording
from cogs.signs.screens.buttons import play
from cogs.signs.wording import card_name, card_text
from cogs.signs.wording.tips import tips
from games import View
from games.i18n import TranslatedDict, mark, tr, trn
from games.signs.cards import CARDS
from games.signs.moves import Discard, Play, Take
from games.signs.moves.base import Prompt, prompt_of
from games.signs.position import SETS, Pawn, Position
from games.signs.tiles import TILES
from rendering.boards.signs.paint import WHOLE_MAP

# Why a card is not on offer.
_IDLE = TranslatedDict(
    {
        "chainsaw": mark("no fight is in reach"),
        "molotov": mark("no fight in a building is at hand"),
        "grenade": mark("no building with zombies is at hand"),
        "dynamite": mark("no zombie is next to you"),
        "rocket": mark("no zombie is at the map's edge"),
        "tithe": mark("no rival has a bullet"),
        "exile": mark("no rival is indoors"),
        "streak": mark("you have that bonus already"),
        "sprint": mark("you have no move"),
        "dash": mark("you have moved, or cannot"),
        "infest": mark("no building has room"),
        "breed": mark("no building has both zombies and room"),
    }
)


def hand(view: View[Position]) -> Screen:
    position = view.position
    own = [pawn for pawn in position.pawns if pawn.seat == view.seat]
    if not own:
        return Screen(tr("You are watching this game, so you have no cards."), picture=False)
    playing = view.seat in view.to_move and position.pawn in own
    if playing and position.go.peek is not None:
        return _opened(position, position.go.peek)
    first, *others = sorted(own, key=lambda pawn: pawn is not position.pawn)
    parts = [_in_full(first, _idle(position) if playing else {})]
    if len(others) > 1:
        parts.append("\n".join(map(_in_brief, others)))
    else:
        parts += (_in_full(other, {}) for other in others)
    parts.append(
        "-# " + (_allowance(position) if playing else tr("You can play a card only on your own turn."))
    )
    text = "\n\n".join(parts)  # without a gap, a line would run on in the list above it
    if not playing:
        return Screen(text, picture=False)
    return Screen(text, _controls(position), picture=False, tips=tips("hand"))


def discarding(view: View[Position]) -> Screen:
    """Only the cards that can be thrown away. Anybody who cannot discard gets their hand."""
    position = view.position
    if view.seat not in view.to_move or not (discards := _discards(position)):
        return hand(view)
    lines = [
        tr("Throw one card away and end your turn. Next turn you draw a new one, which may be an item."),
        *(_line(move.card) for move in Discard.offered(position)),
    ]
    return Screen("\n".join(lines), [Menu(tr("Discard…"), discards)], picture=False)


def aiming(view: View[Position], card: str) -> Screen:
    position = view.position
    choices = [_target(position, move) for move in Play.offered(position) if move.card == card]
    rows: list[Row] = [Menu(tr("Play it on…"), choices), [Button(tr("Back"), controls.look("hand"))]]
    return Screen(_line(card), rows, WHOLE_MAP, picture=CARDS[card].aim != "rival", tips=tips("aim"))


def _allowance(position: Position) -> str:
    if "card" in position.go.done:
        return tr("You have played your one card for this turn.")
    prompt = prompt_of(position)
    if prompt is Prompt.MISS:
        return tr("In a fight, you can play only a card that would win it.")
    if prompt is not Prompt.FREE:
        return tr("Do what the board asks first. Then you may play a card.")
    return tr("You may play one card a turn.")


def _idle(position: Position) -> dict[str, str]:
    """The reason for each card that is not on offer, unless one reason covers them all."""
    if "card" in position.go.done or prompt_of(position) is not Prompt.FREE:
        return {}
    playable = {move.card for move in Play.offered(position)}
    held = (*position.pawn.hand, *position.pawn.items)
    return {card: _why_idle(position, card) for card in held if card not in playable}


def _why_idle(position: Position, card: str) -> str:
    if CARDS[card].places:
        return tr("you have one already") if card in position.pawn.table else tr("you are not inside one")
    if card == "rest":
        return _IDLE["dash"] if "move" in position.go.done else tr("your hearts are full")
    if card == "rage":
        return tr("you have not just missed")
    if card not in _IDLE and CARDS[card].aim == "rival":
        return tr("it would do nothing to any rival")
    return _IDLE.get(card) or tr("it would do nothing")


def _opened(position: Position, rival: int) -> Screen:
    """The hand that the Magic Key has opened."""
    takes = Take.offered(position)
    choices = [Choice(card_name(take.card), play(take), card_text(take.card)) for take in takes]
    lines = [tr("{pawn} holds:", pawn=wording.pawn(rival)), *(_line(take.card) for take in takes)]
    return Screen("\n".join(lines), [Menu(tr("Take…"), choices)], picture=False)


def _in_full(pawn: Pawn, idle: Mapping[str, str]) -> str:
    name = wording.pawn(pawn.number)
    lines = [
        tr("{pawn}'s secret cards:", pawn=name) if pawn.hand else tr("{pawn} holds no cards.", pawn=name)
    ]

    def line(card: str) -> str:
        why = " " + tr("*Not now: {reason}.*", reason=idle[card]) if card in idle else ""
        return _line(card) + why

    for card in pawn.hand:
        spare = " " + tr("A spare, as you can carry no more of its kind.") if CARDS[card].slot else ""
        lines.append(line(card) + spare)
    needed = [card for card in pawn.items if CARDS[card].slot in SETS[pawn.team]]
    if needed:
        lines += ["", tr("Carried for your team to win with, and gone if you play them:"), *map(line, needed)]
    if others := [card for card in pawn.table if card not in needed]:
        lines += ["", tr("Carried for your own use, where all can see:")]
        lines += (_line(card) if CARDS[card].gear else line(card) for card in others)
    return "\n".join(lines)


def _in_brief(pawn: Pawn) -> str:
    name = wording.pawn(pawn.number)
    if not pawn.hand:
        return tr("{pawn}: no cards", pawn=name)
    return f"{name}: {', '.join(map(card_name, pawn.hand))}"


def _line(card: str) -> str:
    line = f"- **{card_name(card)}.** {card_text(card)}."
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
    return [Menu(tr("Play…"), plays), Menu(tr("End the turn, and discard…"), _discards(position))]


def _discards(position: Position) -> list[Choice]:
    return [Choice(card_name(move.card), controls.confirm(str(move))) for move in Discard.offered(position)]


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
