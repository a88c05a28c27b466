"""More…: what a player's cards do, who is in their squads, and the orders that are seldom wanted."""

from bot.controls import Button, Choice, Menu, Row, Screen, look
from cogs.hougan.screens.offers import Offers, back
from cogs.hougan.wording import terms, tips
from games import View
from games.facts import Fact
from games.hougan.house import Card
from games.hougan.moves import KINDS, Casualties, Discard
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import tr


def panel(view: View[Position]) -> Screen:
    """A player may look at their own forces while they wait. A bystander sees those of the player to move."""
    position = view.position
    seat = position.seat if view.seat is None else view.seat
    to_move = view.seat in view.to_move and not position.asked
    player, lines = position.players[seat], []
    for card in dict.fromkeys(player.hand):
        lines.append(terms.card_in_full(card))
        if to_move and (reason := why_not(position, card)):
            lines.append("-# " + tr("Not now: {reason}", reason=reason))
    lines = [*(lines or [tr("No cards.")]), ""]
    for squad in position.squads:
        if squad.seat == seat:
            lines.append(
                tr("Squad at {zone}: {units}.", zone=label(squad.zone), units=terms.units(squad.units))
            )
    if player.reserve:
        lines.append(tr("Waiting for a Recruit card: {units}.", units=terms.units(player.reserve)))
    else:
        lines.append(tr("Nobody is left to recruit."))
    lines.append(
        tr("Soldiers are bitten in this order: {classes}.", classes=terms.ranking(player.casualties))
    )
    if not to_move:
        return Screen("\n".join(lines), picture=False)
    return Screen("\n".join(lines), _menus(Offers(position)), picture=False, tips=tips.for_more())


def screen(offers: Offers) -> Screen:
    """The same orders, on the board."""
    rows = [*_menus(offers), [back(), Button(tr("Your cards and squads"), look("more"))]]
    return Screen(tr("These orders are seldom needed."), rows)


def why_not(position: Position, card: Card) -> Fact | str:
    """Why the player to move cannot play a card that they hold, or "" if they can."""
    seat = position.seat
    reasons = [move.objection(position, seat) for move in KINDS[card].candidates(position, seat)]
    if not all(reasons):
        return ""
    if card is not Card.RECRUIT:
        return next(filter(None, reasons), tr("You have no squad."))
    if not position.player.reserve:
        return tr("Nobody is left to recruit.")
    landing = label(position.town.landings[seat])
    return tr("Recruits need room at your landing zone, {zone}, or at your flag.", zone=landing)


def _menus(offers: Offers) -> list[Row]:
    firsts = [
        Choice(
            tr("Lose {unit} first", unit=terms.class_name(move.units)),
            offers.action(move),
            terms.SKILLS[move.units],
        )
        for move in offers.of(Casualties)
    ]
    discards = [
        Choice(terms.card_name(move.card), offers.action(move), terms.card_effect(move.card))
        for move in offers.of(Discard)
    ]
    return [Menu(tr("Discard…"), discards), Menu(tr("Change who is bitten first…"), firsts)]
