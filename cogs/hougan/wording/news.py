"""A mission's events as lines of text, and the debrief at its end."""

from bot import text
from bot.text import who
from cogs.hougan.wording.terms import card_name, cards, place, ranking, rolled, units, zombies
from games import Event
from games.hougan import events
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import all_of, any_of, tr, trn


def word(event: Event) -> str:
    return _of_cards(event) or _of_squads(event) or _of_hordes(event)


def debrief(position: Position) -> str:
    turns = trn("{n} turn", "{n} turns", position.round)
    cleared = trn(
        "{cleared} of {n} starting zone cleared",
        "{cleared} of {n} starting zones cleared",
        len(position.town.lairs),
        cleared=len(position.cleared),
    )
    lines = [tr("📻 **Debrief.** {tallies}.", tallies=f"{turns}, {cleared}")]
    for seat, player in enumerate(position.players):
        tallies = [
            trn("{n} zombie killed", "{n} zombies killed", player.kills),
            trn("{n} unit bitten", "{n} units bitten", player.bitten),
            # Translators: the units that are still alive.
            trn("{n} going home", "{n} going home", position.units_left(seat)),
        ]
        lines.append(f"{who(seat)}: {', '.join(tallies)}.")
    return "\n".join(lines)


def _of_cards(event: Event) -> str:
    match event:
        case events.Drew(seat, ()):
            return "-# " + tr("{player} has a full hand, and drew nothing.", player=who(seat))
        case events.Drew(seat, drawn):
            return "-# " + tr("{player} drew {cards}.", player=who(seat), cards=cards(drawn))
        case events.Played(seat, card):
            return tr("{player} played {card}.", player=who(seat), card=card_name(card))
        case events.PlayedOnSquad(seat, card, zone):
            return tr(
                "{player} played {card} at {zone}.", player=who(seat), card=card_name(card), zone=label(zone)
            )
        case events.Recruited(seat, zone, group):
            return tr(
                "{player} recruited {units} at {zone}.",
                player=who(seat),
                units=units(group),
                zone=label(zone),
            )
        case events.Discarded(seat, card):
            return tr("{player} discarded {card}.", player=who(seat), card=card_name(card))
    return ""


def _of_squads(event: Event) -> str:
    match event:
        case events.Briefed():
            return _briefing(event)
        case events.Marched(squad, end, name):
            return trn(
                "{player} moved {n} unit, {start} → {end}.",
                "{player} moved {n} units, {start} → {end}.",
                squad.size,
                player=who(squad.seat),
                start=label(squad.zone),
                end=place(end, name),
            )
        case events.Flew(seat, end):
            return tr("{player} flew to {zone}.", player=who(seat), zone=label(end))
        case events.Captured(seat, name):
            return tr(
                "🚩 {player} holds the {building}: one more card each turn.",
                player=who(seat),
                building=tr(name),
            )
        case events.Fired():
            return _shot(event)
        case events.Struck():
            return _air_strike(event)
        case events.Cleared():
            return _cleared(event)
        case events.Ranked(seat, casualties):
            return tr(
                "{player} will lose units in this order: {classes}.",
                player=who(seat),
                classes=ranking(casualties),
            )
    return ""


def _of_hordes(event: Event) -> str:
    match event:
        case events.Stirred(""):
            return tr("🧟 **Zombie phase**")
        case events.Stirred(name):
            return tr("🧟 **Zombie phase of the {building}**", building=tr(name))
        case events.Shambled(horde, end):
            return tr(
                "Move: {zombies}, {start} → {end}.",
                zombies=zombies(horde),
                start=label(horde.zone),
                end=label(end),
            )
        case events.Overran(name):
            return tr("🚩 The zombies overran the {building}.", building=tr(name))
        case events.Refilled(ubers):
            return trn("{n} fallen guard rose again.", "{n} fallen guards rose again.", ubers)
        case events.Spawned(die, horde):
            return tr("Spawn {die}: {zombies}.", die=text.rolled([die]), zombies=zombies(horde))
        case events.Bit():
            return _bite(event)
        case events.Turned(horde):
            return tr("The bitten rise: {zombies} at {zone}.", zombies=zombies(horde), zone=label(horde.zone))
        case events.Emerged():
            return _second_move(event)
    return ""


