"""What a newcomer is told at the first of each kind of decision."""

from bot.controls import Tip
from games.i18n import mark, tr

_TEXTS = {
    "flip": mark("Each ? hides a victim. Catch victims to score, and kill every enemy to win."),
    "decoy": mark("Most ? tokens hide an enemy, who attacks anybody beside it. Kill every enemy to win."),
    "lead": mark("Enemies slay victims too. Bring one near your team, and step on it to catch it."),
    "run": mark("A victim that you move away from the enemy is yours to catch later."),
    "act": mark("Each monster acts once a turn. After three actions, the enemy has its turn."),
    "move": mark("End a move on a victim to catch it. A ? flips as you pass beside it."),
    "square": mark("Letters run along the foot of the map, and numbers up its side."),
    "attack": mark("The best attack is at the top. A hurt monster fights differently: see Stats."),
    "charge": mark("A monster with a victim or a kill can charge: move, and hit for 1, in one action."),
    "hourglass": mark("An hourglass costs a monster 1 health after its turn. It may then get up again."),
    "escape": mark("One monster out wins. The more monsters and victims, the better the rating."),
    "heal": mark("A victim that you give up no longer scores."),
    "team": mark("Stronger monsters cost more points. A ready-made team is the quick way."),
    "deck": mark("These are the enemies that you must kill. They come a few at a time."),
    "camp": mark("Nothing scores until you retire. If the team dies, you lose it all."),
    "stats": mark("Some monsters weaken as they are hurt, and some gain powers."),
}


def tips(*words: str) -> list[Tip]:
    """A word is stored as part of its tip's code, so it never changes."""
    return [Tip(f"survival.{word}", tr(_TEXTS[word])) for word in words]
