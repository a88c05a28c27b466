"""What the pawn can do where it stands."""

from collections.abc import Iterator

from bot.controls import Button, Style, step
from cogs.signs import wording
from cogs.signs.screens.buttons import play
from games.i18n import tr
from games.signs import advice, quest
from games.signs.cards import CARDS
from games.signs.moves import Attack, Face, Search, Steal
from games.signs.position import SEARCH_PRICE, Position


def buttons(position: Position) -> list[Button]:
    """Those that help the team are green, and come first."""
    return sorted(_offered(position), key=lambda button: button.style != "success")


def _offered(position: Position) -> Iterator[Button]:
    pawn = position.pawn
    lacking = position.lacks(pawn.team)
    if Face.offered(position):
        yield Button(tr("Face the Master"), step("face"), "success", "👑")
    for search in Search.offered(position):
        helps, item = CARDS[search.card].slot in lacking, wording.find(search.card)
        label = (
            tr("Search for {item}", item=item)
            if helps
            else tr("Search: {item} (not needed)", item=wording.kinds([search.card]))
        )
        if position.rules.item_rolls:
            label += f" ({quest.SEARCH_CHANCE:.0%})"
        yield Button(label, play(search), _style(helps=helps), "🔎")
    for steal in Steal.offered(position):
        label = tr(
            "Steal {rival}'s {card}",
            rival=wording.pawn_title(steal.rival),
            card=wording.card_name(steal.card),
        )
        yield Button(
            label,
            play(steal),
            _style(helps=advice.worth_robbing(position, position.pawns[steal.rival])),
            "🥊",
        )
    for attack in Attack.offered(position):
        stock = position.stock(position.streets.tile_at[pawn.square])
        could_search = pawn.square in position.streets.indoors and pawn.bullets >= SEARCH_PRICE
        helps = could_search and any(CARDS[card].slot in lacking for card in stock)
        yield Button(tr("Attack the zombie"), play(attack), _style(helps=helps))


def _style(*, helps: bool) -> Style:
    return "success" if helps else "secondary"
