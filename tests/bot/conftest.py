import pytest


@pytest.fixture
async def duel(world):
    """Ann and Ben at Teeth, Thumbs, Toes. Returns them in the order that they move."""
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="teeth")
    await world.ben.press("Accept")
    first = world.people[(await world.mover()).id]
    return first, world.ben if first is world.ann else world.ann
