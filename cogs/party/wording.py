"""The party games' events in words."""

from collections.abc import Sequence
from typing import cast

from bot.text import rolled, who
from cogs.party import guessing, voting
from games import Event
from games.facts import Fact
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from games.madness import dawn
from games.madness.brains import LENGTH, TRIES
from games.madness.events import InBout
from games.madness.limbs import DIVIDES_BY_ZERO, WRONG_NUMBERS, WRONG_TOTAL
from games.party import brains, crowd, events, getaway, limbs, onemore
from games.party.events import Highlight, Moment
from games.records import Left
from rendering.boards.party.minigame import move_in_words

MOST_NAMED = 3

# The picture shows these, and 30 lines of them would bury the reveal.
ONLY_IN_THE_LOG = (
    *(Left, events.Joined, events.CameBack, events.Revealed, crowd.Counted, onemore.DigBegan),
    *(dawn.Line, limbs.Dealt, limbs.Scored, brains.Hidden, brains.Scored),
)

CALLS = TranslatedDict({"higher": mark("Higher"), "same": mark("Same"), "lower": mark("Lower")})
_CHOSE = TranslatedDict(
    {
        "higher": mark("✅ You called **higher**."),
        "same": mark("✅ You called the **same**."),
        "lower": mark("✅ You called **lower**."),
        "roll": mark("✅ You chose to **roll** on."),
        "bank": mark("✅ You chose to **bank**."),
        "pass": mark("✅ You passed."),
    }
)
_REVEALED = {
    "higher": mark("Called higher: {players}."),
    "same": mark("Called the same: {players}."),
    "lower": mark("Called lower: {players}."),
    "roll": mark("Chose to roll: {players}."),
    "bank": mark("Chose to bank: {players}."),
}
_ROLLED = {
    "higher": mark("{dice} = {total}, **higher** than {beat}."),
    "same": mark("{dice} = {total}, the **same** again."),
    "lower": mark("{dice} = {total}, **lower** than {beat}."),
}
_WRONG = {
    WRONG_NUMBERS.code: mark("❌ {sum} does not use each number once. That costs you {cost}."),
    DIVIDES_BY_ZERO.code: mark("❌ {sum} divides by zero. That costs you {cost}."),
    WRONG_TOTAL.code: mark("❌ {sum} makes {total}. That costs you {cost}."),
}


def some_of(seats: Sequence[int]) -> str:
    """Players for a sentence, which stays short however many they are."""
    if len(seats) <= MOST_NAMED:
        return all_of(map(who, seats))
    others = len(seats) - MOST_NAMED + 1
    # Translators: the last item in a list of people.
    return all_of([*map(who, seats[: MOST_NAMED - 1]), trn("{n} other", "{n} others", others)])


def names_a_leader(event: Event) -> bool:
    return isinstance(event, Highlight) and event.moment in (Moment.LEADS, Moment.NEW_LEADER)


def word(event: Event) -> str:
    return _shared(event) or _of_dice(event) or _of_races(event) or _of_votes(event)


def _shared(event: Event) -> str:
    match event:
        case events.Chose(choice):
            return _CHOSE[choice]
        case events.Revealed(choice, seats):
            return tr(_REVEALED[choice], players=all_of(map(who, seats)))
        case events.Joined(seat):
            return tr("{player} joined.", player=who(seat))
        case events.CameBack(seat):
            return tr("{player} came back.", player=who(seat))
        case events.OnBreak(seats):
            return trn(
                "☕ {players} is on a break until they press again.",
                "☕ {players} are on a break until they press again.",
                len(seats),
                players=some_of(seats),
            )
        case events.PlayedAgain():
            return tr("🔁 I was away for a moment, so this round is played again. Everybody chooses afresh.")
        case Highlight():
            return f"✨ {_of_players(event) or _of_the_room(event)}"
    return ""


def _of_dice(event: Event) -> str:
    match event:
        case getaway.Rolled(beat, dice, pot, right):
            roll = tr(_ROLLED[event.call], dice=rolled(dice), total=sum(dice), beat=beat)
            if not right:
                return f"{roll} " + tr("Nobody wins the pot of {pot}.", pot=pot)
            return f"{roll} " + trn(
                "That pays {n} player **+{share}**.",
                "That pays {n} players **+{share}** each.",
                right,
                share=event.share,
            )
        case onemore.DigBegan(number, die):
            return tr("**Dig {number}** begins with {dice}.", number=number, dice=rolled([die]))
        case onemore.Dug():
            return _dug(event)
    return ""


def _dug(dug: onemore.Dug) -> str:
    parts = []
    if dug.idle:
        parts.append(tr("Time ran out for {players}, so I banked for them.", players=some_of(dug.idle)))
    if banked := [seat for seat in dug.banked if seat not in dug.idle]:
        players = some_of(banked)
        parts.append(
            trn(
                "{players} banked {held}.",
                "{players} banked {held}.",
                len(banked),
                players=players,
                held=dug.held,
            )
        )
    if dug.die is None:
        parts.append(tr("Nobody rolled, so that dig is over."))
    elif dug.bust:
        parts.append(
            trn(
                "{dice} ends that dig: {n} digger loses {held}.",
                "{dice} ends that dig: {n} diggers lose {held}.",
                len(dug.rolled),
                dice=rolled([dug.die]),
                held=dug.held,
            )
        )
    else:
        parts.append(
            trn(
                "The {n} who rolled on got {dice}.",
                "The {n} who rolled on got {dice}.",
                len(dug.rolled),
                dice=rolled([dug.die]),
            )
        )
    return " ".join(parts)


