"""Events in words: those of a level and of its victims here, and the rest in `fighting`."""

from bot.text import rolled
from cogs.survival.wording import fighting
from cogs.survival.wording.cards import campaign_expiry
from cogs.survival.wording.terms import bold, rated
from games import Event
from games.i18n import all_of, mark, tr, trn
from games.survival import events
from games.survival.bestiary import MONSTERS, TWISTS
from games.survival.ground import MAPS
from games.survival.turns import CLOCK_ACTIONS
from rendering.boards.survival.alt import toward_exit


def word(event: Event) -> str:
    return _of_level(event) or _of_camp(event) or _of_victims(event) or fighting.word(event)


def _of_level(event: Event) -> str:
    match event:
        case events.Staged():
            return _staged(event)
        case events.EnemyRolled(dice, actions):
            return trn(
                "🟪 **The enemy's turn:** {dice}, {n} action.",
                "🟪 **The enemy's turn:** {dice}, {n} actions.",
                actions,
                dice=rolled(dice),
            )
        case events.ClockStruck("dawn"):
            return trn(
                "🌅 **Dawn breaks.** The enemy has {n} action fewer from now on.",
                "🌅 **Dawn breaks.** The enemy has {n} actions fewer from now on.",
                CLOCK_ACTIONS,
            )
        case events.ClockStruck("midnight"):
            return trn(
                "🕛 **Midnight strikes.** The enemy has {n} more action from now on.",
                "🕛 **Midnight strikes.** The enemy has {n} more actions from now on.",
                CLOCK_ACTIONS,
            )
        case events.SecondMapWoke():
            return tr("👁️ **The second map wakes.** The enemy rolls more actions from now on.")
        case events.ExitOpened():
            return tr("🚪 **The exit is open:** the green arrows on the top row.")
        case events.ExitLowered(by, asked, most):
            # Translators: {most} is such as "12 kills", and {asked} is a bare number.
            return tr(
                "🚪 The exit opens at **{most}**, not {asked}: this level holds no more.",
                most=toward_exit(by, most),
                asked=asked,
            )
        case events.Survived(rating, monsters, victims):
            # Translators: such as "3 monsters" and "1 victim". {rating} is a whole sentence.
            return tr(
                "🚪 {monsters} and {victims} got out. {rating}",
                monsters=trn("{n} monster", "{n} monsters", monsters),
                victims=trn("{n} victim", "{n} victims", victims),
                rating=rated(rating),
            )
    return ""


def place_of(event: events.Staged) -> str:
    maps = all_of(tr(MAPS[name].title) for name in event.maps)
    return tr("Level {level}: {maps}", level=event.level, maps=maps) if event.level else maps


def _staged(event: events.Staged) -> str:
    if event.escape and len(event.maps) > 1:
        goal = tr("Kill all {deck} of the purple, or escape at the top of the second map.", deck=event.deck)
    elif event.escape:
        goal = tr("Kill all {deck} of the purple, or escape by the arrows at the top.", deck=event.deck)
    else:
        goal = tr("Kill all {deck} of the purple.", deck=event.deck)
    lines = [" ".join([f"🌙 **{place_of(event)}.**", tr("You lead the orange monsters."), goal])]
    if event.overweight:
        lines.append(tr("⚠️ The deck costs more than twice your team. Expect a hard night."))
    if event.level == 1:
        lines.append(f"-# {campaign_expiry()}")
    return "\n".join(lines)


def _of_camp(event: Event) -> str:
    match event:
        case events.Recruited(key):
            return tr("The {monster} joins the team.", monster=MONSTERS[key].name)
        case events.Toughened(old, new):
            return tr(
                "The enemy deck swaps its {old} for the **{new}**.",
                old=MONSTERS[old].name,
                new=MONSTERS[new].name,
            )
        case events.WentHome():
            return tr("🏠 The team retires, and goes home.")
    return ""


def _of_victims(event: Event) -> str:
    match event:
        case events.Flipped(victim, square):
            return tr("The ? on {square} is the {victim}.", square=square, victim=tr(victim.name))
        case events.Led(victim, square):
            return tr("The {victim} runs to {square}.", victim=tr(victim.name), square=square)
        case events.LedOut(victim):
            return tr("The {victim} gets out alive.", victim=tr(victim.name))
        case events.Took():
            return _took(event)
        case events.Twisted():
            return _twisted(event)
        case events.Healed():
            return _healed(event)
    return ""


def _took(event: events.Took) -> str:
    if not event.die:
        slays = mark("🩸 {figure} slays the {victim}.")
        rescues = mark("{figure} rescues the {victim}.")
    elif event.minion:
        slays = mark("🩸 {figure} slays the {victim}, who rises as {minion} {die}.")
        rescues = mark("🩸 {figure} rescues the {victim}, who rises as {minion} {die}.")
    else:
        slays = mark("🩸 {figure} slays the {victim}, who does not rise {die}.")
        rescues = mark("🩸 {figure} rescues the {victim}, who does not rise {die}.")
    return tr(
        rescues if event.figure.guardian else slays,
        figure=bold(event.figure),
        victim=tr(event.victim.name),
        minion=bold(event.minion) if event.minion else "",
        die=rolled([event.die]) if event.die else "",
    )


def _twisted(event: events.Twisted) -> str:
    twist = TWISTS[event.twist]
    card = tr(
        "🃏 A card is drawn for the victim: **{title}** · {text}", title=tr(twist.title), text=tr(twist.text)
    )
    if not event.die:
        return card
    die = rolled([event.die])
    # Translators: the victim's roll against a Plot Twist.
    fate = tr("{die}: alive.", die=die) if event.lives else tr("{die}: no luck.", die=die)
    return f"{card} {fate}"


def _healed(event: events.Healed) -> str:
    gift = tr(
        "💚 {figure} gives up the {victim} to heal {healed} by 1 ♥.",
        figure=bold(event.figure),
        victim=tr(event.victim.name),
        healed=all_of(map(bold, event.healed)),
    )
    stuck = (
        tr("{figure} cannot heal: that would put it back out of action.", figure=bold(figure))
        for figure in event.unhealed
    )
    return " ".join([gift, *stuck])
