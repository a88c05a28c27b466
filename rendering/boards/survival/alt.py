"""A position in words, for the picture's heading and its alt text."""

from collections.abc import Iterable, Sequence

from games import View
from games.dials import Power, Rank
from games.i18n import TranslatedDict, all_of, mark, shown, tr, trc, trn
from games.survival import survey, turns
from games.survival.bestiary import MONSTERS
from games.survival.figures import LOSES_TURN, Figure
from games.survival.ground import MAPS
from games.survival.options import Exit, TickingClock
from games.survival.position import Position
from games.survival.tactics import lent_by

# A rank on its own, as a note or in a key.
RANK_WORDS = TranslatedDict(
    {
        Rank.ROOKIE: mark("rookie"),
        Rank.EXPERIENCED: mark("experienced"),
        Rank.VETERAN: mark("veteran"),
        Rank.UNIQUE: mark("unique"),
    }
)
# What a power does, in a few words.
_HOLDS = mark("hits cost the target a turn")
GISTS = TranslatedDict(
    {
        Power.AGONY: mark("+1 damage"),
        Power.ASSASSIN: mark("damage is never reduced"),
        Power.IMMOBILIZE: _HOLDS,
        Power.INSANITY: mark("may turn on you"),
        Power.POSSESSION: mark("hits turn your monsters"),
        Power.RIGHTEOUS: mark("kills add damage"),
        Power.SHEPHERD: mark("kills add defense"),
        Power.SPREE: mark("kills add attack"),
        Power.STAMINA: mark("1 less damage taken"),
        Power.TORTURE: _HOLDS,
        Power.VENOM: _HOLDS,
    }
)
_CLOCKS = {
    "dawn": mark("Dawn slows the enemy from turn {turn}"),
    "midnight": mark("Midnight speeds the enemy from turn {turn}"),
}


def standing(view: View[Position]) -> str:
    position = view.position
    if view.outcome:
        return tr("You survived") if view.outcome.winners else tr("The night wins")
    return tr("Turn {turn}", turn=position.round)


def caught(position: Position) -> str:
    return trn("{n} victim caught", "{n} victims caught", len(position.haul))


def toward_exit(by: Exit, count: int) -> str:
    """So many of what opens the exit."""
    if by == "kills":
        return trn("{n} kill", "{n} kills", count)
    if by == "points":
        return trn("{n} point", "{n} points", count)
    return trn("{n} victim", "{n} victims", count)


def clock_notice(clock: TickingClock) -> str:
    return tr(_CLOCKS[clock], turn=turns.STRIKES_AT[clock])


def notices(position: Position) -> list[str]:
    """The rules that hold just now and that no piece shows, each in one line of the picture."""
    lines = [
        tr("{figure} gives all enemies: {effect}", figure=figure.name, effect=GISTS[power])
        for figure in position.enemies
        if (power := lent_by(position, figure))
    ]
    if position.asleep and (way := survey.crossing(position)):
        lines.append(tr("Cross at {squares} to wake the second map", squares=_stretch(position, way)))
    if exits := survey.exit_squares(position):
        lines.append(_exit_notice(position, _stretch(position, exits)))
    if position.rules.clock != "none":
        lines.append(clock_notice(position.rules.clock))
    return lines


def _exit_notice(position: Position, squares: str) -> str:
    if position.exit_open:
        return tr("Exit open: reach {squares}, then press Escape", squares=squares)
    have, needed = position.exit_progress
    # Translators: {needed} is such as "6 kills", and {have} is a bare number.
    return tr(
        "Exit ({squares}) opens at {needed}: you have {have}",
        squares=squares,
        needed=toward_exit(position.rules.exit, needed),
        have=have,
    )


def _stretch(position: Position, squares: list[int]) -> str:
    return f"{position.plan.names[squares[0]]}-{position.plan.names[squares[-1]]}"


def out_of_view(names: Sequence[str]) -> str:
    return tr("Out of view: {figures}.", figures=", ".join(map(shown, names))) if names else ""


def to_kill(position: Position) -> str:
    # Translators: how many enemies are left.
    return tr("{count} to kill", count=position.remaining)


def condition(figure: Figure) -> str:
    """What keeps it from its usual turn, or ""."""
    if figure.turned:
        return tr("turned on you")
    if figure.held >= LOSES_TURN:
        return tr("loses a turn")
    if not figure.solid:
        return trc("condition", "knocked down")
    return trc("condition", "stunned") if figure.click.attack is None else ""


def alt_text(view: View[Position], marked: Iterable[int]) -> str:
    position = view.position
    names, tokens = position.plan.names, position.tokens
    lists = {
        mark("Team: {list}."): [_placed(position, figure) for figure in position.mine],
        mark("Enemies: {list}."): [_placed(position, figure) for figure in position.enemies],
        mark("Victims: {list}."): [
            f"{tr(token.victim.name)} {names[token.square]}"
            for token in tokens
            if token.face_up and token.victim
        ],
        mark("Face down: {list}."): [names[token.square] for token in tokens if not token.face_up],
        mark("Closed doors: {list}."): [f"{names[low]}/{names[high]}" for low, high in position.layout.doors],
        mark("Can reach: {list}."): [names[square] for square in marked],
    }
    title = all_of(tr(MAPS[name].title) for name in position.layout.maps)
    details = " ".join(tr(sentence, list=", ".join(things)) for sentence, things in lists.items() if things)
    return ". ".join(
        [title, standing(view), caught(position), to_kill(position), *notices(position), details]
    )


def _placed(position: Position, figure: Figure) -> str:
    placed = tr(
        "{figure} ({rank}) {square} {health}hp",
        figure=figure.name,
        rank=RANK_WORDS[figure.monster.rank],
        square=position.plan.names[figure.square],
        health=figure.health,
    )
    return f"{placed} {condition(figure)}".rstrip()


def of_dial(figure: Figure) -> str:
    clicks = (
        "/".join(tr("hourglass") if slot is None else str(slot) for slot in click.slots)
        for click in figure.monster.dial
    )
    return tr(
        "{figure}, with {health}hp. Speed/attack/defense/damage, from full health down: {clicks}.",
        figure=figure.name,
        health=figure.health,
        clicks=", ".join(clicks),
    )


def of_lineup(title: str, keys: Sequence[str]) -> str:
    if not keys:
        return tr("{title}: nobody yet.", title=title)
    return f"{title}: {', '.join(shown(MONSTERS[key].name) for key in keys)}."
