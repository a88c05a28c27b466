"""`/survival`: start a game, or type an order."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord import arguments
from cogs.survival.presenter import SurvivalPresenter
from cogs.survival.screens.lobby import DIFFICULTIES
from cogs.survival.wording.terms import priced
from games.i18n import tr
from games.survival.bestiary import DECKS, TEAMS, Lineup
from games.survival.ground import MAPS
from games.survival.options import BUILD, EnemyDice, Exit, Subplot, SurvivalOptions, TickingClock


class Survival(commands.GroupCog, group_name="survival", group_description="Your monsters against the bot's"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(SurvivalPresenter())

    @slash_command(description="Lead a team of monsters against a deck of enemies")
    @app_commands.describe(
        difficulty="A set of the options below (normal)",
        campaign="Escape from map to map, recruiting as you go. Best in a DM, where it never expires",
        team="A ready-made team, build, or a list: veteran werewolf, 2 rookie witches",
        deck="The enemies: a ready-made deck, build, or a list of twelve",
        place="Where to play (any). For season points, leave it to chance or pick the graveyard",
        points="The most that your team may cost (200)",
        healing="Give up a victim to heal the team by 1",
        escape="Win by getting out through the enemy's starting area",
        exit_by="What opens the exit (kills)",
        exit_at="How many of those open it (half the deck, or a third of the victims)",
        subplot="minions: victims that the enemy slays may rise. fog: short shots",
        clock="dawn: the enemy slows from turn 10. midnight: it speeds up from turn 7",
        transformation="Eight of the twelve tokens are monsters in hiding",
        tougher="How many of the deck's rookies to swap for worse",
        extra="How many random monsters to add to the deck",
        crowd="How many enemies are on the map at once (4)",
        scatter="Enemies start anywhere on the map",
        unique="Add a boss to the deck, whose power every enemy shares",
        two_maps="Twice the map, the deck and the victims",
        enemy_dice="The enemy's actions once the second map wakes (d8)",
        team_minions="Victims that your team slays may rise too, as they do in any campaign",
        pace=arguments.PACE,
        preset=arguments.PRESET,
    )
    @app_commands.rename(place="map", exit_by="exit")
    @app_commands.choices(
        difficulty=[Choice(name=label, value=name) for name, label in DIFFICULTIES.items()],
        place=[Choice(name=each.title, value=name) for name, each in MAPS.items()],
    )
    async def start(
        self,
        interaction: discord.Interaction,
        difficulty: str | None = None,
        campaign: bool | None = None,
        team: str | None = None,
        deck: str | None = None,
        place: str | None = None,
        points: Range[int, 100, 300] | None = None,
        healing: bool | None = None,
        escape: bool | None = None,
        exit_by: Exit | None = None,
        exit_at: Range[int, 0, 1000] | None = None,
        subplot: Subplot | None = None,
        clock: TickingClock | None = None,
        transformation: bool | None = None,
        tougher: Range[int, 0, 12] | None = None,
        extra: Range[int, 0, 12] | None = None,
        crowd: Range[int, 4, 8] | None = None,
        scatter: bool | None = None,
        unique: bool | None = None,
        two_maps: bool | None = None,
        enemy_dice: EnemyDice | None = None,
        pace: arguments.Pace | None = None,
        team_minions: bool | None = None,
        preset: arguments.Preset = "",
    ) -> None:
        options = {
            name: value for name, value in interaction.namespace if name in SurvivalOptions.model_fields
        }
        if team:
            options["team"] = _meant(TEAMS, team)
        if deck:
            options["deck"] = _meant(DECKS, deck)
        await self.bot.lobbies.open(interaction, SurvivalPresenter.name, options, pace=pace, preset=preset)

    @start.autocomplete("preset")
    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.bot.lobbies.presets.suggest(interaction, typed, [SurvivalPresenter.name])

    @start.autocomplete("team")
    async def _teams(self, _interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _suggested(TEAMS, typed)

    @start.autocomplete("deck")
    async def _decks(self, _interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _suggested(DECKS, typed)

    @slash_command(description="Type an order instead of pressing")
    @app_commands.describe(order="Such as: flip b4, move a e6, attack a 2, charge a 2, open a, end")
    async def order(self, interaction: discord.Interaction, order: str) -> None:
        await self.bot.presses.order(interaction, SurvivalPresenter.name, order)


def _labels(lineups: dict[str, Lineup]) -> dict[str, str]:
    return {name: priced(lineup) for name, lineup in lineups.items()} | {BUILD: tr("Build my own")}


def _suggested(lineups: dict[str, Lineup], typed: str) -> list[Choice[str]]:
    labels = _labels(lineups).items()
    return [Choice(name=label, value=name) for name, label in labels if typed.lower() in label.lower()]


def _meant(lineups: dict[str, Lineup], typed: str) -> str:
    """Discord sends a suggestion's label in place of its value when it is typed, pasted or edited."""
    named = {label.casefold(): name for name, label in _labels(lineups).items()}
    return named.get(typed.strip().casefold(), typed)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Survival(bot))
