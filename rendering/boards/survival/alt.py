"""A position in words, for the picture's heading and its alt text."""

from games import View
from games.survival.ground import MAPS, each
from games.survival.position import LOSES_TURN, Figure, Night, Phase


def standing(view: View[Night]) -> str:
    night = view.position
    if view.outcome:
        return "You survived" if view.outcome.winners else "The night wins"
    doing = "Suspense" if night.phase is Phase.SUSPENSE else f"Actions: {night.actions}"
    return f"Turn {night.round} · {doing}"


def condition(figure: Figure) -> str:
    """What keeps it from its usual turn, or ""."""
    if figure.turned:
        return "possessed" if figure.possessor else "insane"
    if figure.held >= LOSES_TURN:
        return "held"
    return "" if figure.solid else "down"


def alt(view: View[Night], marked: int) -> str:
    night = view.position
    names = night.plan.names

    def placed(figure: Figure) -> str:
        state = f" {condition(figure)}".rstrip()
        return f"{figure.name} ({figure.monster.rank}) {names[figure.square]} {figure.health}hp{state}"

    parts = {
        "Team": [placed(figure) for figure in night.mine],
        "Enemies": [placed(figure) for figure in night.figures if figure.enemy],
        "Victims": [f"{t.victim.name} {names[t.square]}" for t in night.tokens if t.face_up and t.victim],
        "Face down": [names[token.square] for token in night.tokens if not token.face_up],
        "Closed doors": [f"{names[low]}/{names[high]}" for low, high in night.scene.doors],
        "Exit": [names[square] for square in each(night.exits)],
        "Can reach": [names[square] for square in each(marked)],
    }
    title = " and ".join(MAPS[name].title for name in night.scene.maps)
    lists = " ".join(f"{label}: {', '.join(things)}." for label, things in parts.items() if things)
    return f"{title}. {standing(view)}. {night.remaining} to kill. {lists}"
