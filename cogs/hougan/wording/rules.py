"""The rules card, and the options that a mission is played under."""

from cogs.hougan.wording.terms import CARDS, SKILLS, card_in_full, class_name
from games.hougan.house import HOPELESS
from games.hougan.options import HouganOptions
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import all_of, any_of, tr, trc, trn


def rules_for(options: HouganOptions) -> str:
    """Before the team's size is known."""
    tier = options.house.difficulties[options.difficulty]
    if tier.lairs:
        lairs = trn(
            "There is a lair for each player, and {n} more.",
            "There is a lair for each player, and {n} more.",
            tier.lairs,
        )
    else:
        lairs = tr("There is a lair for each player.")
    draw = tr("Each turn you draw {counts} cards, in a team of 1, 2, 3 or 4.", counts=any_of(tier.cards))
    if tier.hurried:
        draw += " " + tr(
            "In a team of {sizes}, you also get a Dash and a Volley.", sizes=any_of(tier.hurried)
        )
    return _card(lairs, draw, relentless=options.relentless, may_pull_out=True)


def rules_now(position: Position) -> str:
    tier, seats = position.house.difficulties[position.difficulty], len(position.players)
    lairs = trn(
        "This town has {n} lair, at {zones}.",
        "This town has {n} lairs, at {zones}.",
        len(position.town.lairs),
        zones=all_of(map(label, position.town.lairs)),
    )
    draw = trn("Each turn you draw {n} card.", "Each turn you draw {n} cards.", tier.cards[seats - 1])
    if seats in tier.hurried:
        draw += " " + tr("You also get a Dash and a Volley.")
    return _card(lairs, draw, relentless=position.relentless, may_pull_out=position.spares_waste)


def _card(lairs: str, draw: str, *, relentless: bool, may_pull_out: bool) -> str:
    aim = [
        tr("**Win** together by clearing every purple *lair*: kill its four guards, then move a squad in."),
        lairs,
        tr("**Lose** when nobody has a soldier on the map."),
    ]
    if may_pull_out:
        aim.append(tr("Once outnumbered {odds} to 1, you may pull out, if all agree.", odds=HOPELESS))
    else:
        aim.append(tr("To give up, use `/game resign`."))
    turn = [
        tr(
            "**Your turn:** move one squad up to 2 zones (no diagonals), then fire once at zombies beside "
            "any squad (2 zones away, with a Recon). A squad is up to 6 soldiers in one zone, and may split "
            "or merge."
        ),
        tr("- 🚩 Stop on a flag for an extra card each turn."),
        tr("- 🧱 Sandbags are *cover*: a squad there is harder to bite."),
    ]
    zombies = tr(
        "**The zombies** then take a turn for each lair: one group moves, new ones appear, and one group "
        "attacks with strong dice. The bitten become zombies. Each horned, *tough* zombie gives its group a "
        "strong die in defense. Guards are tough, and can be hit only from beside them."
    )
    if relentless:
        zombies += " " + tr("Fallen guards rise again on their lair's turn, unless all four are dead.")
    dice = [
        tr(
            "**Fights:** each side rolls a die for each fighter, up to 3 in attack and 2 in defense. Each "
            "hit that is not blocked kills one. A *strong* die hits or blocks more often: every Assault or "
            "tank gives one, cover gives one in defense, and Aim makes all yours strong. Each Support after "
            "the first takes one from the zombies that you fire at."
        ),
        *(tr("- **{unit}**: {skill}.", unit=class_name(unit), skill=skill) for unit, skill in SKILLS.items()),
    ]
    cards = [
        " ".join([tr("**Cards:** hold up to 7, and play them as you go, at most 3 in one fight."), draw]),
        *(f"- {card_in_full(card)}" for card in CARDS),
    ]
    picture = tr(
        "**On the map,** ×4 is how many stand there, and a shield is a Brace that is ready. "
        "Blue arrows are your moves and yellow your shots; green are their moves and red their bites."
    )
    credit = tr(
        "After a fan's solo variant of Risk: Battlefield Rogue. The humans' side is house rules. "
        "We are not affiliated with that game's publisher."
    )
    parts = [" ".join(aim), "\n".join(turn), "\n".join(dice), zombies, "\n".join(cards)]
    return "\n\n".join([*parts, f"{picture}\n-# {credit}"])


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
