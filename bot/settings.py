"""Settings, from the environment or a `.env` file in the working folder."""

import re
from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import AnyHttpUrl, AnyWebsocketUrl, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.text import encoding_of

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

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        token = token.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()
        if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
            raise ValueError("it has characters that no bot token has")
        return token or None

    @field_validator("database_url")
    @classmethod
    def _with_driver(cls, url: str) -> str:
        """A bare path or a plain `sqlite:` URL means that file."""
        url = url.strip()
        if "://" not in url:
            return _SQLITE + str(Path(url).expanduser())
        return re.sub(r"^sqlite://", "sqlite+aiosqlite://", url)

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.strip().upper()


def load_settings() -> Settings:
    try:
        return Settings(_env_file=ENV_FILE, _env_file_encoding=_encoding_of(ENV_FILE))
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        name = str(first["loc"][0]).upper()
        raise BadSetting(f"The setting {name} is wrong: {cause[0].lower()}{cause[1:]}.") from None
    except (OSError, UnicodeError) as error:
        raise BadSetting(f"The file {ENV_FILE} cannot be read: {error}.") from None


def _encoding_of(path: Path) -> str:
    return encoding_of(path.read_bytes() if path.is_file() else b"")
