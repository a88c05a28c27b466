"""Headlines for all that the zombies did since the player to move last acted."""

from collections.abc import Sequence

from bot.controls import Headline
from bot.text import who
from cogs.hougan.wording.terms import soldiers
from games import Event
from games.hougan import events
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import all_of, tr, trn

MOST_ZONES_NAMED = 2


def headlines(position: Position, happened: Sequence[Event]) -> list[Headline]:
    """What the player to move has suffered is told by itself, and their partners' losses are added up."""
    if not any(isinstance(event, events.Stirred) for event in happened):
        return []
    seat = position.seat
    bites = [event for event in happened if isinstance(event, events.Bit)]
    flags = [event for event in happened if isinstance(event, events.Overran)]
    lines = []
    if own := [bite for bite in bites if bite.squad.seat == seat]:
        lines.append(Headline(_attacked(seat, own), done_to=[seat]))
    if lost := [flag for flag in flags if flag.seat == seat]:
        lines.append(Headline(_flags_lost(position, seat, lost), done_to=[seat]))
    others = [bite for bite in bites if bite.squad.seat != seat]
    partners_bitten = sum(len(bite.bitten) for bite in others)
    if position.squads or partners_bitten:
        lines.append(_advance(happened, partners_bitten))
    if risen := sum(event.ubers for event in happened if isinstance(event, events.Refilled)):
        lines.append(Headline(trn("{n} fallen guard rose again.", "{n} fallen guards rose again.", risen)))
    if taken := len(flags) - len(lost):
        words = trn("🚩 Your team lost {n} flag.", "🚩 Your team lost {n} flags.", taken)
        lines.append(Headline(words, minor=True))
    return lines


def _attacked(seat: int, bites: Sequence[events.Bit]) -> str:
    bitten, tanks = sum(len(bite.bitten) for bite in bites), sum(bite.tanks for bite in bites)
    costly = [bite for bite in bites if bite.bitten or bite.tanks] or bites
    zones = list(dict.fromkeys(label(bite.squad.zone) for bite in costly))
    where = all_of(zones) if len(zones) <= MOST_ZONES_NAMED else trn("{n} zone", "{n} zones", len(zones))
    losses = [soldiers(bitten)] if bitten else []
    if tanks:
        losses.append(trn("{n} tank", "{n} tanks", tanks))
    values = {"player": who(seat), "zones": where}
    if len(zones) == 1 and len(costly[-1].bitten) == costly[-1].squad.size:
        return tr("🩸 Zombies wiped out {player}'s squad at {zones}.", **values)
    if losses:
        return tr("🩸 Attack on {zones}: {player} lost {losses}.", losses=all_of(losses), **values)
    if any(bite.braces for bite in bites):
        return tr("🛡️ A Brace saved {player}'s soldiers at {zones}.", **values)
    return tr("🛡️ {player} held off an attack at {zones}.", **values)


def _flags_lost(position: Position, seat: int, flags: Sequence[events.Overran]) -> str:
    return trn(
        "🚩 Zombies took {player}'s flag at {zones}.",
        "🚩 Zombies took {player}'s flags at {zones}.",
        len(flags),
        player=who(seat),
        zones=all_of(label(position.town.named(flag.name)) for flag in flags),
    )


def _advance(happened: Sequence[Event], partners_bitten: int) -> Headline:
    new = sum(horde.size for event in happened if isinstance(event, events.Emerged) for horde in event.placed)
    if new and partners_bitten:
        return Headline(
            trn(
                "🧟 {n} new zombie came out, and {allies} fell.",
                "🧟 {n} new zombies came out, and {allies} fell.",
                new,
                allies=trn("{n} ally", "{n} allies", partners_bitten),
            )
        )
    if partners_bitten:
        return Headline(trn("🧟 Zombies bit {n} ally.", "🧟 Zombies bit {n} allies.", partners_bitten))
    if new:
        return Headline(trn("🧟 {n} new zombie came out.", "🧟 {n} new zombies came out.", new), minor=True)
    if any(isinstance(event, events.Shambled) for event in happened):
        return Headline(tr("🧟 The zombies closed in."), minor=True)
    return Headline(tr("🧟 No new zombies came out."), minor=True)
