"""A mission's events as lines of text."""

from bot.text import counted, listed, who
from bot.text import rolled as pips
from cogs.hougan.wording.terms import cards, place, ranking, rolled, units, zombies
from games import Event
from games.hougan import events
from games.hougan.house import Card
from games.hougan.town import Town, label


def word(event: Event) -> str:
    return _card_play(event) or _squads(event) or _hordes(event)


def _briefing(town: Town) -> str:
    lairs = listed((f"the **{town.name(lair)}** ({label(lair)})" for lair in town.lairs), "or")
    each = "each" if len(town.lairs) > 1 else "it"
    return (
        "📻 **Briefing.** A struck-off chemist, alias the Hougan, is raising the dead of a bayside suburb. "
        f"He is hiding in {lairs}. Four Ubers guard {each}: kill them, then move in. "
        "More zombies come every turn, and anyone bitten joins them. Be quick."
    )


def _card_play(event: Event) -> str:
    match event:
        case events.Briefed(town):
            return _briefing(town)
        case events.Drew(seat, drawn):
            return f"-# {who(seat)} " + (
                f"drew {cards(drawn)}." if drawn else "has a full hand, and drew nothing."
            )
        case events.Played(seat, Card.RECRUIT, zone, group) if zone:
            return f"{who(seat)} recruited {units(group)} at {label(zone)}."
        case events.Played(seat, card, zone):
            return f"{who(seat)} played {card.title()}{f' at {label(zone)}' if zone else ''}."
        case events.Discarded(seat, card):
            return f"{who(seat)} discarded {card.title()}."
        case events.Ranked(seat, casualties):
            return f"{who(seat)} will lose units in this order: {ranking(casualties)}."
    return ""


def _squads(event: Event) -> str:
    match event:
        case events.Marched(squad, end, name):
            way = f"{label(squad.zone)} → {place(end, name)}"
            return f"{who(squad.seat)} moved {counted(squad.size, 'unit')}, {way}."
        case events.Flew(seat, end):
            return f"{who(seat)} flew to {label(end)}."
        case events.Captured(None, name):
            return f"🚩 The zombies overran the {name}."
        case events.Captured(int(seat), name):
            return f"🚩 {who(seat)} holds the {name}: one more card each turn."
        case events.Fired():
            return _shot(event)
        case events.Cleared(name, 0):
            return f"**The {name} is cleared, and there he is:** the Hougan, hands up among his vats."
        case events.Cleared(name, remaining):
            return f"**The {name} is cleared,** and will spawn no more. He is not here: {remaining} to go."
    return ""


def _shot(shot: events.Fired) -> str:
    how = f"fired from {label(shot.start)}" if shot.start else "struck from the air"
    result = f"**killed {zombies(shot.killed)}**" if shot.killed.size else "killed none"
    opened = " **The guards are down: move in!**" if shot.guards and not shot.survivors.size else ""
    return f"💥 {who(shot.seat)} {how} at {label(shot.killed.zone)}: {rolled(shot.roll)}, {result}.{opened}"


def _hordes(event: Event) -> str:
    match event:
        case events.Stirred(name):
            return f"🧟 **Zombie phase{f' of the {name}' if name else ''}**"
        case events.Shambled(horde, end):
            return f"Move: {zombies(horde)}, {label(horde.zone)} → {label(end)}."
        case events.Refilled(ubers):
            return f"{counted(ubers, 'fallen guard')} rose again."
        case events.Spawned(die, horde):
            return f"Spawn {pips([die])}: {zombies(horde)}."
        case events.Bit():
            return _bite(event)
        case events.Turned(horde):
            return f"The bitten rise: {zombies(horde)} at {label(horde.zone)}."
        case events.Emerged(placed, unplaced):
            parts = [f"{horde.size} to {label(horde.zone)}" for horde in placed]
            return f"Second move: {listed(parts + [f'{unplaced} found no room'] * bool(unplaced))}."
    return ""


def _bite(bite: events.Bit) -> str:
    results = [f"{counted(bite.braces, 'Brace')} used"] * bool(bite.braces)
    results += [f"{counted(bite.tanks, 'tank')} wrecked"] * bool(bite.tanks)
    results.append(f"**{units(bite.bitten)} bitten**" if bite.bitten else "nobody bitten")
    wiped = " The squad is gone." if len(bite.bitten) == bite.squad.size else ""
    attack = f"{label(bite.start)} attacked {label(bite.squad.zone)}"
    return f"Combat: {attack}: {rolled(bite.roll)}, {', '.join(results)}.{wiped}"
