"""What each effect on a card does, and `settle`, which runs triggers until the board is still."""

from collections.abc import Callable

from games.horde import events
from games.horde.battle import Battle, changed
from games.horde.board import Zone
from games.horde.cards import EffectKind, tally
from games.horde.chance import Purpose
from games.horde.packs import Pack, Permanent


def settle(battle: Battle) -> None:
    while True:
        while battle.cull():  # a lord's death can be the death of others
            pass
        if not battle.pending:
            return
        source, (kind, amount), times = battle.pending.popleft()
        if kind in _ADDING_UP:
            while battle.pending and battle.pending[0][:2] == (source, (kind, amount)):
                times += battle.pending.popleft().times
            _ADDING_UP[kind](battle, source, amount * times)
        else:
            for _ in range(times):
                _ONE_BY_ONE[kind](battle, source, amount)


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


def _syphon_by_devotion(battle: Battle, source: str, _amount: int) -> None:
    _syphon(battle, source, sum(pack.card.cost.count("B") * pack.count for pack in battle.board.battlefield))


def _wither(battle: Battle, _source: str, amount: int) -> None:
    living = [pack for pack in battle.board.creatures if not pack.card.is_zombie]
    battle.swap(living, (changed(pack, shrunk=pack.permanent.shrunk + amount) for pack in living))


def _raise_one(battle: Battle, source: str, _amount: int) -> None:
    if buried := battle.board.buried_zombies:
        card = battle.chance.pick(Purpose.RAISE, buried)
        battle.take([card], Zone.GRAVEYARD)
        battle.put([card], Zone.HAND)
        battle.tell(events.ReturnedToHand(card, source))


def _raise_all(battle: Battle, source: str, _amount: int) -> None:
    if buried := battle.board.buried_zombies:
        battle.tell(events.Raised(tally(buried), source))
        battle.enter([Pack(Permanent(card, tapped=True), count) for card, count in tally(buried)])
        battle.take(buried, Zone.GRAVEYARD)


def _zombies_by_sacrifice(battle: Battle, source: str, _amount: int) -> None:
    given = min(battle.sacrifices, len(battle.board.survivors))
    battle.sacrifices -= given
    battle.make(given, source)


def _sacrifice_non_zombie(battle: Battle, _source: str, _amount: int) -> None:
    battle.sacrifice([pack for pack in battle.board.creatures if not pack.card.is_zombie])


def _task_for_one(battle: Battle, source: str, amount: int) -> None:
    battle.set_task(source, amount, battle.chance.pick(Purpose.SURVIVOR, battle.board.survivors))


_Handler = Callable[[Battle, str, int], object]

# Many triggers of these are done as one, so the death of a thousand Zombies is one step and one line.
_ADDING_UP: dict[EffectKind, _Handler] = {
    EffectKind.DISCARD: lambda battle, _source, amount: battle.discard(amount),
    EffectKind.DRAIN: _drain,
    EffectKind.DRAIN_ONE: _drain_one,
    EffectKind.MILL: lambda battle, source, amount: battle.mill(amount, source),
    EffectKind.SYPHON: _syphon,
    EffectKind.TAPPED_ZOMBIES: lambda battle, source, amount: battle.make(amount, source, tapped=True),
    EffectKind.TASK: lambda battle, source, amount: battle.set_task(source, amount),
    EffectKind.WITHER: _wither,
    EffectKind.ZOMBIES: lambda battle, source, amount: battle.make(amount, source),
}
_ONE_BY_ONE: dict[EffectKind, _Handler] = {
    EffectKind.RAISE_ALL: _raise_all,
    EffectKind.RAISE_ONE: _raise_one,
    EffectKind.SACRIFICE: lambda battle, _source, _amount: battle.sacrifice(battle.board.creatures),
    EffectKind.SACRIFICE_NON_ZOMBIE: _sacrifice_non_zombie,
    EffectKind.SYPHON_BY_DEVOTION: _syphon_by_devotion,
    EffectKind.TASK_FOR_ONE: _task_for_one,
    EffectKind.ZOMBIES_BY_HALF: lambda battle, source, _amount: battle.make(
        battle.board.zombies // 2, source
    ),
    EffectKind.ZOMBIES_BY_SACRIFICE: _zombies_by_sacrifice,
}
