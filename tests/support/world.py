"""A simulated server, and people who use the real bot in it by commands and presses alone."""

from itertools import count
from random import Random

import discord
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot import create_bot
from bot.controls import Action
from bot.tables.pacing import BETWEEN_EDITS
from bot.testing.routes import routes
from storage import results

BUTTON, MENU, TEXT, GALLERY = 2, 3, 10, 12


def new_bot(seeds=None):
    bot, seeds = create_bot(), seeds or count()
    bot.referee.new_seed = lambda: f"seed {next(seeds)}"
    return bot


class Shown:
    """One message, as it stood when it was read."""

    def __init__(self, env, message):
        stored = env.backend.get_message(message.channel_id, message.id)
        self._env, self.handle, self.id = env, message, message.id
        self.private = bool(stored.flags & discord.MessageFlags.ephemeral.flag)
        self.parts = list(walk_components(stored.components))
        self.attachments = list(stored.attachments)
        self.text = "\n".join(filter(None, [stored.content, *(part["content"] for part in self._of(TEXT))]))
        self.buttons, self.menus = self._of(BUTTON), self._of(MENU)
        self.labels = [button.get("label", "") for button in self.buttons if not button.get("disabled")]
        self.alt = next((part["items"][0].get("description") for part in self._of(GALLERY)), None)

    def file(self, index=0):
        return self._env.backend.cdn.get(self.attachments[index]["url"])

    def _of(self, kind):
        return [part for part in self.parts if part["type"] == kind]


class Answer:
    """What one command or press got back. `text` is that of the message it sent or edited."""

    def __init__(self, env, result):
        assert result.acknowledged, "the interaction failed"
        self.result, self.modal = result, result.modal
        message = next(reversed(result.followups), result.response)
        self.shown = Shown(env, message) if message else None
        self.text = self.shown.text if self.shown else ""
        self.private = bool(self.shown and self.shown.private)


class Person:
    """Somebody in one channel. Presses go to that channel's board unless `on` names another message."""

    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel, self.id = world, actor, channel, actor.id

    def at(self, channel):
        return Person(self.world, self.actor, channel)

    async def slash(self, name, /, **options):
        options = {key: value.actor if isinstance(value, Person) else value for key, value in options.items()}
        where = () if self.channel.guild is None else (self.channel,)
        return Answer(self.world.env, await self.actor.slash(*where, name, **options))

    async def board(self):
        return await self.world.board(self.channel)

    async def press(self, label, on=None):
        on = on or await self.board()
        return Answer(self.world.env, await self.actor.click(on.handle, label=label))

    async def press_id(self, custom_id, on):
        return Answer(self.world.env, await self.actor.click(on.handle, custom_id=custom_id))

    async def pick(self, *labels, on=None):
        """Choose the menu entries whose labels hold these texts."""
        on = on or await self.board()
        menu = next(
            menu for menu in on.menus if any(labels[0] in entry["label"] for entry in menu["options"])
        )
        values = [next(e["value"] for e in menu["options"] if label in e["label"]) for label in labels]
        return await self._select(on, menu, values)

    async def fill(self, asked, *typed):
        values = {f"field{number}": text for number, text in enumerate(typed)}
        return Answer(self.world.env, await self.actor.submit_modal(asked.result, values))

    async def delete_data(self):
        asked = await self.press("Delete mine", (await self.slash("privacy")).shown)
        await self.press("Delete everything", asked.shown)

    async def move(self, move):
        """Make a move by whatever presses lead to it. Returns how many that took."""
        loaded = await self.world.loaded(self.channel)
        path, typed = routes(loaded.presenter, loaded.state, loaded.table.seat_of(self.id), [move])[move]
        shown = await self.board()
        if (
            loaded.drop_in
            and f"move:{loaded.table.id}:{loaded.game.decision(loaded.state, None)}:" not in str(shown.parts)
        ):
            await self.world.wait(BETWEEN_EDITS)
            shown = await self.board()
        if path[-1].verb == "sure":
            path = (*path, Action("do", f"|{move}"))
        for action in path:
            answer = await self._act(action, shown)
            shown = answer.shown
        if typed:
            answer = await self.fill(answer, *typed)
        after = await self.world.bot.referee.load(loaded.table.id)
        assert after.state.step > loaded.state.step, f"{move!r} was not made: {answer.text}"
        return len(path) + bool(typed)

    async def _act(self, action, shown):
        wanted = ":".join(action)
        for _ in range(50):
            for button in shown.buttons:
                if button["custom_id"].split(":", 3)[-1] == wanted:
                    return await self.press_id(button["custom_id"], shown)
            entries = [(menu, entry["value"]) for menu in shown.menus for entry in menu["options"]]
            if found := [(menu, value) for menu, value in entries if value.partition(":")[2] == wanted]:
                return await self._select(shown, found[0][0], [found[0][1]])
            more = [(menu, value) for menu, value in entries if value.split(":")[1] == "page"]
            assert more, f"no control does {wanted}: {shown.text}"
            shown = (await self._select(shown, more[0][0], [more[0][1]])).shown
        raise AssertionError(f"no page has {wanted}")

    async def _select(self, on, menu, values):
        return Answer(self.world.env, await self.actor.select(on.handle, values, custom_id=menu["custom_id"]))


