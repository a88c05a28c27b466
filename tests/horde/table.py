"""Positions against the Horde, set out by hand."""

from dataclasses import replace

from cogs.horde.wording.tasks import task_line
from games import GAMES
from games.dice import Dice
from games.horde import checklist
from games.horde.battle import Battle
from games.horde.board import Board, Zone
from games.horde.custom import card_of
from games.horde.moves.reading import REPORTS
from games.horde.moves.steps import next_steps
from games.horde.moves.undo import Undo
from games.horde.moves.zones import LibraryEnd
from games.horde.packs import Pack, Permanent, roll_call
from games.horde.position import Position
from games.turn import Turn

GAME = GAMES["horde"]
FILLER = "rotting-fensnake"  # it does nothing, and ends a reveal
CONFIRMED = str(Undo(confirmed=True))


def spread(text):
    """`zombie*2 bad-moon` as three cards. In a custom card, as in `Hill_Giant|3/3`, a _ is a space."""
    parts = [word.replace("_", " ").partition("*") for word in text.split()]
    return tuple(card_of(card).key for card, _, count in parts for _ in range(int(count or 1)))


def by_word(cards):
    return {card and card_of(card).word: count for card, count in cards}


def letters(table):
    return {pack.letter: (pack.permanent.card, pack.count) for pack in table.board.lettered()}


def any_step(board, rng):
    return str(rng.choice(next_steps(board)))


def any_report(board, rng):
    """Often a legal one, of any kind."""
    verb = rng.choice([*REPORTS, "move", "move", "block", "undo"])
    pack = rng.choice([pack.letter + rng.choice(["", "*2", "*all"]) for pack in board.battlefield] + ["all"])
    if verb == "move":
        zone = rng.choice(list(Zone))
        card = pack if zone is Zone.BATTLEFIELD else rng.choice(board.cards_in(zone) or ["all"])
        return f"move {zone} {rng.choice([*Zone, *LibraryEnd])} {card}"
    return f"{verb} {rng.choice(['', '2', pack, f'{rng.randint(-1, 4)} {pack}'])}"


def with_consent(state, seat, move):
    """The move, and a team-mate's Accept if the board asks for one."""
    state, events = GAME.play(state, seat, move)
    if state.position.request:
        return GAME.play(state, (seat + 1) % state.seats, "accept")
    return state, events


class Table:
    """The survivors' last free turn, with 50 life. The library is `top`, and then `under` Fensnakes."""

    def __init__(self, top="", field="", graveyard="", hand="", *, seats=1, under=20, seed="a", **facts):
        version = facts.setdefault("rules_version", GAME.rules_version)
        board = Board(
            survivors=tuple(range(seats)),
            life=facts.pop("life", 50),
            library=spread(top) + (FILLER,) * under,
            graveyard=spread(graveyard),
            hand=spread(hand),
            free_turns=1,
            survivor_turns=1,
            **facts,
        )
        battle = Battle(board, Turn(Dice(seed), seats))
        battle.place(Pack(Permanent(card)) for card in spread(field))
        self.state = replace(
            GAME.new(seats, seed, rules_version=version), position=Position(battle.board, (0,) * seats)
        )
        self.events = ()

    def do(self, *moves, seat=0):
        for move in moves:
            self.state, self.events = GAME.play(self.state, seat, move)
        return self

    def agreed(self, *moves, seat=0):
        for move in moves:
            self.state, self.events = with_consent(self.state, seat, move)
        return self

    def cast(self):
        """Through the reveal and its spells, stopping before combat."""
        return self.do("end", "resolve wait")

    def charge(self):
        """To the blocks, with the reveal countered: only what was there attacks."""
        return self.do("end", "counter all", "resolve")

    def skip(self):
        """A whole Horde turn in which nothing new resolves and no damage is dealt."""
        self.do("end", "counter all", "fog", "resolve")
        return self.do("fight") if self.board.attackers else self

    @property
    def board(self):
        return self.state.position.board

    @property
    def field(self):
        return by_word(roll_call(self.board.battlefield))

    @property
    def attacking(self):
        return by_word(roll_call(self.board.attackers))

    @property
    def stack(self):
        return self.board.cards_in(Zone.STACK)

    @property
    def suspended(self):
        return [(each.card, each.time) for each in self.board.suspended]

    @property
    def tasks(self):
        return by_word((task.card, task.amount) for task in self.board.checklist)

    def pack(self, card):
        return next(pack for pack in self.board.battlefield if pack.card.word == card)

    def size(self, card):
        return self.board.sizes()[self.pack(card).number][:2]

    def has(self, card, keyword):
        return self.board.sizes()[self.pack(card).number].has(keyword)

    def todo(self):
        """The checklist in words."""
        return [task_line(self.board, task).removeprefix("☐ ") for task in checklist.items(self.board)]

    def deathtouch(self, card):
        return self.board.sizes()[self.pack(card).number].deathtouch
