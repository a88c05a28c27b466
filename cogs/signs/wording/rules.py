"""The rules card."""

from games.i18n import tr


def rules_card() -> str:
    paragraphs = [
        tr("Gather your team's set, bring it to the **Zombie Master's** tile, and face him."),
        tr(
            "- 🟦 **SWAT** need a Page, the Magic Key or Amulet, and a weapon. "
            "A team-mate within 2 squares on your tile gives +1 against zombies."
        ),
        tr(
            "- 🔴 **Cultists** need 3 Pages, and the Magic Key or Amulet. "
            "They slip past a zombie on a 6, or on 5+ with a Page."
        ),
        tr(
            "**A turn.** I lay a tile, fill your hand to 3 and roll your move. You walk, act, and may play "
            "one card. Then some zombies close on your rivals. Discard a card as you end, to draw for items."
        ),
        tr(
            "**Fights.** 4+ kills a zombie, and 5+ a dog or an enhanced one. After a miss, spend bullets "
            "(+1 each), or lose a heart (half to a dog) and roll again. "
            "If you die, you drop your items and start afresh."
        ),
        tr(
            "**Items.** Draw them, **search** the buildings marked with them (2 bullets), or **steal** one "
            "that you lack from a rival beside you: the higher die wins, and bullets add. "
            "There are several of each, and one in hand counts once I bring it out. Using an item spends it."
        ),
        tr(
            "**The Master** appears in a purple place, or where his card is drawn. Stand beside him with the "
            "set on his tile and roll a 6 to win. Discard up to 3 of the set for +1 each. "
            "Failing costs 2 hearts."
        ),
        tr(
            "**Other zones.** Leave the Motor Pool in a jeep, at double speed on roads. "
            "A mall store's duct leads to the stores that touch it."
        ),
        tr("After 40 rounds (60 with other zones), the team with more of its set wins."),
        "-# " + tr("A scenario by Joseph Thomassie for Zombies!!! We are not affiliated with its publisher."),
    ]
    return "\n".join(paragraphs)
