"""Zombiemania: a card for each zombie, with its health and its present click."""

from games import View
from games.dials import Click, Power
from games.i18n import TranslatedDict, mark, shown, tr, trc
from games.madness.brawl import HELD, Fighter, arena, place
from games.madness.zombiemania import Arena
from games.roster import ZOMBIES
from rendering.boards.madness.duel import side_name, side_of, stage, standing_sentence
from rendering.canvas import Canvas
from rendering.dial import SLOTS, draw_health, draw_slots
from rendering.painters import Drawing, paints
from rendering.pen import Box
from rendering.sprites.props import headstone, hourglass, mound
from rendering.sprites.zombies import piece, plate
from rendering.theme import BONE, DUSK, INK, MOSS, RED, SLIME, SMALL, YELLOW, darker

TOP, CARD_HEIGHT = 106, 312
# Translators: each must fit on a zombie's card, in about 13 letters.
_EFFECTS = TranslatedDict(
    {
        Power.AGONY: mark("Hits for +1"),
        Power.STAMINA: mark("Takes 1 less"),
        Power.ASSASSIN: mark("Full damage"),
        Power.VENOM: mark("Hits stun"),
        Power.SPREE: mark("+1 per kill"),
    }
)


@paints("zombiemania")
def paint(view: View[Arena], focus: str) -> Drawing:
    """`focus` is the attacker's square."""
    position, brawl = view.position, view.position.brawl
    if brawl is None:
        return _paint_hidden_teams(view) if view.seat is None else _paint_own_team(view, view.seat)
    canvas = stage(view, TOP + 2 * CARD_HEIGHT + 48)
    targets = [target.square for attacker, target in brawl.attacks() if str(attacker.square) == focus]
    standing_on = {fighter.square: fighter for fighter in brawl.fighters}
    for square in arena(position.size).squares():
        box = _box(position.size, square.column, 1 - square.row)
        if square in standing_on:
            edge = SLIME if str(square) == focus else RED if square in targets else None
            canvas.panel(box, DUSK, edge, width=6)
            _card(canvas, box, view, standing_on[square])
            canvas.text(box[0] + 12, box[1] + 24, str(square).upper(), SMALL + 2, anchor="lm", halo=INK)
        else:
            canvas.panel(box, darker(MOSS))
            canvas.stamp(mound(110), (box[0] + box[2]) / 2, box[1] + 120)
    if blow := position.last:
        squares = blow.attacker.square, blow.target.square
        (x, y), (to_x, to_y) = (_portrait(_box(position.size, s.column, 1 - s.row)) for s in squares)
        near, far = (0.66, 0.82) if y < to_y else (0.18, 0.34) if y > to_y else (0.32, 0.68)
        ends = [(x + (to_x - x) * share, y + (to_y - y) * share) for share in (near, far)]
        if x == to_x:  # beside the words at the foot of the upper card
            edge_x = _box(position.size, squares[0].column, 0)[2] - 16
            ends = [(edge_x, down) for _, down in ends]
        elif y != to_y:
            ends = [
                ((x + to_x) / 2 + (to_x - x) * s, TOP + CARD_HEIGHT + (to_y - y) * s * 0.7)
                for s in (-0.1, 0.1)
            ]
        canvas.line(ends[0], ends[1], side_of(view, blow.attacker.seat).colour, 10, arrow=True)
    _key(canvas, frozen=any(None in fighter.click.slots for fighter in brawl.fighters))
    figures = " ".join(_in_words(view, fighter) for fighter in brawl.fighters)
    return Drawing(canvas, f"{tr('Zombiemania')}. {figures} {standing_sentence(view)}")


def _key(canvas: Canvas, *, frozen: bool) -> None:
    y, left = canvas.height - 24, 60 if frozen else 180
    for index, (name, colour) in enumerate([(mark("Health"), RED), *SLOTS[1:]]):
        canvas.text(left + 120 * index, y, tr(name), SMALL, colour)
    if frozen:
        canvas.stamp(hourglass(32), 510, y)
        canvas.text(532, y, tr("none, and rots"), SMALL, BONE, anchor="lm")


