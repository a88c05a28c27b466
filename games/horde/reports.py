"""What survivors can report. Each function says what it read with `Filing.file`, and then does it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from games.game import IllegalMove
from games.horde import checklist, notation
from games.horde.battle import Battle, changed, withdrawn
from games.horde.board import Blocker, Board, Pack, Phase, Task, Walker, Zone, headcount, roll_call
from games.horde.cards import CARDS, GIANT, ZOMBIE, Kind, Tally, tally
from games.horde.effects import settle
from games.horde.events import Aim, Report
from games.horde.position import Past

MOST_WALKERS = 12
MOST_BLOCKERS = 20  # on one attacker
LONGEST_NAME = 30
ENDS = ("top", "bottom")  # of the library


@dataclass(frozen=True, slots=True)
class Filing:
    """One report on its way in."""

    battle: Battle
    seat: int
    verb: str
    typed: Sequence[str]  # the words after the verb
    earlier: Past | None = None  # this same report, when an undo has it made again
    named: list[Pack] = field(default_factory=list)  # what its letters and names turn out to mean
    ticked: list[Task] = field(default_factory=list)

    @property
    def board(self) -> Board:
        return self.battle.board

    @property
    def words(self) -> list[str]:
        return [word.lower() for word in self.typed]

    def file(self, amount: int = 0, cards: Tally = (), words: Sequence[str] = ()) -> None:
        filed = Report(self.seat, self.verb, amount, cards, tuple(words))
        if self.battle.turn.rules_version > 1:  # a report is saved, and version 1's saves have neither
            blocked = headcount(pack for pack in self.named if pack.permanent.blockers)
            filed = replace(filed, aims=self._aims(), blocked=blocked)
        self.battle.turn.tell(filed)

    def _aims(self) -> tuple[Aim, ...]:
        """Whom the named creatures attack, unless there is only one whom they could."""
        if self.battle.turn.seats == 1 and not self.board.walkers:
            return ()
        counts, names = Counter[int](), {walker.number: walker.name for walker in self.board.walkers}
        for pack in self.named:
            if pack.defender is not None:
                counts[pack.defender] += pack.count
        return tuple(Aim(whom, counts[whom], names.get(whom, "")) for whom in sorted(counts))

    def split(self, *flags: str) -> tuple[list[str], list[str]]:
        """The flags that were given, and the other words."""
        return [flag for flag in flags if flag in self.words], [w for w in self.words if w not in flags]

    def packs(self, words: Sequence[str], among: Sequence[Pack]) -> list[Pack]:
        if self.earlier:
            packs = notation.same_packs(self.board, words, self.earlier.packs, among)
        elif self.battle.turn.rules_version > 1:  # version 1 takes the blocked as readily as the unblocked
            packs = notation.packs(self.board, words, self.seat, among, self.verb)
        else:
            packs = notation.packs(self.board, words, self.seat, among)
        self.named.extend(notation.outside_groups(packs, words))
        return packs

    def number(self, least: int = 1) -> int:
        """Files a report that is a number and no more."""
        amount = notation.amount(" ".join(self.words), least)
        self.file(amount)
        return amount

    def targets(self, among: Sequence[Pack]) -> list[Pack]:
        """Files a report that is cards and no more."""
        packs = self.packs(self.words, among)
        self.file(cards=roll_call(packs))
        return packs


def _damage(filing: Filing) -> None:
    flags, words = filing.split("deathtouch")
    amount, packs = notation.amount("".join(words[:1])), filing.packs(words[1:], filing.board.creatures)
    filing.file(amount, roll_call(packs), flags)
    filing.battle.swap(packs, [filing.battle.wounded(p, [amount], deathtouch=bool(flags)) for p in packs])


def _resize(filing: Filing) -> None:
    amount = notation.amount("".join(filing.words[:1]), -notation.LARGEST)
    if not amount:
        raise IllegalMove("That would change nothing.")
    packs = filing.packs(filing.words[1:], filing.board.creatures)
    filing.file(amount, roll_call(packs))
    trait = "shrunk" if filing.verb == "shrink" else "counters"
    filing.battle.swap(packs, [changed(p, **{trait: getattr(p.permanent, trait) + amount}) for p in packs])


def _remove(filing: Filing) -> None:
    cards = filing.battle.leave(filing.targets(filing.board.battlefield))
    filing.battle.put(cards, Zone.HAND if filing.verb == "bounce" else Zone.EXILE)


def _restrain(filing: Filing) -> None:
    """A report can come late, so whatever is restrained is taken not to have attacked."""
    changes = notation.RESTRAINTS[filing.verb]
    packs = filing.targets(filing.board.creatures)
    filing.battle.swap(packs, [withdrawn(pack, **dict.fromkeys(changes, True)) for pack in packs])


def _release(filing: Filing) -> None:
    filing.battle.alter(filing.targets(filing.board.creatures), tapped=False, frozen=False, pacified=False)


def _counter(filing: Filing) -> None:
    if not filing.board.stack:
        raise IllegalMove("The Horde is casting nothing now. If a spell has just resolved, go back a step.")
    cards = notation.cards(filing.board, filing.words, Zone.STACK)
    filing.file(cards=tally(cards))
    for card in cards:
        spell = next(spell for spell in filing.board.stack if spell.card == card)
        filing.battle.take([card], Zone.STACK)
        filing.battle.spend(spell)


def _block(filing: Filing) -> None:
    if filing.board.phase is not Phase.BLOCKS:
        raise IllegalMove("Nothing is attacking now.")
    flags, words = filing.split("first-strike", "deathtouch")
    blocker = Blocker(notation.amount("".join(words[:1]), 0), "first-strike" in flags, "deathtouch" in flags)
    packs = filing.packs(words[1:], filing.board.attackers)
    if any(len(pack.permanent.blockers) >= MOST_BLOCKERS for pack in packs):
        raise IllegalMove(f"An attacker can have at most {MOST_BLOCKERS} blockers.")
    filing.file(blocker.power, roll_call(packs), flags)
    filing.battle.swap(packs, [changed(p, blockers=(*p.permanent.blockers, blocker)) for p in packs])


def _fog(filing: Filing) -> None:
    if filing.words or filing.board.phase in (Phase.SURVIVORS, Phase.END_STEP):
        raise IllegalMove("Report a plain “fog” in the Horde's turn, before its combat damage.")
    if filing.board.fog:
        raise IllegalMove("This turn's combat damage is prevented already.")
    filing.file()
    filing.battle.update(fog=True)


def _edict(filing: Filing) -> None:
    if not filing.board.creatures:
        raise IllegalMove("The Horde has no creature to sacrifice.")
    filing.battle.sacrifice(filing.board.creatures, filing.number())


def _walker(filing: Filing) -> None:
    board, name = filing.board, " ".join(filing.typed) or "Planeswalker"
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise IllegalMove(f"Name the planeswalker in at most {LONGEST_NAME} ordinary characters.")
    if len(board.walkers) >= MOST_WALKERS:
        raise IllegalMove(f"I keep track of at most {MOST_WALKERS} planeswalkers.")
    names = [name, *(f"{name} {number}" for number in range(2, MOST_WALKERS + 1))]
    if filing.earlier:  # later reports may call it by the name that it was given
        names.insert(0, filing.earlier.report.words[0])
    name = next(name for name in names if all(walker.name != name for walker in board.walkers))
    filing.file(words=[name])
    seat = filing.seat if filing.battle.turn.rules_version > 1 else None  # for the checklist
    walkers = (*board.walkers, Walker(board.next_walker, name, seat))
    filing.battle.update(walkers=walkers, next_walker=board.next_walker + 1)


def _dismiss(filing: Filing) -> None:
    walkers, named = filing.board.walkers, " ".join(filing.words)
    gone = next((each for each in walkers if named in (str(each.number), each.name.lower())), None)
    if gone is None:
        raise IllegalMove("You have no such planeswalker in play.")
    filing.file(words=[gone.name])
    filing.battle.update(walkers=tuple(walker for walker in walkers if walker != gone))


def _token(filing: Filing) -> None:
    flags, words = filing.split("giant")
    card, count = GIANT if flags else ZOMBIE, notation.amount(" ".join(words))
    filing.file(cards=((card, count),))
    filing.battle.make(count, "", card)


def _move(filing: Filing) -> None:
    """`move graveyard exile all`: from, to, and the cards."""
    battle, (origin, goal, *names) = filing.battle, [*filing.words, "", ""][: max(2, len(filing.words))]
    source, target = notation.zone(origin), Zone.LIBRARY if goal in ENDS else notation.zone(goal)
    if origin == goal:
        raise IllegalMove("Name two different zones.")
    if target is Zone.STACK and filing.board.phase is not Phase.RESPONSES:
        raise IllegalMove("The Horde is not casting now. A card in its hand is cast with the next reveal.")
    if source is Zone.BATTLEFIELD:
        packs = filing.packs(names, filing.board.battlefield)
        filing.file(cards=roll_call(packs), words=[origin, goal])
        if target is Zone.GRAVEYARD:
            battle.kill(packs)
            return
        cards = battle.leave(packs)
    else:
        cards = notation.cards(filing.board, names, source)
        if target is Zone.BATTLEFIELD and any(CARDS[card].kind is Kind.SORCERY for card in cards):
            raise IllegalMove("A sorcery cannot be on the battlefield.")
        filing.file(cards=tally(cards), words=[origin, goal])
        battle.take(cards, source)
    if source is Zone.LIBRARY:  # it was searched
        battle.shuffle_in([])
    if goal in ENDS:
        library = battle.board.library
        battle.update(library=(*cards, *library) if goal == "top" else (*library, *cards))
    else:
        battle.put(cards, target)


def _mill(filing: Filing) -> None:
    if not filing.board.library:
        left = headcount(filing.board.creatures)
        raise IllegalMove(f"The Horde's library is empty. What is left is its creatures: {left}.")
    filing.battle.mill(filing.number())


REPORTS: dict[str, Callable[[Filing], None]] = {
    "hit": _mill,
    "mill": _mill,
    "heal": lambda filing: filing.battle.heal(filing.number()),
    "discard": lambda filing: filing.battle.discard(filing.number()),
    "edict": _edict,
    "damage": _damage,
    "shrink": _resize,
    "counters": _resize,
    "destroy": lambda filing: filing.battle.alter(filing.targets(filing.board.battlefield), doomed=True),
    "bury": lambda filing: filing.battle.kill(filing.targets(filing.board.battlefield)),
    "exile": _remove,
    "bounce": _remove,
    "tap": _restrain,
    "freeze": _restrain,
    "pacify": _restrain,
    "release": _release,
    "counter": _counter,
    "block": _block,
    "fog": _fog,
    "gain": lambda filing: filing.battle.update(life=filing.board.life + filing.number()),
    "lose": lambda filing: filing.battle.update(life=filing.board.life - filing.number()),
    "walker": _walker,
    "dismiss": _dismiss,
    "zombies": lambda filing: filing.battle.update(own_zombies=filing.number(0)),
    "token": _token,
    "move": _move,
}


def tick_off(filing: Filing) -> None:
    """`done` is for one's own share of the checklist, and `done all` for everybody's."""
    if filing.words not in ([], ["all"]):
        raise IllegalMove("Report “done” for your share of the checklist, or “done all” for everybody's.")
    seats = filing.board.survivors if filing.words else (filing.seat,)
    tasks = [task for task in filing.board.checklist if any(seat in task.owed_by for seat in seats)]
    if filing.earlier:  # an undo can add tasks that nobody has seen yet
        seen = [replace(task, owed_by=()) for task in filing.earlier.tasks]
        tasks = [task for task in tasks if replace(task, owed_by=()) in seen]
    if not tasks:
        raise IllegalMove("Nothing on the checklist waits for you.")
    filing.file(words=filing.words)
    filing.ticked.extend(tasks)
    filing.battle.board = checklist.ticked(filing.board, tasks, seats)


def report(filing: Filing) -> None:
    if filing.verb not in REPORTS:
        raise IllegalMove(f"I know no such report. One begins with {', '.join(REPORTS)}.")
    REPORTS[filing.verb](filing)
    settle(filing.battle)
