"""The screens of a turn on the map. A step is `heal`, or a monster's letter or a victim's square."""

from dataclasses import replace

from bot.controls import HINT, Button, Choice, Menu, Row, Screen, look, play, rows_of, step
from cogs.survival.screens import choices, orders
from cogs.survival.wording.tips import tips
from games.i18n import all_of, any_of, mark, shown, tr, trc, trn
from games.survival import moves, survey, turns
from games.survival.figures import Figure
from games.survival.position import Phase, Position, Token
from rendering.boards.survival.alt import condition

HEAL = "heal"
MOST_BUTTONS = 8  # for monsters; minions beyond that go in a menu


def screen(position: Position, name: str, player: str) -> Screen:
    """The board at a step, which may end with a column. `player` goes before the prompt."""
    subject, _, column = name.partition(" ")
    if subject == HEAL:
        found = _healing(position)
    elif figure := position.find(subject):
        found = replace(orders.for_monster(position, figure, column), focus=name)
    elif subject and (token := position.token_at(position.plan.square(subject))):
        found = replace(orders.for_victim(position, token, column), focus=name)
    else:
        found = _suspense(position) if position.phase is Phase.SUSPENSE else _hunting(position)
    return replace(found, text=player + found.text)


def _aids(position: Position) -> list[Button]:
    """Map opens on the one that the board does not show."""
    elsewhere = len(position.layout.maps) > 1 and not position.awake
    return [
        Button(trc("button", "Stats"), look("dial")),
        Button(trc("button", "Map"), look("map 2" if elsewhere else "map 1")),
    ]


def _hint() -> Button:
    return Button(trc("button", "Hint"), HINT)


def _heal(position: Position) -> list[Button]:
    return [Button(tr("Heal…"), step(HEAL), "success")] if moves.healers(position) else []


def _healing(position: Position) -> Screen:
    prompt = tr(
        "Give up a victim to heal {tags} by 1 ♥? It takes no action.",
        tags=all_of(figure.tag.upper() for figure in position.mendable),
    )
    if stuck := [
        figure.name for figure in position.mine if figure.wounds and figure not in position.mendable
    ]:
        prompt += "\n-# " + tr(
            "Not {figures}: that would mean going back out of action.", figures=all_of(stuck)
        )
    heals = [
        Choice(
            tr("{figure} gives up a victim", figure=holder.name),
            play(str(moves.Heal(holder.tag))),
            emoji="💚",
        )
        for holder in moves.healers(position)
    ]
    return Screen(prompt, [Menu(tr("Heal the team…"), heals), [orders.back()]], "team", tips=tips("heal"))


def _why_no_healing(position: Position) -> str:
    """Where a player would expect it: somebody is hurt, and somebody has a victim."""
    hurt = [figure.name for figure in position.mine if figure.wounds]
    expected = position.rules.healing and hurt and any(figure.victims for figure in position.mine)
    if not expected or position.mendable:
        return ""
    return tr("No healing: it would put {figures} back out of action.", figures=all_of(hurt))


def _suspense(position: Position) -> Screen:
    team = survey.Distances(position, (figure.square for figure in position.mine))
    tokens = sorted(turns.in_suspense(position), key=lambda token: team.to(token.square))
    hidden, victims = [t for t in tokens if not t.victim], [t for t in tokens if t.victim]
    decoys = position.rules.transformation
    if decoys:  # so the first to be offered is the one that can do least harm
        hidden.reverse()
    if hidden and victims:
        prompt = tr("**First flip a ? token** or move a victim. Then your monsters act.")
        others = tr("Move a victim, or flip another…") if hidden[1:] else tr("Move a victim…")
    elif hidden:
        prompt, others = tr("**First flip a ? token.** Then your monsters act."), tr("Flip another…")
    else:
        prompt, others = tr("**First move a victim.** Then your monsters act."), tr("Move a victim…")
    if hidden:
        square = position.plan.squares[hidden[0].square]
        label = mark("Flip {square}, the farthest") if decoys else mark("Flip {square}, the nearest")
        likeliest = [Button(tr(label, square=square), play(str(moves.Flip(square))), "primary")]
    else:
        likeliest = _beckon(position, victims[0], team)
    entries = [_token(position, token, team) for token in (*victims, *hidden[1:])]
    rows: list[Row] = [[*likeliest, *_heal(position), _hint()], Menu(others, entries), _aids(position)]
    due = {"flip": hidden and not decoys, "decoy": hidden and decoys, "lead": victims}
    return Screen(prompt, rows, tips=tips(*filter(due.get, due)))


