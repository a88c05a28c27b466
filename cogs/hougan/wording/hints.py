"""A move in words, before it is made."""

from cogs.hougan.wording.terms import card_effect, card_name, odds, place, ranking, units, zombies
from games.hougan import moves
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import tr


def describe(position: Position, move: moves.HouganMove) -> str:
    match move:
        case moves.March(start, end):
            return tr(
                "Move from {start} to {end}.", start=label(start), end=place(end, position.town.name(end))
            )
        case moves.Detach(zone, group):
            return tr("Split {units} from the squad at {zone}.", units=units(group), zone=label(zone))
        case moves.Regroup():
            return tr("Keep the squad together.")
        case moves.Fire() | moves.Strike():
            return _shot(position, move)
        case moves.Fly(end):
            return tr("Fly your aircraft to {zone}.", zone=label(end))
        case moves.Play():
            return _card(move)
        case moves.Combined():
            return _combined(position, move)
        case moves.Discard(card):
            return tr("Discard {card}, to make room for your next draw.", card=card_name(card))
        case moves.Casualties(group):
            return tr("When a squad is bitten, lose these first: {classes}.", classes=ranking(group))
        case moves.Withdraw() | moves.Stay():
            return _giving_up(position, move)
    return tr("End your turn.")


def _giving_up(position: Position, move: moves.Withdraw | moves.Stay) -> str:
    if isinstance(move, moves.Stay):
        return tr("Decline to pull out, and fight on.")
    if position.asked:
        return tr("Agree to pull out. Once all have agreed, the mission ends, and the zombies win.")
    if len(position.players) > 1:
        return tr("Ask your team to pull out. If all agree, the mission ends, and the zombies win.")
    return tr("Pull out. The mission ends, and the zombies win.")


def _shot(position: Position, shot: moves.Fire | moves.Strike) -> str:
    horde = position.horde_at[shot.target]
    values = {"target": label(shot.target), "zombies": zombies(horde)}
    if isinstance(shot, moves.Fire):
        line = tr("Fire from {start} at {target}: {zombies}.", start=label(shot.start), **values)
    else:
        line = tr("Call the air strike at {target}: {zombies}.", **values)
    return f"{line}\n{odds(shot.fight(position), horde)}."


def _card(move: moves.Play) -> str:
    card, effect = card_name(move.card()), card_effect(move.card())
    match move:
        case moves.Recruit(zone, group):
            return tr("Recruit {units} at {zone}.", units=units(group), zone=label(zone))
        case moves.PlayOnSquad(zone):
            return tr("Play {card} at {zone}. {effect}.", card=card, zone=label(zone), effect=effect)
    return tr("Play {card}. {effect}.", card=card, effect=effect)


def _combined(position: Position, move: moves.Combined) -> str:
    for card in move.cards:
        position = card.played(position)
    return "\n".join([*map(_card, move.cards), describe(position, move.last)])
