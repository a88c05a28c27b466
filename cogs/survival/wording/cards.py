"""The rules card, and what a game's options and figures say about themselves."""

from bot.discord.clock import DAY
from bot.tables.deadlines import IDLE_LIFE
from cogs.survival.wording.terms import brief, explained, numbers
from games.dials import POWER_NAMES
from games.i18n import all_of, mark, tr, trn
from games.survival.bestiary import KINDS
from games.survival.effects import BREAK_AWAY
from games.survival.figures import Figure
from games.survival.options import SurvivalOptions
from games.survival.position import Position
from games.survival.tactics import FOG_RANGE, click_of, lent_by, range_of
from games.survival.turns import CLOCK_ACTIONS, STRIKES_AT

ENEMY_DICE = {"d8": mark("an eight-sided die"), "2d6": mark("two dice")}


def rules() -> str:
    return card(SurvivalOptions())


def card(rules: SurvivalOptions, *, first_rules: bool = False) -> str:
    goal = trn(
        "Your monsters (orange, lettered) must **kill every enemy** (purple, numbered). "
        "{n} is on a map at once, and the rest wait in a deck to replace the dead.",
        "Your monsters (orange, lettered) must **kill every enemy** (purple, numbered). "
        "{n} are on a map at once, and the rest wait in a deck to replace the dead.",
        rules.crowd,
    )
    points = [
        tr(
            "**Your turn:** first flip a ? token to find a victim, or move a victim. "
            "Then up to three monsters each move, attack or open a door."
        ),
        tr(
            "**Attack** from beside an enemy, or shoot from within range. Two dice + attack must reach the "
            "defense. Double 6 deals 1 more; double 1 hurts the attacker. A monster's numbers change as it "
            "loses health ♥: see **Stats**."
        ),
        tr(
            "**Moving** stops beside an enemy, or on rough ground (webs, brambles, water, bones), "
            "which gives cover from shots. Leaving an enemy takes {roll} or more on a die.",
            roll=BREAK_AWAY,
        ),
        tr(
            "**Victims:** end a move on one to catch it. Hunters and Nuns rescue theirs, and the others slay "
            "them. If you win, each scores, unless its monster died. A ? flips when a monster comes "
            "beside it."
        ),
        tr(
            "**Charge:** any enemy, and any of yours with a victim or a kill, "
            "can move and then attack for 1 damage, in one action."
        ),
        tr("**⌛ Out of action:** it loses 1 ♥ after its turn, and may get back up."),
        tr(
            "**The enemy** rolls a die for its number of actions. It attacks if it can, or else slays a "
            "victim, or else comes closer. While they last, Plot Twist cards help its victims."
        ),
        tr("**Ranks:** rookie, experienced and veteran have 1 to 3 stripes. A star is a unique boss."),
    ]
    credit = tr(
        "Alternate Survival HorrorClix is by Octavious2799, after Uberman. "
        "The monsters, maps and cards are ours. Not affiliated with the publisher of HorrorClix."
    )
    added = in_play(rules, first_rules=first_rules)
    return "\n".join([goal, *(f"- {point}" for point in points), *added, f"-# {credit}"])


def short_expiry() -> str:
    return trn(
        "In a server, a campaign is lost after {n} day with no move.",
        "In a server, a campaign is lost after {n} days with no move.",
        round(IDLE_LIFE / DAY),
    )


def campaign_expiry() -> str:
    return trn(
        "A campaign in a DM waits as long as you like. "
        "In a server it ends, unscored, after {n} day with no move.",
        "A campaign in a DM waits as long as you like. "
        "In a server it ends, unscored, after {n} days with no move.",
        round(IDLE_LIFE / DAY),
    )


