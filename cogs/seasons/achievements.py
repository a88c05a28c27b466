"""Achievements: their names, and giving them out. Every function runs inside its caller's transaction."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from bot.discord.clock import now
from bot.discord.post import Post
from bot.tables.loaded import LoadedTable
from bot.text import who
from cogs.seasons import facts
from cogs.seasons.scoring import given_up
from games import feats
from games.facts import Fact, term
from games.feats import Feat
from games.i18n import mark, tr
from games.scoring import OFFICIAL_FIELD
from storage import Connection, honours
from storage.results import Result
from storage.tables import Table

MOST_LINES = 2  # on a last board

# Each one's name, and what it takes.
ABOUT: dict[str, tuple[str, str]] = {
    Feat.FIRST_BLOOD: (mark("First Blood"), mark("Win a rated game against a person.")),
    Feat.HOT_STREAK: (mark("Hot Streak"), mark("Win {hot} rated games in a row.")),
    Feat.GIANT_KILLER: (mark("Giant Killer"), mark("Beat somebody who is rated {giant} above you.")),
    Feat.CLEAN_SWEEP: (mark("Clean Sweep"), mark("Win every minigame in a match of {sweep} or more.")),
    Feat.GRAVE_ROBBER: (mark("Grave Robber"), mark("Win a match though you won fewer of its minigames.")),
    Feat.MIND_READER: (mark("Mind Reader"), mark("Win a game of Zombie-brains within two guesses.")),
    Feat.GLUTTON: (mark("Glutton"), mark("Win a game of One More Brain by banking 30 at once.")),
    Feat.BRAINIAC: (mark("Brainiac"), mark("Beat the hard computer at {fourrow}, {dawn} or {walking}.")),
    Feat.UNBITTEN: (mark("Unbitten"), mark("Take the Hougan without losing a soldier.")),
    Feat.NIGHTMARE: (mark("Sweet Dreams"), mark("Take the Hougan at nightmare.")),
    Feat.UNTOUCHABLE: (mark("Untouchable"), mark("Win Survival without losing a monster.")),
    Feat.GRIM_REAPER: (mark("Grim Reaper"), mark("Win Survival at grim or nightmare.")),
    Feat.PROPHET: (mark("Prophet"), mark("Win Signs of the Apocalypse.")),
    Feat.HORDEBREAKER: (mark("Hordebreaker"), mark("Win Zombie Horde with `emblems` at 2 or more.")),
    Feat.PARTY_ANIMAL: (mark("Party Animal"), mark("Win a party game of {party} people or more.")),
    Feat.NIGHT_KING: (mark("Last One Standing"), mark("Win an official night of {field} people or more.")),
    Feat.CUP_WINNER: (mark("Cup Winner"), mark("Win an official tournament.")),
    Feat.CHAMPION: (mark("Champion"), mark("Win a season.")),
    Feat.UNDER_PAR: (mark("Under Par"), mark("Win a daily mission in fewer turns than the computer.")),
    Feat.TOP_OF_THE_DAY: (
        mark("Top of the Day"),
        mark("Come first in a daily mission that {daily} or more play."),
    ),
    Feat.FULL_WEEK: (mark("Night Shift"), mark("Play the daily mission {week} days in a row.")),
    Feat.RARE_FIND: (mark("Rare Find"), mark("Win one of a season's two rare victims.")),
}


def of_winners(loaded: LoadedTable, result: Result) -> Iterator[tuple[int, Feat]]:
    """By seat. A game that was given up, helped along or against the easy computer shows none."""
    table, computer = loaded.table, loaded.table.level if loaded.computers else ""
    if given_up(result) or table.assisted or computer == "easy":
        return
    for seat in (seat for seat, player in enumerate(result.players) if player.won):
        if loaded.drop_in and len(table.people) >= feats.BIG_PARTY:
            yield seat, Feat.PARTY_ANIMAL
        for feat in feats.of_winner(
            table.game, loaded.state, seat, loaded.options, hard_computer=computer == "hard"
        ):
            yield seat, feat


async def at_table(connection: Connection, table: Table, earned: Iterable[tuple[int, Feat]]) -> list[Fact]:
    """Give them, and return what its last board says of those that are new."""
    by_seat, by_feats = defaultdict(list), defaultdict(list)
    for seat, feat in earned:
        by_seat[seat].append(feat)
    for seat, codes in by_seat.items():
        if new := await grant(connection, table.guild_id, table.seats[seat].user_id, *codes):
            by_feats[tuple(new)].append(who(seat))
    said = [
        facts.EARNED(players=players, feats=[term(ABOUT[code][0]) for code in codes])
        for codes, players in by_feats.items()
    ]
    return said[:MOST_LINES]


async def grant(connection: Connection, guild_id: int | None, user_id: int | None, *codes: Feat) -> list[str]:
    """Returns those that are new. The computer and former players get none."""
    return await honours.grant(connection, user_id, guild_id, codes, now()) if user_id else []


def name_of(code: str) -> str:
    return tr(ABOUT[code][0])


def listing(held: Collection[str], titles: dict[str, str]) -> Post:
    """All of them, those that are held first. `titles` are the games', by name."""
    numbers = {"hot": feats.HOT_STREAK, "giant": feats.GIANT, "sweep": feats.SWEEP, "party": feats.BIG_PARTY}
    numbers |= {"field": OFFICIAL_FIELD, "daily": feats.DAILY_FIELD, "week": feats.DAILY_WEEK}
    lines = [
        f"{'🏅' if code in held else '🔒'} **{name_of(code)}**\n-# {tr(ABOUT[code][1], **numbers, **titles)}"
        for code in sorted(ABOUT, key=lambda code: code not in held)
    ]
    lines.append(
        tr(
            "-# A rated game is one between people that scores. Official events are a host's. "
            "A feat within a game needs one that is played out, with no hint, undo or easier options."
        )
    )
    heading = tr("### Achievements: {count} of {all}", count=len(held), all=len(ABOUT))
    return Post("\n".join(lines), heading, framed=False)
