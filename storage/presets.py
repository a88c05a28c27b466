"""The sets of options that a server's hosts have saved under a name."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_seasons import PresetRow


class Preset(NamedTuple):
    name: str
    game: str
    options: Mapping[str, Any]  # as chosen, so the rest follow the game's defaults
    id: int = 0


_presets = table_of(PresetRow)


async def of_server(connection: Connection, guild_id: int) -> list[Preset]:
    """In the order of their names."""
    query = sa.select(*(_presets.c[name] for name in Preset._fields)).where(_presets.c.guild_id == guild_id)
    return sorted((Preset(*row) for row in await connection.execute(query)), key=lambda p: p.name.casefold())


async def add(connection: Connection, guild_id: int, preset: Preset) -> None:
    values = {"guild_id": guild_id, "name": preset.name, "game": preset.game, "options": preset.options}
    await connection.execute(_presets.insert(), values)


async def remove(connection: Connection, guild_id: int, preset_id: int) -> bool:
    """Returns whether it was there."""
    that = _presets.c.guild_id == guild_id, _presets.c.id == preset_id
    return bool((await connection.execute(_presets.delete().where(*that))).rowcount)
