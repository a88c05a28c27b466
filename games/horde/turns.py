"""The order of play, and the endings. Play runs on to the next place where the table must be asked."""

from collections.abc import Sequence
from dataclasses import replace

from games.facts import Message
from games.game import IllegalMove
from games.horde import checklist, combat, events, refusals
from games.horde.abilities import Keyword, Trigger
from games.horde.battle import Battle, changed
from games.horde.board import SURGE_PER_EMBLEM, Board, Pause, Phase, Spell, Suspended, Zone
from games.horde.cards import CARDS, Kind, tally
from games.horde.chance import Purpose
from games.horde.custom import card_of, is_custom
from games.horde.effects import settle
from games.horde.options import HordeOptions
from games.horde.packs import Pack, Permanent, roll_call
from games.horde.position import Position
from games.turn import Turn

HORDE_BEATEN = Message("horde.ended.beaten", "the Horde has no library and no creatures left")
OUT_OF_LIFE = Message("horde.ended.out_of_life", "the survivors ran out of life")
POISONED = Message("horde.ended.poisoned", "the survivors took too much poison")
BOTH_FELL = Message("horde.ended.both_fell", "the Horde and the survivors fell together")
GAVE_UP = Message("horde.ended.gave_up", "the last survivor gave up")

_AS_NEW = {"damage": 0, "shrunk": 0, "pumped": 0, "disarmed": False}  # all that lasts a turn


def begin(options: HordeOptions, turn: Turn) -> Position:
    keys = [*CARDS, *sorted(filter(is_custom, options.deck))]
    board = Board(
        survivors=tuple(range(turn.seats)),
        life=options.life(turn.seats),
        library=turn.dice.shuffled(key for key in keys for _ in range(options.deck.get(key, 0))),
        free_turns=options.free_turns(turn.seats),
        format=options.format,
        buries_tokens=options.buries_tokens,
        drains_each=options.drains_each,
        emblems=options.emblems,
        rules_version=turn.rules_version,
    )
    if turn.rules_version > 3:  # as for Magic's teams: 10 alone, and 5 more for each team-mate
        board = replace(board, lethal_poison=5 + 5 * turn.seats)
    battle = Battle(board, turn)
    next_turn(battle)
    return Position(battle.board, (0,) * turn.seats)


def next_turn(battle: Battle) -> None:
    board = battle.board
    if board.survivor_turns < board.free_turns + board.horde_turns - board.extra_turns:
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
    battle.alter([pack for pack in battle.board.battlefield if changed(pack, **_AS_NEW) != pack], **_AS_NEW)
    battle.update(fog=False)
    settle(battle)
    next_turn(battle)


def resolve(battle: Battle, *, wait: bool = False) -> None:
    """With `wait`, the table gets a chance to act between the spells and the attack.

    It always does after a card that it resolves by hand, which may add to the attack.
    """
    if battle.board.stack:
        battle.tell(events.Resolved(tally(battle.board.cards_in(Zone.STACK))))
    while battle.board.stack and not battle.board.fallen:
        spell = battle.board.stack[0]
        battle.update(stack=battle.board.stack[1:])
        if card_of(spell.card).kind is Kind.SORCERY:
            battle.trigger(Trigger.ARRIVES, [Pack(Permanent(spell.card))])
            settle(battle)
            _put_away(battle, spell)
        else:
            battle.put([spell.card], Zone.BATTLEFIELD)
            settle(battle)
    if not battle.board.fallen:
        _pay_for_abilities(battle)
    battle.update(phase=Phase.BEFORE_COMBAT)
    if not (wait or battle.board.being_resolved or battle.board.fallen):
        attack(battle)


def attack(battle: Battle) -> None:
    if not combat.declare(battle):
        _end_step(battle)


def fight(battle: Battle) -> None:
    combat.deal_damage(battle)
    if not battle.board.fallen:
        _end_step(battle)


def go_on_revealing(battle: Battle, left: int) -> None:
    """After a pause, until so many more non-token cards are out."""
    _announce(battle, _reveal(battle, left))


def judge(board: Board, turn: Turn) -> None:
    """End the game, if it is decided."""
    if board.beaten and board.fallen:
        turn.finish((), BOTH_FELL(), drawn=True)
    elif board.beaten:
        turn.win(board.survivors, HORDE_BEATEN())
    elif board.fallen:
        turn.finish((), OUT_OF_LIFE() if board.life <= 0 else POISONED())


