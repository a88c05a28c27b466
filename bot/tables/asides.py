"""The buttons of a table that make no move: Rules, What happened?, Results and No tips."""

from contextlib import suppress
from typing import Any

from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import Router, Unknown, number
from bot.presenter import Presenter
from bot.tables import tips
from bot.tables.boards import Boards
from bot.tables.compose import titled
from bot.tables.loaded import LoadedTable
from bot.tables.lobby_card import lobby_options
from bot.tables.news import since
from bot.tables.referee import Referee
from bot.text import latest
from games import IllegalSetup
from games.i18n import tr
from storage import Database, people
from storage.tables import Status

MOST_TOLD = 3500  # characters


class Asides:
    def __init__(self, database: Database, router: Router, referee: Referee, boards: Boards) -> None:
        self._database, self._referee, self._boards = database, referee, boards
        router.add("rules", self._rules)
        router.add("news", self._what_happened)
        router.add("results", self._results)
        router.add(tips.NO_TIPS, self._no_tips)

    async def note_tip(self, reply: Reply, loaded: LoadedTable) -> LoadedTable:
        """A player who uses a screen has read its tip. One who presses out of turn may not have."""
        code, seat = tips.on_show(reply.custom_ids), loaded.table.seat_of(reply.user_id)
        if code is None or seat is None or not tips.is_new(loaded, seat, code):
            return loaded
        if not (reply.in_panel or seat in loaded.to_move):
            return loaded
        async with self._database.transaction() as connection:
            await people.note_tip(connection, reply.user_id, code)
        return tips.having_had(loaded, reply.user_id, code)

    async def _no_tips(self, reply: Reply, address: str) -> None:
        async with self._database.transaction() as connection:
            await people.choose_tips(connection, reply.user_id, wanted=False)
        words = tr("You will get no more tips. `/games` turns them back on.")
        if reply.in_panel:  # which a fleeting answer would take the place of
            await reply.private(words)
            return
        await reply.fleeting(words)
        loaded = await self._referee.load(number(address.partition(":")[0]), reply.channel_id)
        if loaded.table.seat_of(reply.user_id) in loaded.to_move:  # anybody else would undo a half-made move
            await self._boards.refresh(loaded.table.id, even_if_current=True)

    async def _rules(self, reply: Reply, table_id: str) -> None:
        loaded = await self._referee.load(number(table_id), reply.channel_id)
        self._referee.presenters.installed(loaded.table.game)
        await reply.private(rules_at(loaded))

    async def _what_happened(self, reply: Reply, table_id: str) -> None:
        """All that the board sums up, and for a player all since their own last move."""
        loaded = await self._referee.load(number(table_id), reply.channel_id)
        seat = None if loaded.drop_in else loaded.table.seat_of(reply.user_id)
        readers = loaded.readers if seat is None else [*loaded.readers, seat]
        lines = "\n".join(loaded.lines(since(loaded.table.news, readers))).splitlines()
        shown = latest(lines, MOST_TOLD)
        cut = ["-# " + tr("Earlier lines are in the log.")] if len(shown) < len(lines) else []
        text = "\n".join([*cut, *shown]) or tr("Nothing has happened yet.")
        log = button(tr("The whole log"), f"log:{loaded.table.id}")
        await reply.private(Post(text, "### " + tr("What happened"), rows=[[log]], framed=False))

    async def _results(self, reply: Reply, table_id: str) -> None:
        loaded = await self._referee.load(number(table_id), reply.channel_id)
        if not loaded.drop_in or loaded.table.status is not Status.FINISHED:
            raise Unknown
        view = loaded.game.view(loaded.state, loaded.table.seat_of(reply.user_id))
        await reply.private(Post(loaded.named(loaded.drop_in.results(view)), f"### {loaded.presenter.title}"))


def rules_at(loaded: LoadedTable) -> Post:
    """The rules of the game that is on at a table, or is next, with the options in force."""
    presenter: Presenter[Any] = loaded.presenter
    if loaded.table.snapshot:
        view = loaded.public
        heading, rules = (
            titled(presenter.heading(view), presenter.subheading(view)),
            presenter.rules_now(view),
        )
    else:
        heading = titled(presenter.title, presenter.subtitle)
        rules = presenter.rules_for(lobby_options(loaded))
    with suppress(IllegalSetup):  # an option that this release no longer knows
        if in_force := presenter.in_force(loaded.options if loaded.table.snapshot else lobby_options(loaded)):
            rules = "\n".join([rules, "", tr("**In this game**"), *in_force])
    if loaded.table.daily_id and loaded.table.live:  # its note is the day's twist
        rules += f"\n\n{loaded.note}"
    return Post(loaded.named(rules), heading, framed=False)