def _briefing(briefed: events.Briefed) -> str:
    lairs = [
        tr("the **{building}** ({zone})", building=tr(name), zone=label(lair))
        for lair, name in zip(briefed.lairs, briefed.names, strict=True)
    ]
    return trn(
        "📻 **Briefing.** A struck-off chemist, alias the Hougan, is raising the dead of a bayside suburb. "
        "He is hiding in {buildings}. Four Ubers guard it: kill them, then move in. "
        "More zombies come every turn, and anyone bitten joins them. Be quick.",
        "📻 **Briefing.** A struck-off chemist, alias the Hougan, is raising the dead of a bayside suburb. "
        "He is hiding in {buildings}. Four Ubers guard each: kill them, then move in. "
        "More zombies come every turn, and anyone bitten joins them. Be quick.",
        len(lairs),
        buildings=any_of(lairs),
    )


def _shot(shot: events.Fired) -> str:
    values = {
        "player": who(shot.seat),
        "start": label(shot.start),
        "target": label(shot.killed.zone),
        "dice": rolled(shot.roll),
    }
    if not shot.killed.size:
        return tr("💥 {player} fired from {start} at {target}: {dice}, killed none.", **values)
    line = tr(
        "💥 {player} fired from {start} at {target}: {dice}, **killed {zombies}**.",
        zombies=zombies(shot.killed),
        **values,
    )
    if shot.guards and not shot.survivors.size:
        line += " " + tr("**The guards are down: move in!**")
    return line


def _air_strike(strike: events.Struck) -> str:
    values = {"player": who(strike.seat), "target": label(strike.killed.zone), "dice": rolled(strike.roll)}
    if not strike.killed.size:
        return tr("💥 {player} struck from the air at {target}: {dice}, killed none.", **values)
    return tr(
        "💥 {player} struck from the air at {target}: {dice}, **killed {zombies}**.",
        zombies=zombies(strike.killed),
        **values,
    )


def _cleared(cleared: events.Cleared) -> str:
    if not cleared.remaining:
        return tr(
            "**The {building} is cleared, and there he is:** the Hougan, hands up among his vats.",
            building=tr(cleared.name),
        )
    return trn(
        "**The {building} is cleared,** and will spawn no more. He is not here: {n} to go.",
        "**The {building} is cleared,** and will spawn no more. He is not here: {n} to go.",
        cleared.remaining,
        building=tr(cleared.name),
    )


def _bite(bite: events.Bit) -> str:
    results = []
    if bite.braces:
        results.append(trn("{n} Brace used", "{n} Braces used", bite.braces))
    if bite.tanks:
        results.append(trn("{n} tank wrecked", "{n} tanks wrecked", bite.tanks))
    if bite.bitten:
        results.append(
            trn("**{units} bitten**", "**{units} bitten**", len(bite.bitten), units=units(bite.bitten))
        )
    else:
        results.append(tr("nobody bitten"))
    line = tr(
        "Combat: {start} attacked {target}: {dice}, {results}.",
        start=label(bite.start),
        target=label(bite.squad.zone),
        dice=rolled(bite.roll),
        results=", ".join(results),
    )
    if len(bite.bitten) == bite.squad.size:
        line += " " + tr("The squad is gone.")
    return line


def _second_move(emerged: events.Emerged) -> str:
    # Translators: that many new zombies went to that zone.
    groups = [tr("{count} to {zone}", count=horde.size, zone=label(horde.zone)) for horde in emerged.placed]
    if emerged.unplaced:
        groups.append(trn("{n} found no room", "{n} found no room", emerged.unplaced))
    return tr("Second move: {groups}.", groups=all_of(groups))
