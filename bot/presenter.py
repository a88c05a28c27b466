"""`Presenter`: how a cog tells the bot what one game looks and sounds like."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import Any, ClassVar, Generic, TypeVar

from bot.controls import Form, Headline, Screen, Setting
from bot.refusal import Stale
from bot.text import listed, who
from games import GAMES, AnyGame, Event, Outcome, View
from games.i18n import tr, trn
from games.records import Left
from storage.tables import Seat

V = TypeVar("V")

MOST_NAMED = 4  # victims in a line of the verdict


class Presenter(ABC, Generic[V]):
    """Every method sees a view and nothing else. In any text, `who(seat)` stands for a player."""

    name: ClassVar[str]  # in GAMES
    title: ClassVar[str]
    blurb: ClassVar[str]  # one sentence, for the lobby and /help
    rules: ClassVar[str]  # the rules card
    command: ClassVar[str]  # what starts it, for /help

    subtitle: ClassVar[str] = ""  # in plain words, where the title is a pun: "four in a row"
    also_called: ClassVar[str] = ""  # other names that people may search for, with commas between

    computer_plays: ClassVar[bool] = True  # lobbies offer "Play the computer"
    turn_clock: ClassVar[bool] = True  # a slow player is reminded, and in the end loses the seat
    played_live: ClassVar[bool] = False  # it cannot be played at the relaxed pace
    lobby_in_dm: ClassVar[bool] = False  # otherwise a game in a DM starts at once
    rolls_for_seats: ClassVar[bool] = False  # otherwise people sit in the order they joined
    self_reported: ClassVar[bool] = False  # the players say what happens, so no season counts it
    teams: ClassVar[tuple[str, ...]] = ()  # a lobby sorts people into these

    @property
    def game(self) -> AnyGame:
        """The rules that it presents."""
        return GAMES[self.name]

    @property
    def duel(self) -> bool:
        """Whether the game is for exactly two, so that one can challenge the other."""
        return self.game.seats == range(2, 3)

    @abstractmethod
    def board(self, view: View[V], step: str) -> Screen:
        """What to do next and the controls that are legal now, from the spectator's view of a live game."""

    @abstractmethod
    def word(self, event: Event) -> str:
        """An event in full, for the log and for What happened?, or "" to pass over it."""

    def headlines(self, view: View[V], events: Sequence[Event]) -> Sequence[Headline]:
        """The board's news in short, oldest first. The events may span several turns, and led to the view.

        The board has room for six, and leaves out the oldest.
        """
        return [Headline(text) for event in events if (text := self.tell(event))]

    def panel(self, view: View[V], name: str) -> Screen:
        """A private screen, from the view of whoever opened it."""
        raise Stale

    def form(self, view: View[V], name: str) -> Form:
        """The box that `controls.ask(name)` opens, for a move that is typed."""
        raise Stale

    def describe(self, view: View[V], move: str) -> str:
        """A move in words, for a hint or before a confirmation."""
        return move

    def badge(self, view: View[V], seat: int) -> str:
        """The emoji before a player's name, to match their colour on the board."""
        return ""

    def heading(self, view: View[V]) -> str:
        """The title above the board."""
        return self.title

    def subheading(self, view: View[V]) -> str:
        """The small print under that title."""
        return self.subtitle

    def rules_for(self, options: Any) -> str:
        """The rules card of a game that is yet to begin with these options."""
        return self.rules

    def rules_now(self, view: View[V]) -> str:
        """What the Rules button shows in this position."""
        return self.rules

    def turn_is_timed(self, view: View[V]) -> bool:
        """Whether those to move can run out of time just now."""
        return self.turn_clock

    def claim_label(self, view: View[V]) -> str:
        """The button for those who wait, once the player to move has run out of time."""
        return tr("Replace them") if self.game.stand_in else tr("Claim the win")

    def verdict(self, view: View[V], outcome: Outcome) -> str:
        """The last board's text: who won, why, and what they take."""
        if outcome.winners:
            winners = listed(map(who, outcome.winners))
            lines = [
                trn(
                    "🏆 {players} wins: {reason}.",
                    "🏆 {players} win: {reason}.",
                    len(outcome.winners),
                    players=winners,
                    reason=outcome.reason,
                )
            ]
        elif outcome.drawn:
            lines = [tr("**A draw:** {reason}.", reason=outcome.reason)]
        elif self.duel:
            lines = [tr("**No winner:** {reason}.", reason=outcome.reason)]
        else:
            lines = [tr("**The zombies win:** {reason}.", reason=outcome.reason)]
        lines += (_takes(outcome, seat) for seat, victims in enumerate(outcome.victims) if victims)
        return "\n".join(lines)

    def summary(self, options: Any) -> str:
        """What the lobby says about the options, beyond what its settings show."""
        return ""

    def in_force(self, options: Any) -> list[str]:
        """The options in words, for the rules card: the lobby's summary, and what its menus have chosen."""
        menus = (each for each in self.settings(options) if each.chosen)
        chosen = [", ".join(each.labels[v] for v in each.chosen if v in each.labels) for each in menus]
        return [*self.summary(options).splitlines(), *(f"- {line}" for line in chosen if line)]

    def settings(self, options: Any) -> Sequence[Setting]:
        """At most four."""
        return ()

    def lobby_buttons(self) -> Mapping[str, str]:
        """For options that no menu can hold: labels, by a route of the cog's. It is given the table's id."""
        return {}

    def seating(
        self, seats: Sequence[Seat], options: Mapping[str, object]
    ) -> tuple[Sequence[Seat], Mapping[str, object]]:
        """The lobby's seats and options, as the game is to start with them."""
        return (SystemRandom().sample(seats, len(seats)) if self.rolls_for_seats else seats), options

    @property
    def fewest_people(self) -> int:
        """How many a lobby needs before Start."""
        return self.game.seats[0]

    def people_needed(self, options: Any) -> int:
        """As `fewest_people`, for a game whose options can change that."""
        return self.fewest_people

    def rematch(self, options: Mapping[str, object]) -> tuple[str, Mapping[str, object]]:
        """The game and the options that Play again opens."""
        return self.name, options

    def carried_over(self, view: View[V], options: Mapping[str, object]) -> Mapping[str, object]:
        """A game's options, with whatever was settled in play that the next game should not ask again."""
        return options

    def worth_keeping(self, options: Mapping[str, object]) -> Mapping[str, object]:
        """For a preset: a table's options without any that `seating` wrote for the people who were there."""
        return options

    def is_news(self, event: Event) -> bool:
        """Whether an event that everybody may see is news for the board. Otherwise it is only in the log."""
        return True

    def tell(self, event: Event) -> str:
        """`word`, with the events that every game has."""
        if isinstance(event, Left) and event.timed_out:
            return tr("{player} ran out of time.", player=who(event.seat))
        if isinstance(event, Left):
            return tr("{player} resigned.", player=who(event.seat))
        return self.word(event)


def _takes(outcome: Outcome, seat: int) -> str:
    victims, points = outcome.victims[seat], outcome.points(seat)
    if len(victims) == 1:
        return trn(
            "{player} takes the {victim}, a victim worth **{n} point**.",
            "{player} takes the {victim}, a victim worth **{n} points**.",
            points,
            player=who(seat),
            victim=tr(victims[0].name),
        )
    if len(victims) > MOST_NAMED:
        return trn(
            "{player} takes {n} victim: **{points} points**.",
            "{player} takes {n} victims: **{points} points**.",
            len(victims),
            player=who(seat),
            points=points,
        )
    names = (tr("the {victim} ({points})", victim=tr(each.name), points=each.movement) for each in victims)
    return trn(
        "{player} takes {victims}: **{n} point**.",
        "{player} takes {victims}: **{n} points**.",
        points,
        player=who(seat),
        victims=listed(names),
    )
