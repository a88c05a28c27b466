"""`Battle`: the board while one move changes it. It moves cards, and notes what that triggers."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from games.events import Event
from games.horde import checklist, events
from games.horde.abilities import Effect, EffectKind, Keyword, TaskKind, Trigger
from games.horde.board import Board, Spell, Suspended, Task, Zone
from games.horde.cards import ZOMBIE, Kind, tally
from games.horde.chance import Chance, Lot, Lots, Purpose
from games.horde.custom import card_of
from games.horde.packs import Pack, Permanent, headcount, roll_call
from games.turn import Turn

MOST_CREATURES = 2000  # effects make no token past this, since each attacker picks its own defender


class Pending(NamedTuple):
    source: str
    effect: Effect
    times: int
    pack: Pack | None = None  # whom it concerns, as they then were: mostly those that have the ability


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

    def trigger(
        self, trigger: Trigger, packs: Iterable[Pack], times: int = 1, about: Pack | None = None
    ) -> None:
        for pack in packs if times else ():
            for effect in pack.card.on.get(trigger, ()):
                self.pending.append(Pending(pack.permanent.card, effect, times * pack.count, about or pack))

    def set_task(
        self, card: str, amount: int, defender: int | None = None, kind: TaskKind | None = None
    ) -> None:
        task = Task(card, amount, defender, kind=kind)
        if self.board.rules_version > 1:  # it can outlast its turn, and is ticked off
            task = replace(task, turn=self.board.turn, owed_by=checklist.owed_by(self.board, defender))
        self.assigned.append(task)
        self.update(checklist=checklist.merged([*self.board.checklist, task]))

    def shuffle_in(self, cards: Sequence[str]) -> None:
        self.update(library=self.chance.shuffled(Purpose.LIBRARY, [*self.board.library, *cards]))

    # The battlefield.

    def find(self, pack: Pack) -> Pack | None:
        """As many of a pack as are still there, as they are now."""
        for now in self.board.battlefield:
            if (now.number, now.made, now.defender) == (pack.number, pack.made, pack.defender):
                is_same = now.permanent.card == pack.permanent.card
                return replace(now, count=min(now.count, pack.count)) if is_same else None
        return None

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

    def enter(self, packs: Sequence[Pack], *, from_graveyard: bool = False) -> None:
        """They enter together."""
        swell = self.board.zombies + len(self.board.buried_zombies)
        if from_graveyard:
            self.take([pack.permanent.card for pack in packs for _ in range(pack.count)], Zone.GRAVEYARD)
        packs = [each for pack in packs for each in self._as_they_enter(pack, swell)]
        self.place(packs)
        self.trigger(Trigger.ARRIVES, packs)
        zombies = headcount(pack for pack in packs if pack.card.is_zombie)
        self.trigger(Trigger.ZOMBIE_ENTERS, self.board.battlefield, zombies)
        for pack in packs:
            if pack.is_creature and not pack.card.is_a("black"):
                number = next(
                    each.number for each in self.board.battlefield if each.permanent == pack.permanent
                )
                entered = replace(pack, number=number, count=1)
                self.trigger(Trigger.NONBLACK_ENTERS, self.board.battlefield, pack.count, entered)

    def _as_they_enter(self, pack: Pack, swell: int) -> list[Pack]:
        card, counters = pack.card, pack.permanent.counters
        if Keyword.UNBREATHING in card.keywords:
            counters += swell
        if Keyword.AMPLIFY in card.keywords:
            counters += sum(card_of(held).is_zombie for held in self.board.hand)
        tapped = pack.permanent.tapped or Keyword.ENTERS_TAPPED in card.keywords
        pack = changed(pack, counters=counters, tapped=tapped, charges=card.vanishing)
        if Keyword.STITCHED in card.keywords:
            return [self._stitched(replace(pack, count=1)) for _ in range(pack.count)]
        return [pack]

    def _stitched(self, pack: Pack) -> Pack:
        """House rule: the Horde exiles at least one creature card. How many and which is random."""
        if not (corpses := self.board.buried_creatures):
            return pack
        count = self.chance.pick(Purpose.STITCH, range(1, len(corpses) + 1))
        parts = self.chance.shuffled(Purpose.STITCH, corpses)[:count]
        self.take(parts, Zone.GRAVEYARD)
        self.put(parts, Zone.EXILE)
        self.tell(events.Stitched(tally(parts), pack.permanent.card))
        powers, toughnesses = zip(*(card_of(part).size or (0, 0) for part in parts), strict=True)
        return changed(pack, stitched=(sum(powers), sum(toughnesses)))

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
        sizes = self.board.sizes()
        undying = [pack for pack in dying if Keyword.UNDYING in self.board.keywords(pack, sizes)]
        self.put(self.leave(packs), Zone.GRAVEYARD)
        for pack in undying:
            if pack.permanent.counters <= 0 and not pack.made:
                self.pending.append(Pending(pack.permanent.card, Effect(EffectKind.RISE_AGAIN), pack.count))
        self.trigger(Trigger.DIES, dying)
        creatures = headcount(pack for pack in dying if pack.is_creature)
        self.trigger(Trigger.CREATURE_DIES, [*self.board.battlefield, *packs], creatures)
        self.trigger(Trigger.ANOTHER_ZOMBIE_DIES, self.board.battlefield, zombies)
        for pack in packs:
            itself = pack.card.is_zombie and not pack.permanent.unearthed
            self.trigger(Trigger.ANOTHER_ZOMBIE_DIES, [pack], zombies - 1 if itself else zombies)

    def bury(self, packs: Sequence[Pack]) -> list[Pack]:
        """Destroy with no regeneration. Returns those that were not indestructible."""
        sizes = self.board.sizes()
        mortal = [pack for pack in packs if Keyword.INDESTRUCTIBLE not in self.board.keywords(pack, sizes)]
        if spared := [pack for pack in packs if pack not in mortal]:
            self.tell(events.Withstood(roll_call(spared)))
        self.kill(mortal)
        return mortal

    def wounded(self, pack: Pack, hits: Sequence[int], *, deathtouch: bool) -> Pack:
        """The pack after damage from several sources at once, for the caller to swap in."""
        hits, permanent = [hit for hit in hits if hit > 0], pack.permanent
        if not hits:
            return pack
        if Keyword.UNBREATHING in pack.card.keywords:
            if permanent.counters > 0:
                pack = changed(pack, counters=permanent.counters - 1)
            if not self.board.having(Keyword.NO_PREVENTION):
                return pack
        self.trigger(Trigger.DAMAGED, [pack], len(hits))
        if self.board.having(Keyword.ALL_DAMAGE_WITHERS):
            return changed(pack, counters=pack.permanent.counters - sum(hits), doomed=deathtouch)
        return changed(pack, damage=permanent.damage + sum(hits), doomed=deathtouch)

    def sacrifice(self, among: Sequence[Pack], count: int = 1) -> None:
        """The Horde chooses at random: each creature is as likely as any other."""
        if drawn := self._at_random(among, count):
            self.tell(events.Sacrificed(roll_call(drawn)))
            self.kill(drawn)

    def _at_random(self, among: Sequence[Pack], count: int) -> list[Pack]:
        singles = [single for pack in among for single in [replace(pack, count=1)] * pack.count]
        drawn = Counter(self.chance.sacrifices(singles, count))
        return [replace(pack, count=times) for pack, times in drawn.items()]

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
        stack = sorted([*self.board.stack, *spells], key=lambda spell: order.index(card_of(spell.card).kind))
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

    def draw(self, count: int, source: str = "") -> None:
        if cards := self.board.library[:count]:
            self.update(library=self.board.library[count:], hand=(*self.board.hand, *cards))
            self.tell(events.Drew(tally(cards), source))

    def discard(self, count: int) -> None:
        """House rule: a card whose madness is paid waits in the hand, to be cast with the next reveal."""
        picked = self.chance.shuffled(Purpose.DISCARD, self.board.hand)[:count]
        mad = [card for card in picked if Keyword.MADNESS in card_of(card).keywords and self.board.has_mana]
        if mad:
            self.tell(events.MadnessPaid(tally(mad)))
        if cards := [card for card in picked if card not in mad]:
            self.take(cards, Zone.HAND)
            self.tell(events.Discarded(tally(cards)))
            self._bury(cards)

    def heal(self, amount: int, source: str = "") -> None:
        """The Horde's life is its library: the oldest cards of the graveyard are shuffled back in."""
        if forbidding := self.board.having(Keyword.HORDE_GAINS_NO_LIFE):
            self.tell(events.GainForbidden(forbidding[0].permanent.card))
            return
        cards = self.board.graveyard[:amount]
        self.update(graveyard=self.board.graveyard[amount:])
        self.shuffle_in(cards)
        self.tell(events.Healed(len(cards), source))

    def _bury(self, cards: Sequence[str]) -> None:
        board = self.board
        exiled = [card for card in cards if card_of(card).kind is Kind.TOKEN and not board.buries_tokens]
        pays = board.has_mana and not board.having(Keyword.SILENCES_GRAVEYARDS)
        flashing = {card for card in set(cards) - set(exiled) if Keyword.FLASHBACK in card_of(card).keywords}
        paid = [card for card in cards if card in flashing and pays]
        buried = [card for card in cards if card not in exiled and card not in paid]
        self.update(graveyard=(*board.graveyard, *buried), exile=(*board.exile, *exiled))
        self.flash_back(paid)

    def flash_back(self, cards: Sequence[str]) -> None:
        if cards:
            self.put(cards, Zone.SUSPENDED)
            self.tell(events.FlashbackPaid(tally(cards)))

    # What needs no trigger to happen.

    def cull(self) -> bool:
        """One round of what needs no trigger to happen. Returns whether anything did."""
        return self._wake_gods() or self._keep_one_of_each_legend() or self._bring_out_the_dead()

    def _wake_gods(self) -> bool:
        gods = [pack for pack in self.board.battlefield if pack.card.devotion]
        turning = [p for p in gods if p.permanent.dormant != (self.board.devotion < p.card.devotion)]
        self.swap(turning, [withdrawn(pack, dormant=not pack.permanent.dormant) for pack in turning])
        return bool(turning)

    def _keep_one_of_each_legend(self) -> bool:
        legends = self.board.having(Keyword.LEGENDARY) + self.board.having(Keyword.WORLD)
        for card, count in roll_call(legends):
            if count > 1:
                spare = self._at_random([pack for pack in legends if pack.permanent.card == card], count - 1)
                self.tell(events.Supplanted(roll_call(spare)))
                self.kill(spare)
                return True
        return False

    def _bring_out_the_dead(self) -> bool:
        """Creatures with lethal damage or no toughness die or regenerate."""
        sizes, dead, saved, spared = self.board.sizes(), list[Pack](), list[Pack](), list[Pack]()
        for pack in self.board.battlefield:
            toughness = sizes[pack.number].toughness if pack.number in sizes else None
            keywords, state = self.board.keywords(pack, sizes), pack.permanent
            if toughness is not None and toughness <= 0:
                dead.append(pack)
            elif Keyword.INDESTRUCTIBLE in keywords:
                spared += [pack] if state.doomed else []
            elif state.doomed or (toughness is not None and state.damage >= toughness):
                regenerates = Keyword.REGENERATE in keywords and self.board.has_mana
                (saved if regenerates else dead).append(pack)
        if dying := [pack for pack in dead if not pack.permanent.unearthed]:
            self.tell(events.Died(roll_call(dying)))
        if dead:
            self.kill(dead)
        if saved:
            self.tell(events.Regenerated(roll_call(saved)))
            self.swap(saved, (withdrawn(pack, tapped=True, damage=0, doomed=False) for pack in saved))
        if spared:
            self.tell(events.Withstood(roll_call(spared)))
            self.alter(spared, doomed=False)
        return bool(dead or saved or spared)


def changed(pack: Pack, **changes: Any) -> Pack:
    return replace(pack, permanent=replace(pack.permanent, **changes))


def withdrawn(pack: Pack, **changes: Any) -> Pack:
    """Changed, and out of combat."""
    return replace(changed(pack, attacking=False, blockers=(), **changes), defender=None)
