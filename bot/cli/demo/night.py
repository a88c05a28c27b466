"""The demo's game night: a short one, at which everybody but Ann is simulated."""

from random import Random

import simcord

from bot.cli.demo.guests import IM_IN, Guest, Party
from bot.client import Graveyard
from bot.discord.clock import MINUTE
from storage.nights import Stage

PROGRAMME = "party 4, arena 6, party 4"
NAMES = ("Bea", "Cal", "Dot", "Eli", "Fay", "Gus", "Hal", "Ivy")  # the first hosts, and the last is late
STARTS_IN = 45  # seconds, in which to read the card
ARRIVING = 2, 20  # seconds after the start
LATE = 5 * MINUTE
PRESS = 2, 6  # seconds
HUB_EVERY = 20  # seconds, at most, while Ann has no game


class DemoNight:
    def __init__(
        self, env: simcord.Env, bot: Graveyard, channel: simcord.ChannelHandle, ann: simcord.MemberActor
    ) -> None:
        self._env, self.channel, self.ann, self._rng = env, channel, ann, Random()
        self.party = Party(env, bot, channel, self._rng, lambda: self._rng.uniform(*PRESS))
        self._shown: dict[int, str] = {}
        self._shown_at = self._stepped_at = 0.0
        bot.threads.kept_in_channel.add(ann.id)  # the preview shows one channel

    async def plan(self, host_role: simcord.RoleHandle) -> None:
        party = self.party
        for name in NAMES:
            user = self._env.create_user(f"sim_{name.lower()}", global_name=f"Sim {name}")
            roles = [] if party.guests else [host_role]
            party.guests.append(Guest(self.ann.guild.add_member(user, roles=roles)))
        await self._env.settle()
        await party.schedule(party.guests[0].actor, minutes_ahead=2, programme=PROGRAMME)
        for guest in party.guests:
            after = LATE if guest is party.guests[-1] else self._rng.uniform(*ARRIVING)
            guest.errands.append((party.night.starts_at + after, IM_IN))
        await self._env.advance_time(party.night.starts_at - STARTS_IN - party.now)

    async def step(self) -> None:
        if self.party.night.live and self.party.now >= self._stepped_at + 1:
            self._stepped_at = self.party.now
            await self.party.step()

    def has_news(self) -> bool:
        """Whether Ann's page should be redrawn, which the caller then does.

        The hub changes with every game in the threads, so that alone never interrupts a game of hers.
        """
        visible = {
            message.id: repr((message.content, message.components, message.attachments))
            for message in self._env.backend.messages.get(self.channel.id, {}).values()
            if message.system_metadata is None and message.visible_to(self.ann.id)
        }
        changed = {key for key, _ in visible.items() ^ self._shown.items()}
        night, playing = self.party.night, self.party.table_of(self.ann.id) is not None
        only_hub = night.stage == Stage.RUNNING and changed == {night.message_id} & self._shown.keys()
        if not changed or (only_hub and (playing or self.party.now < self._shown_at + HUB_EVERY)):
            return False
        self._shown, self._shown_at = visible, self.party.now
        return True
