"""The controls that move a squad, or split it."""

from typing import NamedTuple

from bot.controls import Button, Choice, Menu, Screen, rows_of, step
from bot.discord.widgets import MENU_SIZE
from cogs.hougan.screens.offers import Offers, back, focus
from cogs.hougan.wording import terms, tips
from games.grid import Square
from games.hougan.house import Card
from games.hougan.moves import Detach, March, Regroup
from games.hougan.position import Position, Squad
from games.hougan.town import Ground, label
from games.i18n import mark, tr, trn


class Prize(NamedTuple):
    """What a squad gains by moving to a zone. Show its words with `tr`."""

    emoji: str
    button: str
    note: str


_LAIR = Prize("🚪", mark("Storm {zone}"), mark("Clears the lair"))
_POINT = Prize("🚩", mark("Take flag {zone}"), mark("Flag: an extra card each turn"))
_SQUAD = Prize("🤝", mark("Join {zone}"), mark("Joins your other squad"))
# Translators: take cover in that zone.
_COVER = Prize("🧱", mark("Cover {zone}"), mark("Cover: safer from bites"))


def movable_squads(offers: Offers) -> list[Squad]:
    """Those that can move or split. The one most likely wanted, being large and far ahead, comes first."""
    position = offers.position
    starts = {march.start for march in offers.marches} | {detach.zone for detach in offers.of(Detach)}
    squads = [squad for squad in position.own if squad.zone in starts]
    return sorted(squads, key=lambda squad: rank(position, squad))


def rank(position: Position, squad: Squad) -> tuple[int, int]:
    """The least is the foremost."""
    return position.to_go(squad.zone) - squad.size, -squad.size


def storm_button(offers: Offers, squads: list[Squad]) -> Button | None:
    """For a lair whose guards are dead."""
    entries = [march for march in _marches_of(offers, squads) if march.end in offers.position.objectives]
    if not entries:
        return None
    zone = label(entries[0].end)
    if offers.dashing:
        words = tr("Dash into the lair at {zone}", zone=zone)
    else:
        words = tr("Storm the lair at {zone}", zone=zone)
    return Button(words, offers.action(entries[0]), "success", _LAIR.emoji)


def advance_button(offers: Offers, squads: list[Squad]) -> Button | None:
    """The foremost squad that has a move worth making takes a flag, or else gets nearer to the guards."""
    position = offers.position
    if not (best := next(filter(None, (_advance(offers, squad.zone) for squad in squads)), None)):
        return None
    start, end, action = label(best.start), label(best.end), offers.action(best)
    if offers.dashing:
        words = tr("Dash {start} → {end}", start=start, end=end)
        return Button(words, action, "primary", terms.CARDS[Card.DASH].emoji)
    near = position.zombies_beside(best.end)
    if position.is_free_point(best.end):
        if near:
            words = trn(
                "Take flag {zone}, beside {n} zombie", "Take flag {zone}, beside {n} zombies", near, zone=end
            )
        else:
            words = tr(_POINT.button, zone=end)
        return Button(words, action, "primary", _POINT.emoji)
    if near:
        words = trn(
            "Advance {start} → {end}, beside {n} zombie",
            "Advance {start} → {end}, beside {n} zombies",
            near,
            start=start,
            end=end,
        )
    else:
        words = tr("Advance {start} → {end}", start=start, end=end)
    return Button(words, action, "primary")


def march_menu(offers: Offers, squads: list[Squad]) -> Menu:
    """Each squad, to see its moves on the map; then as many moves as fit, to save that press."""
    placeholder = tr("🏃 Dash: move again…") if offers.dashing else tr("🥾 Move…")
    choices = [
        Choice(
            tr("Squad at {zone}: show its moves", zone=label(squad.zone)),
            step(f"move {squad.zone}"),
            terms.units(squad.units),
            "🗺️",
        )
        for squad in squads
    ]
    marches = _marches_of(offers, squads)[: MENU_SIZE - len(choices)]
    return Menu(placeholder, choices + [_destination(offers, march) for march in marches])


