"""The walks on offer, each with its danger."""

from collections.abc import Sequence

from bot.controls import Button, Choice, Menu, Style, step
from cogs.signs import wording
from cogs.signs.screens.buttons import play
from cogs.signs.screens.notes import to_steal
from games.grid import Square
from games.i18n import TranslatedDict, any_of, mark, tr, trn
from games.signs import advice, odds
from games.signs.advice import Advice
from games.signs.goals import Goal
from games.signs.moves import Crawl, Toward, Walk
from games.signs.odds import Risk
from games.signs.position import HAND, Pawn, Position
from games.signs.routes import Route
from games.signs.tiles import Laid

_EMOJI = {
    "master": "👑",
    "site": "🔎",
    "dropped": "🎒",
    "rival": "🥊",
    "heart": "❤️",
    "bullet": "🔫",
    "counter": "❓",
}
_HEADINGS = TranslatedDict(
    {
        "master": mark("Toward the Master"),
        "edge": mark("Explore the map's edge"),
        "heart": mark("Toward a heart"),
        "bullet": mark("Toward a bullet"),
        "counter": mark("Toward a heart or bullet"),
    }
)


def suggestion(position: Position, way: Advice) -> Button:
    """Blue, unless the pawn is forced to move and even its best way is unwise."""
    heading = _heading(way.goal) if way.goal else tr("Get away from him")
    streets, here = position.streets, position.pawn.square
    if (
        way.goal
        and way.goal.aim == "site"
        and here in streets.indoors
        and way.goal.subject == streets.tile_at[here]
    ):
        heading = tr("To a square with no zombie")
    style: Style = "primary" if advice.is_wise(way.risk) else "secondary"
    if way.route.zombies:
        label = trn("{heading}: {n} fight", "{heading}: {n} fights", way.route.zombies, heading=heading)
        return Button(label, play(Walk(way.stop)), style, "⚠️")
    label = tr("{heading}: safe", heading=heading)
    return Button(label, play(Walk(way.stop)), style, _EMOJI.get(way.goal.aim) if way.goal else None)


def odds_of(way: Advice) -> str:
    """What the suggested walk is for, and what it may cost."""
    sentences = []
    match way.goal:
        case Goal(subject=Pawn() as rival, cards=[card, *_]):
            sentences.append(to_steal(rival, card))
        case Goal(subject=Laid(kind), cards=cards) if cards:
            finds = any_of(dict.fromkeys(wording.kinds([card]) for card in cards))
            sentences.append(tr("Search {place} for {item}.", place=wording.place(kind), item=finds))
    stops_short = way.goal and way.stop != way.goal.stop and way.stop in way.goal.route.path
    if way.route.zombies and not way.risk.wound:
        sentences.append(tr("You have bullets enough to avoid a bite."))
    elif way.route.zombies and stops_short:
        sentences.append(tr("Part way only: {chances}.", chances=_chances(way.risk)))
    elif way.route.zombies:
        sentences.append(tr("This walk: {chances}.", chances=_chances(way.risk)))
    elif stops_short:
        sentences.append(tr("This walk stops short of zombies."))
    return " ".join(sentences)


def why_none(position: Position, options: Sequence[Goal], near: dict[Square, Route]) -> str:
    """For a pawn that could walk, but is not advised to. Nothing, if it is where it is awaited."""
    goal = next((goal for _, goal in advice.aims(position, options)), None)
    if goal is None or goal.stop is None:
        return "" if advice.is_awaited(position) else _nowhere_to_go(position)
    risk = odds.risk(position, near[goal.stop].path)
    if not advice.is_wise(risk, goal):
        return tr("**{heading}** is too risky: {chances}.", heading=_heading(goal), chances=_chances(risk))
    if position.truce and position.zombies_on(goal.stop):
        return tr("Going on would end on a zombie, to be fought next turn.")
    if advice.is_awaited(position):
        return tr("Zombies block the short way. **Go toward…** has a way round.")
    return _nowhere_to_go(position)


def _nowhere_to_go(position: Position) -> str:
    if position.lacks(position.pawn.team) and len(position.pawn.hand) >= HAND:
        return tr("No walk is suggested. Discard, and you may draw an item.")
    return tr("No walk is suggested.")


def destinations(position: Position, options: Sequence[Goal], near: dict[Square, Route]) -> Menu:
    choices: dict[Square, Choice] = {}
    for goal in sorted(options, key=lambda goal: not goal.needed and goal.aim in ("place", "mate")):
        if goal.stop and goal.end not in choices:
            route = near[goal.stop]
            way = {"length": length(goal.route), "danger": danger(position, route)}
            if goal.stop == goal.end:
                # Translators: as in "5 squares; safe".
                journey = tr("{length}; {danger}", **way)
            else:
                journey = tr("{length}, as far as {square} now; {danger}", square=goal.stop, **way)
            choices[goal.end] = Choice(
                _entry(goal), play(Toward(goal.end)), journey, _EMOJI.get(goal.aim, "📍")
            )
    crawls = [
        Choice(
            tr("By air duct to {place}", place=wording.place(position.streets.tile_at[crawl.duct].kind)),
            play(crawl),
            tr("In place of your move"),
        )
        for crawl in Crawl.offered(position)
    ]
    entries = [*crawls, *choices.values()]
    if near:
        needed = len({goal.end for goal in options if goal.needed and goal.stop})
        entries.insert(
            len(crawls) + needed,
            Choice(tr("An exact square…"), step("square"), tr("Any that you can reach"), "🎯"),
        )
    return Menu(tr("Go toward…"), entries)


def length(route: Route) -> str:
    return trn("{n} square", "{n} squares", len(route.path))


def danger(position: Position, route: Route) -> str:
    """Of a walk that can be made this turn."""
    if route.zombies:
        chances = _chances(odds.risk(position, route.path))
        return trn("{n} fight: {chances}", "{n} fights: {chances}", route.zombies, chances=chances)
    if position.zombies_on(route.path[-1]):
        return tr("ends on a zombie, to be fought next turn")
    return tr("safe")


def _chances(risk: Risk) -> str:
    if risk.death:
        return tr(
            "{bite} to be bitten, {death} to die",
            bite=wording.percent(risk.wound),
            death=wording.percent(risk.death),
        )
    if risk.wound:
        return tr("{bite} to be bitten", bite=wording.percent(risk.wound))
    return tr("no bite, if you spend bullets")


def _heading(goal: Goal) -> str:
    if goal.aim in _HEADINGS:
        return _HEADINGS[goal.aim]
    match goal.subject:
        case Laid(kind):
            return tr("Toward {place}", place=wording.place(kind))
        case Pawn() as pawn:
            return tr("Toward {pawn}", pawn=wording.pawn_title(pawn.number))
    if len(goal.cards) > 1:  # a list would not fit on a button
        return trn("Toward {n} dropped item", "Toward {n} dropped items", len(goal.cards))
    return tr("Toward {items}", items=wording.kinds(goal.cards))


def _entry(goal: Goal) -> str:
    if not goal.cards:
        return _heading(goal)
    if not goal.subject:
        return tr("Toward {items}", items=wording.kinds(goal.cards))
    finds = any_of(dict.fromkeys(map(wording.find, goal.cards)))
    if isinstance(goal.subject, Pawn):
        return tr("{heading}: steal {items}", heading=_heading(goal), items=finds)
    return tr("{heading}: {items}", heading=_heading(goal), items=finds)
