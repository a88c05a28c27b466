"""The records of a game against the Horde, and what can be read off them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil

from games.horde.abilities import EffectKind, Keyword, TaskKind
from games.horde.blocking import blocking, foreseen
from games.horde.cards import Card, Lord
from games.horde.custom import card_of
from games.horde.packs import Pack, Size, headcount
from games.i18n import mark, tr

SURGE_PER_EMBLEM = 10
FIRST_WALKER = 10  # a defender is a seat, or a planeswalker numbered from here


class Phase(StrEnum):
    """The places where the game waits for the table."""

    SURVIVORS = auto()
    RESPONSES = auto()
    BEFORE_COMBAT = auto()
    BLOCKS = auto()
    END_STEP = auto()  # only when Call to the Grave must know whether any creature is left


class Zone(StrEnum):
    LIBRARY = auto()
    HAND = auto()
    STACK = auto()
    BATTLEFIELD = auto()
    GRAVEYARD = auto()
    SUSPENDED = auto()
    EXILE = auto()


# Magic's own words, as they stand inside a sentence.
ZONE_NAMES = {
    Zone.LIBRARY: mark("library"),
    Zone.HAND: mark("hand"),
    Zone.STACK: mark("stack"),
    Zone.BATTLEFIELD: mark("battlefield"),
    Zone.GRAVEYARD: mark("graveyard"),
    # Translators: the zone of Magic cards that wait to be cast.
    Zone.SUSPENDED: mark("suspended"),
    # Translators: the zone in Magic, not the verb.
    Zone.EXILE: mark("exile"),
}


@dataclass(frozen=True, slots=True)
class Spell:
    card: str
    flashback: bool = False  # it is exiled as it leaves the stack


@dataclass(frozen=True, slots=True)
class Suspended:
    card: str
    time: int = 2


@dataclass(frozen=True, slots=True)
class Walker:
    number: int
    name: str
    seat: int | None = None  # who reported it; version 1 of the rules did not note that
    loyalty: int | None = None  # if they gave it


@dataclass(frozen=True, slots=True)
class Pause:
    """A reveal waits at a card that is not known, since it goes on past a token."""

    word: str  # the card's
    left: int  # non-token cards to go, this one included


@dataclass(frozen=True, slots=True)
class TurnName:
    """Such as Horde turn 3."""

    hordes: bool
    number: int


@dataclass(frozen=True, slots=True)
class Task:
    """Something for the survivors to do on their own boards. With no card, it is combat damage."""

    card: str
    amount: int
    defender: int | None = None
    # Version 1 of the rules has neither of these.
    turn: TurnName | None = None
    owed_by: tuple[int, ...] = ()  # the seats that have yet to tick it off
    kind: TaskKind | None = None  # if it is not the card's own

    @property
    def by_hand(self) -> bool:
        return bool(self.card) and not self.kind and card_of(self.card).by_hand


@dataclass(frozen=True, slots=True)
class Board:
    survivors: tuple[int, ...]  # the seats still playing
    life: int
    library: tuple[str, ...]  # from the top
    free_turns: int = 0
    format: str = "Casual"  # untranslated: a saved value
    buries_tokens: bool = False
    drains_each: bool = False
    phase: Phase = Phase.SURVIVORS
    survivor_turns: int = 0
    horde_turns: int = 0
    emblems: int = 1
    surge: int = 0
    hand: tuple[str, ...] = ()
    stack: tuple[Spell, ...] = ()  # in the order that they resolve
    battlefield: tuple[Pack, ...] = ()
    graveyard: tuple[str, ...] = ()  # oldest first
    suspended: tuple[Suspended, ...] = ()
    exile: tuple[str, ...] = ()
    walkers: tuple[Walker, ...] = ()
    own_zombies: int = 0  # the survivors', in play or in graveyards, for Soulless One
    fog: bool = False
    checklist: tuple[Task, ...] = ()
    next_number: int = 0  # no letter is used twice in a phase, so a slow report cannot hit the wrong pack
    next_walker: int = FIRST_WALKER
    rules_version: int = 1
    pause: Pause | None = None
    extra_turns: int = 0  # that the Horde has won in the whole game
    own_dead: int = 0  # creature cards in the survivors' graveyards
    poison: int = 0
    lethal_poison: int = 10

    @property
    def turn(self) -> TurnName:
        if self.phase is Phase.SURVIVORS:
            return TurnName(hordes=False, number=self.survivor_turns)
        return TurnName(hordes=True, number=self.horde_turns)

    @property
    def free_turns_left(self) -> int:
        """After this one."""
        return max(0, self.free_turns - self.survivor_turns)

    @property
    def next_emblem_turn(self) -> int:
        """The Horde's turn in which it gains its next emblem, if nobody leaves."""
        return self.horde_turns + ceil((SURGE_PER_EMBLEM - self.surge) / max(1, len(self.survivors)))

    @property
    def has_mana(self) -> bool:
        return bool(self.library)

    @property
    def beaten(self) -> bool:
        return not (self.library or self.stack or self.creatures or self.being_resolved)

    @property
    def fallen(self) -> bool:
        """The survivors."""
        return self.life <= 0 or self.poison >= self.lethal_poison

    @property
    def decided(self) -> bool:
        """One side has fallen, or both."""
        return self.beaten or self.fallen

    @property
    def creatures(self) -> list[Pack]:
        return [pack for pack in self.battlefield if pack.is_creature]

    @property
    def attackers(self) -> list[Pack]:
        return [pack for pack in self.battlefield if pack.permanent.attacking]

    @property
    def zombies(self) -> int:
        return headcount(pack for pack in self.battlefield if pack.card.is_zombie)

    @property
    def buried_zombies(self) -> list[str]:
        return [card for card in self.graveyard if card_of(card).is_zombie]

    @property
    def buried_creatures(self) -> list[str]:
        return [card for card in self.graveyard if card_of(card).is_creature]

    @property
    def devotion(self) -> int:
        """To black."""
        return sum(pack.card.cost.count("B") * pack.count for pack in self.battlefield)

    @property
    def skips_upkeep(self) -> bool:
        return not self.hand and bool(self.having(Keyword.SKIPS_UPKEEP))

    @property
    def questions(self) -> list[Card]:
        """The cards that the table must describe before the game goes on."""
        cards = [card_of(spell.card) for spell in self.stack]
        looking = [*cards, *(pack.card for pack in self.battlefield)] if self.phase is Phase.RESPONSES else []
        if any(card.digs for card in looking):
            cards += map(card_of, self.graveyard)
        if self.pause and (revealed := self.called(self.pause.word)):
            cards.insert(0, revealed)
        return list({card.key: card for card in cards if card.unanswered}.values())

    @property
    def being_resolved(self) -> list[Task]:
        """The cards for which the Horde's attack waits, since the table resolves them by hand."""
        if self.phase is not Phase.BEFORE_COMBAT:
            return []
        return [task for task in self.checklist if task.by_hand and task.turn == self.turn]

    @property
    def half_blocked(self) -> list[Pack]:
        """The attackers with menace that have only one blocker, by letter."""
        blocked = [pack for pack in self.lettered() if pack.permanent.blockers]
        sizes = self.sizes() if blocked else {}
        return [pack for pack in blocked if not blocking(pack.permanent, sizes[pack.number])]

    @property
    def defenders(self) -> list[int]:
        return [*self.survivors, *(walker.number for walker in self.walkers)]

    @property
    def most_sacrifices(self) -> int:
        """How many creatures the spells on the stack could turn into Zombies."""
        spells = sum(card_of(spell.card).does(EffectKind.ZOMBIES_BY_SACRIFICE) for spell in self.stack)
        return spells * len(self.survivors)

    @property
    def starving(self) -> list[Pack]:
        """What goes at the end step, unless the survivors have a creature."""
        return [] if self.creatures else self.having(Keyword.NEEDS_CREATURES)

    def having(self, keyword: Keyword) -> list[Pack]:
        return [pack for pack in self.battlefield if keyword in pack.card.keywords]

    def cards_in(self, zone: Zone) -> tuple[str, ...]:
        match zone:
            case Zone.STACK:
                return tuple(spell.card for spell in self.stack)
            case Zone.SUSPENDED:
                return tuple(waiting.card for waiting in self.suspended)
            case Zone.BATTLEFIELD:
                real = (pack for pack in self.battlefield if not pack.made)
                return tuple(pack.permanent.card for pack in real for _ in range(pack.count))
        cards: tuple[str, ...] = getattr(self, zone)
        return cards

    def deck(self) -> Counter[str]:
        """The cards of every zone, each as the table has described it so far."""
        return Counter(card for zone in Zone for card in self.cards_in(zone))

    def every_card(self) -> list[Card]:
        """One of each in the deck, and then of each token that was made, by name."""
        made = {pack.permanent.card for pack in self.battlefield} - (deck := self.deck()).keys()
        return [card_of(key) for keys in (deck, made) for key in sorted(keys, key=str.casefold)]

    def called(self, word: str) -> Card | None:
        return next((card for card in self.every_card() if card.word == word), None)

    def lettered(self) -> list[Pack]:
        """The battlefield as players see it: one pack for each letter."""
        packs: dict[int, Pack] = {}
        for pack in self.battlefield:
            count = pack.count + (packs[pack.number].count if pack.number in packs else 0)
            packs[pack.number] = Pack(pack.permanent, count, number=pack.number)
        return list(packs.values())

    def sizes(self) -> dict[int, Size]:
        """The present size of each creature, by its pack's number."""
        lords = [(pack, pack.card.lord) for pack in self.battlefield if pack.card.lord]
        return {pack.number: self._size(pack, lords) for pack in self.battlefield if pack.is_creature}

    def _size(self, pack: Pack, lords: Sequence[tuple[Pack, Lord]]) -> Size:
        card, state = pack.card, pack.permanent
        growth, keywords = state.counters - state.shrunk, list(card.keywords)
        if Keyword.COUNTS_ZOMBIES in keywords:
            growth += self.zombies + len(self.buried_zombies) + self.own_zombies
        if Keyword.COUNTS_OWN_DEAD in keywords:
            growth += self.own_dead
        power, toughness = card.size or (0, 0)
        power, toughness = power + state.stitched[0] + state.pumped, toughness + state.stitched[1]
        for source, lord in lords:
            times = source.count - 1 if source is pack and lord.spares_itself else source.count
            if times and card.is_a(lord.among):
                power, toughness = power + times * lord.power, toughness + times * lord.toughness
                keywords += [Keyword.DEATHTOUCH, *lord.keywords] if lord.deathtouch else lord.keywords
        others = tuple(dict.fromkeys(each for each in keywords if each is not Keyword.DEATHTOUCH))
        return Size(power + growth, toughness + growth, Keyword.DEATHTOUCH in keywords, others)

    def keywords(self, pack: Pack, sizes: Mapping[int, Size]) -> tuple[Keyword, ...]:
        """Of any permanent."""
        return sizes[pack.number].keywords if pack.number in sizes else pack.card.keywords

    def aims(self, pack: Pack) -> list[int]:
        """The defenders that the creatures of its letter attack."""
        defenders = {each.defender for each in self.battlefield if each.number == pack.number}
        return sorted(defender for defender in defenders if defender is not None)

    def threats(self) -> dict[int, int]:
        """The damage that each defender takes if nothing more is blocked. Poison is apart."""
        if self.fog or not (attackers := self.attackers):
            return {}
        sizes, threats = self.sizes(), Counter[int]()
        for pack in attackers:
            size = sizes[pack.number]
            damage = foreseen(pack.permanent, size) * pack.count
            if pack.defender is not None and (damage or not blocking(pack.permanent, size)):
                threats[pack.defender] += 0 if poisons(pack, size) else damage
        # What attacked a planeswalker that has since left deals no damage.
        return {who: threats[who] for who in sorted(threats) if who < FIRST_WALKER or who in self.defenders}

    def incoming(self) -> int:
        """The part of `threats` that comes off the shared life total."""
        return sum(damage for defender, damage in self.threats().items() if defender < FIRST_WALKER)

    def incoming_poison(self) -> int:
        if self.fog or not (attackers := self.attackers):
            return 0
        sizes = self.sizes()
        toxic = (pack for pack in attackers if poisons(pack, sizes[pack.number]))
        return sum(foreseen(pack.permanent, sizes[pack.number]) * pack.count for pack in toxic)

    def lethal(self) -> bool:
        """Whether what is incoming takes all their life, or poisons them."""
        return self.incoming() >= self.life or self.poison + self.incoming_poison() >= self.lethal_poison

    def walker(self, number: int) -> str:
        """Its name, for showing."""
        names = {walker.number: walker.name for walker in self.walkers}
        return names.get(number) or tr("a lost planeswalker")


def unblocked(board: Board, defender: int) -> list[Pack]:
    """Those that trample over their blockers too."""
    sizes = board.sizes()
    return [
        pack
        for pack in board.attackers
        if pack.defender == defender
        and (not pack.permanent.blockers or foreseen(pack.permanent, sizes[pack.number]))
    ]


def poisons(attacker: Pack, size: Size) -> bool:
    return size.has(Keyword.INFECT) and (attacker.defender or 0) < FIRST_WALKER


def leavers(board: Board) -> list[int]:
    """The seats that have left the game, and that unblocked creatures still attack."""
    return [seat for seat in board.threats() if seat < FIRST_WALKER and seat not in board.survivors]
