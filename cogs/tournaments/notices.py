"""What a tournament's message says: the sign-up, then the standings or bracket, then the podium."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import discord
from discord import ui

from bot.discord.clock import now
from bot.discord.post import Post, button
from bot.text import counted, latest, listed, plain, when
from cogs.madness.minigames import MINIGAMES
from cogs.tournaments import progress, wording
from cogs.tournaments.progress import LAST_CALL, OVER
from cogs.tournaments.wording import Prizes
from games.brackets import MOST_ENTRANTS, Format
from rendering import Picture, standings
from rendering.bracket import Tie, bracket
from rendering.names import drawable
from rendering.scenery import cover
from storage.privacy import NOBODY
from storage.tournaments import DecidedBy, Fixture, Stage, Tournament

MOST_ROWS = 16  # in the picture; the Standings button has them all
ROUND_TEXT, EARLIER_TEXT = 2600, 900  # characters; the Results button has the rest


def edition(tournament: Tournament) -> int:
    """The message is posted anew when this changes."""
    if tournament.stage == Stage.FINISHED:
        return OVER
    return LAST_CALL if tournament.last_call_ends else tournament.round


def notice(tournament: Tournament, prizes: Prizes) -> Post:
    heading = f"### 🏆 {plain(tournament.name)}"
    if tournament.stage == Stage.SIGN_UP:
        return _sign_up(tournament, heading)
    results = button("Results", f"tournament:results:{tournament.id}:{tournament.round}")
    if tournament.stage == Stage.CANCELLED:
        return Post(f"Cancelled. {tournament.note}", heading, rows=[[results]] if tournament.fixtures else [])
    buttons = [button("Standings", f"tournament:standings:{tournament.id}"), results]
    if tournament.stage == Stage.FINISHED:
        return _podium(tournament, prizes, heading, buttons)
    if tournament.last_call_ends:
        return _last_call(tournament, prizes, heading, buttons)
    lines = [
        *_earlier(tournament, prizes, tournament.round - 1),
        f"**Round {max(1, tournament.round)} of {progress.rounds(tournament)}**",
        *_first_of(_round(tournament, prizes, tournament.round), ROUND_TEXT),
    ]
    if tournament.open_fixtures and not any(each.channel_id for each in tournament.open_fixtures.values()):
        lines.append("-# If another game holds this channel, a moderator can `/game end` it.")
    late = [
        n for n, each in enumerate(tournament.entrants) if each.out and progress.may_come_back(tournament, n)
    ]
    idle = _idle_winners(tournament)
    if idle:
        lines.append(f"{listed(f'<@{person}>' for person in idle)}: press **I'm here** for your prize.")
    if late:
        lines.append("-# Came late? Press **I'm here** to play the next round.")
    own = [here_button(tournament)] if late or idle else []
    own.append(button("Drop out", f"tournament:drop:{tournament.id}", "danger"))
    pings = [] if tournament.announced == tournament.round else idle
    return Post("\n".join(lines), heading, _picture(tournament), [buttons, own], pings=pings, framed=False)


def _idle_winners(tournament: Tournament) -> list[int]:
    """People whose prizes are waiting, and who have no match to say that they are there."""
    playing = {each for fixture in tournament.open_fixtures.values() for each in fixture.players}
    return [tournament.entrants[each].user_id for each in progress.unheard(tournament) if each not in playing]


def here_button(tournament: Tournament) -> ui.Button[Any]:
    return button("I'm here", f"tournament:here:{tournament.id}", "success")


def whole_table(tournament: Tournament) -> Post:
    lines = [
        f"`{rank}.` {wording.name(tournament, row.entrant)} {row.score:g} ({row.tiebreak:g})"
        + (" out" if row.out else "")
        for rank, row in enumerate(progress.table_of(tournament), 1)
    ]
    return Post(
        "\n".join(["-# Wins, and the tie-break in brackets.", *lines, f"-# {_ties(tournament)}"]),
        f"### {plain(tournament.name)}",
    )


def _ties(tournament: Tournament) -> str:
    all_meet = tournament.format == Format.ROUND_ROBIN
    tiebreak = "who beat whom" if all_meet else "their opponents' wins"
    return f"Players who are level go by {tiebreak}, then by points won at the table, then by seed."


def round_results(tournament: Tournament, prizes: Prizes, number: int) -> Post:
    pages = [
        button(f"Round {other}", f"tournament:results:{tournament.id}:{other}")
        for other in (number - 1, number + 1)
        if 1 <= other <= tournament.round
    ]
    text = "\n".join(_round(tournament, prizes, number)) or "Nothing has been played."
    return Post(text, f"### {plain(tournament.name)}: round {number}", rows=[pages])


def _round(tournament: Tournament, prizes: Prizes, number: int) -> list[str]:
    return [
        wording.result(tournament, index, prizes) if fixture.how else _to_play(tournament, fixture)
        for index, fixture in enumerate(tournament.fixtures)
        if fixture.round == number and fixture.players
    ]


def _earlier(tournament: Tournament, prizes: Prizes, last: int) -> list[str]:
    """Results up to that round, from the latest that people waited on. Rounds of walk-overs pass at once."""
    waited_on = (
        each.round for each in tournament.fixtures if each.channel_id or each.how == DecidedBy.SETTLED
    )
    first = max((number for number in waited_on if number <= last), default=1)
    lines = []
    for number in range(first, last + 1):
        lines += [f"**Round {number}'s results**", *_round(tournament, prizes, number)]
    return [*_first_of(lines, EARLIER_TEXT), ""] if lines else []


def _first_of(lines: Sequence[str], length: int) -> list[str]:
    shown = latest(lines[::-1], length)[::-1]
    return shown if len(shown) == len(lines) else [*shown, "-# **Results** has the rest."]


def _to_play(tournament: Tournament, fixture: Fixture) -> str:
    if not tournament.live:
        where = "called off"
    elif fixture.table_id is None:
        where = "waiting to be called"
    else:
        where = "playing here" if fixture.channel_id == tournament.channel_id else f"<#{fixture.channel_id}>"
    return f"{' vs '.join(wording.name(tournament, each) for each in fixture.players)}: {where}"


def _last_call(tournament: Tournament, prizes: Prizes, heading: str, buttons: list[ui.Button[Any]]) -> Post:
    people = [tournament.entrants[each].user_id for each in progress.unheard(tournament)]
    posted = tournament.announced == LAST_CALL
    ends = tournament.last_call_ends if posted else now() + progress.roll_call(tournament)
    call = (
        f"{listed(f'<@{person}>' for person in people)}: you have won without playing. Press **I'm here** "
        f"{when(ends or 0)} at the latest, to keep your prize and your place."
    )
    text = "\n".join([*_earlier(tournament, prizes, tournament.round), call])
    pings = [] if posted else people
    return Post(text, heading, rows=[[here_button(tournament), *buttons]], pings=pings, framed=False)


def _podium(tournament: Tournament, prizes: Prizes, heading: str, buttons: list[ui.Button[Any]]) -> Post:
    lines, places = _earlier(tournament, prizes, tournament.round), progress.places(tournament)
    if not places:
        text = "\n".join([*lines, "Nobody was left to win it, so there is no champion."])
        return Post(text, heading, rows=[buttons])
    champion = tournament.entrants[places[0].entrant].user_id
    pings = [] if champion == NOBODY or tournament.announced == OVER else [champion]
    lines.append(f"{'A former player' if champion == NOBODY else f'<@{champion}>'} is the champion!")
    for place, (medal, row) in enumerate(zip("🥇🥈🥉", places, strict=False), 1):
        prize = prizes.get(progress.prize_source(tournament, f"place{place}"))
        placed = f"{medal} {wording.name(tournament, row.entrant)}"
        lines.append(f"{placed} takes {wording.haul(prize)}." if prize else placed)
    scores = [row.score for row in progress.table_of(tournament)[: len(places) + 1] if not row.out]
    if len(set(scores)) < len(scores):
        lines.append(f"-# {_ties(tournament)}")
    steps = [
        standings.Line(place, wording.drawn_name(tournament, row.entrant), (f"{row.score:g} won",))
        for place, row in enumerate(places, 1)
    ]
    picture = standings.podium(drawable(tournament.name, "Tournament"), steps)
    return Post("\n".join(lines), heading, picture, [buttons], pings=pings, framed=False)


def _starts(tournament: Tournament) -> str:
    if tournament.starts_at:
        return f"It starts <t:{tournament.starts_at:.0f}:F>, {when(tournament.starts_at)}."
    starter = "one of them" if tournament.host_id == NOBODY else f"<@{tournament.host_id}>"
    return f"It starts when at least two have joined and {starter} presses **Start**."


def _sign_up(tournament: Tournament, heading: str) -> Post:
    games = tournament.options["games"]
    count = min(tournament.options["count"], len(games or MINIGAMES))
    drawn = f"from {listed(MINIGAMES[name].title for name in games)}" if games else "at random"
    names = [wording.name(tournament, each) for each in range(len(tournament.entrants))]
    lines = [
        f"Zombie Madness, **{tournament.format}**. A match is {counted(count, 'minigame')} {drawn}.",
        f"A round has {tournament.round_minutes} minutes on the clock.",
        _starts(tournament),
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


def _picture(tournament: Tournament) -> Picture:
    title = drawable(tournament.name, "Tournament")
    if tournament.format == Format.KNOCKOUT and tournament.fixtures:
        rounds = groupby(tournament.fixtures, lambda fixture: fixture.round)
        return bracket(title, [[_tie(tournament, fixture) for fixture in fixtures] for _, fixtures in rounds])
    lines = [
        standings.Line(
            rank,
            wording.drawn_name(tournament, row.entrant),
            (f"{row.tiebreak:g}", f"{row.score:g}"),
            faded=row.out,
        )
        for rank, row in enumerate(progress.table_of(tournament)[:MOST_ROWS], 1)
    ]
    return standings.table(title, f"Round {max(1, tournament.round)}", ["Tie-break", "Wins"], lines)


def _tie(tournament: Tournament, fixture: Fixture) -> Tie:
    first, second = (
        "" if each is None else wording.drawn_name(tournament, each)
        for each in (fixture.first, fixture.second)
    )
    return Tie(
        (first, second),
        None if fixture.winner is None else int(fixture.winner != fixture.first),
        bool(fixture.how),
    )
