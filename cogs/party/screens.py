"""The party games' boards, and what one person is told in private."""

from bot import controls
from bot.controls import Button, Field, Form, Screen
from bot.refusal import Stale
from cogs.party import guessing, voting
from cogs.party.wording import CALLS, some_of
from games import View
from games.i18n import all_of, tr, trc, trn
from games.madness.limbs import PASS, Answer
from games.madness.onemore import BANK, ROLL
from games.madness.sums import LONGEST_SUM
from games.party import brains, getaway, limbs, onemore
from games.party.brains import Vault
from games.party.crowd import Vote
from games.party.getaway import Chase
from games.party.limbs import Sprint
from games.party.moves import Ready
from games.party.onemore import Dig
from games.party.position import Position


def board(view: View[Position], step: str) -> Screen:
    """Nobody's press changes what the others see, so there are no steps."""
    screen = _question(view.position)
    waiting = tr("Waiting for {players}.", players=some_of(view.to_move))
    return Screen(f"{screen.text}\n-# {waiting} {tr('Anybody may press.')}", screen.rows)


def panel(view: View[Position], name: str) -> Screen:
    if not isinstance(view.position, Vault) or view.position.resting:
        raise Stale
    return guessing.panel(view.position, view.seat, name)


def form(view: View[Position], name: str) -> Form:
    if not isinstance(view.position, Sprint) or view.position.resting:
        raise Stale
    label = tr("Use {numbers}", numbers=all_of(view.position.numbers))  # the box hides the board on a phone
    field = Field(label, tr("Each number once, with + - x / and brackets."), length=LONGEST_SUM)
    return Form(tr("Make 24"), [field], lambda typed: str(Answer(typed)))


def welcome(view: View[Position]) -> str:
    player = view.position.players[view.seat or 0]
    if isinstance(view.position, Vote):
        return tr("👋 You are playing, in the team {team}.", team=voting.team_name(player.team))
    if player.played or not player.score:
        return tr("👋 You are playing, with a score of {score}.", score=player.score)
    return tr("👋 You are playing. You start level with the last, on {score}.", score=player.score)


def standing(view: View[Position]) -> str:
    position, seat = view.position, view.seat or 0
    if isinstance(position, Vote) or seat not in (places := position.places()):
        return ""
    return tr(
        "Your score is {score} ({gain} last round): place {place} of {players}.",
        score=position.players[seat].score,
        gain=f"{position.showing(seat).gain:+}",
        place=places[seat],
        players=len(places),
    )


def why_idle(view: View[Position]) -> str:
    position = view.position
    if position.resting:
        return tr("You are ready. The next round begins in a moment.")
    if isinstance(position, Vote) and position.against_computer:
        return tr("It is the computer's move. You vote in a moment.")
    if isinstance(position, Vote):
        return tr(
            "{team} is voting now. You vote when it is the turn of {own}.",
            team=voting.team_name(position.voting),
            own=voting.team_name(1 - position.voting),
        )
    if isinstance(position, Dig):
        return tr("You have banked, so you are back in when this dig ends.")
    return tr("You have finished this round. The reveal comes when the others have.")


def _question(position: Position) -> Screen:
    if position.resting:
        words = tr("The next round begins when all are **Ready**, or when time runs out.")
        return Screen(words, [[Button(trc("button", "Ready"), controls.play(str(Ready())), "primary")]])
    match position:
        case Chase():
            return _call(position)
        case Dig():
            return _roll_or_bank(position)
        case Sprint():
            return _make_24(position)
        case Vault():
            words = tr(
                "**Round {number} of {total}.** Press **Guess** to crack the code in private.",
                number=position.rounds + 1,
                total=brains.CODES,
            )
            return Screen(words, [[Button(trc("button", "Guess"), controls.panel(""), "primary", "🧠")]])
        case Vote():
            return voting.board(position)
    raise TypeError(type(position))


def _call(chase: Chase) -> Screen:
    """The odds are not on the buttons, which would then no longer share a row on a phone."""
    words = tr(
        "**Roll {number} of {total}.** Higher or lower than **{beat}**?",
        number=chase.rounds + 1,
        total=getaway.ROUNDS,
        beat=chase.beat,
    )
    odds = " · ".join(f"{CALLS[call]} {getaway.chance(call, chase.beat):.0%}" for call in getaway.CALLS)
    buttons = [
        Button(CALLS[call], controls.play(call) if call in chase.choices(0) else None, "primary")
        for call in getaway.CALLS
    ]
    return Screen(f"{words}\n-# {odds}", [buttons])


def _roll_or_bank(dig: Dig) -> Screen:
    words = trn(
        "**Dig {number} of {total}.** Bank **{n}** brain, or roll for more? A 1 loses it.",
        "**Dig {number} of {total}.** Bank **{n}** brains, or roll for more? A 1 loses them.",
        dig.held,
        number=dig.number,
        total=onemore.DIGS,
    )
    roll = Button(trc("button", "Roll"), controls.play(ROLL), "primary", "🎲")
    return Screen(
        words, [[roll, Button(tr("Bank {brains}", brains=dig.held), controls.play(BANK), "primary", "🧠")]]
    )


def _make_24(sprint: Sprint) -> Screen:
    words = tr(
        "**Round {number} of {total}.** Make 24 from {numbers}, with + − × ÷. The quickest score most.",
        number=sprint.rounds + 1,
        total=limbs.DIALS,
        numbers=all_of(f"**{number}**" for number in sprint.numbers),
    )
    answer = Button(trc("button", "Answer"), controls.ask("sum"), "primary")
    return Screen(words, [[answer, Button(trc("button", "Pass"), controls.play(PASS))]])
