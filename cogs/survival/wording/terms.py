"""The game's things in words: figures, clicks, powers, squares and odds."""

from collections import Counter

from games.dials import Click, Power
from games.i18n import mark, shown, tr, trn
from games.survival import survey
from games.survival.bestiary import KINDS, MONSTERS, Lineup, cost
from games.survival.figures import Figure, Identity
from games.survival.position import Position
from games.survival.tactics import Strike
from rendering.boards.survival.alt import condition

_HOLDS = mark("a hit costs the target its next turn")
_POWERS = {
    Power.AGONY: mark("+1 damage"),
    Power.ASSASSIN: mark("its damage is never reduced"),
    Power.IMMOBILIZE: _HOLDS,
    Power.INSANITY: mark("on your team, a die roll under {number} hands it to the enemy for a round"),
    Power.POSSESSION: mark("a hit can turn your monster against its team"),
    Power.RIGHTEOUS: mark("+1 damage for each victim or kill, up to 3"),
    Power.SHEPHERD: mark("+1 defense for each victim or kill, up to 3"),
    Power.SPREE: mark("+1 attack for each victim or kill, up to 3"),
    Power.STAMINA: mark("takes 1 less damage"),
    Power.TORTURE: _HOLDS,
    Power.VENOM: _HOLDS,
}
_RATINGS = {
    "A": mark("the whole team and every victim got out"),
    "B": mark("the whole team and half the victims got out"),
    "C": mark("the whole team got out, but few victims"),
    "D": mark("half or more of the team got out, not all"),
    "E": mark("under half of the team got out"),
}
_SLOTS = (mark("speed {value}"), mark("attack {value}"), mark("defense {value}"), mark("damage {value}"))


def explained(power: Power, figure: Identity) -> str:
    return tr(_POWERS[power], number=KINDS[figure.key].insanity)


def numbers(click: Click, farthest: int) -> str:
    slots = zip(_SLOTS, click.slots, strict=True)
    entries = [tr(label, value="⌛" if value is None else value) for label, value in slots]
    if farthest:
        entries.append(tr("range {value}", value=farthest))
    return ", ".join(entries)


def rated(rating: str) -> str:
    return tr("Rating **{rating}** (A to E): {meaning}.", rating=rating, meaning=tr(_RATINGS[rating]))


def bold(figure: Identity) -> str:
    return f"**{shown(figure.name)}**"


def brief(figure: Figure) -> str:
    """A figure's name, health and condition."""
    words = f"{shown(figure.name)} ♥{figure.health}"
    return f"{words} ({state})" if (state := condition(figure)) else words


def priced(lineup: Lineup) -> str:
    return trn("{title}, {n} point", "{title}, {n} points", cost(lineup.monsters), title=tr(lineup.title))


def roster(lineup: Lineup) -> str:
    """Who is in it, without their ranks."""
    kinds = Counter(MONSTERS[key].kind for key in lineup.monsters)
    return ", ".join(f"{tr(kind)} ×{n}" if n > 1 else tr(kind) for kind, n in kinds.items())


def odds(position: Position, strike: Strike) -> str:
    hit, damage, kills, holds, break_away = survey.odds(position, strike)
    chance = f"{hit:.0%}"
    if kills:
        sentence = mark("{chance} to kill")
    elif holds:
        sentence = mark("{chance} to take {damage} of its {health} ♥ and its next turn")
    elif damage:
        sentence = mark("{chance} to take {damage} of its {health} ♥")
    else:
        sentence = mark("too weak to hurt it, but for a double 6")
    words = tr(sentence, chance=chance, damage=damage, health=strike.target.health)
    if break_away is None:
        return words
    # Translators: {odds} is such as "58% to kill". It must first leave an enemy's side.
    return tr("{odds}, if it gets away first ({chance})", odds=words, chance=f"{break_away:.0%}")


def about(position: Position, end: int, *, victim: bool = True) -> str:
    """What is on or around a square."""
    notes = []
    if victim and (token := position.token_at(end)):
        found = token.victim
        notes.append(tr("onto the {victim}", victim=tr(found.name)) if found else tr("onto a ? token"))
    if position.layout.hinders(end):
        notes.append(tr("cover, but slow to leave"))
    if end in survey.exit_squares(position) and position.exit_open:
        notes.append(tr("the exit"))
    if foes := [foe for foe in position.figures if foe.hostile and position.ground.adjacent(end, foe.square)]:
        notes.append(tr("beside {enemies}", enemies=", ".join(shown(foe.name) for foe in foes)))
    return "; ".join(notes)
