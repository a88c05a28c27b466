"""The screens off the map: the builder, and the camp between levels."""

from collections.abc import Mapping, Sequence

from bot.controls import Button, Choice, Field, Form, Menu, Row, Screen, ask, confirm, play, step
from cogs.survival.wording.cards import short_expiry
from cogs.survival.wording.terms import numbers, priced, rated, roster
from cogs.survival.wording.tips import tips
from games.dials import Rank
from games.i18n import all_of, mark, shown, tr, trc, trn
from games.survival import moves, muster
from games.survival.bestiary import DECK_SIZE, FOR_TEAMS, MONSTERS, TEAM_SIZE, cost, overweight, ranked
from games.survival.ground import MAPS
from games.survival.position import Phase, Position
from games.survival.staging import deck_size
from rendering.boards.survival.alt import GISTS

# Each menu of monsters, with the ranks that it holds.
_TO_ADD = {
    mark("Add a rookie…"): (Rank.ROOKIE,),
    mark("Add an experienced monster…"): (Rank.EXPERIENCED,),
    mark("Add a veteran or a unique…"): (Rank.VETERAN, Rank.UNIQUE),
}
_TO_RECRUIT = {
    mark("Recruit a rookie…"): (Rank.ROOKIE,),
    mark("Recruit an experienced monster…"): (Rank.EXPERIENCED,),
    mark("Recruit a veteran…"): (Rank.VETERAN,),
}


def builder(position: Position, name: str = "") -> Screen:
    legal, lineups = moves.legal(position, position.mover), moves.ready_made(position)
    subject, _, previewed = name.partition(" ")
    if subject == "map":
        return _maps(position, previewed if previewed in MAPS else position.layout.maps[0])
    ready_made = [
        Choice(priced(lineups[move.name]), play(str(move)), roster(lineups[move.name]))
        for move in legal
        if isinstance(move, moves.Use)
    ]
    done = play(str(moves.Done())) if moves.Done() in legal else None
    buttons = [Button(trc("button", "Clear"), play(str(moves.Clear())))] if moves.Clear() in legal else []
    place = tr("Map: {map}", map=tr(MAPS[position.layout.maps[0]].title))
    buttons += [Button(tr("Type a list"), ask("list")), Button(place, step("map"))]
    adds = [move for move in legal if isinstance(move, moves.Add)]
    if position.phase is Phase.TEAM:
        lines = _about_team(position, room=bool(adds))
        buttons.insert(0, Button(tr("Next: the deck"), done, "primary"))
    else:
        lines = _about_deck(position)
        back = Button(trc("button", "Back"), play(str(moves.Back())))
        buttons = [Button(trc("button", "Start"), done, "primary"), *buttons, back]
    return Screen(
        "\n".join(lines),
        [
            Menu(tr("Take a ready-made one…"), ready_made),
            *_by_rank(_TO_ADD, adds),
            Menu(tr("Drop one…"), [_monster(move) for move in legal if isinstance(move, moves.Drop)]),
            buttons,
        ],
        tips=tips("team" if position.phase is Phase.TEAM else "deck"),
    )


def _maps(position: Position, previewed: str) -> Screen:
    """A map is seen before it is picked."""
    title, buttons = tr(MAPS[previewed].title), [Button(trc("button", "Back"), step())]
    if previewed == position.layout.maps[0]:
        prompt = tr("The map is **{map}**. Pick another?", map=title)
    else:
        prompt = tr("This is **{map}**.", map=title)
        buttons.insert(0, Button(tr("Play here"), play(str(moves.PickMap(previewed))), "primary"))
    others = [Choice(tr(each.title), step(f"map {name}")) for name, each in MAPS.items() if name != previewed]
    return Screen(prompt, [Menu(tr("See another map…"), others), buttons], f"map {previewed}")


def list_form() -> Form:
    example = "2 veteran werewolves, rookie witch"  # untranslated: monsters are typed in English
    field = Field(tr("Monsters"), tr("It replaces what you have picked."), example, length=400)
    return Form(tr("Type a list"), [field], moves.Use.typed)


