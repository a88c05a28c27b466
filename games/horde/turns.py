"""The order of play, and the endings. Play runs on to the next place where the table must be asked."""

from dataclasses import replace

from games.facts import Message
from games.game import IllegalMove
from games.horde import checklist, events, refusals
from games.horde.battle import Battle, changed, withdrawn
from games.horde.board import FIRST_WALKER, SURGE_PER_EMBLEM, Board, Phase, Spell, Suspended, Zone
from games.horde.cards import CARDS, Keyword, Kind, Trigger, tally
from games.horde.chance import Purpose
from games.horde.effects import settle
from games.horde.options import HordeOptions
from games.horde.packs import Pack, Permanent, headcount, roll_call
from games.horde.position import Position
from games.turn import Turn

HORDE_BEATEN = Message("horde.ended.beaten", "the Horde has no library and no creatures left")
OUT_OF_LIFE = Message("horde.ended.out_of_life", "the survivors ran out of life")
BOTH_FELL = Message("horde.ended.both_fell", "the Horde and the survivors fell together")
GAVE_UP = Message("horde.ended.gave_up", "the last survivor gave up")


def begin(options: HordeOptions, turn: Turn) -> Position:
    board = Board(
        survivors=tuple(range(turn.seats)),
        life=options.life(turn.seats),
        library=turn.dice.shuffled(key for key in CARDS for _ in range(options.deck.get(key, 0))),
        free_turns=options.free_turns(turn.seats),
        format=options.format,
        buries_tokens=options.buries_tokens,
        drains_each=options.drains_each,
        emblems=options.emblems,
        rules_version=turn.rules_version,
    )
    battle = Battle(board, turn)
    next_turn(battle)
    return Position(battle.board, (0,) * turn.seats)


def next_turn(battle: Battle) -> None:
    board = battle.board
    if board.survivor_turns < board.free_turns + board.horde_turns:
        battle.update(phase=Phase.SURVIVORS, survivor_turns=board.survivor_turns + 1)
        battle.tell(events.SurvivorsTurnBegan(board.survivor_turns + 1))
        battle.trigger(Trigger.SURVIVORS_UPKEEP, board.battlefield)
        settle(battle)
    else:
        _horde_turn(battle)


def end_turn(battle: Battle, *, no_creatures: bool = False) -> None:
    """Either side's. `no_creatures` is the survivors' word that they control none."""
    if no_creatures and (starving := battle.board.starving):
        battle.tell(events.Sacrificed(roll_call(starving)))
        battle.kill(starving)
    if unearthed := [pack for pack in battle.board.battlefield if pack.permanent.unearthed]:
        battle.leave(unearthed)
    marked = [pack for pack in battle.board.battlefield if pack.permanent.damage or pack.permanent.shrunk]
    battle.alter(marked, damage=0, shrunk=0)
    battle.update(fog=False)
    settle(battle)
    next_turn(battle)


def resolve(battle: Battle, *, wait: bool = False) -> None:
    """With `wait`, the table gets a chance to act between the spells and the attack."""
    if battle.board.stack:
        battle.tell(events.Resolved(tally(battle.board.cards_in(Zone.STACK))))
    while battle.board.stack and battle.board.life > 0:
        spell = battle.board.stack[0]
        battle.update(stack=battle.board.stack[1:])
        if CARDS[spell.card].kind is Kind.SORCERY:
            battle.trigger(Trigger.ARRIVES, [Pack(Permanent(spell.card))])
            settle(battle)
            battle.spend(spell)
        else:
            battle.put([spell.card], Zone.BATTLEFIELD)
            settle(battle)
    if battle.board.life > 0:
        _pay_for_abilities(battle)
    battle.update(phase=Phase.BEFORE_COMBAT)
    if not wait and battle.board.life > 0:
        attack(battle)


def attack(battle: Battle) -> None:
    """Everything that can attack does, and each picks its own defender."""
    able = [pack for pack in battle.board.creatures if not (pack.permanent.tapped or pack.permanent.pacified)]
    if not able:
        _end_step(battle)
        return
    attackers = []
    for pack, aims in zip(able, battle.chance.aims(able, battle.board.defenders), strict=True):
        charging = changed(pack, tapped=True, attacking=True)
        attackers += [replace(charging, count=aims[who], defender=who) for who in sorted(aims)]
    battle.swap(able, attackers)
    battle.update(phase=Phase.BLOCKS)
    battle.tell(events.Attacked(headcount(able)))
    battle.trigger(Trigger.ATTACKS, able)
    settle(battle)


def fight(battle: Battle) -> None:
    if not battle.board.fog:
        _blockers_strike(battle, first_strike=True)
        settle(battle)
        if battle.board.life <= 0:
            return
        _attackers_strike(battle)
        _blockers_strike(battle, first_strike=False)
        settle(battle)
    attackers = battle.board.attackers
    battle.swap(attackers, map(withdrawn, attackers))
    if battle.board.life > 0:
        _end_step(battle)


def judge(board: Board, turn: Turn) -> None:
    """End the game, if it is decided."""
    if board.beaten and board.life <= 0:
        turn.finish((), BOTH_FELL(), drawn=True)
    elif board.beaten:
        turn.win(board.survivors, HORDE_BEATEN())
    elif board.life <= 0:
        turn.finish((), OUT_OF_LIFE())


