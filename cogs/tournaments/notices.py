"""What a tournament's message says: the sign-up, then the standings or bracket, then the podium."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import ui

from bot.discord.clock import now
from bot.discord.post import Post, button
from bot.tables.presenters import Presenters
from bot.text import latest, when
from cogs.seasons.wording import escaped
from cogs.tournaments import attendance, links, paging, pauses, pictures, progress, signup, wording
from cogs.tournaments.arena import notices as arena_notices
from cogs.tournaments.progress import LAST_CALL, OVER, PAUSED, RESUMABLE
from cogs.tournaments.wording import Prizes
from games.brackets import Format
from games.facts import worded
from games.i18n import all_of, tr, trc, trn
from rendering.bracket import parts
from rendering.standings import numeral
from storage.privacy import NOBODY
from storage.tournaments import DecidedBy, Fixture, Stage, Tournament

ROUND_TEXT, EARLIER_TEXT = 2200, 800  # characters; the Results button has the rest
STANDINGS_A_PAGE, RESULTS_A_PAGE = 25, 16  # which fit a message with the longest names
MOST_NAMED = 5


def edition(tournament: Tournament) -> int:
    """The message is posted anew when this changes."""
    if tournament.stage == Stage.FINISHED:
        return OVER
    if tournament.paused:
        return PAUSED if pauses.lacks_a_minigame(tournament) else RESUMABLE
    return LAST_CALL if tournament.last_call_ends else tournament.round


def notice(tournament: Tournament, prizes: Prizes, presenters: Presenters) -> Post:
    heading = f"### 🏆 {escaped(tournament.name)}"
    if tournament.stage == Stage.SIGN_UP:
        post = signup.post(tournament, heading, presenters)
        return _paused(tournament, post) if tournament.paused else post
    if links.is_arena(tournament) and tournament.stage != Stage.CANCELLED:
        return arena_notices.notice(tournament, prizes, heading)
    buttons = record_buttons(tournament)
    if tournament.stage == Stage.CANCELLED:
        text = tr("Cancelled. {reason}", reason=worded(tournament.note))
        return Post(text, heading, rows=[buttons[1:]] if tournament.fixtures else [])
    if tournament.stage == Stage.FINISHED:
        return _podium(tournament, prizes, heading, buttons)
    if tournament.paused:
        return _paused(tournament, Post("", heading, rows=[buttons], framed=False))
    if tournament.last_call_ends:
        return _last_call(tournament, prizes, heading, buttons)
    return _running(tournament, prizes, heading, buttons)


def record_buttons(tournament: Tournament) -> list[ui.Button[Any]]:
    """Standings, and then those for its rounds."""
    buttons = [button(tr("Standings"), f"tournament:standings:{tournament.id}")]
    if tournament.format != Format.ARENA:
        buttons.append(button(tr("Results"), f"tournament:results:{tournament.id}:{tournament.round}"))
    if tournament.format == Format.KNOCKOUT and tournament.fixtures:
        buttons.append(button(tr("Bracket"), f"tournament:bracket:{tournament.id}"))
    return buttons


def _running(tournament: Tournament, prizes: Prizes, heading: str, buttons: list[ui.Button[Any]]) -> Post:
    lines = [
        *_earlier(tournament, prizes, tournament.round - 1),
        tr(
            "**Round {round} of {rounds}**",
            round=max(1, tournament.round),
            rounds=progress.rounds(tournament),
        ),
        *_first_of(_round(tournament, prizes, tournament.round), ROUND_TEXT),
    ]
    if tournament.open_fixtures and not any(each.channel_id for each in tournament.open_fixtures.values()):
        lines.append(tr("-# If another game holds this channel, a moderator can `/game end` it."))
    late = [
        n for n, each in enumerate(tournament.entrants) if each.out and progress.may_come_back(tournament, n)
    ]
    idle = _idle_winners(tournament)
    if idle:
        lines.append(
            # Translators: the number is that of the players.
            trn(
                "{players}: that is a free win. Press **I'm here** for your prize.",
                "{players}: that is a free win. Press **I'm here** for your prize.",
                len(idle),
                players=wording.mentions(idle),
            )
        )
    if late:
        lines.append(tr("-# Came late? Press **I'm here** to play the next round."))
    lines += _meanwhile(tournament)
    own = [here_button(tournament)] if late or idle else []
    own.append(button(tr("Drop out"), f"tournament:drop:{tournament.id}", "danger"))
    pings = [] if tournament.announced == tournament.round else idle
    picture = pictures.of_round(tournament)
    rows = [*_invitations(tournament), buttons, own]
    return Post("\n".join(lines), heading, picture, rows, pings=pings, framed=False)


def _meanwhile(tournament: Tournament) -> list[str]:
    lines, waiting = [], attendance.waiting(tournament)
    if ends := tournament.interval_ends:
        if progress.more_rounds(tournament):
            lines.append(tr("The next round is paired {when}.", when=when(ends)))
        else:
            lines.append(tr("The podium follows {when}.", when=when(ends)))
    if seeker := [wording.name(tournament, each) for each in waiting if tournament.entrants[each].seeking]:
        lines.append(tr("{player} would like a game: press **Play while you wait**.", player=seeker[0]))
    if attendance.takes_entries(tournament):
        if resting := [n for n, each in enumerate(tournament.entrants) if each.resting and not each.out]:
            names = [wording.name(tournament, each) for each in resting[:MOST_NAMED]]
            if more := len(resting[MOST_NAMED:]):
                names.append(trn("{n} more", "{n} more", more))
            lines.append(tr("-# On a break: {players}.", players=all_of(names)))
        lines.append(tr("-# Anybody may press **I'm in** to play from the next round."))
    return lines


def _invitations(tournament: Tournament) -> list[list[ui.Button[Any]]]:
    rows = []
    one_by_one = any(each.channel_id == tournament.channel_id for each in tournament.open_fixtures.values())
    if attendance.waiting(tournament) and not one_by_one:  # which means that there are no threads
        rows.append([button(tr("Play while you wait"), f"tournament:wait:{tournament.id}", "primary")])
    if attendance.takes_entries(tournament):
        enter = button(tr("I'm in"), f"tournament:in:{tournament.id}")
        rows.append([enter, button(tr("Take a break"), f"tournament:break:{tournament.id}")])
    return rows


def _paused(tournament: Tournament, post: Post) -> Post:
    """The message with the reason above it, and the host's button below."""
    if tournament.host_id == NOBODY:
        call, pings = (
            tr("A host of this server presses **Resume** once it is back, or to go on without it."),
            [],
        )
    else:
        call = tr(
            "{host}: press **Resume** once it is back, or to go on without it.",
            host=f"<@{tournament.host_id}>",
        )
        pings = [] if tournament.announced == edition(tournament) else [tournament.host_id]
    text = f"{worded(tournament.note)}\n{call}\n\n{post.text}".rstrip()
    resume = button(tr("Resume"), f"tournament:resume:{tournament.id}", "primary")
    return replace(post, text=text, rows=[*post.rows, [resume]], pings=pings)