def leave(position: Position, seat: int, turn: Turn) -> Position:
    """The others play on with the same life. Only an unconfirmed loss can be undone past this."""
    board = position.board
    if seat not in board.survivors:
        raise IllegalMove(refusals.LEFT_ALREADY())
    after = replace(position, board=_without(seat, board), history=(), request=None)
    if board.fallen and after.board.survivors and board.rules_version > 1:  # in version 1 it confirms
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
    battle.update(horde_turns=board.horde_turns + 1, phase=Phase.RESPONSES)
    if board.skips_upkeep:
        battle.tell(events.UpkeepSkipped(board.having(Keyword.SKIPS_UPKEEP)[0].permanent.card))
    else:
        _upkeep(battle)
    if battle.board.has_mana:
        held = battle.board.hand
        battle.update(hand=())
        battle.put(held, Zone.STACK)
        _reveal(battle, battle.board.emblems)
    if battle.board.stack:
        _announce(battle, battle.board.cards_in(Zone.STACK))
    else:
        resolve(battle, wait=True)


def _upkeep(battle: Battle) -> None:
    board = battle.board
    gained, surge = divmod(board.surge + len(board.survivors), SURGE_PER_EMBLEM)
    battle.update(surge=surge, emblems=board.emblems + gained)
    if gained:
        battle.tell(events.EmblemGained(battle.board.emblems))
    # A spell whose time is up waits with the reveal, so that it too can be countered.
    battle.update(
        suspended=tuple(Suspended(each.card, each.time - 1) for each in board.suspended if each.time > 1)
    )
    due = (each.card for each in board.suspended if each.time <= 1)
    battle.cast(Spell(card, flashback=not card_of(card).recurs) for card in due)
    battle.trigger(Trigger.UPKEEP, battle.board.battlefield)
    settle(battle)


def _reveal(battle: Battle, left: int) -> list[str]:
    """Onto the stack, up to that many non-token cards, or to one that has to be asked about."""
    revealed, pause = list[str](), None
    for card in map(card_of, battle.board.library):
        if not left or pause:
            break
        revealed.append(battle.board.library[len(revealed)])
        if card.unanswered:
            pause = Pause(card.word, left)
        elif card.kind is not Kind.TOKEN:
            left -= 1
    battle.update(library=battle.board.library[len(revealed) :], pause=pause)
    battle.put(revealed, Zone.STACK)
    return revealed


def _announce(battle: Battle, spells: Sequence[str]) -> None:
    """House rule: a reveal is cast all at once, so only what is in play already sees it."""
    if spells:
        battle.tell(events.Cast(tally(spells)))
        battle.trigger(Trigger.CAST, [Pack(Permanent(card), count) for card, count in tally(spells)])
        battle.trigger(Trigger.SPELL_CAST, battle.board.battlefield, len(spells))
        settle(battle)


def _put_away(battle: Battle, spell: Spell) -> None:
    if turns := card_of(spell.card).recurs:
        battle.update(suspended=(*battle.board.suspended, Suspended(spell.card, turns)))
        battle.tell(events.Recurs(spell.card, turns))
    else:
        battle.spend(spell)


def _pay_for_abilities(battle: Battle) -> None:
    if not battle.board.has_mana:
        return
    if rising := tally(_can_be_unearthed(battle.board)):
        battle.tell(events.Unearthed(rising))
        battle.enter([Pack(Permanent(card, unearthed=True), n) for card, n in rising], from_graveyard=True)
        settle(battle)
    while (
        reapers := [pack for pack in battle.board.having(Keyword.REAPS) if not pack.permanent.tapped]
    ) and (corpses := battle.board.buried_creatures):
        corpse, reaper = battle.chance.pick(Purpose.REAP, corpses), replace(reapers[0], count=1)
        battle.alter([reaper], tapped=True)
        battle.take([corpse], Zone.GRAVEYARD)
        battle.put([corpse], Zone.EXILE)
        battle.tell(events.Reaped(corpse, reaper.permanent.card))
        battle.make(1, reaper.permanent.card)
        settle(battle)


def _can_be_unearthed(board: Board) -> list[str]:
    if board.having(Keyword.SILENCES_GRAVEYARDS):
        return []
    every = bool(board.having(Keyword.ALL_UNEARTH))
    return [card for card in board.buried_creatures if every or Keyword.UNEARTH in card_of(card).keywords]


def _end_step(battle: Battle) -> None:
    battle.trigger(Trigger.END_STEP, battle.board.battlefield)
    settle(battle)
    if battle.board.fallen:
        return
    if battle.board.starving:
        battle.update(phase=Phase.END_STEP)
    else:
        end_turn(battle)
