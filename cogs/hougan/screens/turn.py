"""The main screen of a turn: a prompt, a button for the likeliest order, and menus of the rest."""

from bot.controls import HINT, Button, Menu, Row, Screen, look
from bot.text import who
from cogs.hougan.screens import cards, giving_up, marching, more, shooting
from cogs.hougan.screens.lead import Lead, likeliest
from cogs.hougan.screens.offers import Offers
from cogs.hougan.screens.shooting import Shot
from cogs.hougan.wording import tips
from games.hougan.house import HAND, Card
from games.hougan.moves import End, Fire, Recruit, Strike
from games.hougan.position import Position, Squad
from games.i18n import tr


def screen(offers: Offers) -> Screen:
    position, squads = offers.position, marching.movable_squads(offers)
    shots = shooting.shots_on_offer(position)
    lead = likeliest(offers, squads, shots)
    last = [
        Button(tr("End turn"), offers.action(End()), "secondary" if lead else "primary"),
        Button(tr("More…"), look("more")),
        *giving_up.buttons(position),
    ]
    card = lead.card if lead else None
    lines = [_prompt(offers, squads, shots, card)]
    if note := _note(offers, shots):
        lines.append(f"-# {note}")
    if position.own and position.left.move and _only_unplayable_cards(offers):
        lines.append(f"-# {_why_no_cards(position)}")
    rows = [*_orders(offers, squads, shots, lead), last, [Button(tr("Hint"), HINT)]]
    return Screen("\n".join(lines), rows, tips=tips.for_turn(position, offers.legal, card))


def _orders(offers: Offers, squads: list[Squad], shots: list[Shot], lead: Lead | None) -> list[Row]:
    """A menu that would only repeat the button is left out."""
    moving, firing = marching.march_menu(offers, squads), shooting.shot_menu(shots)
    in_order = (moving, firing) if offers.position.left.move else (firing, moving)
    first = [lead.button] if lead else []
    shown = {button.action for button in first}
    menus: list[Menu] = [
        menu
        for menu in (*in_order, cards.card_menu(offers))
        if any(choice.action not in shown for choice in menu.choices)
    ]
    return [first, *menus] if first else [*menus]


def _can_return(offers: Offers) -> bool:
    return not offers.position.own and bool(offers.of(Recruit))


def _prompt(offers: Offers, squads: list[Squad], shots: list[Shot], card: Card | None) -> str:
    """`card` is the one that the first button plays."""
    position, player = offers.position, who(offers.position.seat)
    can_move, can_fire = bool(squads) and position.left.move, bool(offers.of(Fire))
    if _can_return(offers):
        return tr("{player}, you have no squad. Recruit one to get back in.", player=player)
    if card in (Card.TANK, Card.RECRUIT) and can_fire:
        return tr("{player}, play a card, then fire.", player=player)
    if can_move and can_fire:
        return tr("{player}, move first, or fire now.", player=player)
    if can_move and position.left.shot:
        return tr("{player}, move, then fire.", player=player)
    if can_move:
        return tr("{player}, move a squad.", player=player)
    if can_fire:
        return tr("{player}, take your shot.", player=player)
    if offers.of(Strike):
        return tr("{player}, your aircraft can strike.", player=player)
    if shots and card in (Card.VOLLEY, Card.AIM):
        return tr("{player}, Volley lets you fire again.", player=player)
    if card is Card.DASH:
        return tr("{player}, Dash lets you move again.", player=player)
    if offers.plays:
        return tr("{player}, play a card, or end your turn.", player=player)
    return tr("{player}, end your turn.", player=player)


def _note(offers: Offers, shots: list[Shot]) -> str:
    """The one thing that most needs saying about what is on offer, or is not."""
    position, player = offers.position, offers.position.player
    if not position.own and not _can_return(offers):
        if not player.reserve:
            return tr("You have no soldiers left.")
        if Card.RECRUIT in player.hand:
            return tr("You have no squad, and no room to Recruit until your landing zone is free.")
        if len(player.hand) == HAND:
            return tr("You have no squad. Discard under More…, so that you can draw a Recruit.")
        return tr("You have no squad. A Recruit card will bring you back, once you draw one.")
    if lost := giving_up.note(position):
        return lost
    if len(player.hand) == HAND and not position.left.move:
        return tr("Your hand is full. More… lets you discard.")
    if position.own and position.left.shot and not offers.of(Fire):
        return tr("No zombies are in range yet.") if position.left.move else tr("No zombies are in range.")
    if (
        Card.AIM in player.hand
        and (fires := offers.of(Fire))
        and not any(f.gains_by_aim(position) for f in fires)
    ):
        return tr("Aim would not improve a shot from here.")
    if _fired_unmoved(position) and not offers.dashing:
        return tr("Once you have fired, you cannot move.")
    return ""


def _only_unplayable_cards(offers: Offers) -> bool:
    """An Aim is left out, as the note on the shots says why it must wait."""
    hand = offers.position.player.hand
    return not cards.card_menu(offers).choices and any(card is not Card.AIM for card in hand)


def _why_no_cards(position: Position) -> str:
    """A player who sees cards under the map looks for a menu of them."""
    card = next(card for card in position.player.hand if card is not Card.AIM)
    return tr("No card to play. {reason}", reason=more.why_not(position, card))


def _fired_unmoved(position: Position) -> bool:
    return not position.left.move and all(trail.kind != "march" for trail in position.trails)
