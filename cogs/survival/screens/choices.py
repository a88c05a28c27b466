"""Orders as menu entries: attacks with their odds, places worth going, and exact squares."""

from bot.controls import Choice, Menu, play, step
from bot.text import counted
from games.survival.ground import Squares, each, mask, ring_of
from games.survival.position import Figure, Night, Token
from games.survival.tactics import Strike, can_flee, engaged, flight, nearest, reach, routes, strikes

_STYLES = {"close": ("attack", "⚔️"), "shot": ("shoot", "🏹"), "frenzy": ("frenzy at", "🩸")}


def odds(night: Night, strike: Strike) -> str:
    attack = strike.attack
    damage = max(0, attack.damage - attack.soak)
    kills = ", a kill" * (damage >= strike.target.health) or ", and it loses a turn" * attack.holds
    risk = ", after a 50% break-away" * (strike.style == "frenzy" and engaged(night, strike.attacker))
    return f"{attack.chance:.0%} for {damage} damage{kills}{risk}"


def attack(night: Night, strike: Strike, end: int | None = None) -> Choice:
    """A frenzy stops on `end`, or else on the nearest square that serves."""
    attacker, target, (verb, emoji) = strike.attacker, strike.target, _STYLES[strike.style]
    move, label = f"attack {attacker.tag} {target.tag}", f"{attacker.tag.upper()}: {verb} {target.name}"
    if strike.squares:
        end = next(each(nearest(routes(night, 1 << attacker.square), strike.squares))) if end is None else end
        square = night.plan.names[end]
        move, label = f"frenzy {attacker.tag} {target.tag} {square}", f"{label} from {square}"
    return Choice(label, play(move), odds(night, strike), emoji)


def attacks(night: Night, figures: list[Figure]) -> list[Choice]:
    """The best first. A frenzy is left out where the same target can be hit without one."""
    possible = [strike for figure in figures for strike in strikes(night, figure, reach(night, figure).ends)]
    direct = [(strike.attacker, strike.target) for strike in possible if strike.style == "close"]
    useful = [s for s in possible if s.style != "frenzy" or (s.attacker, s.target) not in direct]
    return [attack(night, strike) for strike in sorted(useful, key=lambda strike: -strike.attack.expected)]


def about(night: Night, end: int) -> str:
    """What is on or around a square."""
    token = night.token_at(end)
    foes = [foe.name for foe in night.figures if foe.hostile and night.ground.adjacent(end, foe.square)]
    notes = (
        token and (f"onto the {token.victim.name}" if token.victim else "onto a face-down token"),
        night.scene.hindering >> end & 1 and "cover, but slow to leave",
        night.exits >> end & 1 and "the exit",
        foes and f"beside {', '.join(foes)}",
    )
    return "; ".join(note for note in notes if isinstance(note, str))


def errands(night: Night, figure: Figure) -> list[Choice]:
    ends, order = reach(night, figure).ends, f"move {figure.tag}"
    verb, own = "Rescue" if figure.guardian else "Slay", routes(night, 1 << figure.square)
    goals = [
        (f"{verb} {f'the {token.victim.name}' if token.victim else 'whoever hides'}", "🩸", 1 << token.square)
        for token in sorted(night.tokens, key=lambda token: ring_of(own, 1 << token.square))
        if ends >> token.square & 1
    ][:6]
    far = night.token_squares & ~ends & ~night.asleep
    foes = sorted(night.foes(figure), key=lambda foe: ring_of(own, 1 << foe.square))
    goals += [(f"Toward {foe.name}", "👣", 1 << foe.square) for foe in foes[:8]]
    goals += [
        ("Toward the next victim", "👣", nearest(own, far)),
        ("Take cover", "🌿", ends & night.scene.hindering),
    ]
    return _toward(night, order, figure.square, ends, goals)


def flights(night: Night, token: Token) -> list[Choice]:
    order = f"lead {night.plan.names[token.square]}"
    goals = [(f"Toward {figure.name}", "👣", 1 << figure.square) for figure in night.mine]
    out = [Choice("Off the map, alive", play(f"{order} out"), emoji="🚪")] * can_flee(night, token)
    return [*out, *_toward(night, order, token.square, flight(night, token).ends, goals)]


def _toward(
    night: Night, order: str, start: int, ends: Squares, goals: list[tuple[str, str, Squares]]
) -> list[Choice]:
    """For each goal the square nearest to it, and the square farthest from the enemy. None comes twice."""
    own, danger = routes(night, 1 << start), routes(night, mask(f.square for f in night.figures if f.hostile))
    exits = [("Toward the exit", "🚪", night.plan.exits)] * night.rules.escapes
    goals = [*exits, *goals] if night.exits else [*goals, *exits]
    best = [(label, emoji, nearest(routes(night, goal), ends)) for label, emoji, goal in goals]
    found: dict[int, Choice] = {}
    for label, emoji, squares in (*best, ("Away from the enemy", "🏃", nearest(danger[::-1], ends))):
        if squares:
            end = next(each(nearest(own, squares)))
            name = night.plan.names[end]
            found.setdefault(
                end, Choice(f"{label}: {name}", play(f"{order} {name}"), about(night, end), emoji)
            )
    return list(found.values())


def columns(night: Night, subject: str, ends: Squares) -> Menu:
    """An exact square takes two picks, so that no menu needs a second page."""
    letters = [night.plan.names[end][0] for end in each(ends)]
    choices = [
        Choice(f"Column {letter}", step(f"{subject} {letter}"), counted(letters.count(letter), "square"))
        for letter in sorted(set(letters))
    ]
    return Menu("Or pick an exact square…", choices)


def in_column(night: Night, letter: str, squares: Squares) -> list[int]:
    """From the top, as the picture has them."""
    return [end for end in each(squares) if night.plan.names[end][0] == letter][::-1]


def squares(night: Night, order: str, ends: list[int]) -> Menu:
    names = night.plan.names
    return Menu(
        "Move to…", [Choice(names[end], play(f"{order} {names[end]}"), about(night, end)) for end in ends]
    )
