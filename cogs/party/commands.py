"""`/party`: games for the whole room."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord import arguments
from cogs.party import series
from cogs.party.presenter import PRESENTERS
from games import Level

_GAMES = {  # untranslated: a command's choices are read from the command tree
    "party_getaway": "Get away! (higher or lower)",
    "party_onemore": "One More Brain (roll or bank)",
    "party_limbs": "Twenty-four limbs (make 24)",
    "party_brains": "Zombie-brains (crack the code)",
    "party_crowd": "Mob rule (two teams vote)",
}


class PartyCommands(commands.GroupCog, group_name="party", group_description="Games for the whole room"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(*PRESENTERS.values())
        bot.referee.endings.append(series.totals)

    @slash_command(description="3 to 30 people play at once, and anybody may join in")
    @app_commands.describe(
        game="Which game (three different ones)", level=arguments.LEVEL, preset=arguments.PRESET
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=label, value=name) for name, label in _GAMES.items()]
    )
    async def start(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        level: Level | None = None,
        preset: arguments.Preset = "",
    ) -> None:
        if preset and not game:
            saved = await self.bot.lobbies.presets.find(interaction.guild_id, preset)
            game = saved.game if saved.game in PRESENTERS else next(iter(PRESENTERS))  # which then refuses it
        drawn = [game] if game else series.drawn()
        options = {} if game else {"series": drawn}
        await self.bot.lobbies.open(interaction, drawn[0], options, level=level, preset=preset)

    @start.autocomplete("preset")
    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.bot.lobbies.presets.suggest(interaction, typed, PRESENTERS)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(PartyCommands(bot))
