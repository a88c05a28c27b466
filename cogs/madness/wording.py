"""A match's events and options in words."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from bot.controls import Headline
from bot.presenter import Presenter
from bot.text import fill, who
from games import Event, View
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from games.madness.deathrows import FULL_ROWS
from games.madness.events import BoutBegan, BoutWon, Drew, InBout, SuddenDeath
from games.madness.options import MadnessOptions
from games.madness.position import Visible

EXTRAS = TranslatedDict(
    {
        "twice": mark("Play each twice, swapping who starts"),
        "equal_victims": mark("Equal victims, all worth 4"),
        "hobby_gamer": mark("Add a victim worth 9, the Hobby Gamer"),
        "all_clicks": mark("Twenty-four limbs may be unsolvable"),
    }
)
_NUMBERS = {
    "budget": mark("Zombiemania: budget {number}"),
    "team_size": mark("Zombiemania: teams of {number}"),
    "track": mark("Get away!: a path of {number}"),
    "move_limit": mark("The Walking Dead: move limit {number}"),
    "target": mark("One More Brain: first to {number}"),
}


def title(minigame: str, presenters: Mapping[str, Presenter[Any]]) -> str:
    """A log can outlast a plug-in, whose name then stands for it."""
    return presenters[minigame].title if minigame in presenters else minigame


def in_match(text: str, bout: View[Any]) -> str:
    """A minigame's text, with its seats turned into the match's."""
    return fill(text, lambda seat: who(bout.sides[seat]))


def word(event: Event, presenters: Mapping[str, Presenter[Any]]) -> str:
    match event:
        case InBout(game, first, inner) if game in presenters:
            return fill(presenters[game].tell(inner), lambda seat: who(seat ^ first))
        case BoutBegan(game, first):
            return tr("**{minigame}**: {player} starts.", minigame=title(game, presenters), player=who(first))
        case BoutWon(game, seat, reason):
            return tr(
                "⭐ {player} wins {minigame}: {reason}. That draws a victim.",
                player=who(seat),
                minigame=title(game, presenters),
                reason=reason,
            )
        case Drew(victim):
            return tr(
                "(Your victim is the {victim}, worth {points}.)",
                victim=tr(victim.name),
                points=victim.movement,
            )
        case SuddenDeath():
            return tr("**It is level, so one minigame decides the match.**")
    return ""


def headlines(
    view: View[Visible],
    events: Sequence[Event],
    presenters: Mapping[str, Presenter[Any]],
    brief: Callable[[Event], str],
) -> list[Headline]:
    """Only the minigame on show is news. The first gets the description that later ones get beforehand."""
    began = max((place for place, event in enumerate(events) if isinstance(event, BoutBegan)), default=0)
    current = [e for place, e in enumerate(events) if place >= began or not isinstance(e, InBout | BoutWon)]
    bout, lines = view.position.bout, list[Headline]()
    for in_bout, run in groupby(current, lambda event: isinstance(event, InBout)):
        if in_bout and view.outcome:  # the picture has moved on to the victims
            continue
        if in_bout and bout:
            inner = [event.event for event in run if isinstance(event, InBout)]
            lines += (_from_bout(each, bout) for each in presenters[bout.game].headlines(bout, inner))
            continue
        for event in run:
            match event:
                case BoutBegan(game) if not view.position.winners:
                    lines += [Headline(brief(event)), Headline(presenters[game].blurb)]
                case BoutWon(game, seat) if view.outcome:
                    won = tr("{player} won {minigame}.", player=who(seat), minigame=title(game, presenters))
                    lines.append(Headline(won))
                case BoutWon(_, seat, reason):
                    lines.append(Headline(tr("⭐ {player} wins: {reason}.", player=who(seat), reason=reason)))
                    lines.append(Headline(tr("{player} draws a face-down victim.", player=who(seat))))
                case _:
                    lines.append(Headline(brief(event)))
    return [line for line in lines if line.text]


def _from_bout(headline: Headline, bout: View[Any]) -> Headline:
    done_to = [bout.sides[seat] for seat in headline.done_to]
    return Headline(in_match(headline.text, bout), done_to, headline.minor)


def summary(options: MadnessOptions, presenters: Mapping[str, Presenter[Any]]) -> str:
    """The minigames, then each option that is not the default."""
    changed = [label for name, label in EXTRAS.items() if getattr(options, name)]
    changed += [
        tr(label, number=getattr(options, name))
        for name, label in _NUMBERS.items()
        if getattr(options, name) != MadnessOptions.model_fields[name].default
    ]
    if options.rows != FULL_ROWS:
        changed.append(tr("Deathrows: rows of {rows}", rows=all_of(options.rows)))
    return "\n".join([_programme(options, presenters), *(f"- {line}" for line in changed)])


def _programme(options: MadnessOptions, presenters: Mapping[str, Presenter[Any]]) -> str:
    titles, count = " · ".join(title(name, presenters) for name in options.games), options.drawn_at_random
    if not count:
        return tr("**Minigames:** {minigames}", minigames=titles)
    if not titles:
        return trn("**Minigames:** {n} at random", "**Minigames:** {n} at random", count)
    return trn(
        "**Minigames:** {n} at random from {minigames}",
        "**Minigames:** {n} at random from {minigames}",
        count,
        minigames=titles,
    )
