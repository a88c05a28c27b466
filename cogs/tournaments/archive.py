"""Looking a tournament up: the server's list, and any one's standings, results and bracket."""

from dataclasses import replace

import discord
from discord import app_commands, ui

from bot import Graveyard
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.router import Unknown, number
from bot.discord.widgets import MENU_SIZE
from bot.refusal import Refusal
from bot.text import clipped, plain
from cogs.seasons.wording import escaped
from cogs.tournaments import links, notices, paging, progress
from cogs.tournaments.arena import notices as arena_notices
from cogs.tournaments.director import Director
from cogs.tournaments.presses import Presses
from cogs.tournaments.roles import may_see
from cogs.tournaments.signup import page_in
from cogs.tournaments.wording import Prizes
from games.brackets import Format
from games.facts import worded
from games.i18n import TranslatedDict, mark, tr, trn
from storage import tournaments
from storage.tournaments import Listing, Stage, Tournament

A_PAGE = 10

_FORMATS: TranslatedDict[str] = TranslatedDict(
    {
        Format.SWISS: mark("Swiss"),
        Format.KNOCKOUT: mark("Knockout"),
        Format.ROUND_ROBIN: mark("Round robin"),
        Format.ARENA: mark("Arena"),
    }
)
_STAGES: TranslatedDict[str] = TranslatedDict(
    {
        Stage.SIGN_UP: mark("Signing up"),
        Stage.RUNNING: mark("Under way"),
        Stage.FINISHED: mark("Finished"),
        Stage.CANCELLED: mark("Cancelled"),
    }
)


class Archive:
    """The list's ids read `tournaments:page:<page>` and `tournaments:pick`."""

    def __init__(self, bot: Graveyard, director: Director, presses: Presses) -> None:
        self._bot, self._director = bot, director
        presses.add_views({"standings": self._standings, "results": self._results, "bracket": self._bracket})
        bot.router.add("tournaments", self._press)

    async def list_all(self, reply: Reply, page: int = 0) -> None:
        listed, pages = paging.page_of(
            await self._visible(reply.interaction), page, A_PAGE, "tournaments:page"
        )
        if not listed:
            raise Refusal(tr("This server has had no tournament yet. `/tournament create` opens one."))
        lines = [f"`#{each.id}` **{escaped(each.name)}**\n-# {_details(each)}" for each in listed]
        options = [
            discord.SelectOption(label=_label(each), value=f"#{each.id}", description=_details(each))
            for each in listed
        ]
        menu: ui.Select[ui.LayoutView] = ui.Select(
            custom_id="tournaments:pick", placeholder=tr("Look at one…"), options=options
        )
        await reply.panel(Post("\n".join(lines), tr("### Tournaments"), rows=[[menu], pages]))

    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=clipped(f"{_label(each)} · {_details(each)}", 100), value=f"#{each.id}")
            for each in _matching(await self._visible(interaction), typed)[:MENU_SIZE]
        ]

    async def find(self, interaction: discord.Interaction, typed: str) -> int:
        """The id of the newest that has that number or name."""
        if found := _matching(await self._visible(interaction), typed):
            return found[0].id
        raise Refusal(
            tr("No tournament here is called {name}. `/tournament list` has them.", name=plain(typed))
        )

    async def show(self, reply: Reply, tournament_id: int) -> None:
        """Privately, and with only the buttons that look."""
        tournament, prizes = await self._load(tournament_id)
        if tournament.live:
            words = tr("The tournament's message is in {channel}.", channel=f"<#{tournament.channel_id}>")
            post = Post(words, f"### {escaped(tournament.name)}")
        else:
            post = notices.notice(tournament, prizes, self._bot.referee.presenters)
        buttons = notices.record_buttons(tournament) if tournament.fixtures else []
        await reply.private(replace(post, rows=[buttons], pings=()))

    async def _press(self, reply: Reply, address: str) -> None:
        verb, _, page = address.partition(":")
        if verb == "page":
            await self.list_all(reply, number(page))
        elif verb == "pick" and reply.values:
            await self.show(reply, await self.find(reply.interaction, reply.values[0]))
        else:
            raise Unknown

    async def _standings(self, reply: Reply, tournament_id: int, page: str) -> None:
        tournament = await self._director.load(tournament_id)
        if links.is_arena(tournament):
            post = Post(arena_notices.all_standings(tournament), f"### {escaped(tournament.name)}")
        else:
            post = notices.all_standings(tournament, page_in(page))
        await _answer(reply, post)

    async def _results(self, reply: Reply, tournament_id: int, address: str) -> None:
        round_number, _, page = address.partition(":")
        tournament, prizes = await self._load(tournament_id)
        await _answer(
            reply, notices.round_results(tournament, prizes, max(1, number(round_number)), page_in(page))
        )

    async def _bracket(self, reply: Reply, tournament_id: int, page: str) -> None:
        tournament = await self._director.load(tournament_id)
        if tournament.format != Format.KNOCKOUT or not tournament.fixtures:
            raise Unknown
        await _answer(reply, notices.whole_bracket(tournament, page_in(page)))

    async def _load(self, tournament_id: int) -> tuple[Tournament, Prizes]:
        async with self._director.editing(tournament_id) as edit:
            return edit.tournament, await progress.prizes(edit.connection, edit.tournament)

    async def _visible(self, interaction: discord.Interaction) -> list[Listing]:
        async with self._bot.database.reading() as connection:
            listed = await tournaments.of_server(connection, interaction.guild_id or 0)
        return [each for each in listed if may_see(interaction, each.channel_id)]


async def _answer(reply: Reply, post: Post) -> None:
    """A page is turned in place. A past tournament's own message stays, as it has the other buttons."""
    own_message = any(
        each.startswith("tournament:standings:") and each.count(":") == 2 for each in reply.custom_ids
    )
    await (reply.private(post) if own_message else reply.panel(post))


def _matching(listed: list[Listing], typed: str) -> list[Listing]:
    """Those with just that number or name, or else those whose names hold it."""
    typed = " ".join(typed.casefold().split())
    names = {each.id: worded(each.name).casefold() for each in listed}
    numbered = [each for each in listed if typed.partition(" ")[0] == f"#{each.id}" or typed == str(each.id)]
    named = [each for each in listed if typed == names[each.id]]
    return numbered or named or [each for each in listed if typed in names[each.id]]


def _label(listing: Listing) -> str:
    return clipped(f"#{listing.id} {worded(listing.name)}", 100)


def _details(listing: Listing) -> str:
    players = trn("{n} player", "{n} players", listing.entrants)
    return " · ".join([_FORMATS[listing.format], players, _STAGES[listing.stage]])
