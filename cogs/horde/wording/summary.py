"""The board's news: the events since the team's last step, summed up in a few short lines."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.controls import Headline
from bot.text import clipped, plain, who
from cogs.horde.wording.news import deaths, taken_back, telling, word
from cogs.horde.wording.reports import already_blocked, as_described, what_was_done, whose
from cogs.horde.wording.terms import MOST_NAMED, as_seen, card_name, few
from games import Event, View
from games.horde import events as kinds
from games.horde.board import Board
from games.horde.cards import Kind, Tally, total
from games.horde.custom import card_of
from games.horde.events import Report
from games.horde.moves.amounts import Hit, Mill
from games.horde.moves.battlefield import Destroy
from games.horde.moves.block import Block
from games.horde.moves.steps import Fight, is_step
from games.horde.packs import roll_call
from games.horde.position import Visible
from games.i18n import tr, trn
from games.records import Left
from rendering.boards.horde.words import short_name

LONGEST = 72  # letters
MOST_BLOCKER_LINES = 2
MOST_CAST_LINES = 3

_ROUTINE = (kinds.Milled, kinds.Resolved, kinds.Kept, kinds.Reaped, kinds.Crumbled, kinds.UpkeepSkipped)
# Those of one move that differ only in their cards are told as one.
_TALLIED = (
    kinds.Died,
    kinds.Milled,
    kinds.Sacrificed,
    kinds.Supplanted,
    kinds.Regenerated,
    kinds.FlashbackPaid,
    kinds.RoseAgain,
)
_GETTING_THROUGH = (kinds.Struck, kinds.Poisoned, kinds.WalkerHit)
_ADDING_UP = (*_TALLIED, kinds.Struck, kinds.Drained, kinds.TokensMade, kinds.BlockersHit, kinds.Crowded)


def headlines(view: View[Visible], events: Sequence[Event]) -> list[Headline]:
    """The latest move gets the most room, since whoever made it is looking for its result."""
    board, moves = view.position.board, _moves(events)
    lines = _briefing(board, begun=len(moves) > 1) if moves and _is_opening(moves[0]) else []
    for place, move in enumerate(moves[:-1]):
        lines += _earlier(board, move, moves[:place], moves[place + 1 : -1])
    for move in moves[-1:]:
        lines += _latest(board, move)
        if isinstance(move[0], Left) and not view.outcome and not view.position.recent:
            lines.append(Headline(tr("-# Nothing from before that can be undone."), minor=True))
    return lines


def _moves(told: Sequence[Event]) -> list[list[Event]]:
    """Each move's events."""
    moves: list[list[Event]] = []
    for event in told:
        if not moves or isinstance(
            event, Report | Left | kinds.Undone | kinds.UndoAsked | kinds.UndoDeclined
        ):
            moves.append([])
        moves[-1].append(event)
    return moves


def _is_opening(move: Sequence[Event]) -> bool:
    return move[0] in (kinds.SurvivorsTurnBegan(1), kinds.HordeTurnBegan(1))


def _briefing(board: Board, *, begun: bool) -> list[Headline]:
    lines = [
        tr("You are the survivors: play your own Magic decks. I play the Horde."),
        tr("Damage mills it. You **win** once it has no library and no creatures."),
    ]
    if begun:
        return [Headline(line, minor=True) for line in lines]
    if board.free_turns:
        start = trn(
            "You have {life} life in all, and {n} free turn before it starts.",
            "You have {life} life in all, and {n} free turns before it starts.",
            board.free_turns,
            life=board.life,
        )
    else:
        start = tr("You have {life} life in all, and the Horde goes first.", life=board.life)
    return [Headline(line) for line in (*lines, start)]


def _latest(board: Board, move: Sequence[Event]) -> list[Headline]:
    first, lines = move[0], _in_short(board, move)
    if isinstance(first, Report):
        if described := as_described(first):
            lines.insert(1, Headline(f"-# {clipped(described, 2 * LONGEST)}"))
        if first.verb == Block.verb and dict(first.cards).keys() & dict(roll_call(board.half_blocked)).keys():
            lines.insert(1, Headline(tr("⚠️ It has menace, so it needs a second blocker.")))
        # Attackers of one name look alike, so its maker is told which it took.
        which = _first_to_fit([f"{whose(first)} {already_blocked(first)}".strip(), already_blocked(first)])
        if which:
            lines.append(Headline(which, minor=not first.blocked))
    return lines


