"""What a lobby says of its options, and the menus that change them."""

from dataclasses import replace
from functools import partial

from bot.controls import Setting, one_of
from cogs.survival.wording.cards import ENEMY_DICE, campaign_expiry
from cogs.survival.wording.terms import priced, roster
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from games.survival.bestiary import DECKS, MONSTERS, TEAMS, cost
from games.survival.ground import MAPS
from games.survival.options import BUILD, SurvivalOptions
from games.survival.staging import deck_size
from games.survival.tactics import FOG_RANGE
from rendering.boards.survival.alt import clock_notice, toward_exit

DIFFICULTIES = {
    "gentle": mark("Gentle: weak enemies, healing and an exit"),
    "normal": mark("Normal: the standard game"),
    "grim": mark("Grim: tougher enemies, and the slain rise"),
    "nightmare": mark("Nightmare: a boss, a crowd and ambushes"),
}
_CHANGED_DIFFICULTIES = {
    "gentle": mark("Gentle, with your changes"),
    "normal": mark("Normal, with your changes"),
    "grim": mark("Grim, with your changes"),
    "nightmare": mark("Nightmare, with your changes"),
}
_SWITCHES = TranslatedDict(
    {
        "campaign": mark("Campaign: map after map"),
        "healing": mark("Heal with victims"),
        "escape": mark("Escape to win"),
        "transformation": mark("Most tokens are monsters, not victims"),
        "scatter": mark("Enemies start anywhere"),
        "unique": mark("A boss who strengthens every enemy"),
        "two_maps": mark("Two maps"),
        "team_minions": mark("Your slayings raise minions too"),
    }
)
_MEANINGS = TranslatedDict(
    {
        "campaign": mark("Escape from each map, recruit, and go on to a harder one"),
        "healing": mark("Give up a victim whom you caught, and every monster heals 1"),
        "escape": mark("You may also win by getting a monster out at the far side"),
        "transformation": mark("Two ? tokens in three hide an enemy, who attacks at once"),
        "scatter": mark("In place of the far side of the map"),
        "unique": mark("One more enemy, whose power the others share"),
        "two_maps": mark("Twice the ground, the enemies and the victims"),
        "minions": mark("Those whom the enemy slays, as weak enemies. Not with Fog"),
        "fog": mark("For both sides. Not with Minions"),
        "dawn": mark("It has fewer actions. Not with Midnight"),
        "midnight": mark("It has more actions. Not with Dawn"),
        "team_minions": mark("They fight for you, but do not score. Turns on Minions"),
    }
)
# The subplots and the clocks share the menu with the switches. Each value belongs to one option.
_PLOTS = {"minions": "subplot", "fog": "subplot", "dawn": "clock", "midnight": "clock"}
_AMOUNTS = {
    "tougher": mark("Enemies swapped for worse: {count}"),
    "extra": mark("Extra enemies: {count}"),
    "crowd": mark("Enemies on a map at once: {count}"),
}
_USUAL_EXITS = {
    "kills": mark("The exit opens once half the enemies are dead."),
    "points": mark("The exit opens at half the deck's points."),
    "victims": mark("The exit opens once you hold a third of the victims."),
}
_USUAL = SurvivalOptions()


def summary(options: SurvivalOptions) -> list[str]:
    """The team, the goal, and every option that is not the default, whether or not a difficulty set it."""
    lines = _set_up(options)
    if not options.first_team:
        lines.insert(0, tr("You build the team and the deck after Start."))
    if _changes(options):
        lines.append("")  # or what follows would join the last bullet
    if options.campaign:
        lines.append(campaign_expiry())
    reset = options.model_copy(update=_difficulty(options, [options.difficulty]))
    changing = set(_ticked(options)) ^ set(_ticked(reset))
    if undone := [label for name, label in _challenges().items() if name in changing]:
        # Translators: the label of a menu entry, in quotation marks.
        labels = all_of(tr("“{label}”", label=label) for label in undone)
        lines.append("-# " + tr("Picking a difficulty resets {options}.", options=labels))
    return lines


def in_force(options: SurvivalOptions) -> list[str]:
    """For the rules card: what the menus show, and as much of the summary as holds once play has begun."""
    lines = [_difficulties(options)[options.difficulty]]
    if options.map in MAPS and not options.builds:
        lines.append(tr("Map: {map}", map=tr(MAPS[options.map].title)))
    return [*lines, *_set_up(options)]


def _set_up(options: SurvivalOptions) -> list[str]:
    team = all_of(MONSTERS[key].name for key in options.first_team)
    lines = [tr("Your team: {team}.", team=team)] if team else []
    lines.append(f"{_goal(options)} {_opening(options)}" if options.escapes else _goal(options))
    return [*lines, *(f"- {change}" for change in _changes(options))]


def settings(options: SurvivalOptions) -> list[Setting]:
    teams = {name: priced(team) for name, team in TEAMS.items()} | {BUILD: tr("Build my own")}
    team = next((name for name, each in TEAMS.items() if each.monsters == options.first_team), options.team)
    maps = {"random": tr("Any map")} | {name: tr(each.title) for name, each in MAPS.items()}
    rosters = {name: roster(each) for name, each in TEAMS.items()} | {
        BUILD: tr("A team and an enemy deck, after Start")
    }
    return [
        Setting(
            tr("Difficulty"), _difficulties(options), [options.difficulty], partial(_difficulty, options)
        ),
        replace(one_of("team", teams, team, tr("Team")), descriptions=rosters),
        one_of("map", maps, options.map, tr("Map")),
        Setting(
            tr("Extra challenges"),
            _challenges(),
            _ticked(options),
            partial(_tick, options),
            many=True,
            descriptions=dict(_MEANINGS),
        ),
    ]


