"""`/zombiemadness`: a match, or one minigame."""

from typing import Any, TypeVar, cast

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord import arguments
from bot.discord.commands import answering
from bot.refusal import Refusal
from bot.tables.presenters import Presenters, subtitled
from bot.tables.presets import MATCH
from bot.text import clipped
from cogs.madness.minigames import MINIGAMES
from cogs.madness.presenter import MatchPresenter
from cogs.madness.screens import minigames_among
from games import Level
from games.i18n import tr

T = TypeVar("T")

MOST_CHOICES = 25  # Discord's limits for an option
LONGEST_CHOICE = 100

# The minigame that each option is for, in the order that the commands take them.
_OWNERS = {
    "budget": "zombiemania",
    "team_size": "zombiemania",
    "track": "getaway",
    "move_limit": "walking",
    "all_clicks": "limbs",
    "rows": "deathrows",
    "target": "onemore",
}


def _describe_shared(callback: T) -> T:
    """The options that both commands have."""
    return app_commands.describe(
        opponent="Whom to challenge (anybody who joins, or the computer)",
        level=arguments.LEVEL,
        pace=arguments.PACE,
        budget="Zombiemania: points for a team (80)",
        team_size="Zombiemania: zombies in a team (3)",
        track="Get away!: squares on the path, an odd number (9)",
        move_limit="The Walking Dead: moves before pairs stick (12)",
        all_clicks="Twenty-four limbs: deal dials that cannot make 24, too",
        rows="Deathrows: the zombies in each of 2 to 5 rows (1 3 5 7)",
        target="One More Brain: brains to bank (30)",
        preset=arguments.PRESET,
    )(callback)


class Madness(commands.GroupCog, group_name="zombiemadness", group_description="Zombie minigames for two"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(MatchPresenter(bot.referee.presenters), *MINIGAMES.values())
        self._minigames = Presenters(minigames_among(bot.referee.presenters))
        self.challenge = self._challenge_command()
        cast("app_commands.Group", self.app_command).add_command(self.challenge)

    def _challenge_command(self) -> app_commands.Command[Any, ..., None]:
        """Its choices depend on this bot's plug-ins, and one made in the class is shared by all bots."""
        command: app_commands.Command[Any, ..., None] = app_commands.command(
            name="challenge", description="One minigame, for one victim"
        )(self._challenge)
        command.autocomplete("preset")(self._presets)
        if len(self._minigames) <= MOST_CHOICES:
            choices = [
                app_commands.Choice(name=clipped(subtitled(presenter), LONGEST_CHOICE), value=name)
                for name, presenter in self._minigames.items()
            ]
            app_commands.choices(game=choices)(command)
        else:
            command.autocomplete("game")(self._suggest)
        return command

    @slash_command(description="A match of minigames for face-down victims")
    @app_commands.describe(
        count="How many minigames to draw at random (3)",
        twice="Play each minigame twice, swapping who starts",
        equal_victims="Every victim is worth 4",
        hobby_gamer="Add the Hobby Gamer, worth 9, to the victims",
    )
    @_describe_shared
    async def start(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        level: Level | None = None,
        pace: arguments.Pace | None = None,
        count: Range[int, 1, 10] | None = None,
        twice: bool | None = None,
        equal_victims: bool | None = None,
        hobby_gamer: bool | None = None,
        budget: Range[int, 30, 200] | None = None,
        team_size: Range[int, 2, 4] | None = None,
        track: Range[int, 5, 15] | None = None,
        move_limit: Range[int, 2, 100] | None = None,
        all_clicks: bool | None = None,
        rows: Range[str, 1, 40] | None = None,
        target: Range[int, 10, 50] | None = None,
        preset: arguments.Preset = "",
    ) -> None:
        options = {
            "count": count,
            "twice": twice,
            "equal_victims": equal_victims,
            "hobby_gamer": hobby_gamer,
            **_house_rules(budget, team_size, track, move_limit, all_clicks, rows, target),
        }
        await self.bot.lobbies.open(
            interaction, "madness", options, opponent=opponent, level=level, pace=pace, preset=preset
        )

    @start.autocomplete("preset")
    async def _of_start(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._presets(interaction, typed)

    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.bot.lobbies.presets.suggest(interaction, typed, [MATCH, *self._minigames])

    @answering
    @app_commands.describe(game="Which minigame")
    @_describe_shared
    async def _challenge(
        self,
        interaction: discord.Interaction,
        game: str,
        opponent: discord.User | None = None,
        level: Level | None = None,
        pace: arguments.Pace | None = None,
        budget: Range[int, 30, 200] | None = None,
        team_size: Range[int, 2, 4] | None = None,
        track: Range[int, 5, 15] | None = None,
        move_limit: Range[int, 2, 100] | None = None,
        all_clicks: bool | None = None,
        rows: Range[str, 1, 40] | None = None,
        target: Range[int, 10, 50] | None = None,
        preset: arguments.Preset = "",
    ) -> None:
        minigame = self._minigames.find(game)  # with autocomplete, any text can be sent
        options = _house_rules(budget, team_size, track, move_limit, all_clicks, rows, target)
        for name, value in options.items():
            if value is not None and name not in minigame.game.options_type.model_fields:
                raise Refusal(
                    tr(
                        "`{option}` is an option of {minigame}, not of {chosen}.",
                        option=name,
                        minigame=MINIGAMES[_OWNERS[name]].title,
                        chosen=minigame.title,
                    )
                )
        await self.bot.lobbies.open(
            interaction, minigame.name, options, opponent=opponent, level=level, pace=pace, preset=preset
        )

    async def _suggest(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self._minigames.suggest(typed)


def _house_rules(*values: object) -> dict[str, object]:
    return dict(zip(_OWNERS, values, strict=True))


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Madness(bot))
