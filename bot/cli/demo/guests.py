"""A night's simulated guests. They choose as the computer does, and act only by pressing controls."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random
from typing import Any

import simcord
from simcord import InteractionResult, MemberActor, ResponseMessage

from bot.cli.demo.moves import TYPED, control_for, presses_for
from bot.client import Graveyard
from bot.controls import Action
from bot.discord.clock import EARLY, MINUTE
from bot.tables.loaded import LoadedTable
from games.drop_in import Presence
from games.i18n import tr
from storage import nights, tables
from storage.nights import Night, Stage
from storage.tables import Status

GOING, IM_IN, TAKE_A_BREAK = "Going", "I'm in", "Take a break"


@dataclass
class Move:
    """One that a guest has chosen, and is part of the way through making."""

    decisions: tuple[str, ...]  # as `control_for` takes them
    presses: list[Action]
    due: float  # when the next press lands


@dataclass
class Guest:
    actor: MemberActor
    errands: list[tuple[float, str]] = field(default_factory=list)  # when to press what, on the hub
    gone: bool = False  # they press nothing more
    move: Move | None = None
    answer: InteractionResult | None = None  # to their last press in a game: a panel or a form, perhaps
    offer: tuple[float, ResponseMessage] | None = None  # of the computer, and when they will take it


class Party:
    """The guests of one channel's night. Call `step` about once a second."""

    def __init__(
        self,
        env: simcord.Env,
        bot: Graveyard,
        channel: simcord.ChannelHandle,
        rng: Random,
        pace: Callable[[], float],
    ) -> None:
        """`pace` gives the seconds that a press takes."""
        self._env, self._bot, self._channel, self._rng, self._pace = env, bot, channel, rng, pace
        self.guests: list[Guest] = []
        self.night: Night
        self.tables: list[LoadedTable] = []  # those under way whose boards have been posted
        self.presses = 0
        self.lost: list[str] = []  # moves for which no control was found
        env.backend.subscribers.append(self._hear)

    async def schedule(self, host: MemberActor, minutes_ahead: int, **options: str) -> None:
        """A weekly night, to which every guest says Going."""
        start = datetime.fromtimestamp(self.now + minutes_ahead * MINUTE, UTC)
        await host.slash(self._channel, "night schedule", when=f"every {start:%A %H:%M}", **options)
        async with self._bot.database.reading() as connection:
            await self._look(await nights.in_channel(connection, self._channel.id, Stage.SCHEDULED) or 0)
        for guest in self.guests:
            await guest.actor.click(self.hub, label=self._label(GOING))

    @property
    def now(self) -> float:
        """The simulator's time, which is the bot's."""
        return self._env.now().timestamp()

    @property
    def hub(self) -> ResponseMessage:
        return self._message(self._channel.id, self.night.message_id)

    def table_of(self, user_id: int) -> LoadedTable | None:
        """Where somebody is seated and playing."""
        for loaded in self.tables:
            seat = loaded.table.seat_of(user_id)
            if seat is not None and loaded.presence(seat) is Presence.PLAYING:
                return loaded
        return None

    async def step(self) -> None:
        """Make the presses that are due, and begin on whatever has come up."""
        await self._look(self.night.id)
        if self.night.stage != Stage.RUNNING:
            return
        here, before = [guest for guest in self.guests if not guest.gone], self.presses
        for guest in self._rng.sample(here, len(here)):
            await self._act(guest)
        if self.presses > before:
            await self._look(self.night.id)
        for guest in here:
            self._think(guest)

    async def _look(self, night_id: int) -> None:
        async with self._bot.database.reading() as connection:
            night, live = await nights.get(connection, night_id), await tables.of_night(connection, night_id)
        if night is None:
            raise LookupError("the night was not scheduled")
        known = {loaded.table.id: loaded for loaded in self.tables}
        self.night, self.tables = night, []
        for table in live:
            if table.status is Status.PLAYING and table.message_id:
                same = table.id in known and known[table.id].table == table
                self.tables.append(known[table.id] if same else self._bot.referee.with_game(table))

    def _think(self, guest: Guest) -> None:
        """A guest's time starts when the board shows their turn."""
        loaded = self.table_of(guest.actor.id)
        seat = loaded.table.seat_of(guest.actor.id) if loaded else None
        if loaded is None or seat is None or seat not in loaded.to_move:
            guest.move = None
            return
        game, state = loaded.game, loaded.state
        decisions = tuple(f"{loaded.table.id}:{game.decision(state, each)}:" for each in (None, seat))
        if guest.move and guest.move.decisions[-1] == decisions[-1]:
            guest.move.decisions = decisions
            return
        guest.move = None
        if decisions[0] not in str(self._board(loaded).components):
            return
        move = game.choose(game.view(state, seat), game.moves(state, seat), "normal", self._rng)
        if not (presses := presses_for(loaded, seat, move)):
            self.lost.append(f"{loaded.table.game}: {move}")
            return
        if (panel := _shown(guest.answer)) and panel.ephemeral and presses[1:]:
            found = control_for(presses[1], panel.components, decisions)
            presses = presses[1:] if found and not found.turns_page else presses  # it is open already
        guest.move = Move(decisions, presses, self.now + self._pace())

    async def _act(self, guest: Guest) -> None:
        if guest.errands and self._is_due(guest.errands[0][0]):
            self.presses += 1
            await guest.actor.click(self.hub, label=self._label(guest.errands.pop(0)[1]))
        elif guest.offer and self._is_due(guest.offer[0]):
            offer, guest.offer = guest.offer[1], None
            if self.table_of(guest.actor.id) is None:
                self.presses += 1
                await guest.actor.click(offer, label=self._label("Play the computer"))
        elif guest.move and self._is_due(guest.move.due):
            move, guest.move = guest.move, None
            if await self._press(guest, move) and move.presses:
                move.due, guest.move = self.now + self._pace(), move

    async def _press(self, guest: Guest, move: Move) -> bool:
        """False if the game has moved on, so that the control is gone."""
        action, loaded = move.presses[0], self.table_of(guest.actor.id)
        if action.verb == TYPED:
            if not (guest.answer and guest.answer.modal):
                return False
            fields = {f"field{number}": text for number, text in enumerate(action.argument.split("\n"))}
            self.presses += 1
            guest.answer = await guest.actor.submit_modal(guest.answer, fields)
            return False
        for message in filter(None, [_shown(guest.answer), self._board(loaded) if loaded else None]):
            if control := control_for(action, message.components, move.decisions):
                self.presses += 1
                if control.value:
                    answer = await guest.actor.select(message, [control.value], custom_id=control.custom_id)
                else:
                    answer = await guest.actor.click(message, custom_id=control.custom_id)
                guest.answer, move.presses = answer, move.presses if control.turns_page else move.presses[1:]
                return True
        return False

    def _hear(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "MESSAGE_CREATE" and "arena:computer:" in (text := str(payload)):
            offer = self._message(int(payload["channel_id"]), int(payload["id"]))
            for guest in self.guests:
                if guest.actor.mention in text:
                    guest.offer = self.now + self._pace(), offer

    def _label(self, english: str) -> str:
        with self._bot.languages.in_server(self.night.guild_id):
            return tr(english)

    def _is_due(self, moment: float) -> bool:
        return moment <= self.now + EARLY

    def _board(self, loaded: LoadedTable) -> ResponseMessage:
        return self._message(loaded.table.channel_id, loaded.table.message_id)

    def _message(self, channel_id: int, message_id: int | None) -> ResponseMessage:
        return ResponseMessage(self._env, self._env.backend.get_message(channel_id, message_id or 0))


def _shown(answer: InteractionResult | None) -> ResponseMessage | None:
    return next(reversed(answer.followups), answer.response) if answer else None
