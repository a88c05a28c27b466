"""The main board of a turn: what can be done on the spot, and where to go."""

from collections.abc import Iterator

from bot import controls
from bot.controls import Button, Choice, Menu, Screen, Style, rows_of, step
from cogs.signs import wording
from cogs.signs.screens.buttons import play
from cogs.signs.screens.steps import danger, length, theft_label
from games.grid import Square
from games.i18n import TranslatedDict, any_of, mark, tr, trn
from games.signs import computer, quest
from games.signs.cards import CARDS
from games.signs.goals import Goal, goals
from games.signs.moves import Attack, Crawl, End, Face, Search, Steal, Toward, Walk
from games.signs.position import HAND, SEARCH_PRICE, TEAMS, Pawn, Position
from games.signs.routes import squares_left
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
        "heart": mark("Toward the nearest heart"),
        "bullet": mark("Toward the nearest bullet"),
        # Translators: a game piece that lies face down, and may be a heart or a bullet.
        "counter": mark("Toward the nearest counter"),
    }
)


def acting(position: Position) -> Screen:
    options, walking = goals(position), bool(Walk.offered(position))
    actions = list(_on_the_spot(position))
    urgent = any(button.style == "success" for button in actions)
    rows = [*rows_of(actions[:2], 1), *rows_of(actions[2:])]
    if not urgent and (best := computer.favourite(position, options)) and best.stop:
        rows.append([Button(_heading(best), play(Toward(best.end)), "primary", _EMOJI.get(best.aim))])
    allowance = _allowance(position) if walking else tr("You can move no farther.")
    notes, last = list(_notes(position)), []
    if walking:
        # Translators: a button that opens a list of the map's squares.
        last.append(Button(tr("Square…"), step("square")))
    elif len(position.pawn.hand) >= HAND:
        last.append(Button(tr("Discard…"), controls.look("hand")))
        notes.append(tr("Your hand is full. Discard, and you draw next turn: items are in the deck too."))
    if End.offered(position):
        last.append(Button(tr("Share…") if quest.gifts(position) else tr("More…"), step("more")))
        last.append(Button(tr("End turn"), play(End()), "secondary" if rows else "primary"))
    lines = [f"{allowance} {_errand(position)}", *(f"-# {note}" for note in notes)]
    return Screen("\n".join(lines), [*rows, _destinations(position, options), last])


def _on_the_spot(position: Position) -> Iterator[Button]:
    """Green if it helps the team. Thefts past the second are under More."""
    pawn = position.pawn
    lacking = position.lacks(pawn.team)
    if Face.offered(position):
        yield Button(tr("Face the Master"), step("face"), "success", "👑")
    for search in Search.offered(position):
        label = tr("Search for {item}", item=wording.find(search.card))
        if position.rules.item_rolls:
            label += f" ({quest.SEARCH_CHANCE:.0%})"
        yield Button(label, play(search), _style(helps=CARDS[search.card].slot in lacking), "🔎")
    for steal in Steal.offered(position)[:2]:
        yield Button(theft_label(steal), play(steal), "success", "🥊")
    for attack in Attack.offered(position):
        stock = position.stock(position.streets.tile_at[pawn.square])
        could_search = pawn.square in position.streets.indoors and pawn.bullets >= SEARCH_PRICE
        helps = could_search and any(CARDS[card].slot in lacking for card in stock)
        yield Button(tr("Attack the zombie"), play(attack), _style(helps=helps))


def _style(*, helps: bool) -> Style:
    return "success" if helps else "secondary"


def _allowance(position: Position) -> str:
    squares = squares_left(position)
    if position.pawn.jeep:
        return trn("You may move **{n} square** by jeep.", "You may move **{n} squares** by jeep.", squares)
    return trn("You may move **{n} square**.", "You may move **{n} squares**.", squares)


def _errand(position: Position) -> str:
    pawn = position.pawn
    if pawn.shaken:
        return tr("Get away from the Master!")
    if lacking := position.lacks(pawn.team):
        return tr("{team} still need {items}.", team=tr(TEAMS[pawn.team]), items=wording.wants(lacking))
    if not position.master:
        return tr("Your team has its set. The Master has yet to appear.")
    if missing := position.lacks(pawn.team, at_master=True):
        return tr("Your team has its set: bring {items} to the Master's tile.", items=wording.wants(missing))
    return tr("Your set is on the Master's tile: stand beside him and face him.")


def _notes(position: Position) -> Iterator[str]:
    pawn = position.pawn
    if pawn.table:
        yield tr("You carry {items}.", items=wording.things(pawn.table))
    if pawn.bullets < SEARCH_PRICE and position.stock(position.streets.tile_at[pawn.square]):
        yield trn("A search here takes {n} bullet.", "A search here takes {n} bullets.", SEARCH_PRICE)
    for card in pawn.curses:
        yield tr(
            "{card} was played on you: {text}.", card=wording.card_name(card), text=wording.card_text(card)
        )
    if position.truce:
        yield tr("{card}: nobody fights zombies.", card=wording.card_name("truce"))


def _destinations(position: Position, options: list[Goal]) -> Menu:
    choices: dict[Square, Choice] = {}
    for goal in sorted(options, key=lambda goal: not goal.needed and goal.aim in ("place", "mate")):
        if goal.stop and goal.end not in choices:
            emoji = _EMOJI.get(goal.aim, "📍")
            choices[goal.end] = Choice(_heading(goal), play(Toward(goal.end)), _journey(goal), emoji)
    crawls = [
        Choice(
            tr("By duct to {place}", place=wording.place(position.streets.tile_at[crawl.duct].kind)),
            play(crawl),
            tr("In place of your move"),
        )
        for crawl in Crawl.offered(position)
    ]
    return Menu(tr("Go toward…"), [*crawls, *choices.values()])


def _heading(goal: Goal) -> str:
    if goal.aim in _HEADINGS:
        return _HEADINGS[goal.aim]
    finds = [wording.find(card) for card in goal.cards]
    match goal.subject:
        case Laid(kind) if finds:
            return tr("Toward {place}: {items}", place=wording.place(kind), items=any_of(finds))
        case Laid(kind):
            return tr("Toward {place}", place=wording.place(kind))
        case Pawn() as rival if finds:
            return tr("Toward {rival}: steal {item}", rival=rival.name, item=finds[0])
        case Pawn() as mate:
            return tr("Toward {mate}", mate=mate.name)
    return tr("Toward {items}", items=wording.things(goal.cards))


def _journey(goal: Goal) -> str:
    way = {"length": length(goal.route), "danger": danger(goal.route)}
    if goal.stop == goal.end:
        # Translators: as in "5 squares, no zombies on the way; you get there".
        return tr("{length}, {danger}; you get there", **way)
    return tr("{length}, {danger}; you get as far as {square}", square=goal.stop, **way)
