"""The rules card, whose numbers follow the options."""

from cogs.horde.wording.lists import deck_label
from cogs.horde.wording.terms import format_names
from games.horde.board import SURGE_PER_EMBLEM, Board
from games.horde.cards import STANDARD_DECK
from games.horde.options import HordeOptions
from games.i18n import tr, trn


def rules_card() -> str:
    return before_game(HordeOptions())


def before_game(options: HordeOptions) -> str:
    start = trn(
        "Alone you have **{life} life**, and **{n} free turn** before the Horde’s first. "
        "Each further survivor costs 10 life and a turn.",
        "Alone you have **{life} life**, and **{n} free turns** before the Horde’s first. "
        "Each further survivor costs 10 life and a turn.",
        options.free_turns(1),
        life=options.life(1),
    )
    return _card(start, options, anybody_undoes=False)


def in_game(board: Board) -> str:
    start = trn(
        "You have **{life} life** now. The Horde starts after **{n} free turn** of yours.",
        "You have **{life} life** now. The Horde starts after **{n} free turns** of yours.",
        board.free_turns,
        life=max(0, board.life),
    )
    return _card(start, board, anybody_undoes=board.rules_version == 1)


def in_force(options: HordeOptions) -> list[str]:
    """The format, and whatever is not as usual."""
    lines = [tr("Format: {format}", format=format_names()[options.format])]
    if options.extra_life:
        lines.append(life_label(options.extra_life))
    if options.extra_turns:
        lines.append(turns_label(options.extra_turns))
    if options.emblems > 1:
        lines.append(emblems_label(options.emblems))
    lines += [label for name, label in switch_labels().items() if getattr(options, name)]
    if options.deck != STANDARD_DECK:
        lines.append(deck_label(options))
    return [f"- {line}" for line in lines]


def life_label(extra: int) -> str:
    if extra > 0:
        return trn("Easier: +{n} life", "Easier: +{n} life", extra)
    if extra < 0:
        return trn("Harder: −{n} life", "Harder: −{n} life", -extra)
    return tr("The usual life")


def turns_label(extra: int) -> str:
    if extra > 0:
        return trn("Easier: +{n} free turn", "Easier: +{n} free turns", extra)
    if extra < 0:
        return trn("Harder: −{n} free turn", "Harder: −{n} free turns", -extra)
    return tr("The usual free turns")


def emblems_label(emblems: int) -> str:
    return trn("It starts at {n} non-token card a turn", "It starts at {n} non-token cards a turn", emblems)


def switch_labels() -> dict[str, str]:
    return {
        "buries_tokens": tr("Dead tokens go to the graveyard"),
        "drains_each": tr("“Each survivor loses” counts for each"),
    }


def _card(start: str, game: HordeOptions | Board, *, anybody_undoes: bool) -> str:
    """Under version 1 of the rules, anybody undoes anybody's report."""
    points = [
        " ".join([tr("You take turns together, attack and block as a team, and share your life."), start]),
        tr(
            "The Horde has no life: **damage mills it**. You **win** when it has no library and no "
            "creatures, and each of you then draws a victim, which is worth points."
        ),
        tr("When it would gain life, it shuffles that many graveyard cards into its library."),
        trn(
            "In its turn it reveals until it has **{n} non-token card**, and casts all that it revealed, "
            "tokens too. That number is its emblems. It gets a surge counter a turn for each of you, "
            "and {surge} make another emblem.",
            "In its turn it reveals until it has **{n} non-token cards**, and casts all that it revealed, "
            "tokens too. That number is its emblems. It gets a surge counter a turn for each of you, "
            "and {surge} make another emblem.",
            game.emblems,
            surge=SURGE_PER_EMBLEM,
        ),
        tr(
            "Its creatures have haste and always attack, each at a random player or planeswalker. "
            "It never blocks."
        ),
        tr(
            "While it has a library it has endless mana: it regenerates, unearths, and casts flashback "
            "two turns later."
        ),
        tr("Its dead tokens go to its graveyard.")
        if game.buries_tokens
        else tr("Its dead tokens are exiled."),
        tr("“Each survivor loses 2” costs the team 2 for each of you.")
        if game.drains_each
        else tr("“Each survivor loses 2” costs the team 2 in all."),
        tr(
            "In the picture, cards that are alike share a letter. “Attacks #2” means the survivor with "
            "that number, and PW a planeswalker. A purple label is a flashback spell on its way."
        ),
        _reporting(anybody_undoes=anybody_undoes),
        tr("Any Horde list plays: `/horde save` keeps yours. I ask once about each card that I do not know."),
        tr("50 cards are banned and 2 restricted: `/horde checkdeck` checks a deck."),
    ]
    opening = tr(
        "You are the **survivors**. Play your own Magic decks, all of one format, and tell me what you do "
        "to the **Horde**, a deck of zombies or other foes. I run its cards, triggers and combat."
    )
    credit = tr(
        "-# A fan variant from TappedOut, of the format that Peter Knudson invented. "
        "Not affiliated with Wizards of the Coast."
    )
    return "\n".join([opening, *(f"- {point}" for point in points), credit])


def _reporting(*, anybody_undoes: bool) -> str:
    if anybody_undoes:
        return tr(
            "Anyone may report, with the buttons or `/horde hit`, `remove`, `block` and the rest. "
            "**Undo** takes back the latest report, whoever made it, and asks before the table goes back."
        )
    return tr(
        "Anyone may report, with the buttons or `/horde hit`, `remove`, `block` and the rest. "
        "**Undo** takes back your own latest report, and asks before the whole table goes back."
    )
