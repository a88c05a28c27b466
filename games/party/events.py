"""What happens in every party game, and why one ends. Each game's module has its own events too."""

from enum import StrEnum

from games.events import Event, event
from games.facts import Message

TOP_SCORE = Message("party.ended.top_score", "a score of {score}")
NOBODY_SCORED = Message("party.ended.nobody_scored", "nobody scored")
ALL_AWAY = Message("party.ended.all_away", "nobody was playing any more")
OTHER_TEAM_AWAY = Message("party.ended.other_team_away", "the other team stopped playing")


class PartyEvent(Event):
    """Nothing is taken back in a party game: until the reveal, one can simply choose again."""

    undoable = False


class Moment(StrEnum):
    """What a round may be remembered for. Where several apply, the first here is told."""

    LUCKY_GUESS = "lucky_guess"
    LONE_CALL = "lone_call"
    JUST_IN_TIME = "just_in_time"
    LONG_SHOT = "long_shot"
    NEW_LEADER = "new_leader"
    ALL_WRONG = "all_wrong"
    WIPED_OUT = "wiped_out"
    BANKED_ALONE = "banked_alone"
    MENDED = "mended"
    FIRST = "first"
    STUMPED = "stumped"
    CLIMBED = "climbed"
    DARING = "daring"
    LEADS = "leads"
    ALL_LEVEL = "all_level"
    NO_VOTES = "no_votes"
    TIE_BROKEN = "tie_broken"
    ONE_VOTE = "one_vote"
    UNANIMOUS = "unanimous"
    MAJORITY = "majority"


@event("party.highlight")
class Highlight(PartyEvent):
    """The round's best moment."""

    moment: Moment
    seats: tuple[int, ...] = ()
    amount: int = 0  # the points, places or votes that it is about


@event("party.chose")
class Chose(PartyEvent):
    """Seen by its maker alone."""

    choice: str


@event("party.revealed")
class Revealed(PartyEvent):
    """Who made one choice."""

    choice: str
    seats: tuple[int, ...]


@event("party.joined")
class Joined(PartyEvent):
    seat: int
    score: int


@event("party.came_back")
class CameBack(PartyEvent):
    seat: int
    score: int


@event("party.on_break")
class OnBreak(PartyEvent):
    seats: tuple[int, ...]


@event("party.played_again")
class PlayedAgain(PartyEvent):
    """An outage interrupted the round."""
