"""The routes of a game in progress: its own controls, and Rules and Claim."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import discord

from bot import compose, controls, thinker
from bot.controls import Action, Button, Screen
from bot.permissions import require_board
from bot.post import Post
from bot.referee import mover, player
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import Unknown, number
from bot.schedule import now, turn_ends
from bot.sitting import Sitting
from bot.text import when
from bot.widgets import Address, modal, read_action
from games import RESIGN, TIMEOUT
from storage.tables import Status

if TYPE_CHECKING:
    from bot.client import Graveyard


class Presses:
    def __init__(self, bot: "Graveyard") -> None:
        self._referee, self._boards = bot.referee, bot.boards
        self._uptime = bot.uptime
        bot.router.add("move", self._press)
        bot.router.add("look", self._press)
        bot.router.add("rules", self._rules)
        bot.router.add("claim", self._claim)

    async def order(
        self, interaction: discord.Interaction, game: str, move: str | Callable[[Any], str]
    ) -> None:
        """A move by slash command in the channel's game. A function makes one from the position on show."""
        sitting = await self._referee.in_channel(interaction.channel_id)
        if sitting.table.game != game:
            title = self._referee.presenters[game].title
            raise Refusal(f"The game in this channel is {sitting.presenter.title}, not {title}.")
        player(sitting, interaction.user.id)
        made = move if isinstance(move, str) else move(sitting.public.position)
        await self.move(Reply.to(interaction), sitting.table.id, None, made)

    async def move(
        self, reply: Reply, table_id: int, decision: str | None, move: str, then: str = ""
    ) -> None:
        """Make a person's move and show it. A slash command has no control, so its decision is None."""
        require_board(reply.interaction)
        if move.strip().lower() in (RESIGN, TIMEOUT):  # typed as an order
            raise Refusal("To give up, use `/game resign`, which asks first.")
        sitting = await self._referee.move(table_id, reply.user_id, decision, move, reply.channel_id)
        if then and sitting.table.live:
            async with self._boards.refreshing(table_id):
                await self._panel(reply, sitting, controls.look(then))
        elif reply.message_id is None:
            async with self._boards.refreshing(table_id):
                await reply.private(sitting.named("\n".join(sitting.table.news[-8:]) or "Done."))
        else:
            await self._boards.answer(reply, sitting)

    async def _press(self, reply: Reply, address: str) -> None:
        table, _, rest = address.partition(":")
        decision, _, rest = rest.partition(":")

        def outdated(sitting: Sitting) -> bool:
            playing = sitting.table.status is Status.PLAYING
            return not playing or decision != sitting.game.decision(sitting.state, None)

        async with self._boards.catching_up(reply, number(table), outdated):
            await self._act(reply, number(table), decision, read_action(rest))

    async def _act(self, reply: Reply, table_id: int, decision: str, action: Action) -> None:
        page = 0
        if action.verb == "menu":
            action = _picked(reply.values)
        if action.verb == "page":
            turned, _, screen = action.argument.partition(":")
            action, page = read_action(screen), number(turned)
        if action.verb == "do":
            then, _, move = action.argument.partition("|")
            await self.move(reply, table_id, decision, move, then)
            return
        sitting = await self._referee.load(table_id, reply.channel_id)
        if action.verb == "look":
            await self._panel(reply, sitting, action, page)
        else:
            await self._prepare(reply, sitting, decision, action, page)

    async def _prepare(
        self, reply: Reply, sitting: Sitting, decision: str, action: Action, page: int
    ) -> None:
        """The steps toward a move. They change nothing, but only its mover may take them."""
        seat = mover(sitting, reply.user_id, decision)
        view, name = sitting.game.view(sitting.state, seat), action.argument
        match action.verb:
            case "step":
                require_board(reply.interaction)
                await self._boards.answer(reply, sitting, name, page)
            case "open":
                await self._panel(reply, sitting, action, page)
            case "ask":
                address = Address(sitting.table.id, sitting.game.decision(sitting.state, seat), action)
                await reply.form(modal(sitting.presenter.form(view, name), address.of(Action("typed", name))))
            case "typed":
                form = sitting.presenter.form(view, name)
                await self.move(reply, sitting.table.id, decision, form.move(*reply.values), form.then)
            case "sure":
                words = f"{sitting.presenter.describe(view, name)}\nAre you sure?"
                yes = Button("Yes, I am sure", controls.play(name), "danger")
                await reply.panel(compose.panel(sitting, view, Screen(words, [[yes]], picture=False), action))
            case "hint":
                await self._hint(reply, sitting, seat)
            case _:
                raise Unknown

    async def _panel(self, reply: Reply, sitting: Sitting, action: Action, page: int = 0) -> None:
        view = sitting.game.view(sitting.state, sitting.table.seat_of(reply.user_id))
        screen = sitting.presenter.panel(view, action.argument)
        await reply.panel(compose.panel(sitting, view, screen, action, page))

    async def _hint(self, reply: Reply, sitting: Sitting, seat: int) -> None:
        move = await thinker.choose(sitting, seat, "hard")
        if not sitting.table.assisted:
            async with self._referee.hold(sitting.table.id) as held:
                player(held, reply.user_id)
                await self._referee.save(held, replace(held.table, assisted=True))
        view = sitting.game.view(sitting.state, seat)
        words = f"💡 {sitting.presenter.describe(view, move)}"
        screen = Screen(words, [[Button("Do that", controls.play(move), "primary")]], picture=False)
        await reply.panel(compose.panel(sitting, view, screen, controls.HINT))

    async def _rules(self, reply: Reply, table_id: str) -> None:
        sitting = await self._referee.load(number(table_id), reply.channel_id)
        presenter = sitting.presenter
        if sitting.table.snapshot:
            title, rules = presenter.heading(sitting.public), presenter.rules_now(sitting.public)
        else:
            title, rules = presenter.title, presenter.rules
        await reply.private(Post(rules, f"### {title}"))

    async def _claim(self, reply: Reply, table_id: str) -> None:
        async with (
            self._boards.catching_up(reply, number(table_id), _nothing_to_claim),
            self._referee.hold(number(table_id), reply.channel_id) as sitting,
        ):
            seat, ends = player(sitting, reply.user_id), turn_ends(sitting)
            if seat in sitting.to_move:
                raise Refusal("It is you who is to move, and you still can.")
            if ends is None or _nothing_to_claim(sitting):
                raise Refusal("They have moved since, so there is nothing to claim.")
            if self._boards.stuck(sitting.table.id):
                raise Refusal("I could not show them the board until now, so their time starts again.")
            if (grace := self._uptime.grace(ends)) > ends and now() < grace:
                raise Refusal(f"I have only just come back, so they may still move. Try again {when(grace)}.")
            claimed = await self._referee.unseat(sitting, sitting.people_to_move, TIMEOUT)
        await self._boards.answer(reply, claimed)


def _nothing_to_claim(sitting: Sitting) -> bool:
    ends = turn_ends(sitting) if sitting.table.status is Status.PLAYING else None
    return ends is None or now() < ends - 1


def _picked(values: list[str]) -> Action:
    """One action for all that was picked in a menu: further moves add their last word to the first."""
    actions = [read_action(value.partition(":")[2]) for value in values]
    if not actions:
        raise Refusal("Nothing was picked.")
    first, *others = [action for action in actions if action.verb != "page"] or actions
    return Action(first.verb, " ".join([first.argument, *(other.argument.split()[-1] for other in others)]))
