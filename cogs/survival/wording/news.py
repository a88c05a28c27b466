"""Events in words."""

from bot.text import counted, listed, rolled
from cogs.survival.wording.cards import KEPT, explained
from games import Event, Victim
from games.dials import backfires
from games.survival import events
from games.survival.bestiary import MONSTERS, TWISTS
from games.survival.ground import MAPS
from games.survival.position import Figure

_STYLES = {"close": "attacks", "shot": "shoots at", "frenzy": "frenzies at", "ambush": "leaps at"}
_PRIORITIES = {
    "attack": "can attack {}",
    "slay": "has no attack, so goes for {}",
    "hunt": "has nobody in reach, so hunts {}",
    "stalk": "cannot get at your team, so stalks {}",
}
_NOTICES = {
    "woke": "👁️ **The second map wakes.** The enemy rolls more actions from now on.",
    "exit": "🚪 **The exit is open**, on the top row.",
    "home": "🏠 The team retires, and goes home.",
    "dawn": "🌅 **Dawn breaks.** The enemy has 2 actions fewer from now on.",
    "midnight": "🕛 **Midnight strikes.** The enemy has 2 more actions from now on.",
}


def named(who: Figure | Victim) -> str:
    return f"**{who.name}**" if isinstance(who, Figure) else f"the {who.name}"


def word(event: Event) -> str:
    return _of_scene(event) or _of_victims(event) or _of_fighting(event) or _of_figures(event)


def _of_scene(event: Event) -> str:
    match event:
        case events.Staged(level, maps, deck, escape, overweight):
            place = f"{f'Level {level}: ' if level else ''}{listed(MAPS[name].title for name in maps)}"
            warning = "\n⚠️ The deck costs more than twice your team. Expect a hard night." * overweight
            goal = f"Kill all {deck} of the purple{', or escape by the arrows at the top' * escape}"
            warning += f"\n-# {KEPT}" * (level == 1)
            return f"🌙 **{place}.** You lead the orange monsters. {goal}.{warning}"
        case events.ExitLowered(by, asked, most):
            return f"🚪 The exit opens at **{most} {by}**, not {asked}: this level holds no more."
        case events.Recruited(key):
            return f"The {MONSTERS[key].name} joins the team."
        case events.Toughened(old, new):
            return f"The Monster Deck swaps its {MONSTERS[old].name} for the **{MONSTERS[new].name}**."
        case events.Noticed(what):
            return _NOTICES[what]
        case events.EnemyRolled(dice, actions):
            return f"🟪 **The enemy's turn:** {rolled(dice)}, {counted(actions, 'action')}."
        case events.Survived(rating, monsters, victims):
            out = f"{counted(monsters, 'monster')} and {counted(victims, 'victim')}"
            return f"🚪 {out} got out: **rating {rating}** (A is best)."
    return ""


def _of_victims(event: Event) -> str:
    match event:
        case events.Flipped(victim, square):
            return f"The token on {square} is {named(victim)}."
        case events.Led(victim, square):
            return f"The {victim.name} {f'runs to {square}' if square else 'gets out alive'}."
        case events.Took(figure, victim, die, minion):
            deed = f"🩸 {named(figure)} {'rescues' if figure.guardian else 'slays'} {named(victim)}"
            rises = f"who rises as {named(minion)}" if minion else "who does not rise"
            return f"{deed}, {rises} {rolled([die])}." if die else f"{deed}."
        case events.Twisted(twist, die, lives):
            roll = f" {rolled([die])}: {'alive' if lives else 'no luck'}." if die else ""
            return f"🃏 **{TWISTS[twist].title}** · {TWISTS[twist].text}{roll}"
        case events.Healed(figure, victim, unhealed, healed):
            gift = f"💚 {named(figure)} gives up {named(victim)} to heal {listed(map(named, healed))} by 1 ♥."
            stuck = (f"{named(each)} cannot heal: that would put it back out of action." for each in unhealed)
            return " ".join([gift, *stuck])
    return ""


def _of_fighting(event: Event) -> str:
    match event:
        case events.Decided(figure, priority, target, why_target, why_first):
            why = f" ({why_target})" * bool(why_target) + f"; goes first: {why_first}" * bool(why_first)
            return f"-# {figure.name} {_PRIORITIES[priority].format(named(target).strip('*'))}{why}."
        case events.Attacked(attacker, target, style, attack, dice):
            roll = f"{rolled(dice)} + {attack.attack} vs {attack.defense}"
            return f"{named(attacker)} {_STYLES[style]} {named(target)}: {roll}, {_result(event)}."
        case events.Died(figure):
            return f"💀 {named(figure)} dies."
        case events.Arrived(figure, square, ambush):
            entry = "😱 It is no victim! {} bursts out" if ambush else "{} rises"
            return f"{entry.format(f'{named(figure)} ({figure.monster.rank})')} on {square}."
        case events.Lent(figure, power):
            gift = f"**{power.title()}** ({explained(power, figure)})"
            return f"⭐ While {named(figure)} lives, every enemy has {gift}."
        case events.LendingEnded(figure, power):
            return f"⭐ {named(figure)} no longer gives every enemy **{power.title()}**."
    return ""


def _result(event: events.Attacked) -> str:
    if not event.attack.hits(event.dice):
        return "a fumble, and hurts itself" if backfires(event.dice) else "a miss"
    if event.possesses:
        return "**possessed**"
    target, damage = event.target, event.attack.dealt(event.dice)
    result = f"**{damage} damage**"
    if damage < target.health and target.monster.dial[target.wounds + damage].defense is None:
        result += ", which knocks it down"
    return f"{result}, and it loses a turn" if event.holds else result


def _of_figures(event: Event) -> str:
    match event:
        case events.Moved(figure, square):
            return f"{named(figure)} moves to {square}."
        case events.BrokeAway(figure, die, free):
            return f"{named(figure)} {'breaks' if free else 'fails to break'} away {rolled([die])}."
        case events.TriedDoor(figure, die, opened):
            roll = f" {rolled([die])}" if die else ""
            return f"🚪 {named(figure)} {'opens' if opened else 'rattles'} a door{roll}."
        case events.Escaped(figure):
            return f"🏃 {named(figure)} escapes."
        case events.Raved(figure, die, insane):
            fate = "goes **insane**, and fights for the enemy this round" if insane else "keeps its head"
            return f"{named(figure)} {fate} {rolled([die])}."
        case events.Returned(figure):
            return f"{named(figure)} is yours again."
        case events.Sifted(figure):
            return _sifted(figure)
    return ""


def _sifted(figure: Figure) -> str:
    """The figure is as it stood before it lost the click."""
    if figure.health == 1:
        return f"⌛ {named(figure)} is fading, and loses its last ♥."
    if not figure.solid:
        return f"⌛ {named(figure)} was knocked down. It loses 1 ♥ and gets back up."
    return f"⌛ {named(figure)} was stunned. It loses 1 ♥ and can act again."