def leave(position: Position, seat: int, turn: Turn) -> Position:
    """The others play on with the same life. Only an unconfirmed loss can be undone past this."""
    board = position.board
    if seat not in board.survivors:
        raise IllegalMove(refusals.LEFT_ALREADY())
    after = replace(position, board=_without(seat, board), history=(), request=None)
    if board.life <= 0 and after.board.survivors and board.rules_version > 1:  # in version 1 it confirms
        fatal = position.history[-1]
        return replace(after, history=(replace(fatal, board=_without(seat, fatal.board)),))
    if board.decided:
        judge(board, turn)
    elif not after.board.survivors:
        turn.finish((), GAVE_UP())
    return after


def _without(seat: int, board: Board) -> Board:
    board = replace(board, survivors=tuple(each for each in board.survivors if each != seat))
    return board if board.rules_version == 1 else checklist.pruned(board)  # version 1's tasks are nobody's


def _horde_turn(battle: Battle) -> None:
    board = battle.board
    battle.tell(events.HordeTurnBegan(board.horde_turns + 1))
    resting = [pack for pack in board.battlefield if pack.permanent.tapped]
    battle.swap(resting, (changed(pack, tapped=pack.permanent.frozen, frozen=False) for pack in resting))
    gained, surge = divmod(board.surge + len(board.survivors), SURGE_PER_EMBLEM)
    battle.update(horde_turns=board.horde_turns + 1, surge=surge, emblems=board.emblems + gained)
    if gained:
        battle.tell(events.EmblemGained(battle.board.emblems))
    # A spell whose time is up waits with the reveal, so that it too can be countered.
    waiting = tuple(Suspended(each.card, each.time - 1) for each in board.suspended if each.time > 1)
    battle.update(suspended=waiting, phase=Phase.RESPONSES)
    battle.cast(Spell(each.card, flashback=True) for each in board.suspended if each.time <= 1)
    battle.trigger(Trigger.UPKEEP, battle.board.battlefield)
    settle(battle)
    if battle.board.has_mana:
        _reveal(battle)
    if battle.board.stack:
        battle.tell(events.Cast(tally(battle.board.cards_in(Zone.STACK))))
    else:
        resolve(battle, wait=True)


def _reveal(battle: Battle) -> None:
    board = battle.board
    stops = [place for place, card in enumerate(board.library, 1) if CARDS[card].kind is not Kind.TOKEN]
    drawn = stops[board.emblems - 1] if len(stops) >= board.emblems else len(board.library)
    battle.update(library=board.library[drawn:], hand=())
    battle.put([*board.hand, *board.library[:drawn]], Zone.STACK)


def _pay_for_abilities(battle: Battle) -> None:
    if not battle.board.has_mana:
        return
    if rising := [card for card in battle.board.graveyard if Keyword.UNEARTH in CARDS[card].keywords]:
        battle.tell(events.Unearthed(tally(rising)))
        battle.enter([Pack(Permanent(card, unearthed=True), count) for card, count in tally(rising)])
        battle.take(rising, Zone.GRAVEYARD)
        settle(battle)
    while (
        reapers := [pack for pack in battle.board.having(Keyword.REAPS) if not pack.permanent.tapped]
    ) and (corpses := [card for card in battle.board.graveyard if CARDS[card].is_creature]):
        corpse, reaper = battle.chance.pick(Purpose.REAP, corpses), replace(reapers[0], count=1)
        battle.alter([reaper], tapped=True)
        battle.take([corpse], Zone.GRAVEYARD)
        battle.put([corpse], Zone.EXILE)
        battle.tell(events.Reaped(corpse, reaper.permanent.card))
        battle.make(1, reaper.permanent.card)
        settle(battle)


def _attackers_strike(battle: Battle) -> None:
    board, sizes = battle.board, battle.board.sizes()
    for defender, damage in board.threats().items():
        if defender >= FIRST_WALKER and damage:
            battle.set_task("", damage, defender)
    if damage := board.incoming():
        battle.update(life=board.life - damage)
        battle.tell(events.Struck(damage))
    for pack in board.lettered():
        if pack.permanent.blockers and sizes[pack.number].power > 0:
            order = battle.chance.shuffled(Purpose.BLOCKERS, pack.permanent.blockers)
            battle.tell(events.BlockersHit(pack.permanent.card, pack.count, sizes[pack.number], order))


def _blockers_strike(battle: Battle, *, first_strike: bool) -> None:
    blocked, wounded = [pack for pack in battle.board.attackers if pack.permanent.blockers], []
    for pack in blocked:
        striking = [each for each in pack.permanent.blockers if each.first_strike == first_strike]
        deathtouch = any(each.deathtouch and each.power > 0 for each in striking)
        wounded.append(battle.wounded(pack, [each.power for each in striking], deathtouch=deathtouch))
    battle.swap(blocked, wounded)


def _end_step(battle: Battle) -> None:
    if battle.board.starving:
        battle.update(phase=Phase.END_STEP)
    else:
        end_turn(battle)
