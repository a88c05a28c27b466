"""Simulated players for the stand-in. They remember nothing: each press follows from the channel's board."""

import asyncio
import re
from dataclasses import dataclass
from random import Random

from benchmarks.standin import PRIVATE, Exchange, Json, StandIn, controls, text_of

MINIGAMES = ("deathrows", "teeth", "zombiemania", "onemore", "fourrow", "getaway", "dawn", "walking")
LARGE = ("hougan", "survival", "horde", "signs")
PATIENCE = 1  # seconds, for an answer
MOST_STEPS = 6  # in private, toward one move


@dataclass(frozen=True)
class Party:
    """What one channel plays, again and again."""

    channel_id: int
    game: str
    against_computer: bool

    @property
    def host(self) -> int:
        return 10 * self.channel_id


def parties(count: int) -> list[Party]:
    """Four in five play a minigame, and one in ten of all plays that against the computer."""
    return [
        Party(1000 + n, LARGE[n // 5 % 4], False)
        if n % 5 == 4
        else Party(1000 + n, MINIGAMES[n // 10 % 8], n % 10 == 0)
        for n in range(count)
    ]


async def act(standin: StandIn, party: Party, rng: Random) -> tuple[Exchange, bool]:
    """The channel's next interaction, and whether it is a press in a game under way."""
    board = standin.messages.get(standin.boards.get(party.channel_id, 0), {})
    if exchange := await press_a_move(standin, board, rng):
        return exchange, True
    labels = {control.get("label"): control["custom_id"] for control in controls(board)}
    if "Leave" in labels:
        if party.game in MINIGAMES and "Start" not in labels:
            label, user = (
                ("Play the computer", party.host) if party.against_computer else ("Join", party.host + 1)
            )
        else:
            label, user = "Start", party.host
        return await standin.press(board, user, labels[label]), False
    if "Rules" in labels:  # the computer is to move, or the controls are private ones
        return await standin.command(party.channel_id, party.host, "game show"), False
    if party.game in LARGE:
        return await standin.command(party.channel_id, party.host, f"{party.game} start"), False
    start = standin.command(
        party.channel_id, party.host, "zombiemadness challenge", game=party.game, level="easy"
    )
    return await start, False


async def press_a_move(standin: StandIn, board: Json, rng: Random) -> Exchange | None:
    """Any control that acts on the board itself, pressed by the first person whom the prompt names."""
    choices = []
    for control in controls(board):
        values = [option["value"] for option in control.get("options", [])]
        choices += [(control["custom_id"], [value]) for value in values if _on_board(value)]
        choices += [(control["custom_id"], [])] * _on_board(control["custom_id"])
    text = text_of(board)
    movers = re.findall(r"user(\d+)", text.rpartition("\n\n")[2].partition("vs")[0] if "\n\n" in text else "")
    movers = movers or re.findall(r"user(\d+)\*\*,", text)[-1:]  # the prompt comes after the news
    movers = movers or re.findall(r"user(\d+)\*\*(?: and| rolled)", text) or re.findall(r"user(\d+)", text)
    if not (choices and movers):
        return None
    custom_id, values = rng.choice(choices)
    return await standin.press(board, int(movers[0]), custom_id, values)


def _on_board(action: str) -> bool:
    return re.search(r":(do\+*:\||step\+*:)", action) is not None and not action.endswith("|undo")


def labelled(message: Json, label: str) -> str | None:
    return next((each["custom_id"] for each in controls(message) if each.get("label") == label), None)


async def press_through(standin: StandIn, message: Json, user_id: int, *labels: str) -> None:
    """Each label in turn, on the answer to the one before. Raises TimeoutError if an answer does not come."""
    for label in labels:
        if (custom_id := labelled(message, label)) is None:
            return
        message = await answer_to(await standin.press(message, user_id, custom_id))


async def play_through(standin: StandIn, message: Json, user_id: int, rng: Random) -> None:
    """Any control of a game, and then any on each private panel that follows. It needs no prompt."""
    for _ in range(MOST_STEPS):
        choices = [
            (control["custom_id"], [option["value"]] if option else [])
            for control in controls(message)
            for option in control.get("options", [None])
            if control["custom_id"].startswith("move:")
            and re.search(r":(do|step|open)\+*:", option["value"] if option else control["custom_id"])
        ]
        if not choices:
            return
        message = await answer_to(await standin.press(message, user_id, *rng.choice(choices)))
        if not message.get("flags", 0) & PRIVATE:
            return


async def answer_to(exchange: Exchange) -> Json:
    return await asyncio.wait_for(exchange.answer, PATIENCE)