def _beckon(position: Position, token: Token, team: survey.Distances) -> list[Button]:
    """The move that brings a victim nearest to the team, unless every move takes it farther off."""
    ends = team.nearest(survey.destinations(position, token))
    if not (token.victim and ends) or team.to(ends[0]) > team.to(token.square):
        return []
    move = moves.Lead(position.plan.squares[token.square], position.plan.squares[ends[0]])
    return [Button(tr("Lure the {victim}", victim=tr(token.victim.name)), play(str(move)), "primary")]


def _token(position: Position, token: Token, team: survey.Distances) -> Choice:
    square = position.plan.squares[token.square]
    far = trn("{n} step from your team", "{n} steps from your team", team.to(token.square))
    if not token.victim:
        return Choice(tr("Flip {square}", square=square), play(str(moves.Flip(square))), far, "❓")
    label = tr("Move the {victim} on {square}", victim=tr(token.victim.name), square=square)
    return Choice(label, step(str(square)), far, "🏃")


def _hunting(position: Position) -> Screen:
    ready, left = list(position.ready(hostile=False)), position.actions
    attacks = choices.attacks(position, ready)
    if attacks:
        prompt = trn(
            "**{n} action left:** attack or move.",
            "**{n} actions left:** attack or move.",
            left,
        )
    elif ready:
        prompt = trn(
            "**{n} action left:** no enemy is in reach, so pick who moves.",
            "**{n} actions left:** no enemy is in reach, so pick who moves.",
            left,
        )
    else:
        prompt = trn("**{n} action left:** nobody can act.", "**{n} actions left:** nobody can act.", left)
    notes = [_who_cannot_act(position), _about_escaping(position, ready), _why_no_healing(position)]
    picks = [_pick(position, figure, crowded=len(ready) > 4) for figure in ready[:MOST_BUTTONS]]
    others = [Choice(shown(figure.name), step(figure.tag)) for figure in ready[MOST_BUTTONS:]]
    rows: list[Row] = [
        Menu(tr("⚔️ Attack…"), attacks),
        *rows_of([*picks, *_heal(position), Button(tr("End turn"), play(str(moves.EndTurn())))]),
        Menu(tr("More of your team…"), others),
        [_hint(), *_aids(position)],
    ]
    due = {
        "act": True,
        "attack": bool(attacks),
        "charge": any(figure.blooded for figure in ready),
        "hourglass": any(figure.click.hourglass for figure in position.figures),
    }
    text = "\n".join([prompt, *(f"-# {note}" for note in notes if note)])
    return Screen(text, rows, "fight", tips=tips(*filter(due.get, due)))


def _pick(position: Position, figure: Figure, *, crowded: bool) -> Button:
    """A large team goes by its letters, so that the buttons keep to two lines."""
    label = figure.tag.upper() if crowded else shown(figure.name)
    return Button(label, step(figure.tag), "success" if moves.can_escape(position, figure) else "primary")


def _who_cannot_act(position: Position) -> str:
    idle = [
        f"{figure.tag.upper()} ({condition(figure)})"
        for figure in position.mine
        if not figure.acted and moves.cannot_act(figure)
    ]
    return tr("Cannot act: {figures}", figures=", ".join(idle)) if idle else ""


def _about_escaping(position: Position, ready: list[Figure]) -> str:
    tags = [figure.tag.upper() for figure in ready if moves.can_escape(position, figure)]
    if tags:
        return tr("To escape, pick {tags}.", tags=any_of(tags))
    exits = survey.exit_squares(position) if position.exit_open else []
    if waiting := [figure for figure in position.mine if figure.square in exits]:
        if obstacle := moves.Escape(waiting[0].tag).obstacle(position, waiting[0]):
            return shown(obstacle)
        return tr("{figure} can escape on a later turn: it takes an action.", figure=waiting[0].name)
    if any(not figure.minion for figure in position.escaped):
        return tr("This map is won. Get more out for a better rating.")
    return ""
