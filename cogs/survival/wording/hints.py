"""A move in words, for a hint or before a confirmation."""

from cogs.survival.wording.terms import about, odds
from games.i18n import all_of, tr, trc, trn
from games.survival import moves
from games.survival.bestiary import MONSTERS
from games.survival.ground import MAPS
from games.survival.position import Position


def describe(position: Position, move: moves.SurvivalMove) -> str:
    match move:
        case moves.Action():
            return _action(position, move)
        case moves.Flip(square):
            return tr("Flip the ? on {square}.", square=square)
        case moves.Lead(start, None):
            return tr("Move the victim on {start} off the map.", start=start)
        case moves.Lead(start, end):
            return tr("Move the victim on {start} to {end}.", start=start, end=end)
        case moves.Heal(tag):
            return tr("{figure} gives up a victim to heal the team.", figure=position.figure(tag).name)
        case moves.EndTurn():
            return tr("End the turn, and let them come.")
    return _off_the_map(position, move)


def _action(position: Position, move: moves.Action) -> str:
    figure = position.figure(move.tag).name
    match move:
        case moves.Attack():
            strike = move.strike(position)
            return tr(
                "{figure} attacks {target}: {odds}.",
                figure=figure,
                target=strike.target.name,
                odds=odds(position, strike),
            )
        case moves.Frenzy():
            strike = move.strike(position)
            return tr(
                "{figure} charges {target}, from {square}: {odds}.",
                figure=figure,
                square=position.plan.names[move.stop(position)],
                target=strike.target.name,
                odds=odds(position, strike),
            )
        case moves.Walk(end=end):
            if notes := about(position, position.plan.number(end)):
                return tr("{figure} moves to {square}: {notes}.", figure=figure, square=end, notes=notes)
            return tr("{figure} moves to {square}.", figure=figure, square=end)
        case moves.Open():
            return tr("{figure} opens the door.", figure=figure)
        case moves.Escape() if moves.ends_the_level(position, position.figure(move.tag)):
            return tr(
                "{figure} escapes. That ends this map, and leaves behind whoever is on it.", figure=figure
            )
        case moves.Escape():
            return tr("{figure} escapes.", figure=figure)
    return str(move)


def _off_the_map(position: Position, move: moves.SurvivalMove) -> str:
    match move:
        case moves.Use(keys, ""):
            return tr("Use {monsters}", monsters=all_of(MONSTERS[key].name for key in keys))
        case moves.Use(name=name):
            return tr("Use {lineup}", lineup=tr(moves.ready_made(position)[name].title))
        case moves.Add(key):
            return tr("Add {monster}", monster=MONSTERS[key].name)
        case moves.Drop(key):
            return tr("Drop {monster}", monster=MONSTERS[key].name)
        case moves.Clear():
            return trc("button", "Clear")
        case moves.PickMap(name):
            return tr("Map: {map}", map=tr(MAPS[name].title))
        case moves.Back():
            return trc("button", "Back")
        case moves.Done():
            return trc("button", "Done")
        case moves.Recruit(key):
            return tr("Recruit {monster}", monster=MONSTERS[key].name)
        case moves.Onward():
            return tr("Onward")
        case moves.Retire():
            return trn(
                "End the campaign here, with {n} point.",
                "End the campaign here, with {n} points.",
                position.banked,
            )
    return str(move)