def _of_races(event: Event) -> str:
    match event:
        case limbs.Dealt(number, numbers):
            return tr("**Round {number}**: {numbers}.", number=number, numbers=all_of(numbers))
        case limbs.Judged():
            return _judged(event)
        case limbs.Scored(seat, sums, gain):
            return _scored(seat, [f"`{text}`" for text in sums], gain)
        case limbs.Solved(solution, seats) if seats:
            return trn(
                "{n} player made 24: {sum}.",
                "{n} players made 24, first with {sum}.",
                len(seats),
                sum=f"`{solution}`",
            )
        case limbs.Solved(solution):
            return tr("Nobody made 24. One way was {sum}.", sum=f"`{solution}`")
        case brains.Hidden(number):
            return tr("**Round {number}**: a code is hidden.", number=number)
        case brains.Guessed():
            return _guessed(event)
        case brains.Scored(seat, guesses, gain):
            return _scored(seat, [guessing.symbols(code) for code in guesses], gain)
        case brains.Cracked(code, seats):
            return trn(
                "The code was {code}. {n} player cracked it.",
                "The code was {code}. {n} players cracked it.",
                len(seats),
                code=guessing.symbols(code),
            )
    return ""


def _judged(judged: limbs.Judged) -> str:
    if not judged.fault:
        return tr("✅ {sum} = 24. Your score shows at the reveal.", sum=f"`{judged.text}`")
    fault = cast("Fact", judged.fault)
    wrong = tr(_WRONG[fault.code], sum=f"`{judged.text}`", cost=limbs.WRONG_COSTS, **fault.values)
    if not judged.tries_left:
        return f"{wrong} " + tr("That was your last try in this round.")
    return f"{wrong} " + trn("You have {n} more try.", "You have {n} more tries.", judged.tries_left)


def _guessed(guess: brains.Guessed) -> str:
    if guess.exact == LENGTH:
        return trn(
            "✅ {code} is the code! You cracked it in {n} guess.",
            "✅ {code} is the code! You cracked it in {n} guesses.",
            guess.number,
            code=guessing.symbols(guess.code),
        )
    clue = guessing.clue(guess.code, guess.exact, guess.misplaced)
    return clue if guess.number < TRIES else f"{clue}\n" + tr("That was your last guess at this code.")


def _scored(seat: int, tries: list[str], gain: int) -> str:
    if not tries:
        return tr("{player} passed.", player=who(seat))
    return tr("{player} tried {tries}: {gain}.", player=who(seat), tries=", ".join(tries), gain=f"{gain:+}")


def _of_votes(event: Event) -> str:
    match event:
        case crowd.Voted(move):
            return tr("✅ Your vote: **{move}**.", move=move_in_words(move))
        case crowd.Counted(move, seats):
            return tr(
                "Voted for “{move}”: {players}.", move=move_in_words(move), players=all_of(map(who, seats))
            )
        case InBout():
            return voting.told(event)
    return ""


def _of_players(highlight: Highlight) -> str:
    """A moment that belongs to some players, whose number chooses the form."""
    n, values = len(highlight.seats), {"players": some_of(highlight.seats), "amount": highlight.amount}
    said = {
        Moment.LUCKY_GUESS: trn(
            "{players} got it at the first guess!", "{players} got it at the first guess!", n, **values
        ),
        Moment.LONE_CALL: tr("Only {players} called it, and takes all {amount}!", **values),
        Moment.JUST_IN_TIME: trn(
            "{players} got out just in time, with {amount}!",
            "{players} got out just in time, with {amount}!",
            n,
            **values,
        ),
        Moment.LONG_SHOT: tr("A long shot pays off for {players}!", **values),
        Moment.NEW_LEADER: trn(
            "{players} takes the lead, on {amount}!", "{players} take the lead, on {amount}!", n, **values
        ),
        Moment.WIPED_OUT: tr("One roll too many for {players}!", **values),
        Moment.BANKED_ALONE: tr("{players} banked alone, for {amount} more!", **values),
        Moment.MENDED: tr("{players} slipped, and still got there first!", **values),
        Moment.FIRST: tr("{players} got there first!", **values),
        Moment.CLIMBED: trn(
            "Up {n} place: {players}!", "Up {n} places: {players}!", highlight.amount, **values
        ),
        Moment.DARING: trn(
            "{players} dared, and now holds {amount}!", "{players} dared, and now hold {amount}!", n, **values
        ),
        Moment.LEADS: trn("{players} leads, on {amount}.", "{players} lead, on {amount}.", n, **values),
    }
    return said.get(highlight.moment, "")


def _of_the_room(highlight: Highlight) -> str:
    n = highlight.amount
    said = {
        Moment.ALL_WRONG: tr("The dice fooled the whole room!"),
        Moment.STUMPED: tr("That one beat the whole room!"),
        Moment.ALL_LEVEL: tr("Everybody is level."),
        Moment.NO_VOTES: tr("Nobody voted, so the dice chose."),
        Moment.TIE_BROKEN: tr("A tied vote, so the dice chose!"),
        Moment.ONE_VOTE: tr("It won by a single vote!"),
        Moment.UNANIMOUS: trn("All agreed: {n} vote.", "All agreed: {n} votes.", n),
        Moment.MAJORITY: trn("It won with {n} vote.", "It won with {n} votes.", n),
    }
    return said[highlight.moment]
