"""What the enemy did and what became of it, however many turns that took."""

from collections import Counter
from collections.abc import Iterator

from cogs.survival.wording.summary.story import MOST_NAMED, Line, Story, Weight, named, victims_named
from cogs.survival.wording.terms import bold
from games import Event
from games.dials import backfires
from games.i18n import mark, tr, trn
from games.survival import events
from games.survival.figures import LOSES_TURN, Identity
from games.survival.position import Position


def lines(story: Story, position: Position) -> Iterator[Line]:
    yield from _wounds(story)
    yield from _afflictions(story, position)
    yield from _deaths(story)
    yield from _victims(story)
    yield from _routine(story, position)


def _wounds(story: Story) -> Iterator[Line]:
    """To those of the team who still live."""
    dead = [event.figure for event in story.all(events.Died).values()]
    lost: Counter[Identity] = Counter()
    places = {}
    for place, event in story.events.items():
        figure, damage = _harm(event, by_enemy=place in story.hostile)
        if figure and damage and not figure.enemy and figure not in dead:
            lost[figure] += damage
            places[figure] = place
    if len(lost) > MOST_NAMED:
        losses = ", ".join(f"**{figure.tag.upper()}** {damage}" for figure, damage in lost.items())
        yield Line(max(places.values()), tr("💔 Health lost: {losses}.", losses=losses), Weight.HARM)
        return
    blows = [blow for blow in story.by_enemy(events.Attacked).values() if blow.attack.dealt(blow.dice)]
    for figure, damage in lost.items():
        if attackers := [blow.attacker for blow in blows if blow.target == figure]:
            sentence = mark("💔 {figure} loses {damage} ♥ to {attackers}.")
        else:
            sentence = mark("💔 {figure} loses {damage} ♥ in getting back into the fight.")
        text = tr(sentence, figure=bold(figure), damage=damage, attackers=named(attackers))
        yield Line(places[figure], text, Weight.HARM)


def _harm(event: Event, *, by_enemy: bool) -> tuple[Identity | None, int]:
    """Who loses health by it, and how much. The team's own fumble is told with its attack."""
    if isinstance(event, events.Sifted):
        return event.figure, 1
    if isinstance(event, events.Attacked) and by_enemy and not (event.possesses or backfires(event.dice)):
        return event.target, event.attack.dealt(event.dice)
    return None, 0


def _afflictions(story: Story, position: Position) -> Iterator[Line]:
    """Only those that still hold."""
    blows = story.by_enemy(events.Attacked)
    now = {figure.identity: figure for figure in position.mine}
    held = {
        n: b.target
        for n, b in blows.items()
        if b.holds and b.target in now and now[b.target].held >= LOSES_TURN
    }
    if count := len(set(held.values())):
        text = trn(
            "💤 {figures} loses a turn.", "💤 {figures} lose a turn.", count, figures=named(held.values())
        )
        yield Line(max(held), text, Weight.HARM)
    seized = {place: blow.target for place, blow in blows.items() if blow.possesses}
    seized |= {place: roll.figure for place, roll in story.all(events.Raved).items() if roll.insane}
    turned = {place: figure for place, figure in seized.items() if figure in now and now[figure].turned}
    if count := len(set(turned.values())):
        text = trn(
            "😵 {figures} turns on the team for a round.",
            "😵 {figures} turn on the team for a round.",
            count,
            figures=named(turned.values()),
        )
        yield Line(max(turned), text, Weight.HARM)
    returned = {place: event.figure for place, event in story.all(events.Returned).items()}
    back = {place: figure for place, figure in returned.items() if figure in now and not now[figure].turned}
    if count := len(set(back.values())):
        yield Line(
            max(back),
            trn(
                "{figures} is yours again.", "{figures} are yours again.", count, figures=named(back.values())
            ),
        )


def _deaths(story: Story) -> Iterator[Line]:
    """But for a kill by the team's last action, which its own line tells."""
    dead = {
        place: event.figure
        for place, event in story.all(events.Died).items()
        if not (place - 1 in story.latest and story.kills(place - 1))
    }
    if ours := {place: figure for place, figure in dead.items() if not figure.enemy}:
        text = trn(
            "💀 Your {figures} is dead.",
            "💀 Your {figures} are dead.",
            len(ours),
            figures=named(ours.values()),
        )
        if lost := sum(event.count for event in story.all(events.VictimsLost).values()):
            text += " " + trn("{n} victim is lost.", "{n} victims are lost.", lost)
        yield Line(max(ours), text, Weight.HARM)
    if theirs := {place: figure for place, figure in dead.items() if figure.enemy}:
        text = trn(
            "🪦 {figures} is dead.", "🪦 {figures} are dead.", len(theirs), figures=named(theirs.values())
        )
        yield Line(max(theirs), text)


def _victims(story: Story) -> Iterator[Line]:
    if slain := story.by_enemy(events.Took):
        victims = victims_named([each.victim for each in slain.values()])
        if risen := [each.minion for each in slain.values() if each.minion]:
            text = tr(
                "🩸 The enemy slays {victims}, and raises {minions}.", victims=victims, minions=named(risen)
            )
        else:
            text = tr("🩸 The enemy slays {victims}.", victims=victims)
        yield Line(max(slain), text)
    if spared := [place for place, event in story.all(events.Twisted).items() if event.lives]:
        text = trn(
            "🃏 {n} attempt to slay a victim fails.", "🃏 {n} attempts to slay a victim fail.", len(spared)
        )
        yield Line(max(spared), text, Weight.ROUTINE)


def _routine(story: Story, position: Position) -> Iterator[Line]:
    """The enemy's last turn always has a line, or End turn would seem to have done nothing."""
    up = {
        n: e.figure
        for n, e in story.all(events.GotUp).items()
        if e.figure.enemy and position.find(e.figure.tag)
    }
    if count := len(set(up.values())):
        text = trn(
            "⌛ {figures} gets back up.", "⌛ {figures} get back up.", count, figures=named(up.values())
        )
        yield Line(max(up), text)
    if not (rolls := story.all(events.EnemyRolled)):
        return
    start = max(rolls)
    blows = [blow for place, blow in story.by_enemy(events.Attacked).items() if place > start]
    hits = sum(blow.attack.hits(blow.dice) for blow in blows)
    if len(blows) == 1:
        text = (
            tr("🟪 The enemy attacks once, and hits.")
            if hits
            else tr("🟪 The enemy attacks once, and misses.")
        )
    elif blows:
        text = trn(
            "🟪 The enemy lands {hits} of {n} attack.",
            "🟪 The enemy lands {hits} of {n} attacks.",
            len(blows),
            hits=hits,
        )
    elif movers := sum(place > start for place in story.by_enemy(events.Moved)):
        text = trn("🟪 {n} enemy moves.", "🟪 {n} enemies move.", movers)
    else:
        text = tr("🟪 The enemy's turn passes, with no attack on you.")
    yield Line(start, text, Weight.ROUTINE)
