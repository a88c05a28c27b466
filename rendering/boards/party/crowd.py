"""Mob rule: the two teams, and below them, nearest the buttons, the minigame's board and the tally."""

from functools import partial

from games import View
from games.i18n import tr, trn
from games.party.crowd import COMPUTER, Vote
from rendering.boards.party import bands, legend, minigame, people
from rendering.boards.party.cells import NAME_ONLY, ROOMY, SNUG, Line, Lines
from rendering.boards.party.lettering import SKY_HEIGHT, sky_line, write
from rendering.boards.party.scene import Band, Tone
from rendering.canvas import Canvas
from rendering.scenery import graveyard
from rendering.sprites.party import crown
from rendering.sprites.zombies import plate
from rendering.theme import BODY, BONE, DUSK, INK, MIST, NIGHT, SIDES, SLIME, SMALL, WIDTH, YELLOW, darker

LEFT, RIGHT = minigame.WIDTH + 12, WIDTH - 9  # of the tally
MIDDLE, ACROSS = (LEFT + RIGHT) / 2, RIGHT - LEFT - 16
SHORTEST = 346  # the tally needs this much, however small the board
ROW, LAST_VOTE = 40, 100


def draw(view: View[Vote], whole: Canvas) -> Canvas:
    """`whole` is the minigame's board at its full size."""
    vote, board, teams = view.position, minigame.board(view.position.bout, whole), _layout(view)
    top, tall = SKY_HEIGHT + 6 + teams.height, max(SHORTEST, board.height)
    canvas = graveyard(top + tall + 6 + legend.height(view), SKY_HEIGHT)
    team = vote.winning_team if view.outcome else vote.voting
    signs = [] if team is None else [plate(38, SIDES[team])]
    sky_line(canvas, 34, headline(view), 36, SLIME if view.outcome else BONE, before=signs)
    sky_line(canvas, 80, subtitle(view), SMALL, MIST)
    canvas.lay(board, 6, round(top + (tall - board.height) / 2))
    if view.outcome:
        _draw_result(canvas, top, top + tall, view)
    else:
        _draw_tally(canvas, top, top + tall - (LAST_VOTE + 6 if vote.last else 0), vote)
    if vote.last:
        _draw_last_vote(canvas, top + tall - LAST_VOTE, vote)
    votes = _last_votes(view, teams)
    bands.draw(canvas, SKY_HEIGHT + 6, view, _noting(teams, votes), votes)
    legend.draw(canvas, view)
    return canvas


def headline(view: View[Vote]) -> str:
    vote = view.position
    if not view.outcome and vote.against_computer and vote.voting == COMPUTER:
        return tr("The computer is thinking")
    if not view.outcome:
        return tr("{side} is voting", side=tr(SIDES[vote.voting].name))
    if vote.winning_team is None:
        return tr("No winner")
    return tr("{side} wins", side=tr(SIDES[vote.winning_team].name))


def subtitle(view: View[Vote]) -> str:
    if not view.outcome or view.position.bout.outcome:
        return minigame.aim(view.position.bout)
    if view.outcome.called_off:
        return tr("Called off: nobody was playing any more")
    return tr("The other team stopped playing")


def team_title(vote: Vote, team: int) -> str:
    if vote.against_computer and team != COMPUTER:
        return tr("{side}: the room", side=tr(SIDES[team].name))
    if vote.against_computer:
        return tr("Computer")
    return tr(SIDES[team].name)


def last_count(vote: Vote) -> str:
    """How the move that was made last did in its vote."""
    votes = [showing.choice for showing in vote.reveal if showing.choice]
    if not votes:
        return tr("The dice chose")
    return trn("{count} of {n} vote", "{count} of {n} votes", len(votes), count=votes.count(vote.last))


def _layout(view: View[Vote]) -> bands.Layout:
    """Side by side, so that a team keeps its side of the picture."""
    teams = [_team(view, team) for team in (0, 1)]
    rows = partial(bands.rows, teams)
    if rows((1, 1)) <= 2:
        return bands.Layout(ROOMY, bands.shelf(teams, (1, 1), ROOMY))
    spans = min((2, 2), (3, 1), (1, 3), key=rows)
    cell = SNUG if rows(spans) <= 4 else NAME_ONLY
    return bands.Layout(cell, bands.shelf(teams, spans, cell))


