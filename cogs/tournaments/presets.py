"""A match's options in `/tournament create`, and the presets that fill them in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from discord import app_commands

from bot.refusal import Refusal
from bot.tables.presets import MATCH
from bot.text import plain
from games import GAMES
from games.arena import MINIGAMES as SHORT_AND_FAIR
from games.i18n import any_of, mark, tr, trn
from games.madness.minigames import MINIGAMES
from games.madness.options import DEFAULT_COUNT

OF_A_MATCH = ("twice", "equal_victims", "hobby_gamer")


@dataclass(frozen=True, slots=True)
class Preset:
    label: str = ""
    games: tuple[str, ...] = ()
    count: int = DEFAULT_COUNT
    minutes: int | None = None
    house_rules: Mapping[str, object] = field(default_factory=dict)


PRESETS = {
    "quick": Preset(mark("Quick: 1 short minigame, 5 minutes a round"), SHORT_AND_FAIR, count=1, minutes=5),
    "classic": Preset(mark("Classic: 3 minigames, 15 minutes a round")),
    "even": Preset(
        mark("Even: 2 minigames played twice, equal victims, 20 minutes a round"),
        count=2,
        minutes=20,
        house_rules={"twice": True, "equal_victims": True},
    ),
    "marathon": Preset(
        mark("Marathon: 5 minigames and the Hobby Gamer, 30 minutes a round"),
        count=5,
        minutes=30,
        house_rules={"hobby_gamer": True},
    ),
    "league": Preset(mark("League: 3 minigames, a day for each round"), minutes=1440),
}


def suggest(typed: str) -> list[app_commands.Choice[str]]:
    labels = {name: tr(preset.label) for name, preset in PRESETS.items()}
    return [
        app_commands.Choice(name=label, value=name)
        for name, label in labels.items()
        if typed.strip().casefold() in label.casefold()
    ]


def of_saved(options: Mapping[str, Any]) -> Preset:
    """From a match's options. Minigames that it names with no count are all played."""
    games = tuple(options.get("games", ()))
    rules = {name: value for name, value in options.items() if name not in ("games", "count")}
    count = options.get("count") or min(len(games), len(MINIGAMES.ours)) or DEFAULT_COUNT
    return Preset(games=games, count=count, house_rules=rules)


def for_arena(options: Mapping[str, object]) -> dict[str, object]:
    """A match's options, without those that only a match has."""
    return {name: value for name, value in options.items() if name not in OF_A_MATCH}


def find(typed: str, saved: Iterable[str] = ()) -> Preset:
    """One of ours, by its name or its label. With nothing typed, it is the defaults."""
    if not typed:
        return Preset()
    for name, preset in PRESETS.items():
        if typed.strip().casefold() in (name, tr(preset.label).casefold()):
            return preset
    names = any_of([*(f"`{name}`" for name in PRESETS), *(f"**{plain(name)}**" for name in saved)])
    raise Refusal(tr("There is no preset called {name}. Choose {presets}.", name=plain(typed), presets=names))


def match_options(
    preset: Preset, games: list[str], count: int | None, house_rules: Mapping[str, object]
) -> dict[str, object]:
    """The preset's, with whatever was given in their place. A bad one is refused before any match."""
    games = games or list(preset.games)
    if count and count > len(games or MINIGAMES.ours):
        raise Refusal(
            trn(
                "A match of {n} needs at least {n} minigame to choose from.",
                "A match of {n} needs at least {n} minigames to choose from.",
                count,
            )
        )
    given = {name: value for name, value in house_rules.items() if value is not None}
    options = {"games": games, "count": count or preset.count, **preset.house_rules, **given}
    GAMES[MATCH].options(options)
    return options


def refuse_for_arena(options: Mapping[str, object]) -> None:
    for name, value in options.items():
        if value is not None:
            raise Refusal(tr("An arena has no matches or rounds, so leave out `{option}`.", option=name))
