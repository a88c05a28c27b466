"""`Battle`: the board while one move changes it. It moves cards, and notes what that triggers."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from games.events import Event
from games.horde import checklist, events
from games.horde.board import Board, Spell, Suspended, Task, Zone
from games.horde.cards import CARDS, ZOMBIE, Effect, Keyword, Kind, Trigger, tally
from games.horde.chance import Chance, Lot, Lots, Purpose
from games.horde.packs import Pack, Permanent, headcount, roll_call
from games.turn import Turn

MOST_CREATURES = 2000  # effects make no token past this, since each attacker picks its own defender


class Pending(NamedTuple):
    source: str
    effect: Effect
    times: int


class Battle:
    """Where a method takes packs, each stands for `count` members of the like pack on the battlefield."""

    def __init__(self, board: Board, turn: Turn, spare_lots: Iterable[Lot] = ()) -> None:
        self.board = board
        self.turn = turn
        self.chance = Lots(turn.dice, spare_lots) if board.rules_version > 1 else Chance(turn.dice)
        self.assigned: list[Task] = []
        self.pending: deque[Pending] = deque()
        self.sacrifices = 0  # what the survivors gave to Syphon Flesh

    def update(self, **changes: Any) -> None:
        self.board = replace(self.board, **changes)

    def tell(self, event: Event) -> None:
        self.turn.tell(event)

    def trigger(self, trigger: Trigger, packs: Iterable[Pack], times: int = 1) -> None:
        for pack in packs if times else ():
            for effect in pack.card.on.get(trigger, ()):
                self.pending.append(Pending(pack.permanent.card, effect, times * pack.count))

    def set_task(self, card: str, amount: int, defender: int | None = None) -> None:
        task = Task(card, amount, defender)
        if self.board.rules_version > 1:  # it can outlast its turn, and is ticked off
            task = replace(task, turn=self.board.turn, owed_by=checklist.owed_by(self.board, defender))
        self.assigned.append(task)
        self.update(checklist=checklist.merged([*self.board.checklist, task]))

    def shuffle_in(self, cards: Sequence[str]) -> None:
        self.update(library=self.chance.shuffled(Purpose.LIBRARY, [*self.board.library, *cards]))

    # The battlefield.

    def lift(self, packs: Iterable[Pack]) -> None:
        taken = Counter[tuple[int, bool, int | None]]()
        for pack in packs:
            taken[pack.number, pack.made, pack.defender] += pack.count
        left = ((pack, taken[pack.number, pack.made, pack.defender]) for pack in self.board.battlefield)
        kept = (replace(pack, count=pack.count - n) if n else pack for pack, n in left if n < pack.count)
        self.update(battlefield=tuple(kept))

    def place(self, packs: Iterable[Pack]) -> None:
        """Each joins its like. Failing that it keeps its letter if that is free, or takes the next."""
        placed = {(pack.number, pack.made, pack.defender): pack for pack in self.board.battlefield}
        numbers = {pack.permanent: pack.number for pack in self.board.battlefield}
        fresh = self.board.next_number
        for pack in packs:
            if pack.permanent not in numbers:
                if pack.number >= 0 and pack.number not in numbers.values():
                    numbers[pack.permanent] = pack.number
                else:
                    numbers[pack.permanent] = fresh
                    fresh += 1
            key = numbers[pack.permanent], pack.made, pack.defender
            count = pack.count + (placed[key].count if key in placed else 0)
            placed[key] = Pack(pack.permanent, count, pack.made, pack.defender, key[0])
        self.update(battlefield=tuple(sorted(placed.values(), key=lambda p: p.number)), next_number=fresh)

    def swap(self, old: Sequence[Pack], new: Iterable[Pack]) -> None:
        if old:
            self.lift(old)
            self.place(new)

    def alter(self, packs: Sequence[Pack], **changes: Any) -> None:
        self.swap(packs, (changed(pack, **changes) for pack in packs))

    def enter(self, packs: Sequence[Pack]) -> None:
        """They enter together. Cards that come from the graveyard must still be in it, to be counted."""
        swell = self.board.zombies + len(self.board.buried_zombies)
        self.place(changed(p, counters=swell) if Keyword.UNBREATHING in p.card.keywords else p for p in packs)
        self.trigger(Trigger.ARRIVES, packs)
        zombies = headcount(pack for pack in packs if pack.card.is_zombie)
        self.trigger(Trigger.ZOMBIE_ENTERS, self.board.battlefield, zombies)

    def make(self, count: int, source: str, card: str = ZOMBIE, *, tapped: bool = False) -> None:
        made = min(count, max(0, MOST_CREATURES - headcount(self.board.creatures)))
        if made and source:
            self.tell(events.TokensMade(card, made, source))
        if made:
            self.enter([Pack(Permanent(card, tapped=tapped), made, made=True)])
        if made < count:
            self.tell(events.Crowded(MOST_CREATURES))

    def leave(self, packs: Sequence[Pack]) -> list[str]:
        """Take them off the battlefield, and return the cards that have somewhere to go."""
        self.lift(packs)
        if unearthed := [pack for pack in packs if pack.permanent.unearthed]:
            self.tell(events.Crumbled(roll_call(unearthed)))
        cards = [pack for pack in packs if not pack.made for _ in range(pack.count)]
        self.put([pack.permanent.card for pack in cards if pack.permanent.unearthed], Zone.EXILE)
        return [pack.permanent.card for pack in cards if not pack.permanent.unearthed]

    def kill(self, packs: Sequence[Pack]) -> None:
        """They die together, so each sees the others go. What was unearthed is exiled, and does not die."""
        dying = [pack for pack in packs if not pack.permanent.unearthed]
        zombies = headcount(pack for pack in dying if pack.card.is_zombie)
        self.put(self.leave(packs), Zone.GRAVEYARD)
        self.trigger(Trigger.DIES, dying)
        self.trigger(Trigger.ANOTHER_ZOMBIE_DIES, self.board.battlefield, zombies)
        for pack in packs:
            itself = pack.card.is_zombie and not pack.permanent.unearthed
            self.trigger(Trigger.ANOTHER_ZOMBIE_DIES, [pack], zombies - 1 if itself else zombies)

    def wounded(self, pack: Pack, hits: Sequence[int], *, deathtouch: bool) -> Pack:
        """The pack after damage from several sources at once, for the caller to swap in."""
        hits, permanent = [hit for hit in hits if hit > 0], pack.permanent
        if not hits:
            return pack
        if Keyword.UNBREATHING in pack.card.keywords:
            return changed(pack, counters=permanent.counters - 1) if permanent.counters > 0 else pack
        self.trigger(Trigger.DAMAGED, [pack], len(hits))
        return changed(pack, damage=permanent.damage + sum(hits), doomed=deathtouch)

    def sacrifice(self, among: Sequence[Pack], count: int = 1) -> None:
        """The Horde chooses at random: each creature is as likely as any other."""
        singles = [single for pack in among for single in [replace(pack, count=1)] * pack.count]
        if drawn := self.chance.sacrifices(singles, count):
            self.tell(events.Sacrificed(roll_call(drawn)))
            self.kill([replace(pack, count=times) for pack, times in Counter(drawn).items()])

    def reletter(self) -> None:
        """Close the gaps between letters: tokens first, and enchantments last."""
        order = sorted(self.board.battlefield, key=lambda pack: -list(Kind).index(pack.card.kind))
        self.update(battlefield=(), next_number=0)
        self.place(replace(pack, number=-1) for pack in order)

    # The other zones.

    def take(self, cards: Iterable[str], zone: Zone) -> None:
        """Remove the first copy of each from a zone other than the battlefield."""
        names, things = list(self.board.cards_in(zone)), list(getattr(self.board, zone))
        for card in cards:
            index = names.index(card)
            del names[index], things[index]
        self.update(**{str(zone): tuple(things)})

    def put(self, cards: Sequence[str], zone: Zone) -> None:
        board = self.board
        match zone:
            case _ if not cards:
                pass
            case Zone.GRAVEYARD:
                self._bury(cards)
            case Zone.LIBRARY:
                self.shuffle_in(cards)
            case Zone.BATTLEFIELD:
                self.enter([Pack(Permanent(card), count) for card, count in tally(cards)])
            case Zone.SUSPENDED:
                self.update(suspended=(*board.suspended, *map(Suspended, cards)))
            case Zone.STACK:
                self.cast(map(Spell, cards))
            case _:
                self.update(**{str(zone): (*board.cards_in(zone), *cards)})

    def cast(self, spells: Iterable[Spell]) -> None:
        order = list(Kind)
        stack = sorted([*self.board.stack, *spells], key=lambda spell: order.index(CARDS[spell.card].kind))
        self.update(stack=tuple(stack))

    def spend(self, spell: Spell) -> None:
        """A spell that has resolved or been countered, and is off the stack."""
        self.put([spell.card], Zone.EXILE if spell.flashback else Zone.GRAVEYARD)

    def mill(self, count: int, source: str = "") -> None:
        cards = self.board.library[:count]
        if cards:
            self.update(library=self.board.library[count:])
            self.tell(events.Milled(tally(cards), source))
            self._bury(cards)

    def discard(self, count: int) -> None:
        if cards := self.chance.shuffled(Purpose.DISCARD, self.board.hand)[:count]:
            self.take(cards, Zone.HAND)
            self.tell(events.Discarded(tally(cards)))
            self._bury(cards)

    def heal(self, amount: int, source: str = "") -> None:
        """The Horde's life is its library: the oldest cards of the graveyard are shuffled back in."""
        cards = self.board.graveyard[:amount]
        self.update(graveyard=self.board.graveyard[amount:])
        self.shuffle_in(cards)
        self.tell(events.Healed(len(cards), source))

    def _bury(self, cards: Sequence[str]) -> None:
        board = self.board
        exiled = [card for card in cards if CARDS[card].kind is Kind.TOKEN and not board.buries_tokens]
        paid = [card for card in cards if Keyword.FLASHBACK in CARDS[card].keywords and board.has_mana]
        buried = [card for card in cards if card not in exiled and card not in paid]
        self.update(graveyard=(*board.graveyard, *buried), exile=(*board.exile, *exiled))
        if paid:
            self.put(paid, Zone.SUSPENDED)
            self.tell(events.FlashbackPaid(tally(paid)))

    # What needs no trigger to happen.

    def cull(self) -> bool:
        """Creatures with lethal damage or no toughness die or regenerate. Returns whether any did."""
        sizes, dead, saved = self.board.sizes(), list[Pack](), list[Pack]()
        for pack in self.board.battlefield:
            toughness = sizes[pack.number].toughness if pack.number in sizes else 1
            if toughness <= 0:
                dead.append(pack)
            elif pack.permanent.doomed or pack.permanent.damage >= toughness:
                regenerates = Keyword.REGENERATE in pack.card.keywords and self.board.has_mana
                if regenerates:
                    saved.append(pack)
                else:
                    dead.append(pack)
        if dying := [pack for pack in dead if not pack.permanent.unearthed]:
            self.tell(events.Died(roll_call(dying)))
        if dead:
            self.kill(dead)
        if saved:
            self.tell(events.Regenerated(roll_call(saved)))
            self.swap(saved, (withdrawn(pack, tapped=True, damage=0, doomed=False) for pack in saved))
        return bool(dead or saved)


def changed(pack: Pack, **changes: Any) -> Pack:
    return replace(pack, permanent=replace(pack.permanent, **changes))


def withdrawn(pack: Pack, **changes: Any) -> Pack:
    """Changed, and out of combat."""
    return replace(changed(pack, attacking=False, blockers=(), **changes), defender=None)
