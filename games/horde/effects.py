"""What each effect on a card does, and `settle`, which runs triggers until the board is still."""

from collections.abc import Callable
from functools import partial
from math import ceil

from games.horde import checklist, events
from games.horde.abilities import Count, EffectKind, TaskKind
from games.horde.battle import Battle, Pending, changed
from games.horde.board import Board, Zone
from games.horde.cards import Kind, tally
from games.horde.chance import Purpose
from games.horde.custom import card_of
from games.horde.packs import Pack, Permanent, headcount, roll_call


def settle(battle: Battle) -> None:
    while True:
        while battle.cull():  # a lord's death can be the death of others
            pass
        if not battle.pending:
            return
        _carry_out(battle, battle.pending.popleft())


def _carry_out(battle: Battle, due: Pending) -> None:
    source, effect, times, pack = due
    kind, amount = effect.kind, effect.amount
    if kind in _ON_ITSELF and pack:
        if itself := battle.find(pack):
            _ON_ITSELF[kind](battle, itself, amount * times // pack.count)
    elif kind in _ABOUT_A_CREATURE and pack:
        _ABOUT_A_CREATURE[kind](battle, source, amount * times, pack)
    elif kind in _ADDING_UP and not effect.per:
        while battle.pending and battle.pending[0][:2] == (source, effect):
            times += battle.pending.popleft().times
        _ADDING_UP[kind](battle, source, amount * times)
    elif kind in _SWEEPING:
        for _ in range(times):
            _SWEEPING[kind](battle, source, amount, _among(battle.board, effect.among))
    else:
        for _ in range(times):
            if counted := amount * _count(battle.board, effect.per, pack):
                (_ONE_BY_ONE.get(kind) or _ADDING_UP[kind])(battle, source, counted)


def _count(board: Board, count: Count | None, pack: Pack | None) -> int:
    match count:
        case Count.CHARGES:
            return pack.permanent.charges if pack else 0
        case Count.HALF_LIBRARY:
            return ceil(len(board.library) / 2)
        case Count.HALF_LIFE:
            return max(0, board.life // 2)
        case Count.ZOMBIES:
            return board.zombies
    return 1


def _among(board: Board, among: str) -> list[Pack]:
    if among == "creatures":
        return board.creatures
    return [pack for pack in board.battlefield if pack.card.is_a(among)]


# Life.


def _drain_one(battle: Battle, source: str, amount: int) -> None:
    battle.update(life=battle.board.life - amount)
    battle.tell(events.Drained(amount, source))


def _drain(battle: Battle, source: str, amount: int) -> int:
    """House rule: what each survivor loses comes off the shared total once, unless the table says not."""
    total = amount * (len(battle.board.survivors) if battle.board.drains_each else 1)
    _drain_one(battle, source, total)
    return total


def _syphon(battle: Battle, source: str, amount: int) -> None:
    if amount:
        battle.heal(_drain(battle, source, amount), source)


def _halve_life(battle: Battle, source: str, _amount: int) -> None:
    """Where each survivor loses for themselves, each halves what the last one left."""
    for _ in range(len(battle.board.survivors) if battle.board.drains_each else 1):
        if battle.board.life > 0:
            _drain_one(battle, source, ceil(battle.board.life / 2))


# The graveyard.


def _raise_one(battle: Battle, source: str, _amount: int) -> None:
    if card := _dig_up_a_zombie(battle):
        battle.put([card], Zone.HAND)
        battle.tell(events.ReturnedToHand(card, source))


def _raise_to_library(battle: Battle, source: str, _amount: int) -> None:
    if card := _dig_up_a_zombie(battle):
        battle.update(library=(card, *battle.board.library))
        battle.tell(events.ReturnedToLibrary(card, source))


def _dig_up_a_zombie(battle: Battle) -> str | None:
    if not (buried := battle.board.buried_zombies):
        return None
    battle.take([card := battle.chance.pick(Purpose.RAISE, buried)], Zone.GRAVEYARD)
    return card


def _raise_all(battle: Battle, source: str, _amount: int) -> None:
    if buried := tally(battle.board.buried_zombies):
        battle.tell(events.Raised(buried, source))
        battle.enter([Pack(Permanent(card, tapped=True), n) for card, n in buried], from_graveyard=True)


def _raise_creatures(battle: Battle, source: str, _amount: int) -> None:
    if buried := tally(battle.board.buried_creatures):
        battle.tell(events.Revived(buried, source))
        battle.enter([Pack(Permanent(card), n) for card, n in buried], from_graveyard=True)


def _rise_again(battle: Battle, source: str, amount: int) -> None:
    """Undying. A token that was exiled as it died is not there to return."""
    if count := min(amount, battle.board.graveyard.count(source)):
        battle.tell(events.RoseAgain(((source, count),)))
        battle.enter([Pack(Permanent(source, counters=1), count)], from_graveyard=True)


def _flash_back_all(battle: Battle, _source: str, _amount: int) -> None:
    if battle.board.has_mana:
        spells = [card for card in battle.board.graveyard if card_of(card).kind is Kind.SORCERY]
        battle.take(spells, Zone.GRAVEYARD)
        battle.flash_back(spells)


# The battlefield.


def _wither(battle: Battle, _source: str, amount: int) -> None:
    living = [pack for pack in battle.board.creatures if not pack.card.is_zombie]
    battle.swap(living, (changed(pack, shrunk=pack.permanent.shrunk + amount) for pack in living))


def _pump(battle: Battle, source: str, amount: int, packs: list[Pack]) -> None:
    if creatures := [pack for pack in packs if pack.is_creature]:
        battle.tell(events.Pumped(roll_call(creatures), amount, source))
        battle.swap(creatures, [changed(pack, pumped=pack.permanent.pumped + amount) for pack in creatures])


def _bury(battle: Battle, _source: str, _amount: int, packs: list[Pack]) -> int:
    """Returns how many it destroyed."""
    destroyed = battle.bury(packs)
    if dead := [pack for pack in destroyed if not pack.permanent.unearthed]:
        battle.tell(events.Died(roll_call(dead)))
    return headcount(destroyed)


def _shrink_itself(battle: Battle, pack: Pack, amount: int) -> None:
    battle.tell(events.Shrank(roll_call([pack]), amount))
    battle.alter([pack], shrunk=pack.permanent.shrunk + amount)


def _fade(battle: Battle, pack: Pack, _amount: int) -> None:
    if pack.permanent.charges > 1:
        battle.alter([pack], charges=pack.permanent.charges - 1)
    else:
        _give_up(battle, pack)


def _snare(battle: Battle, source: str, _amount: int, creature: Pack) -> None:
    """Every copy goes off at the first creature."""
    if snares := [pack for pack in battle.board.battlefield if pack.permanent.card == source]:
        for snare in snares:
            _give_up(battle, snare)
        if caught := battle.find(creature):
            battle.alter([caught], doomed=True)


def _give_up(battle: Battle, pack: Pack) -> None:
    battle.tell(events.Sacrificed(roll_call([pack])))
    battle.kill([pack])


def _zombies_by_sacrifice(battle: Battle, source: str, _amount: int) -> None:
    given = min(battle.sacrifices, len(battle.board.survivors))
    battle.sacrifices -= given
    battle.make(given, source)


def _sacrifice_non_zombie(battle: Battle, _source: str, _amount: int) -> None:
    battle.sacrifice([pack for pack in battle.board.creatures if not pack.card.is_zombie])


def _extra_turn(battle: Battle, source: str, _amount: int) -> None:
    battle.update(extra_turns=battle.board.extra_turns + 1)
    battle.tell(events.ExtraTurnWon(source))


# The survivors' own boards.


def _task_for_one(battle: Battle, source: str, amount: int) -> None:
    battle.set_task(source, amount, battle.chance.pick(Purpose.SURVIVOR, battle.board.survivors))


def _task_for_defender(
    battle: Battle, source: str, amount: int, attacker: Pack, kind: TaskKind | None = None
) -> None:
    """Nobody does it for a survivor who has left."""
    if attacker.defender in battle.board.defenders:
        battle.set_task(source, amount, checklist.owed_by(battle.board, attacker.defender)[0], kind)


_Handler = Callable[[Battle, str, int], object]

# Many triggers of these are done as one, so the death of a thousand Zombies is one step and one line.
_ADDING_UP: dict[EffectKind, _Handler] = {
    EffectKind.DISCARD: lambda battle, _source, amount: battle.discard(amount),
    EffectKind.DRAIN: _drain,
    EffectKind.DRAIN_ONE: _drain_one,
    EffectKind.DRAW: lambda battle, source, amount: battle.draw(amount, source),
    EffectKind.HEAL: lambda battle, source, amount: battle.heal(amount, source),
    EffectKind.MILL: lambda battle, source, amount: battle.mill(amount, source),
    EffectKind.RISE_AGAIN: _rise_again,
    EffectKind.SYPHON: _syphon,
    EffectKind.TAPPED_ZOMBIES: lambda battle, source, amount: battle.make(amount, source, tapped=True),
    EffectKind.TASK: lambda battle, source, amount: battle.set_task(source, amount),
    EffectKind.WITHER: _wither,
    EffectKind.ZOMBIES: lambda battle, source, amount: battle.make(amount, source),
}
_ONE_BY_ONE: dict[EffectKind, _Handler] = {
    EffectKind.EXTRA_TURN: _extra_turn,
    EffectKind.FLASH_BACK_ALL: _flash_back_all,
    EffectKind.HALVE_LIFE: _halve_life,
    EffectKind.RAISE_ALL: _raise_all,
    EffectKind.RAISE_CREATURES: _raise_creatures,
    EffectKind.RAISE_ONE: _raise_one,
    EffectKind.RAISE_TO_LIBRARY: _raise_to_library,
    EffectKind.SACRIFICE: lambda battle, _source, amount: battle.sacrifice(battle.board.creatures, amount),
    EffectKind.SACRIFICE_NON_ZOMBIE: _sacrifice_non_zombie,
    EffectKind.SYPHON_BY_DEVOTION: lambda battle, source, _amount: _syphon(
        battle, source, battle.board.devotion
    ),
    EffectKind.TASK_FOR_ONE: _task_for_one,
    EffectKind.ZOMBIES_BY_HALF: lambda battle, source, _amount: battle.make(
        battle.board.zombies // 2, source
    ),
    EffectKind.ZOMBIES_BY_SACRIFICE: _zombies_by_sacrifice,
}
# These are given the Horde's permanents that the effect names.
_SWEEPING: dict[EffectKind, Callable[[Battle, str, int, list[Pack]], object]] = {
    EffectKind.BURY: _bury,
    EffectKind.BURY_AND_DRAW: lambda battle, source, amount, packs: battle.draw(
        _bury(battle, source, amount, packs), source
    ),
    EffectKind.DESTROY: lambda battle, _source, _amount, packs: battle.alter(packs, doomed=True),
    EffectKind.PUMP: _pump,
}
# These are given the pack that has the ability, if it is still there, and the amount for each of it.
_ON_ITSELF: dict[EffectKind, Callable[[Battle, Pack, int], object]] = {
    EffectKind.CHARGE_ITSELF: lambda battle, pack, n: battle.alter(
        [pack], charges=pack.permanent.charges + n
    ),
    EffectKind.FADE_ITSELF: _fade,
    EffectKind.PUMP_ITSELF: lambda battle, pack, n: battle.alter([pack], pumped=pack.permanent.pumped + n),
    EffectKind.SHRINK_ITSELF: _shrink_itself,
}
# These are given the creature that attacked or entered.
_ABOUT_A_CREATURE: dict[EffectKind, Callable[[Battle, str, int, Pack], object]] = {
    EffectKind.ANNIHILATE: partial(_task_for_defender, kind=TaskKind.ANNIHILATED),
    EffectKind.SNARE: _snare,
    EffectKind.TASK_FOR_DEFENDER: _task_for_defender,
}
