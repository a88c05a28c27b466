"""A tournament's buttons, and the questions that come before what cannot be undone."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown, fields, number
from bot.refusal import Refusal
from bot.text import listed, plain
from cogs.tournaments import progress, wording
from cogs.tournaments.director import Director, Edit
from cogs.tournaments.matches import ADVANCE
from cogs.tournaments.noticeboard import Noticeboard
from games.brackets import MOST_ENTRANTS, Format
from storage import servers, tournaments
from storage.privacy import NOBODY
from storage.servers import Server
from storage.tournaments import Entrant, Stage, Tournament

DRAW, BOTH_LOSE = "draw", "both lose"  # in a button, any other result is the winning entrant's number

# Gets the tournament's id, and whatever follows that in the `custom_id`.
Verb = Callable[[Reply, int, str], Awaitable[None]]


class Presses:
    """Ids read `tournament:<verb>:<tournament>`, and then whatever the verb needs."""

    def __init__(self, bot: Graveyard, director: Director, noticeboard: Noticeboard) -> None:
        self._bot, self._director, self._noticeboard = bot, director, noticeboard
        self._verbs: dict[str, Verb] = {
            "standings": noticeboard.standings,
            "results": noticeboard.results,
            "here": self._arrive,
            "drop": self.ask_to_drop,
            "dropped": self._drop,
            "settle": self._settle,
            "cancel": self._cancel,
        }
        bot.router.add("tournament", self._press)
        bot.forgetting.append(self._withdraw)

    async def ask_to_drop(self, reply: Reply, tournament_id: int, _rest: str = "") -> None:
        tournament = await self._director.load(tournament_id)
        _leaver(reply.user_id, tournament)
        words = "Leave the tournament?"
        if tournament.stage != Stage.SIGN_UP:
            words += " You lose any match that you have left, and keep the victims that you have won."
            words += "" if tournament.format == Format.KNOCKOUT else " You give up any place on the podium."
        yes = button("Drop out", f"tournament:dropped:{tournament_id}", "danger")
        await reply.private(Post(words, rows=[[yes, button("Stay in", "keep")]]))

    async def ask_to_cancel(self, reply: Reply, tournament_id: int) -> None:
        async with self._director.editing(tournament_id) as edit:
            await _require_host(reply.interaction, edit)
        yes = button("Cancel the tournament", f"tournament:cancel:{tournament_id}", "danger")
        words = "Call it off? Everybody keeps the victims that they have won, in unfinished matches too."
        await reply.private(Post(words, rows=[[yes, button("Play on", "keep")]]))

    async def ask_to_settle(
        self, reply: Reply, tournament_id: int, player: discord.User, result: str
    ) -> None:
        async with self._director.editing(tournament_id) as edit:
            await _require_host(reply.interaction, edit)
        tournament, entrant = edit.tournament, edit.tournament.entrant_of(player.id)
        match = next((n for n, each in tournament.open_fixtures.items() if entrant in each.players), None)
        if match is None:
            raise Refusal(f"{plain(player.display_name)} has no match waiting for a result.")
        if result == DRAW and tournament.format == Format.KNOCKOUT:
            raise Refusal("A knockout match cannot be drawn.")
        result = result if result in (DRAW, BOTH_LOSE) else str(entrant)
        yes = button("Settle the match", f"tournament:settle:{tournament_id}:{match}:{result}", "danger")
        words = f"Settle this match? It cannot be undone.\n{_ruling(tournament, match, result)}"
        await reply.private(Post(words, rows=[[yes, button("Leave it", "keep")]]))

    async def _press(self, reply: Reply, address: str) -> None:
        verb, _, address = address.partition(":")
        key, _, rest = address.partition(":")
        tournament = await self._director.load(number(key))
        if tournament.channel_id not in (
            reply.channel_id,
            getattr(reply.interaction.channel, "parent_id", None),
        ):
            raise Refusal("That tournament is no longer on record.")  # its id was given out again
        if verb in _SIGN_UP:
            async with self._director.editing(
                tournament.id, then=ADVANCE if verb == "start" else None
            ) as edit:
                if edit.tournament.stage != Stage.SIGN_UP:
                    raise Refusal("The sign-up has closed.")
                await _SIGN_UP[verb](reply, edit)
            await self._noticeboard.answer(reply, tournament.id)
        elif verb in self._verbs:
            await self._verbs[verb](reply, tournament.id, rest)
        else:
            raise Unknown

    async def _arrive(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            entrant = edit.tournament.entrant_of(reply.user_id)
            if entrant is not None and progress.may_come_back(edit.tournament, entrant):
                edit.tournament = edit.tournament.with_entrant(entrant, out=False)
            entrant = _entrant(reply.user_id, edit.tournament)
            paid = await progress.prizes(edit.connection, edit.tournament)
            edit.tournament = await progress.arrive(edit.connection, edit.tournament, entrant)
            prizes = await progress.prizes(edit.connection, edit.tournament)
        lines = [f"You take {wording.haul(prize)}." for source, prize in prizes.items() if source not in paid]
        await reply.private(
            "\n".join(["I have you down as here.", *lines, _next_for(edit.tournament, entrant)])
        )

    async def _drop(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            edit.tournament = _without(edit.tournament, _leaver(reply.user_id, edit.tournament))
        await self._director.clear_tables(tournament_id)
        await reply.panel(Post("You have left the tournament."))

    async def _settle(self, reply: Reply, tournament_id: int, address: str) -> None:
        key, result = fields(address, 2)
        async with self._director.editing(tournament_id) as edit:
            await _require_host(reply.interaction, edit)
        tournament, match = edit.tournament, number(key)
        winner = None if result in (DRAW, BOTH_LOSE) else number(result)
        if match >= len(tournament.fixtures) or winner not in (None, *tournament.fixtures[match].players):
            raise Unknown
        if not await self._director.settle(tournament_id, match, winner, drawn=result == DRAW):
            await reply.update(Post("That match is over already, so nothing changed."))
            return
        await reply.update(Post("It is settled."))
        await reply.public(Post(f"The host settled a match.\n{_ruling(tournament, match, result)}"))

    async def _cancel(self, reply: Reply, tournament_id: int, _rest: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            if not edit.tournament.live:
                raise Refusal("This tournament is over.")
            await _require_host(reply.interaction, edit)
            edit.tournament = replace(edit.tournament, stage=Stage.CANCELLED, note="The host called it off.")
        await self._director.clear_tables(tournament_id)
        await reply.panel(Post("The tournament is cancelled."))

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
                    edit.tournament = _without(edit.tournament, entrant)
                if edit.tournament.host_id == user_id:
                    edit.tournament = replace(edit.tournament, host_id=NOBODY)
            await self._director.clear_tables(tournament_id)


async def _join(reply: Reply, edit: Edit) -> None:
    entrants, user = edit.tournament.entrants, reply.interaction.user
    if edit.tournament.entrant_of(user.id) is not None:
        raise Refusal("You are signed up already.")
    if len(entrants) >= MOST_ENTRANTS:
        raise Refusal(f"All {MOST_ENTRANTS} places are taken.")
    edit.tournament = replace(
        edit.tournament, entrants=(*entrants, Entrant(user.id, user.display_name, user.name))
    )


async def _leave(reply: Reply, edit: Edit) -> None:
    edit.tournament = _without(edit.tournament, _entrant(reply.user_id, edit.tournament))


async def _choose_games(reply: Reply, edit: Edit) -> None:
    await _require_host(reply.interaction, edit)
    edit.tournament = replace(edit.tournament, options={**edit.tournament.options, "games": reply.values})


async def _start(reply: Reply, edit: Edit) -> None:
    entrant = edit.tournament.entrant_of(reply.user_id)
    if entrant is None or edit.tournament.host_id != NOBODY or edit.tournament.starts_at:
        await _require_host(reply.interaction, edit)
    if len(edit.tournament.entrants) < 2:
        raise Refusal("At least two people have to sign up.")
    if entrant is not None:
        edit.tournament = edit.tournament.with_entrant(entrant, came=True)
    edit.tournament = await progress.begin(edit.connection, edit.tournament)


_SIGN_UP: dict[str, Callable[[Reply, Edit], Awaitable[None]]] = {
    "join": _join,
    "leave": _leave,
    "games": _choose_games,
    "start": _start,
}


def _ruling(tournament: Tournament, match: int, result: str) -> str:
    fixture = tournament.fixtures[match]
    names = {str(each): wording.name(tournament, each) for each in fixture.players}
    if result in names:
        return f"Round {fixture.round}: {names.pop(result)} beats {listed(names.values())}."
    return f"Round {fixture.round}: {listed(names.values())} {'draw' if result == DRAW else 'both lose'}."


def _next_for(tournament: Tournament, entrant: int) -> str:
    for fixture in tournament.open_fixtures.values():
        if entrant in fixture.players and fixture.table_id:
            return f"Your match is in <#{fixture.channel_id}>. Press **Ready** there, if you have not."
    if progress.has_more_to_play(tournament, entrant):
        return "I will call you for your next match."
    return "You have no match left."


def _entrant(user_id: int, tournament: Tournament) -> int:
    entrant = tournament.entrant_of(user_id)
    if not tournament.live:
        raise Refusal("This tournament is over.")
    if entrant is None:
        raise Refusal("You are not in this tournament.")
    if tournament.entrants[entrant].out:
        raise Refusal("You are out of this tournament.")
    return entrant


def _leaver(user_id: int, tournament: Tournament) -> int:
    entrant = _entrant(user_id, tournament)
    if not progress.has_more_to_play(tournament, entrant):
        raise Refusal("You have no match left, so you are free to go, and you keep your place.")
    return entrant


def _without(tournament: Tournament, entrant: int) -> Tournament:
    if tournament.stage == Stage.SIGN_UP:
        return replace(
            tournament, entrants=tournament.entrants[:entrant] + tournament.entrants[entrant + 1 :]
        )
    return tournament.without(entrant)


def hosts(interaction: discord.Interaction, server: Server) -> bool:
    user, role = interaction.user, server.host_role_id
    has_role = isinstance(user, discord.Member) and role is not None and user.get_role(role) is not None
    return has_role or interaction.permissions.manage_guild


async def _require_host(interaction: discord.Interaction, edit: Edit) -> None:
    """A host may run any tournament in the server, and anybody their own."""
    creator, server = edit.tournament.host_id, await servers.get(edit.connection, edit.tournament.guild_id)
    if interaction.user.id == creator or hosts(interaction, server):
        return
    if creator == NOBODY:
        raise Refusal("Only a host of this server can do that.")
    raise Refusal(f"Only <@{creator}>, or a host of this server, can do that.")
