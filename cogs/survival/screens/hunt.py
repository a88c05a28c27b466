"""The screens of a turn on the map. A step is a monster's letter or a victim's square, then a column."""

from collections.abc import Iterable

from bot.controls import HINT, Button, Choice, Menu, Row, Screen, look, play, rows_of, step
from cogs.survival.screens import choices
from cogs.survival.wording.terms import brief, numbers, toward_exit
from games.i18n import all_of, mark, shown, tr, trc, trn
from games.survival import moves, survey, turns
from games.survival.bestiary import TEAM_SIZE
from games.survival.effects import BREAK_AWAY
from games.survival.figures import Figure
from games.survival.position import Phase, Position, Token
from games.survival.tactics import doors_beside, engaged, range_of
from rendering.boards.survival.camera import close_up

_CLOCKS = {"dawn": mark("dawn on turn {turn}"), "midnight": mark("midnight on turn {turn}")}


def screen(position: Position, name: str, player: str) -> Screen:
    """The board at a step. `player` goes before the prompt."""
    subject, _, column = name.partition(" ")
    if figure := position.find(subject):
        return Screen(*_figure(position, figure, column), focus=name)
    if subject and (token := position.token_at(position.plan.square(subject))):
        return Screen(*_victim(position, token, column), focus=name)
    prompt, rows = _suspense(position) if position.phase is Phase.SUSPENSE else _hunting(position)
    camera = close_up(position) if position.phase is Phase.HUNTING else None
    lines = [_status(position), player + prompt]
    if note := _why_no_healing(position):
        lines.append(f"-# {note}")
    if camera and (hidden := [enemy for enemy in _enemies(position) if not camera.shows(enemy.square)]):
        lines.append(f"-# {_out_of_view(position, hidden)}")
    aids = [Button(trc("button", "Hint"), HINT), Button(trc("button", "Dials"), look("dial"))]
    if len(position.layout.maps) > 1:
        aids.append(Button(trc("button", "Maps"), look("map 2")))
    elif camera:
        aids.append(Button(tr("Whole map"), look("map 1")))
    return Screen("\n".join(lines), [*rows, _healing(position), aids], "fight" if camera else "")


def _healing(position: Position) -> Menu:
    tags = all_of(figure.tag.upper() for figure in position.mendable)
    effect = tr("Heals {tags} by 1 ♥. Costs a victim, but no action", tags=tags)
    heals = [
        Choice(
            tr("{figure} gives up a victim", figure=holder.name),
            play(str(moves.Heal(holder.tag))),
            effect,
            "💚",
        )
        for holder in moves.healers(position)
    ]
    return Menu(tr("Heal the team…"), heals)


def _why_no_healing(position: Position) -> str:
    """Where a player would expect it: somebody is hurt, and somebody has a victim."""
    hurt = [figure.name for figure in position.mine if figure.wounds]
    expected = position.rules.healing and hurt and any(figure.victims for figure in position.mine)
    if not expected or position.mendable:
        return ""
    return tr("No healing: it would put {figures} back out of action.", figures=all_of(hurt))


def _out_of_view(position: Position, hidden: list[Figure]) -> str:
    names = position.plan.names
    placed = (tr("{figure} on {square}", figure=enemy.name, square=names[enemy.square]) for enemy in hidden)
    return tr("Out of view: {figures}", figures=_roll_call(placed))


def _enemies(position: Position) -> list[Figure]:
    awake = [enemy for enemy in position.enemies if not position.sleeps(enemy.square)]
    return sorted(awake, key=lambda enemy: int(enemy.tag))


def _status(position: Position) -> str:
    rules = position.rules
    notes = [
        trn("{n} Plot Twist", "{n} Plot Twists", len(position.crypt)),
        tr("victims held {count}", count=len(position.haul)),
    ]
    if position.exit_open:
        notes.append(tr("the exit is open"))
    elif rules.escapes:
        have, needed = position.exit_progress
        # Translators: {have} is a bare number, and {needed} is such as "6 kills".
        notes.append(tr("exit: {have} of {needed}", have=have, needed=toward_exit(rules.exit, needed)))
    if rules.clock != "none" and not turns.struck(position, rules.clock):
        notes.append(tr(_CLOCKS[rules.clock], turn=turns.STRIKES_AT[rules.clock]))
    enemies = _roll_call(shown(enemy.name) for enemy in _enemies(position)) or tr("all on the second map")
    return f"🟠 {_roll_call(map(brief, position.mine))}\n🟪 {enemies}\n-# {' · '.join(notes)}"


def _roll_call(entries: Iterable[str]) -> str:
    """A narrow screen breaks the line between entries, and not inside one."""
    return " · ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)


