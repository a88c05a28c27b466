"""What each deed on a card does, and `settle`, which runs triggers until the board is still."""

from collections.abc import Callable

from games.horde.battle import Battle, changed
from games.horde.board import Pack, Permanent, Zone
from games.horde.cards import Deed, tally
from games.horde.chance import Purpose
from games.horde.events import What


def settle(battle: Battle) -> None:
    while True:
        while battle.cull():  # a lord's death can be the death of others
            pass
        if not battle.pending:
            return
        source, (deed, amount), times = battle.pending.popleft()
        if deed in _ADDING_UP:
            while battle.pending and battle.pending[0][:2] == (source, (deed, amount)):
                times += battle.pending.popleft().times
            _ADDING_UP[deed](battle, source, amount * times)
        else:
            for _ in range(times):
                _ONE_BY_ONE[deed](battle, source, amount)


def _drain_one(battle: Battle, source: str, amount: int) -> None:
    battle.update(life=battle.board.life - amount)
    battle.tell(What.DRAINED, amount, source=source)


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
        battle.tell(What.RAISED, cards=((card, 1),), source=source)


def _raise_all(battle: Battle, source: str, _amount: int) -> None:
    if buried := battle.board.buried_zombies:
        battle.tell(What.RETURNED, cards=tally(buried), source=source)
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


_Doer = Callable[[Battle, str, int], object]

# Many triggers of these are done as one, so the death of a thousand Zombies is one step and one line.
_ADDING_UP: dict[Deed, _Doer] = {
    Deed.DISCARD: lambda battle, _source, amount: battle.discard(amount),
    Deed.DRAIN: _drain,
    Deed.DRAIN_ONE: _drain_one,
    Deed.MILL: lambda battle, source, amount: battle.mill(amount, source),
    Deed.SYPHON: _syphon,
    Deed.TAPPED_ZOMBIES: lambda battle, source, amount: battle.make(amount, source, tapped=True),
    Deed.TASK: lambda battle, source, amount: battle.set_task(source, amount),
    Deed.WITHER: _wither,
    Deed.ZOMBIES: lambda battle, source, amount: battle.make(amount, source),
}
_ONE_BY_ONE: dict[Deed, _Doer] = {
    Deed.RAISE_ALL: _raise_all,
    Deed.RAISE_ONE: _raise_one,
    Deed.SACRIFICE: lambda battle, _source, _amount: battle.sacrifice(battle.board.creatures),
    Deed.SACRIFICE_NON_ZOMBIE: _sacrifice_non_zombie,
    Deed.SYPHON_BY_DEVOTION: _syphon_by_devotion,
    Deed.TASK_FOR_ONE: _task_for_one,
    Deed.ZOMBIES_BY_HALF: lambda battle, source, _amount: battle.make(battle.board.zombies // 2, source),
    Deed.ZOMBIES_BY_SACRIFICE: _zombies_by_sacrifice,
}
