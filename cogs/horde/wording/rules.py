"""The rules card."""

from games.i18n import tr


def rules_card(*, anybody_undoes: bool = False) -> str:
    """Under version 1 of the rules, anybody undoes anybody's report."""
    lines = [
        tr(
            "Play your own Magic decks, all of one format, and tell me what you do to the Horde. "
            "I run its cards, triggers and combat, and your shared life."
        ),
        tr(
            "- You take turns together, and attack and block as a team. Alone you have **70 life** and "
            "**5 free turns**; each further survivor costs 10 life and a turn."
        ),
        tr(
            "- The Horde has no life: **damage mills it**. "
            "You **win** when it has no library and no creatures."
        ),
        tr(
            "- In its turn it reveals until it has one non-token card for each **emblem**, "
            "and casts them all. Each survivor adds a surge counter a turn, and ten make another emblem."
        ),
        tr(
            "- Its creatures have haste and always attack, each at a random player or planeswalker. "
            "It never blocks."
        ),
        tr(
            "- While it has a library it has endless mana: it regenerates, unearths, and casts flashback "
            "two turns later."
        ),
        tr("- House rule: “each survivor loses 2” costs the team 2, unless you switch that."),
        _reporting(anybody_undoes=anybody_undoes),
        tr("- 50 cards are banned and 2 restricted: `/horde checkdeck` checks a deck."),
        tr(
            "-# A fan variant from TappedOut, with our choice of 40 cards. "
            "Not affiliated with Wizards of the Coast."
        ),
    ]
    return "\n".join(lines)


def _reporting(*, anybody_undoes: bool) -> str:
    if anybody_undoes:
        return tr(
            "- Anyone may report, with the buttons or `/horde hit`, `remove`, `block` and the rest. "
            "**Undo** strikes out the latest report, whoever made it, and asks before it goes back a step."
        )
    return tr(
        "- Anyone may report, with the buttons or `/horde hit`, `remove`, `block` and the rest. "
        "**Undo** strikes out your own latest report, and asks before it goes back a step."
    )
