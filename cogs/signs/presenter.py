"""How Signs of the Apocalypse looks and sounds, and how its lobby becomes two teams."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.controls import Screen, Setting, one_of
from bot.presenter import Presenter
from bot.text import counted, listed, who
from cogs.signs import hand, screens, words
from games import Event, View
from games.signs.cards import CARDS
from games.signs.deeds import Saw, Story
from games.signs.options import MOST_PAWNS, SignsOptions
from games.signs.position import CULT, SWAT, TEAMS, Position
from rendering.boards.signs import WHOLE_MAP
from rendering.boards.signs.plan import SIDES
from storage.tables import Seat

_PRESETS = {
    "quick": "Quick: the town alone",
    "full": "Full: four zones, all rolls",
}
_PARTS = {
    "base": "Military base",
    "mall": "Mall",
    "woods": "Woods",
    "item_rolls": "Roll to find items",
    "master_rolls": "Roll to find the Master",
    "handicap": "House handicap: SWAT start with 5 bullets",
    "face_down": "Face-down counters",
}


class SignsPresenter(Presenter[Position]):
    name = "signs"
    title = "Signs of the Apocalypse"
    blurb = "SWAT and Cultists race through a growing town to gather relics and reach the Zombie Master."
    command = "/signs start"
    teams = tuple(f"{side.emoji} {side.name}" for side in SIDES)
    rules = (
        "Gather your team's set, bring it to the **Zombie Master's** tile, and face him.\n"
        "- 🟦 **SWAT** need a Page, the Magic Key or Amulet, and a weapon. "
        "A team-mate within 2 squares on your tile gives +1 against zombies.\n"
        "- 🔴 **Cultists** need 3 Pages, and the Magic Key or Amulet. "
        "They slip past a zombie on a 6, or on 5+ with a Page.\n"
        "**A turn.** I lay a tile, fill your hand to 3 and roll your move. You walk, act, and may play "
        "one card. Then some zombies close on your rivals. Discard a card as you end, to draw for items.\n"
        "**Fights.** 4+ kills a zombie, and 5+ a dog or an enhanced one. After a miss, spend bullets "
        "(+1 each), or lose a heart (half to a dog) and roll again. "
        "If you die, you drop your items and start afresh.\n"
        "**Items.** Draw them, **search** the buildings marked with them (2 bullets), or **steal** one that "
        "you lack from a rival beside you: the higher die wins, and bullets add. "
        "There are several of each, and one in hand counts once I bring it out. Using an item spends it.\n"
        "**The Master** appears in a purple place, or where his card is drawn. Stand beside him with the "
        "set on his tile and roll a 6 to win. Discard up to 3 of the set for +1 each. "
        "Failing costs 2 hearts.\n"
        "**Other zones.** Leave the Motor Pool in a jeep, at double speed on roads. "
        "A mall store's duct leads to the stores that touch it.\n"
        "After 40 rounds (60 with other zones), the team with more of its set wins.\n"
        "-# A scenario by Joseph Thomassie for Zombies!!! We are not affiliated with its publisher."
    )

    @property
    def fewest_people(self) -> int:
        return 1

    def board(self, view: View[Position], step: str) -> Screen:
        return screens.board(view.position, step)

    def panel(self, view: View[Position], name: str) -> Screen:
        if name == "map":
            return Screen(_roll_call(view.position), focus=WHOLE_MAP)
        return hand.aiming(view, name) if name in CARDS else hand.hand(view)

    def word(self, event: Event) -> str:
        match event:
            case Story():
                return words.story(event)
            case Saw(pawn, cards):
                return f"In the hand of {words.pawn(pawn)}: {listed(CARDS[card].name for card in cards)}."
        return ""

    def describe(self, view: View[Position], move: str) -> str:
        match move.split():
            case ["play", card, *_] if card in CARDS:
                return f"This spends {words.things([card])}, and your team's set calls for one of its kind."
        return move

    def badge(self, view: View[Position], seat: int) -> str:
        return next(SIDES[pawn.team].emoji for pawn in view.position.pawns if pawn.seat == seat)

    def summary(self, options: SignsOptions) -> str:
        together = "as the Cultists" if options.side == "cultists" else "on the host's side"
        return (
            "The computer runs the pawns left over. "
            f"Alone, or with **Play the computer**, you all play {together}."
        )

    def settings(self, options: SignsOptions) -> Sequence[Setting]:
        as_preset = dict.fromkeys(("pawns", *(part for part in _PARTS if part != "face_down")))
        numbers = range(1, MOST_PAWNS + 1)
        return [
            Setting("Preset", _PRESETS, [options.preset], lambda got: {**as_preset, "preset": got[0]}),
            Setting(
                "Zones and optional rules",
                _PARTS,
                [part for part in _PARTS if options.has(part)],
                lambda got: {part: part in got for part in _PARTS},
                many=True,
            ),
            one_of(
                "pawns",
                {str(n): f"At least {counted(n, 'pawn')} a side" for n in numbers},
                options.rules.pawns,
            ),
            one_of(
                "each",
                {str(n): f"{'Up to ' * (n > 1)}{counted(n, 'pawn')} a person" for n in numbers},
                options.each,
            ),
        ]

    def seating(
        self, seats: Sequence[Seat], options: Mapping[str, object]
    ) -> tuple[Sequence[Seat], Mapping[str, object]]:
        """People take their team's pawns in rotation, and one computer seat a side takes the rest."""
        chosen = SignsOptions.model_validate(options)
        people = [seat for seat in seats if seat.user_id is not None]
        against_computer = len(people) < len(seats) and len(people) <= MOST_PAWNS
        if against_computer or len(people) == 1:
            side = CULT if chosen.side == "cultists" else people[0].team
            people = [replace(seat, team=side) for seat in people]
        teams = [[seat for seat in people if seat.team == team] for team in (SWAT, CULT)]
        pawns = max(chosen.rules.pawns, *map(len, teams))
        runners = [
            (team * chosen.each + [Seat(team=side)] * pawns)[:pawns] for side, team in enumerate(teams)
        ]
        in_turn = [seat for pair in zip(*runners, strict=True) for seat in pair]
        seated = list(dict.fromkeys(in_turn))
        computers = [number for number, seat in enumerate(seated) if seat.user_id is None]
        return seated, {**options, "crew": [seated.index(seat) for seat in in_turn], "computers": computers}


def _roll_call(position: Position) -> str:
    lines = []
    for team, name in enumerate(TEAMS):
        lacking = position.lacks(team)
        lines.append(f"\n**{name}** {f'need {words.wants(lacking)}' if lacking else 'have their set'}.")
        for pawn in position.team(team):
            carried = f": {', '.join(CARDS[card].name for card in pawn.table)}" if pawn.table else ""
            lines.append(f"- {pawn.name} ({who(pawn.seat)}) on {pawn.square}{carried}")
    left = listed(dict.fromkeys(map(words.find, position.reserve))) or "nothing"
    return "\n".join([*lines, f"\n-# Still to be found by searching: {left}."]).strip()
