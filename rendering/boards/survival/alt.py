"""A position in words, for the picture's heading and its alt text."""

from collections.abc import Iterable, Sequence

from games import View
from games.dials import Rank
from games.i18n import TranslatedDict, all_of, mark, shown, tr, trc
from games.survival import survey
from games.survival.bestiary import MONSTERS
from games.survival.figures import LOSES_TURN, Figure
from games.survival.ground import MAPS
from games.survival.position import Phase, Position

# A rank on its own, as a note or in a key.
RANK_WORDS = TranslatedDict(
    {
        Rank.ROOKIE: mark("rookie"),
        Rank.EXPERIENCED: mark("experienced"),
        Rank.VETERAN: mark("veteran"),
        Rank.UNIQUE: mark("unique"),
    }
)


def standing(view: View[Position]) -> str:
    position = view.position
    if view.outcome:
        return tr("You survived") if view.outcome.winners else tr("The night wins")
    if position.phase is Phase.SUSPENSE:
        return tr("Turn {turn} · Suspense", turn=position.round)
    return tr("Turn {turn} · Actions: {actions}", turn=position.round, actions=position.actions)


def to_kill(position: Position) -> str:
    # Translators: how many enemies are left.
    return tr("{count} to kill", count=position.remaining)


def condition(figure: Figure) -> str:
    """What keeps it from its usual turn, or ""."""
    if figure.turned:
        return trc("condition", "possessed") if figure.possessor else trc("condition", "insane")
    if figure.held >= LOSES_TURN:
        return trc("condition", "held")
    return "" if figure.solid else trc("condition", "down")


def alt_text(view: View[Position], marked: Iterable[int]) -> str:
    position = view.position
    names, tokens = position.plan.names, position.tokens
    exits = survey.exit_squares(position) if position.exit_open else []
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
        mark("Exit: {list}."): [names[square] for square in exits],
        mark("Can reach: {list}."): [names[square] for square in marked],
    }
    title = all_of(tr(MAPS[name].title) for name in position.layout.maps)
    details = " ".join(tr(sentence, list=", ".join(things)) for sentence, things in lists.items() if things)
    return f"{title}. {standing(view)}. {to_kill(position)}. {details}"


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
        "{figure}, on click {click}. Speed/attack/defense/damage: {clicks}.",
        figure=figure.name,
        click=figure.wounds + 1,
        clicks=", ".join(clicks),
    )


def of_lineup(title: str, keys: Sequence[str]) -> str:
    if not keys:
        return tr("{title}: nobody yet.", title=title)
    return f"{title}: {', '.join(shown(MONSTERS[key].name) for key in keys)}."
