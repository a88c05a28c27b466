"""The steps toward a move, once a monster or a victim is picked."""

from bot.controls import Button, Menu, Row, Screen, confirm, play, step
from cogs.survival.screens import choices
from cogs.survival.wording.terms import brief, numbers
from cogs.survival.wording.tips import tips
from games.i18n import shown, tr, trc
from games.survival import moves, survey
from games.survival.effects import BREAK_AWAY_CHANCE
from games.survival.figures import Figure
from games.survival.position import Position, Token
from games.survival.tactics import doors_beside, engaged, range_of


def for_monster(position: Position, figure: Figure, column: str) -> Screen:
    ends = survey.destinations(position, figure)
    if ends:
        prompt = tr("**{figure}** can reach the green dots.", figure=brief(figure))
    else:
        prompt = tr("**{figure}** cannot move.", figure=brief(figure))
    notes = [_hindrance(position, figure) if ends else "", _why_no_escape(position, figure)]
    attacks = choices.attacks(position, [figure], harmless=True)
    if not (attacks or any(notes)):  # there is room, and no odds that say the same
        notes.append(numbers(figure.click, range_of(position, figure)))
    text = "\n".join([prompt, *(f"-# {note}" for note in notes if note)])
    if column:
        frenzies = [
            choices.attack(position, strike, end)
            for strike in survey.strikes_of(position, figure)
            for end in choices.down_column(position, column, survey.frenzy_squares(strike))
        ]
        squares = choices.square_menu(position, figure, choices.down_column(position, column, ends))
        return Screen(text, [squares, Menu(tr("Charge…"), frenzies), [back(figure.tag)]], tips=tips("square"))
    rows: list[Row] = [
        _escape(position, figure),
        Menu(tr("⚔️ Attack…"), attacks),
        Menu(tr("👣 Go…"), choices.errands(position, figure)),
        choices.column_menu(position, figure.tag, ends),
        [*_doors(position, figure), back()],
    ]
    return Screen(text, rows, tips=tips("move", "escape") if position.exit_open else tips("move"))


def _hindrance(position: Position, figure: Figure) -> str:
    if engaged(position, figure):
        chance = f"{BREAK_AWAY_CHANCE:.0%}"
        if range_of(position, figure):
            return tr("Beside an enemy: no shots, and a move works {chance} of the time.", chance=chance)
        return tr("Beside an enemy: a move works {chance} of the time.", chance=chance)
    return tr("Rough ground halves its speed.") if position.layout.hinders(figure.square) else ""


def _why_no_escape(position: Position, figure: Figure) -> str:
    """For one that stands on the exit, or could get to it once it is open."""
    exits = survey.exit_squares(position)
    if figure.square in exits:
        return shown(moves.Escape(figure.tag).obstacle(position, figure) or "")
    if position.exit_open and not set(exits).isdisjoint(survey.destinations(position, figure)):
        return tr("Move onto an exit arrow now, and escape on a later turn.")
    return ""


def _escape(position: Position, figure: Figure) -> list[Button]:
    if not moves.can_escape(position, figure):
        return []
    making = confirm if moves.ends_the_level(position, figure) else play
    return [Button(trc("button", "Escape"), making(str(moves.Escape(figure.tag))), "success")]


def _doors(position: Position, figure: Figure) -> list[Button]:
    openings = [moves.Open.of(position, figure, door) for door in doors_beside(position, figure)]
    return [
        Button(tr("Open door {square}", square=move.square), play(str(move)), "success") for move in openings
    ]


def for_victim(position: Position, token: Token, column: str) -> Screen:
    square, ends = position.plan.names[token.square], survey.destinations(position, token)
    if token.victim:
        prompt = tr(
            "Move the **{victim}** from {square} to a green dot.", victim=tr(token.victim.name), square=square
        )
    else:
        prompt = tr("Move the **victim** from {square} to a green dot.", square=square)
    if column:
        squares = choices.square_menu(position, token, choices.down_column(position, column, ends))
        return Screen(prompt, [squares, [back(square)]], tips=tips("square"))
    rows: list[Row] = [
        Menu(tr("👣 Run…"), choices.flights(position, token)),
        choices.column_menu(position, square, ends),
        [back()],
    ]
    return Screen(prompt, rows, tips=tips("run"))


def back(to: str = "") -> Button:
    return Button(trc("button", "Back"), step(to))
