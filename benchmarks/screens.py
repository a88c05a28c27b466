"""How tall real boards are in the demo's page on a 390 px phone, over whole games.

python -m benchmarks.screens [CASE ...] [--language CODE] [--seeds N] [--shots FOLDER] [--json]

A case is named by its beginning, so `signs` runs every case of that game. People's seats make the computer's
choices through the referee, and are newcomers, who get every tip. Every board that one of them is shown
is measured, the steps toward each move too: from the top of its picture to the end of the message.
"""

import argparse
import asyncio
import json
import re
import statistics
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

import simcord
from PIL import Image
from playwright.async_api import Page, async_playwright

from bot import create_bot
from bot.discord.post import Post
from bot.settings import Settings
from bot.tables import compose, tips
from bot.tables.loaded import LoadedTable
from bot.tables.lobbies import begin
from bot.testing.routes import routes
from cogs.party import voting
from games import CLOCK
from games.i18n import ENGLISH, LANGUAGES, language
from games.madness.minigames import MINIGAMES
from rendering.canvas import Canvas
from storage import people
from storage.tables import Seat, Table
from tests.support.browser import QUIET, chromium

WIDTH, SCREEN, NEVER_PAST, LEAST_FIGURE = 390, 660, 760, 24
NAMES = "Annabelle", "Benedict", "Catherine", "Devendra", "Esmeralda", "Fitzgerald"
AT_ONCE = 50  # messages that the page holds


class Case(NamedTuple):
    game: str
    people: int = 1
    options: Mapping[str, object] = {}


CASES = {
    "madness": Case("madness", 2, {"games": list(MINIGAMES.ours)}),
    "hougan-solo": Case("hougan"),
    "hougan-four": Case("hougan", 4, {"difficulty": "nightmare"}),
    "survival-solo": Case("survival"),
    "survival-two-maps": Case("survival", 2, {"two_maps": True}),
    "signs-solo": Case("signs"),
    "signs-twelve": Case("signs", 2, {"pawns": 6}),
    "signs-full": Case("signs", 2, {"preset": "full"}),
    "horde-three": Case("horde", 3),
    "horde-six": Case("horde", 6, {"emblems": 10, "extra_life": 500, "buries_tokens": True}),
    **{
        f"party-{name}": Case(f"party_{name}", 1, {"room": 30})
        for name in ("getaway", "onemore", "limbs", "brains")
    },
    **{
        f"party-mob-{name}": Case("party_crowd", 1, {"room": 30, "minigame": name})
        for name in voting.MINIGAMES
    },
}

_MEASURE = """ids => ids.map(id => {
    const message = document.querySelector(`article[data-message-id="${id}"]`);
    const picture = message.querySelector("img.gallery-image").getBoundingClientRect();
    const whole = message.getBoundingClientRect();
    return [whole.bottom - picture.top, whole.height, picture.width];
})"""
_DRAWN = """ids => ids.every(id =>
    document.querySelector(`article[data-message-id="${id}"] img.gallery-image`)?.naturalWidth
) && document.fonts.status == "loaded" && document.querySelector("article[data-message-id]").offsetWidth <= innerWidth"""


@dataclass
class Measured:
    heights: list[float] = field(default_factory=list)  # of picture, prompt and controls
    messages: list[float] = field(default_factory=list)  # with the title and the news
    headline: str = ""  # the longest line of news
    scale: float = 1.0  # the least at which a picture was shown
    figure: float | None = None  # the smallest, on the screen


async def boards(bot: Any, case: Case, seed: str, first_id: int) -> AsyncIterator[Post]:
    referee, rng = bot.referee, Random(seed)
    teams = len(referee.presenters[case.game].teams) or 1
    seats = tuple(Seat(first_id + n, NAMES[n], n % teams) for n in range(case.people))
    table = Table(guild_id=1, channel_id=first_id, game=case.game, options=case.options, seats=seats)
    referee.new_seed = lambda: f"{rng.getrandbits(128):032x}"
    loaded = await begin(referee, await referee.open(table))
    while loaded.table.live:
        game, state = loaded.game, loaded.state
        if not loaded.to_move:
            loaded = await referee.play(loaded, CLOCK, game.clock(state).move)
            continue
        seat = (loaded.computers_to_move or loaded.to_move)[0]
        move = game.choose(game.view(state, seat), game.moves(state, seat), "normal", rng)
        for step in _steps(loaded, seat, move) if seat in loaded.people_to_move else ():
            yield (post := compose.board(loaded, step))
            if code := tips.on_show(widget.custom_id for row in post.rows for widget in row):
                async with bot.database.transaction() as connection:
                    await people.note_tip(connection, loaded.table.seats[seat].user_id, code)
                loaded = await referee.load(loaded.table.id)
        loaded = await referee.play(loaded, seat, move)
    yield compose.board(loaded)


def _steps(loaded: LoadedTable, seat: int, move: str) -> list[str]:
    path, _typed = routes(loaded.presenter, loaded.state, seat, [move])[move]
    return ["", *(action.argument for action in path if action.verb == "step")]


