"""The board's words and controls, for each choice that a turn can bring."""

from collections import Counter
from collections.abc import Iterator

from bot import controls
from bot.controls import Button, Choice, Menu, Screen, play, rows_of, step
from bot.text import counted, listed, rolled, who
from cogs.signs import words
from games.grid import Square
from games.signs import computer, fights, growth, master, quest
from games.signs.cards import CARDS, find_name
from games.signs.goals import Goal, goals
from games.signs.moves import FACINGS, lay_move, moves_of
from games.signs.position import HAND, HEART, SEARCH_PRICE, STEP, TEAMS, Pawn, Phase, Position, Theft
from games.signs.routes import ducts, reach
from games.signs.tiles import TILES, Laid

CARDS_BUTTON = Button("My cards", controls.look("hand"))
BACK = Button("Back", step())
_ASIDES = [CARDS_BUTTON, Button("Whole map", controls.look("map"))]
_EMOJI = {
    "master": "👑",
    "site": "🔎",
    "dropped": "🎒",
    "rival": "🥊",
    "heart": "❤️",
    "bullet": "🔫",
    "counter": "❓",
}


def board(position: Position, name: str) -> Screen:
    go, pawn = position.go, position.decider
    means = f"❤️ {pawn.life / HEART:g}, {counted(pawn.bullets, 'bullet')}"
    call = f"{who(pawn.seat)} as **{pawn.name}**: {means}."
    if go.phase is Phase.STACK:
        stacks = [Button(zone.title(), play(f"draw {zone}"), "primary") for zone in position.open_stacks]
        screen = Screen("Which stack do you draw a tile from?", [stacks])
    elif go.phase is Phase.LAY:
        screen = _laying(position, name)
    elif go.theft:
        screen = _theft(position, go.theft)
    elif go.peek is not None:
        look = Button("Take a card", controls.look("hand"), "primary")
        screen = Screen(f"The Magic Key opens {words.pawn(go.peek)}'s hand to you.", [[look]])
    elif go.miss:
        screen = _miss(position)
    else:
        screen = {"square": _squares, "face": _facing, "more": _more}.get(name, _acting)(position)
    return Screen(f"{call}\n{screen.text}", [*screen.rows, _ASIDES], screen.focus)


def _laying(position: Position, picked: str) -> Screen:
    kind = position.go.drawn
    spots: dict[str, list[Laid]] = {}
    for laid in growth.places(position):
        spots.setdefault(str(laid.centre), []).append(laid)
    if picked in spots:
        facings = [
            Button(FACINGS[laid.turns].title(), play(lay_move(laid)), "primary") for laid in spots[picked]
        ]
        return Screen(
            f"Which way does it face on {picked}? The picture shows each.", [facings, [BACK]], picked
        )
    steps = position.pawn.square.reach
    choices = [
        Choice(
            spot,
            step(spot) if ways[1:] else play(lay_move(ways[0])),
            f"{counted(steps(ways[0].centre), 'square')} from you",
        )
        for spot, ways in sorted(spots.items(), key=lambda spot: steps(spot[1][0].centre))
    ]
    best = growth.best_place(position)
    auto = Button("Lay it for me", play(lay_move(best)) if best else None, "primary")
    return Screen(
        f"You drew **{TILES[kind].title}**. Where does it go?", [Menu("Lay it on…", choices), [auto]]
    )


def _theft(position: Position, theft: Theft) -> Screen:
    if theft.answering:
        mine, theirs, rival = theft.defence, theft.attack, position.pawn
        stakes = "A tie keeps it, and beating them costs them a heart."
    else:
        mine, theirs, rival = theft.attack, theft.defence, position.pawns[theft.victim]
        stakes = f"They may answer with {counted(rival.bullets, 'bullet')}, and losing costs you a heart."
    labels = {
        f"Add {count}: make it {mine + count}" if count else "Add none": play(f"add {count}")
        for count in quest.raises(position, theft)
    }
    buttons = rows_of([Button(*each) for each in labels.items()], 2)
    menu = Menu("Add…", [Choice(*each) for each in labels.items()])
    score = f"You have **{mine}** against {words.pawn(rival.number)}'s **{theirs}**"
    text = f"{score}, for {words.things([theft.card])}. Add bullets? {stakes}"
    return Screen(text, buttons if len(buttons) <= 2 else [menu])


