"""The screens of a turn on the map. A step is a monster's letter or a victim's square, then a column."""

from collections.abc import Iterable

from bot.controls import HINT, Button, Choice, Menu, Row, Screen, look, play, rows_of, step
from bot.text import counted, listed
from cogs.survival.screens import choices
from cogs.survival.wording.cards import brief, numbers
from games.survival import turns
from games.survival.bestiary import TEAM_SIZE
from games.survival.ground import mask, ring_of
from games.survival.moves import hunting as orders
from games.survival.position import Figure, Night, Phase, Token
from games.survival.tactics import doors_beside, engaged, flight, range_of, reach, routes, strikes
from rendering.boards.survival.camera import close_up

_BACK = Button("Back", step())


def screen(night: Night, name: str, player: str) -> Screen:
    subject, _, column = name.partition(" ")
    if figure := night.find(subject):
        return Screen(*_figure(night, figure, column), focus=name)
    if subject and (token := night.token_at(night.plan.square(subject))):
        return Screen(*_victim(night, token, column), focus=name)
    words, rows = _suspense(night) if night.phase is Phase.SUSPENSE else _hunting(night)
    tags = listed(figure.tag.upper() for figure in night.mendable)
    mended = f"Heals {tags} by 1 ♥. Costs a victim, but no action"
    heals = [
        Choice(f"{holder.name} gives up a victim", play(f"heal {holder.tag}"), mended, "💚")
        for holder in orders.healers(night)
    ]
    if night.rules.healing and not night.mendable and _would_heal(night):
        hurt = listed(figure.name for figure in night.mine if figure.wounds)
        words += f"\n-# No healing: it would put {hurt} back out of action."
    camera = close_up(night) if night.phase is Phase.HUNTING else None
    maps = [Button("Maps", look("map 2"))] * (len(night.scene.maps) > 1)
    if camera:
        maps = maps or [Button("Whole map", look("map 1"))]
        if hidden := [f for f in _enemies(night) if not camera.shows(f.square)]:
            words += (
                f"\n-# Out of view: {_roll_call(f'{f.name} on {night.plan.names[f.square]}' for f in hidden)}"
            )
    rows += [Menu("Heal the team…", heals), [Button("Hint", HINT), Button("Dials", look("dial")), *maps]]
    return Screen(f"{_status(night)}\n{player}{words}", rows, "fight" if camera else "")


def _would_heal(night: Night) -> bool:
    return any(figure.wounds for figure in night.mine) and any(figure.victims for figure in night.mine)


def _enemies(night: Night) -> list[Figure]:
    awake = [f for f in night.figures if f.enemy and not night.asleep >> f.square & 1]
    return sorted(awake, key=lambda figure: int(figure.tag))


def _status(night: Night) -> str:
    notes = [counted(len(night.crypt), "Plot Twist"), f"victims held {len(night.haul)}"]
    if night.rules.escapes:
        have, needed = night.exit_progress
        notes.append("the exit is open" if night.exits else f"exit: {have} of {needed} {night.rules.exit}")
    if night.rules.clock != "none" and not turns.struck(night, night.rules.clock):
        notes.append(f"{night.rules.clock} on turn {turns.STRIKES_AT[night.rules.clock]}")
    enemies = _roll_call(figure.name for figure in _enemies(night))
    team = _roll_call(map(brief, night.mine))
    return f"🟠 {team}\n🟪 {enemies or 'all on the second map'}\n-# {' · '.join(notes)}"


def _roll_call(entries: Iterable[str]) -> str:
    """A narrow screen breaks the line between entries, and not inside one."""
    return " · ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)


def _suspense(night: Night) -> tuple[str, list[Row]]:
    names, team = night.plan.names, routes(night, mask(figure.square for figure in night.mine))
    steps = {token: ring_of(team, 1 << token.square) for token in turns.in_suspense(night)}
    flips: list[Choice] = []
    leads: list[Choice] = []
    for token in sorted(steps, key=steps.__getitem__):
        square, far = names[token.square], f"{counted(steps[token], 'step')} from your team"
        if token.victim:
            leads.append(Choice(f"{token.victim.name} on {square}", step(square), far))
        else:
            flips.append(Choice(f"Flip {square}", play(f"flip {square}"), far))
    nearest = [Button(f"{flip.label}, the nearest", flip.action, "primary") for flip in flips[:1]]
    asked = " or ".join(["flip a ? token"] * bool(flips) + ["move a victim"] * bool(leads))
    rows: list[Row] = [nearest, Menu("Flip another…", flips[1:]), Menu("Move a victim…", leads)]
    return f"**Suspense:** {asked}. Then your monsters act.", rows


