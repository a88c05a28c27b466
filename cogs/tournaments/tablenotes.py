"""The note on a match's last board. It is stored with the table, so it is made of facts."""

from collections.abc import Iterable

from bot.text import who
from cogs.tournaments import facts, progress
from cogs.tournaments.wording import Prizes, victims
from games.brackets import Format
from games.facts import Fact, joined
from storage.ledger import Score
from storage.tournaments import DecidedBy, Tournament


def table_note(
    tournament: Tournament, number: int, prizes: Prizes, just_paid: Iterable[Score], *, played: bool
) -> str:
    """Whatever the game does not say of the winner and prize, and what is next."""
    fixture, source = tournament.fixtures[number], progress.prize_source(tournament, number)
    if not tournament.live:
        return facts.CANCELLED()
    if not fixture.how:
        return facts.CALLED_AGAIN()
    seats = {tournament.entrants[each].user_id: who(seat) for seat, each in enumerate(fixture.players)}
    sentences = [] if played else _unplayed(tournament, number, prizes.get(source))
    sentences += [
        facts.EARLIER_PRIZE(player=seats[prize.user_id], victims=victims(prize), n=prize.points)
        for prize in just_paid
        if prize.source != source
    ]
    for seat, entrant in enumerate(fixture.players):
        beaten = tournament.format == Format.KNOCKOUT and entrant != fixture.winner
        last = tournament.round >= progress.rounds(tournament)
        if not last and (beaten or tournament.entrants[entrant].out):
            sentences.append(facts.OUT(player=who(seat)))
    sentences.append(_next_step(tournament, number))
    if tournament.open_fixtures and fixture.channel_id != tournament.channel_id:
        sentences.append(facts.PLAY_MEANWHILE())
    return joined(sentences)


def _unplayed(tournament: Tournament, number: int, prize: Score | None) -> list[Fact]:
    fixture = tournament.fixtures[number]
    settled = fixture.how == DecidedBy.SETTLED
    if fixture.winner is None:
        if fixture.drawn:
            return [facts.SETTLED_AS_DRAW()]
        return [facts.SETTLED_AS_LOSS() if settled else facts.BOTH_FORFEIT()]
    winner = who(fixture.players.index(fixture.winner))
    won = facts.SETTLED_AS_WIN(player=winner) if settled else facts.WON_BY_FORFEIT(player=winner)
    if prize:
        return [won, facts.PRIZE(victims=victims(prize), n=prize.points)]
    return [won, facts.NO_PRIZE() if tournament.entrants[fixture.winner].came else facts.PRIZE_WAITS()]


def _next_step(tournament: Tournament, number: int) -> Fact:
    last, home = tournament.round >= progress.rounds(tournament), f"<#{tournament.channel_id}>"
    if tournament.fixtures[number].channel_id == tournament.channel_id:
        return facts.PODIUM_BELOW() if last and not tournament.open_fixtures else facts.MORE_BELOW()
    if tournament.open_fixtures:
        return facts.PODIUM_LATER(channel=home) if last else facts.MORE_LATER(channel=home)
    return facts.PODIUM_THERE(channel=home) if last else facts.MORE_THERE(channel=home)
