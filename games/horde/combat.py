"""The Horde's attack, and combat damage."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from games.horde import events
from games.horde.abilities import Keyword, Trigger
from games.horde.battle import Battle, changed, withdrawn
from games.horde.blocking import blocking, blow, strikes
from games.horde.board import FIRST_WALKER, Phase, poisons
from games.horde.chance import Purpose
from games.horde.effects import settle
from games.horde.packs import Blocker, Pack, Size, headcount, roll_call


def declare(battle: Battle) -> bool:
    """Everything that can attack does, and each picks its own defender. Returns whether any could."""
    board, sizes = battle.board, battle.board.sizes()
    able = [
        pack
        for pack in board.creatures
        if not (pack.permanent.tapped or pack.permanent.pacified or sizes[pack.number].has(Keyword.DEFENDER))
    ]
    if not able:
        return False
    hunters = [pack for pack in able if Keyword.HUNTS_PLAYERS in pack.card.keywords]
    attackers = []
    for packs, defenders in (
        ([p for p in able if p not in hunters], board.defenders),
        (hunters, board.survivors),
    ):
        for pack, aims in zip(packs, battle.chance.aims(packs, defenders) if packs else (), strict=True):
            charging = changed(pack, tapped=True, attacking=True)
            attackers += [replace(charging, count=aims[who], defender=who) for who in sorted(aims)]
    battle.swap(able, attackers)
    battle.update(phase=Phase.BLOCKS)
    battle.tell(events.Attacked(headcount(able)))
    battle.trigger(Trigger.ATTACKS, battle.board.attackers)
    settle(battle)
    return True


def deal_damage(battle: Battle) -> None:
    """First strike, and then the rest. It stops short if first strike has cost the survivors the game."""
    if not battle.board.fog:
        sizes = battle.board.sizes()
        menacing = [
            p
            for p in battle.board.attackers
            if blocking(p.permanent, sizes[p.number]) != p.permanent.blockers
        ]
        if menacing:
            battle.tell(events.BlockFailed(roll_call(menacing)))
            battle.alter(menacing, blockers=())
        _exchange_blows(battle, first=True)
        if battle.board.fallen:
            return
        _exchange_blows(battle, first=False)
    attackers = battle.board.attackers
    battle.swap(attackers, map(withdrawn, attackers))


def _exchange_blows(battle: Battle, *, first: bool) -> None:
    sizes = battle.board.sizes()
    striking = [
        pack for pack in battle.board.attackers if strikes(pack.permanent, sizes[pack.number], first=first)
    ]
    _hit_defenders(battle, striking, sizes)
    left = _hit_blockers(battle, striking, sizes)
    blocked, wounded = [pack for pack in battle.board.attackers if pack.permanent.blockers], []
    for pack in blocked:
        hitting = [each for each in pack.permanent.blockers if each.first_strike == first]
        deathtouch = any(each.deathtouch and each.power > 0 for each in hitting)
        hit = battle.wounded(pack, [each.power for each in hitting], deathtouch=deathtouch)
        wounded.append(changed(hit, blockers=left.get(pack.number, pack.permanent.blockers)))
    battle.swap(blocked, wounded)
    if gained := sum(
        sizes[p.number].power * p.count for p in striking if sizes[p.number].has(Keyword.LIFELINK)
    ):
        battle.heal(gained)
    settle(battle)


def _hit_defenders(battle: Battle, striking: list[Pack], sizes: Mapping[int, Size]) -> None:
    damage, poison = Counter[int](), 0
    for pack in striking:
        size = sizes[pack.number]
        through = blow(size, pack.permanent.blockers).through * pack.count
        if not through or pack.defender is None:
            continue
        if poisons(pack, size):
            poison += through
        else:
            damage[pack.defender] += through
        if pack.defender < FIRST_WALKER:
            battle.trigger(Trigger.CONNECTS, [pack])
    _hit_walkers(battle, damage)
    if lost := sum(amount for defender, amount in damage.items() if defender < FIRST_WALKER):
        battle.update(life=battle.board.life - lost)
        battle.tell(events.Struck(lost))
    if poison:
        battle.update(poison=battle.board.poison + poison)
        battle.tell(events.Poisoned(poison))


def _hit_walkers(battle: Battle, damage: Mapping[int, int]) -> None:
    """Its owner keeps a die on it too, so the damage goes on the checklist while it lives."""
    kept = []
    for walker in battle.board.walkers:
        taken, loyalty = damage.get(walker.number, 0), walker.loyalty
        if taken and loyalty is not None:
            loyalty = max(0, loyalty - taken)
            battle.tell(events.WalkerHit(walker.name, taken, loyalty))
        if loyalty != 0:
            kept.append(replace(walker, loyalty=loyalty))
            if taken:
                battle.set_task("", taken, walker.number)
    battle.update(walkers=tuple(kept))


def _hit_blockers(
    battle: Battle, striking: list[Pack], sizes: Mapping[int, Size]
) -> dict[int, tuple[Blocker, ...]]:
    """Returns each letter's blockers as that leaves them, where their toughness is known."""
    left, numbers = {}, {pack.number for pack in striking}
    for pack in battle.board.lettered():
        alive = [each for each in pack.permanent.blockers if each.toughness != 0]
        if pack.number not in numbers or not alive:
            continue
        size, order = sizes[pack.number], battle.chance.shuffled(Purpose.BLOCKERS, alive)
        if battle.board.having(Keyword.ALL_DAMAGE_WITHERS):
            size = size._replace(keywords=(*size.keywords, Keyword.WITHER))
        battle.tell(events.BlockersHit(pack.permanent.card, pack.count, size, order))
        after, _through, slain = blow(size, order)
        battle.trigger(Trigger.HITS_BLOCKER, [pack])
        battle.trigger(Trigger.SLAYS_TOUGHNESS, [pack], slain)
        if after != order:
            left[pack.number] = after
    return left
