"""The five party games' presenters. Each adds its title and its three lines of rules to what they share."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import cast

from bot.controls import Form, Headline, Screen, Setting, one_of
from bot.drop_in import DropInPresenter, Sequel
from cogs.madness.minigames import MINIGAMES
from cogs.party import endings, screens, series, voting, wording
from games import Event, Outcome, View
from games.facts import Computed
from games.i18n import tr, translated, trn
from games.madness.events import InBout
from games.party import brains, getaway, limbs, onemore
from games.party.crowd import Vote
from games.party.options import FEWEST_PLAYERS, MOST_PLAYERS, CrowdOptions, PartyOptions
from games.party.position import Position
from rendering.theme import SIDES
from storage.tables import Seat

USUAL_ROOM = 8  # that Play the computer fills
ROOMS = (5, USUAL_ROOM, 12, 20, MOST_PLAYERS)


class PartyPresenter(DropInPresenter[Position]):
    command = "/party start"
    lobby_in_dm = True

    def board(self, view: View[Position], step: str) -> Screen:
        return screens.board(view, step)

    def panel(self, view: View[Position], name: str) -> Screen:
        return screens.panel(view, name)

    def form(self, view: View[Position], name: str) -> Form:
        return screens.form(view, name)

    def word(self, event: Event) -> str:
        return wording.word(event)

    def headlines(self, view: View[Position], events: Sequence[Event]) -> Sequence[Headline]:
        """Nobody leads a game that is over."""
        told = [each for each in events if not (view.outcome and wording.names_a_leader(each))]
        return super().headlines(view, told)

    def is_news(self, event: Event) -> bool:
        return not isinstance(event.event if isinstance(event, InBout) else event, wording.ONLY_IN_THE_LOG)

    def welcome(self, view: View[Position]) -> str:
        return screens.welcome(view)

    def why_idle(self, view: View[Position]) -> str:
        return screens.why_idle(view)

    def standing(self, view: View[Position]) -> str:
        return screens.standing(view)

    def results(self, view: View[Position]) -> str:
        return endings.results(view, view.outcome) if view.outcome and view.outcome.winners else ""

    def verdict(self, view: View[Position], outcome: Outcome) -> str:
        return endings.verdict(view, outcome)

    def summary(self, options: PartyOptions) -> str:
        if self.name not in options.series:
            return ""
        number, total = options.series.index(self.name) + 1, len(options.series)
        return tr("**Game {number} of {total}** in this party.", number=number, total=total)

    def in_force(self, options: PartyOptions) -> list[str]:
        return self.summary(options).splitlines()

    def settings(self, options: PartyOptions) -> Sequence[Setting]:
        labels = {"0": tr("Computers only if needed")}
        for size in sorted({*ROOMS, options.room} - {0}):
            labels[str(size)] = trn("Computers fill the room to {n}", "Computers fill the room to {n}", size)
        return [
            Setting(tr("Computer players"), labels, [str(options.room)], lambda got: {"room": int(got[0])})
        ]

    def people_needed(self, options: PartyOptions) -> int:
        return 1 if options.room else FEWEST_PLAYERS

    def seating(
        self, seats: Sequence[Seat], options: Mapping[str, object]
    ) -> tuple[Sequence[Seat], Mapping[str, object]]:
        """A computer among the seats asks for the room to be filled. People are dealt into teams by lot."""
        people, room = _shuffled_people(seats), self.game.options(options).room
        if Seat() in seats:
            room = max(room or USUAL_ROOM, len(people) + 1)
        return _filled(people, room), {**options, "room": room}

    def sequel(self, options: PartyOptions) -> Sequel | None:
        if self.name not in options.series[:-1]:
            return None
        following = options.series[options.series.index(self.name) + 1]
        return Sequel(PRESENTERS[following], {"series": options.series, "room": options.room})

    def worth_keeping(self, options: Mapping[str, object]) -> Mapping[str, object]:
        return {name: value for name, value in options.items() if name == "minigame"}

    def rematch(self, options: Mapping[str, object]) -> tuple[str, Mapping[str, object]]:
        if not options.get("series"):
            return self.name, options
        drawn = series.drawn()
        return drawn[0], {"series": drawn, "room": options.get("room", 0)}


class GetAwayPresenter(PartyPresenter):
    name = "party_getaway"
    title = translated("Party: Get away!")
    subtitle = translated("higher or lower, for everybody")
    blurb = translated("All call the next roll. The fewer who are right, the further they run.")
    rules = translated(
        lambda: tr(
            "1. Call the next roll of two dice: **higher**, **lower** or the **same**.\n"
            "2. Those who are right **share a pot** of steps, so a call that few make pays most.\n"
            "3. Most steps after {rolls} rolls wins. The last pot is double.",
            rolls=getaway.ROUNDS,
        )
    )


class OneMorePresenter(PartyPresenter):
    name = "party_onemore"
    title = translated("Party: One More Brain")
    subtitle = translated("push your luck, all on one die")
    blurb = translated("One die digs up brains for everybody. Bank yours before it rolls a 1.")
    rules = translated(
        lambda: tr(
            "1. One die digs up brains for all. **Roll** on for more, but a **1** loses them.\n"
            "2. **Bank** to keep them and sit out the rest of the dig. Bank alone for {bonus} more.\n"
            "3. Most brains banked after {digs} digs wins.",
            bonus=onemore.LONE_BONUS,
            digs=onemore.DIGS,
        )
    )


class LimbsPresenter(PartyPresenter):
    name = "party_limbs"
    title = translated("Party: Twenty-four limbs")
    subtitle = translated("all race to make 24")
    blurb = translated("All race to make 24 from the same four numbers.")
    rules = translated(
        lambda: tr(
            "1. Make **24** from four numbers, using each once. With 1, 2, 3 and 4, type `(1+2+3)x4`.\n"
            "2. Right answers score {points} as they come. "
            "You have {tries} tries, and a wrong one costs {cost}.\n"
            "3. The top score after {dials} rounds wins.",
            points=", ".join(map(str, limbs.POINTS)),
            cost=limbs.WRONG_COSTS,
            tries=limbs.MOST_TRIES,
            dials=limbs.DIALS,
        )
    )


class BrainsPresenter(PartyPresenter):
    name = "party_brains"
    title = translated("Party: Zombie-brains")
    subtitle = translated("all crack one colour code")
    blurb = translated("Three coloured zombies are hidden. Each of you guesses in private.")
    rules = translated(
        lambda: tr(
            "1. Guess three hidden zombies in order. Each is yellow, blue or red, and colours may repeat.\n"
            "2. After each guess you are told how many are in the right place, and how many in the wrong.\n"
            "3. Cracking it in 1 to 4 guesses scores {points}, and the first to do so {bonus} more. "
            "The top score after {codes} rounds wins.",
            points=", ".join(map(str, brains.POINTS)),
            bonus=brains.FIRST_BONUS,
            codes=brains.CODES,
        )
    )


class CrowdPresenter(PartyPresenter):
    name = "party_crowd"
    title = translated("Party: Mob rule")
    subtitle = translated("teams vote on every move")
    blurb = translated("Two teams play one board game, and vote on every move.")
    rules = translated(
        lambda: tr(
            "1. Two sides play one board game. On your side's turn, **vote** for a move.\n"
            "2. After {seconds} seconds the move with most votes is made. The dice break a tie.\n"
            "3. Everybody on the winning side wins a prize.",
            seconds=Vote.seconds,
        )
    )

    def heading(self, view: View[Position]) -> str:
        return tr("Mob rule: {minigame}", minigame=MINIGAMES[_vote(view).bout.game].title)

    def subheading(self, view: View[Position]) -> str:
        return tr("{game}, by vote", game=MINIGAMES[_vote(view).bout.game].subtitle)

    def rules_now(self, view: View[Position]) -> str:
        return f"{self.rules}\n\n{voting.rules(_vote(view))}"

    def badge(self, view: View[Position], seat: int) -> str:
        return SIDES[view.position.players[seat].team].emoji

    def summary(self, options: PartyOptions) -> str:
        minigame = MINIGAMES[_crowd(options).minigame]
        chosen = tr("**{minigame}**: {blurb}", minigame=minigame.title, blurb=minigame.blurb)
        return f"{chosen}\n{super().summary(options)}".strip()

    def settings(self, options: PartyOptions) -> Sequence[Setting]:
        options = _crowd(options)
        titles = {name: MINIGAMES[name].title for name in voting.MINIGAMES}
        sides = {"False": tr("Two teams"), "True": tr("The whole room against the computer")}
        return [
            one_of("minigame", titles, options.minigame, tr("Board game")),
            one_of("against_computer", sides, options.against_computer, tr("Sides")),
            *super().settings(options),
        ]

    def people_needed(self, options: PartyOptions) -> int:
        return 1 if _crowd(options).against_computer else super().people_needed(options)

    def seating(
        self, seats: Sequence[Seat], options: Mapping[str, object]
    ) -> tuple[Sequence[Seat], Mapping[str, object]]:
        """Here, Play the computer sets the whole room against it."""
        chosen = self.game.options(options)
        if Seat() not in seats and not chosen.against_computer:
            return super().seating(seats, options)
        seated = _filled([Seat(), *_shuffled_people(seats)], chosen.room)
        return seated, {**options, "against_computer": True}


def _shuffled_people(seats: Sequence[Seat]) -> list[Seat]:
    people = [seat for seat in seats if seat.user_id is not None]
    SystemRandom().shuffle(people)
    return people


def _filled(seats: list[Seat], room: int) -> list[Seat]:
    return seats + [Seat() for _ in range(len(seats), max(room, FEWEST_PLAYERS))]


def _vote(view: View[Position]) -> Vote:
    return cast("Vote", view.position)


def _crowd(options: PartyOptions) -> CrowdOptions:
    return cast("CrowdOptions", options)


_ALL = GetAwayPresenter(), OneMorePresenter(), LimbsPresenter(), BrainsPresenter(), CrowdPresenter()
PRESENTERS = {presenter.name: presenter for presenter in _ALL}
RULES = Computed("party.rules", lambda game: PRESENTERS[game].rules)  # as a line of a board's news
