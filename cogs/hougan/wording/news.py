"""A mission's events in full, with their dice, for the log and for What happened?."""

from bot import text
from bot.text import who
from cogs.hougan.wording.terms import card_name, cards, guards, place, ranking, rolled, units, zombies
from games import Event
from games.hougan import events
from games.hougan.combat import Roll
from games.hougan.town import label
from games.i18n import all_of, tr, trn


def word(event: Event) -> str:
    return _of_cards(event) or _of_squads(event) or _of_hordes(event)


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
                "{player} moved {n} soldier, {start} → {end}.",
                "{player} moved {n} soldiers, {start} → {end}.",
                squad.size,
                player=who(squad.seat),
                start=label(squad.zone),
                end=place(end, name),
            )
        case events.Flew(seat, end):
            return tr("{player} flew to {zone}.", player=who(seat), zone=label(end))
        case events.Captured(seat, name):
            return tr(
                "🚩 {player} took the flag at the {building}: one more card each turn.",
                player=who(seat),
                building=tr(name),
            )
        case events.Fired():
            return _shot(event)
        case events.Struck():
            return _air_strike(event)
        case events.Cleared():
            return _cleared(event)
        case events.Proposed(seat):
            return tr("{player} asked the team to pull out.", player=who(seat))
        case events.Declined(seat):
            return tr("{player} declined to pull out. The team fights on.", player=who(seat))
        case events.Withdrew(seat):
            return tr("{player} chose to pull out.", player=who(seat))
        case events.Ranked(seat, casualties):
            return tr(
                "{player} will lose soldiers in this order: {classes}.",
                player=who(seat),
                classes=ranking(casualties),
            )
    return ""


def _of_hordes(event: Event) -> str:
    match event:
        case events.Stirred(""):
            return tr("🧟 **The zombies' turn**")
        case events.Stirred(name):
            return tr("🧟 **The zombies' turn, for the {building}**", building=tr(name))
        case events.Shambled(horde, end):
            return trn(
                "{zombies} moved, {start} → {end}.",
                "{zombies} moved, {start} → {end}.",
                horde.size,
                zombies=zombies(horde),
                start=label(horde.zone),
                end=label(end),
            )
        case events.Overran(name):
            return tr("🚩 The zombies took the flag at the {building}.", building=tr(name))
        case events.Refilled(ubers):
            return trn("{n} fallen guard rose again.", "{n} fallen guards rose again.", ubers)
        case events.Spawned(die, horde):
            return tr(
                "The lair rolled {die}, and raised {zombies}.", die=text.rolled([die]), zombies=zombies(horde)
            )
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
        "His lair is {buildings}. To win, kill its four guards, then move a squad in. "
        "More zombies come every turn, and anyone bitten joins them. Be quick.",
        "📻 **Briefing.** A struck-off chemist, alias the Hougan, is raising the dead of a bayside suburb. "
        "His lairs are {buildings}. To win, clear every one: kill the four guards of each, then move a squad "
        "in. More zombies come every turn, and anyone bitten joins them. Be quick.",
        len(lairs),
        buildings=all_of(lairs),
    )


def _shot(shot: events.Fired) -> str:
    values = {"player": who(shot.seat), "start": label(shot.start), "target": label(shot.killed.zone)}
    if shot.killed.size:
        killed = guards(shot.killed.size) if shot.guards else zombies(shot.killed)
        line = tr(
            "💥 {player} fired from {start} at {target}, and **killed {zombies}**.", zombies=killed, **values
        )
    else:
        line = tr("💥 {player} fired from {start} at {target}, and killed none.", **values)
    if shot.guards and not shot.survivors.size:
        line += " " + tr("**The guards are down: move in!**")
    return _with_dice(line, shot.roll)


def _air_strike(strike: events.Struck) -> str:
    values = {"player": who(strike.seat), "target": label(strike.killed.zone)}
    if strike.killed.size:
        line = tr(
            "💥 {player} struck from the air at {target}, and **killed {zombies}**.",
            zombies=zombies(strike.killed),
            **values,
        )
    else:
        line = tr("💥 {player} struck from the air at {target}, and killed none.", **values)
    return _with_dice(line, strike.roll)


def _with_dice(line: str, roll: Roll) -> str:
    return f"{line}\n-# {rolled(roll)}"


def _cleared(cleared: events.Cleared) -> str:
    if not cleared.remaining:
        return tr(
            "**The {building} is cleared, and there he is:** the Hougan, hands up among his vats.",
            building=tr(cleared.name),
        )
    return trn(
        "**The {building} is cleared,** and will raise no more zombies. He is not here: {n} to go.",
        "**The {building} is cleared,** and will raise no more zombies. He is not here: {n} to go.",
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
        "🩸 Zombies from {start} attacked {player} at {target}: {results}.",
        start=label(bite.start),
        target=label(bite.squad.zone),
        player=who(bite.squad.seat),
        results=", ".join(results),
    )
    if len(bite.bitten) == bite.squad.size:
        line += " " + tr("The squad is gone.")
    return _with_dice(line, bite.roll)


def _second_move(emerged: events.Emerged) -> str:
    # Translators: that many new zombies went to that zone.
    groups = [tr("{count} to {zone}", count=horde.size, zone=label(horde.zone)) for horde in emerged.placed]
    if emerged.unplaced:
        groups.append(trn("{n} found no room", "{n} found no room", emerged.unplaced))
    return tr("The new zombies came out: {groups}.", groups=all_of(groups))
