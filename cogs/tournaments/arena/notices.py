"""What an arena's message says: its live standings, and then its podium."""

from bot.discord.post import Post, button
from bot.tables.presenters import Presenters
from bot.text import clipped, when
from cogs.tournaments import progress, wording
from cogs.tournaments.arena import ladder, pairing
from cogs.tournaments.wording import Prizes
from games.arena import STREAK
from games.facts import worded
from games.i18n import all_of, tr, trn
from rendering import Picture, standings
from rendering.names import drawable
from rendering.standings import Line, numeral
from storage.privacy import NOBODY
from storage.tournaments import Stage, Tournament

MOST_ROWS, MOST_TABLES = 8, 10


def described(arena: Tournament, presenters: Presenters) -> list[str]:
    """For its sign-up."""
    lines = [
        trn(
            "An **arena** of {n} minute: one short game after another, with no rounds. "
            "Come and go as you like.",
            "An **arena** of {n} minutes: one short game after another, with no rounds. "
            "Come and go as you like.",
            arena.round_minutes,
        ),
        tr(
            "Each win draws a victim, worth points. After {wins} wins in a row, each draws two.",
            wins=STREAK - 1,
        ),
    ]
    if titles := all_of(presenters[name].title for name in arena.options["games"]):
        lines.append(tr("Minigames: {games}", games=clipped(titles, 600)))
    return [*lines, *wording.house_rules(arena, presenters)]


def notice(arena: Tournament, prizes: Prizes, heading: str) -> Post:
    everyone = button(tr("Standings"), f"arena:standings:{arena.id}")
    if arena.stage == Stage.FINISHED:
        return _podium(arena, prizes, Post("", heading, rows=[[everyone]], framed=False))
    if not pairing.is_open(arena):
        lines = [tr("Time is up. The games in hand are finishing."), *table_links(arena)]
        return Post("\n".join(lines), heading, _picture(arena), [[everyone]], framed=False)
    lines = [
        tr("Press **I'm in** at any time, and I will call you for one short game after another."),
        *([tr("The arena ends {when}.", when=when(arena.ends_at))] if arena.ends_at else []),
        *table_links(arena),
    ]
    buttons = [
        button(tr("I'm in"), f"arena:in:{arena.id}", "success"),
        button(tr("Take a break"), f"arena:break:{arena.id}"),
    ]
    return Post("\n".join(lines), heading, _picture(arena), [buttons, [everyone]], framed=False)


def table_links(arena: Tournament) -> list[str]:
    """One line, if any game is on."""
    places = sorted({each.channel_id for each in arena.open_fixtures.values() if each.channel_id})
    return links_to([place for place in places if place != arena.channel_id])


def links_to(places: list[int]) -> list[str]:
    links = [f"<#{place}>" for place in places[:MOST_TABLES]]
    if more := len(places[MOST_TABLES:]):
        links.append(trn("and {n} more", "and {n} more", more))
    return ["-# " + tr("Watch: {tables}", tables=" ".join(links))] if links else []


def all_standings(arena: Tournament) -> str:
    lines = [tr("-# Points, with wins and games in brackets.")]
    for rank, record in enumerate(ladder.standings(arena), 1):
        lines.append(
            f"`{rank}.` {wording.name(arena, record.entrant)} {record.points} ({record.wins}/{record.games})"
        )
    return "\n".join(lines)


def _picture(arena: Tournament) -> Picture:
    lines = [
        Line(
            rank,
            wording.drawn_name(arena, record.entrant),
            (numeral(record.wins), numeral(record.points)),
            faded=arena.entrants[record.entrant].resting or arena.entrants[record.entrant].out,
            placed=record.points > 0,
        )
        for rank, record in enumerate(ladder.standings(arena)[:MOST_ROWS], 1)
    ]
    return standings.table(_title(arena), tr("Arena"), [tr("Wins"), tr("Points")], lines)


def _podium(arena: Tournament, prizes: Prizes, post: Post) -> Post:
    if not (places := ladder.places(arena)):
        return Post(tr("Nobody won a game, so there is no champion."), post.heading, rows=post.rows)
    champion = arena.entrants[places[0].entrant].user_id
    if champion == NOBODY:
        lines = [tr("A former player is the champion!")]
    else:
        lines = [tr("{player} is the champion!", player=f"<@{champion}>")]
    steps = []
    for place, (medal, record) in enumerate(zip("🥇🥈🥉", places, strict=False), 1):
        name, prize = (
            wording.name(arena, record.entrant),
            prizes.get(progress.prize_source(arena, f"place{place}")),
        )
        lines.append(f"{medal} {wording.takes(name, prize) if prize else name}")
        points = trn("{n} point", "{n} points", record.points)
        steps.append(Line(place, wording.drawn_name(arena, record.entrant), (points,)))
    lines += wording.unofficial(arena)
    pings = [] if champion == NOBODY or arena.announced == progress.OVER else [champion]
    picture = standings.podium(_title(arena), steps)
    return Post("\n".join(lines), post.heading, picture, post.rows, pings=pings, framed=False)


def _title(arena: Tournament) -> str:
    return drawable(worded(arena.name), tr("Arena"))
