"""How a host changes a tournament's field, and corrects a result."""

from dataclasses import replace

import discord

from bot.discord.clock import MINUTE, now
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import fields, number
from bot.refusal import Refusal
from bot.text import plain
from cogs.seasons.wording import escaped
from cogs.tournaments import attendance, links, progress, wording
from cogs.tournaments.director import Director
from cogs.tournaments.presses import BOTH_LOSE, DRAW, Presses, ruling, winner_in
from cogs.tournaments.roles import require_host
from games.brackets import Format
from games.i18n import tr
from storage.privacy import NOBODY
from storage.tournaments import Stage, Tournament

TO_CONFIRM = MINUTE  # for which an interval lasts, at least, once a correction has been asked for


class Hosting:
    def __init__(self, director: Director, presses: Presses) -> None:
        self._director = director
        presses.add({"remove": self._remove, "correct": self._correct})

    async def add(self, reply: Reply, tournament_id: int, player: discord.User | discord.Member) -> None:
        """The host's word checks them in. They still press Ready before any match."""
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
            tournament = edit.tournament
            if player.bot or not isinstance(player, discord.Member):
                raise Refusal(tr("Only a person in this server can play."))
            if running := tournament.stage != Stage.SIGN_UP:
                attendance.require_entries(tournament)
            edit.tournament = attendance.entered(tournament, player)
            playing = running and tournament.entrant_of(player.id) in attendance.to_be_paired(tournament)
            if playing or edit.tournament == tournament:
                raise Refusal(tr("{player} is in already.", player=plain(player.display_name)))
        with reply.publicly():
            words = tr(
                "{player}: the host has put you in **{tournament}**, from round {round}. "
                "`/tournament drop` takes you out.",
                player=player.mention,
                tournament=escaped(tournament.name),
                round=tournament.round + 1,
            )
        await reply.public(Post(words, pings=[player.id], framed=False))

    async def ask_to_remove(self, reply: Reply, tournament_id: int, player: discord.User) -> None:
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
        tournament = edit.tournament
        name = wording.name(tournament, _removable(tournament, player.id))
        words = tr("Take {player} out of the tournament?", player=name)
        if tournament.stage != Stage.SIGN_UP:
            words += " " + tr(
                "They lose any match that they have left, and keep the victims that they have won."
            )
        yes = button(tr("Remove them"), f"tournament:remove:{tournament_id}:{player.id}", "danger")
        await reply.private(Post(words, rows=[[yes, button(tr("Leave it"), "keep")]]))

    async def ask_to_correct(
        self, reply: Reply, tournament_id: int, player: discord.User, result: str
    ) -> None:
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
            tournament, entrant = edit.tournament, edit.tournament.entrant_of(player.id)
            if links.is_arena(tournament):
                raise Refusal(tr("An arena's results stand. `/season void` takes back a score."))
            matches = [
                match
                for match, fixture in enumerate(tournament.fixtures)
                if entrant in fixture.players and len(fixture.players) == 2 and fixture.how
            ]
            if not matches:
                raise Refusal(
                    tr(
                        "{player} has no result to correct. `/tournament settle` decides a match in play.",
                        player=plain(player.display_name),
                    )
                )
            match, result = matches[-1], result if result in (DRAW, BOTH_LOSE) else str(entrant)
            _require_correctable(tournament, match, result)
            if ends := tournament.interval_ends:
                edit.tournament = replace(tournament, interval_ends=max(ends, now() + TO_CONFIRM))
        lines = [
            tr("Change this result?"),
            ruling(tournament, match, result),
            tr("-# Victims that it has paid stay where they are. `/season void` takes back a score."),
        ]
        yes = button(tr("Correct it"), f"tournament:correct:{tournament_id}:{match}:{result}", "danger")
        await reply.private(Post("\n".join(lines), rows=[[yes, button(tr("Leave it"), "keep")]]))

    async def _remove(self, reply: Reply, tournament_id: int, user_id: str) -> None:
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
            entrant = _removable(before := edit.tournament, number(user_id))
            edit.tournament = progress.withdrawn(before.with_entrant(entrant, removed=True), entrant)
        await self._director.clear_tables(tournament_id)
        await reply.update(Post(tr("They are out.")))
        with reply.publicly():
            name = wording.name(before, entrant)
            await reply.public(Post(tr("The host took {player} out of the tournament.", player=name)))

    async def _correct(self, reply: Reply, tournament_id: int, address: str) -> None:
        key, result = fields(address, 2)
        async with self._director.editing(tournament_id) as edit:
            await require_host(reply.interaction, edit)
            winner = winner_in(edit.tournament, match := number(key), result)
            _require_correctable(edit.tournament, match, result)
            edit.tournament = await progress.correct(
                edit.connection, edit.tournament, match, winner, drawn=result == DRAW
            )
        await reply.update(Post(tr("It is corrected.")))
        with reply.publicly():
            lines = [tr("The host corrected a result."), ruling(edit.tournament, match, result)]
        await reply.public(Post("\n".join(lines)))


def _removable(tournament: Tournament, user_id: int) -> int:
    if not tournament.live:
        raise Refusal(tr("This tournament is over."))
    attendance.require_own_field(tournament)
    entrant = None if user_id == NOBODY else tournament.entrant_of(user_id)
    if entrant is None or (tournament.entrants[entrant].removed and tournament.entrants[entrant].out):
        raise Refusal(tr("They are not in this tournament."))
    return entrant


def _require_correctable(tournament: Tournament, match: int, result: str) -> None:
    fixture = tournament.fixtures[match]
    if not tournament.live:
        raise Refusal(tr("This tournament is over."))
    if fixture.round != tournament.round:
        raise Refusal(
            tr(
                "Round {round} has been paired, so earlier results stand. "
                "`/tournament settle` decides a match in play.",
                round=tournament.round,
            )
        )
    if result == DRAW and tournament.format == Format.KNOCKOUT:
        raise Refusal(tr("A knockout match cannot be drawn."))
    if (fixture.winner, fixture.drawn) == (winner_in(tournament, match, result), result == DRAW):
        raise Refusal(tr("That is its result already."))
