"""The main screen of a turn, with the likeliest move first."""

from bot.controls import HINT, Button, Row, Screen, step
from bot.text import who
from cogs.hougan.screens import cards, marching, shooting
from cogs.hougan.screens.offers import Offers
from games.hougan.moves import End, Fire, Fly
from games.i18n import tr


def screen(offers: Offers) -> Screen:
    position, squads = offers.position, marching.movable_squads(offers)
    shots = shooting.shots_on_offer(position)
    can_move, can_fire = bool(squads) and position.left.move, bool(offers.of(Fire))
    player = who(position.seat)
    if can_move and can_fire:
        prompt = tr("{player}, move and then fire, or stand and fire.", player=player)
    elif can_move and position.left.shot:
        prompt = tr("{player}, move a squad, then fire.", player=player)
    elif can_move:
        prompt = tr("{player}, move a squad.", player=player)
    elif can_fire:
        prompt = tr("{player}, fire, then end your turn.", player=player)
    elif squads or shots:
        prompt = tr("{player}, play a card, or end your turn.", player=player)
    else:
        prompt = tr("{player}, end your turn.", player=player)
    firing, odds = shooting.shot_controls(shots)
    rows = [
        marching.advance_button(offers, squads),
        marching.march_menu(offers, squads),
        firing,
        cards.card_menu(offers),
        cards.recruit_menu(offers),
        [] if can_fire else cards.brace_button(position),
        _last_buttons(offers, done=not (can_move or can_fire)),
        [Button(tr("Hint"), HINT)],
    ]
    return Screen("\n".join([prompt, *odds, cards.hand_line(offers)]), rows)


def _last_buttons(offers: Offers, *, done: bool) -> Row:
    buttons = [Button(tr("End turn"), offers.action(End()), "primary" if done else "secondary")]
    if offers.of(Fly):
        buttons.append(Button(tr("Fly…"), step("fly")))
    return [*buttons, Button(tr("More…"), step("more"))]
