"""From one player's turn to the next: the zombies' phases, then the draw."""

from dataclasses import replace

from games.hougan import zombies
from games.hougan.events import Drew
from games.hougan.house import HAND, Card
from games.hougan.position import Allowance, Mission
from games.turn import Turn


def draw(mission: Mission, turn: Turn) -> Mission:
    player, tier = mission.player, mission.house.difficulties[mission.difficulty]
    due = tier.cards[len(mission.players) - 1] + len(player.points)
    deck = [card for card in mission.house.cards if player.reserve or card is not Card.RECRUIT]
    issued = (Card.DASH, Card.VOLLEY) if len(mission.players) in tier.hurried else ()
    cards = (*issued, *(turn.dice.pick(deck) for _ in range(due)))[: HAND - len(player.hand)]
    turn.tell(Drew(mission.seat, cards))
    return mission.with_player(mission.seat, hand=tuple(sorted(player.hand + cards)))


def end_turn(mission: Mission, turn: Turn) -> Mission:
    """The lairs' phases are dealt round the table. A player with nobody left is skipped, but not those."""
    seats = len(mission.players)
    while True:
        for lair in mission.town.lairs[mission.seat :: seats]:
            mission = zombies.phase(mission, lair, turn)
            if not mission.squads:
                turn.finish((), "the last squad has fallen")
                return mission
        seat = (mission.seat + 1) % seats
        mission = replace(mission, seat=seat, round=mission.round + (seat == 0))
        if mission.own or mission.player.reserve:
            return draw(replace(mission, left=Allowance()), turn)
