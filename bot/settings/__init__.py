"""Settings, from the environment or a `.env` file in the working folder."""

import os
import re
from pathlib import Path
from typing import Any, Literal

import platformdirs
from pydantic import (
    AnyHttpUrl,
    AnyWebsocketUrl,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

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
