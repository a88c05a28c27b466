"""The Cards button: what each card does, and all that the picture has no room for."""

from bot.controls import Button, Screen, look, rows_of
from bot.discord.post import MOST_TEXT
from bot.text import plain
from cogs.horde.screens.choices import private
from cogs.horde.wording.terms import card_name, card_text, few, zone_label
from games.horde.board import SURGE_PER_EMBLEM, Board, Zone
from games.horde.cards import tally
from games.i18n import tr, trn
from rendering.boards.horde import words

ROOM = MOST_TEXT - 200  # for a zone's cards
_TABS = (Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.HAND, Zone.SUSPENDED)


def screen(board: Board, zone: str) -> Screen:
    tabs = [
        Button(f"{zone_label(each)} {len(board.cards_in(each))}", look(f"cards {each}")) for each in _TABS
    ]
    text = _in_zone(board, Zone(zone)) if zone else _in_play(board)
    return private(text, *rows_of([Button(tr("In play"), look("cards")), *tabs], 2))


def _in_zone(board: Board, zone: Zone) -> str:
    heading = tr("**Library**, in no order") if zone is Zone.LIBRARY else f"**{zone_label(zone)}**"
    cards = tally(board.cards_in(zone))
    listings = (few(cards, most) for most in range(len(cards), 0, -1))
    return "\n".join(
        [heading, next((each for each in listings if len(each) < ROOM), tr("Nothing is there."))]
    )


def _in_play(board: Board) -> str:
    sizes, spells = board.sizes(), tally(board.cards_in(Zone.STACK))
    places = {card: [trn("{n} being cast", "{n} being cast", count)] for card, count in spells}
    for pack in board.lettered():
        size, count = sizes.get(pack.number), f"×{pack.count}" if pack.count > 1 else ""
        facts = [f"`{pack.letter}`", count, words.stats(size), ", ".join(words.marks(pack, size))]
        places.setdefault(pack.permanent.card, []).append(" ".join(filter(None, facts)))
    lines = {card: f"**{card_name(card)}** {' · '.join(each)}" for card, each in places.items()}
    names = ", ".join(plain(words.walker_name(walker.name, walker.loyalty)) for walker in board.walkers)
    walkers = [tr("Your planeswalkers: {names}", names=names)] if names else []
    pace = tr(
        "-# Emblems (non-token cards a turn): {emblems}. Surge counters toward the next: {surge} of {most}.",
        emblems=board.emblems,
        surge=board.surge,
        most=SURGE_PER_EMBLEM,
    )
    marked = {pack.permanent.card for pack in board.creatures}
    explained = (
        f"{line}\n-# {plain(card_text(card, marked=card in marked))}".removesuffix("\n-# ")
        for card, line in lines.items()
    )
    text = "\n".join(["\n".join(explained) or tr("The Horde has nothing in play."), *walkers, pace])
    return text if len(text) <= MOST_TEXT else "\n".join([*lines.values(), *walkers])
