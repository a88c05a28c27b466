"""Each event in full, for the log and for What happened?."""

from bot.text import plain, who
from cogs.horde.wording.effects import effect
from cogs.horde.wording.reports import sentence
from cogs.horde.wording.tasks import task_text
from cogs.horde.wording.terms import MOST_NAMED, card_name, few
from games import Event
from games.horde import events
from games.horde.abilities import Keyword
from games.horde.cards import Tally, total
from games.horde.custom import card_of
from games.horde.moves.steps import is_step
from games.horde.moves.survivors import Done
from games.i18n import tr, trn


def word(event: Event) -> str:
    return telling(event, MOST_NAMED)


def telling(event: Event, most: int) -> str:
    """With at most so many kinds of card named."""
    match event:
        case events.Report():
            return f"-# {sentence(event)}" if is_step(event) or event.verb == Done.verb else sentence(event)
        case events.Deciding():
            return ending_waits()
        case events.Assigned(task, walker):
            return f"-# {task_text(task, plain(walker) if walker else who(task.defender or 0))}"
        case events.BlockersHit():
            withers = event.size.has(Keyword.WITHER, Keyword.INFECT)
            return " ".join([_blockers_hit(event), *([tr("It comes as −1/−1 counters.")] if withers else [])])
        case events.Died(cards):
            return " ".join(deaths(cards, most))
    return _undoing(event) or _turn(event, most) or _combat(event, most) or effect(event, most)


def ending_waits() -> str:
    return tr("⚠️ That ends the game, once somebody confirms it on the board.")


def taken_back(seat: int, report: events.Report, told: str) -> str:
    if seat == report.seat:
        return tr("↩️ Taken back: {report}", report=told)
    return tr("↩️ Taken back by {player}: {report}", player=who(seat), report=told)


def deaths(cards: Tally, most: int = MOST_NAMED) -> list[str]:
    """Only creatures die."""
    creatures = tuple(each for each in cards if card_of(each[0]).is_creature)
    lines = []
    if creatures:
        lines.append(
            trn("🪦 {cards} died.", "🪦 {cards} died.", total(creatures), cards=few(creatures, most))
        )
    if others := tuple(each for each in cards if each not in creatures):
        lines.append(
            trn(
                "💥 {cards} was destroyed.",
                "💥 {cards} were destroyed.",
                total(others),
                cards=few(others, most),
            )
        )
    return lines


def _undoing(event: Event) -> str:
    match event:
        case events.UndoAsked(seat, report):
            return tr(
                "↩️ {player} asked to take this back: {report}", player=who(seat), report=sentence(report)
            )
        case events.UndoDeclined(seat):
            return tr("{player} said no, so nothing is taken back.", player=who(seat))
        case events.UndoLapsed():
            return tr("Play went on, so nothing is taken back.")
        case events.Undone(seat, report):
            return taken_back(seat, report, sentence(report))
        case events.Kept(count):
            return trn("-# The later report still stands.", "-# The {n} later reports still stand.", count)
        case events.Redone(report):
            return tr("This has a different result now: {report}", report=sentence(report))
        case events.Dropped(report):
            return tr("⚠️ This no longer fits, so it goes too: {report}", report=sentence(report))
    return ""


def _turn(event: Event, most: int) -> str:
    match event:
        case events.SurvivorsTurnBegan(number):
            return tr("🔦 **Survivors’ turn {number}**", number=number)
        case events.HordeTurnBegan(number):
            return tr("🧟 **Horde turn {number}**", number=number)
        case events.EmblemGained(emblems):
            return trn(
                "💀 The Horde now casts {n} card a turn, plus tokens.",
                "💀 The Horde now casts {n} cards a turn, plus tokens.",
                emblems,
            )
        case events.Cast(cards):
            return tr("The Horde casts {cards}.", cards=few(cards, most))
        case events.Resolved(cards):
            return tr("-# Resolved: {cards}.", cards=few(cards, most))
        case events.ExtraTurnWon(source):
            return tr("⚠️ {source} gives the Horde another turn after this one.", source=card_name(source))
        case events.UpkeepSkipped(source):
            return tr("-# {source}: the Horde skips its upkeep.", source=card_name(source))
    return ""


def _combat(event: Event, most: int) -> str:
    match event:
        case events.Attacked(creatures):
            return trn(
                "⚔️ The Horde attacks with {n} creature.", "⚔️ The Horde attacks with {n} creatures.", creatures
            )
        case events.Struck(damage):
            return trn(
                "🩸 The attack costs you **{n}** life.", "🩸 The attack costs you **{n}** life.", damage
            )
        case events.BlockFailed(cards):
            return tr("⚠️ Menace: the lone block on {cards} did not count.", cards=few(cards, most))
        case events.Poisoned(counters):
            return trn("🧪 You get **{n}** poison counter.", "🧪 You get **{n}** poison counters.", counters)
        case events.WalkerHit(name, damage, 0):
            return tr(
                "🪦 {planeswalker} takes **{damage}**, and dies.", planeswalker=plain(name), damage=damage
            )
        case events.WalkerHit(name, damage, loyalty):
            places = {"planeswalker": plain(name), "damage": damage, "loyalty": loyalty}
            return tr("{planeswalker} takes **{damage}**, and has loyalty {loyalty}.", **places)
    return ""


def _blockers_hit(hit: events.BlockersHit) -> str:
    *earlier, last = (str(blocker.power) for blocker in hit.blockers)
    places = {"card": card_name(hit.card), "count": hit.count, "damage": hit.size.power}
    if not earlier:
        return _hit_one(hit, places)
    # Translators: numbers in their order, as in "1, 4 then 2".
    return _hit_several(
        hit, {**places, "powers": tr("{earlier} then {last}", earlier=", ".join(earlier), last=last)}
    )


def _hit_one(hit: events.BlockersHit, places: dict[str, object]) -> str:
    if hit.count == 1 and hit.size.deathtouch:
        return tr("🛡️ {card} deals **{damage}** with deathtouch to its blocker.", **places)
    if hit.count == 1:
        return tr("🛡️ {card} deals **{damage}** to its blocker.", **places)
    if hit.size.deathtouch:
        return tr("🛡️ Each of {count}× {card} deals **{damage}** with deathtouch to its blocker.", **places)
    return tr("🛡️ Each of {count}× {card} deals **{damage}** to its blocker.", **places)


def _hit_several(hit: events.BlockersHit, places: dict[str, object]) -> str:
    if hit.count == 1 and hit.size.deathtouch:
        return tr(
            "🛡️ {card} deals **{damage}** with deathtouch to its blockers, "
            "lethal damage first to power {powers}.",
            **places,
        )
    if hit.count == 1:
        return tr(
            "🛡️ {card} deals **{damage}** to its blockers, lethal damage first to power {powers}.", **places
        )
    if hit.size.deathtouch:
        return tr(
            "🛡️ Each of {count}× {card} deals **{damage}** with deathtouch to its blockers, "
            "lethal damage first to power {powers}.",
            **places,
        )
    return tr(
        "🛡️ Each of {count}× {card} deals **{damage}** to its blockers, "
        "lethal damage first to power {powers}.",
        **places,
    )