def _team(view: View[Vote], team: int) -> Band:
    vote, side = view.position, SIDES[team]
    # By name, so that anybody can find their own.
    seats = vote.team(team)
    if view.names:
        persons = [seat for seat in seats if seat not in view.computers]
        persons.sort(key=lambda seat: people.name(view, seat).casefold().lstrip("@"))
        seats = persons + [seat for seat in seats if seat in view.computers]
    active = team == (vote.winning_team if view.outcome else vote.voting)
    tone = Tone(darker(side.colour, 3), BONE, DUSK)
    note = ""
    if active:
        tone = Tone(side.colour, INK, darker(side.colour, 4))
        note = tr("the winners") if view.outcome else tr("voting now")
    return Band(team_title(vote, team), seats, tone, note, plate(26, side))


def _last_votes(view: View[Vote], teams: bands.Layout) -> dict[int, Line]:
    """Under the names of the team that is not voting, where they cannot be taken for this round's."""
    vote = view.position
    if teams.cell is NAME_ONLY:
        return {}
    return {
        seat: Line(minigame.move_in_words(vote.motion(move), short=teams.cell is SNUG))
        for seat in vote.present
        if (move := vote.showing(seat).choice) and (view.outcome or not vote.asks(seat))
    }


def _noting(teams: bands.Layout, votes: Lines) -> bands.Layout:
    """With a note on the team whose votes are shown, to say what they are."""
    places = []
    for placed in teams.places:
        band = placed.band
        if not band.note and any(seat in votes for seat in band.seats):
            band = band._replace(note=tr("last votes"))
        places.append(placed._replace(band=band))
    return teams._replace(places=places)


def _draw_tally(canvas: Canvas, top: int, bottom: int, vote: Vote) -> None:
    canvas.panel((LEFT, top, RIGHT, bottom), NIGHT, BONE, width=3)
    write(canvas, MIDDLE, top + 24, tr("Votes so far"), SMALL + 2, YELLOW, ACROSS)
    tally = vote.tally
    if not tally:
        write(canvas, MIDDLE, (top + bottom) / 2 + 10, tr("None yet"), SMALL, MIST, ACROSS)
    shown = tally[: (bottom - top - 80) // ROW]  # the heading and a last line take the rest
    colour = SIDES[vote.voting].colour
    for place, (move, votes) in enumerate(shown):
        y = top + 46 + ROW * place
        canvas.panel((LEFT + 10, y + 28, LEFT + 10 + (ACROSS - 4) * votes / tally[0][1], y + 35), colour)
        ink = BONE if votes == tally[0][1] else MIST
        write(canvas, LEFT + 10, y + 13, minigame.move_in_words(vote.motion(move)), SMALL, ink, 174, "lm")
        canvas.text(RIGHT - 10, y + 13, str(votes), SMALL + 2, ink, anchor="rm")
    if more := len(tally) - len(shown):
        words = trn("and {n} more", "and {n} more", more)
        write(canvas, MIDDLE, top + 62 + ROW * len(shown), words, SMALL, MIST, ACROSS)


def _draw_last_vote(canvas: Canvas, top: int, vote: Vote) -> None:
    canvas.panel((LEFT, top, RIGHT, top + LAST_VOTE), DUSK)
    write(canvas, MIDDLE, top + 20, tr("Last vote"), SMALL, MIST, ACROSS)
    write(canvas, MIDDLE, top + 50, minigame.move_in_words(vote.motion(vote.last)), BODY, BONE, ACROSS)
    write(canvas, MIDDLE, top + 80, last_count(vote), SMALL, MIST, ACROSS)


def _draw_result(canvas: Canvas, top: int, bottom: int, view: View[Vote]) -> None:
    vote = view.position
    if vote.last:
        bottom -= LAST_VOTE + 6
    canvas.panel((LEFT, top, RIGHT, bottom), NIGHT)
    y = (top + bottom) / 2
    if vote.winning_team is not None:
        canvas.stamp(plate(96, SIDES[vote.winning_team]), MIDDLE, y - 22)
        canvas.stamp(crown(68), MIDDLE, y - 22)
        y += 54
    write(canvas, MIDDLE, y, tr("Game over"), BODY, BONE, ACROSS)
