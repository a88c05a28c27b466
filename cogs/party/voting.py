"""Mob rule's ballot: each minigame's moves as things to vote for."""

from typing import get_args

from bot import controls
from bot.controls import Button, Choice, Menu, Row, Screen, rows_of
from bot.discord.widgets import in_menus, numbered
from bot.text import fill
from cogs.madness import minigames
from games.i18n import TranslatedDict, mark, tr
from games.madness import dawn, fourrow
from games.madness.events import InBout
from games.party.crowd import COMPUTER, Vote
from games.party.options import VotedGame
from rendering.boards.party.minigame import move_in_words
from rendering.theme import SIDES

MINIGAMES = get_args(VotedGame)
MOST_TALLIED = 4

_GOALS = TranslatedDict(
    {
        "fourrow": mark("Vote for a column. Four in a line wins."),
        "deathrows": mark("Vote for zombies to take from one row. Taking the very last loses."),
        "row": mark("Vote for a zombie to remove. An empty **row** wins."),
        "column": mark("Vote for a zombie to remove. An empty **column** wins."),
    }
)


def team_name(team: int) -> str:
    return f"{SIDES[team].emoji} **{tr(SIDES[team].name)}**"


def board(vote: Vote) -> Screen:
    lines = [tr("{team}: {task}", team=team_name(vote.voting), task=_task(vote))]
    if vote.against_computer and vote.voting == COMPUTER:
        lines = [tr("The computer is thinking, for {team}.", team=team_name(COMPUTER))]
    if tally := vote.tally[:MOST_TALLIED]:
        counts = " · ".join(f"{_label(vote, move)} (**{votes}**)" for move, votes in tally)
        lines.append(tr("🗳️ Votes: {counts}", counts=counts))
    return Screen("\n".join(lines), _ballot(vote))


def rules(vote: Vote) -> str:
    presenter = minigames.MINIGAMES[vote.bout.game]
    lines = [f"**{presenter.title}**", presenter.rules]
    if vote.bout.game == "dawn":
        lines.append(tr("In Mob rule, the call is made for you."))
    lines.append("-# " + tr("A computer player in your team backs the leading vote."))
    return "\n".join(lines)


def told(happened: InBout) -> str:
    """A minigame's event, with the teams as its players."""
    words = minigames.MINIGAMES[happened.game].tell(happened.event)
    return fill(words, lambda seat: team_name(seat ^ happened.first))


def _label(vote: Vote, move: str) -> str:
    return move.upper() if vote.bout.game == "fourrow" else move_in_words(vote.motion(move))


def _task(vote: Vote) -> str:
    position = vote.bout.position
    if vote.bout.game == "dawn":
        return _GOALS[dawn.GOALS[position.mover]]
    if vote.bout.game != "walking":
        return _GOALS[vote.bout.game]
    if position.picking:
        return tr("Vote for the type of zombie that you want to line up.")
    # Translators: {kind} is singular, such as "Cop". Write "three of the type **{kind}**", or the like.
    return tr(
        "Vote for a step by any zombie. Line up three **{kind}s**, or three of one colour.",
        kind=tr(position.kinds[position.mover]),
    )


def _ballot(vote: Vote) -> list[Row]:
    """Buttons where they fit on two rows. A menu never turns pages, as that would turn them for everybody."""
    moves = vote.choices(0)
    if vote.bout.game == "fourrow":
        columns = [
            Button(name.upper(), controls.play(name) if name in moves else None, "primary")
            for name in fourrow.COLUMNS
        ]
        return rows_of(columns, 4)
    if vote.bout.game == "dawn" or len(moves) <= 3:
        return rows_of([Button(_label(vote, move), controls.play(move), "primary") for move in moves], 4)
    menus = in_menus(Choice(_label(vote, move), controls.play(move)) for move in sorted(moves))
    return [Menu(numbered(tr("Vote for a move…"), part, len(menus)), each) for part, each in enumerate(menus)]