def _earlier(
    board: Board, move: Sequence[Event], before: Sequence[Sequence[Event]], after: Sequence[Sequence[Event]]
) -> list[Headline]:
    """Hits and blocks are added up, in the place of the last. What a move cost the team is never minor."""
    first = move[0]
    lines = _in_short(board, [event for event in move if not isinstance(event, _ROUTINE)] or move)
    if isinstance(first, Report) and first.verb in (Hit.verb, Mill.verb, Block.verb):
        earlier, later = _alike(first, before), _alike(first, after)
        if later:
            del lines[0]
        elif earlier:
            lines[0] = Headline(_added_up([*earlier, first]))
    return [line._replace(minor=not line.done_to) for line in lines]


def _alike(report: Report, moves: Iterable[Sequence[Event]]) -> list[Report]:
    verbs = [Block.verb] if report.verb == Block.verb else [Hit.verb, Mill.verb]
    return [first for first, *_ in moves if isinstance(first, Report) and first.verb in verbs]


def _added_up(reports: Sequence[Report]) -> str:
    if reports[0].verb == Block.verb:
        blocks = sum(total(report.cards) for report in reports)
        return trn("The team made {n} block.", "The team made {n} blocks.", blocks)
    milled = sum(report.amount for report in reports)
    return trn("The team milled the Horde for {n}.", "The team milled the Horde for {n}.", milled)


def _in_short(board: Board, move: Sequence[Event]) -> list[Headline]:
    """A step is told by what came of it."""
    first, team = move[0], board.survivors
    lines = [line for event in _merged(move) for line in _lines(event, move, team)]
    if not isinstance(first, Report):
        return lines
    if first.verb == Fight.verb and not any(isinstance(event, _GETTING_THROUGH) for event in move):
        return [Headline(tr("No combat damage gets through.")), *lines]
    return lines if is_step(first) and lines else [Headline(_report(first)), *lines]


def _merged(move: Sequence[Event]) -> list[Event]:
    """One event for those that add up, in the place of the first."""
    merged: dict[object, Event] = {}
    for place, event in enumerate(move):
        key = type(event) if isinstance(event, _ADDING_UP) else place
        merged[key] = _sum(merged[key], event) if key in merged else event
    return list(merged.values())


def _sum(one: Event, other: Event) -> Event:
    """Several sources become none."""
    match one, other:
        case kinds.Drained(life, source), kinds.Drained(more, also):
            return kinds.Drained(life + more, source if source == also else "")
        case kinds.Struck(damage), kinds.Struck(more):
            return kinds.Struck(damage + more)
        case kinds.TokensMade(card, count, source), kinds.TokensMade(_, more, also):
            return kinds.TokensMade(card, count + more, source if source == also else "")
    if isinstance(one, _TALLIED) and isinstance(other, _TALLIED):
        return replace(one, cards=tuple((Counter(dict(one.cards)) + Counter(dict(other.cards))).items()))
    return one


def _lines(event: Event, move: Sequence[Event], team: Sequence[int]) -> Iterator[Headline]:
    match event:
        case Report():
            pass
        case kinds.SurvivorsTurnBegan() if _is_opening(move):
            pass
        case kinds.Drained(life, ""):
            text = trn("🩸 Horde cards cost you **{n}** life.", "🩸 Horde cards cost you **{n}** life.", life)
            yield Headline(text, team)
        case kinds.Drained() | kinds.Struck() | kinds.Poisoned() | kinds.WalkerHit() | kinds.ExtraTurnWon():
            yield Headline(word(event), team)
        case kinds.BlockFailed():
            yield Headline(_shortened(partial(telling, event)), team)
        case kinds.TokensMade(card, count, ""):
            yield Headline(tr("The Horde makes {count}× {card}.", count=count, card=card_name(card)))
        case kinds.BlockersHit():
            hits = [each for each in move if isinstance(each, kinds.BlockersHit)]
            yield from (Headline(text, team) for text in _blockers(hits))
        case kinds.Died(cards):
            yield from map(Headline, _deaths(cards, move[0]))
        case kinds.Cast(cards):
            yield from map(Headline, _casting(_tokens_last(cards)))
        case kinds.Resolved(cards):
            yield Headline(_shortened(partial(telling, kinds.Resolved(_tokens_last(cards)))), minor=True)
        case _:
            yield _undoing(event) or Headline(
                _shortened(partial(telling, event)), minor=isinstance(event, _ROUTINE)
            )