def _idle_winners(tournament: Tournament) -> list[int]:
    """People whose prizes are waiting, and who have no match to say that they are there."""
    playing = {each for fixture in tournament.open_fixtures.values() for each in fixture.players}
    return [tournament.entrants[each].user_id for each in progress.unheard(tournament) if each not in playing]


def here_button(tournament: Tournament) -> ui.Button[Any]:
    return button(tr("I'm here"), f"tournament:here:{tournament.id}", "success")


def all_standings(tournament: Tournament, page: int = 0) -> Post:
    lines = []
    for rank, row in enumerate(progress.standings_of(tournament), 1):
        name = wording.name(tournament, row.entrant)
        line = f"`{rank}.` {name} {wording.record(row)} ({numeral(row.tiebreak)})"
        if row.out:
            line += " " + trc("no longer in the tournament", "out")
        elif tournament.entrants[row.entrant].resting and tournament.live:
            line += " " + tr("on a break")
        lines.append(line)
    lines, pages = paging.page_of(lines, page, STANDINGS_A_PAGE, f"tournament:standings:{tournament.id}")
    key = tr(
        "-# Wins and byes (rounds with no opponent) score 1, and draws a half. The tie-break is in brackets."
    )
    text = "\n".join([key, *lines, f"-# {_tiebreaks(tournament)}"])
    return Post(text, f"### {escaped(tournament.name)}", rows=[pages])


def _tiebreaks(tournament: Tournament) -> str:
    if tournament.format == Format.ROUND_ROBIN:
        return tr(
            "Players who are level go by who beat whom, then by their victims' points, "
            "then by their ratings at the start."
        )
    return tr(
        "Players who are level go by their opponents' wins, then by their victims' points, "
        "then by their ratings at the start. A round not played counts as an opponent with your own score."
    )


