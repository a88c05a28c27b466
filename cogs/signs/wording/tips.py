"""What a newcomer is told, once, at each kind of decision."""

from bot.controls import Tip
from games.i18n import TranslatedDict, mark

_TIPS = TranslatedDict(
    {
        "goal": mark("To win, fill your team's ? boxes with items, then face the Zombie Master."),
        "walk": mark("The blue button takes a sensible walk. **Go toward…** lists all the others."),
        "danger": mark("A roll of 4 or more kills a zombie. A miss costs bullets, or else a heart."),
        "cards": mark("You may play one of **My cards** a turn. Only you can see them."),
        "discard": mark("Items are cards too. Discard one card, and you draw a new one next turn."),
        "search": mark("A search costs 2 bullets, and gets the item on the building's sign."),
        "steal": mark("To steal, beat their die. Bullets add to it, and losing costs a heart."),
        "share": mark("**Share…** passes items or bullets to a team-mate beside you."),
        "master": mark("All your team's items must be on the Master's tile, in the yellow frame."),
        "face": mark("If you fail, your team must replace what you gave up before it tries again."),
        "miss": mark("Each bullet adds 1 to your die. Walk over more to pick them up."),
        "theft": mark("The thief adds bullets first, then the holder. The higher total wins."),
        "peek": mark("Only you see their cards. An item that your team lacks is the best pick."),
        "square": mark("Letters run along the map's foot, and numbers up its side."),
        "orders": mark("What you choose for bullets and tiles holds until you change it."),
        "stack": mark("Each area of the map grows from its own stack of tiles."),
        "lay": mark("A tile must join a road. The green frames show where this one fits."),
        "hand": mark("Most cards help you or hinder a rival. Keep the items that your team needs."),
        "aim": mark("The card is played as soon as you pick."),
    }
)


def tips(*names: str) -> list[Tip]:
    return [Tip(f"signs.{name}", _TIPS[name]) for name in names]
