"""A tournament's results in words, for its message and for its matches' boards."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.text import counted, listed, plain, who
from cogs.tournaments import progress
from games.brackets import Format
from rendering.names import Name, told_apart
from storage.ledger import Score
from storage.tournaments import DecidedBy, Entrant, Tournament

Prizes = Mapping[str, Score]  # by source


def name(tournament: Tournament, entrant: int) -> str:
    return f"**{plain(_names(tournament.entrants)[entrant].written)}**"


def drawn_name(tournament: Tournament, entrant: int) -> str:
    return _names(tournament.entrants)[entrant].drawn


@lru_cache(maxsize=4)  # one message asks for each name several times
def _names(entrants: tuple[Entrant, ...]) -> dict[int, Name]:
    return told_apart({number: (each.name, each.account) for number, each in enumerate(entrants)})


def haul(prize: Score) -> str:
    return f"the {listed(prize.victims)}: {counted(prize.points, 'point')}"


def result(tournament: Tournament, number: int, prizes: Prizes) -> str:
    """A decided match, in one line."""
    fixture = tournament.fixtures[number]
    names = [name(tournament, each) for each in fixture.players]
    if fixture.winner is None:
        return f"{listed(names)} {'drew' if fixture.drawn else 'forfeited'}."
    winner = names.pop(fixture.players.index(fixture.winner))
    how = {DecidedBy.PLAYED: "", DecidedBy.FORFEIT: " by forfeit", DecidedBy.SETTLED: ", says the host"}.get(
        DecidedBy(fixture.how)
    )
    prize = prizes.get(progress.prize_source(tournament, number))
    won = f"{winner} beat {names[0]}{how}" if names else f"{winner} has a bye"
    return f"{won}, and takes {haul(prize)}." if prize else f"{won}."


def table_note(
    tournament: Tournament, number: int, prizes: Prizes, just_paid: Iterable[Score], *, played: bool
) -> str:
    """For a match's last board: whatever its game does not say of the winner and prize, and what is next."""
    fixture, source = tournament.fixtures[number], progress.prize_source(tournament, number)
    if not tournament.live:
        return "The tournament was cancelled."
    if not fixture.how:
        return "The match will be called again."
    seats = {tournament.entrants[each].user_id: who(seat) for seat, each in enumerate(fixture.players)}
    sentences = [] if played else [_unplayed(tournament, number, prizes.get(source))]
    sentences += [
        f"For an earlier round, {seats[prize.user_id]} takes {haul(prize)}."
        for prize in just_paid
        if prize.source != source
    ]
    for seat, entrant in enumerate(fixture.players):
        beaten = tournament.format == Format.KNOCKOUT and entrant != fixture.winner
        last = tournament.round == progress.rounds(tournament)
        if not last and (beaten or tournament.entrants[entrant].out):
            sentences.append(f"{who(seat)} is out of the tournament.")
    return " ".join([*sentences, _next_step(tournament, number)])


def _unplayed(tournament: Tournament, number: int, prize: Score | None) -> str:
    fixture = tournament.fixtures[number]
    settled = fixture.how == DecidedBy.SETTLED
    if fixture.winner is None:
        if fixture.drawn:
            return "The host settled this match as a draw."
        return "The host settled this match: both lose." if settled else "Both players forfeit."
    winner = who(fixture.players.index(fixture.winner))
    won = f"🏆 The host settled this match: {winner} wins." if settled else f"🏆 {winner} wins by forfeit."
    if prize:
        return f"{won} The prize is {haul(prize)}."
    if not tournament.entrants[fixture.winner].came:
        return f"{won} For the prize, press **I'm here** on the tournament's message."
    return f"{won} There is no prize: today's limit is reached."


def _next_step(tournament: Tournament, number: int) -> str:
    if tournament.fixtures[number].channel_id == tournament.channel_id:
        last = tournament.round == progress.rounds(tournament) and not tournament.open_fixtures
        return "The podium follows below." if last else "The tournament goes on below."
    coming = "the podium" if tournament.round == progress.rounds(tournament) else "what comes next"
    if tournament.open_fixtures:
        return f"When the round's other matches are over, <#{tournament.channel_id}> shows {coming}."
    return f"See <#{tournament.channel_id}> for {coming}."
