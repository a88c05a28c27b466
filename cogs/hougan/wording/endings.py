"""What the last board says besides the result."""

from bot.controls import Headline
from bot.text import who
from games import Outcome
from games.hougan.position import Position
from games.i18n import all_of, tr, trn

MOST_VICTIMS_NAMED = 3


def spoils(outcome: Outcome) -> list[Headline]:
    """A team's victims are told in the news, as the result has room only for their points."""
    if len(outcome.winners) < 2:
        return []
    lines = []
    for seat, victims in enumerate(outcome.victims):
        if len(victims) <= MOST_VICTIMS_NAMED:
            taken = all_of(tr(victim.name) for victim in victims)
        else:
            taken = trn("{n} victim", "{n} victims", len(victims))
        lines.append(Headline(tr("{player} takes: {victims}.", player=who(seat), victims=taken), minor=True))
    return lines


def debrief(position: Position, outcome: Outcome) -> str:
    turns = trn("{n} turn", "{n} turns", position.round)
    cleared = trn(
        "{cleared} of {n} lair cleared",
        "{cleared} of {n} lairs cleared",
        len(position.town.lairs),
        cleared=len(position.cleared),
    )
    lines = [] if outcome.winners else [tr("No points this time.")]
    lines.append("-# " + tr("📻 **Debrief.** {tallies}.", tallies=f"{turns}, {cleared}"))
    for seat, player in enumerate(position.players):
        kills = trn("{n} kill", "{n} kills", player.kills)
        if len(outcome.winners) > 1:
            other = trn("**{n} point**", "**{n} points**", outcome.points(seat))
        else:
            other = trn("{n} soldier lost", "{n} soldiers lost", player.bitten)
        lines.append(f"-# {who(seat)}: {kills}, {other}.")
    return "\n".join(lines)
