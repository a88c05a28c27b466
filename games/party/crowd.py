"""Mob rule: two teams play one of the minigames, and vote on every move."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove
from games.madness import dawn, walking
from games.madness.events import InBout
from games.madness.position import Bout, SavedBout
from games.party.events import Highlight, Moment, PartyEvent
from games.party.options import MOST_PLAYERS, CrowdOptions, PartyOptions
from games.party.position import Pick, Player, Position, Showing
from games.turn import Turn

ROOM, COMPUTER = 0, 1  # the teams, when the room plays the computer

NO_SUCH_MOVE = Message("party.crowd.no_such_move", "That move cannot be made now. Vote for one on the board.")


class Motion(NamedTuple):
    """A move, with all that is needed to put it into words."""

    minigame: str
    text: str
    kind: str = ""  # of zombie, if the move picks one in The Walking Dead


@event("party.crowd.voted")
class Voted(PartyEvent):
    """Seen by its maker alone."""

    move: Motion


@event("party.crowd.counted")
class Counted(PartyEvent):
    """Who voted for one move."""

    move: Motion
    seats: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Vote(Position):
    """The teams are the sides of `bout`, as the seats of a match are."""

    seconds = 15
    open_tally = True

    bout: SavedBout
    minigame_rules: int
    against_computer: bool
    last: str = ""  # the move that won the last vote

    @classmethod
    def first(cls, options: PartyOptions, turn: Turn) -> Self:
        assert isinstance(options, CrowdOptions)  # noqa: S101 - they are this game's type
        if options.against_computer:
            players = (Player(team=COMPUTER), *(Player(team=ROOM),) * (turn.seats - 1))
        else:
            players = tuple(Player(team=seat % 2) for seat in range(turn.seats))
        bout, inner = (
            Bout(options.minigame, turn.dice.below(2), None),
            Turn(turn.dice, 2, options.minigame_rules),
        )
        start = bout.minigame.setup(bout.minigame.options(rules_version=options.minigame_rules), inner)
        return cls(
            players=players,
            bout=replace(bout, position=start),
            minigame_rules=options.minigame_rules,
            against_computer=options.against_computer,
        )._past_plain_moves(turn)

    @property
    def voting(self) -> int:
        """The team that is to move."""
        return self.bout.across(self.bout.minigame.movers(self.bout.position)[0])

    @property
    def tally(self) -> list[tuple[str, int]]:
        """Each move that has votes, with how many, the most first."""
        return sorted(Counter(pick.choice for pick in self.picks).items(), key=lambda n: (-n[1], n[0]))

    @property
    def winning_team(self) -> int | None:
        """Ruling: a team in which nobody is playing any more has lost."""
        if self.bout.outcome:
            return self.bout.across(self.bout.outcome.winners[0])
        teams = {self.players[seat].team for seat in self.playing}
        return teams.pop() if len(teams) == 1 else None

    @property
    def over(self) -> bool:
        return self.winning_team is not None

    @property
    def room(self) -> int:
        return MOST_PLAYERS + 1 if self.against_computer else MOST_PLAYERS

    def team(self, team: int) -> list[int]:
        return [seat for seat in self.present if self.players[seat].team == team]

    def motion(self, move: str) -> Motion:
        offered = self.bout.position.offered if self.bout.game == "walking" else ()
        kinds = {str(walking.Pick(number)): kind for number, kind in enumerate(offered, 1)}
        return Motion(self.bout.game, move, kinds.get(move, ""))

    def asks(self, seat: int) -> bool:
        return self.players[seat].team == self.voting

    def newcomer(self) -> Player:
        """A latecomer joins the smaller team, or else the one that is voting."""
        if self.against_computer:
            return Player(team=ROOM)
        sizes = Counter(self.players[seat].team for seat in self.playing)
        return Player(team=min((self.voting, 1 - self.voting), key=sizes.__getitem__))

    def choices(self, seat: int) -> list[str]:
        return self.bout.minigame.legal(self.bout.position, self.bout.across(self.voting))

    def pick(self, seat: int, text: str) -> Pick:
        if text not in self.choices(seat):
            raise IllegalMove(NO_SUCH_MOVE())
        return Pick(seat, text)

    def receipt(self, pick: Pick) -> Event:
        return Voted(self.motion(pick.choice))

    def settled(self, turn: Turn) -> tuple[Self, list[Highlight]]:
        """The dice break a tie, and pick any move if there are no votes."""
        tally = self.tally
        for move, _votes in tally:
            turn.tell(
                Counted(self.motion(move), tuple(sorted(p.seat for p in self.picks if p.choice == move)))
            )
        best = [move for move, votes in tally if votes == tally[0][1]] or self.choices(0)
        move = turn.dice.pick(best) if len(best) > 1 else best[0]
        shown = {pick.seat: Showing(pick.choice) for pick in self.picks}
        after = replace(self.revealing(shown), last=move)._moved(move, turn)
        return after._past_plain_moves(turn), _highlights([votes for _move, votes in tally])

    def _past_plain_moves(self, turn: Turn) -> Self:
        """There is no vote on a forced move. Ruling: nor on Dawn of the Dead's call, which would double its
        length. A team calls the other's direction, as a good player nearly always does.
        """
        if self.bout.outcome:
            return self
        moves = self.choices(0)
        if moves == list(dawn.GOALS):
            moves = [dawn.GOALS[1 - self.bout.position.mover]]
        return self._moved(moves[0], turn)._past_plain_moves(turn) if len(moves) == 1 else self

    def _moved(self, move: str, turn: Turn) -> Self:
        bout, inner = self.bout, Turn(turn.dice, 2, self.minigame_rules)
        position = bout.minigame.apply(bout.position, bout.across(self.voting), move, inner)
        for happened in inner.events:
            turn.tell(InBout(bout.game, bout.first, happened))
        outcome = inner.outcome and replace(inner.outcome, victims=((), ()))
        return replace(self, bout=replace(bout, position=position, outcome=outcome))


def _highlights(votes: list[int]) -> list[Highlight]:
    match votes:
        case []:
            return [Highlight(Moment.NO_VOTES)]
        case [1]:
            return []
        case [most]:
            return [Highlight(Moment.UNANIMOUS, amount=most)]
        case [most, second, *_] if most == second:
            return [Highlight(Moment.TIE_BROKEN, amount=most)]
        case [most, second, *_] if most == second + 1:
            return [Highlight(Moment.ONE_VOTE, amount=most)]
    return [Highlight(Moment.MAJORITY, amount=votes[0])]
