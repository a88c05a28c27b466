"""The rules card."""

from collections.abc import Iterator

from games.i18n import tr
from games.signs.options import ResolvedOptions, SignsOptions
from games.signs.position import CULT, SWAT, first_bullets


def rules_card(rules: ResolvedOptions | None = None) -> str:
    return "\n".join(_paragraphs(rules or SignsOptions().rules))


def _paragraphs(rules: ResolvedOptions) -> Iterator[str]:
    yield tr("Collect your team's **set** of items, bring it to the **Zombie Master**, and face him.")
    yield tr(
        "- 🟦 **SWAT** (S1, S2… on the map) need a Page, a weapon, and the Magic Key or Amulet. They start "
        "with {bullets} bullets, and add 1 against zombies with a team-mate within 2 squares on their tile.",
        bullets=first_bullets(rules, SWAT),
    )
    yield tr(
        "- 🔴 **Cultists** (C1, C2…) need 3 Pages, and the Magic Key or Amulet. They start with {bullets} "
        "bullets, and slip past a zombie on a roll of 6, or of 5 with a Page.",
        bullets=first_bullets(rules, CULT),
    )
    yield tr(
        "**A turn.** I add a tile of 3 by 3 squares to the map, fill your hand to 3 cards and roll your "
        "move. You walk, act, and may play one card. Then some zombies close in on your rivals."
    )
    yield tr(
        "**Fights.** A roll of 4 or more kills a zombie, and 5 a dog or an enhanced (helmeted) zombie. After "
        "a miss, spend bullets (+1 each), or lose a heart (half to a dog) and roll again. "
        "If you die, you drop your items and start afresh."
    )
    yield tr(
        "**Items** are drawn as cards, so discard as you end a turn to draw more. Or **search** inside a "
        "building marked with one (2 bullets), or **steal** from a rival beside you: the higher die wins, "
        "bullets add, and a beaten thief loses a heart. You can carry 3 Pages, a weapon, and a Key or "
        "Amulet. Playing an item as a card spends it."
    )
    if rules.item_rolls:
        yield tr("A search succeeds on a roll of 4 or more, and only then costs its bullets.")
    if rules.master_rolls:
        yield tr("**The Master** appears where his card is drawn, or in a new purple place on a roll of 6.")
    else:
        yield tr("**The Master** appears where his card is drawn, or in the first purple place.")
    yield tr(
        "With the whole set on his tile (the yellow frame), stand beside him and roll a 6 to win, once a "
        "turn. Give up to 3 of the items for +1 each. Failing costs 2 hearts, and those items."
    )
    if "base" in rules.zones:
        yield tr("**The base.** You leave the Motor Pool in a jeep, at double speed on roads.")
    if "mall" in rules.zones:
        yield tr("**The mall.** A store's air duct leads to the stores that touch it.")
    if "woods" in rules.zones:
        yield tr("**The woods.** You may walk anywhere but on water.")
    yield tr("After {rounds} rounds, the team with more of its set wins.", rounds=rules.last_round)
    yield tr(
        "**The picture.** Under the map, each item of a set shows who has it, or ? if nobody does. “S1 +2” "
        "is SWAT 1 with two more pawns on the square. Thin lines are the last moves."
    )
    yield "-# " + tr(
        "A scenario by Joseph Thomassie for Zombies!!! We are not affiliated with its publisher."
    )
