"""`/zombiemadness`: a match, or one minigame."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard
from bot.discord import arguments
from bot.refusal import Refusal
from cogs.madness.match import MatchPresenter
from cogs.madness.minigames import MINIGAMES
from games import Level

_SHARED = {
    "opponent": "Whom to challenge (anybody who joins, or the computer)",
    "level": arguments.LEVEL,
    "pace": arguments.PACE,
    "budget": "Zombiemania: points for a team (80)",
    "team_size": "Zombiemania: zombies in a team (3)",
    "track": "Get away!: squares on the path, an odd number (9)",
    "move_limit": "The Walking Dead: moves before pairs stick (12)",
    "all_clicks": "Twenty-four limbs: deal dials that cannot make 24, too",
}


class Madness(commands.GroupCog, group_name="zombiemadness", group_description="Zombie minigames for two"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(MatchPresenter(), *MINIGAMES.values())

    @app_commands.command(description="A match of minigames for face-down victims")
    @app_commands.describe(
        count="How many minigames to draw at random (3)",
        twice="Play each minigame twice, swapping who starts",
        equal_victims="Every victim is worth 4",
        hobby_gamer="Add the Hobby Gamer, worth 9, to the victims",
        **_SHARED,
    )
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
    ) -> None:
        options = {
            "count": count,
            "twice": twice,
            "equal_victims": equal_victims,
            "hobby_gamer": hobby_gamer,
            **_house_rules(budget, team_size, track, move_limit, all_clicks),
        }
        await self.bot.lobbies.open(
            interaction, "madness", options, opponent=opponent, level=level, pace=pace
        )

    @app_commands.command(description="One minigame, for one victim")
    @app_commands.describe(game="Which minigame", **_SHARED)
    @app_commands.choices(
        game=[app_commands.Choice(name=each.title, value=name) for name, each in MINIGAMES.items()]
    )
    async def challenge(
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
    ) -> None:
        options = _house_rules(budget, team_size, track, move_limit, all_clicks)
        for name, value in options.items():
            if value is not None and name not in MINIGAMES[game].game.options_type.model_fields:
                raise Refusal(
                    f"`{name}` is an option of {_SHARED[name].split(':')[0]}, not of {MINIGAMES[game].title}."
                )
        await self.bot.lobbies.open(interaction, game, options, opponent=opponent, level=level, pace=pace)


def _house_rules(*values: int | None) -> dict[str, int | None]:
    return dict(zip(("budget", "team_size", "track", "move_limit", "all_clicks"), values, strict=True))


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Madness(bot))