def in_play(rules: SurvivalOptions, *, first_rules: bool = False) -> list[str]:
    """The rules that a game's options add."""
    points = [_healing(first_rules)] if rules.healing else []
    if rules.escapes:
        points.append(
            tr(
                "**Escape:** once the exit opens, move a monster onto an arrow on the top row. On a later "
                "turn, with no enemy beside it, pick it and press Escape. One survivor wins. A victim gets "
                "out alive by running off the map, or with a Hunter or a Nun. The whole team out rates A "
                "with every victim, B with half, and else C. Half the team rates D, and less rates E."
            )
        )
    if rules.campaign:
        campaign = tr(
            "**Campaign:** survivors heal and go on to a tougher level. A victim that got out alive buys a "
            "rookie, and a minion a higher rank. Retire to score: if the team dies, all is lost."
        )
        points.append(f"{campaign} {campaign_expiry()}")
    points += [_subplot(rules, first_rules), _clock(rules)]
    if rules.transformation:
        points.append(tr("**Transformation:** two tokens in three are monsters, which attack when flipped."))
    if rules.unique:
        points.append(tr("**A unique enemy** gives one power to every enemy. The board says which."))
    if rules.two_maps:
        points.append(
            tr(
                "**Two maps:** cross by the blue arrows. That wakes the second map, "
                "and the enemy then rolls {dice} for its actions.",
                dice=tr(ENEMY_DICE[rules.enemy_dice]),
            )
        )
    return [f"- {point}" for point in points if point]


def _healing(first_rules: bool) -> str:
    if first_rules:
        return tr("**Healing:** on your turn, give up a victim and every monster heals 1.")
    return tr(
        "**Healing:** on your turn, give up a victim and every monster heals 1, "
        "unless that would put it back out of action."
    )


def _subplot(rules: SurvivalOptions, first_rules: bool) -> str:
    match rules.subplot:
        case "minions" if rules.team_raises_minions or first_rules:
            return tr(
                "**Minions:** a slain victim rises on a roll of 1 to 3, as a weak monster "
                "on its slayer's side, and then does not score."
            )
        case "minions":
            return tr(
                "**Minions:** a victim that the enemy slays rises on a roll of 1 to 3, as a weak enemy. "
                "Yours never rise."
            )
        case "fog":
            return trn(
                "**Fog:** no shot carries past {n} square.",
                "**Fog:** no shot carries past {n} squares.",
                FOG_RANGE,
            )
    return ""


def _clock(rules: SurvivalOptions) -> str:
    match rules.clock:
        case "dawn":
            return trn(
                "**Dawn:** from turn {turn} the enemy has {n} action fewer.",
                "**Dawn:** from turn {turn} the enemy has {n} actions fewer.",
                CLOCK_ACTIONS,
                turn=STRIKES_AT["dawn"],
            )
        case "midnight":
            return trn(
                "**Midnight:** from turn {turn} the enemy has {n} more action.",
                "**Midnight:** from turn {turn} the enemy has {n} more actions.",
                CLOCK_ACTIONS,
                turn=STRIKES_AT["midnight"],
            )
    return ""


def dossier(position: Position, figure: Figure) -> str:
    """A figure as it stands, with every power on its dial explained."""
    click, shares = click_of(position, figure), KINDS[figure.key].shares
    heading = tr(
        "**{figure}** on {square}: {numbers}.",
        figure=brief(figure),
        square=position.plan.names[figure.square],
        numbers=numbers(click, range_of(position, figure)),
    )
    powers = sorted(click.powers.union(*(other.powers for other in figure.monster.dial)))
    points = [
        tr("**{power}:** {effect}.", power=POWER_NAMES[power], effect=explained(power, figure))
        for power in powers
    ]
    if lent := lent_by(position, figure):
        points.append(
            tr(
                "Every enemy has **{power}** ({effect}) while this one is on the map.",
                power=POWER_NAMES[lent],
                effect=explained(lent, figure),
            )
        )
    elif shares and figure.enemy:
        points.append(
            tr(
                "Every enemy will have **{power}** ({effect}) once this one wakes.",
                power=POWER_NAMES[shares],
                effect=explained(shares, figure),
            )
        )
    if figure.victims:
        victims = all_of(tr(victim.name) for victim in figure.victims)
        points.append(tr("Kills: {kills}. Victims: {victims}.", kills=figure.kills, victims=victims))
    elif figure.kills:
        points.append(tr("Kills: {kills}. Victims: none.", kills=figure.kills))
    if figure.blooded:
        points.append(tr("It can charge: move, and then attack for 1 damage."))
    key = tr("The rows give its speed, attack, defense and damage at each health. ⌛ is out of action.")
    return "\n".join([heading, *(f"- {point}" for point in points), f"-# {key}"])
