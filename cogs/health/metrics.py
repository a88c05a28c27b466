"""The figures for Prometheus. No label holds an id, a name or anything that a person typed."""

# untranslated: its words are for the operator

import math

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector

from bot.discord.clock import now
from cogs.health.vitals import Reading, Trouble, Vitals

PREFIX = "graveyard"
BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)  # seconds; Discord waits 3


class Metrics:
    def __init__(self, vitals: Vitals) -> None:
        self._vitals = vitals
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.answers = Histogram(
            "answer_seconds",
            "From a press or command to its first answer",
            namespace=PREFIX,
            buckets=BUCKETS,
            registry=self.registry,
        )
        self._trouble = self._gauge("trouble", "1 while that part fails the health check", "part")
        self._uptime = self._gauge("uptime_seconds", "Since this process started")
        self._live = self._gauge("live_tables", "Lobbies and games on this process's shards")
        self._overdue = self._gauge("overdue_jobs", "Jobs that fell due over a minute ago")
        self._gateway = self._gauge("gateway_latency_seconds", "The slowest shard's last heartbeat")
        self._backed_up = self._gauge("last_backup_timestamp_seconds", "When the last daily backup was made")
        self._backup_failing = self._gauge("backup_failing", "1 while the daily backup fails")

    def note(self, reading: Reading) -> None:
        """What is not known is NaN, which no alert mistakes for a figure."""
        stored = reading.stored
        for part in Trouble:
            self._trouble.labels(part.value).set(part in reading.troubles)
        self._uptime.set(now() - self._vitals.started_at)
        self._live.set(stored.live_tables if stored else math.nan)
        self._overdue.set(stored.overdue if stored else math.nan)
        self._gateway.set(math.nan if reading.gateway_latency is None else reading.gateway_latency)
        self._backed_up.set(stored.last_backup if stored and stored.last_backup else math.nan)
        self._backup_failing.set(self._vitals.backups.chore.failure is not None)

    def _gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(name, meaning, labels, namespace=PREFIX, registry=self.registry)