def squad_screen(offers: Offers, start: Square) -> Screen:
    """Where one squad can go, with a button for the best zone of each prize."""
    position, marches = offers.position, _marches_from(offers, start)
    best: dict[Prize, March] = {}
    for march in filter(None, (_advance(offers, start), *marches)):
        if prize := _prize(position, march.end):
            best.setdefault(prize, march)
    buttons = [
        Button(tr(prize.button, zone=label(march.end)), offers.action(march), emoji=prize.emoji)
        for prize, march in best.items()
    ]
    last_row = [back()]
    if any(detach.zone == start for detach in offers.of(Detach)):
        last_row.append(Button(tr("Split…"), step(f"split {start}")))
    return Screen(
        f"{_where_to(offers, start, can_go=bool(marches))}\n-# {terms.units(position.squad_at[start].units)}",
        [*rows_of(buttons, 2), _destination_menu(offers, marches), last_row],
        focus(start, (march.end for march in marches)),
        tips=tips.for_squad(),
    )


def split_screen(offers: Offers, zone: Square) -> Screen:
    lines = [tr("Pick the soldiers who leave {place}, then where they go.", place=offers.place(zone))]
    buttons = [
        Button(tr("Add {unit}", unit=terms.class_name(detach.units)), offers.action(detach))
        for detach in offers.of(Detach)
        if detach.zone == zone
    ]
    if detached := offers.position.left.detached:
        lines.append(tr("Leaving: **{units}**.", units=terms.units(detached.units)))
        marches, leave = _marches_from(offers, zone), Button(tr("Keep together"), offers.action(Regroup()))
    else:
        marches, leave = [], back(f"move {zone}")
    return Screen(
        "\n".join(lines),
        [*rows_of(buttons, 2), _destination_menu(offers, marches), [leave]],
        focus(zone, (march.end for march in marches)),
        tips=tips.for_split(),
    )


def _marches_from(offers: Offers, start: Square) -> list[March]:
    """Those that end nearest the guards come first, and of those the ones with something to gain."""
    position = offers.position
    marches = [march for march in offers.marches if march.start == start]
    return sorted(marches, key=lambda march: (position.to_go(march.end), not _prize(position, march.end)))


def _advance(offers: Offers, start: Square) -> March | None:
    """A flag is worth a detour, except to a squad that has reached the guards."""
    position, marches = offers.position, _marches_from(offers, start)
    to_go = position.to_go(start)
    flags = [march for march in marches if to_go > 1 and position.is_free_point(march.end)]
    return next(iter(flags or [march for march in marches if position.to_go(march.end) < to_go]), None)


def _marches_of(offers: Offers, squads: list[Squad]) -> list[March]:
    return [march for squad in squads for march in _marches_from(offers, squad.zone)]


def _prize(position: Position, zone: Square) -> Prize | None:
    if zone in position.objectives:
        return _LAIR
    if position.is_free_point(zone):
        return _POINT
    if zone in position.squad_at:
        return _SQUAD
    return _COVER if position.town.ground(zone) is Ground.COVER else None


def _where_to(offers: Offers, start: Square, *, can_go: bool) -> str:
    place = offers.place(start)
    if offers.dashing:
        return tr("The squad at {place} can Dash to a zone marked in yellow.", place=place)
    if can_go:
        return tr("The squad at {place} can move to a zone marked in yellow.", place=place)
    return tr("The squad at {place} can move nowhere as a whole, but you can split it.", place=place)


def _destination_menu(offers: Offers, marches: list[March]) -> Menu:
    return Menu(tr("🥾 Move to…"), [_destination(offers, march) for march in marches])


def _destination(offers: Offers, march: March) -> Choice:
    position = offers.position
    prize = _prize(position, march.end)
    notes = [tr(prize.note)] if prize else []
    if near := position.zombies_beside(march.end):
        notes.append(trn("Beside {n} zombie", "Beside {n} zombies", near))
    if to_go := position.to_go(march.end):
        notes.append(trn("{n} zone from a lair", "{n} zones from a lair", to_go))
    way = f"{label(march.start)} → {offers.place(march.end)}"
    return Choice(way, offers.action(march), " · ".join(notes), prize.emoji if prize else "🥾")
