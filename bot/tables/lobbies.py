"""Opening a table, and everything that happens at one before its game starts."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.controls import Setting
from bot.discord.permissions import FOR_THREADS, missing, require_access, require_board, require_game_channel
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.router import Router, Unknown, number
from bot.discord.widgets import in_menus
from bot.refusal import Refusal
from bot.tables.boards import Boards
from bot.tables.draft import Draft
from bot.tables.drop_ins import DropIns, seat_for
from bot.tables.loaded import LoadedTable
from bot.tables.lobby_card import lobby_settings, people_needed
from bot.tables.presets import Presets
from bot.tables.referee import Referee
from games.facts import Message
from games.i18n import tr, trn
from storage import Database, servers, tables
from storage.privacy import NOBODY
from storage.tables import ChannelBusy, Seat, Status, Table

MOST_HOSTED = 5  # live games in a server, before a person gets no more threads

WITHDRAWN = Message("lobby.withdrawn", "The challenge was withdrawn.")
DECLINED = Message("lobby.declined", "The challenge was declined.")
ALL_LEFT = Message("lobby.all_left", "Everybody left this lobby.")

Change = Callable[[Reply, LoadedTable, str], Awaitable[LoadedTable]]
OpenThread = Callable[[discord.TextChannel, str, str], Awaitable[discord.Thread]]  # by name and pace


class Lobbies:
    """The host is whoever has the lobby's first seat."""

    def __init__(
        self,
        database: Database,
        router: Router,
        referee: Referee,
        boards: Boards,
        open_thread: OpenThread,
        drop_ins: DropIns,
    ) -> None:
        self._database, self._referee, self._boards = database, referee, boards
        self._open_thread, self._drop_ins = open_thread, drop_ins
        self.presets = Presets(database, referee.presenters)
        changes: dict[str, Change] = {
            "join": self._join,
            "leave": self._leave,
            "team": self._switch_team,
            "set": self._set,
            "start": self._start,
            "computer": self._play_computer,
            "accept": self._accept,
            "decline": self._decline,
        }
        for name, change in changes.items():
            router.add(name, partial(self._press, change))
        router.add("again", self._again)

    async def open(
        self,
        interaction: discord.Interaction,
        game: str,
        options: Mapping[str, object],
        *,
        opponent: discord.abc.User | None = None,
        level: str | None = None,
        pace: str | None = None,
        preset: str = "",
    ) -> None:
        """What every start command calls. An option that is None keeps its default, or its preset's value."""
        saved = (
            self.presets.options_for(await self.presets.find(interaction.guild_id, preset), game)
            if preset
            else {}
        )
        against_computer = opponent is not None and opponent == interaction.client.user
        if opponent is not None and not against_computer:
            _check_opponent(interaction, opponent)
        table = Table(
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id or 0,
            invited_id=None if opponent is None or against_computer else opponent.id,
            game=game,
            options=saved | {name: value for name, value in options.items() if value is not None},
            level=level or "normal",
            pace=pace or "",
        )
        alone = interaction.guild_id is None and not self._referee.presenters[game].lobby_in_dm
        await self._host(Reply.to(interaction), table, at_once=against_computer or alone)

    async def set_options(self, reply: Reply, table_id: int, options: Mapping[str, object]) -> None:
        """The host's change, made elsewhere than in the lobby's menus. The caller redraws its card."""
        async with self._referee.hold(table_id, reply.channel_id) as lobby:
            require_open_lobby(reply, lobby)
            await self._change(lobby, {**lobby.table.options, **options})

    async def withdraw(self, lobby: LoadedTable, user_id: int) -> LoadedTable:
        """Take a person out of a lobby that is held. Those who stay keep it."""
        table = lobby.table
        if table.invited_id is not None:
            return await self._referee.close(lobby, WITHDRAWN() if user_id == table.host_id else DECLINED())
        if not (seats := tuple(seat for seat in table.seats if seat.user_id != user_id)):
            return await self._referee.close(lobby, ALL_LEFT())
        return await self._referee.save(lobby, replace(table, seats=seats, host_id=seats[0].user_id))

    async def _again(self, reply: Reply, table_id: str) -> None:
        last = await self._referee.load(number(table_id), reply.channel_id)
        old = last.table
        rivals = [person for person in old.people if person != reply.user_id]
        duel = self._referee.presenters[old.game].duel and len(rivals) == 1
        game, options = self._referee.presenters[old.game].rematch(last.settled_options)
        table = Table(
            guild_id=old.guild_id,
            channel_id=old.channel_id,
            invited_id=rivals[0] if duel and reply.user_id in old.people and rivals != [NOBODY] else None,
            game=game,
            options=options,
            level=old.level,
            pace=old.pace,
        )
        await self._host(reply, table, at_once=not rivals, threads=False)

    async def _host(self, reply: Reply, table: Table, *, at_once: bool, threads: bool = True) -> None:
        interaction = reply.interaction
        await require_access(interaction)
        self._referee.presenters[table.game].game.options(table.options)
        table = replace(table, host_id=reply.user_id, seats=(seat_for(reply),))
        if table.guild_id is not None:
            async with self._database.transaction() as connection:
                server = await servers.get(connection, table.guild_id)
            require_game_channel(interaction, server.game_channels)
            live_only = self._referee.presenters[table.game].played_live
            table = replace(table, pace="normal" if live_only else table.pace or server.pace)
        try:
            loaded = await self._referee.open(table)
        except ChannelBusy:
            if not threads:
                raise Refusal(
                    tr("A new game has been opened here already. `/game show` brings it up.")
                ) from None
            async with self._database.transaction() as connection:
                if await tables.hosted_by(connection, table.guild_id or 0, reply.user_id) >= MOST_HOSTED:
                    raise Refusal(
                        trn(
                            "You have {n} game open in this server. Finish it first.",
                            "You have {n} games open in this server. Finish one first.",
                            MOST_HOSTED,
                        )
                    ) from None
            thread = await self._thread(interaction, table)
            loaded = await self._referee.open(replace(table, channel_id=thread.id))
        if at_once:
            async with self._referee.hold(loaded.table.id) as lobby:
                await begin(self._referee, lobby, computer=people_needed(lobby) > 1)
        if loaded.table.channel_id == table.channel_id:
            await self._boards.post(reply, loaded.table.id)
            return
        async with self._boards.refreshing(loaded.table.id):
            await reply.private(
                tr("This channel has a game already, so yours is in {thread}.", thread=thread.mention)
            )
        with suppress(discord.HTTPException):  # it puts the thread in their list; the link does without
            await thread.add_user(interaction.user)

    async def _thread(self, interaction: discord.Interaction, table: Table) -> discord.Thread:
        """A thread for a second game in a busy channel, or a refusal that says why there is none."""
        if interaction.guild_id is None:
            raise Refusal(
                tr("There is a game here already (`/game show` brings it up). Finish it, or use `/game end`.")
            )
        if not isinstance(interaction.channel, discord.TextChannel):
            raise Refusal(
                tr(
                    "There is a game here already (`/game show` brings it up), and no thread can be opened "
                    "from here. Start yours in a text channel."
                )
            )
        if lacking := missing(interaction, *FOR_THREADS):
            raise Refusal(
                tr(
                    "There is a game here already (`/game show` brings it up), and I need {permissions} to "
                    "open a thread for another.",
                    permissions=lacking,
                )
            )
        with Reply.to(interaction).publicly():
            name = f"{self._referee.presenters[table.game].title}: {interaction.user.display_name}"
        try:
            return await self._open_thread(interaction.channel, name, table.pace)
        except discord.HTTPException as error:
            raise Refusal(
                tr(
                    "There is a game here already (`/game show` brings it up), and Discord would not open a "
                    "thread: {reason}.",
                    reason=error.text,
                )
            ) from None

    async def _press(self, change: Change, reply: Reply, address: str) -> None:
        require_board(reply.interaction)
        table_id, _, argument = address.partition(":")
        async with (
            self._boards.catching_up(reply, number(table_id), _left_the_lobby),
            self._referee.hold(number(table_id), reply.channel_id) as lobby,
        ):
            if lobby.drop_in and lobby.table.status is Status.PLAYING and change in (self._join, self._leave):
                answer = await self._come_or_go(reply, lobby, joining=change == self._join)
            elif _left_the_lobby(lobby):
                raise _too_late(lobby)
            else:
                answer = await change(reply, lobby, argument)
        if isinstance(answer, LoadedTable):
            await self._boards.answer(reply, answer)
        else:
            await (reply.private(answer) if isinstance(answer, Post) else reply.fleeting(answer))

    async def _come_or_go(
        self, reply: Reply, loaded: LoadedTable, *, joining: bool
    ) -> LoadedTable | Post | str:
        """Join and Leave go on working once a game that takes latecomers has begun."""
        if not joining:
            return await self._drop_ins.leave(reply, loaded)
        return (await self._drop_ins.press(reply, loaded, None)).words or tr("You are playing already.")

    async def _join(self, reply: Reply, lobby: LoadedTable, _argument: str) -> LoadedTable:
        table = lobby.table
        if reply.user_id in table.people:
            raise Refusal(tr("You have a seat already."))
        if len(table.seats) >= lobby.game.seats[-1]:
            raise Refusal(tr("Every seat is taken. Start another game, and I will open a thread for it."))
        teams = [seat.team for seat in table.seats]
        smallest = min(range(len(lobby.presenter.teams) or 1), key=teams.count)
        return await self._referee.save(
            lobby, replace(table, seats=(*table.seats, seat_for(reply, smallest)))
        )

    async def _leave(self, reply: Reply, lobby: LoadedTable, _argument: str) -> LoadedTable:
        _own_seat(reply, lobby)
        return await self.withdraw(lobby, reply.user_id)

    async def _switch_team(self, reply: Reply, lobby: LoadedTable, _argument: str) -> LoadedTable:
        seat, seats, teams = _own_seat(reply, lobby), list(lobby.table.seats), lobby.presenter.teams
        team = (seats[seat].team + 1) % len(teams)
        if sum(other.team == team for other in seats) >= lobby.game.seats[-1] // len(teams):
            raise Refusal(tr("{team} has no room.", team=tr(teams[team])))
        seats[seat] = replace(seats[seat], team=team)
        return await self._referee.save(lobby, replace(lobby.table, seats=tuple(seats)))

    async def _set(self, reply: Reply, lobby: LoadedTable, address: str) -> LoadedTable:
        require_open_lobby(reply, lobby)
        settings = lobby_settings(lobby)
        index, _, part = address.partition(":")
        if number(index) >= len(settings):
            raise Unknown
        setting = settings[int(index)]
        options = {
            **lobby.table.options,
            **setting.change(_chosen(setting, number(part or "0"), reply.values)),
        }
        return await self._change(lobby, options)

    async def _change(self, lobby: LoadedTable, options: dict[str, object]) -> LoadedTable:
        level = str(options.pop("level", lobby.table.level))
        lobby.game.options(options)
        return await self._referee.save(lobby, replace(lobby.table, options=options, level=level))

    async def _start(self, reply: Reply, lobby: LoadedTable, _argument: str) -> LoadedTable:
        _require_host_to_start(reply, lobby)
        if len(lobby.table.seats) < people_needed(lobby):
            raise Refusal(tr("Somebody else has to join first."))
        return await begin(self._referee, lobby)

    async def _play_computer(self, reply: Reply, lobby: LoadedTable, _argument: str) -> LoadedTable:
        _require_host_to_start(reply, lobby)
        if len(lobby.table.seats) >= lobby.game.seats[-1]:
            raise Refusal(tr("Somebody has taken the last seat. Press Start to play them."))
        return await begin(self._referee, lobby, computer=True)

    async def _accept(self, reply: Reply, lobby: LoadedTable, _argument: str) -> LoadedTable:
        if reply.user_id != lobby.table.invited_id:
            raise Refusal(
                tr("Only {player} can accept this challenge.", player=f"<@{lobby.table.invited_id}>")
            )
        return await begin(self._referee, lobby, seat_for(reply))

    async def _decline(self, reply: Reply, lobby: LoadedTable, _argument: str) -> LoadedTable:
        if reply.user_id not in (lobby.table.invited_id, lobby.table.host_id):
            raise Refusal(tr("This challenge is for {player}.", player=f"<@{lobby.table.invited_id}>"))
        return await self.withdraw(lobby, reply.user_id)


