"""`/victims`: a server's own names for the people whom its players win."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.refusal import Refusal
from bot.text import plain, tidy
from cogs.tournaments.roles import require_server_host
from games.i18n import saying, tr
from games.victims import EVERYONE, RARE
from rendering.names import drawable
from storage import servers

LONGEST_NAME = 20


@app_commands.allowed_contexts(guilds=True, dms=False)
class Victims(
    commands.GroupCog, group_name="victims", group_description="This server's names for the victims"
):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot

    @slash_command(description="Give a victim a name of this server's own (hosts)")
    @app_commands.describe(
        victim="Which one", name="Up to 20 letters, such as Dave or the Lunch Lady (its usual name)"
    )
    @app_commands.choices(victim=[Choice(name=each.name, value=each.name) for each in EVERYONE])
    async def rename(
        self, interaction: discord.Interaction, victim: str, name: Range[str, 1, LONGEST_NAME] = ""
    ) -> None:
        if name and not (name := tidy(name)):
            raise Refusal(tr("That name has nothing in it that can be seen."))
        async with self.bot.database.transaction() as connection:
            server = await require_server_host(connection, interaction)
            names = {other: given for other, given in server.victim_names.items() if other != victim}
            others = [names.get(each.name) or _usual(each.name) for each in EVERYONE if each.name != victim]
            if (name or _usual(victim)).casefold() in (
                each.casefold() for each in (*others, *map(_usual, RARE))
            ):
                raise Refusal(
                    tr("Another victim is called **{name}** already.", name=plain(name or _usual(victim)))
                )
            names |= {victim: name} if name else {}
            await servers.save(connection, replace(server, victim_names=names))
        self.bot.own_words.note(server.guild_id, names)
        with saying({}):
            words = _renamed(tr(victim), name)
        await Reply.to(interaction).private(words)

    @slash_command(name="list", description="The victims, what each is worth, and what they are called here")
    async def list_all(self, interaction: discord.Interaction) -> None:
        lines = [tr("Victims are the prize in every game. Each is worth the points beside it.")]
        for each in EVERYONE:
            name, usual = tr(each.name), _usual(each.name)
            lines.append(f"`{each.movement}` **{name}**" + ("" if name == usual else f" ({usual})"))
        lines.append(
            tr("-# Each season has two rare ones besides. A host names these with `/victims rename`.")
        )
        await Reply.to(interaction).private(Post("\n".join(lines), tr("### Victims")))


def _usual(victim: str) -> str:
    with saying({}):
        return tr(victim)


def _renamed(usual: str, name: str) -> str:
    if not name:
        return tr("The {victim} has its usual name again.", victim=usual)
    words = tr(
        "The {victim} is now **{name}** in this server. To undo that, leave `name` out.",
        victim=usual,
        name=plain(name),
    )
    if (drawn := drawable(name, "")) == "?":
        words += " " + tr("My pictures cannot draw those letters, so they keep the usual name.")
    elif drawn != name:
        words += " " + tr("In my pictures it is **{name}**.", name=plain(drawn))
    return words


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Victims(bot))
