"""The routes of a game in progress: its own controls, and Claim."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord

from bot import controls
from bot.controls import Action, Button, Screen
from bot.discord.clock import now
from bot.discord.permissions import require_board
from bot.discord.post import button
from bot.discord.reply import Reply
from bot.discord.router import Router, Unknown, number
from bot.discord.widgets import Address, modal, read_action
from bot.refusal import Refusal
from bot.tables import compose, workers
from bot.tables.asides import Asides
from bot.tables.boards import Boards
from bot.tables.deadlines import turn_ends
from bot.tables.drop_ins import DropIns
from bot.tables.headlines import digest
from bot.tables.loaded import LoadedTable
from bot.tables.referee import Referee, mover, player
from bot.text import when
from games import RESIGN, TIMEOUT
from games.i18n import tr
from storage.tables import Status


class Presses:
    def __init__(
        self,
        router: Router,
        referee: Referee,
        boards: Boards,
        grace: Callable[[float], float],
        drop_ins: DropIns,
        asides: Asides,
    ) -> None:
        """`grace` says when a deadline really falls, outages allowed for."""
        self._referee, self._boards, self._grace = referee, boards, grace
        self._drop_ins, self._asides = drop_ins, asides
        router.add("move", self._press)
        router.add("look", self._press)
        router.add("claim", self._claim)

    async def order(
        self, interaction: discord.Interaction, game: str, move: str | Callable[[Any], str]
    ) -> None:
        """A move by slash command in the channel's game. A function makes one from the position on show."""
        loaded = await self._referee.in_channel(interaction.channel_id)
        if loaded.table.game != game:
            title = self._referee.presenters[game].title
            raise Refusal(
                tr(
                    "The game in this channel is {game}, not {other}.",
                    game=loaded.presenter.title,
                    other=title,
                )
            )
        player(loaded, interaction.user.id)
        made = move if isinstance(move, str) else move(loaded.public.position)
        await self.move(Reply.to(interaction), loaded.table.id, None, made)

    async def move(
        self, reply: Reply, table_id: int, decision: str | None, move: str, then: str = ""
    ) -> None:
        """Make a person's move and show it. A slash command has no control, so its decision is None."""
        require_board(reply.interaction)
        if move.strip().lower() in (RESIGN, TIMEOUT):  # typed as an order
            raise Refusal(tr("To give up, use `/game resign`, which asks first."))
        async with self._referee.hold(table_id, reply.channel_id) as stored:
            held = await self._asides.note_tip(reply, stored)
            pressed = await self._drop_ins.press(reply, held, decision, move) if held.drop_in else None
            if pressed is None:
                loaded = await self._referee.play(held, mover(held, reply.user_id, decision), move)
        if pressed and then and pressed.may_go_on:
            await self._panel(reply, pressed.loaded, controls.look(then))
        elif pressed:
            await reply.fleeting(pressed.words or tr("Done."))
        elif then and loaded.table.live:
            async with self._boards.refreshing(table_id):
                await self._panel(reply, loaded, controls.look(then))
        elif reply.message_id is None:
            async with self._boards.refreshing(table_id):
                await reply.fleeting(_receipt(held, loaded))
        else:
            await self._boards.answer(reply, loaded)

    async def _press(self, reply: Reply, address: str) -> None:
        table, _, rest = address.partition(":")
        decision, _, rest = rest.partition(":")

        def outdated(loaded: LoadedTable) -> bool:
            playing = loaded.table.status is Status.PLAYING
            return not playing or decision != loaded.game.decision(loaded.state, None)

        async with self._boards.catching_up(reply, number(table), outdated):
            await self._act(reply, number(table), decision, read_action(rest))

    async def _act(self, reply: Reply, table_id: int, decision: str, action: Action) -> None:
        page, glances_aside = 0, action.verb == "look" and not reply.in_panel
        if action.verb == "menu":
            action = _picked(reply.values)
        if action.verb == "page":
            turned, _, screen = action.argument.partition(":")
            action, page = read_action(screen), number(turned)
        if action.verb == "do":
            then, _, move = action.argument.partition("|")
            await self.move(reply, table_id, decision, move, then)
            return
        loaded = await self._referee.load(table_id, reply.channel_id)
        if not glances_aside:  # which leaves the board's tip where it is
            loaded = await self._asides.note_tip(reply, loaded)
        if action.verb == "look":
            await self._panel(reply, loaded, action, page)
        elif loaded.drop_in:
            await self._drop_in(reply, table_id, decision, action, page)
        else:
            await self._prepare(reply, loaded, mover(loaded, reply.user_id, decision), decision, action, page)

    async def _drop_in(self, reply: Reply, table_id: int, decision: str, action: Action, page: int) -> None:
        """The first step toward a move seats a newcomer, as a move does."""
        require_board(reply.interaction)
        async with self._referee.hold(table_id) as held:
            loaded, words, may_go_on = await self._drop_ins.press(reply, held, decision)
        if may_go_on:
            await self._prepare(reply, loaded, player(loaded, reply.user_id), decision, action, page)
        else:
            await reply.fleeting(words)

    async def _prepare(
        self, reply: Reply, loaded: LoadedTable, seat: int, decision: str, action: Action, page: int
    ) -> None:
        """The steps toward a move. They change nothing, but only its mover may take them."""
        view, name = loaded.game.view(loaded.state, seat), action.argument
        match action.verb:
            case "step":
                require_board(reply.interaction)
                await self._boards.answer(reply, loaded, name, page)
            case "open":
                await self._panel(reply, loaded, action, page)
            case "ask":
                address = Address(loaded.table.id, loaded.game.decision(loaded.state, seat), action)
                await reply.form(modal(loaded.presenter.form(view, name), address.of(Action("typed", name))))
            case "typed":
                form = loaded.presenter.form(view, name)
                await self.move(reply, loaded.table.id, decision, form.move(*reply.values), form.then)
            case "sure":
                words = "\n".join([loaded.presenter.describe(view, name), tr("Are you sure?")])
                yes = Button(tr("Yes, I am sure"), controls.play(name), "danger")
                asked = compose.panel(loaded, view, Screen(words, [[yes]], picture=False), action)
                await reply.panel(replace(asked, rows=[[*asked.rows[0], button(tr("No"), "keep")]]))
            case "hint":
                await self._hint(reply, loaded, seat)
            case _:
                raise Unknown

    async def _panel(self, reply: Reply, loaded: LoadedTable, action: Action, page: int = 0) -> None:
        view = loaded.game.view(loaded.state, loaded.table.seat_of(reply.user_id))
        screen = loaded.presenter.panel(view, action.argument)
        await reply.panel(compose.panel(loaded, view, screen, action, page))

    async def _hint(self, reply: Reply, loaded: LoadedTable, seat: int) -> None:
        if loaded.table.daily_id:
            raise Refusal(tr("The daily mission has no hints."))
        move = await workers.choose(loaded, seat, "hard")
        if not loaded.table.assisted:
            async with self._referee.hold(loaded.table.id) as held:
                player(held, reply.user_id)
                await self._referee.save(held, replace(held.table, assisted=True))
        view = loaded.game.view(loaded.state, seat)
        words = f"💡 {loaded.presenter.describe(view, move)}"
        screen = Screen(words, [[Button(tr("Do that"), controls.play(move), "primary")]], picture=False)
        await reply.panel(compose.panel(loaded, view, screen, controls.HINT))

    async def _claim(self, reply: Reply, table_id: str) -> None:
        async with (
            self._boards.catching_up(reply, number(table_id), _nothing_to_claim),
            self._referee.hold(number(table_id), reply.channel_id) as loaded,
        ):
            seat, ends = player(loaded, reply.user_id), turn_ends(loaded)
            if seat in loaded.to_move:
                raise Refusal(tr("It is you who is to move, and you still can."))
            if ends is None or _nothing_to_claim(loaded):
                raise Refusal(tr("They have moved since, so there is nothing to claim."))
            if self._boards.stuck(loaded.table.id):
                raise Refusal(tr("I could not show them the board until now, so their time starts again."))
            if (grace := self._grace(ends)) > ends and now() < grace:
                raise Refusal(
                    tr(
                        "I have only just come back, so they may still move. Try again {when}.",
                        when=when(grace),
                    )
                )
            claimed = await self._referee.unseat(loaded, loaded.people_to_move, TIMEOUT)
        await self._boards.answer(reply, claimed)


def _receipt(before: LoadedTable, after: LoadedTable) -> str:
    """The answer to a move by slash command. It is short, as it stands below the board."""
    fresh = digest(after, ()).lines if after.table.news != before.table.news else []
    return "\n".join(fresh[:2]) or tr("Done.")


def _nothing_to_claim(loaded: LoadedTable) -> bool:
    ends = turn_ends(loaded) if loaded.table.status is Status.PLAYING else None
    return ends is None or now() < ends - 1


def _picked(values: list[str]) -> Action:
    """One action for all that was picked in a menu: further moves add their last word to the first."""
    actions = [read_action(value.partition(":")[2]) for value in values]
    if not actions:
        raise Refusal(tr("Nothing was picked."))
    first, *others = [action for action in actions if action.verb != "page"] or actions
    return Action(first.verb, " ".join([first.argument, *(other.argument.split()[-1] for other in others)]))
