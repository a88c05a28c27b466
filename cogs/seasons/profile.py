"""A person's profile: a card to show off, with their record and achievements behind its buttons."""

from collections import Counter
from collections.abc import Mapping

import discord

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import fields, number
from bot.refusal import Refusal
from bot.tables.presenters import Presenters
from bot.text import plain
from cogs.seasons import achievements, bests, names, ratings, record
from cogs.seasons.wording import escaped
from games.facts import Message, worded
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from games.ratings import PROVISIONAL_FOR
from games.scoring import streaks
from games.victims import RARE, rare_in
from rendering.names import drawable
from rendering.profile import MOST_BESTS, Card, card
from rendering.standings import numeral
from storage import honours, nights, profiles, seasons
from storage import ratings as stored_ratings
from storage.honours import Places
from storage.profiles import Record
from storage.ratings import Rated

MOST_TITLES = 10
MOST_RARE = 5  # on the card, from earlier seasons

_NO_GAMES = Message("profile.no_games", "{player} has not finished a game here yet. `/help` lists them.")

# Translators: the kind of mission that a personal best was set at. Hardest first.
_SETUPS = TranslatedDict(
    {
        "nightmare": mark("nightmare"),
        "hard": mark("hard"),
        "grim": mark("grim"),
        "normal": mark("normal"),
        bests.DAILY: mark("daily"),
        "easy": mark("easy"),
        "gentle": mark("gentle"),
    }
)
_SHORT_TITLES = TranslatedDict({"hougan": mark("Hougan"), "survival": mark("Survival")})


async def post(
    bot: Graveyard, guild_id: int | None, person: discord.User | discord.Member, *, own: bool
) -> Post:
    places = _places(guild_id, own=own)
    async with bot.database.reading() as connection:
        kept = await profiles.record(connection, person.id, places)
        called = await names.among_members(
            connection, guild_id, {person.id: (person.display_name, person.name)}
        )
        season = await seasons.latest(connection, guild_id or 0)
        rated = (await stored_ratings.of_people(connection, guild_id or 0, [person.id])).get(person.id)
        attended = await nights.attended(connection, person.id, guild_id)
        best = _bests(await honours.bests(connection, person.id, places), bot.referee.presenters)
        _, daily_run = await bests.daily_streaks(connection, guild_id or 0, person.id)
        feats = await honours.feats(connection, person.id, places)
    if not (kept.games or kept.titles or kept.scores or daily_run):
        raise Refusal(_NO_GAMES(player=plain(person.display_name)))
    present, longest = streaks([game.won for game in kept.games])
    runs = {tr("Wins in a row"): longest, tr("Daily streak"): daily_run}
    runs = {label: run for label, run in runs.items() if run}
    scored = Counter(name for score in kept.scores for name in score.victims)
    unscored = Counter(name for game in kept.games if not game.scored for name in game.victims)
    provisional = rated is not None and rated.games < PROVISIONAL_FOR
    on_offer = rare_in(season.number) if season else ()
    picture = card(
        Card(
            name=called[person.id].drawn,
            title=drawable(worded(kept.titles[-1]), "").strip("?") if kept.titles else "",
            figures=_figures(kept, rated, attended),
            bests=[*best[: MOST_BESTS - len(runs)], *runs.items()],
            album=scored + unscored,
            rare=[
                *on_offer,
                *[name for name in scored if name in RARE and name not in on_offer][-MOST_RARE:],
            ],
            feats={code: achievements.name_of(code) for code in feats},
        )
    )
    small_print = [
        *(
            [tr("The rating is provisional until {games} rated games.", games=PROVISIONAL_FOR)]
            if provisional
            else []
        ),
        tr("Win streak {present}, best {longest}.", present=present, longest=longest),
        *_victims(scored.total(), len(kept.prizes), unscored.total()),
    ]
    lines = [
        *(f"👑 {escaped(title)}" for title in kept.titles[-MOST_TITLES:]),
        *_rare(scored),
        *(f"-# {line}" for line in small_print),
    ]
    buttons = [
        button(tr("Achievements"), f"profile:feats:{person.id}"),
        button(tr("Record"), f"profile:record:{person.id}"),
    ]
    return Post("\n".join(lines), f"### {plain(called[person.id].written)}", picture, [buttons], framed=False)


async def pressed(bot: Graveyard, reply: Reply, address: str) -> None:
    part, key = fields(address, 2)
    guild_id, user_id, presenters = reply.interaction.guild_id, number(key), bot.referee.presenters
    places = _places(guild_id, own=user_id == reply.user_id)
    async with bot.database.reading() as connection:
        if part == "feats":
            titles = {name: presenters[name].title for name in ("fourrow", "dawn", "walking")}
            shown = achievements.listing(await honours.feats(connection, user_id, places), titles)
        else:
            kept = await profiles.record(connection, user_id, places)
            lines = await record.lines(connection, presenters, guild_id, user_id, kept)
            text = "\n".join(lines) or tr("Nothing is on record.")
            shown = Post(text, tr("### The record of {player}", player=f"<@{user_id}>"), framed=False)
    await reply.private(shown)


def _places(guild_id: int | None, *, own: bool) -> Places:
    """In a DM it covers every server. In a server, one's own has one's DM games too."""
    if guild_id is None:
        return None
    return [guild_id, None] if own else [guild_id]


def _figures(kept: Record, rated: Rated | None, attended: int) -> dict[str, str]:
    """Without a rating, as in a DM, the number of games takes its place."""
    first = {tr("Rating"): ratings.in_figures(rated)} if rated else {tr("Games"): numeral(len(kept.games))}
    return first | {
        tr("Wins"): numeral(sum(game.won for game in kept.games)),
        tr("Nights"): numeral(attended),
        tr("Titles"): numeral(len(kept.titles)),
    }


def _bests(kept: Mapping[tuple[str, str], int], presenters: Presenters) -> list[tuple[str, int]]:
    """Those at the standard difficulties, which others can compare with."""
    return [
        (tr("{game}, {setup}", game=_SHORT_TITLES.get(game, presenters[game].title), setup=label), score)
        for wanted, label in _SETUPS.items()
        for (game, setup), score in sorted(kept.items())
        if setup == wanted and score
    ]


def _rare(scored: Mapping[str, int]) -> list[str]:
    found = [tr(name) for name in scored if name in RARE]
    return [tr("✨ Rare victims: {victims}", victims=all_of(found))] if found else []


def _victims(scored: int, prizes: int, unscored: int) -> list[str]:
    lines = []
    if prizes:
        lines.append(
            trn(
                "{n} victim scored, {prizes} of them from prizes.",
                "{n} victims scored, {prizes} of them from prizes.",
                scored,
                prizes=prizes,
            )
        )
    elif scored or not unscored:
        lines.append(trn("{n} victim scored.", "{n} victims scored.", scored))
    if unscored:
        lines.append(
            trn(
                "{n} victim from games that did not score.",
                "{n} victims from games that did not score.",
                unscored,
            )
        )
    return lines
