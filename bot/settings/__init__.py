"""Settings, from the environment or a `.env` file in the working folder."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from pydantic import (
    AnyHttpUrl,
    AnyWebsocketUrl,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.settings import envfile

ENV_FILE = Path(".env")
_SQLITE = "sqlite+aiosqlite:///"


class BadSetting(Exception):
    """The message is one sentence for the operator."""


def _default_database() -> str:
    return str(platformdirs.user_data_path("graveyard-shift", appauthor=False) / "graveyard.db")


class Settings(BaseSettings):
    """`.env.example` explains each of these."""

    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, frozen=True)

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=_default_database, repr=False)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    shard_count: int | None = Field(default=None, ge=1)
    discord_api_url: AnyHttpUrl | None = None
    discord_gateway_url: AnyWebsocketUrl | None = None
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    backups_kept: int = Field(default=7, ge=0, le=1000)
    backup_folder: Path | None = None
    keep_logs_days: int | None = Field(default=None, ge=1, le=36500)
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Docker's `--env-file` and the `set` of Windows pass a value on with its quotes."""
        values = {
            name: envfile.unquoted(value) if isinstance(value, str) else value
            for name, value in given.items()
        }
        return {name: value for name, value in values.items() if value != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        token = token.strip().strip(envfile.QUOTES).removeprefix("Bot ").strip()
        if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
            raise ValueError("it has characters that no bot token has")
        return token or None

    @field_validator("database_url")
    @classmethod
    def _with_driver(cls, url: str) -> str:
        """A bare path or a plain `sqlite:` URL means that file."""
        if url.startswith(tuple(envfile.QUOTES)) or url.endswith('"'):
            raise ValueError("its quotation marks do not pair up")
        if "://" not in url:
            return _SQLITE + str(Path(url).expanduser())
        return re.sub(r"^sqlite://", "sqlite+aiosqlite://", url)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _as_listed(cls, ids: object) -> object:
        """Such as `0,1`, `0-3` or `[0, 1]`."""
        if not isinstance(ids, str):
            return ids
        found: set[int] = set()
        for part in re.split(r"[,;\s]+", re.sub(r"\s*(?:-|–|\.\.)\s*", "-", ids.strip("[]() ,"))):
            span = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
            if not span or int(span[2] or span[1]) < int(span[1]):
                raise ValueError("it takes numbers and ranges, such as 0,1 or 4-7")
            found.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return sorted(found)

    @field_validator("shard_ids")
    @classmethod
    def _within_the_count(cls, ids: tuple[int, ...] | None, info: ValidationInfo) -> tuple[int, ...] | None:
        count = info.data.get("shard_count")
        if ids is None:
            return None
        if count is None:
            raise ValueError("it needs SHARD_COUNT, the number of shards in all the processes together")
        if not ids or not all(0 <= each < count for each in ids):
            raise ValueError(f"with a SHARD_COUNT of {count}, shards are numbered from 0 to {count - 1}")
        if len(ids) < count and info.data.get("database_url", "").startswith("sqlite"):
            raise ValueError("several processes need a PostgreSQL database, and DATABASE_URL names SQLite")
        return ids

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()


def load_settings(*, token_wanted: bool = True) -> Settings:
    """With `token_wanted`, a token that was put in the wrong place is a BadSetting, and not merely absent."""
    try:
        lines = envfile.lines_of(ENV_FILE)
    except OSError as error:
        raise BadSetting(f"The file {ENV_FILE} cannot be read: {error}.") from None
    in_environment = {name.upper() for name, value in os.environ.items() if envfile.unquoted(value)}
    open_names = {name.upper() for name in Settings.model_fields} - in_environment
    if mistake := envfile.split_line(ENV_FILE, lines, open_names):
        raise BadSetting(mistake)
    saved: dict[str, Any] = {
        name.lower(): value for name, value in envfile.values_in(lines).items() if name in open_names
    }
    try:
        settings = Settings(**saved)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        name = str(first["loc"][0]).upper()
        raise BadSetting(f"The setting {name} is wrong: {cause[0].lower()}{cause[1:]}.") from None
    if token_wanted and settings.discord_token is None and (mistake := envfile.stray_token(ENV_FILE, lines)):
        raise BadSetting(mistake)
    return settings
