"""The position: figures, tokens and the layout that they stand in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from games.survival.bestiary import cost
from games.survival.figures import Figure
from games.survival.ground import Edge, Ground, Plan, Squares, among, ground_of, mask, plan_of
from games.survival.options import SurvivalOptions
from games.victims import Victim

ACTIONS = 3
HIDDEN = "?"


def bounty(victims: int, team: Sequence[str]) -> int:
    """What victims add to the battle score: 5 each for every 100 points of the team."""
    return round(5 * victims * cost(team) / 100)


class Phase(StrEnum):
    """Preview and Hourglass need no decision, and the enemy's turn passes inside one move."""

    TEAM = "team"
    DECK = "deck"
    SUSPENSE = "suspense"
    HUNTING = "hunting"
    ENEMY = "enemy"
    CAMP = "camp"


@dataclass(frozen=True, slots=True)
class Token:
    square: int
    victim: Victim | None  # None: a decoy, or in a view anything face down
    face_up: bool = False


@dataclass(frozen=True, slots=True)
class Layout:
    """A level's maps, doors and terrain. It keeps its own picture, so a save outlives an edit to the maps."""

    maps: tuple[str, ...]  # from the bottom
    picture: str
    doors: tuple[Edge, ...] = ()  # closed
    debris: tuple[int, ...] = ()  # hindering terrain placed at set-up

    @property
    def plan(self) -> Plan:
        return plan_of(self.picture)

    @property
    def hindering(self) -> Squares:
        return self.plan.marked["~"] | mask(self.debris)

    def hinders(self, square: int) -> bool:
        return among(square, self.hindering)

    def area(self, index: int) -> Squares:
        """One map's squares."""
        rows = self.plan.grid.rows // len(self.maps)
        return self.plan.rows(index * rows, (index + 1) * rows)

    def without(self, door: Edge) -> Ground:
        return ground_of(self.picture, tuple(other for other in self.doors if other != door))