async def begin(referee: Referee, lobby: LoadedTable, *joining: Seat, computer: bool = False) -> LoadedTable:
    """Start the game of a lobby that is held."""
    seats = [*lobby.table.seats, *joining, *([Seat()] if computer else [])]
    seated, options = lobby.presenter.seating(seats, lobby.table.options)
    most = lobby.game.seats[-1] if lobby.drop_in else len(seated)
    draft = Draft(await referee.start(lobby, seated[:most], options))
    for seat in seated[most:]:  # a full room, with the computer as its opponent
        draft.admit(seat)
    return await referee.commit(draft) if draft.entries else draft.loaded


def require_open_lobby(reply: Reply, lobby: LoadedTable) -> None:
    """And that this is its host, who alone may change its options."""
    if _left_the_lobby(lobby):
        raise _too_late(lobby)
    if reply.user_id != lobby.table.host_id:
        raise Refusal(tr("Only the host, {host}, can change the settings.", host=lobby.name(0)))


def _too_late(lobby: LoadedTable) -> Refusal:
    return Refusal(tr("That game has started already.") if lobby.table.live else tr("That lobby has closed."))


def _left_the_lobby(loaded: LoadedTable) -> bool:
    return loaded.table.status is not Status.LOBBY


def _own_seat(reply: Reply, lobby: LoadedTable) -> int:
    if (seat := lobby.table.seat_of(reply.user_id)) is None:
        raise Refusal(tr("You have not joined this game."))
    return seat


def _chosen(setting: Setting, part: int, picked: list[str]) -> list[str]:
    """What was picked in one of a setting's menus, with what stays picked in its others."""
    menus = in_menus(setting.labels)
    if part >= len(menus) or not set(picked) <= set(setting.labels):
        raise Unknown
    if not setting.many:
        return picked
    return [value for value in setting.chosen if value not in menus[part]] + picked


def _require_host_to_start(reply: Reply, lobby: LoadedTable) -> None:
    if reply.user_id != lobby.table.host_id:
        raise Refusal(tr("Only the host, {host}, can start the game.", host=lobby.name(0)))


def _check_opponent(interaction: discord.Interaction, opponent: discord.abc.User) -> None:
    if opponent.id == interaction.user.id:
        raise Refusal(tr("You cannot challenge yourself. Name somebody else, or me to play the computer."))
    if opponent.bot:
        raise Refusal(tr("Other bots cannot play. Name a person, or me to play the computer."))
    if interaction.guild_id is None:
        raise Refusal(
            tr("Only you and I are in this DM. Leave the opponent out, or challenge them in a server.")
        )
