"""A tournament's buttons, and the questions that come before what cannot be undone."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown, fields, number
from bot.refusal import Refusal
from bot.text import plain
from cogs.tournaments import facts, links, pauses, progress, signup, wording
from cogs.tournaments.director import Director
from cogs.tournaments.matches import ADVANCE
from cogs.tournaments.noticeboard import Noticeboard
from cogs.tournaments.roles import may_see, require_entrant, require_host
from games.brackets import Format
from games.i18n import tr
from storage import tournaments
from storage.privacy import NOBODY
from storage.tournaments import Stage, Tournament

# In a button, any other result is the winning entrant's number.
DRAW, BOTH_LOSE = "draw", "both lose"  # untranslated

# Gets the tournament's id, and whatever follows that in the `custom_id`.
Verb = Callable[[Reply, int, str], Awaitable[None]]


class Presses:
    """Ids read `tournament:<verb>:<tournament>`, and then whatever the verb needs."""

    def __init__(self, bot: Graveyard, director: Director, noticeboard: Noticeboard) -> None:
        self._bot, self._director, self._noticeboard = bot, director, noticeboard
        self._verbs: dict[str, Verb] = {
            "here": self._arrive,
            "drop": self.ask_to_drop,
            "dropped": self._drop,
            "settle": self._settle,
            "cancel": self._cancel,
            "minigames": self._show_minigames,
            "resume": self._resume,
            "without": self._resume_without,
        }
        self._views: dict[str, Verb] = {}
        bot.router.add("tournament", self._press)
        bot.forgetting.append(self._withdraw)

    def add(self, verbs: Mapping[str, Verb]) -> None:
        self._verbs.update(verbs)

    def add_views(self, verbs: Mapping[str, Verb]) -> None:
        """These change nothing, and work anywhere in the server for those who can see its channel."""
        self._views.update(verbs)

    async def ask_to_drop(self, reply: Reply, tournament_id: int, _rest: str = "") -> None:
        tournament = await self._director.load(tournament_id)
        _leaver(reply.user_id, tournament)
        words = [tr("Leave the tournament?")]
        if tournament.stage != Stage.SIGN_UP:
            words.append(tr("You lose any match that you have left, and keep the victims that you have won."))
            if tournament.format != Format.KNOCKOUT:
                words.append(tr("You give up any place on the podium."))
        yes = button(tr("Drop out"), f"tournament:dropped:{tournament_id}", "danger")
        await reply.private(Post(" ".join(words), rows=[[yes, button(tr("Stay in"), "keep")]]))

    async def ask_to_cancel(self, reply: Reply, tournament_id: int) -> None:
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
        yes = button(tr("Cancel the tournament"), f"tournament:cancel:{tournament_id}", "danger")
        if pauses.lacks_a_minigame(edit.tournament):
            words = tr("Call it off? Everybody keeps the victims that they have won in finished matches.")
        else:
            words = tr(
                "Call it off? Everybody keeps the victims that they have won, in unfinished matches too."
            )
        await reply.private(Post(words, rows=[[yes, button(tr("Play on"), "keep")]]))

    async def ask_to_settle(
        self, reply: Reply, tournament_id: int, player: discord.User, result: str
    ) -> None:
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
        tournament, entrant = edit.tournament, edit.tournament.entrant_of(player.id)
        if links.is_arena(tournament):
            raise Refusal(tr("An arena's games settle themselves on the clock. `/game end` voids one."))
        match = next((n for n, each in tournament.open_fixtures.items() if entrant in each.players), None)
        if match is None:
            words = tr("{player} has no match waiting for a result.", player=plain(player.display_name))
            raise Refusal(words + " " + tr("`/tournament correct` changes one that is decided."))
        if result == DRAW and tournament.format == Format.KNOCKOUT:
            raise Refusal(tr("A knockout match cannot be drawn."))
        result = result if result in (DRAW, BOTH_LOSE) else str(entrant)
        yes = button(tr("Settle the match"), f"tournament:settle:{tournament_id}:{match}:{result}", "danger")
        words = "\n".join([tr("Settle this match? It cannot be undone."), ruling(tournament, match, result)])
        await reply.private(Post(words, rows=[[yes, button(tr("Leave it"), "keep")]]))

    async def _press(self, reply: Reply, address: str) -> None:
        verb, _, address = address.partition(":")
        key, _, rest = address.partition(":")
        tournament = await self._director.load(number(key))
        here = tournament.channel_id in (
            reply.channel_id,
            getattr(reply.interaction.channel, "parent_id", None),
        )
        in_server = tournament.guild_id == reply.interaction.guild_id
        if verb in self._views and (
            here or (in_server and may_see(reply.interaction, tournament.channel_id))
        ):
            await self._views[verb](reply, tournament.id, rest)
            return
        if not here:
            raise Refusal(tr("That tournament is no longer on record."))  # its id was given out again
        if verb in signup.CHANGES:
            await self._change_sign_up(reply, tournament.id, verb, rest)
        elif verb in self._verbs:
            await self._verbs[verb](reply, tournament.id, rest)
        else:
            raise Unknown

    async def _change_sign_up(self, reply: Reply, tournament_id: int, verb: str, rest: str) -> None:
        async with self._director.editing(tournament_id, then=ADVANCE if verb == "start" else None) as edit:
            _require_sign_up(before := edit.tournament)
            await signup.CHANGES[verb](reply, edit, rest)
        if verb == "start" and rest == signup.SURE:
            await reply.panel(Post(tr("The tournament has begun.")))
        elif verb == "start" and (edit.tournament.stage, edit.tournament.starts_at) == (
            before.stage,
            before.starts_at,
        ):
            await reply.private(signup.start_without(edit.tournament))
        elif reply.in_panel:  # a page of minigames
            await self._noticeboard.refresh_soon(tournament_id)
            await self._show_minigames(reply, tournament_id, rest)
        else:
            await self._noticeboard.answer(reply, tournament_id)

    async def _show_minigames(self, reply: Reply, tournament_id: int, page: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            _require_sign_up(edit.tournament)
            await require_host(reply.interaction, edit)
        presenters = self._bot.referee.presenters
        await reply.panel(signup.page_of_minigames(edit.tournament, signup.page_in(page), presenters))

    async def _resume(self, reply: Reply, tournament_id: int, rest: str) -> None:
        """It asks first if a minigame is still missing."""
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
        if not pauses.lacks_a_minigame(edit.tournament):
            await self._resume_without(reply, tournament_id, rest)
            return
        words = tr(
            "Go on without what is missing? If no chosen minigame is left, they are drawn at random. "
            "Any match under way starts again, and the victims won in it are lost."
        )
        yes = button(tr("Go on without"), f"tournament:without:{tournament_id}", "danger")
        await reply.private(Post(words, rows=[[yes, button(tr("Keep waiting"), "keep")]]))

    async def _resume_without(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
        if not await self._director.resume(tournament_id):
            raise Refusal(tr("The tournament is not paused, so nothing changed."))
        await reply.panel(Post(tr("The tournament goes on.")))

    async def _arrive(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            entrant = edit.tournament.entrant_of(reply.user_id)
            if entrant is not None and progress.may_come_back(edit.tournament, entrant):
                edit.tournament = edit.tournament.with_entrant(entrant, out=False)
            entrant = require_entrant(reply.user_id, edit.tournament)
            paid = await progress.prizes(edit.connection, edit.tournament)
            edit.tournament = await progress.arrive(edit.connection, edit.tournament, entrant)
            prizes = await progress.prizes(edit.connection, edit.tournament)
        lines = [wording.you_take(prize) for source, prize in prizes.items() if source not in paid]
        await reply.private(
            "\n".join([tr("I have you down as here."), *lines, _next_for(edit.tournament, entrant)])
        )

    async def _drop(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            edit.tournament = progress.withdrawn(edit.tournament, _leaver(reply.user_id, edit.tournament))
        await self._director.clear_tables(tournament_id)
        await reply.panel(Post(tr("You have left the tournament.")))

    async def _settle(self, reply: Reply, tournament_id: int, address: str) -> None:
        key, result = fields(address, 2)
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
        tournament, match = edit.tournament, number(key)
        winner = winner_in(tournament, match, result)
        if not await self._director.settle(tournament_id, match, winner, drawn=result == DRAW):
            await reply.update(Post(tr("That match is over already, so nothing changed.")))
            return
        await reply.update(Post(tr("It is settled.")))
        with reply.publicly():
            lines = [tr("The host settled a match."), ruling(tournament, match, result)]
        await reply.public(Post("\n".join(lines)))

    async def _cancel(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            if not edit.tournament.live:
                raise Refusal(tr("This tournament is over."))
            await require_host(reply.interaction, edit)
            edit.tournament = progress.cancelled(edit.tournament, facts.CALLED_OFF())
        await self._director.clear_tables(tournament_id)
        await reply.panel(Post(tr("The tournament is cancelled.")))

    async def _withdraw(self, user_id: int) -> None:
        """Before a person's data is deleted."""
        async with self._bot.database.transaction() as connection:
            involved = {
                *await tournaments.entered_by(connection, user_id),
                *await tournaments.hosted_by(connection, user_id),
            }
        for tournament_id in sorted(involved):
            async with self._director.editing(tournament_id) as edit:
                if (entrant := edit.tournament.entrant_of(user_id)) is not None:
                    edit.tournament = progress.withdrawn(edit.tournament, entrant)
                if edit.tournament.host_id == user_id:
                    edit.tournament = replace(edit.tournament, host_id=NOBODY)
            await self._director.clear_tables(tournament_id)


