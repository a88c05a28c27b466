"""The events of figures in words: what they decide, where they go, whom they hit and what befalls them."""

from bot.text import rolled
from cogs.survival.wording.terms import bold, explained
from games import Event, Victim
from games.dials import POWER_NAMES, backfires
from games.i18n import mark, shown, tr, trn
from games.survival import events
from rendering.boards.survival.alt import RANK_WORDS

_PRIORITIES = {
    # Translators: a whole clause. A reason in brackets may follow, and then a full stop.
    "attack": mark("{figure} can attack {target}"),
    "slay": mark("{figure} has no attack, so goes for the {target}"),
    "hunt": mark("{figure} has nobody in reach, so hunts {target}"),
    "stalk": mark("{figure} cannot get at your team, so stalks the {target}"),
}
_STYLES = {
    # Translators: {result} is such as "a miss" or "**2 damage**".
    "close": mark(
        "{attacker} attacks {target}: {dice} + attack {attack} against defense {defense}, {result}."
    ),
    "shot": mark(
        "{attacker} shoots at {target}: {dice} + attack {attack} against defense {defense}, {result}."
    ),
    "frenzy": mark(
        "{attacker} charges {target}: {dice} + attack {attack} against defense {defense}, {result}."
    ),
    "ambush": mark(
        "{attacker} leaps at {target}: {dice} + attack {attack} against defense {defense}, {result}."
    ),
}


def word(event: Event) -> str:
    return _of_moving(event) or _of_blows(event) or _of_powers(event)


def _of_moving(event: Event) -> str:
    match event:
        case events.Moved(figure, square):
            return tr("{figure} moves to {square}.", figure=bold(figure), square=square)
        case events.BrokeAway(figure, die, free=True):
            return tr(
                "{figure} gets away from the enemy beside it {die}.", figure=bold(figure), die=rolled([die])
            )
        case events.BrokeAway(figure, die):
            return tr("{figure} fails to get away {die}.", figure=bold(figure), die=rolled([die]))
        case events.TriedDoor(figure, int(die), opened=True):
            return tr("🚪 {figure} opens a door {die}.", figure=bold(figure), die=rolled([die]))
        case events.TriedDoor(figure, int(die)):
            return tr("🚪 {figure} rattles a door {die}.", figure=bold(figure), die=rolled([die]))
        case events.TriedDoor(figure):
            return tr("🚪 {figure} opens a door.", figure=bold(figure))
        case events.Escaped(figure):
            return tr("🏃 {figure} escapes.", figure=bold(figure))
    return ""


def _of_blows(event: Event) -> str:
    match event:
        case events.Decided():
            return f"-# {_decided(event)}"
        case events.Attacked(attacker, target, style, attack, dice):
            return tr(
                _STYLES[style],
                attacker=bold(attacker),
                target=bold(target),
                dice=rolled(dice),
                attack=attack.attack,
                defense=attack.defense,
                result=_result(event),
            )
        case events.Died(figure):
            return tr("💀 {figure} dies.", figure=bold(figure))
        case events.VictimsLost(figure, count):
            return trn(
                "{n} victim is lost with {figure}.",
                "{n} victims are lost with {figure}.",
                count,
                figure=bold(figure),
            )
        case events.Arrived(figure, square, ambush):
            if ambush:
                sentence = mark("😱 It is no victim! {figure} ({rank}) bursts out on {square}.")
            else:
                sentence = mark("A new enemy, {figure} ({rank}), enters on {square}.")
            return tr(sentence, figure=bold(figure), rank=RANK_WORDS[figure.monster.rank], square=square)
    return ""


def _decided(event: events.Decided) -> str:
    target = tr(event.target.name) if isinstance(event.target, Victim) else event.target.name
    decision = tr(_PRIORITIES[event.priority], figure=event.figure.name, target=target)
    if event.why_target:
        decision = f"{decision} ({shown(event.why_target)})"
    if event.why_first:
        # Translators: {decision} is a whole clause, such as "Cop 2 can attack Witch A".
        return tr("{decision}. It is next to act: {reason}.", decision=decision, reason=event.why_first)
    return f"{decision}."


def _result(event: events.Attacked) -> str:
    """What came of the roll."""
    if backfires(event.dice):
        return tr("a double 1, so it hurts itself")
    if not event.attack.hits(event.dice):
        return tr("a miss")
    if event.possesses:
        return tr("**possessed**: it fights for the enemy for a round")
    damage = event.attack.dealt(event.dice)
    if event.knocks_down and event.holds:
        return tr("**{damage} damage**, which knocks it down, and it loses a turn", damage=damage)
    if event.knocks_down:
        return tr("**{damage} damage**, which knocks it down", damage=damage)
    if event.holds:
        return tr("**{damage} damage**, and it loses a turn", damage=damage)
    return tr("**{damage} damage**", damage=damage)


def _of_powers(event: Event) -> str:
    match event:
        case events.Lent(figure, power):
            return tr(
                "⭐ While {figure} lives, every enemy has **{power}** ({effect}).",
                figure=bold(figure),
                power=POWER_NAMES[power],
                effect=explained(power, figure),
            )
        case events.LendingEnded(figure, power):
            return tr(
                "⭐ {figure} no longer gives every enemy **{power}**.",
                figure=bold(figure),
                power=POWER_NAMES[power],
            )
        case events.Raved(figure, die, insane=True):
            return tr(
                "{figure} goes **insane**, and fights for the enemy this round {die}.",
                figure=bold(figure),
                die=rolled([die]),
            )
        case events.Raved(figure, die):
            return tr("{figure} keeps its head {die}.", figure=bold(figure), die=rolled([die]))
        case events.Returned(figure):
            return tr("{figure} is yours again.", figure=bold(figure))
        case events.Faded(figure):
            return tr("⌛ {figure} is fading, and loses its last ♥.", figure=bold(figure))
        case events.GotUp(figure):
            return tr("⌛ {figure} was knocked down. It loses 1 ♥ and gets back up.", figure=bold(figure))
        case events.CameRound(figure):
            return tr("⌛ {figure} was stunned. It loses 1 ♥ and can act again.", figure=bold(figure))
    return ""