def _tokens_last(cards: Tally) -> Tally:
    return tuple(sorted(cards, key=lambda each: card_of(each[0]).kind is Kind.TOKEN))


def _casting(cards: Tally) -> list[str]:
    """Any of them may be countered, so their names run on over a few lines."""
    lines = list[str]()

    def line(some: Tally, most: int = MOST_NAMED) -> str:
        return (
            tr("It also casts {cards}.", cards=few(some, most)) if lines else telling(kinds.Cast(some), most)
        )

    while cards:
        fitting = sum(
            bool(_first_to_fit([line(cards[:n], n)])) for n in range(1, min(len(cards), MOST_NAMED) + 1)
        )
        count = len(cards) if len(lines) == MOST_CAST_LINES - 1 else max(1, fitting)
        lines.append(_shortened(partial(line, cards[:count])))
        cards = cards[count:]
    return lines


def _undoing(event: Event) -> Headline | None:
    """And leaving, which every game has."""
    match event:
        case Left(seat=seat):
            return Headline(tr("{player} has left the game.", player=who(seat)))
        case kinds.UndoAsked(seat):
            return Headline(tr("↩️ {player} asked to take a move back.", player=who(seat)))
        case kinds.Undone(seat, report):
            text = _report(report, partial(taken_back, seat, report))
            return Headline(text or tr("↩️ {player} took back a move.", player=who(seat)))
        case kinds.Redone(report):
            text = _report(report, lambda told: tr("Played again: {report}", report=told))
            return Headline(text or tr("A move by {player} is played again.", player=who(report.seat)))
        case kinds.Dropped(report):
            text = _report(report, lambda told: tr("⚠️ Also undone: {report}", report=told))
            return Headline(
                text or tr("⚠️ A move by {player} is also undone.", player=who(report.seat)), [report.seat]
            )
    return None


def _report(report: Report, frame: Callable[[str], str] | None = None) -> str:
    """In a frame, it is "" if it cannot be made to fit."""
    forms = [what_was_done(report, few(report.cards, most)) for most in range(MOST_NAMED, -1, -1)]
    if report.verb == Block.verb:  # the attacker's name matters more than the blocker's keywords
        forms.insert(-1, what_was_done(replace(report, words=()), few(report.cards, 1)))
    return _first_to_fit(map(frame, forms)) if frame else _first_to_fit(forms) or forms[-1]


def _deaths(cards: Tally, cause: Event) -> list[str]:
    if isinstance(cause, Report) and cause.verb == Destroy.verb and dict(cause.cards) == dict(cards):
        return []  # the report has said it
    forms = [deaths(cards, most) for most in range(MOST_NAMED, -1, -1)]
    return [_first_to_fit(line) or line[-1] for line in zip(*forms, strict=True)]


def _blockers(hits: Sequence[kinds.BlockersHit]) -> list[str]:
    """The survivors must deal this damage to their own creatures, so it is told by attacker."""
    if len(hits) == 1 and _first_to_fit([word(hits[0])]):
        return [word(hits[0])]
    blows, lines = list(dict.fromkeys(map(_blow, hits))), list[str]()
    while blows and len(lines) < MOST_BLOCKER_LINES:
        forms = [
            tr("🛡️ Blockers take {blows}.", blows=", ".join(blows[:count]))
            for count in range(1, len(blows) + 1)
        ]
        count = max(1, sum(len(as_seen(form)) <= LONGEST for form in forms))
        lines.append(forms[count - 1])
        del blows[:count]
    return [tr("🛡️ Your blockers take damage: **What happened?** says how much.")] if blows else lines


def _blow(hit: kinds.BlockersHit) -> str:
    places = {"damage": hit.size.power, "card": plain(short_name(hit.card))}
    if hit.count > 1:
        # Translators: an attacker's name in "**2** from {card}", when several such were blocked.
        places["card"] = tr("each {card}", card=places["card"])
    if hit.size.deathtouch:
        # Translators: an item in "Blockers take {blows}."
        return tr("**{damage}** deathtouch from {card}", **places)
    # Translators: an item in "Blockers take {blows}."
    return tr("**{damage}** from {card}", **places)


def _shortened(naming: Callable[[int], str]) -> str:
    """With as many cards named as fit."""
    return _first_to_fit(map(naming, range(MOST_NAMED, -1, -1))) or naming(0)


def _first_to_fit(forms: Iterable[str]) -> str:
    return next((form for form in forms if len(as_seen(form)) <= LONGEST), "")