def _suspense(position: Position) -> tuple[str, list[Row]]:
    team = survey.Distances(position, (figure.square for figure in position.mine))
    nearest: list[Button] = []
    flips: list[Choice] = []
    leads: list[Choice] = []
    for token in sorted(turns.in_suspense(position), key=lambda token: team.to(token.square)):
        square = position.plan.squares[token.square]
        far = trn("{n} step from your team", "{n} steps from your team", team.to(token.square))
        flip = play(str(moves.Flip(square)))
        if token.victim:
            label = tr("{victim} on {square}", victim=tr(token.victim.name), square=square)
            leads.append(Choice(label, step(str(square)), far))
        elif nearest:
            flips.append(Choice(tr("Flip {square}", square=square), flip, far))
        else:
            nearest.append(Button(tr("Flip {square}, the nearest", square=square), flip, "primary"))
    if nearest and leads:
        prompt = tr("**Suspense:** flip a ? token or move a victim. Then your monsters act.")
    elif nearest:
        prompt = tr("**Suspense:** flip a ? token. Then your monsters act.")
    else:
        prompt = tr("**Suspense:** move a victim. Then your monsters act.")
    return prompt, [nearest, Menu(tr("Flip another…"), flips), Menu(tr("Move a victim…"), leads)]


def _hunting(position: Position) -> tuple[str, list[Row]]:
    ready, left = list(position.ready(hostile=False)), position.actions
    attacks = choices.attacks(position, ready)
    if attacks:
        prompt = trn(
            "**{n} action left:** pick an attack or a monster.",
            "**{n} actions left:** pick an attack or a monster.",
            left,
        )
    elif ready:
        prompt = trn("**{n} action left:** pick a monster.", "**{n} actions left:** pick a monster.", left)
    else:
        prompt = trn("**{n} action left:** nobody can act.", "**{n} actions left:** nobody can act.", left)
    picks = [Button(shown(figure.name), step(figure.tag), "primary") for figure in ready[:TEAM_SIZE]]
    others = [Choice(shown(figure.name), step(figure.tag)) for figure in ready[TEAM_SIZE:]]
    return prompt, [
        Menu(tr("⚔️ Attack…"), attacks),
        *rows_of([*picks, Button(tr("End turn"), play(str(moves.EndTurn())))], 3),
        Menu(tr("More of your team…"), others),
    ]


def _figure(position: Position, figure: Figure, column: str) -> tuple[str, list[Row]]:
    ends = survey.destinations(position, figure)
    lines = [f"**{brief(figure)}**: {numbers(figure.click, range_of(position, figure))}."]
    if engaged(position, figure):
        lines.append(tr("It is beside an enemy: a move needs {roll}+ on a d6.", roll=BREAK_AWAY))
    if column:
        frenzies = [
            choices.attack(position, strike, end)
            for strike in survey.strikes_of(position, figure)
            for end in choices.down_column(position, column, survey.frenzy_squares(strike))
        ]
        squares = choices.square_menu(position, figure, choices.down_column(position, column, ends))
        return "\n".join(lines), [squares, Menu(tr("Frenzy…"), frenzies), [_back(figure.tag)]]
    openings = [moves.Open.of(position, figure, door) for door in doors_beside(position, figure)]
    buttons = [
        Button(tr("Open door {square}", square=move.square), play(str(move)), "success") for move in openings
    ]
    if moves.can_escape(position, figure):
        buttons.append(Button(trc("button", "Escape"), play(str(moves.Escape(figure.tag))), "success"))
        if all(mate.minion or mate is figure for mate in position.mine):
            lines.append(tr("Once it escapes, whoever is still on the map is left behind."))
    if ends:
        lines.append(tr("Green dots are within its reach."))
    return "\n".join(lines), [
        Menu(tr("⚔️ Attack…"), choices.attacks(position, [figure])),
        Menu(tr("👣 Go…"), choices.errands(position, figure)),
        choices.column_menu(position, figure.tag, ends),
        [*buttons, _back()],
    ]


def _victim(position: Position, token: Token, column: str) -> tuple[str, list[Row]]:
    square, ends = position.plan.names[token.square], survey.destinations(position, token)
    if token.victim:
        prompt = tr(
            "Move the **{victim}** from {square} to a green dot.", victim=tr(token.victim.name), square=square
        )
    else:
        prompt = tr("Move the **victim** from {square} to a green dot.", square=square)
    if column:
        squares = choices.square_menu(position, token, choices.down_column(position, column, ends))
        return prompt, [squares, [_back(square)]]
    return prompt, [
        Menu(tr("👣 Run…"), choices.flights(position, token)),
        choices.column_menu(position, square, ends),
        [_back()],
    ]


def _back(to: str = "") -> Button:
    return Button(trc("button", "Back"), step(to))
