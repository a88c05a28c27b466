"""A tournament's message: the sign-up, then the standings or bracket, then the podium."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

import discord
from discord import ui

from bot import Graveyard
from bot.boards import POST_ANEW
from bot.locks import Locks
from bot.post import Post, button
from bot.reply import Reply
from bot.requests import Code
from bot.text import counted, latest, listed, plain, when
from cogs.madness.minigames import MINIGAMES
from cogs.tournaments import progress
from cogs.tournaments.director import SHOW, Director
from games.brackets import MOST_ENTRANTS, Format, rounds_for
from rendering import Picture, standings
from rendering.bracket import Tie, bracket
from rendering.names import drawable
from rendering.scenery import cover
from storage import ledger, servers
from storage.jobs import Job
from storage.ledger import Score
from storage.tournaments import Fixture, How, Stage, Tournament

MOST_ROWS = 16  # in the picture; the Standings button has them all
OVER = -1

Prizes = Mapping[str, Score]  # by source


class Noticeboard:
    """The message is edited within a round, and posted anew for each round so that it stays in sight."""

    def __init__(self, bot: Graveyard, director: Director) -> None:
        self._bot, self._director = bot, director
        self._locks = Locks()
        bot.timers.handle(SHOW, self._refresh)

    async def answer(self, reply: Reply, tournament_id: int) -> None:
        """A press on the message edits it, and a command posts it anew."""
        async with self._locks.hold(tournament_id):
            tournament, post = await self._load(tournament_id)
            if reply.message_id is None:
                await self._posted(tournament, await reply.public(post))
            else:
                await reply.update(post)

    async def _refresh(self, job: Job) -> None:
        async with self._locks.hold(job.subject):
            tournament, post = await self._load(job.subject)
            channel = self._bot.get_partial_messageable(tournament.channel_id, guild_id=tournament.guild_id)
            if tournament.message_id and tournament.announced == _edition(tournament):
                try:
                    await channel.get_partial_message(tournament.message_id).edit(**post.edited())
                except discord.HTTPException as error:
                    if error.code == Code.CHANNEL_GONE:
                        return
                    if error.code not in POST_ANEW:
                        raise
                else:
                    return
            nonce = f"t{tournament.id}.{_edition(tournament)}.{job.id}"
            if message := await self._bot.announce(post, nonce, tournament.channel_id):
                await self._posted(tournament, message.id)
            if tournament.stage == Stage.FINISHED and tournament.announced != OVER:
                async with self._bot.database.reading() as connection:
                    elsewhere = (await servers.get(connection, tournament.guild_id)).announce_channel_id
                if elsewhere != tournament.channel_id:
                    await self._bot.announce(replace(post, pings=(), rows=()), f"{nonce}a", elsewhere)

    async def _load(self, tournament_id: int) -> tuple[Tournament, Post]:
        async with self._director.editing(tournament_id) as edit:
            prizes = await ledger.from_sources(edit.connection, progress.prize_source(edit.tournament, ""))
        return edit.tournament, notice(edit.tournament, prizes)

    async def _posted(self, tournament: Tournament, message_id: int) -> None:
        async with self._director.editing(tournament.id, then=None) as edit:
            edit.tournament = replace(edit.tournament, message_id=message_id, announced=_edition(tournament))
        if tournament.message_id not in (None, message_id):
            channel = self._bot.get_partial_messageable(tournament.channel_id)
            with suppress(discord.HTTPException):
                await channel.get_partial_message(tournament.message_id or 0).delete()


def notice(tournament: Tournament, prizes: Prizes) -> Post:
    heading = f"### 🏆 {plain(tournament.name)}"
    if tournament.stage == Stage.SIGN_UP:
        return _sign_up(tournament, heading)
    if tournament.stage == Stage.CANCELLED:
        return Post(f"Cancelled. {tournament.note}", heading)
    buttons = [button("Standings", f"tournament:standings:{tournament.id}")]
    if tournament.stage == Stage.FINISHED:
        return replace(_podium(tournament, prizes), heading=heading, rows=[buttons])
    rounds = rounds_for(Format(tournament.format), len(tournament.entrants))
    lines = [
        _fixture(tournament, fixture, prizes.get(progress.prize_source(tournament, number)))
        for number, fixture in enumerate(tournament.fixtures)
        if fixture.round == tournament.round and fixture.players
    ]
    shown = latest(lines[::-1], 3600)[::-1]
    more = [f"-# And {len(lines) - len(shown)} more."] * (len(shown) < len(lines))
    if tournament.open_fixtures and not any(each.table_id for each in tournament.open_fixtures.values()):
        more.append("-# If another game holds this channel, a moderator can `/game end` it.")
    text = "\n".join([f"**Round {max(1, tournament.round)} of {rounds}**", *shown, *more])
    buttons.append(button("Drop out", f"tournament:drop:{tournament.id}", "danger"))
    return Post(text, heading, _picture(tournament), [buttons], framed=False)


def whole_table(tournament: Tournament) -> Post:
    lines = [
        f"`{rank}.` {_name(tournament, row.entrant)} {row.score:g} ({row.tiebreak:g}){' out' * row.out}"
        for rank, row in enumerate(progress.table_of(tournament), 1)
    ]
    tiebreak = "head to head" if tournament.format == Format.ROUND_ROBIN else "Buchholz: opponents' wins"
    return Post(
        "\n".join([f"-# Wins, then the tie-break ({tiebreak}).", *lines]), f"### {plain(tournament.name)}"
    )


def _edition(tournament: Tournament) -> int:
    return OVER if tournament.stage == Stage.FINISHED else tournament.round


def _sign_up(tournament: Tournament, heading: str) -> Post:
    games = tournament.options["games"]
    count = min(tournament.options["count"], len(games or MINIGAMES))
    drawn = f"from {listed(MINIGAMES[name].title for name in games)}" if games else "at random"
    names = [f"**{plain(entrant.name)}**" for entrant in tournament.entrants]
    starts = (
        f"It starts <t:{tournament.starts_at:.0f}:F>, {when(tournament.starts_at)}."
        if tournament.starts_at
        else ""
    )
    lines = [
        f"Zombie Madness, **{tournament.format}**. A match is {counted(count, 'minigame')} {drawn}.",
        f"A round has {tournament.round_minutes} minutes on the clock.",
        starts or f"It starts when <@{tournament.host_id}> presses **Start**.",
        "",
        f"Signed up ({len(names)} of {MOST_ENTRANTS}): {listed(latest(names, 3200)) or 'nobody yet'}",
    ]
    options = [
        discord.SelectOption(label=each.title, value=name, default=name in games)
        for name, each in MINIGAMES.items()
    ]
    menu: ui.Select[Any] = ui.Select(
        custom_id=f"tournament:games:{tournament.id}",
        placeholder="Host: choose the minigames…",
        options=options,
        min_values=0,
        max_values=len(options),
    )
    buttons = [
        button("Join", f"tournament:join:{tournament.id}", "success", enabled=len(names) < MOST_ENTRANTS),
        button("Start", f"tournament:start:{tournament.id}", "primary", enabled=len(names) >= 2),
        button("Leave", f"tournament:leave:{tournament.id}"),
    ]
    return Post("\n".join(lines), heading, cover("Tournament"), [[menu], buttons])


def _fixture(tournament: Tournament, fixture: Fixture, prize: Score | None) -> str:
    names = [_name(tournament, each) for each in fixture.players]
    if not fixture.how:
        where = f"<#{fixture.channel_id}>" if fixture.table_id else "waiting for the channel"
        here = fixture.channel_id == tournament.channel_id
        return f"{' vs '.join(names)}: {'playing here' if here else where}"
    if fixture.winner is None:
        return f"{listed(names)} {'drew' if fixture.drawn else 'forfeited'}."
    winner = names.pop(fixture.players.index(fixture.winner))
    how = {How.PLAYED: "", How.FORFEIT: " by forfeit", How.SETTLED: ", says the host"}.get(How(fixture.how))
    return f"{winner} {f'beat {names[0]}{how}' if names else 'has a bye'}.{_drew(prize)}"


def _podium(tournament: Tournament, prizes: Prizes) -> Post:
    places = progress.places(tournament)
    if not places:
        return Post("Nobody was left to win it, so there is no champion.")
    champion = tournament.entrants[places[0].entrant].user_id
    lines = [f"<@{champion}> is the champion!"]
    for place, (medal, row) in enumerate(zip("🥇🥈🥉", places, strict=False), 1):
        prize = prizes.get(progress.prize_source(tournament, f"place{place}"))
        lines.append(f"{medal} {_name(tournament, row.entrant)}.{_drew(prize)}")
    steps = [
        standings.Line(place, _drawn(tournament, row.entrant), (f"{row.score:g} won",))
        for place, row in enumerate(places, 1)
    ]
    picture = standings.podium(drawable(tournament.name, "Tournament"), steps)
    return Post(
        "\n".join(lines), picture=picture, pings=[champion] * (tournament.announced != OVER), framed=False
    )


def _picture(tournament: Tournament) -> Picture:
    title = drawable(tournament.name, "Tournament")
    if tournament.format == Format.KNOCKOUT and tournament.fixtures:
        rounds = groupby(tournament.fixtures, lambda fixture: fixture.round)
        return bracket(title, [[_tie(tournament, fixture) for fixture in fixtures] for _, fixtures in rounds])
    lines = [
        standings.Line(
            rank, _drawn(tournament, row.entrant), (f"{row.tiebreak:g}", f"{row.score:g}"), faded=row.out
        )
        for rank, row in enumerate(progress.table_of(tournament)[:MOST_ROWS], 1)
    ]
    return standings.table(title, f"Round {max(1, tournament.round)}", ["Tie-break", "Wins"], lines)


def _tie(tournament: Tournament, fixture: Fixture) -> Tie:
    first, second = (
        "" if each is None else _drawn(tournament, each) for each in (fixture.first, fixture.second)
    )
    return Tie(
        (first, second),
        None if fixture.winner is None else int(fixture.winner != fixture.first),
        bool(fixture.how),
    )


def _name(tournament: Tournament, entrant: int) -> str:
    return f"**{plain(tournament.entrants[entrant].name)}**"


def _drawn(tournament: Tournament, entrant: int) -> str:
    return drawable(tournament.entrants[entrant].name, tournament.entrants[entrant].account)


def _drew(prize: Score | None) -> str:
    return f" Draws the {listed(prize.victims)}: {counted(prize.points, 'point')}." if prize else ""
