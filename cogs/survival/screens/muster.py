"""The screens off the map: the builder, and the camp between levels."""

from bot.controls import Button, Choice, Field, Form, Menu, Row, Screen, ask, confirm, play
from bot.text import counted, listed
from cogs.survival.wording.cards import KEPT, numbers
from games.dials import Rank
from games.survival import muster
from games.survival.bestiary import DECK_SIZE, DECKS, FOR_TEAMS, MONSTERS, TEAM_SIZE, TEAMS, cost, ranked
from games.survival.ground import MAPS
from games.survival.position import Night, Phase

LIST = Form(
    "Type a list",
    [
        Field(
            "Monsters", "It replaces what you have picked.", "2 veteran werewolves, rookie witch", length=400
        )
    ],
    lambda typed: f"use {', '.join(typed.splitlines())}",
)
_SHELVES = {
    "a rookie": (Rank.ROOKIE,),
    "an experienced monster": (Rank.EXPERIENCED,),
    "a veteran or a unique": (Rank.VETERAN, Rank.UNIQUE),
}


def builder(night: Night) -> Screen:
    moves, team = muster.builder_moves(night), night.phase is Phase.TEAM
    if team:
        words = f"**Build your team:** up to {TEAM_SIZE} monsters. "
        words += f"{cost(night.team)} of {night.rules.limit} points spent."
    else:
        words = f"**Build the Monster Deck:** {len(night.deck)} of {DECK_SIZE} picked. "
        words += "The usual mix is 5 rookies, 4 experienced and 3 veterans."
        if cost(night.deck) > 2 * cost(night.team):
            words += "\n⚠️ It costs more than twice your team."
        if fault := muster.exit_fault(night):
            advice = "Pick a dearer deck or team." if night.rules.exit == "points" else "Drop a unique."
            words += f"\n🚪 {fault} {advice}"
    words += _taken_uniques(night)
    lineups = [
        Choice(lineup.title, play(f"use {name}"), f"{cost(lineup.monsters)} points")
        for name, lineup in (TEAMS if team else DECKS).items()
        if f"use {name}" in moves
    ]
    maps = [Choice(MAPS[name].title, play(f"map {name}")) for name in _after("map", moves)]
    done = Button("Next: the deck" if team else "Start", play("done") if "done" in moves else None, "primary")
    back = [] if team else [Button("Back", play("back"))]
    return Screen(
        words,
        [
            Menu("Take a ready-made one…", lineups),
            *_shelves("add", moves),
            Menu("Drop one…", [_monster("drop", key) for key in _after("drop", moves)]),
            Menu(f"Map: {MAPS[night.scene.maps[0]].title}", maps),
            [done, Button("Type a list", ask("list")), *back],
        ],
    )


def _taken_uniques(night: Night) -> str:
    """Why a unique is missing from the menus."""
    if night.first_rules:
        return ""
    if night.phase is Phase.TEAM:
        taken = [key for key in ranked(night.deck, Rank.UNIQUE) if key in FOR_TEAMS]
        note = "\n-# In the deck, so not for the team: {}."
    else:
        taken, note = ranked(night.team, Rank.UNIQUE), "\n-# On the team, so not for the deck: {}."
    return note.format(listed(MONSTERS[key].name for key in taken)) if taken else ""


def camp(night: Night) -> Screen:
    lines = [f"⛺ **Level {len(night.ratings)} survived**, and everybody is healed."]
    if len(night.team) >= TEAM_SIZE:
        lines.append("The team is full, so you cannot recruit.")
    else:
        if night.saved:
            lines.append(f"**{counted(len(night.saved), 'victim')}:** each can score, or buy a rookie.")
        if night.escaped:
            lines.append(
                f"**{counted(len(night.escaped), 'minion')}:** each can buy a higher rank, now or never."
            )
    lines.append(f"Retire with **{banked(night)}**, or risk them all on a tougher level.")
    ways = [Button("Next level", play("onward"), "primary"), Button("Retire", confirm("retire"))]
    return Screen("\n".join([*lines, f"-# {KEPT}"]), [*_shelves("recruit", muster.camp_moves(night)), ways])


def banked(night: Night) -> str:
    return counted(sum(victim.movement for victim in (*night.trophies, *night.saved)), "point")


def _after(verb: str, moves: list[str]) -> list[str]:
    return [move.removeprefix(f"{verb} ") for move in moves if move.startswith(f"{verb} ")]


def _shelves(verb: str, moves: list[str]) -> list[Row]:
    keys = _after(verb, moves)
    return [
        Menu(
            f"{verb.title()} {label.removesuffix(' or a unique') if verb == 'recruit' else label}…",
            [_monster(verb, key) for key in keys if MONSTERS[key].rank in ranks],
        )
        for label, ranks in _SHELVES.items()
    ]


def _monster(verb: str, key: str) -> Choice:
    monster = MONSTERS[key]
    about = f"♥{len(monster.dial)}, {numbers(monster.dial[0], monster.range)}"
    return Choice(f"{monster.name} · {monster.points} points", play(f"{verb} {key}"), about)
