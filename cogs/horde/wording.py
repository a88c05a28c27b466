"""Reports, the Horde's doings and the checklist, in words."""

from bot.text import counted, listed, plain, who
from games import Event
from games.horde.board import FIRST_WALKER, Board, Task
from games.horde.cards import CARDS, Keyword, Tally
from games.horde.events import (
    Aim,
    Assigned,
    BlockersHit,
    Deciding,
    Dropped,
    Happened,
    Kept,
    Redone,
    Report,
    Undone,
    What,
)
from games.horde.moves import ADVANCES
from rendering.boards.horde.words import named

ENDING_WAITS = "⚠️ That ends the game, once somebody confirms it on the board."
MOST_NAMED = 8
# With more kinds of card than this, these reports give a count: the next line lists what died.
_MOST_BEFORE_DEATHS = {"destroy": 3, "damage": MOST_NAMED, "shrink": MOST_NAMED, "counters": MOST_NAMED}

_REPORTS = {
    "end": "ended the turn",
    "resolve": "let the spells resolve",
    "attack": "let the Horde attack",
    "fight": "went on to combat damage",
    "finish": "confirmed the ending",
    "done": "did their part of the checklist",
    "hit": "dealt {n} damage to the Horde",
    "mill": "milled the Horde for {n}",
    "heal": "gave the Horde {n} life",
    "discard": "made the Horde discard {n} card{s}",
    "edict": "made the Horde sacrifice {n} creature{s}",
    "damage": "dealt {n} damage{having} to {cards}",
    "shrink": "gave {cards} {minus}/{minus} this turn",
    "counters": "put {plus}/{plus} in counters on {cards}",
    "destroy": "destroyed {cards}",
    "bury": "destroyed {cards}, with no regeneration",
    "exile": "exiled {cards}",
    "bounce": "bounced {cards}",
    "tap": "tapped {cards}",
    "freeze": "tapped {cards} through the next untap",
    "pacify": "stopped {cards} from attacking",
    "release": "untapped and freed {cards}",
    "counter": "countered {cards}",
    "block": "blocked {cards} with power {n}{having}",
    "fog": "prevented this turn’s combat damage",
    "gain": "gained {n} life",
    "lose": "lost {n} life",
    "walker": "added the planeswalker {words[0]}",
    "dismiss": "removed the planeswalker {words[0]}",
    "zombies": "counted {n} Zombie{s} of the survivors’ own",
    "token": "gave the Horde {cards}",
    "move": "moved {cards}: {words[0]} → {words[1]}",
}
_HAPPENINGS = {
    What.SURVIVORS_TURN: "🔦 **Survivors’ turn {n}**",
    What.HORDE_TURN: "🧟 **Horde turn {n}**",
    What.EMBLEM: "💀 The surge brings Apocalypse Emblem number {n}.",
    What.CAST: "It casts {cards}.",
    What.RESOLVED: "-# Resolved: {cards}.",
    What.MADE: "{source} adds {n}× {cards}.",
    What.CROWDED: "No more fit: effects stop making tokens at {n} creatures.",
    What.DIED: "🪦 {cards} died.",
    What.SACRIFICED: "🪦 The Horde sacrifices {cards}.",
    What.REGENERATED: "{cards} regenerated.",
    What.MILLED: "-# Milled: {cards}.",
    What.DISCARDED: "The Horde discards {cards}.",
    What.SUSPENDED: "⏳ Flashback in two Horde turns: {cards}.",
    What.DRAINED: "🩸 {source} costs you **{n}** life.",
    What.HEALED: "The Horde shuffles {n} card{s} from its graveyard into its library.",
    What.RAISED: "{source} returns {cards} to the Horde’s hand.",
    What.RETURNED: "{source} raises {cards}, tapped.",
    What.UNEARTHED: "{cards} is unearthed.",
    What.REAPED: "{source} taps, and exiles {cards} from the graveyard.",
    What.CRUMBLED: "The unearthed {cards} is exiled.",
    What.ATTACKED: "⚔️ The Horde attacks with {n} creature{s}.",
    What.STRUCK: "🩸 The attack costs you **{n}** life.",
}