def round_results(tournament: Tournament, prizes: Prizes, number: int, page: int = 0) -> Post:
    address = f"tournament:results:{tournament.id}"
    rounds = [
        button(tr("Round {round}", round=other), f"{address}:{other}")
        for other in (number - 1, number + 1)
        if 1 <= other <= tournament.round
    ]
    lines = _round(tournament, prizes, number)
    lines, pages = paging.page_of(lines, page, RESULTS_A_PAGE, f"{address}:{number}")
    heading = tr("### {tournament}: round {round}", tournament=escaped(tournament.name), round=number)
    return Post("\n".join(lines) or tr("Nothing has been played."), heading, rows=[pages, rounds])


def whole_bracket(tournament: Tournament, page: int) -> Post:
    pages = parts(sum(fixture.round == 1 for fixture in tournament.fixtures))
    page = min(page, pages - 1)
    text = tr("-# Page {page} of {pages}. The first has the last three rounds.", page=page + 1, pages=pages)
    buttons = paging.buttons(page, pages, f"tournament:bracket:{tournament.id}")
    picture = pictures.of_bracket(tournament, page)
    return Post(text if pages > 1 else "", picture=picture, rows=[buttons], framed=False)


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
        lines += [tr("**Round {round}'s results**", round=number), *_round(tournament, prizes, number)]
    return [*_first_of(lines, EARLIER_TEXT), ""] if lines else []


def _first_of(lines: Sequence[str], length: int) -> list[str]:
    shown = latest(lines[::-1], length)[::-1]
    return shown if len(shown) == len(lines) else [*shown, tr("-# **Results** has the rest.")]


def _to_play(tournament: Tournament, fixture: Fixture) -> str:
    players = wording.pairing([wording.name(tournament, each) for each in fixture.players])
    if not tournament.live:
        return tr("{match}: called off", match=players)
    if fixture.table_id is None:
        return tr("{match}: waiting to be called", match=players)
    if fixture.channel_id == tournament.channel_id:
        return tr("{match}: playing here", match=players)
    return f"{players}: <#{fixture.channel_id}>"


def _last_call(tournament: Tournament, prizes: Prizes, heading: str, buttons: list[ui.Button[Any]]) -> Post:
    people = [tournament.entrants[each].user_id for each in progress.unheard(tournament)]
    posted = tournament.announced == LAST_CALL
    ends = tournament.last_call_ends if posted else now() + progress.roll_call(tournament)
    # Translators: the number is that of the players.
    call = trn(
        "{players}: you have won without playing. Press **I'm here** "
        "{when} at the latest, to keep your prize and your place.",
        "{players}: you have won without playing. Press **I'm here** "
        "{when} at the latest, to keep your prize and your place.",
        len(people),
        players=wording.mentions(people),
        when=when(ends or 0),
    )
    text = "\n".join([*_earlier(tournament, prizes, tournament.round), call])
    pings = [] if posted else people
    return Post(text, heading, rows=[[here_button(tournament), *buttons]], pings=pings, framed=False)


def _podium(tournament: Tournament, prizes: Prizes, heading: str, buttons: list[ui.Button[Any]]) -> Post:
    lines, places = _earlier(tournament, prizes, tournament.round), progress.places(tournament)
    if not places:
        text = "\n".join([*lines, tr("Nobody was left to win it, so there is no champion.")])
        return Post(text, heading, rows=[buttons])
    champion = tournament.entrants[places[0].entrant].user_id
    pings = [] if champion == NOBODY or tournament.announced == OVER else [champion]
    if champion == NOBODY:
        lines.append(tr("A former player is the champion!"))
    else:
        lines.append(tr("{player} is the champion!", player=f"<@{champion}>"))
    for place, (medal, row) in enumerate(zip("🥇🥈🥉", places, strict=False), 1):
        prize = prizes.get(progress.prize_source(tournament, f"place{place}"))
        name = wording.name(tournament, row.entrant)
        lines.append(f"{medal} {wording.takes(name, prize) if prize else name}")
    lines += wording.unofficial(tournament)
    scores = [row.score for row in progress.standings_of(tournament)[: len(places) + 1] if not row.out]
    if len(set(scores)) < len(scores):
        lines.append(f"-# {_tiebreaks(tournament)}")
    return Post("\n".join(lines), heading, pictures.podium(tournament), [buttons], pings=pings, framed=False)
