"""The controls of a turn. A step is `move ZONE`, `split ZONE`, `fly` or `more`."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from bot.controls import HINT, Action, Button, Choice, Menu, Row, Screen, play, rows_of, step
from bot.discord.widgets import MENU_SIZE
from bot.text import counted, who
from cogs.hougan import shortcuts
from cogs.hougan.shortcuts import Prelude
from cogs.hougan.wording import terms
from cogs.hougan.wording.terms import CARDS
from games.grid import Square
from games.hougan.house import CLASSES, HAND, Card
from games.hougan.moves import KINDS, legal_orders, written
from games.hougan.moves.cards import Dash, Discard, Play, PlayOnSquad, Recruit
from games.hougan.moves.marching import Casualties, Detach, End, Fire, Fly, Move, Order, Regroup
from games.hougan.position import Mission, Squad
from games.hougan.town import Ground, label

Kind = TypeVar("Kind", bound=Order)

BACK = Button("Back", step())
FIRE = "💥"  # marks a shot that costs no card


class Prize(NamedTuple):
    """What a squad gains by moving to a zone."""

    emoji: str
    verb: str
    note: str


class Screens:
    def __init__(self, mission: Mission) -> None:
        self.mission, self.town, self.orders = mission, mission.town, legal_orders(mission)
        now = Prelude(mission)
        self.march = now.playing(Dash()) or now  # once the move is spent, a move plays a Dash with it
        self.marches = legal_orders(self.march.mission) if self.march.cards else self.orders

    def at(self, name: str) -> Screen:
        if detached := self.mission.left.detached:
            return self._split(detached.zone)
        match name.split():
            case ["move", zone]:
                return self._move(self.town.grid.parse(zone))
            case ["split", zone]:
                return self._split(self.town.grid.parse(zone))
            case ["fly"]:
                return self._fly()
            case ["more"]:
                return self._more()
        return self._turn()

    def _all(self, kind: type[Kind]) -> list[Kind]:
        return [order for order in self.orders if isinstance(order, kind)]

    def _turn(self) -> Screen:
        mission, shots = self.mission, self._shots()
        starts = {order.start for order in self.marches if isinstance(order, Move)}
        starts |= {order.zone for order in self._all(Detach)}
        squads = sorted((squad for squad in mission.own if squad.zone in starts), key=self._rank)
        can_move, can_fire = bool(squads) and mission.left.move, bool(self._all(Fire))
        if can_move and mission.left.shot:
            task = "move and then fire, or stand and fire" if can_fire else "move a squad, then fire"
        elif can_move or can_fire:
            task = "move a squad" if can_move else "fire, then end your turn"
        else:
            task = "play a card, or end your turn" if squads or shots else "end your turn"
        lines = [f"{who(mission.seat)}, {task}."]
        firing: Row = Menu(f"{FIRE} Fire at…", shots)
        if len(shots) <= 2:
            firing = [
                Button(
                    shot.label.partition(":")[0],
                    shot.action,
                    "primary" if shot.emoji == FIRE else "secondary",
                    shot.emoji,
                )
                for shot in shots
            ]
            lines += [f"-# {shot.emoji} {shot.label}. {shot.description}." for shot in shots]
        rest = [
            Button("End turn", _do(End()), "secondary" if can_move or can_fire else "primary"),
            *([Button("Fly…", step("fly"))] if self._all(Fly) else []),
            Button("More…", step("more")),
        ]
        rows = [
            self._advance(squads),
            self._move_menu(squads),
            firing,
            Menu("🃏 Play a card…", self._cards()),
            Menu(f"{CARDS[Card.RECRUIT].emoji} Recruit…", self._recruits()),
            [] if can_fire else self._brace(),
        ]
        return Screen("\n".join([*lines, self._hand()]), [*rows, rest, [Button("Hint", HINT)]])

    def _hand(self) -> str:
        hand = self.mission.player.hand
        playable = {order.card() for order in self.orders if isinstance(order, Play)}
        ready, waiting = (
            terms.cards(card for card in hand if (card in playable) is now) for now in (True, False)
        )
        parts = (
            ready and f"Ready: {ready}.",
            waiting and f"For later: {waiting}.",
            "Your hand is full: discard under More." * (len(hand) == HAND),
        )
        return f"-# 🃏 {' '.join(filter(None, parts)) or 'No cards.'}"

    def _rank(self, squad: Squad) -> tuple[int, int]:
        """The squad most likely wanted comes first."""
        return self.mission.to_go(squad.zone) - squad.size, -squad.size

    def _advance(self, squads: list[Squad]) -> Row:
        """One press for the commonest move: into an open lair, or else the lead squad toward the guards."""
        mission, dash = self.mission, CARDS[Card.DASH].emoji if self.march.cards else None
        for move in (move for squad in squads for move in self._moves(squad.zone)):
            if move.end in mission.objectives:
                deed = f"{'Dash into' if dash else 'Storm'} the {self.town.name(move.end)}"
                return [Button(deed, self.march.then(move), "success", "🚪")]
        for move in self._moves(squads[0].zone)[:1] if squads else ():
            if mission.to_go(move.end) < mission.to_go(move.start):
                deed = f"{'Dash' if dash else 'Advance'} {label(move.start)} → {label(move.end)}"
                return [Button(deed, self.march.then(move), "secondary" if dash else "primary", dash)]
        return []

    def _brace(self) -> Row:
        if not (card := shortcuts.brace(self.mission)):
            return []
        action = play(written(card, End()))
        return [Button(f"Brace {label(card.zone)} and end turn", action, emoji=CARDS[Card.BRACE].emoji)]

    def _move_menu(self, squads: list[Squad]) -> Menu:
        """Each squad, to see its moves on the map; then as many moves as fit, to save that press."""
        choices = [
            Choice(
                f"Squad at {label(squad.zone)}",
                step(f"move {squad.zone}"),
                "Show its moves" if self.march.cards else "Show its moves, or split it",
                "🗺️",
            )
            for squad in squads
        ]
        moves = [move for squad in squads for move in self._moves(squad.zone)]
        placeholder = "🏃 Dash: move again…" if self.march.cards else "🥾 Move…"
        return Menu(placeholder, choices + self._destinations(moves[: MENU_SIZE - len(choices)]))

    def _shots(self) -> list[Choice]:
        choices, lairs = [], self.town.lairs
        for prelude, shot in sorted(shortcuts.shots(self.mission), key=lambda s: s[1].target not in lairs):
            horde, cards = self.mission.horde_at[shot.target], [each.card() for each in prelude.cards]
            if isinstance(shot, Fire):
                deed = f"{'+'.join(card.title() for card in cards) or 'Fire'} {label(shot.start)} →"
                emoji = CARDS[cards[-1]].emoji if cards else FIRE
            else:
                deed, emoji = "Air strike", CARDS[Card.AIR].emoji
            whom = counted(horde.size, "guard") if shot.target in lairs else terms.zombies(horde)
            odds = terms.odds(shot.fight(prelude.mission), horde)
            odds += f". Plays {terms.cards(cards)}" if cards else ""
            choices.append(Choice(f"{deed} {label(shot.target)}: {whom}", prelude.then(shot), odds, emoji))
        return choices

    def _cards(self) -> list[Choice]:
        choices = []
        for order in self.orders:
            if isinstance(order, Play) and not isinstance(order, Recruit):
                where = f" at {self._place(order.zone)}" if isinstance(order, PlayOnSquad) else ""
                face = CARDS[order.card()]
                choices.append(Choice(order.card().title() + where, _do(order), face.effect, face.emoji))
        return choices

    def _recruits(self) -> list[Choice]:
        return [
            Choice(
                f"{terms.units(order.units)} at {self._place(order.zone)}",
                _do(order),
                ". ".join(terms.SKILLS[unit] for unit in dict.fromkeys(order.units)),
            )
            for order in self._all(Recruit)
        ]

    def _moves(self, start: Square) -> list[Move]:
        """Those that end nearest the guards come first, and of those the ones with something to gain."""
        moves = [move for move in self.marches if isinstance(move, Move) and move.start == start]
        return sorted(moves, key=lambda move: (self.mission.to_go(move.end), not self._prize(move.end)))

    def _prize(self, zone: Square) -> Prize | None:
        if zone in self.mission.objectives:
            return Prize("🚪", "Storm", "Clears it")
        if self.town.ground(zone) is Ground.POINT and self.mission.holder(zone) is None:
            return Prize("🚩", "Take", "One more card a turn")
        if zone in self.mission.squad_at:
            return Prize("🤝", "Join", "Merges")
        return Prize("🧱", "Cover", "Cover") if self.town.ground(zone) is Ground.COVER else None

    def _destinations(self, moves: list[Move]) -> list[Choice]:
        choices = []
        for move in moves:
            prize, beside = self._prize(move.end), self.town.beside[move.end]
            near = sum(horde.size for horde in self.mission.hordes if horde.zone in beside)
            notes = (
                prize.note if prize else "",
                f"{counted(self.mission.to_go(move.end), 'zone')} to go",
                f"beside {counted(near, 'zombie')}" if near else "",
            )
            way = f"{label(move.start)} → {self._place(move.end)}"
            choices.append(
                Choice(
                    way,
                    self.march.then(move),
                    " · ".join(filter(None, notes)),
                    prize.emoji if prize else "🥾",
                )
            )
        return choices

    def _move(self, start: Square) -> Screen:
        moves, squad = self._moves(start), self.mission.squad_at[start]
        quick = {prize: move for move in reversed(moves) if (prize := self._prize(move.end))}
        buttons = [
            Button(f"{verb} {label(move.end)}", self.march.then(move), emoji=emoji)
            for (emoji, verb, _), move in quick.items()
        ]
        split = [Button("Split…", step(f"split {start}"))] if squad.size > 1 and not self.march.cards else []
        where = "to a zone marked in yellow" if moves else "nowhere as a whole, but you can split it"
        return Screen(
            f"The squad at {self._place(start)} can {'Dash' if self.march.cards else 'move'} {where}.",
            [*rows_of(buttons, 2), Menu("🥾 Move to…", self._destinations(moves)), [BACK, *split]],
            _focus(start, (move.end for move in moves)),
        )

    def _split(self, zone: Square) -> Screen:
        detached = self.mission.left.detached
        moves = self._moves(zone) if detached else []
        picks = [order for order in self._all(Detach) if order.zone == zone]
        buttons = [Button(f"Add {CLASSES[order.units]}", _do(order)) for order in picks]
        leave = Button("Keep together", _do(Regroup())) if detached else Button("Back", step(f"move {zone}"))
        picked = f"\nLeaving: **{terms.units(detached.units)}**." if detached else ""
        return Screen(
            f"Pick the units that leave {self._place(zone)}, then where they go.{picked}",
            [*rows_of(buttons, 2), Menu("🥾 Move to…", self._destinations(moves)), [leave]],
            _focus(zone, (move.end for move in moves)),
        )

    def _fly(self) -> Screen:
        flights = sorted(self._all(Fly), key=lambda flight: flight.end not in self.mission.horde_at)
        choices = [Choice(self._place(flight.end), _do(flight)) for flight in flights]
        return Screen(
            "Fly to a zone marked in yellow. A strike needs no flight first.",
            [Menu("🚁 Fly to…", choices), [BACK]],
            _focus(self.mission.player.aircraft, (flight.end for flight in flights)),
        )

    def _more(self) -> Screen:
        player = self.mission.player
        held = [
            f"{CARDS[card].emoji} **{card.title()}**: {CARDS[card].effect}.{self._why_not(card)}"
            for card in dict.fromkeys(player.hand)
        ]
        firsts = [
            Choice(f"{CLASSES[order.units]} falls first", _do(order), terms.SKILLS[order.units])
            for order in self._all(Casualties)
        ]
        discards = [Choice(order.card.title(), _do(order)) for order in self._all(Discard)]
        facts = (
            f"In reserve: {terms.units(player.reserve) if player.reserve else 'nobody'}.",
            f"Units are bitten in this order: {terms.ranking(player.casualties)}.",
        )
        return Screen(
            "\n".join([*held, *facts]),
            [Menu("Change who falls first…", firsts), Menu("Discard…", discards), [BACK]],
        )

    def _why_not(self, card: Card) -> str:
        reasons = [order.objection(self.mission) for order in KINDS[card].candidates(self.mission)]
        return f"\n-# Not now: {reasons[0]}" if reasons and all(reasons) else ""

    def _place(self, zone: Square) -> str:
        return terms.place(zone, self.town.name(zone))


def _do(order: Order) -> Action:
    return play(str(order))


def _focus(picked: Square | None, reachable: Iterable[Square]) -> str:
    return " ".join(map(str, (picked, *reachable)))
