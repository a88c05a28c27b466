"""The game's things in words: figures, clicks, powers, squares and odds."""

from games.dials import POWER_NAMES, Click, Power
from games.i18n import mark, shown, tr, trn
from games.survival import survey
from games.survival.bestiary import KINDS, Lineup, cost
from games.survival.figures import Figure, Identity
from games.survival.options import Exit
from games.survival.position import Position
from games.survival.tactics import Strike
from rendering.boards.survival.alt import condition

_HOLDS = mark("a hit costs the target its next turn")
_POWERS = {
    Power.AGONY: mark("+1 damage"),
    Power.ASSASSIN: mark("ignores Stamina"),
    Power.IMMOBILIZE: _HOLDS,
    Power.INSANITY: mark("on your team, a d6 under {number} hands it to the enemy for a round"),
    Power.POSSESSION: mark("a hit can turn your monster against its team"),
    Power.RIGHTEOUS: mark("+1 damage for each victim or kill, up to 3"),
    Power.SHEPHERD: mark("+1 defense for each victim or kill, up to 3"),
    Power.SPREE: mark("+1 attack for each victim or kill, up to 3"),
    Power.STAMINA: mark("takes 1 less damage"),
    Power.TORTURE: _HOLDS,
    Power.VENOM: _HOLDS,
}
_SLOTS = (mark("speed {value}"), mark("attack {value}"), mark("defense {value}"), mark("damage {value}"))


def explained(power: Power, figure: Identity) -> str:
    return tr(_POWERS[power], number=KINDS[figure.key].insanity)


def numbers(click: Click, farthest: int) -> str:
    slots = zip(_SLOTS, click.slots, strict=True)
    entries = [tr(label, value="⌛" if value is None else value) for label, value in slots]
    if farthest:
        entries.append(tr("range {value}", value=farthest))
    return ", ".join([*entries, *sorted(POWER_NAMES[power] for power in click.powers)])


def bold(figure: Identity) -> str:
    return f"**{shown(figure.name)}**"


def brief(figure: Figure) -> str:
    """A figure's name, health and condition."""
    words = f"{shown(figure.name)} ♥{figure.health}"
    if figure.blooded and not figure.hostile:
        words += "🩸"
    return f"{words} ({state})" if (state := condition(figure)) else words


def priced(lineup: Lineup) -> str:
    return trn("{title}, {n} point", "{title}, {n} points", cost(lineup.monsters), title=tr(lineup.title))


def toward_exit(by: Exit, count: int) -> str:
    """So many of what opens the exit."""
    if by == "kills":
        return trn("{n} kill", "{n} kills", count)
    if by == "points":
        return trn("{n} point", "{n} points", count)
    return trn("{n} victim", "{n} victims", count)


def odds(position: Position, strike: Strike) -> str:
    hit, damage, kills, holds, break_away = survey.odds(position, strike)
    chance = f"{hit:.0%}"
    if kills:
        words = tr("{chance} for {damage} damage, a kill", chance=chance, damage=damage)
    elif holds:
        words = tr("{chance} for {damage} damage, and it loses a turn", chance=chance, damage=damage)
    else:
        words = tr("{chance} for {damage} damage", chance=chance, damage=damage)
    if break_away is None:
        return words
    # Translators: {odds} is such as "58% for 2 damage". To break away is to leave an enemy's side.
    return tr("{odds}, after a {chance} break-away", odds=words, chance=f"{break_away:.0%}")


def about(position: Position, end: int) -> str:
    """What is on or around a square."""
    notes = []
    if token := position.token_at(end):
        victim = token.victim
        notes.append(
            tr("onto the {victim}", victim=tr(victim.name)) if victim else tr("onto a face-down token")
        )
    if position.layout.hinders(end):
        notes.append(tr("cover, but slow to leave"))
    if end in survey.exit_squares(position) and position.exit_open:
        notes.append(tr("the exit"))
    if foes := [foe for foe in position.figures if foe.hostile and position.ground.adjacent(end, foe.square)]:
        notes.append(tr("beside {enemies}", enemies=", ".join(shown(foe.name) for foe in foes)))
    return "; ".join(notes)