def _box(size: int, column: int, row_from_top: int) -> Box:
    width = min(708 / size, 260)
    left, top = 360 + width * (column - size / 2), TOP + CARD_HEIGHT * row_from_top
    return left + 4, top + 4, left + width - 4, top + CARD_HEIGHT - 4


def _portrait(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, box[1] + 82


def _card(canvas: Canvas, box: Box, view: View[Arena], fighter: Fighter) -> None:
    (x, y), top, width = _portrait(box), box[1], box[2] - box[0]
    monster, click = fighter.zombie, fighter.click
    canvas.stamp(piece(128 if width > 200 else 112, side_of(view, fighter.seat), monster.kind), x, y, on=DUSK)
    canvas.text(x, top + 166, tr(monster.kind), SMALL + 4)
    draw_health(
        canvas, x, top + 194, fighter.health, len(monster.dial), min(width - 24, 28 * len(monster.dial))
    )
    draw_slots(canvas, x, top + 235, click.slots[1:], min(52, round(width / 3.7)))
    if fighter.hold == HELD:
        canvas.text(x, top + 281, tr("Loses a turn"), SMALL, YELLOW)
    else:
        canvas.text(x, top + 281, ", ".join(powers(click)), SMALL, BONE, bold=False)


def powers(click: Click) -> list[str]:
    """What they do, as their names would tell a newcomer nothing."""
    return sorted(_EFFECTS[power] for power in click.powers)


def _in_words(view: View[Arena], fighter: Fighter) -> str:
    _, attack, defense, damage = (tr("hourglass") if slot is None else slot for slot in fighter.click.slots)
    numbers = tr(
        "health {health}, attack {attack}, defense {defense}, damage {damage}",
        health=fighter.health,
        attack=attack,
        defense=defense,
        damage=damage,
    )
    name = tr("{side} {zombie}", side=side_name(view, fighter.seat), zombie=fighter.zombie.name)
    notes = [name, numbers, *powers(fighter.click)]
    if fighter.hold == HELD:
        notes.append(tr("loses a turn"))
    return f"{fighter.square}: {', '.join(notes)}."


def _paint_own_team(view: View[Arena], seat: int) -> Drawing:
    position, team = view.position, view.position.teams[seat]
    canvas = stage(view, TOP + CARD_HEIGHT + 48)
    for column in range(position.size):
        box = _box(position.size, column, 0)
        canvas.panel(box, DUSK if column < len(team.keys) else darker(MOSS))
        if column < len(team.keys):
            _card(canvas, box, view, Fighter(seat, team.keys[column], place(seat, column)))
    spent = tr("{spent} of {budget} points", spent=team.points, budget=position.budget)
    canvas.text(360, canvas.height - 24, spent, SMALL + 4)
    alt = tr(
        "Your Zombiemania team: {picked} of {size} zombies, {spent} of {budget} points.",
        picked=len(team.keys),
        size=position.size,
        spent=team.points,
        budget=position.budget,
    )
    return Drawing(canvas, " ".join([alt, *(f"{shown(ZOMBIES[key].name)}." for key in team.keys)]))


def _paint_hidden_teams(view: View[Arena]) -> Drawing:
    canvas, sentences = stage(view, 400), [f"{tr('Zombiemania')}."]
    for seat, team in enumerate(view.position.teams):
        if team.ready:
            state = trc("player's state", "Ready")
            sentences.append(tr("{side} is ready.", side=side_name(view, seat)))
        else:
            state = trc("player's state", "Picking")
            sentences.append(tr("{side} is picking a team.", side=side_name(view, seat)))
        y = 174 + 144 * view.sides[seat]
        canvas.panel((12, y - 66, 708, y + 66), darker(MOSS), SLIME if team.ready else None)
        canvas.stamp(plate(48, side_of(view, seat)), 56, y)
        canvas.text(94, y, state, SMALL + 4, anchor="lm")
        for column in range(view.position.size):
            canvas.stamp(headstone(112, text="?") if team.ready else mound(104), 280 + 118 * column, y)
    return Drawing(canvas, " ".join(sentences))