def word(event: Event) -> str:
    match event:
        case Report(verb=verb):
            return f"-# {sentence(event)}" if verb in (*ADVANCES, "done") else sentence(event)
        case Deciding():
            return ENDING_WAITS
        case Undone(seat, report):
            return f"↩️ {who(seat)} undid this: {sentence(report)}"
        case Kept(count):
            if count == 1:
                return "-# The later report still stands."
            return f"-# The {count} later reports still stand."
        case Redone(report):
            return f"This has a different result now: {sentence(report)}"
        case Dropped(report):
            return f"⚠️ This no longer fits, so it goes too: {sentence(report)}"
        case Assigned(task, walker):
            return f"-# {_task(task, plain(walker) if walker else who(task.defender or 0))}"
        case Happened(What.HEALED, 0):
            return "The Horde gains nothing, as its graveyard is empty."
        case Happened(what, amount, cards, source):
            name = CARDS[source].name if source else ""
            return _HAPPENINGS[what].format(n=amount, s=_plural(amount), cards=_few(cards), source=name)
        case BlockersHit():
            return _blockers_hit(event)
    return ""


def sentence(report: Report) -> str:
    return " ".join(filter(None, [f"{who(report.seat)} {deed(report)}.", _whose(report), _blocked(report)]))


def deed(report: Report) -> str:
    if report.verb == "done" and report.words:
        return "cleared the checklist for everybody"
    return _REPORTS[report.verb].format(
        n=report.amount,
        s=_plural(report.amount),
        plus=f"{report.amount:+}".replace("-", "−"),
        minus=f"{-report.amount:+}".replace("-", "−"),
        cards=_targets(report),
        words=[plain(each) for each in report.words],
        having=f" ({', '.join(report.words).replace('-', ' ')})" if report.words else "",
    )


def card_text(key: str) -> str:
    card = CARDS[key]
    printed = (Keyword.DEATHTOUCH, Keyword.FEAR, Keyword.FLASHBACK, Keyword.UNEARTH)
    keywords = [f"{keyword.capitalize()}." for keyword in printed if keyword in card.keywords]
    if Keyword.REGENERATE in card.keywords:
        keywords.append("Regenerates while the Horde has mana.")
    return " ".join([*keywords, card.text]).strip()


def defender(board: Board, number: int) -> str:
    return who(number) if number < FIRST_WALKER else plain(board.walker(number))


def task_line(board: Board, task: Task) -> str:
    whom = "" if task.defender is None else defender(board, task.defender)
    return f"☐ {_task(task, whom, late=task.turn not in (None, board.turn))}"


def _task(task: Task, whom: str, *, late: bool = False) -> str:
    if not task.card:
        return f"{whom} takes **{task.amount}** damage."
    card = CARDS[task.card]
    text = card.late_task if late and card.late_task else card.task
    text = text.format(n=task.amount, s=_plural(task.amount))
    return f"**{card.name}:** {text}." if task.defender is None else f"**{card.name}:** {whom} {text}."


def _blockers_hit(hit: BlockersHit) -> str:
    name = CARDS[hit.card].name
    attacker = name if hit.count == 1 else f"Each of {hit.count}× {name}"
    order = listed((str(blocker.power) for blocker in hit.blockers), "then")
    target = f"its blockers, lethal damage first to power {order}" if hit.blockers[1:] else "its blocker"
    if hit.size.deathtouch:
        return f"🛡️ {attacker} deals **{hit.size.power}** with deathtouch to {target}."
    return f"🛡️ {attacker} deals **{hit.size.power}** to {target}."


def _targets(report: Report) -> str:
    if len(report.cards) > _MOST_BEFORE_DEATHS.get(report.verb, len(report.cards)):
        return f"{_total(report.cards)} of the Horde’s cards"
    return _few(report.cards)


def _whose(report: Report) -> str:
    """Attackers of one name look alike, so a report says whom they were attacking."""
    aims, taken = report.aims, _total(report.cards)
    if not aims:
        return ""
    if taken == 1:
        return f"It was attacking {_attacked(aims[0])}."
    if aims[0].count == taken:
        return f"They were attacking {_attacked(aims[0])}."
    return f"That includes {listed(f'{aim.count} attacking {_attacked(aim)}' for aim in aims)}."


def _attacked(aim: Aim) -> str:
    if aim.defender < FIRST_WALKER:
        return who(aim.defender)
    return plain(aim.walker) or "a planeswalker that has left"


def _blocked(report: Report) -> str:
    if not report.blocked:
        return ""
    if _total(report.cards) == 1:
        return "This joins an earlier block." if report.verb == "block" else "It was already blocked."
    if report.verb == "block":
        return f"On {report.blocked} of them, this joins an earlier block."
    return f"{report.blocked} of them had already been blocked."


def _plural(count: int) -> str:
    return "" if count == 1 else "s"


def _total(cards: Tally) -> int:
    return sum(count for _card, count in cards)


def _few(cards: Tally) -> str:
    rest = _total(cards[MOST_NAMED:])
    return named(cards[:MOST_NAMED]) + (f" and {counted(rest, 'other')}" if rest else "")
