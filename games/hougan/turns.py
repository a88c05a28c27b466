"""A mission from start to end: the landing, each turn's draw, the zombies' phases and the endings."""

from dataclasses import replace

from games.dice import Dice
from games.facts import Message
from games.grid import Square
from games.hougan import zombies
from games.hougan.events import Briefed, Cleared, Drew
from games.hougan.house import HAND, Card
from games.hougan.options import HouganOptions
from games.hougan.position import Allowance, Horde, Player, Position, Squad
from games.hougan.town import survey
from games.turn import Turn

HOUGAN_TAKEN = Message("hougan.ended.taken", "the Hougan is taken")
OVERWHELMED = Message("hougan.ended.overwhelmed", "the last squad has fallen")
PULLED_OUT = Message("hougan.ended.pulled_out", "the survivors pulled out")
CALLED_OFF = Message("hougan.ended.called_off", "the mission was called off")


def begin(options: HouganOptions, turn: Turn) -> Position:
    """Lay out a town, put the squads and the first zombies in it, and start the first player's turn."""
    house = options.house
    town, seconds = survey(turn.seats, turn.seats + house.difficulties[options.difficulty].lairs, turn.dice)
    players = (Player(house.reserve),) * turn.seats
    position = Position(town, options.difficulty, options.relentless, players, (), (), house=house)
    position = replace(position, spares_waste=turn.rules_version >= 3)
    for seat, zones in enumerate(zip(seconds, town.landings, strict=True)):
        for zone, units in zip(zones, house.squads, strict=True):
            position = position.with_squad(Squad(zone, seat, units))
    for lair in town.lairs:
        position = position.with_horde(Horde(lair, ubers=zombies.GUARDS))
    if len(town.lairs) == 1:
        for point in town.points:
            position = position.with_horde(Horde(point, house.garrison.regulars, house.garrison.ubers))
    turn.tell(Briefed(town.lairs, tuple(map(town.name, town.lairs))))
    return draw(position, turn)


def draw(position: Position, turn: Turn) -> Position:
    """The player to move takes a turn's cards, as far as the hand has room."""
    player, tier = position.player, position.house.difficulties[position.difficulty]
    due = tier.cards[len(position.players) - 1] + len(player.points)
    deck = [card for card in position.house.cards if player.reserve or card is not Card.RECRUIT]
    issued = (Card.DASH, Card.VOLLEY) if len(position.players) in tier.hurried else ()
    cards = (*issued, *(turn.dice.pick(deck) for _ in range(due)))[: HAND - len(player.hand)]
    turn.tell(Drew(position.seat, cards))
    return position.with_player(position.seat, hand=tuple(sorted(player.hand + cards)))


def end_turn(position: Position, turn: Turn) -> Position:
    """The lairs' phases are dealt round the table. A player with nobody left is skipped, but not those."""
    while True:
        for lair in position.town.lairs[position.seat :: len(position.players)]:
            position = zombies.phase(position, lair, turn)
            if not position.squads:
                turn.finish((), OVERWHELMED())
                return position
        position = _next_seat(position)
        if position.own or position.player.reserve:
            return draw(replace(position, left=Allowance()), turn)


def clear(position: Position, lair: Square, turn: Turn) -> Position:
    """A squad has moved into a lair. By the author's rules, the Hougan is in the last one."""
    position = replace(position, cleared=(*position.cleared, lair))
    turn.tell(Cleared(position.town.name(lair), len(position.objectives)))
    if not position.objectives:
        turn.win(range(len(position.players)), HOUGAN_TAKEN(), draws=len(position.cleared))
    return position


def rehearsal(position: Position) -> Turn:
    """A turn whose events and dice count for nothing, for looking ahead."""
    return Turn(Dice(""), len(position.players))


def _next_seat(position: Position) -> Position:
    if position.seat + 1 < len(position.players):
        return replace(position, seat=position.seat + 1)
    return replace(position, seat=0, round=position.round + 1)