class World:
    """Ann, Ben, Cat and the moderator Mod are in #game-night. `await world.dm()` is Dee, in her DM."""

    def __init__(self, env):
        self.env, self.expect_errors, self._seeds, self.people = env, False, count(1000), {}
        self.accounts = {}
        self.guild = env.create_guild("The Graveyard")
        self.channel = self.guild.create_text_channel("game-night")
        self.ann, self.ben, self.cat = map(self.person, ("Ann", "Ben", "Cat"))
        powers = discord.Permissions(manage_messages=True, manage_guild=True)
        self.mod = self.person("Mod", roles=[self.guild.create_role("Moderator", permissions=powers)])

    @property
    def bot(self):
        return self.env.bot

    def person(self, name, roles=()):
        account = self._account(name)
        self.people[account.id] = Person(self, self.guild.add_member(account, roles=roles), self.channel)
        return self.people[account.id]

    async def dm(self, name="Dee"):
        account = self._account(name)
        self.people[account.id] = Person(self, account, account.dm_channel)
        await self.env.settle()
        return self.people[account.id]

    async def dm_of(self, person):
        """Somebody from the server moves to their DM."""
        account = self.accounts[person.id]
        self.people[person.id] = Person(self, account, account.dm_channel)
        await self.env.settle()
        return self.people[person.id]

    async def elsewhere(self, person):
        """The same person in another server."""
        guild = self.env.create_guild("Elsewhere")
        abroad = Person(self, guild.add_member(self.accounts[person.id]), guild.create_text_channel("games"))
        await self.env.settle()
        return abroad

    def channel_of(self, channel_id):
        return next(each for each in (self.channel, *self.channel.threads) if each.id == channel_id)

    def _account(self, name):
        account = self.env.create_user(f"user{len(self.accounts)}", global_name=name)
        self.accounts[account.id] = account
        return account

    def seed(self, seed):
        """The next games' secret seed, until a restart."""
        self.bot.referee.new_seed = lambda: seed

    async def stop(self):
        await self.bot.timers.stop()
        await self.bot.database.close()

    async def restart(self, *, down_for=0):
        """A new process on the same database."""
        await self.stop()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(new_bot(self._seeds))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def loaded(self, channel=None):
        return await self.bot.referee.in_channel((channel or self.channel).id, or_last=True)

    async def result(self, channel=None):
        table = (await self.loaded(channel)).table
        async with self.bot.database.reading() as connection:
            return await results.of_table(connection, table.id)

    async def board(self, channel=None):
        channel = channel or self.channel
        message_id = (await self.loaded(channel)).table.message_id
        return next(shown for shown in reversed(self.messages(channel)) if shown.id == message_id)

    def messages(self, channel=None):
        """The channel's messages, private ones too, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [Shown(self.env, ResponseMessage(self.env, message)) for message in stored.values()]

    async def mover(self, channel=None):
        """The first person who is to move."""
        channel = channel or self.channel
        loaded = await self.loaded(channel)
        return self.people[loaded.table.seats[loaded.people_to_move[0]].user_id].at(channel)

    async def play(self, channel=None, *, moves=5000, level="normal"):
        """People make the computer's choices by pressing, until the game ends or they have made that many."""
        rng, table_id = Random(0), (await self.loaded(channel)).table.id
        for _ in range(moves):
            loaded = await self.bot.referee.load(table_id)
            if not loaded.table.live:
                break
            if not loaded.people_to_move:
                assert loaded.game.clock(loaded.state), "the computer has stalled"
                await self.wait(5)
                continue
            game, state, seat = loaded.game, loaded.state, loaded.people_to_move[0]
            move = game.choose(game.view(state, seat), game.moves(state, seat), level, rng)
            await (await self.mover(channel)).move(move)
        return await self.bot.referee.load(table_id)


async def duel(world, game):
    """Ann and Ben begin a minigame. Returns the one who is to move, and the other."""
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game=game)
    await world.ben.press("Accept")
    first = await world.mover()
    return first, world.ben if first.id == world.ann.id else world.ann
