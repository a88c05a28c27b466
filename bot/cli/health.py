"""Ask the running bot whether it is healthy. Exits with 0 if so, and with 1 if not."""

import argparse
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from bot.settings import BadSetting, load_settings

PATIENCE = 8  # seconds
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # noqa: S104 - for a bot that listens on every address


def configure(_parser: argparse.ArgumentParser) -> None:
    """It takes its address from the settings."""


def main(_args: argparse.Namespace) -> int:
    """Never status 2, which Docker reserves."""
    healthy, words = _ask()
    print(words)
    return 0 if healthy else 1


def _ask() -> tuple[bool, str]:
    try:
        settings = load_settings(token_wanted=False)
    except BadSetting as error:
        return False, str(error)
    host, port = _LOOPBACK.get(settings.health_host, settings.health_host), settings.health_port
    if port is None:
        return False, "HEALTH_PORT is not set, so the bot has no health check to ask."
    try:
        with closing(HTTPConnection(host, port, timeout=PATIENCE)) as connection:  # which heeds no proxy
            connection.request("GET", "/health")
            response = connection.getresponse()
            words = response.read(1000).decode(errors="replace").strip()
    except (OSError, HTTPException, ValueError) as error:
        return (
            False,
            f"The bot does not answer on {host}, port {port}: {getattr(error, 'strerror', None) or error}.",
        )
    if (response.status, words) == (HTTPStatus.OK, "OK"):
        return True, words
    if response.status == HTTPStatus.SERVICE_UNAVAILABLE:
        return False, words
    return False, f"Something other than the bot answers on {host}, port {port}."
