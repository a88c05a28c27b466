from random import Random

import pytest


@pytest.fixture(autouse=True)
def _seeded_lots(monkeypatch):
    lots = Random(0)
    for module in ("presenter", "series"):
        monkeypatch.setattr(f"cogs.party.{module}.SystemRandom", lambda: lots)


@pytest.fixture
def party(world):
    """Starts a game for Ann, Ben, Cat and more, and returns them in the order of their seats."""

    async def start(game, people=3, *picks, button="Start"):
        guests = [world.ann, world.ben, world.cat][:people]
        guests += [world.person(f"Guest{number}") for number in range(3, people)]
        await world.ann.slash("party start", **({"game": f"party_{game}"} if game else {}))
        for guest in guests[1:]:
            await guest.press("Join")
        for pick in picks:
            await world.ann.pick(pick)
        await world.ann.press(button)
        return [world.people[person] for person in (await world.loaded()).table.people]

    return start
