"""The optional port, with `/health` and `/metrics`."""

# untranslated: its words are for the operator

import errno
import logging
import os
from http import HTTPStatus

from aiohttp import web
from prometheus_client.exposition import choose_encoder

from cogs.health.metrics import Metrics
from cogs.health.vitals import Trouble, Vitals

log = logging.getLogger(__name__)

REASONS = {
    Trouble.DATABASE: "The database does not answer.",
    Trouble.TIMERS: "Due work is not being done.",
    Trouble.GATEWAY: "The bot is not connected to Discord's gateway.",
}


class Port:
    def __init__(self, vitals: Vitals) -> None:
        self._vitals = vitals
        self.metrics = Metrics(vitals)
        self.failure: str | None = None
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def open(self, host: str, port: int) -> None:
        """If it cannot, the operator is told, and the games go on."""
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except (OSError, ValueError) as error:
            self.failure = _why_not(host, port, error)
            log.error("%s", self.failure)
        else:
            log.info("The health check and metrics are on %s, port %d", host, port)

    async def close(self) -> None:
        await self._runner.cleanup()

    async def _health(self, _request: web.Request) -> web.Response:
        if troubles := (await self._vitals.read()).troubles:
            reasons = "".join(f"{REASONS[each]}\n" for each in troubles)
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE, text=reasons)
        return web.Response(text="OK\n")

    async def _metrics(self, request: web.Request) -> web.Response:
        self.metrics.note(await self._vitals.read())
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(self.metrics.registry), headers={"Content-Type": content_type})


def _why_not(host: str, port: int, error: Exception) -> str:
    code = getattr(error, "errno", None) or 0
    if code == errno.EADDRINUSE:
        return f"Port {port} is in use, so there is no health check: set HEALTH_PORT to a free one."
    cause = os.strerror(code).lower() if code > 0 else "there is no such address"
    return f"Port {port} cannot be opened on {host} ({cause}): check HEALTH_HOST and HEALTH_PORT."
