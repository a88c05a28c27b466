"""The call to check in, and the buttons with which people check in, enter late and take a break."""

from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.clock import now
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.refusal import Refusal
from bot.text import when
from cogs.seasons.wording import escaped
from cogs.tournaments import attendance, links, signup, wording
from cogs.tournaments.arena import pairing
from cogs.tournaments.director import CHECK_IN, SHOW, WAKE, Director
from cogs.tournaments.presses import Presses
from cogs.tournaments.roles import require_entrant
from games.i18n import tr, trn
from storage import jobs
from storage.jobs import About, Job
from storage.tournaments import Stage, Tournament


class Entries:
    def __init__(self, bot: Graveyard, director: Director, presses: Presses) -> None:
        self._bot, self._director = bot, director
        presses.add({"checkin": self._check_in, "in": self._enter, "break": self._take_a_break})
        bot.timers.handle(CHECK_IN, self._call, About.TOURNAMENT)

    async def _call(self, job: Job) -> None:
        """The ping is marked before it is sent, so that a restart cannot send it twice."""
        async with self._director.editing(job.subject, then=SHOW) as edit:
            tournament = edit.tournament
            if tournament.stage != Stage.SIGN_UP or tournament.check_in_at or not tournament.starts_at:
                return
            people = [tournament.entrants[each].user_id for each in attendance.awaited(tournament)]
            starts_at = tournament.starts_at
            if people:
                starts_at = max(starts_at, now() + attendance.SHORTEST_CHECK_IN)
            if not tournament.paused:
                edit.tournament = replace(tournament, check_in_at=now(), starts_at=starts_at)
            await jobs.put(edit.connection, WAKE, tournament.id, starts_at)
        if not people:
            return
        try:
            post = _call_to_check_in(tournament, people, starts_at)
            await self._bot.announce(post, f"checkin{tournament.id}", tournament.channel_id)
        except discord.HTTPException:  # if it did arrive after all, the nonce keeps the next try out
            async with self._director.editing(job.subject, then=None) as edit:
                edit.tournament = replace(edit.tournament, check_in_at=None)
            raise

    async def _check_in(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        """Somebody who presses it too late is let in if the format allows."""
        user = reply.interaction.user
        async with self._director.editing(tournament_id) as edit:
            tournament = edit.tournament
            known = tournament.entrant_of(user.id) is not None
            if tournament.stage == Stage.SIGN_UP:
                if not attendance.check_in_is_open(tournament):
                    raise Refusal(tr("The check-in is not open."))
                edit.tournament = attendance.entered(tournament, user)
                words = tr("You are checked in. I will ping you when it is time to play.")
            elif known and links.is_arena(tournament) and pairing.is_open(tournament):
                edit.tournament = pairing.entered(tournament, user.id, user.display_name, user.name)
                words = tr("You are in. I will ping you for each game.")
            else:
                edit.tournament, words = _entered_late(tournament, user)
        await reply.private(words)

    async def _enter(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            edit.tournament, words = _entered_late(edit.tournament, reply.interaction.user)
        await reply.private(words)

    async def _take_a_break(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            attendance.require_entries(edit.tournament)
            entrant = require_entrant(reply.user_id, edit.tournament)
            edit.tournament = edit.tournament.with_entrant(entrant, resting=True)
            if len(attendance.to_be_paired(edit.tournament)) < 2:
                raise Refusal(tr("That would leave too few for another round. You can still **Drop out**."))
        words = tr(
            "You sit out from round {round}, and score nothing meanwhile. Press **I'm in** to play on.",
            round=edit.tournament.round + 1,
        )
        if entrant in attendance.playing(edit.tournament):
            words += " " + tr("You still have this round's match to play.")
        await reply.private(words)


def _entered_late(tournament: Tournament, user: discord.User | discord.Member) -> tuple[Tournament, str]:
    number = tournament.entrant_of(user.id)
    if number is not None and tournament.entrants[number].removed:
        raise Refusal(tr("The host has taken you out of this tournament."))
    if tournament.live and number in attendance.to_be_paired(tournament):
        raise Refusal(tr("You are in already. I will ping you for each match."))
    attendance.require_entries(tournament)
    words = tr("You are in from round {round}. I will ping you for your match.", round=tournament.round + 1)
    return attendance.entered(tournament, user), words


def _call_to_check_in(tournament: Tournament, people: list[int], starts_at: float) -> Post:
    # Translators: the number is that of the players.
    words = trn(
        "{players}: **{tournament}** starts {when}. Press **Check in**, or it starts without you.",
        "{players}: **{tournament}** starts {when}. Press **Check in**, or it starts without you.",
        len(people),
        players=wording.mentions(people),
        tournament=escaped(tournament.name),
        when=when(starts_at),
    )
    return Post(words, rows=[[signup.check_in_button(tournament)]], pings=people, framed=False)
