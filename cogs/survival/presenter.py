"""How Survival HorrorClix looks and sounds."""

from collections.abc import Sequence

from bot.controls import Button, Choice, Form, Menu, Screen, Setting, look
from bot.presenter import Presenter
from bot.text import counted, who
from cogs.survival.screens import hunt, lobby, muster
from cogs.survival.wording import cards, news
from games import Event, Outcome, View
from games.survival.ground import MAPS
from games.survival.options import Rules
from games.survival.position import Night, Phase

DIFFICULTIES = lobby.DIFFICULTIES
_OFF_THE_MAP = (Phase.TEAM, Phase.DECK, Phase.CAMP)


class SurvivalPresenter(Presenter[Night]):
    name = "survival"
    title = "Survival HorrorClix"
    blurb = "Lead a team of monsters against a deck of worse ones. Alone, or taking turns with friends."
    rules = cards.RULES
    command = "/survival start"
    computer_plays = False

    def board(self, view: View[Night], step: str) -> Screen:
        night = view.position
        if night.phase in _OFF_THE_MAP:
            return muster.camp(night) if night.phase is Phase.CAMP else muster.builder(night)
        return hunt.screen(night, step, f"{who(view.to_move[0])} · " * (len(night.seats) > 1))

    def panel(self, view: View[Night], name: str) -> Screen:
        night, (subject, _, detail) = view.position, name.partition(" ")
        if night.phase in _OFF_THE_MAP or not night.figures:
            return Screen("Nobody is on the map just now.", picture=False)
        if subject == "map":
            if len(night.scene.maps) == 1:
                return Screen(MAPS[night.scene.maps[0]].title)
            maps = [Button(MAPS[each].title, look(f"map {n}")) for n, each in enumerate(night.scene.maps, 1)]
            return Screen(f"Map {detail} of {len(maps)}.", [maps], name)
        figure = night.find(detail) or night.figures[0]
        others = [
            Choice(cards.brief(other), look(f"dial {other.tag}"), emoji="🟪" if other.hostile else "🟠")
            for other in night.figures
        ]
        return Screen(cards.dossier(night, figure), [Menu("Another figure…", others)], f"dial {figure.tag}")

    def form(self, view: View[Night], name: str) -> Form:
        return muster.LIST

    def word(self, event: Event) -> str:
        return news.word(event)

    def describe(self, view: View[Night], move: str) -> str:
        night = view.position
        if move == "retire":
            return f"End the campaign here, with {muster.banked(night)}."
        return move.capitalize() if night.phase in _OFF_THE_MAP else hunt.describe(night, move)

    def heading(self, view: View[Night]) -> str:
        night = view.position
        level = len(night.ratings) + (night.phase is not Phase.CAMP)
        return f"{self.title}, level {level}" if night.rules.campaign else self.title

    def rules_now(self, view: View[Night]) -> str:
        added = cards.in_play(view.position.rules, first_rules=view.position.first_rules)
        return "\n".join([self.rules, "**In this game**", *added]) if added else self.rules

    def verdict(self, view: View[Night], outcome: Outcome) -> str:
        night = view.position
        if not outcome.winners:
            score = night.past_score + night.score * (night.phase not in _OFF_THE_MAP)
            return f"**The night wins:** {outcome.reason}. Battle score: {score}."
        # The news has just given a single night's rating.
        rated = f" Ratings: **{' '.join(night.ratings)}**." if night.rules.campaign else ""
        lines = [f"🏆 You survived: {outcome.reason}.{rated} Battle score: {night.past_score}."]
        for seat in outcome.winners:
            haul = counted(len(outcome.victims[seat]), "victim")
            lines.append(f"{who(seat)} takes {haul}: **{counted(outcome.points(seat), 'point')}**.")
        return "\n".join(lines)

    def summary(self, options: Rules) -> str:
        lines = lobby.summary(options)
        if self.game.easier(options):
            lines.append("-# A win with these options scores no season points.")
        return "\n".join(lines)

    def settings(self, options: Rules) -> Sequence[Setting]:
        return lobby.settings(options)
