"""What the move log gives: the story so far, a replay and a transcript."""

import re

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import number
from bot.refusal import Refusal
from bot.tables.loaded import LoadedTable
from bot.text import latest, when
from cogs.game.replays import Replays
from games import transcript
from games.dice import seal
from games.facts import Message
from games.i18n import mark, tr
from storage import moves, tables
from storage.moves import Entry
from storage.tables import Status

LOG_SHOWN = 3000  # characters; a longer log comes as a file too
_NOT_YET = Message("replay.sealed", "Others may yet play the same dice, so the replay opens {when}.")
_SEALED = mark("The game under way is sealed with `{seal}`. Its seed shows when it ends.")
_SEALED_FOR_ALL = mark(
    "The game under way is sealed with `{seal}`. Its seed shows once it closes for everybody."
)


class Records:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        self._replays = Replays(bot)
        bot.router.add("replay", self._pressed)
        bot.router.add("log", self._log_pressed)

    async def history(self, loaded: LoadedTable) -> list[Entry]:
        """Empty for a lobby, and for an old game whose log has been deleted."""
        async with self._bot.database.reading() as connection:
            return await moves.history(connection, loaded.table.id)

    async def log(self, reply: Reply, loaded: LoadedTable) -> None:
        """Another game may open as one ends. A lobby has no log, and a new game's leads to the last one's."""
        last = await self.last_over(reply) if loaded.table.live else None
        if last and not loaded.table.snapshot:
            loaded, last = last, None
        await reply.private(await self._log(reply, loaded, last))

    async def _log_pressed(self, reply: Reply, table_id: str) -> None:
        loaded = await self._bot.referee.load(number(table_id), reply.channel_id)
        await reply.private(await self._log(reply, loaded, None))

    async def _log(self, reply: Reply, loaded: LoadedTable, earlier: LoadedTable | None) -> Post:
        seat, history = loaded.table.seat_of(reply.user_id), await self.history(loaded)
        lines = loaded.lines(line.content for entry in history for line in entry.lines if line.shows_to(seat))
        if loaded.table.snapshot and not history:
            lines.append(tr("This game is old, and its moves have been deleted."))
        lines += _ending(loaded)
        shown = latest(lines, LOG_SHOWN)
        whole = ("log.txt", _unformatted("\n".join(lines)).encode()) if len(shown) < len(lines) else None
        game = loaded.presenter.title
        heading = tr("{game}: the end of the log", game=game) if whole else tr("{game}: the log", game=game)
        back = [button(tr("The game before this"), f"log:{earlier.table.id}")] if earlier else []
        text = "\n".join(shown) or tr("Nothing has happened yet.")
        return Post(text, f"### {heading}", rows=[back], download=whole, framed=False)

    async def replay(self, reply: Reply) -> None:
        if (loaded := await self.last_over(reply)) is None:
            raise Refusal(tr("No game has finished in this channel yet."))
        with reply.publicly():
            await reply.public(await self._film(loaded))

    async def verify(self, reply: Reply) -> None:
        live = (await self._bot.referee.in_channel(reply.interaction.channel_id, or_last=True)).table
        lines, file = [], None
        if live.live and live.seed:
            words = _SEALED_FOR_ALL if live.sealed_until else _SEALED
            lines.append(tr(words, seal=seal(live.seed)))
        loaded = await self.last_over(reply)
        if loaded and loaded.sealed:
            until = when(loaded.table.sealed_until or 0)
            lines.append(
                tr(
                    "Others are playing the same dice, so the last game's transcript opens {when}.",
                    when=until,
                )
            )
        elif loaded and not (history := await self.history(loaded)):
            lines.append(
                tr(
                    "The last finished game was **{game}**. It is old and its moves have been deleted, so it "
                    "has no transcript. Its seed was `{seed}`, and its seal `{seal}`.",
                    game=loaded.presenter.title,
                    seed=loaded.table.seed,
                    seal=seal(loaded.table.seed),
                )
            )
        elif loaded:
            setup, *rest = history
            played = [(entry.seat, entry.move, entry.dice) for entry in rest if entry.seat is not None]
            written = transcript.write(
                loaded.game, loaded.state, loaded.table.options_in_force, setup.dice, played
            )
            file = f"{written.game}-{loaded.table.id}.json", written.model_dump_json(indent=1).encode()
            lines.append(
                tr(
                    "The last finished game was **{game}**. The SHA-256 of its seed, `{seed}`, is the seal "
                    "that its board showed: `{seal}`.\n`graveyard verify {file}` plays it again and checks "
                    "every roll.",
                    game=loaded.presenter.title,
                    seed=written.seed,
                    seal=written.seal,
                    file=file[0],
                )
            )
        await reply.private(Post("\n\n".join(lines) or tr("This game has not started yet."), download=file))

    async def _pressed(self, reply: Reply, table_id: str) -> None:
        await reply.private(
            await self._film(await self._bot.referee.load(number(table_id), reply.channel_id))
        )

    async def last_over(self, reply: Reply) -> LoadedTable | None:
        async with self._bot.database.transaction() as connection:
            table = await tables.last_played_in(connection, reply.interaction.channel_id or 0)
        return self._bot.referee.with_game(table) if table else None

    async def _film(self, loaded: LoadedTable) -> Post:
        if loaded.sealed:
            until = when(loaded.table.sealed_until or 0)
            raise Refusal(_NOT_YET(when=until))
        picture = await self._replays.picture(loaded)
        latest_saved = await self._bot.referee.load(loaded.table.id)
        if latest_saved.table.seats != loaded.table.seats:  # somebody deleted their data while it was drawn
            return await self._film(latest_saved)
        players = ", ".join(map(loaded.name, range(len(loaded.table.seats))))
        heading = tr("Replay: {game}", game=loaded.presenter.title)
        return Post("", f"### {heading}\n{players}", picture, framed=False)


def _ending(loaded: LoadedTable) -> list[str]:
    """How a game that is over came out. Its events alone do not say."""
    lines = []
    if loaded.table.status is Status.FINISHED and not loaded.missing_game and loaded.public.outcome:
        lines = loaded.named(loaded.presenter.verdict(loaded.public, loaded.public.outcome)).splitlines()
    return [*lines, *loaded.note.splitlines()]


def _unformatted(text: str) -> str:
    """Drops our markup, and the escapes that kept users' text from being any."""
    return re.sub(r"\\(.)|\*\*|`|^-# |[\u200b\u2068\u2069]", r"\1", text, flags=re.MULTILINE)