def _miss(position: Position) -> Screen:
    zombie, price = position.zombies_on(position.pawn.square)[0], fights.shortfall(position)
    can_pay = price <= position.pawn.bullets
    text = (
        f"Your {rolled([position.go.miss])} is **{price} short** of killing {words.things([zombie.breed])}."
    )
    if fights.fatal(position):
        text += " Its bite would kill you."
    if fights.spoils_a_search(position) and can_pay:
        text += f" A search takes {SEARCH_PRICE} bullets, and you would have too few left."
    shoot = Button(f"Spend {counted(price, 'bullet')}", play("shoot") if can_pay else None, "primary")
    cost = "Use the Bandages" if "bandages" in position.pawn.table else f"Lose {words.hearts(zombie.bite)}"
    bleed = Button("Die" if fights.fatal(position) else f"{cost}, roll again", play("bleed"))
    return Screen(text + ("" if can_pay else " One of **My cards** could turn it."), [[shoot], [bleed]])


def _acting(position: Position) -> Screen:
    pawn, legal, options = position.pawn, moves_of(position), goals(position)
    walking = any(move.startswith("go ") for move in legal)
    deeds = [button for button, move in _deeds(position) if move in legal]
    urgent = any(button.style == "success" for button in deeds)
    rows = [*rows_of(deeds[:2], 1), *rows_of(deeds[2:])]
    if not urgent and (best := computer.favourite(position, options)) and best.stop:
        rows.append([Button(_heading(best), play(f"toward {best.end}"), "primary", _EMOJI.get(best.aim))])
    steps = counted(position.go.strides // (1 if pawn.jeep else STEP), "square")
    move = f"You may move **{steps}**{' by jeep' * pawn.jeep}." if walking else "You can move no farther."
    lines, last = [f"{move} {_errand(position)}", *_notes(position)], []
    if walking:
        last.append(Button("Square…", step("square")))
    elif len(pawn.hand) >= HAND:
        last.append(Button("Discard…", controls.look("hand")))
        lines.append("-# Your hand is full. Discard, and you draw next turn: items are in the deck too.")
    if "end" in legal:
        last.append(Button("Share…" if quest.gifts(position) else "More…", step("more")))
        last.append(Button("End turn", play("end"), "secondary" if rows else "primary"))
    return Screen("\n".join(lines), [*rows, _destinations(position, options), last])


def _destinations(position: Position, options: list[Goal]) -> Menu:
    choices: dict[Square, Choice] = {}
    for goal in sorted(options, key=lambda goal: not goal.needed and goal.aim in ("place", "mate")):
        if goal.stop and goal.end not in choices:
            emoji = _EMOJI.get(goal.aim, "📍")
            choices[goal.end] = Choice(_heading(goal), play(f"toward {goal.end}"), _journey(goal), emoji)
    crawls = [
        Choice(
            f"By duct to {position.streets.tile_at[duct].tile.title}",
            play(f"duct {duct}"),
            "In place of your move",
        )
        for duct in ducts(position)
    ]
    return Menu("Go toward…", [*crawls, *choices.values()])


def _deeds(position: Position) -> Iterator[tuple[Button, str]]:
    """What can be done on the spot, green if it helps the team. Thefts past the second are under More."""
    pawn = position.pawn
    lacking, indoors = position.lacks(pawn.team), pawn.square in position.streets.indoors
    yield Button("Face the Master", step("face"), "success", "👑"), "face"
    stock = position.stock(position.streets.tile_at[pawn.square])
    useful = indoors and pawn.bullets >= SEARCH_PRICE and any(CARDS[card].slot in lacking for card in stock)
    for card in stock:
        move, odds = f"search {find_name(card)}", " (50%)" * position.rules.item_rolls
        label = f"Search for {words.find(card)}{odds}"
        yield Button(label, play(move), "success" if CARDS[card].slot in lacking else "secondary", "🔎"), move
    for rival, card in quest.thefts(position)[:2]:
        move = f"steal {rival.name.lower()} {card}"
        yield Button(f"Steal {rival.name}'s {CARDS[card].name}", play(move), "success", "🥊"), move
    yield (
        Button("Attack the zombie", play("attack"), "success" if useful else "secondary"),
        "attack",
    )


def _errand(position: Position) -> str:
    pawn = position.pawn
    if pawn.shaken:
        return "Get away from the Master!"
    if lacking := position.lacks(pawn.team):
        return f"{TEAMS[pawn.team]} still need {words.wants(lacking)}."
    if not position.master:
        return "Your team has its set. The Master has yet to appear."
    if missing := position.lacks(pawn.team, at_master=True):
        return f"Your team has its set: bring {words.wants(missing)} to the Master's tile."
    return "Your set is on the Master's tile: stand beside him and face him."


def _notes(position: Position) -> Iterator[str]:
    pawn = position.pawn
    if pawn.table:
        yield f"-# You carry {words.things(pawn.table)}."
    if pawn.bullets < SEARCH_PRICE and position.stock(position.streets.tile_at[pawn.square]):
        yield f"-# A search here takes {SEARCH_PRICE} bullets."
    if pawn.curses:
        yield "\n".join(
            f"-# {CARDS[card].name} was played on you: {CARDS[card].text}." for card in pawn.curses
        )
    if position.truce:
        yield "-# Dead Calm: nobody fights zombies."


def _heading(goal: Goal) -> str:
    if goal.aim == "master":
        return "Toward the Master"
    if isinstance(goal.subject, Laid):
        finds = f": {listed(map(words.find, goal.cards), 'or')}" if goal.cards else ""
        return f"Toward {goal.subject.tile.title}{finds}"
    if isinstance(goal.subject, Pawn):
        return f"Toward {goal.subject.name}" + (
            f": steal {listed(map(words.find, goal.cards[:1]))}" if goal.cards else ""
        )
    if goal.aim == "dropped":
        return f"Toward {words.things(goal.cards)}"
    return "Explore the map's edge" if goal.aim == "edge" else f"Toward the nearest {goal.aim}"


def _journey(goal: Goal) -> str:
    arrival = "you get there" if goal.stop == goal.end else f"you get as far as {goal.stop}"
    return f"{counted(len(goal.route.path), 'square')}, {_danger(goal.route.zombies)}; {arrival}"


def _danger(zombies: int) -> str:
    return f"{counted(zombies, 'zombie') if zombies else 'no zombies'} on the way"


def _squares(position: Position) -> Screen:
    choices = []
    for square, route in sorted(reach(position).items()):
        laid = position.streets.tile_at[square]
        inside = f", in {laid.tile.title}" if square in position.streets.indoors else ""
        loot = [loot.thing for loot in position.loot if loot.square in route.path]
        gains = f"; picks up {words.things(loot)}" if loot else ""
        journey = f"{counted(len(route.path), 'square')}, {_danger(route.zombies)}{gains}"
        choices.append(Choice(f"{square}{inside}", play(f"go {square}"), journey))
    text = "Pick a square. Green boxes are safe to reach, and orange rings mean zombies on the way."
    return Screen(text, [Menu("Go to…", choices), [BACK]])


def _facing(position: Position) -> Screen:
    choices = []
    for offering in reversed(master.offerings(position)):
        label = f"Discard {words.wants(Counter(offering)) or 'nothing'}"
        odds = f"{(len(offering) + 1) / 6:.0%}: win on {6 - len(offering)}{'+' * bool(offering)}"
        choices.append(Choice(label, play(" ".join(("face", *offering))), odds))
    text = (
        "Roll a 6 to win the game. Each item that you discard adds 1. "
        "Failing costs 2 hearts, and the items stay spent."
    )
    return Screen(text, [Menu("Face him…", choices), [BACK]])


def _more(position: Position) -> Screen:
    gifts = [
        Choice(f"Give {mate.name} {words.things([thing])}", play(f"give {mate.name.lower()} {thing}"))
        for mate, thing in quest.gifts(position)
    ]
    thefts = [
        Choice(f"Steal {rival.name}'s {CARDS[card].name}", play(f"steal {rival.name.lower()} {card}"))
        for rival, card in quest.thefts(position)
    ]
    orders = [
        Choice(words.ORDERS[move.split()[1]].capitalize(), play(move))
        for move in moves_of(position)
        if move.startswith(("bullets", "tiles"))
    ]
    pawn = position.pawn
    standing = f"{words.ORDERS[pawn.order]}; {words.ORDERS['choose' if pawn.lays_tiles else 'auto']}"
    text = f"Team-mates side by side may share items and bullets.\nYour standing orders: {standing}."
    return Screen(
        text, [Menu("Give…", gifts), Menu("Steal…", thefts), Menu("Change an order…", orders), [BACK]]
    )