@dataclass(frozen=True, slots=True)
class Trail:
    """For the picture: a move's path, or an attack's two ends."""

    path: tuple[int, ...]
    hostile: bool
    attack: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    rules: SurvivalOptions
    seats: tuple[int, ...]  # those still playing, who take the team's turns in rotation
    phase: Phase
    team: tuple[str, ...]
    deck: tuple[str, ...]  # all that this level began with, in no order
    scene: Layout  # saves have it under this name, so it keeps it; read it as `layout`
    figures: tuple[Figure, ...] = ()
    tokens: tuple[Token, ...] = ()
    piles: tuple[tuple[str, ...], ...] = ((),)  # what is left of each map's Monster Deck, top first
    crypt: tuple[str, ...] = ()
    round: int = 0
    actions: int = ACTIONS
    awake: bool = False  # the second map
    kills: int = 0  # of the Monster Deck
    points: int = 0  # of all enemies killed
    cast: int = 0  # the victims that this level began with
    escaped: tuple[Figure, ...] = ()
    saved: tuple[Victim, ...] = ()  # out alive
    trails: tuple[Trail, ...] = ()
    # What a campaign carries from level to level.
    ratings: str = ""  # a letter for each level survived
    trophies: tuple[Victim, ...] = ()
    past_rounds: int = 0
    past_score: int = 0
    rules_version: int = 1
    exit_held_open: bool = False  # it opened, whatever the team has lost since
    exit_lowered_to: int | None = None  # all that this level holds, where `exit_at` is more
    fallen: tuple[str, ...] = ()  # the letters and numbers of this level's dead, which no newcomer takes

    @property
    def layout(self) -> Layout:
        return self.scene

    @property
    def first_rules(self) -> bool:
        """Whether the game began under version 1, which keeps its own ways to the end."""
        return self.rules_version == 1

    @property
    def third_rules(self) -> bool:
        """Whether the game began under version 3 or later: the dead keep their names, and builders clear."""
        return self.rules_version >= 3

    @property
    def mover(self) -> int:
        return self.seats[max(0, self.round - 1) % len(self.seats)]

    @property
    def on_the_map(self) -> bool:
        """Whether a level is being played: the team is neither in the builder nor in camp."""
        return self.phase not in (Phase.TEAM, Phase.DECK, Phase.CAMP)

    @property
    def level(self) -> int:
        """Of a campaign. In camp, it is the one just survived."""
        return len(self.ratings) if self.phase is Phase.CAMP else len(self.ratings) + 1

    @property
    def team_raises_minions(self) -> bool:
        """Under the Minion subplot. In version 1 the team's slayings always roll."""
        return self.first_rules or self.rules.team_raises_minions

    @property
    def barred_from_deck(self) -> tuple[str, ...]:
        """In version 1 a unique may be on both sides."""
        return () if self.first_rules else self.team

    @property
    def plan(self) -> Plan:
        return plan_of(self.layout.picture)

    @property
    def ground(self) -> Ground:
        return ground_of(self.layout.picture, self.layout.doors)

    @property
    def asleep(self) -> Squares:
        return self.layout.area(1) if len(self.layout.maps) > 1 and not self.awake else 0

    @property
    def occupied(self) -> Squares:
        return mask(figure.square for figure in self.figures)

    @property
    def token_squares(self) -> Squares:
        return mask(token.square for token in self.tokens)

    @property
    def mine(self) -> list[Figure]:
        return [figure for figure in self.figures if not figure.enemy]

    @property
    def enemies(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.enemy]

    @property
    def remaining(self) -> int:
        """Monsters of the deck still to kill."""
        return sum(map(len, self.piles)) + sum(figure.enemy and not figure.minion for figure in self.figures)

    @property
    def haul(self) -> tuple[Victim, ...]:
        """The victims that the team holds or has got out on this level."""
        return (*self.saved, *(victim for figure in (*self.mine, *self.escaped) for victim in figure.victims))

    @property
    def score(self) -> int:
        return self.points + bounty(len(self.haul), self.team)

    @property
    def score_if_lost(self) -> int:
        """Of the whole game. A level's score joins `past_score` only when that level is survived."""
        return self.past_score + self.score if self.on_the_map else self.past_score

    @property
    def banked(self) -> int:
        """In camp, the points that retiring would win."""
        return sum(victim.movement for victim in (*self.trophies, *self.saved))

    @property
    def exit_progress(self) -> tuple[int, int]:
        """What the team has toward opening the exit, and what that takes."""
        have, usual = {
            "kills": (self.kills, len(self.deck) // 2),
            "points": (self.score, cost(self.deck) // 2),
            "victims": (len(self.haul), max(1, self.cast // 3)),
        }[self.rules.exit]
        if self.exit_lowered_to is not None:
            return have, self.exit_lowered_to
        return have, usual if self.rules.exit_at is None else self.rules.exit_at

    @property
    def exit_open(self) -> bool:
        if not self.rules.escapes:
            return False
        have, needed = self.exit_progress
        return have >= needed or self.exit_held_open

    @property
    def exits(self) -> Squares:
        """Where to leave the map, once that is allowed."""
        return self.plan.exits if self.exit_open else 0

    @property
    def mendable(self) -> list[Figure]:
        """Those whom healing would help. Version 1 turns them back onto an hourglass too."""
        hurt = (figure for figure in self.mine if figure.wounds)
        return [f for f in hurt if self.first_rules or not f.monster.dial[f.wounds - 1].hourglass]

    def holding_the_exit(self) -> "Position":
        """Before the team loses victims. Ruling: an open exit stays open, though in version 1 it shuts."""
        return replace(self, exit_held_open=True) if self.exit_open and not self.first_rules else self

    def find(self, tag: str) -> Figure | None:
        return next((figure for figure in self.figures if figure.tag == tag), None)

    def figure(self, tag: str) -> Figure:
        """As `find`, for one that is known to be on the map."""
        if figure := self.find(tag):
            return figure
        raise KeyError(tag)

    def sleeps(self, square: int) -> bool:
        """Whether that is on a second map which the team has yet to enter."""
        return among(square, self.asleep)

    def token_at(self, square: int) -> Token | None:
        return next((token for token in self.tokens if token.square == square), None)

    def ready(self, *, hostile: bool) -> Iterator[Figure]:
        """Those who can still act for a side."""
        asleep = self.asleep
        return (f for f in self.figures if f.hostile == hostile and f.ready and not among(f.square, asleep))

    def foes(self, figure: Figure) -> list[Figure]:
        """Those who stand in its way."""
        hostile = figure.hostile
        return [other for other in self.figures if other.hostile != hostile and other.solid]

    def with_layout(self, layout: Layout) -> "Position":
        return replace(self, scene=layout)

    def with_figure(self, figure: Figure) -> "Position":
        return replace(self, figures=tuple(figure if old.tag == figure.tag else old for old in self.figures))

    def without(self, figure: Figure) -> "Position":
        return replace(self, figures=tuple(old for old in self.figures if old.tag != figure.tag))

    def with_token(self, old: Token, new: Token | None) -> "Position":
        swapped = (new if token.square == old.square else token for token in self.tokens)
        return replace(self, tokens=tuple(filter(None, swapped)))

    def with_trail(self, path: tuple[int, ...], *, hostile: bool, attack: bool = False) -> "Position":
        return replace(self, trails=(*self.trails, Trail(path, hostile, attack)))