def _hunting(night: Night) -> tuple[str, list[Row]]:
    ready = list(night.ready(hostile=False))
    attacks, end = choices.attacks(night, ready), Button("End turn", play("end"))
    picks = [Button(figure.name, step(figure.tag), "primary") for figure in ready[:TEAM_SIZE]]
    others = Menu(
        "More of your team…", [Choice(figure.name, step(figure.tag)) for figure in ready[TEAM_SIZE:]]
    )
    asked = f"pick {'an attack or ' * bool(attacks)}a monster" if ready else "nobody can act"
    words = f"**{counted(night.actions, 'action')} left:** {asked}."
    return words, [Menu("⚔️ Attack…", attacks), *rows_of([*picks, end], 3), others]


def _figure(night: Night, figure: Figure, column: str) -> tuple[str, list[Row]]:
    ends = reach(night, figure).ends
    words = f"**{brief(figure)}**: {numbers(figure.click, range_of(night, figure))}."
    words += "\nIt is beside an enemy: a move needs 4+ on a d6." * engaged(night, figure)
    if column:
        frenzies = [
            choices.attack(night, strike, end)
            for strike in strikes(night, figure, ends)
            for end in choices.in_column(night, column, strike.squares)
        ]
        squares = choices.squares(night, f"move {figure.tag}", choices.in_column(night, column, ends))
        return words, [squares, Menu("Frenzy…", frenzies), [Button("Back", step(figure.tag))]]
    deeds = [
        Button(
            f"Open door {night.plan.names[door[0]]}", play(orders.door_move(night, figure, door)), "success"
        )
        for door in doors_beside(night, figure)
    ]
    if not orders.cannot_escape(night, figure):
        deeds.append(Button("Escape", play(f"escape {figure.tag}"), "success"))
        last = all(mate.minion or mate is figure for mate in night.mine)
        words += "\nOnce it escapes, whoever is still on the map is left behind." * last
    return words + "\nGreen dots are within its reach." * bool(ends), [
        Menu("⚔️ Attack…", choices.attacks(night, [figure])),
        Menu("👣 Go…", choices.errands(night, figure)),
        choices.columns(night, figure.tag, ends),
        [*deeds, _BACK],
    ]


def _victim(night: Night, token: Token, column: str) -> tuple[str, list[Row]]:
    square, ends = night.plan.names[token.square], flight(night, token).ends
    words = f"Move the **{token.victim.name if token.victim else 'victim'}** from {square} to a green dot."
    if column:
        squares = choices.squares(night, f"lead {square}", choices.in_column(night, column, ends))
        return words, [squares, [Button("Back", step(square))]]
    return words, [
        Menu("👣 Run…", choices.flights(night, token)),
        choices.columns(night, square, ends),
        [_BACK],
    ]


def describe(night: Night, move: str) -> str:
    """An order on the map, in words."""
    verb, subject, *rest = *move.split(), "", ""
    if not (figure := night.find(subject)):
        return {
            "flip": f"Flip the token on {subject}.",
            "lead": f"Move the victim on {subject} {'off the map' if rest[0] == 'out' else f'to {rest[0]}'}.",
        }.get(verb, "End the turn, and let them come.")
    for strike in strikes(night, figure, reach(night, figure).ends):
        if strike.target.tag == rest[0] and verb == ("frenzy" if strike.squares else "attack"):
            deed = f"frenzies from {rest[1]} at" if strike.squares else "attacks"
            return f"{figure.name} {deed} {strike.target.name}: {choices.odds(night, strike)}."
    if verb == "move":
        notes = choices.about(night, night.plan.square(rest[0]))
        return f"{figure.name} moves to {rest[0]}{f': {notes}' * bool(notes)}."
    deeds = {"open": "opens the door", "escape": "escapes", "heal": "gives up a victim to heal the team"}
    return f"{figure.name} {deeds[verb]}."