def winner_in(tournament: Tournament, match: int, result: str) -> int | None:
    """Reads the result in a button's id."""
    winner = None if result in (DRAW, BOTH_LOSE) else number(result)
    if match >= len(tournament.fixtures) or winner not in (None, *tournament.fixtures[match].players):
        raise Unknown
    return winner


def ruling(tournament: Tournament, match: int, result: str) -> str:
    return wording.ruling(tournament, match, winner_in(tournament, match, result), drawn=result == DRAW)


def _next_for(tournament: Tournament, entrant: int) -> str:
    for fixture in tournament.open_fixtures.values():
        if entrant in fixture.players and fixture.table_id:
            return tr(
                "Your match is in {channel}. Press **Ready** there, if you have not.",
                channel=f"<#{fixture.channel_id}>",
            )
    if tournament.entrants[entrant].resting and progress.more_rounds(tournament):
        return tr("You are on a break. Press **I'm in** to play on.")
    if progress.has_more_to_play(tournament, entrant):
        return tr("I will call you for your next match.")
    return tr("You have no match left.")


def _require_sign_up(tournament: Tournament) -> None:
    if tournament.stage != Stage.SIGN_UP:
        raise Refusal(tr("The sign-up has closed."))


def _leaver(user_id: int, tournament: Tournament) -> int:
    entrant = require_entrant(user_id, tournament)
    if not progress.has_more_to_play(tournament, entrant):
        raise Refusal(tr("You have no match left, so you are free to go, and you keep your place."))
    return entrant
