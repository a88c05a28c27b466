"""What the team did: its last action in particular, and all before that in sum."""

from collections.abc import Iterator

from cogs.survival.wording import news
from cogs.survival.wording.summary.story import Line, Story, Weight, named, victims_named
from cogs.survival.wording.terms import bold
from games.dials import backfires
from games.i18n import mark, tr, trn
from games.survival import events


def lines(story: Story) -> Iterator[Line]:
    yield from _earlier(story)
    deeds = [Line(place, text, Weight.VITAL) for place in story.latest if (text := _deed(story, place))]
    # The walk goes without saying once it has led to something.
    yield from deeds[1:] if deeds[1:] and isinstance(story.events[deeds[0].place], events.Moved) else deeds
    taken = [event.victim for event in story.all(events.Took).values()]
    if flips := {n: flip for n, flip in story.all(events.Flipped).items() if flip.victim not in taken}:
        yield _found(story, flips)


def _deed(story: Story, place: int) -> str:
    match event := story.events[place]:
        case events.Attacked():
            return _blow(event, kills=story.kills(place))
        case events.BrokeAway(figure, free=False):
            return tr("{figure} fails to get away from the enemy.", figure=bold(figure))
        case events.Moved() | events.TriedDoor() | events.Escaped() | events.Led() | events.LedOut():
            return news.word(event)
        case events.Took():
            return _catch(event)
        case events.Healed(victim=victim, healed=healed):
            return tr(
                "💚 The {victim} buys 1 ♥ for {figures}.", victim=tr(victim.name), figures=named(healed)
            )
    return ""


def _blow(event: events.Attacked, *, kills: bool) -> str:
    if kills:
        sentence = mark("⚔️ {attacker} kills {target}.")
    elif backfires(event.dice):
        sentence = mark("⚔️ {attacker} misses {target}, and hurts itself.")
    elif not event.attack.hits(event.dice):
        sentence = mark("⚔️ {attacker} misses {target}.")
    elif event.knocks_down:
        sentence = mark("⚔️ {attacker} hits {target} for {damage}, and knocks it down.")
    elif event.holds:
        sentence = mark("⚔️ {attacker} hits {target} for {damage}. It loses a turn.")
    else:
        sentence = mark("⚔️ {attacker} hits {target} for {damage}.")
    return tr(
        sentence,
        attacker=bold(event.attacker),
        target=bold(event.target),
        damage=event.attack.dealt(event.dice),
    )


def _catch(event: events.Took) -> str:
    figure, victim = bold(event.figure), tr(event.victim.name)
    if event.minion:
        return tr(
            "🩸 The slain {victim} rises as your {minion}.",
            victim=victim,
            minion=bold(event.minion),
        )
    if event.figure.guardian:
        return tr("{figure} rescues the {victim}.", figure=figure, victim=victim)
    return tr("🩸 {figure} catches the {victim}.", figure=figure, victim=victim)


def _found(story: Story, flips: dict[int, events.Flipped]) -> Line:
    place, last = max(flips), flips[max(flips)]
    if len(flips) == 1 and len(story.events) == 1:
        text = news.word(last)
    elif len(flips) == 1:  # not by the player's choice, as a rule
        text = tr(
            "The {victim} comes out of hiding on {square}.", square=last.square, victim=tr(last.victim.name)
        )
    else:
        text = trn("{n} victim comes out of hiding.", "{n} victims come out of hiding.", len(flips))
    return Line(place, text, Weight.ROUTINE if story.latest else Weight.VITAL)


def _earlier(story: Story) -> Iterator[Line]:
    """Other players' turns. The enemy's lines tell who died."""
    if blows := story.by_team_before(events.Attacked):
        damage = sum(blow.attack.dealt(blow.dice) for blow in blows.values())
        text = trn(
            "Earlier: {n} attack, for {damage} damage.",
            "Earlier: {n} attacks, for {damage} damage.",
            len(blows),
            damage=damage,
        )
        yield Line(min(blows), text, Weight.ROUTINE)
    if catches := story.by_team_before(events.Took):
        victims = victims_named([each.victim for each in catches.values()])
        yield Line(min(catches), tr("Earlier, the team caught {victims}.", victims=victims))
    if heals := story.by_team_before(events.Healed):
        victims = victims_named([each.victim for each in heals.values()])
        yield Line(min(heals), tr("💚 The team gave up {victims} to heal.", victims=victims))
    if led := story.by_team_before(events.LedOut):
        victims = victims_named([each.victim for each in led.values()])
        yield Line(min(led), tr("The team led {victims} out alive.", victims=victims))
    if gone := story.by_team_before(events.Escaped):
        figures = named(each.figure for each in gone.values())
        yield Line(
            min(gone),
            trn("🏃 {figures} has escaped.", "🏃 {figures} have escaped.", len(gone), figures=figures),
        )
