"""A tournament's people and results in words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from bot.tables.presenters import Presenters
from bot.tables.presets import MATCH, known_to
from bot.text import plain
from cogs.madness.wording import summary
from cogs.seasons.scoring import official
from cogs.tournaments import progress
from games.facts import Fact, term
from games.i18n import all_of, tr, trn
from games.madness.options import MadnessOptions
from games.tiebreaks import Standing
from rendering.names import Name, told_apart
from rendering.standings import numeral
from storage.ledger import Score
from storage.privacy import NOBODY
from storage.tournaments import DecidedBy, Entrant, Tournament

Prizes = Mapping[str, Score]  # by source


def name(tournament: Tournament, entrant: int) -> str:
    return f"**{plain(_names(tournament.entrants, _former_player())[entrant].written)}**"


def drawn_name(tournament: Tournament, entrant: int) -> str:
    return _names(tournament.entrants, _former_player())[entrant].drawn


def _former_player() -> str:
    return tr("A former player")


@lru_cache(maxsize=4)  # one message asks for each name several times
def _names(entrants: tuple[Entrant, ...], nobody: str) -> dict[int, Name]:
    return told_apart(
        {
            number: (nobody if each.user_id == NOBODY else each.name, each.account)
            for number, each in enumerate(entrants)
        }
    )


def mentions(people: Iterable[int]) -> str:
    return all_of(f"<@{person}>" for person in people)


def pairing(names: Sequence[str]) -> str:
    """A match's two players, or the one who has a bye."""
    return tr("{first} vs {second}", first=names[0], second=names[1]) if len(names) == 2 else "".join(names)


def victims(prize: Score) -> list[Fact]:
    return [term(victim) for victim in prize.victims]


def result(tournament: Tournament, number: int, prizes: Prizes) -> str:
    """A decided match, in one line."""
    fixture, prize = tournament.fixtures[number], prizes.get(progress.prize_source(tournament, number))
    names = [name(tournament, each) for each in fixture.players]
    if fixture.winner is None and fixture.drawn:
        return tr("{players} drew.", players=all_of(names))
    if fixture.winner is None:
        # Translators: the number is that of the players.
        return trn("{players} forfeited.", "{players} forfeited.", len(names), players=all_of(names))
    winner = names.pop(fixture.players.index(fixture.winner))
    how = fixture.how if names else DecidedBy.BYE
    if prize and prize.user_id == tournament.entrants[fixture.winner].user_id:
        return _won_with_prize(how, winner, "".join(names), prize)
    return _won(how, winner, "".join(names))


def ruling(tournament: Tournament, number: int, winner: int | None, *, drawn: bool) -> str:
    """The result that a host gives a match."""
    fixture = tournament.fixtures[number]
    others = all_of(name(tournament, each) for each in fixture.players if each != winner)
    if winner is not None:
        return tr(
            "Round {round}: {winner} beats {loser}.",
            round=fixture.round,
            winner=name(tournament, winner),
            loser=others,
        )
    if drawn:
        return tr("Round {round}: {players} draw.", round=fixture.round, players=others)
    return tr("Round {round}: {players} both lose.", round=fixture.round, players=others)


def record(row: Standing) -> str:
    """Wins, in which a draw is a half, and byes apart from them."""
    if row.byes:
        return trn("{matches} won, {n} bye", "{matches} won, {n} byes", row.byes, matches=numeral(row.wins))
    # Translators: how many matches, in which a draw is a half.
    return tr("{matches} won", matches=numeral(row.wins))


def _won(how: str, winner: str, loser: str) -> str:
    match how:
        case DecidedBy.BYE:
            return tr("{winner} has a bye.", winner=winner)
        case DecidedBy.FORFEIT:
            return tr("{winner} beat {loser} by forfeit.", winner=winner, loser=loser)
        case DecidedBy.SETTLED:
            return tr("{winner} beat {loser}, says the host.", winner=winner, loser=loser)
    return tr("{winner} beat {loser}.", winner=winner, loser=loser)


def _won_with_prize(how: str, winner: str, loser: str, prize: Score) -> str:
    """Only a match that was never played has a prize."""
    places = {"winner": winner, "loser": loser, "victims": all_of(victims(prize))}
    if how == DecidedBy.BYE:
        return trn(
            "{winner} has a bye, and takes the {victims}: {n} point.",
            "{winner} has a bye, and takes the {victims}: {n} points.",
            prize.points,
            **places,
        )
    if how == DecidedBy.SETTLED:
        return trn(
            "{winner} beat {loser}, says the host, and takes the {victims}: {n} point.",
            "{winner} beat {loser}, says the host, and takes the {victims}: {n} points.",
            prize.points,
            **places,
        )
    return trn(
        "{winner} beat {loser} by forfeit, and takes the {victims}: {n} point.",
        "{winner} beat {loser} by forfeit, and takes the {victims}: {n} points.",
        prize.points,
        **places,
    )


def unofficial(tournament: Tournament) -> list[str]:
    """Small print for a podium whose prizes stay out of the season."""
    return (
        [] if official(tournament) else [tr("-# It was not official, so these prizes earn no season points.")]
    )


def house_rules(tournament: Tournament, presenters: Presenters) -> list[str]:
    """As a match's lobby lists them, below its line for the minigames, of which some may be uninstalled."""
    options = MadnessOptions.model_validate({**known_to(MATCH, tournament.options), "games": ()})
    return summary(options, presenters).splitlines()[1:]


def takes(player: str, prize: Score) -> str:
    return trn(
        "{player} takes the {victims}: {n} point.",
        "{player} takes the {victims}: {n} points.",
        prize.points,
        player=player,
        victims=all_of(victims(prize)),
    )


def you_take(prize: Score) -> str:
    return trn(
        "You take the {victims}: {n} point.",
        "You take the {victims}: {n} points.",
        prize.points,
        victims=all_of(victims(prize)),
    )
