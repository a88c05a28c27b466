"""A match: the minigame's own presenter while one is under way, and a breather between two."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.controls import Form, Headline, Screen, Setting
from bot.presenter import Presenter
from cogs.madness import screens, wording
from cogs.madness.duel import Duel
from cogs.madness.minigames import MINIGAMES
from games import Event, Outcome, View
from games.i18n import tr, translated
from games.madness.options import MadnessOptions
from games.madness.position import Visible

MOST_LISTED = 6  # minigames on the last board; the log has them all


class MatchPresenter(Duel[Visible]):
    name = "madness"
    title = translated("Zombie Madness")
    subtitle = translated("a match of minigames")
    command = "/zombiemadness start"
    blurb = translated(
        "Minigames for two. Each win takes a face-down victim, and the victims decide the match."
    )
    rules = translated(
        "You play a few minigames, taking turns to start.\n"
        "- The winner of each draws a **face-down victim**, worth 3 to 6 points. Only they may look at it.\n"
        "- At the end all victims are revealed, and the **most points** wins. "
        "With equal points, more minigames won does.\n"
        "- Resigning, or running out of time, gives away the match and the rest of the victims. "
        "Once the last minigame is over, the victims decide, whoever leaves.\n"
        "-# A HorrorClix variant by Weyoun's Last Clone. We are not affiliated with its publisher."
    )
    lobby_in_dm = True
    rolls_for_seats = False  # the match rolls for who starts

    def __init__(self, presenters: Mapping[str, Presenter[Any]] = MINIGAMES) -> None:
        """Each minigame's presenter is looked up in `presenters` when it is needed."""
        self._presenters = presenters

    def heading(self, view: View[Visible]) -> str:
        if (bout := view.position.playing) is None or view.outcome:
            return self.title
        return wording.in_match(self._presenters[bout.game].heading(bout), bout)

    def subheading(self, view: View[Visible]) -> str:
        if (bout := view.position.playing) is None or view.outcome:
            return self.subtitle
        return self._presenters[bout.game].subheading(bout)

    def rules_now(self, view: View[Visible]) -> str:
        match = view.position
        if view.outcome or match.on_or_next is None or match.options is None:
            return self.rules
        minigame, options = self._presenters[match.on_or_next], match.options.options_of(match.on_or_next)
        if bout := match.playing:
            lines = [wording.in_match(minigame.rules_now(bout), bout)]
        else:
            lines = [tr("**Next: {minigame}**", minigame=minigame.title), minigame.rules_for(options)]
        return "\n".join([*lines, *minigame.in_force(options), "", tr("**The match**"), self.rules])

    def headlines(self, view: View[Visible], events: Sequence[Event]) -> Sequence[Headline]:
        return wording.headlines(view, events, self._presenters, self.brief)

    def board(self, view: View[Visible], step: str) -> Screen:
        return screens.board(view, step, self._presenters)

    def panel(self, view: View[Visible], name: str) -> Screen:
        return screens.panel(view, name, self._presenters)

    def form(self, view: View[Visible], name: str) -> Form:
        return screens.form(view, name, self._presenters)

    def describe(self, view: View[Visible], move: str) -> str:
        if (bout := view.position.playing) is None:
            return move
        return wording.in_match(self._presenters[bout.game].describe(bout, move), bout)

    def word(self, event: Event) -> str:
        return wording.word(event, self._presenters)

    def turn_is_timed(self, view: View[Visible]) -> bool:
        if bout := view.position.playing:
            return self._presenters[bout.game].turn_is_timed(bout)
        return view.position.bout is not None  # a tournament's roll call has a deadline of its own

    def claim_label(self, view: View[Visible]) -> str:
        return tr("Reveal without them") if view.position.all_played else super().claim_label(view)

    def verdict(self, view: View[Visible], outcome: Outcome) -> str:
        lines = [super().verdict(view, outcome)]
        won = [
            f"{wording.title(game, self._presenters)}: {self.badge(view, seat)}"
            for game, seat in zip(view.position.programme, view.position.winners, strict=False)
        ]
        if 0 < len(won) <= MOST_LISTED:
            lines.append(f"-# {' · '.join(won)}")
        return "\n".join(lines)

    def summary(self, options: MadnessOptions) -> str:
        return wording.summary(options, self._presenters)

    def in_force(self, options: MadnessOptions) -> list[str]:
        return self.summary(options).splitlines()

    def settings(self, options: MadnessOptions) -> Sequence[Setting]:
        return screens.settings(options, self._presenters)
