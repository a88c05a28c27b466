"""Discord's numbers, and the shapes of what it sends."""

from collections.abc import Iterator
from typing import Any

BOT_ID, GUILD_ID = 900, 1 << 40
EVERYTHING = str((1 << 53) - 1)
PRIVATE = 64
TEXT, DM, VOICE, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 2, 11, 12
NOW = "2026-01-01T00:00:00+00:00"

Json = dict[str, Any]


def parts(holder: Json) -> Iterator[Json]:
    for part in holder.get("components", []):
        yield part
        yield from parts(part)


def controls(message: Json) -> Iterator[Json]:
    return (part for part in parts(message) if "custom_id" in part and not part.get("disabled"))


def text_of(message: Json) -> str:
    return "\n".join(
        filter(None, [message.get("content"), *(part.get("content") for part in parts(message))])
    )


def a_user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def a_guild(guild_id: int, permissions: str) -> Json:
    everybody = {
        "id": str(guild_id),
        "name": "@everyone",
        "permissions": permissions,
        "colors": {"primary_color": 0},
    }
    return {"id": str(guild_id), "name": "Stand-in", "owner_id": "1", "roles": [everybody]}


def a_member(user_id: int) -> Json:
    return {"user": a_user(user_id), "roles": [], "joined_at": NOW, "flags": 0}