def _goal(options: SurvivalOptions) -> str:
    if options.builds and options.escapes:
        return tr("**Goal:** kill every enemy, or escape.")
    if options.builds:
        return tr("**Goal:** kill every enemy.")
    if options.escapes:
        return trn(
            "**Goal:** kill {n} enemy, or escape.",
            "**Goal:** kill all {n} enemies, or escape.",
            deck_size(options),
        )
    return trn("**Goal:** kill {n} enemy.", "**Goal:** kill all {n} enemies.", deck_size(options))


def _opening(options: SurvivalOptions) -> str:
    if options.exit_at is None:
        return tr(_USUAL_EXITS[options.exit])
    if options.exit_at == 0:
        return tr("The exit is open from the start.")
    # Translators: {needed} is such as "6 kills".
    return tr("The exit opens at {needed}.", needed=toward_exit(options.exit, options.exit_at))


def _changes(options: SurvivalOptions) -> list[str]:
    changed = {name: value for name, value in options if value != getattr(_USUAL, name)}
    lines = [_deck(options)] if options.first_deck != _USUAL.first_deck else []
    if options.points:
        lines.append(trn("Team limit: {n} point", "Team limit: {n} points", options.points))
    lines += (tr(label, count=changed[name]) for name, label in _AMOUNTS.items() if name in changed)
    lines += (_challenges()[plot] for plot in _ticked(options) if plot in _PLOTS)
    lines += (label for name, label in _SWITCHES.items() if name in changed and name != "escape")
    if "enemy_dice" in changed and options.two_maps:
        lines.append(
            tr("Enemy actions once the second map wakes: {dice}", dice=tr(ENEMY_DICE[options.enemy_dice]))
        )
    elif "enemy_dice" in changed:
        lines.append(_idle(options, "enemy_dice", without="two_maps"))
    if not options.escapes:
        lines += (_idle(options, name, without="escape") for name in ("exit", "exit_at") if name in changed)
    return lines


def _challenges() -> dict[str, str]:
    plots = {
        "minions": tr("Minions: slain victims may rise as monsters"),
        "fog": trn("Fog: shots reach {n} square", "Fog: shots reach {n} squares", FOG_RANGE),
        "dawn": clock_notice("dawn"),
        "midnight": clock_notice("midnight"),
    }
    switches = dict(_SWITCHES)
    team_minions = switches.pop("team_minions")  # it comes after the entry that says what a minion is
    return switches | plots | {"team_minions": team_minions}


def _ticked(options: SurvivalOptions) -> list[str]:
    plots = [plot for plot, option in _PLOTS.items() if getattr(options, option) == plot]
    return [*(name for name in _SWITCHES if getattr(options, name)), *plots]


def _tick(options: SurvivalOptions, picked: list[str]) -> dict[str, object]:
    """A game has one subplot and one clock, so a new tick replaces the old one."""
    new = [name for name in picked if name not in _ticked(options)]
    wanted = [*picked, *new]
    if "campaign" in new:  # it recruits from minions, unless another subplot is picked
        wanted.insert(0, "minions")
    if "team_minions" in new:
        wanted.append("minions")
    plots = {"subplot": "none", "clock": "none"} | {_PLOTS[name]: name for name in wanted if name in _PLOTS}
    switches = {name: name in picked for name in _SWITCHES}
    return {**switches, **plots, "team_minions": switches["team_minions"] and plots["subplot"] == "minions"}


def _idle(options: SurvivalOptions, name: str, *, without: str) -> str:
    typed = f"`{name}: {getattr(options, name)}`"
    return tr("{option} does nothing without “{label}”", option=typed, label=_SWITCHES[without])


def _deck(options: SurvivalOptions) -> str:
    deck = options.first_deck
    if not deck:
        return tr("A deck of your own, built after Start")
    if lineup := next((each for each in DECKS.values() if each.monsters == deck), None):
        return tr("Deck: {lineup}", lineup=priced(lineup))
    return trn("Deck: a list of your own, {n} point", "Deck: a list of your own, {n} points", cost(deck))


def _difficulties(options: SurvivalOptions) -> dict[str, str]:
    """The one picked does not promise what other options have overridden."""
    labels, own_menus = dict(DIFFICULTIES), {"team", "map"}
    preset = SurvivalOptions(difficulty=options.difficulty)
    if options.model_dump(exclude=own_menus) != preset.model_dump(exclude=own_menus):
        labels[options.difficulty] = _CHANGED_DIFFICULTIES[options.difficulty]
    return {name: tr(label) for name, label in labels.items()}


def _difficulty(options: SurvivalOptions, picked: list[str]) -> dict[str, object]:
    preset = SurvivalOptions.model_validate({"difficulty": picked[0], "campaign": options.campaign})
    return {"difficulty": picked[0]} | {name: getattr(preset, name) for name in _resets(options)}


def _resets(options: SurvivalOptions) -> list[str]:
    """None, until their menu is used: that sets every switch, and would leave a difficulty none to set."""
    given = options.model_fields_set
    if not given >= _SWITCHES.keys():
        return []
    kept = {"campaign"}
    if options.escape and given & {"exit", "exit_at"}:
        kept.add("escape")
    if options.two_maps and "enemy_dice" in given:
        kept.add("two_maps")
    return [name for name in (*_SWITCHES, "subplot", "clock") if name not in kept]