def _about_team(position: Position, *, room: bool) -> list[str]:
    task = trn(
        "**Build your team:** up to {n} monster.", "**Build your team:** up to {n} monsters.", TEAM_SIZE
    )
    spent = trn(
        "{spent} of {n} point spent.",
        "{spent} of {n} points spent.",
        position.rules.limit,
        spent=cost(position.team),
    )
    lines = [f"{task} {spent}"]
    if not room:
        lines.append("-# " + tr("There is no room for another: drop one first."))
    elif cost(position.team) + max(MONSTERS[key].points for key in FOR_TEAMS) > position.rules.limit:
        lines.append("-# " + tr("Only those that you can afford are listed."))
    taken = [MONSTERS[key].name for key in ranked(position.deck, Rank.UNIQUE) if key in FOR_TEAMS]
    if taken and not position.first_rules:
        lines.append("-# " + tr("In the deck, so not for the team: {uniques}.", uniques=all_of(taken)))
    return lines


def _about_deck(position: Position) -> list[str]:
    if len(position.deck) < DECK_SIZE:
        lines = [
            tr(
                "**Pick the enemies:** {picked} of the {size} that you need to start.",
                picked=len(position.deck),
                size=DECK_SIZE,
            )
        ]
    else:
        lines = [tr("**The enemy deck is full.** Start, or make room to add others.")]
    if (size := deck_size(position.rules)) > DECK_SIZE:
        lines.append("-# " + tr("Your options add more, to make {size}.", size=size))
    if overweight(position.deck, position.team):
        lines.append(tr("⚠️ It costs more than twice your team."))
    if fault := muster.exit_fault(position):
        advice = (
            tr("Pick a dearer deck or team.") if position.rules.exit == "points" else tr("Drop a unique.")
        )
        lines.append(f"🚪 {shown(fault)} {advice}")
    if taken := [MONSTERS[key].name for key in ranked(position.barred_from_deck, Rank.UNIQUE)]:
        lines.append("-# " + tr("On the team, so not for the deck: {uniques}.", uniques=all_of(taken)))
    return lines


def camp(position: Position) -> Screen:
    lines = [
        trn(
            "⛺ **Level {level} survived**, and all are healed. Go on, or retire with **{n} point**.",
            "⛺ **Level {level} survived**, and all are healed. Go on, or retire with **{n} points**.",
            position.banked,
            level=position.level,
        ),
        *(f"-# {line}" for line in (rated(position.ratings[-1]), *_to_spend(position), short_expiry())),
    ]
    recruits = [move for move in moves.legal(position, position.mover) if isinstance(move, moves.Recruit)]
    ways = [
        Button(tr("Next level"), play(str(moves.Onward())), "primary"),
        Button(trc("button", "Retire"), confirm(str(moves.Retire()))),
    ]
    return Screen("\n".join(lines), [*_by_rank(_TO_RECRUIT, recruits), ways], tips=tips("camp"))


def _to_spend(position: Position) -> list[str]:
    if len(position.team) >= TEAM_SIZE:
        return [tr("The team is full, so you cannot recruit.")]
    if position.saved:
        victims = trn(
            "{n} victim got out alive: it can score, or buy a rookie.",
            "{n} victims got out alive: each can score, or buy a rookie.",
            len(position.saved),
        )
    else:
        victims = tr("No victim ran out or was rescued, so none can buy a recruit. Caught ones only score.")
    if not position.escaped:
        return [victims]
    minions = trn(
        "{n} minion got out: it buys a higher rank, now or never.",
        "{n} minions got out: each buys a higher rank, now or never.",
        len(position.escaped),
    )
    return [victims, minions]


def _by_rank(menus: Mapping[str, Sequence[Rank]], offered: Sequence[moves.Add | moves.Recruit]) -> list[Row]:
    return [
        Menu(tr(label), [_monster(move) for move in offered if MONSTERS[move.key].rank in ranks])
        for label, ranks in menus.items()
    ]


def _monster(move: moves.Add | moves.Drop | moves.Recruit) -> Choice:
    monster = MONSTERS[move.key]
    label = trn("{monster} · {n} point", "{monster} · {n} points", monster.points, monster=monster.name)
    first = monster.dial[0]
    facts = [
        f"♥{len(monster.dial)}",
        numbers(first, monster.range),
        *sorted(GISTS[power] for power in first.powers),
    ]
    return Choice(label, play(str(move)), ", ".join(facts))
