"""A match: the minigame's own presenter while one is under way, and a breather between two."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot import controls
from bot.controls import Button, Form, Row, Screen, Setting, switches
from bot.refusal import Stale
from bot.text import counted, fill, listed, who
from cogs.madness.duel import Duel
from cogs.madness.minigames import MINIGAMES
from games import Event, Outcome, View
from games.madness.match import DEFAULT_COUNT
from games.madness.match_records import BoutBegan, BoutWon, Drew, InBout, MatchOptions, MatchView, SuddenDeath

_EXTRAS = {
    "twice": "Play each twice, swapping who starts",
    "equal_victims": "Equal victims, all worth 4",
    "hobby_gamer": "Add the Hobby Gamer, worth 9",
    "all_clicks": "Twenty-four limbs may be unsolvable",
}


class MatchPresenter(Duel[MatchView]):
    name = "madness"
    title = "Zombie Madness"
    command = "/zombiemadness start"
    blurb = "Minigames for two. Each win takes a face-down victim, and the victims decide the match."
    rules = (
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

    def heading(self, view: View[MatchView]) -> str:
        bout = view.position.bout
        return MINIGAMES[bout.game].title if bout and not view.outcome else self.title

    def rules_now(self, view: View[MatchView]) -> str:
        bout = view.position.bout
        return f"{MINIGAMES[bout.game].rules}\n\n**The match**\n{self.rules}" if bout else self.rules

    def board(self, view: View[MatchView], step: str) -> Screen:
        match = view.position
        victims: list[Row] = [[Button("My victims", controls.look("victims"))]] if any(match.hands) else []
        if bout := match.playing:
            screen = _in_match(MINIGAMES[bout.game].board(bout, step), bout)
            return replace(screen, rows=[*screen.rows, *victims])
        if len(match.winners) == len(match.programme):
            label, words = "Reveal the victims", "That was the last minigame."
        else:
            upcoming = MINIGAMES[match.programme[len(match.winners)]]
            label = "Next game" if match.winners else "Ready"
            words = f"{'Next' if match.winners else 'First'} is **{upcoming.title}**. {upcoming.blurb}"
        go_on = [Button(label, controls.play("next"), "success")]
        return Screen(f"{words}\n{listed(map(who, view.to_move))}, press **{label}**.", [go_on, *victims])

    def panel(self, view: View[MatchView], name: str) -> Screen:
        if name != "victims":
            bout = _playing(view)
            return _in_match(MINIGAMES[bout.game].panel(bout, name), bout)
        if view.seat is None:
            return Screen("The victims stay face down until the match is over.", picture=False)
        points = sum(victim.movement for victim in view.position.hands[view.seat] if victim)
        return Screen(f"Your victims are worth **{counted(points, 'point')}**.", focus="victims")

    def form(self, view: View[MatchView], name: str) -> Form:
        bout = _playing(view)
        return MINIGAMES[bout.game].form(bout, name)

    def word(self, event: Event) -> str:
        match event:
            case InBout(game, first, inner):
                return fill(MINIGAMES[game].tell(inner), lambda seat: who(seat ^ first))
            case BoutBegan(game, first):
                return f"**{MINIGAMES[game].title}**: {who(first)} starts."
            case BoutWon(game, seat, reason):
                return f"⭐ {who(seat)} wins {MINIGAMES[game].title} and draws a victim: {reason}."
            case Drew(victim):
                return f"(Your victim is the {victim.name}, worth {victim.movement}.)"
            case SuddenDeath():
                return "**It is level, so one minigame decides the match.**"
        return ""

    def turn_is_timed(self, view: View[MatchView]) -> bool:
        """A tournament's roll call has a deadline of its own."""
        return view.position.bout is not None

    def claim_label(self, view: View[MatchView]) -> str:
        last_is_over = len(view.position.winners) == len(view.position.programme)
        return "Reveal without them" if last_is_over else super().claim_label(view)

    def verdict(self, view: View[MatchView], outcome: Outcome) -> str:
        match = view.position
        won = [
            f"{MINIGAMES[game].title}: {self.badge(view, seat)}"
            for game, seat in zip(match.programme, match.winners, strict=False)
        ]
        return "\n".join([super().verdict(view, outcome), *([f"-# {' · '.join(won)}"] if won else [])])

    def summary(self, options: MatchOptions) -> str:
        titles = " · ".join(MINIGAMES[name].title for name in options.games)
        if options.count or not options.games:
            count = min(options.count or DEFAULT_COUNT, len(options.games or MINIGAMES))
            titles = f"{count} at random{f' from {titles}' if titles else ''}"
        usual = MatchOptions()
        changed = [
            f"{name.replace('_', ' ')} {getattr(options, name)}"
            for name in ("budget", "team_size", "track", "move_limit")
            if getattr(options, name) != getattr(usual, name)
        ]
        extras = [label for name, label in _EXTRAS.items() if getattr(options, name)]
        return "\n".join(
            [f"**Minigames:** {titles}", *(f"- {each[0].upper()}{each[1:]}" for each in extras + changed)]
        )

    def settings(self, options: MatchOptions) -> Sequence[Setting]:
        titles = {name: presenter.title for name, presenter in MINIGAMES.items()}
        games = Setting("Choose the minigames…", titles, options.games, lambda got: {"games": got}, many=True)
        return games, switches("Extras…", _EXTRAS, options)


def _playing(view: View[MatchView]) -> View[Any]:
    if view.position.playing is None:
        raise Stale
    return view.position.playing


def _in_match(screen: Screen, bout: View[Any]) -> Screen:
    """A minigame's screen, with its seats turned into the match's."""
    return replace(screen, text=fill(screen.text, lambda seat: who(bout.sides[seat])))
