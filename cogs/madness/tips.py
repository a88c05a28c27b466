"""What a newcomer is told at each kind of decision in a match and its minigames."""

from bot.controls import Tip
from games.i18n import TranslatedDict, mark

_TEXTS = TranslatedDict(
    {
        "madness.victims": mark(
            "A minigame's winner draws a face-down victim, worth 3 to 6 points. "
            "Most points in the end wins the match."
        ),
        "teeth.place": mark("The buttons are the grid's squares. If it fills up, the dice decide."),
        "fourrow.drop": mark("Your zombie falls to the lowest free square. Diagonal lines count too."),
        "deathrows.row": mark("Take as many as you like, from one row. Try to leave your opponent just one."),
        "brains.hide": mark("Colours may repeat. You win if your code survives four guesses."),
        "brains.guess": mark(
            "Guess three colours in order. You then learn how many are in the right place, but not which."
        ),
        "getaway.call": mark(
            "Call it right, and the zombie steps toward your opponent. Whoever it reaches loses."
        ),
        "onemore.roll": mark("Each roll adds that many brains to your turn, unless it is a 1."),
        "onemore.bank": mark("Banking keeps these brains for good, and ends your turn."),
        "limbs.ready": mark("Use each number once, with + − × ÷. From 1, 2, 3 and 4: `(1+2+3)x4`."),
        "limbs.answer": mark(
            "Press **Answer** to type your sum. A wrong one gives your opponent a head start."
        ),
        "dawn.call": mark("The die picks a row or a column, and you may then remove one zombie from it."),
        "dawn.remove": mark("Your opponent wants the other kind of line empty. Pass rather than help them."),
        "walking.type": mark("Three of your type in a line win for you, whoever moves them there."),
        "walking.move": mark(
            "A zombie steps to an empty square beside it. Do not leave your opponent a line to finish."
        ),
        "zombiemania.team": mark("Dearer zombies are stronger. **Random team** is the quick way in."),
        "zombiemania.attacker": mark(
            "Red bars are health. A hurt zombie's numbers and power change. The last side standing wins."
        ),
        "zombiemania.target": mark("You hit if two dice plus your attack reach the target's defense."),
    }
)


def tips(*codes: str) -> list[Tip]:
    return [Tip(code, _TEXTS[code]) for code in codes]
