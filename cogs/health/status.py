"""The words of `/status`."""

import math
from collections.abc import Collection, Iterator

from babel.dates import format_timedelta

from bot import Graveyard
from bot.discord.clock import now
from bot.discord.post import Post
from bot.text import clipped, plain, when
from cogs.health.vitals import Reading, Stored, Trouble, Vitals
from games.i18n import TranslatedDict, all_of, locale, mark, tr, trn
from storage.shards import Shards

_TROUBLES = TranslatedDict(
    {
        Trouble.DATABASE: mark("⚠️ The database does not answer."),
        Trouble.TIMERS: mark("⚠️ Due work is not being done."),
        Trouble.GATEWAY: mark("⚠️ A shard is not connected."),
    }
)


def report(bot: Graveyard, vitals: Vitals, reading: Reading, failures: Collection[str]) -> Post:
    """What is wrong comes first. `failures` are sentences from the operator's log."""
    lines = [_TROUBLES[each] for each in reading.troubles]
    lines += [f"⚠️ {plain(clipped(each, 400))}" for each in failures]
    lines = [*(lines or [tr("All is well.")]), ""]
    uptime = format_timedelta(round(now() - vitals.started_at), threshold=2, locale=locale())
    lines.append(tr("**Up for:** {time}", time=uptime))
    if stored := reading.stored:
        lines.append(tr("**Live tables:** {count}", count=stored.live_tables))
        lines.append(tr("**Overdue jobs:** {count}", count=stored.overdue))
        lines.append(tr("-# Tables are games and lobbies. Jobs are timed work, such as deadlines."))
    lines += [*_latency(reading.gateway_latency, vitals.answers), *_backup(bot, vitals, stored)]
    return Post("\n".join([*lines, *_shards(bot.share)]), tr("### Status"), framed=False)


def _latency(gateway: float | None, answers: Collection[float]) -> Iterator[str]:
    if gateway is None:
        yield tr("**Ping to Discord:** not timed yet")
    else:
        yield tr("**Ping to Discord:** {ms} ms", ms=round(gateway * 1000))
    if not (ranked := sorted(answers)):
        yield tr("**Answers:** none yet")
        return
    median, most = (round(ranked[math.ceil(len(ranked) * share) - 1] * 1000) for share in (0.5, 0.99))
    yield tr("**Answers:** {ms} ms", ms=median)
    yield "-# " + trn(
        "The only answer so far.",
        "The median of the last {n} answers, of which 99% took at most {ms} ms.",
        len(ranked),
        ms=most,
    )


def _backup(bot: Graveyard, vitals: Vitals, stored: Stored | None) -> Iterator[str]:
    if not bot.settings.database_url.startswith("sqlite"):
        yield tr("**Backups:** I make none of PostgreSQL. Use its own tools, such as `pg_dump`.")
    elif not vitals.backups.wanted:
        yield tr("**Backups:** off. Set `BACKUPS_KEPT` above 0 to get one a day.")
    elif stored and stored.last_backup:
        yield tr("**Last backup:** {when}", when=when(stored.last_backup))
    elif stored:
        yield tr("**Last backup:** none yet")


def _shards(share: Shards) -> Iterator[str]:
    if share.whole:
        return
    yield trn(
        "**Shard:** {ids}, of {count}",
        "**Shards:** {ids}, of {count}",
        len(share.ids),
        ids=all_of(share.ids),
        count=share.count,
    )
    yield "-# " + tr("These figures are this process's alone. Other processes play the other shards.")