def _blanked(post: Post) -> Post:
    """The page works hard on each new picture, and only a picture's size bears on the layout."""
    return replace(
        post, picture=replace(post.picture, png=_blank(Image.open(BytesIO(post.picture.png)).size))
    )


@cache
def _blank(size: tuple[int, int]) -> bytes:
    Image.new("1", size).save(png := BytesIO(), "PNG")
    return png.getvalue()


class Phone:
    def __init__(self, env: simcord.Env, preview: Any, page: Page) -> None:
        self.env, self.preview, self.page = env, preview, page
        self.channel = env.bot.get_partial_messageable(preview.channel.id)

    async def show(self, posts: list[Post]) -> list[str]:
        self.env.backend.messages.get(self.channel.id, {}).clear()
        ids = [str((await self.channel.send(**post.sent())).id) for post in posts]
        await self.preview.refresh()
        await self.page.wait_for_function(_DRAWN, arg=ids, polling=100)
        return ids

    async def measure(self, posts: list[Post], found: Measured) -> None:
        for start in range(0, len(posts), AT_ONCE):
            some = posts[start : start + AT_ONCE]
            sizes = await self.page.evaluate(_MEASURE, await self.show([*map(_blanked, some)]))
            for post, (height, message, width) in zip(some, sizes, strict=True):
                found.heights.append(height)
                found.messages.append(message)
                found.headline = max(
                    found.headline, *re.sub(r"\*\*|`|-# ", "", post.news).split("\n"), key=len
                )
                found.scale = min(found.scale, width / Image.open(BytesIO(post.picture.png)).width)

    async def photograph(self, post: Post, path: Path) -> None:
        (message,) = await self.show([post])
        await self.page.locator(f'article[data-message-id="{message}"]').screenshot(path=path)


def _worth_a_look(heights: list[float]) -> Iterator[tuple[str, int]]:
    tallest = sorted(range(len(heights)), key=heights.__getitem__, reverse=True)
    yield from (("tallest", number) for number in tallest[:2])
    yield from (("board", round(share * (len(heights) - 1) / 5)) for share in range(6))


async def run(names: list[str], seeds: int, shots: Path | None) -> dict[str, Measured]:
    found, figures, stamp = {name: Measured() for name in names}, [], Canvas.figure

    def noting(canvas: Canvas, sprite: Image.Image, x: float, y: float) -> None:
        left, top, right, bottom = sprite.getchannel("A").point(lambda alpha: alpha >= 128).getbbox()
        figures.append(max(right - left, bottom - top))
        stamp(canvas, sprite, x, y)

    with tempfile.TemporaryDirectory() as folder, patch.object(Canvas, "figure", noting):
        bot = create_bot(Settings(database_url=str(Path(folder, "screens.db")), shard_count=1))
        async with simcord.run(bot, settle_timeout=120) as env, async_playwright() as playwright:
            await bot.timers.stop()  # the computer's moves are made here
            guild = env.create_guild("The Graveyard")
            channel, ann = guild.create_text_channel("games"), guild.add_member(env.create_user("ann"))
            async with env.preview(channel, viewers=[ann], layout="channel") as preview:
                browser = await playwright.chromium.launch(executable_path=chromium(), args=QUIET)
                page = await browser.new_page(viewport={"width": WIDTH, "height": 1600})
                page.set_default_timeout(300_000)
                await page.goto(preview.url)
                phone = Phone(env, preview, page)
                for number, name in enumerate(names):
                    posts = []
                    for seed in range(seeds):
                        first_id = 1000 * (number * seeds + seed + 1)
                        posts += [post async for post in boards(bot, CASES[name], str(seed), first_id)]
                    await phone.measure(posts, found[name])
                    found[name].figure = min(figures) * found[name].scale if figures else None
                    figures.clear()
                    for kind, index in _worth_a_look(found[name].heights) if shots else ():
                        height = round(found[name].heights[index])
                        await phone.photograph(posts[index], shots / f"{name}-{kind}-{index}-{height}px.png")
        await bot.close()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", default=[""])
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--seeds", type=int, default=1, help="games of each case")
    parser.add_argument(
        "--shots", type=Path, help="a folder for screenshots of the tallest boards, and others"
    )
    parser.add_argument("--json", action="store_true", help="print every measurement")
    args = parser.parse_args()
    language.set(args.language)
    found = asyncio.run(
        run([name for name in CASES if name.startswith(tuple(args.cases))], args.seeds, args.shots)
    )
    if args.json:
        print(json.dumps({name: asdict(each) for name, each in found.items()}))
        return
    print(f"| Case | Boards | Within {SCREEN} px | Median | Tallest | Tallest message | Smallest figure |")
    print("|---" * 7 + "|")
    for name, each in found.items():
        fit = sum(height <= SCREEN for height in each.heights) / len(each.heights)
        figure = "no map" if each.figure is None else f"{each.figure:.1f}"
        print(
            f"| {name} | {len(each.heights)} | {fit:.1%} | {statistics.median(each.heights):.0f} | {max(each.heights):.0f} | {max(each.messages):.0f} | {figure} |"
        )
    for name, each in found.items():
        print(f"The longest line of news in {name} has {len(each.headline)} letters: {each.headline}")


if __name__ == "__main__":
    main()
