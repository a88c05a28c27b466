"""Where each module and name of an earlier release is now, so that it still imports under its old name.

The project's own code uses only the new names. Each package imports this module before anything else.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

# A module, and those that took its contents under the same names. Or one `module:name`, and its new one.
MOVED = {
    "bot.arguments": "bot.discord.arguments",
    "bot.boards": "bot.tables.boards",
    "bot.catalogue": "bot.tables.presenters",
    "bot.catalogue:Catalogue": "bot.tables.presenters:Presenters",
    "bot.chores": "bot.jobs.handlers",
    "bot.chores:Chores": "bot.jobs.handlers:TableJobs",
    "bot.compose": "bot.tables.compose bot.tables.lobby_card",
    "bot.demo": "bot.cli.demo.server",
    "bot.doorman": "bot.discord.throttle",
    "bot.doorman:Doorman": "bot.discord.throttle:Throttle",
    "bot.doorman:LAST_ORDERS": "bot.discord.throttle:STOP_WAIT",
    "bot.lobbies": "bot.tables.lobbies",
    "bot.locks": "bot.discord.locks",
    "bot.permissions": "bot.discord.permissions",
    "bot.post": "bot.discord.post",
    "bot.presses": "bot.tables.presses",
    "bot.referee": "bot.tables.referee",
    "bot.reply": "bot.discord.reply",
    "bot.router": "bot.discord.router bot.discord.commands",
    "bot.schedule": "bot.tables.deadlines bot.jobs.schedule bot.discord.clock",
    "bot.schedule:Chore": "bot.jobs.schedule:JobKind",
    "bot.sitting": "bot.tables.loaded",
    "bot.sitting:Sitting": "bot.tables.loaded:LoadedTable",
    "bot.thinker": "bot.tables.workers",
    "bot.thinker:Thinker": "bot.tables.workers:Worker",
    "bot.threads": "bot.jobs.threads",
    "bot.timers": "bot.jobs.timers",
    "bot.widgets": "bot.discord.widgets",
    "cogs.game.records:states": "cogs.game.replays:states",
    "cogs.horde": "cogs.horde.commands",
    "cogs.horde.deckcheck:horde_deck": "cogs.horde.retired:horde_deck",
    "cogs.horde.deckcheck:horde_list": "cogs.horde.retired:horde_list",
    "cogs.horde.naming:picks": "cogs.horde.retired:picks",
    "cogs.horde.panels": "cogs.horde.retired cogs.horde.screens.prompts cogs.horde.screens.blocks",
    "cogs.horde.presenter": "cogs.horde.screens.public",
    "cogs.horde.reference": "cogs.horde.screens.reference",
    "cogs.horde.wording": "cogs.horde.wording.news cogs.horde.wording.terms cogs.horde.wording.tasks",
    "cogs.horde.wording:deed": "cogs.horde.retired:deed",
    "cogs.hougan:Hougan": "cogs.hougan.commands:Hougan",
    "cogs.hougan.news": "cogs.hougan.wording.news",
    "cogs.hougan.screens:BACK": "cogs.hougan.retired:BACK",
    "cogs.hougan.screens:FIRE": "cogs.hougan.screens.shooting:FIRE",
    "cogs.hougan.screens:Kind": "cogs.hougan.screens.offers:Kind",
    "cogs.hougan.screens:Prize": "cogs.hougan.screens.marching:Prize",
    "cogs.hougan.screens:Screens": "cogs.hougan.retired:Screens",
    "cogs.hougan.terms": "cogs.hougan.wording.terms cogs.hougan.wording.hints",
    "cogs.madness": "cogs.madness.commands",
    "cogs.madness.match": "cogs.madness.presenter",
    "cogs.seasons.leaderboard:MOST_RIVALS": "cogs.seasons.record:MOST_RIVALS",
    "cogs.seasons.profile:MOST_RIVALS": "cogs.seasons.record:MOST_RIVALS",
    "cogs.seasons.leaderboard:MOST_TITLES": "cogs.seasons.profile:MOST_TITLES",
    "cogs.seasons.scoring:score": "cogs.seasons.endings:score",
    "cogs.signs": "cogs.signs.commands",
    "cogs.signs.hand": "cogs.signs.screens.hand",
    "cogs.signs.screens:BACK": "cogs.signs.retired:BACK",
    "cogs.signs.screens:CARDS_BUTTON": "cogs.signs.retired:CARDS_BUTTON",
    "cogs.signs.words": "cogs.signs.retired cogs.signs.wording.terms",
    "cogs.survival:Survival": "cogs.survival.commands:Survival",
    "cogs.survival.cards": "cogs.survival.wording.cards cogs.survival.wording.terms cogs.survival.retired",
    "cogs.survival.choices": (
        "cogs.survival.screens.choices cogs.survival.wording.terms cogs.survival.retired"
    ),
    "cogs.survival.hunt": "cogs.survival.screens.hunt cogs.survival.retired",
    "cogs.survival.muster": "cogs.survival.screens.muster cogs.survival.retired",
    "cogs.survival.news": "cogs.survival.wording.news cogs.survival.retired",
    "cogs.survival.presenter:DIFFICULTIES": "cogs.survival.screens.lobby:DIFFICULTIES",
    "cogs.tournaments.director:NO_SHOW": "cogs.tournaments.progress:NO_SHOW",
    "cogs.tournaments.director:log": "cogs.tournaments.calls:log",
    "cogs.tournaments.noticeboard:MOST_ROWS": "cogs.tournaments.pictures:MOST_ROWS",
    "cogs.tournaments.noticeboard:Prizes": "cogs.tournaments.wording:Prizes",
    "cogs.tournaments.noticeboard:notice": "cogs.tournaments.retired:notice",
    "cogs.tournaments.noticeboard:whole_table": "cogs.tournaments.notices:all_standings",
    "cogs.tournaments.progress:GAME": "bot.tables.presets:MATCH",
    "cogs.tournaments.progress:table_of": "cogs.tournaments.progress:standings_of",
    "games.horde:Horde": "games.horde.game:Horde",
    "games.horde.board": "games.horde.packs",
    "games.horde.cards:Deed": "games.horde.abilities:EffectKind",
    "games.horde.decklist:TOO_LARGE": "games.horde.retired:TOO_LARGE",
    "games.horde.decklist.decoding:TOO_LARGE": "games.horde.retired:TOO_LARGE",
    "games.horde.decklist.records:TOO_LONG": "games.horde.retired:TOO_LONG",
    "games.horde.decks": "games.horde.retired",
    "games.horde.events:Happened": "games.horde.retired:Happened",
    "games.horde.events:What": "games.horde.retired:What",
    "games.horde.game": "games.horde.position games.horde.moves games.horde.retired",
    "games.horde.game:Scene": "games.horde.position:Visible",
    "games.horde.game:since_last_advance": "games.horde.moves.steps:since_last_step",
    "games.horde.moves.battlefield": "games.horde.moves.block",
    "games.horde.notation": "games.horde.moves.words games.horde.retired",
    "games.horde.notation:amount": "games.horde.moves.words:read_amount",
    "games.horde.notation:zone": "games.horde.moves.zones:read_zone",
    "games.horde.reports": (
        "games.horde.retired games.horde.moves.battlefield games.horde.moves.block "
        "games.horde.moves.survivors"
    ),
    "games.hougan.cards": "games.hougan.retired",
    "games.hougan.mission": "games.hougan.position",
    "games.hougan.mission:Mission": "games.hougan.position:Position",
    "games.hougan.notation": "games.hougan.retired",
    "games.hougan.orders": "games.hougan.retired",
    "games.hougan.rounds": "games.hougan.turns",
    "games.madness": "games.madness.game",
    "games.madness.match": "games.madness.game games.madness.options games.madness.turns",
    "games.madness.match:MatchOptions": "games.madness.options:MadnessOptions",
    "games.madness.match_records": "games.madness.options games.madness.position games.madness.events",
    "games.madness.match_records:Match": "games.madness.position:Position",
    "games.madness.match_records:MatchOptions": "games.madness.options:MadnessOptions",
    "games.madness.match_records:MatchView": "games.madness.position:Visible",
    "games.signs": "games.signs.game",
    "games.signs.deeds": "games.signs.events games.signs.retired",
    "games.signs.growth:begin": "games.signs.growth:choose_stack",
    "games.signs.master:VICTORIES": "games.signs.retired:VICTORIES",
    "games.signs.moves": "games.signs.retired games.signs.tiles",
    "games.signs.options:Rules": "games.signs.options:ResolvedOptions",
    "games.signs.rules": "games.signs.game",
    "games.signs.scene": "games.signs.working_copy",
    "games.signs.scene:Scene": "games.signs.working_copy:WorkingCopy",
    "games.signs.turns:LEVEL": "games.signs.retired:LEVEL",
    "games.signs.turns:TIME_UP": "games.signs.retired:TIME_UP",
    "games.survival.deeds": "games.survival.effects",
    "games.survival.events:Notice": "games.survival.retired:Notice",
    "games.survival.events:Noticed": "games.survival.retired:Noticed",
    "games.survival.muster:begin": "games.survival.turns:first_level",
    "games.survival.muster:build": "games.survival.retired:play",
    "games.survival.muster:builder_moves": "games.survival.retired:legal",
    "games.survival.muster:camp": "games.survival.retired:play",
    "games.survival.muster:camp_moves": "games.survival.retired:legal",
    "games.survival.night": "games.survival.position games.survival.figures",
    "games.survival.night:Night": "games.survival.position:Position",
    "games.survival.night:Scene": "games.survival.position:Layout",
    "games.survival.options:Rules": "games.survival.options:SurvivalOptions",
    "games.survival.orders": "games.survival.retired games.survival.moves",
    "games.survival.phases": "games.survival.turns",
    "games.survival.staging:stage": "games.survival.retired:stage",
    "rendering.boards.horde": "rendering.boards.horde.paint rendering.boards.horde.tiles",
    "rendering.boards.horde.words": "rendering.boards.horde.alt games.horde.board",
    "rendering.boards.horde.words:alt_text": "rendering.boards.horde.retired:alt_text",
    "rendering.boards.hougan:TEAMS": "rendering.boards.hougan.figures:TEAMS",
    "rendering.boards.madness.match": "rendering.boards.madness.paint",
    "rendering.boards.madness.match:paint_match": "rendering.boards.madness.paint:paint",
    "rendering.boards.signs": "rendering.boards.signs.paint",
    "rendering.boards.survival.floor:frame": "rendering.boards.survival.margins:frame",
    "rendering.boards.survival.pieces:dial": "rendering.boards.survival.sheets:dial",
    "rendering.boards.survival.pieces:lineup": "rendering.boards.survival.sheets:lineup",
    "rendering.boards.survival.words": "rendering.boards.survival.alt rendering.boards.survival.retired",
    "rendering.standings:collection": "rendering.retired:collection",
    "storage.facts": "storage.memos",
    "storage.ledger": "storage.standings",
    "storage.schema:FactRow": "storage.schema:MemoRow",
    "storage.tables:Overtaken": "storage.formats:Overtaken",
    "storage.tournaments:How": "storage.tournaments:DecidedBy",
}
_MODULES = {old.partition(":")[0] for old in MOVED}


class _WithOldNames(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if renamed := MOVED.get(f"{self.__name__}:{name}"):
            module, _, name = renamed.partition(":")
            return getattr(import_module(module), name)
        for heir in [] if self._is_asked_by_import(name) else MOVED.get(self.__name__, "").split():
            if name in vars(import_module(heir)):
                return getattr(import_module(heir), name)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def _is_asked_by_import(self, name: str) -> bool:
        """Importing asks a package for a submodule first. To load the heirs then would make a circle."""
        folders = vars(self).get("__path__", [])
        return name.startswith("__") or PathFinder.find_spec(f"{self.__name__}.{name}", folders) is not None


class _Gone(Loader):
    """Loads a module that has no file any more."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _WithOldNames(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """One that only moved is the same object under both names, so that patching either works."""
        name, heirs = module.__name__, MOVED.get(module.__name__, "").split()
        if len(heirs) == 1 and not any(old.startswith(f"{name}:") for old in MOVED):
            sys.modules[name] = import_module(heirs[0])


class _Kept(SourceFileLoader):
    """Loads a module that is still there, though some of its names are not."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _WithOldNames(spec.name)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Gone())
        spec.loader = _Kept(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
