"""The rules card, and what a game's options and figures say about themselves."""

from bot.discord.clock import DAY
from bot.tables.deadlines import IDLE_LIFE
from cogs.survival.wording.terms import brief, explained, numbers
from games.dials import POWER_NAMES
from games.i18n import all_of, tr, trn
from games.survival.bestiary import KINDS
from games.survival.figures import Figure
from games.survival.options import SurvivalOptions
from games.survival.position import Position
from games.survival.tactics import FOG_RANGE, click_of, lent_by, range_of
from games.survival.turns import CLOCK_ACTIONS, STRIKES_AT


def rules() -> str:
    goal = tr(
        "Your monsters (orange, lettered) must **kill the whole Monster Deck** (purple, numbered). "
        "Usually four are on the map at once, and each one that dies is replaced."
    )
    points = [
        tr("**Suspense:** each turn, first flip a ? token or move a face-up victim."),
        tr("**Hunting:** then up to three monsters each move, attack or open a door."),
        tr(
            "**Attack:** 2d6 + attack must reach the defense. Damage turns the target's dial, "
            "and its numbers change. Double 6 deals 1 more; double 1 hurts the attacker."
        ),
        tr(
            "**Moving** stops beside an enemy, or in webs, brambles, water and bones, "
            "which give cover from shots. Leaving an enemy takes 4+ on a d6."
        ),
        tr(
            "**Victims:** end a move on one to slay it (Hunters and Nuns rescue). A victim or a kill makes a "
            "monster blooded 🩸: it can **frenzy**, moving and then attacking for 1 damage."
        ),
        tr(
            "**⌛ Hourglass:** that figure is knocked down, stunned or fading. "
            "It loses 1 ♥ after its turn, and may get back up."
        ),
        tr(
            "**The enemy** gets a d6 of actions. It attacks if it can; else slays a victim; else hunts you; "
            "else stalks a victim. A Plot Twist from your Crypt meets each slaying."
        ),
        tr("Win, and the victims that you hold score."),
    ]
    credit = tr(
        "Alternate Survival HorrorClix is by Octavious2799, after Uberman. "
        "The dials, maps and cards are ours. Not affiliated with the publisher of HorrorClix."
    )
    return "\n".join([goal, *(f"- {point}" for point in points), f"-# {credit}"])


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
                "**Escape:** once the exit opens, leave by the arrows on the top row. One survivor wins; "
                "the whole team with every victim rates A. "
                "Victims get out by running, or with a Hunter or a Nun."
            )
        )
    if rules.campaign:
        campaign = tr(
            "**Campaign:** survivors heal and go on to a tougher level. A victim that got out buys a rookie, "
            "and a minion a higher rank. Retire to score: if the team dies, all is lost."
        )
        points.append(f"{campaign} {campaign_expiry()}")
    points += [_subplot(rules, first_rules), _clock(rules)]
    if rules.transformation:
        points.append(tr("**Transformation:** two tokens in three are monsters, which attack when flipped."))
    if rules.two_maps:
        points.append(
            tr("**Two maps:** the second wakes when you enter it, and the enemy then rolls more actions.")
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
                "**Minions:** a slain victim rises on a 1 to 3, on its slayer's side, "
                "and then neither bloods nor scores."
            )
        case "minions":
            return tr(
                "**Minions:** a victim that the enemy slays rises on a 1 to 3, and fights for it. "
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
            tr("Every enemy has **{power}** while this one is on the map.", power=POWER_NAMES[lent])
        )
    elif shares and figure.enemy:
        points.append(tr("Every enemy will have **{power}** once this one wakes.", power=POWER_NAMES[shares]))
    if figure.victims:
        victims = all_of(tr(victim.name) for victim in figure.victims)
        points.append(tr("Kills: {kills}. Victims: {victims}.", kills=figure.kills, victims=victims))
    elif figure.kills:
        points.append(tr("Kills: {kills}. Victims: none.", kills=figure.kills))
    return "\n".join([heading, *(f"- {point}" for point in points)])
