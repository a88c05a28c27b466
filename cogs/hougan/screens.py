"""The controls of a turn. A step is `move ZONE`, `split ZONE`, `recruit ZONE`, `fly` or `more`."""

from collections.abc import Iterable
from typing import TypeVar

from bot.controls import HINT, Action, Button, Choice, Menu, Row, Screen, play, rows_of, step
from bot.text import counted, who
from cogs.hougan import terms
from cogs.hougan.terms import CARDS
from games.grid import Square
from games.hougan.cards import Discard, Play, PlayOnSquad, Recruit
from games.hougan.house import CLASSES, HAND, Card
from games.hougan.mission import Mission, Squad
from games.hougan.notation import legal_orders
from games.hougan.orders import Casualties, Detach, End, Fire, Fly, Move, Order, Regroup, Strike
from games.hougan.town import Ground, label

Kind = TypeVar("Kind", bound=Order)

BACK = Button("Back", step())


class Screens:
    def __init__(self, mission: Mission) -> None:
        self.mission, self.town, self.orders = mission, mission.town, legal_orders(mission)

    def at(self, name: str) -> Screen:
        if detached := self.mission.left.detached:
            return self._split(detached.zone)
        match name.split():
            case ["move", zone]:
                return self._move(self.town.grid.parse(zone))
            case ["split", zone]:
                return self._split(self.town.grid.parse(zone))
            case ["recruit", zone]:
                return self._recruit(self.town.grid.parse(zone))
            case ["fly"]:
                return self._fly()
            case ["more"]:
                return self._more()
        return self._turn()

    def _all(self, kind: type[Kind]) -> list[Kind]:
        return [order for order in self.orders if isinstance(order, kind)]

    def _turn(self) -> Screen:
        mission, player = self.mission, self.mission.player
        starts = {order.start for order in self._all(Move)} | {order.zone for order in self._all(Detach)}
        squads = sorted((squad for squad in mission.own if squad.zone in starts), key=self._rank)
        shots = self._shots()
        if squads:
            task = (
                "move a squad, then fire." if not shots else "move and then fire, or fire from where you are."
            )
            task = task if mission.left.shot else "move a squad."
        else:
            task = "fire, then end your turn." if shots else "end your turn when you are ready."
        hand = terms.cards(player.hand) or "none"
        full = " (full: discard under More)" if len(player.hand) == HAND else ""
        ending = Button("End turn", _do(End()), "secondary" if squads or shots else "primary")
        return Screen(
            f"{who(mission.seat)}, {task}\n-# Cards: {hand}{full}. In reserve: {len(player.reserve)}.",
            [
                self._advance(squads),
                self._squad_picker(squads),
                Menu("💥 Fire at…", shots),
                Menu("🃏 Play a card…", self._cards()),
                [
                    ending,
                    *([Button("Fly…", step("fly"))] if self._all(Fly) else []),
                    Button("More…", step("more")),
                ],
                [Button("Hint", HINT)],
            ],
        )

    def _rank(self, squad: Squad) -> tuple[int, int]:
        """The squad most likely wanted comes first."""
        return self.mission.to_go(squad.zone) - squad.size, -squad.size

    def _advance(self, squads: list[Squad]) -> Row:
        """One press for the commonest move: into an open lair, or else the lead squad toward the guards."""
        mission = self.mission
        for move in self._all(Move):
            if move.end in mission.objectives:
                return [Button(f"Storm the {self.town.name(move.end)}", _do(move), "success", "🚪")]
        for move in self._moves(squads[0].zone)[:1] if squads else ():
            if mission.to_go(move.end) < mission.to_go(move.start):
                return [Button(f"Advance {label(move.start)} → {label(move.end)}", _do(move), "primary")]
        return []

    def _squad_picker(self, squads: list[Squad]) -> Row:
        if len(squads) <= 3:
            return [Button(f"Move {label(squad.zone)}…", step(f"move {squad.zone}")) for squad in squads]
        choices = [
            Choice(self._place(squad.zone), step(f"move {squad.zone}"), terms.units(squad.units))
            for squad in squads
        ]
        return Menu("🥾 Move a squad…", choices)

    def _shots(self) -> list[Choice]:
        shots: list[Fire | Strike] = [*self._all(Fire), *self._all(Strike)]
        choices = []
        for shot in sorted(shots, key=lambda shot: shot.target not in self.town.lairs):
            horde, fired = self.mission.horde_at[shot.target], isinstance(shot, Fire)
            start = label(shot.start) if isinstance(shot, Fire) else "Air"
            whom = counted(horde.size, "guard") if shot.target in self.town.lairs else terms.zombies(horde)
            odds = terms.odds(shot.fight(self.mission), horde)
            choices.append(
                Choice(f"{start} → {label(shot.target)}: {whom}", _do(shot), odds, "💥" if fired else "🚁")
            )
        return choices

    def _cards(self) -> list[Choice]:
        choices: dict[str, Choice] = {}
        for order in (order for order in self.orders if isinstance(order, Play)):
            name, face, action = order.card().title(), CARDS[order.card()], _do(order)
            if isinstance(order, Recruit | PlayOnSquad):
                name = f"{name} at {self._place(order.zone)}"
            if isinstance(order, Recruit):
                action = step(f"recruit {order.zone}")
            choices[name] = Choice(name, action, face.effect, face.emoji)
        return list(choices.values())

    def _moves(self, start: Square) -> list[Move]:
        """Those that end nearest the guards come first, and of those the ones with something to gain."""
        moves = [move for move in self._all(Move) if move.start == start]
        return sorted(moves, key=lambda move: (self.mission.to_go(move.end), not self._prize(move.end)))

    def _prize(self, zone: Square) -> tuple[str, str] | None:
        """An emoji and a verb for what a squad gains by moving there."""
        if zone in self.mission.objectives:
            return "🚪", "Storm"
        if self.town.ground(zone) is Ground.POINT and self.mission.holder(zone) is None:
            return "🚩", "Take"
        if zone in self.mission.squad_at:
            return "🤝", "Join"
        return ("🧱", "Cover") if self.town.ground(zone) is Ground.COVER else None

    def _destinations(self, moves: list[Move]) -> Menu:
        choices = []
        for move in moves:
            notes = [f"{self.mission.to_go(move.end)} from the guards"]
            if prize := self._prize(move.end):
                notes.insert(
                    0,
                    {"Storm": "Clears it", "Take": "Control point", "Join": "Merges"}.get(prize[1], prize[1]),
                )
            if near := sum(
                self.mission.horde_at[at].size
                for at in self.town.beside[move.end]
                if at in self.mission.horde_at
            ):
                notes.append(f"beside {counted(near, 'zombie')}")
            choices.append(
                Choice(self._place(move.end), _do(move), " · ".join(notes), prize[0] if prize else "🥾")
            )
        return Menu("Move to…", choices)

    def _move(self, start: Square) -> Screen:
        moves, squad = self._moves(start), self.mission.squad_at[start]
        quick = {prize: move for move in reversed(moves) if (prize := self._prize(move.end))}
        buttons = [
            Button(f"{verb} {label(move.end)}", _do(move), emoji=emoji)
            for (emoji, verb), move in quick.items()
        ]
        split = [Button("Split…", step(f"split {start}"))] if squad.size > 1 else []
        where = "to a zone marked in yellow" if moves else "nowhere as a whole, but you can split it"
        return Screen(
            f"The squad at {self._place(start)} ({terms.units(squad.units)}) can move {where}.",
            [*rows_of(buttons, 2), self._destinations(moves), [BACK, *split]],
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
            [*rows_of(buttons, 2), self._destinations(moves), [leave]],
            _focus(zone, (move.end for move in moves)),
        )

    def _recruit(self, zone: Square) -> Screen:
        choices = [
            Choice(terms.units(order.units), _do(order)) for order in self._all(Recruit) if order.zone == zone
        ]
        reserve = terms.units(self.mission.player.reserve)
        skills = "".join(f"\n-# {CLASSES[unit]}: {skill}." for unit, skill in terms.SKILLS.items())
        words = f"Who joins at {self._place(zone)}? In reserve: {reserve}.{skills}"
        return Screen(words, [Menu(f"{CARDS[Card.RECRUIT].emoji} Recruit…", choices), [BACK]], str(zone))

    def _fly(self) -> Screen:
        flights = sorted(self._all(Fly), key=lambda flight: flight.end not in self.mission.horde_at)
        choices = [Choice(self._place(flight.end), _do(flight)) for flight in flights]
        return Screen(
            "Fly to a zone marked in yellow. Strikes are under **Fire at…**.",
            [Menu("🚁 Fly to…", choices), [BACK]],
            _focus(self.mission.player.aircraft, (flight.end for flight in flights)),
        )

    def _more(self) -> Screen:
        player = self.mission.player
        held = [
            f"{CARDS[card].emoji} **{card.title()}**: {CARDS[card].effect}."
            for card in dict.fromkeys(player.hand)
        ]
        firsts = [
            Choice(f"{CLASSES[order.units]} falls first", _do(order), terms.SKILLS[order.units])
            for order in self._all(Casualties)
        ]
        discards = [Choice(order.card.title(), _do(order)) for order in self._all(Discard)]
        return Screen(
            "\n".join([*held, f"Units are bitten in this order: {terms.ranking(player.casualties)}."]),
            [Menu("Change who falls first…", firsts), Menu("Discard…", discards), [BACK]],
        )

    def _place(self, zone: Square) -> str:
        return terms.place(zone, self.town.name(zone))


def _do(order: Order) -> Action:
    return play(str(order))


def _focus(picked: Square | None, reachable: Iterable[Square]) -> str:
    return " ".join(map(str, (picked, *reachable)))
