import pytest

from storage import Database


@pytest.fixture
async def opened():
    """Opens a database, as a process that plays those shards would."""
    everything = []

    async def open_one(url, shards=None):
        everything.append(database := Database(url))
        if shards:
            database.claim(shards)
        await database.open()
        return database

    yield open_one
    for database in everything:
        await database.close()


@pytest.fixture
async def database(opened, database_url):
    return await opened(database_url)
