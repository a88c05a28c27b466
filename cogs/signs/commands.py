"""`/signs`: SWAT against Cultists."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord import arguments
from cogs.signs.presenter import SignsPresenter
from games import Level
from games.signs.moves import Toward

Pawns = app_commands.Range[int, 1, 6]


class Signs(commands.GroupCog, group_name="signs", group_description="Signs of the Apocalypse"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(SignsPresenter())

    @slash_command(description="SWAT against Cultists on a growing map, for 1 to 12 people")
    @app_commands.describe(
        preset="quick: the town, 2 a side. full: also a base, mall and woods, 6 a side, more dice (quick)",
        side="Your team, if no person plays against you (swat)",
        pawns="Pawns a side, or more if more people join (as the preset)",
        each="The most pawns that one person runs; the computer runs the rest (1)",
        base="Add the military base (as the preset)",
        mall="Add the mall (as the preset)",
        woods="Add the woods (as the preset)",
        item_rolls="A search needs a roll of 4 or more (as the preset)",
        master_rolls="A hiding place holds the Master only on a roll of 6 (as the preset)",
        handicap="House rule: SWAT start with 5 bullets (as the preset)",
        face_down="Hearts and bullets lie face down until picked up (no)",
        level=arguments.LEVEL,
        pace=arguments.PACE,
        saved_preset=arguments.PRESET,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        preset: Literal["quick", "full"] | None = None,
        side: Literal["swat", "cultists"] | None = None,
        pawns: Pawns | None = None,
        each: Pawns | None = None,
        base: bool | None = None,
        mall: bool | None = None,
        woods: bool | None = None,
        item_rolls: bool | None = None,
        master_rolls: bool | None = None,
        handicap: bool | None = None,
        face_down: bool | None = None,
        level: Level | None = None,
        pace: arguments.Pace | None = None,
        saved_preset: arguments.Preset = "",
    ) -> None:
        teams = {"preset": preset, "side": side, "pawns": pawns, "each": each}
        zones = {"base": base, "mall": mall, "woods": woods}
        rules = {
            "item_rolls": item_rolls,
            "master_rolls": master_rolls,
            "handicap": handicap,
            "face_down": face_down,
        }
        await self.bot.lobbies.open(
            interaction, "signs", {**teams, **zones, **rules}, level=level, pace=pace, preset=saved_preset
        )

    @start.autocomplete("saved_preset")
    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.bot.lobbies.presets.suggest(interaction, typed, [SignsPresenter.name])

    @slash_command(description="Walk to a square, or as far toward it as you can")
    @app_commands.describe(square="Such as k14")
    async def go(self, interaction: discord.Interaction, square: app_commands.Range[str, 1, 20]) -> None:
        await self.bot.presses.order(interaction, SignsPresenter.name, f"{Toward.verb} {square}")


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Signs(bot))
