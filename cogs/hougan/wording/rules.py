"""The rules card, and the options that a mission is played under."""

from cogs.hougan.wording.terms import CARDS, SKILLS, card_in_full, class_name
from games.hougan.position import Position
from games.i18n import tr, trc


def rules_card() -> str:
    aim = tr(
        "**Win** by killing the four guards of each purple starting zone, then moving in. "
        "**Lose** when nobody has a unit on the map."
    )
    turn = tr(
        "**Your turn:** draw, move one squad up to 2 zones (no diagonals), then fire once at zombies beside "
        "a squad. Play cards as you go. A squad is at most 6 units, and may split or merge."
    )
    dice = [
        tr(
            "**Dice:** one a unit, up to 3 in attack and 2 in defense. ★ is an upgraded die. "
            "Each hit that is not blocked takes one. A fight takes at most 3 cards."
        ),
        *(tr("- **{unit}**: {skill}.", unit=class_name(unit), skill=skill) for unit, skill in SKILLS.items()),
        tr("- 🧱 Sandbags are cover: one ★ in defense."),
        tr("- 🚩 Stop on a control point for one more card each turn."),
    ]
    zombies = tr(
        "**The zombies** then move a horde, spawn, attack with all ★, and move the new ones. Each Uber gives "
        "its horde a ★ in defense. The bitten become zombies. Guards can be hit only from beside them."
    )
    cards = [tr("**Cards** (you hold up to 7):"), *(f"- {card_in_full(card)}" for card in CARDS)]
    arrows = tr("**Arrows:** blue is your move, yellow your shot, green their move, red their bite.")
    credit = tr(
        "After a fan's solo variant of Risk: Battlefield Rogue. The humans' side is house rules. "
        "We are not affiliated with that game's publisher."
    )
    return "\n\n".join([aim, turn, "\n".join(dice), zombies, "\n".join(cards), f"{arrows}\n-# {credit}"])


def unusual_options(position: Position) -> str:
    """Those that are not the defaults, for the board's heading."""
    difficulties = {
        "easy": trc("difficulty of a mission", "easy"),
        "hard": trc("difficulty of a mission", "hard"),
        "nightmare": trc("difficulty of a mission", "nightmare"),
    }
    notes = []
    if position.difficulty in difficulties:
        notes.append(difficulties[position.difficulty])
    if position.relentless:
        notes.append(trc("difficulty of a mission", "relentless"))
    return ", ".join(notes)
