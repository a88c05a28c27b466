"""How The Hougan looks and sounds in Discord."""

from collections.abc import Sequence

from bot.controls import Screen, Setting, one_of, switches
from bot.presenter import Presenter
from bot.text import counted, who
from cogs.hougan.screens.turn import Screens
from cogs.hougan.wording import news, terms
from games import Event, Outcome, View
from games.hougan.game import HouganOptions
from games.hougan.house import CLASSES
from games.hougan.moves import read
from games.hougan.position import Mission
from rendering.boards.hougan.paint import TEAMS

_DIFFICULTIES = {
    "easy": "Easy: an extra card",
    "normal": "Normal difficulty",
    "hard": "Hard: 1 more zone to clear",
    "nightmare": "Nightmare: 2 more zones",
}


class HouganPresenter(Presenter[Mission]):
    name = "hougan"
    title = "The Hougan"
    blurb = (
        "One to four players lead squads through a suburb of the dead, to take the chemist who raised them."
    )
    command = "/hougan start"
    rules = (
        "**Win** by killing the four guards of each purple starting zone, then moving in. "
        "**Lose** when nobody has a unit on the map.\n\n"
        "**Your turn:** draw, move one squad up to 2 zones (no diagonals), then fire once at zombies beside "
        "a squad. Play cards as you go. A squad is at most 6 units, and may split or merge.\n\n"
        "**Dice:** one a unit, up to 3 in attack and 2 in defense. ★ is an upgraded die. "
        "Each hit that is not blocked takes one. A fight takes at most 3 cards.\n"
        + "".join(f"- **{CLASSES[unit]}**: {skill}.\n" for unit, skill in terms.SKILLS.items())
        + "- 🧱 Sandbags are cover: one ★ in defense.\n"
        "- 🚩 Stop on a control point for one more card each turn.\n\n"
        "**The zombies** then move a horde, spawn, attack with all ★, and move the new ones. Each Uber gives "
        "its horde a ★ in defense. The bitten become zombies. Guards can be hit only from beside them.\n\n"
        "**Cards** (you hold up to 7):\n"
        + "".join(
            f"- {emoji} **{card.title()}**: {effect}.\n" for card, (emoji, effect) in terms.CARDS.items()
        )
        + "\n**Arrows:** blue is your move, yellow your shot, green their move, red their bite.\n"
        "-# After a fan's solo variant of Risk: Battlefield Rogue. The humans' side is house rules. "
        "We are not affiliated with that game's publisher."
    )

    def board(self, view: View[Mission], step: str) -> Screen:
        return Screens(view.position).at(step)

    def word(self, event: Event) -> str:
        return news.word(event)

    def describe(self, view: View[Mission], move: str) -> str:
        return terms.describe(view.position, read(move, view.position.town))

    def badge(self, view: View[Mission], seat: int) -> str:
        return f"{TEAMS[seat].emoji}{seat + 1}" if len(view.position.players) > 1 else ""

    def heading(self, view: View[Mission]) -> str:
        mission = view.position
        notes = [mission.difficulty] * (mission.difficulty != "normal") + ["relentless"] * mission.relentless
        return self.title + (f" ({', '.join(notes)})" if notes else "")

    def verdict(self, view: View[Mission], outcome: Outcome) -> str:
        mission = view.position
        cleared = f"{len(mission.cleared)} of {counted(len(mission.town.lairs), 'starting zone')} cleared"
        lines = [
            super().verdict(view, outcome),
            f"📻 **Debrief.** {counted(mission.round, 'turn')}, {cleared}.",
        ]
        for seat, player in enumerate(mission.players):
            alive = len(player.reserve) + sum(squad.size for squad in mission.squads if squad.seat == seat)
            lines.append(
                f"{who(seat)}: {counted(player.kills, 'zombie')} killed, "
                f"{counted(player.bitten, 'unit')} bitten, {alive} going home."
            )
        return "\n".join(lines)

    def settings(self, options: HouganOptions) -> Sequence[Setting]:
        return (
            one_of("difficulty", _DIFFICULTIES, options.difficulty),
            switches("Harder still…", {"relentless": "Relentless: guards return"}, options),
        )
