"""The rules card, and what a game's options, powers and figures say about themselves."""

from bot.discord.clock import DAY
from bot.tables.deadlines import IDLE_LIFE
from bot.text import listed
from games.dials import Click, Power
from games.survival.bestiary import KINDS
from games.survival.options import Rules
from games.survival.position import Figure, Night
from games.survival.tactics import FOG_RANGE, click_of, lent_by, range_of
from games.survival.turns import STRIKES_AT
from rendering.boards.survival.alt import condition

KEPT = (
    "A campaign in a DM waits as long as you like. "
    f"In a server it ends, unscored, after {IDLE_LIFE // DAY:.0f} days with no move."
)

RULES = (
    "Your monsters (orange, lettered) must **kill the whole Monster Deck** (purple, numbered). "
    "Usually four are on the map at once, and each one that dies is replaced.\n"
    "- **Suspense:** each turn, first flip a ? token or move a face-up victim.\n"
    "- **Hunting:** then up to three monsters each move, attack or open a door.\n"
    "- **Attack:** 2d6 + attack must reach the defense. Damage turns the target's dial, and its numbers "
    "change. Double 6 deals 1 more; double 1 hurts the attacker.\n"
    "- **Moving** stops beside an enemy, or in webs, brambles, water and bones, which give cover from shots. "
    "Leaving an enemy takes 4+ on a d6.\n"
    "- **Victims:** end a move on one to slay it (Hunters and Nuns rescue). A victim or a kill makes a "
    "monster blooded 🩸: it can **frenzy**, moving and then attacking for 1 damage.\n"
    "- **⌛ Hourglass:** that figure is knocked down, stunned or fading. "
    "It loses 1 ♥ after its turn, and may get back up.\n"
    "- **The enemy** gets a d6 of actions. It attacks if it can; else slays a victim; else hunts you; else "
    "stalks a victim. A Plot Twist from your Crypt meets each slaying.\n"
    "- Win, and the victims that you hold score.\n"
    "-# Alternate Survival HorrorClix is by Octavious2799, after Uberman. "
    "The dials, maps and cards are ours. Not affiliated with the publisher of HorrorClix."
)

_HOLDS = "a hit costs the target its next turn"
_POWERS = {
    Power.AGONY: "+1 damage",
    Power.ASSASSIN: "ignores Stamina",
    Power.IMMOBILIZE: _HOLDS,
    Power.INSANITY: "on your team, a d6 under {} hands it to the enemy for a round",
    Power.POSSESSION: "a hit can turn your monster against its team",
    Power.RIGHTEOUS: "+1 damage for each victim or kill, up to 3",
    Power.SHEPHERD: "+1 defense for each victim or kill, up to 3",
    Power.SPREE: "+1 attack for each victim or kill, up to 3",
    Power.STAMINA: "takes 1 less damage",
    Power.TORTURE: _HOLDS,
    Power.VENOM: _HOLDS,
}
_OPTIONS = {
    "healing": "on your turn, give up a victim and every monster heals 1, "
    "unless that would put it back out of action.",
    "escape": "once the exit opens, leave by the arrows on the top row. One survivor wins; the whole team "
    "with every victim rates A. Victims get out by running, or with a Hunter or a Nun.",
    "campaign": "survivors heal and go on to a tougher level. A victim that got out buys a rookie, and a "
    f"minion a higher rank. Retire to score: if the team dies, all is lost. {KEPT}",
    "minions": "a victim that the enemy slays rises on a 1 to 3, and fights for it. Yours never rise.",
    "fog": f"no shot carries past {FOG_RANGE} squares.",
    "dawn": f"from turn {STRIKES_AT['dawn']} the enemy has 2 actions fewer.",
    "midnight": f"from turn {STRIKES_AT['midnight']} the enemy has 2 more actions.",
    "transformation": "two tokens in three are monsters, which attack when flipped.",
    "two_maps": "the second wakes when you enter it, and the enemy then rolls more actions.",
}
_FIRST_HEALING = "on your turn, give up a victim and every monster heals 1."
_EITHER_SIDES_MINIONS = (
    "a slain victim rises on a 1 to 3, on its slayer's side, and then neither bloods nor scores."
)


def in_play(rules: Rules, *, first_rules: bool = False) -> list[str]:
    """The rules that a game's options add."""
    on = [name for name, value in rules if value is True] + [rules.subplot, rules.clock]
    if rules.escapes:
        on.append("escape")
    texts = dict(_OPTIONS)
    if first_rules:
        texts["healing"] = _FIRST_HEALING
    if rules.team_raises_minions or first_rules:
        texts["minions"] = _EITHER_SIDES_MINIONS
    return [f"- **{name.replace('_', ' ').capitalize()}:** {texts[name]}" for name in texts if name in on]


def explained(power: Power, figure: Figure) -> str:
    return _POWERS[power].format(KINDS[figure.key].insanity)


def numbers(click: Click, farthest: int) -> str:
    labels = ("speed", "attack", "defense", "damage")
    slots = [f"{label} {'⌛' if n is None else n}" for label, n in zip(labels, click.slots, strict=True)]
    return ", ".join([*slots, *[f"range {farthest}"] * bool(farthest), *sorted(map(str.title, click.powers))])


def brief(figure: Figure) -> str:
    state = f" ({condition(figure)})" * bool(condition(figure))
    return f"{figure.name} ♥{figure.health}{'🩸' * (figure.blooded and not figure.hostile)}{state}"


def dossier(night: Night, figure: Figure) -> str:
    """A figure as it stands, with every power on its dial explained."""
    click, kind = click_of(night, figure), KINDS[figure.key]
    powers = sorted(click.powers.union(*(other.powers for other in figure.monster.dial)))
    square = night.plan.names[figure.square]
    lines = [f"**{brief(figure)}** on {square}: {numbers(click, range_of(night, figure))}."]
    lines += (f"- **{power.title()}:** {explained(power, figure)}." for power in powers)
    if lent := lent_by(night, figure):
        lines.append(f"- Every enemy has **{lent.title()}** while this one is on the map.")
    elif kind.shares and figure.enemy:
        lines.append(f"- Every enemy will have **{kind.shares.title()}** once this one wakes.")
    if figure.tally:
        lines.append(f"- Kills: {figure.kills}. Victims: {listed(v.name for v in figure.victims) or 'none'}.")
    return "\n".join(lines)
