"""How Survival HorrorClix looks and sounds."""

from collections.abc import Sequence

from bot.controls import Button, Choice, Form, Menu, Screen, Setting, look, one_of, switches
from bot.presenter import Presenter
from bot.text import counted, listed, who
from cogs.survival import cards, hunt, muster, news
from games import Event, Outcome, View
from games.survival.bestiary import MONSTERS, TEAMS, cost
from games.survival.ground import MAPS
from games.survival.night import Night, Phase
from games.survival.options import BUILD, Rules

DIFFICULTIES = {
    "gentle": "Gentle: a weak deck, healing and an exit",
    "normal": "Normal: kill all twelve",
    "grim": "Grim: tougher, scattered, with minions",
    "nightmare": "Nightmare: a unique, a crowd and decoys",
}
_SWITCHES = {
    "campaign": "Campaign",
    "healing": "Heal with victims",
    "escape": "Escape to win",
    "transformation": "Most tokens are monsters",
    "scatter": "Enemies start anywhere",
    "unique": "A unique in the deck",
    "two_maps": "Two maps",
    "team_minions": "Your slayings raise minions too",
}
_OFF_THE_MAP = (Phase.TEAM, Phase.DECK, Phase.CAMP)


class SurvivalPresenter(Presenter[Night]):
    name = "survival"
    title = "Survival HorrorClix"
    blurb = "Lead a team of monsters against twelve worse ones. Alone, or taking turns with friends."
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
        rated = f" Rating: **{' '.join(night.ratings)}**." * bool(night.ratings)
        lines = [f"🏆 You survived: {outcome.reason}.{rated} Battle score: {night.past_score}."]
        for seat in outcome.winners:
            haul = counted(len(outcome.victims[seat]), "victim")
            lines.append(f"{who(seat)} takes {haul}: **{counted(outcome.points(seat), 'point')}**.")
        return "\n".join(lines)

    def summary(self, options: Rules) -> str:
        team = listed(MONSTERS[key].name for key in options.first_team)
        lines = [f"Your team: {team}." if team else "You build the team and the deck after Start."]
        lines += [cards.KEPT] * options.campaign
        lines += ["-# A win with these options scores no season points."] * self.game.easier(options)
        return "\n".join(lines)

    def settings(self, options: Rules) -> Sequence[Setting]:
        teams = {name: f"{team.title}, {cost(team.monsters)} points" for name, team in TEAMS.items()}
        team = next(
            (name for name, each in TEAMS.items() if each.monsters == options.first_team), options.team
        )
        maps = {"random": "Any map"} | {name: each.title for name, each in MAPS.items()}
        return [
            Setting("Difficulty", DIFFICULTIES, [options.difficulty], _difficulty),
            one_of("team", teams | {BUILD: "Build my own team and deck"}, team),
            one_of("map", maps, options.map),
            switches("Extra challenges", _SWITCHES, options),
        ]


def _difficulty(picked: list[str]) -> dict[str, object]:
    """It resets the switches, which would otherwise override it."""
    preset = Rules.model_validate({"difficulty": picked[0]})
    return {"difficulty": picked[0]} | {
        name: getattr(preset, name) for name in _SWITCHES if name != "campaign"
    }
