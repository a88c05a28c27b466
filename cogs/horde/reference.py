"""The Cards button: what each card does, and all that the picture has no room for."""

from bot.controls import Button, Screen, look, rows_of
from bot.discord.post import MOST_TEXT
from bot.text import plain
from cogs.horde.wording import card_text
from games.horde.board import Board, Zone
from games.horde.cards import CARDS, tally
from rendering.boards.horde import words

_TABS = (Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.HAND, Zone.SUSPENDED)


def screen(board: Board, zone: str) -> Screen:
    if zone:
        heading = "**Library**, in no order" if zone == Zone.LIBRARY else f"**{zone.title()}**"
        text = f"{heading}\n{words.named(tally(board.cards_in(Zone(zone)))) or 'Nothing is there.'}"
    else:
        text = _in_play(board)
    tabs = [Button(f"{each.title()} {len(board.cards_in(each))}", look(f"cards {each}")) for each in _TABS]
    return Screen(text, rows_of([Button("In play", look("cards")), *tabs], 2), picture=False)


def _in_play(board: Board) -> str:
    sizes = board.sizes()
    places = {card: [f"{count} being cast"] for card, count in tally(board.cards_in(Zone.STACK))}
    for pack in board.lettered():
        size, count = sizes.get(pack.number), f"×{pack.count}" if pack.count > 1 else ""
        facts = [f"`{pack.letter}`", count, words.stats(size), ", ".join(words.marks(pack, size))]
        places.setdefault(pack.permanent.card, []).append(" ".join(filter(None, facts)))
    lines = {card: f"**{CARDS[card].name}** {' · '.join(each)}" for card, each in places.items()}
    names = ", ".join(plain(walker.name) for walker in board.walkers)
    walkers = [f"Your planeswalkers: {names}"] if names else []
    explained = (f"{line}\n-# {card_text(card)}".removesuffix("\n-# ") for card, line in lines.items())
    text = "\n".join([*explained, *walkers]) or "The Horde has nothing in play."
    return text if len(text) <= MOST_TEXT else "\n".join([*lines.values(), *walkers])
