"""The flow of every party game: choosing, the reveal, and people coming and going."""

from dataclasses import replace

from games.drop_in import Presence
from games.party import events, prizes
from games.party.events import Highlight, Moment
from games.party.options import PartyOptions
from games.party.position import Player, Position
from games.turn import Turn

MISSES_FOR_BREAK = 2
NOTABLE_CLIMB = 3  # places


def begin(options: PartyOptions, turn: Turn, kind: type[Position]) -> Position:
    return kind.first(options, turn)


def choose(position: Position, seat: int, text: str, turn: Turn) -> Position:
    pick = position.pick(seat, text)
    position = replace(position, picks=(*position.picks, pick))
    turn.tell(replace(position.receipt(pick), seen_by=(seat,)))
    return _done(position, seat, turn) if position.finishes(pick) else position


def may_change(position: Position, seat: int) -> bool:
    picks = position.picks_of(seat)
    return bool(picks) and seat in position.asked and position.changeable(picks[-1])


def withdrawn(position: Position, seat: int) -> Position:
    """Without the seat's last choice."""
    last = position.picks_of(seat)[-1]
    picks = tuple(pick for pick in position.picks if pick != last)
    return replace(position, picks=picks, done=tuple(each for each in position.done if each != seat))


def get_ready(position: Position, seat: int, turn: Turn) -> Position:
    return _done(position, seat, turn)


def go_on(position: Position, turn: Turn) -> Position:
    """End the round, or the rest after it."""
    if position.resting:
        return replace(position, resting=False, done=()).dealt(turn)
    return _close(position, turn)


def play_again(position: Position, turn: Turn) -> Position:
    """Nobody has missed the round, and a puzzle that some have had longer with is replaced."""
    position = replace(position, picks=(), done=(), retakes=position.retakes + 1)
    if position.resting:
        return position
    turn.tell(events.PlayedAgain())
    return position.dealt(turn)


def is_full(position: Position) -> bool:
    return len(position.playing) >= position.room


def join(position: Position, turn: Turn) -> Position:
    player = position.newcomer()
    turn.tell(events.Joined(len(position.players), player.score))
    return _within_room(replace(position, players=(*position.players, player)))


def come_back(position: Position, seat: int, turn: Turn) -> Position:
    """Somebody who has been away for a while is no worse off than a newcomer."""
    player = position.players[seat]
    if player.missed >= MISSES_FOR_BREAK:
        player = player._replace(score=max(player.score, position.newcomer().score), missed=0)
    turn.tell(events.CameBack(seat, player.score))
    return _within_room(position.with_players({seat: player._replace(presence=Presence.PLAYING)}))


def leave(position: Position, seat: int, turn: Turn) -> Position:
    """Their picks stay until the reveal, or leaving and coming back would give them fresh guesses."""
    position = position.with_players({seat: position.players[seat]._replace(presence=Presence.GONE)})
    if position.over or not position.playing:
        prizes.finish(position, turn)
        return position
    return position if position.awaited else go_on(position, turn)


def _within_room(position: Position) -> Position:
    """In a full room, whoever has been on a break longest gives up their place."""
    if len(position.present) <= position.room:
        return position
    seat = max(position.seats(Presence.BREAK), key=lambda seat: position.players[seat].missed)
    return position.with_players({seat: position.players[seat]._replace(presence=Presence.GONE)})


def _done(position: Position, seat: int, turn: Turn) -> Position:
    position = replace(position, done=tuple(sorted({*position.done, seat})))
    return position if position.awaited else go_on(position, turn)


def _close(before: Position, turn: Turn) -> Position:
    present = before.present
    before = replace(before, picks=tuple(pick for pick in before.picks if pick.seat in present))
    after, highlights = before.settled(turn)
    after = _with_attendance(after, before)
    if highlights := highlights if after.open_tally else highlights + _in_the_standings(before, after):
        turn.tell(min(highlights, key=lambda each: list(Moment).index(each.moment)))
    if resting := [seat for seat in before.playing if seat not in after.playing]:
        turn.tell(events.OnBreak(tuple(resting)))
    after = replace(after, rounds=after.rounds + 1, picks=(), done=())
    if after.over or not after.playing:
        prizes.finish(after, turn)
        return after
    return replace(after, resting=True) if after.rest else after.dealt(turn)


def _with_attendance(after: Position, before: Position) -> Position:
    chose, asked = {pick.seat for pick in before.picks}, before.asked

    def marked(seat: int, player: Player) -> Player:
        if seat in chose:
            return player._replace(missed=0, played=player.played + 1, attended=player.attended + 1)
        if player.presence is not Presence.PLAYING:
            return player._replace(missed=player.missed + 1)
        if seat not in asked:
            return player if player.missed else player._replace(attended=player.attended + 1)
        presence = Presence.BREAK if player.missed + 1 >= MISSES_FOR_BREAK else Presence.PLAYING
        return player._replace(missed=player.missed + 1, presence=presence)

    return replace(after, players=tuple(marked(*each) for each in enumerate(after.players)))


def _in_the_standings(before: Position, after: Position) -> list[Highlight]:
    if not (leaders := tuple(after.leaders)):
        return [Highlight(Moment.ALL_LEVEL)]
    top = after.players[leaders[0]].score
    found = [Highlight(Moment.LEADS, leaders, top)]
    if before.leaders and not set(leaders) & set(before.leaders):
        found.append(Highlight(Moment.NEW_LEADER, leaders, top))
    was, now = before.places(), after.places()
    climbs = {seat: was[seat] - place for seat, place in now.items() if seat in was}
    if (best := max(climbs.values(), default=0)) >= NOTABLE_CLIMB:
        found.append(Highlight(Moment.CLIMBED, tuple(s for s in climbs if climbs[s] == best), best))
    return found
