"""`/horde`: start a game, check a deck, and report without the buttons."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord import arguments
from bot.discord.reply import Reply
from bot.refusal import REFUSALS, Fleeting, Refusal
from cogs.horde import deckcheck, naming, shelf
from cogs.horde.keeping import FOR_ME, FOR_SERVER, Keeping
from cogs.horde.presenter import HordePresenter
from cogs.horde.screens.prompts import AMOUNTS, REMOVALS
from cogs.horde.wording.news import ending_waits
from games.horde.board import ZONE_NAMES, Board, Zone
from games.horde.moves.amounts import GiveTokens, Hit, Mill
from games.horde.moves.base import HordeMove
from games.horde.moves.battlefield import Damage, PutCounters, Shrink
from games.horde.moves.block import ASKS_SINCE, Block
from games.horde.moves.custom import MakeTokens
from games.horde.moves.survivors import LONGEST_NAME, AddWalker, DismissWalker, Fog, SetLoyalty
from games.horde.moves.words import Picks
from games.horde.moves.zones import CounterSpells, LibraryEnd, MoveCards, read_goal
from games.horde.options import LONGEST_DECK_NAME, Format
from games.horde.tokens import token_kinds
from games.i18n import mark, tr
from games.text import clipped
from storage.horde_lists import SavedHorde

CARDS = mark("Letters or names. Several, with commas: 3 A, Death Baron")
COUNT = mark("How many of those alike (1)")
ENDS = {LibraryEnd.TOP: mark("top of the library"), LibraryEnd.BOTTOM: mark("bottom of the library")}

Amount = Range[int, 1, 9999]


def _choices(labels: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    """From values, each with its label."""
    return [Choice(name=clipped(label, 100), value=str(value)) for value, label in labels][:25]


class Horde(commands.GroupCog, group_name="horde", group_description="Magic players against a zombie deck"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(HordePresenter())
        bot.router.add(deckcheck.ROUTE, deckcheck.pasted)
        self._keeping = Keeping(bot)

    @slash_command(description="One to six Magic players against the Horde")
    @app_commands.describe(
        deck_format="The format that everybody's deck is in (Casual)",
        extra_life="More starting life, or below zero less (0)",
        extra_turns="More free turns before the Horde's first, or below zero fewer (0)",
        emblems="Harder: how many non-token cards the Horde casts a turn, at first (1)",
        buries_tokens="Harder: dead and milled tokens go to the graveyard (no)",
        drains_each="Harder: “each survivor loses N” costs N for each of you (no)",
        deck="Any Horde list, as text, CSV, XML or JSON",
        preset=arguments.PRESET,
        horde="A saved Horde, or Peter Knudson’s original (the standard Horde)",
    )
    @app_commands.rename(deck_format="format")
    async def start(
        self,
        interaction: discord.Interaction,
        deck_format: Format | None = None,
        extra_life: Range[int, -69, 500] | None = None,
        extra_turns: Range[int, -5, 10] | None = None,
        emblems: Range[int, 1, 10] | None = None,
        buries_tokens: bool | None = None,
        drains_each: bool | None = None,
        deck: discord.Attachment | None = None,
        preset: arguments.Preset = "",
        horde: Range[str, 1, 100] = "",
    ) -> None:
        if deck and horde:
            raise Refusal(tr("Give me a `deck` or a `horde`, but not both."))
        found = await deckcheck.read_horde(deck) if deck else None
        options: dict[str, object] = {
            "format": deck_format,
            "extra_life": extra_life,
            "extra_turns": extra_turns,
            "emblems": emblems,
            "buries_tokens": buries_tokens,
            "drains_each": drains_each,
        }
        if found:
            options |= shelf.options_for(SavedHorde("", found.deck))
        elif horde:
            options |= shelf.options_for(await self._keeping.shelf.find(interaction, horde))
        await self.bot.lobbies.open(interaction, "horde", options, preset=preset)
        if found and found.left_out:
            await Reply.to(interaction).private(deckcheck.with_left_out("", found))

    @start.autocomplete("horde")
    async def _hordes(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _choices((label, label) for label in await self._keeping.shelf.suggest(interaction, typed))

    @start.autocomplete("preset")
    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.bot.lobbies.presets.suggest(interaction, typed, [HordePresenter.name])

    @slash_command(description="Save a Horde under a name: a file, a pasted list, or this channel’s")
    @app_commands.describe(
        name="What to call it",
        file="Its list, as text, CSV, XML or JSON (a box to paste into)",
        owner="Whose it is. Only a host saves one for the server (mine)",
    )
    @app_commands.choices(owner=_choices([(FOR_ME, mark("Mine")), (FOR_SERVER, mark("This server’s"))]))
    async def save(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, LONGEST_DECK_NAME],
        file: discord.Attachment | None = None,
        owner: str = FOR_ME,
    ) -> None:
        await self._keeping.save(Reply.to(interaction), name, owner, file)

    @slash_command(description="The saved Hordes, to see, play, change or delete")
    async def lists(self, interaction: discord.Interaction) -> None:
        await self._keeping.browse(Reply.to(interaction))

    @slash_command(description="Check a survivor's deck against the ban list")
    @app_commands.describe(file="A deck list as text, CSV or XML (a box to paste into)")
    async def checkdeck(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        await deckcheck.check(Reply.to(interaction), file)

    @slash_command(description="Damage the Horde itself, which mills it")
    @app_commands.describe(amount="Damage, or life loss")
    async def hit(self, interaction: discord.Interaction, amount: Amount) -> None:
        await self._report(interaction, lambda _board: Hit(amount))

    @slash_command(description="Mill the Horde")
    @app_commands.describe(amount="How many cards")
    async def mill(self, interaction: discord.Interaction, amount: Amount) -> None:
        await self._report(interaction, lambda _board: Mill(amount))

    @slash_command(description="Damage one creature, several or all")
    @app_commands.describe(
        amount="To each", cards=CARDS, count=COUNT, deathtouch="The source has deathtouch (no)"
    )
    async def damage(
        self,
        interaction: discord.Interaction,
        amount: Amount,
        cards: str,
        count: Amount | None = None,
        deathtouch: bool = False,
    ) -> None:
        await self._at(interaction, partial(Damage, amount=amount, deathtouch=deathtouch), cards, count)

    @slash_command(description="Destroy, exile, bounce or tap one card, several or all")
    @app_commands.describe(how="What happens to them", cards=CARDS, count=COUNT)
    @app_commands.choices(how=_choices((key, each.label) for key, each in REMOVALS.items()))
    async def remove(
        self, interaction: discord.Interaction, how: str, cards: str, count: Amount | None = None
    ) -> None:
        await self._at(interaction, REMOVALS[how].move, cards, count)

    @slash_command(description="Give creatures −N/−N this turn")
    @app_commands.describe(amount="N. Below zero, they grow", cards=CARDS, count=COUNT)
    async def shrink(
        self, interaction: discord.Interaction, amount: int, cards: str, count: Amount | None = None
    ) -> None:
        await self._at(interaction, partial(Shrink, amount=amount), cards, count)

    @slash_command(description="Put +1/+1 or −1/−1 counters on creatures")
    @app_commands.describe(amount="On each. Below zero for −1/−1 counters", cards=CARDS, count=COUNT)
    async def counters(
        self, interaction: discord.Interaction, amount: int, cards: str, count: Amount | None = None
    ) -> None:
        await self._at(interaction, partial(PutCounters, amount=amount), cards, count)

    @slash_command(description="Counter spells that the Horde is casting")
    @app_commands.describe(cards="Their names, with commas", count="How many of that card (1)")
    async def counter(
        self, interaction: discord.Interaction, cards: str, count: Amount | None = None
    ) -> None:
        await self._at(interaction, CounterSpells, cards, count, Zone.STACK)

    @slash_command(description="Block an attacker")
    @app_commands.describe(
        cards="The attacker",
        power="Your blocker's power",
        first_strike="Your blocker has first strike (no)",
        deathtouch="Your blocker has deathtouch (no)",
        count="How many of those alike get such a blocker (1)",
        toughness="Your blocker's toughness, against trample, first strike or flanking",
        can_block="Your blocker can block one with its flying, fear or the like (I ask)",
    )
    async def block(
        self,
        interaction: discord.Interaction,
        cards: str,
        power: Range[int, 0, 9999],
        first_strike: bool = False,
        deathtouch: bool = False,
        count: Amount | None = None,
        toughness: Amount | None = None,
        can_block: bool = False,
    ) -> None:
        def block(board: Board) -> Block:
            plain = Block(naming.picked(board, cards, count=count), power, first_strike, deathtouch)
            return (
                replace(plain, toughness=toughness, able=can_block)
                if board.rules_version >= ASKS_SINCE
                else plain
            )

        await self._report(interaction, block)

    @slash_command(description="Prevent all combat damage this turn")
    async def fog(self, interaction: discord.Interaction) -> None:
        await self._report(interaction, lambda _board: Fog())

    @slash_command(description="Gain or lose life, or give the Horde some")
    @app_commands.describe(change="Whose life, and which way", amount="How much")
    @app_commands.choices(change=_choices((key, AMOUNTS[key].label) for key in ("gain", "lose", "heal")))
    async def life(self, interaction: discord.Interaction, change: str, amount: Amount) -> None:
        await self._report(interaction, lambda _board: AMOUNTS[change].move(amount))

    @slash_command(description="Add or remove one of your planeswalkers, or set its loyalty")
    @app_commands.describe(
        change="Whether it comes, goes, or has another loyalty",
        name="What you call it",
        loyalty="Its loyalty now. With this, I take off combat damage",
    )
    async def planeswalker(
        self,
        interaction: discord.Interaction,
        change: Literal["add", "remove", "loyalty"],
        name: Range[str, 1, LONGEST_NAME],
        loyalty: Range[int, 0, 9999] | None = None,
    ) -> None:
        def move(board: Board) -> HordeMove:
            if change == "remove":
                return DismissWalker(name)
            if change == "add":
                return AddWalker(name, loyalty if board.rules_version >= SetLoyalty.since else None)
            if loyalty is None:
                raise Refusal(tr("Give its `loyalty` too."))
            return SetLoyalty(loyalty, name)

        await self._report(interaction, move)

    @slash_command(description="Give the Horde tokens")
    @app_commands.describe(
        count="How many (1)",
        giant="5/5 Zombie Giants, not 2/2 Zombies (no)",
        kind="Another of its tokens, or a new one such as Wurm: 6/6 green, trample",
    )
    async def token(
        self,
        interaction: discord.Interaction,
        count: Amount = 1,
        giant: bool = False,
        kind: Range[str, 1, 200] = "",
    ) -> None:
        await self._report(
            interaction,
            lambda board: MakeTokens(count, naming.token(board, kind)) if kind else GiveTokens(count, giant),
        )

    @token.autocomplete("kind")
    async def _suggest_tokens(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        kinds = token_kinds(board) if (board := await self._board(interaction)) else []
        names = [card.name for card in kinds if not card.unanswered]
        return _choices((name, name) for name in names if typed.lower() in name.lower())

    @slash_command(description="Move the Horde's cards between zones, or exile its graveyard")
    @app_commands.describe(
        source="Where they are", to="Where they go", cards="Names with commas, or all", count=COUNT
    )
    @app_commands.rename(source="from")
    @app_commands.choices(
        source=_choices(ZONE_NAMES.items()), to=_choices([*ZONE_NAMES.items(), *ENDS.items()])
    )
    async def move(
        self, interaction: discord.Interaction, source: str, to: str, cards: str, count: Amount | None = None
    ) -> None:
        move = partial(MoveCards, origin=Zone(source), goal=read_goal(to))
        await self._at(interaction, move, cards, count, Zone(source))

    @damage.autocomplete("cards")
    @remove.autocomplete("cards")
    @shrink.autocomplete("cards")
    @counters.autocomplete("cards")
    @counter.autocomplete("cards")
    @block.autocomplete("cards")
    @move.autocomplete("cards")
    async def _suggest_cards(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        command, board = getattr(interaction.command, "name", ""), await self._board(interaction)
        source = "stack" if command == "counter" else getattr(interaction.namespace, "from")
        zone = Zone(source) if source in tuple(Zone) else Zone.BATTLEFIELD
        offered = naming.suggestions(board, typed, zone, attackers=command == "block") if board else {}
        return _choices(offered.items())

    @planeswalker.autocomplete("name")
    async def _suggest_walkers(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        board = await self._board(interaction) if interaction.namespace.change != "add" else None
        names = [walker.name for walker in board.walkers] if board else []
        return _choices((name, name) for name in names if typed.lower() in name.lower())

    async def _board(self, interaction: discord.Interaction) -> Board | None:
        """Autocomplete cannot refuse, so with no game here it offers nothing."""
        try:
            loaded = await self.bot.referee.in_channel(interaction.channel_id)
            return loaded.public.position.board if loaded.table.game == "horde" else None
        except Refusal:
            return None

    async def _at(
        self,
        interaction: discord.Interaction,
        move: Callable[[Picks], HordeMove],
        cards: str,
        count: int | None,
        zone: Zone = Zone.BATTLEFIELD,
    ) -> None:
        await self._report(interaction, lambda board: move(naming.picked(board, cards, zone, count)))

    async def _report(self, interaction: discord.Interaction, move: Callable[[Board], HordeMove]) -> None:
        """Every answer removes itself, since each would push the board further up the screen."""
        try:
            await self.bot.presses.order(interaction, "horde", lambda visible: str(move(visible.board)))
        except REFUSALS as refusal:
            raise Fleeting(*refusal.args) from None
        if (board := await self._board(interaction)) and board.decided:
            await Reply.to(interaction).fleeting(ending_waits())


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Horde(bot))
