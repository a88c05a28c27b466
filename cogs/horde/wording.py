"""Reports, the Horde's doings and the checklist, in words."""

from bot.text import counted, listed, plain, who
from games import Event
from games.horde.board import FIRST_WALKER, Board, Task
from games.horde.cards import CARDS, Keyword, Tally
from games.horde.events import (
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

MOST_NAMED = 8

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
    "discard": "made the Horde discard {n}",
    "edict": "made the Horde sacrifice {n}",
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
    "zombies": "counted {n} Zombies of the survivors’ own",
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
    What.HEALED: "The Horde shuffles {n} from its graveyard into its library.",
    What.RAISED: "{source} returns {cards} to the Horde’s hand.",
    What.RETURNED: "{source} raises {cards}, tapped.",
    What.UNEARTHED: "{cards} is unearthed.",
    What.REAPED: "{source} taps, and exiles {cards} from the graveyard.",
    What.CRUMBLED: "The unearthed {cards} is exiled.",
    What.ATTACKED: "⚔️ The Horde attacks with {n}.",
    What.STRUCK: "🩸 The attack costs you **{n}** life.",
}


def word(event: Event) -> str:
    match event:
        case Report(verb=verb):
            return f"-# {sentence(event)}" if verb in (*ADVANCES, "done") else sentence(event)
        case Deciding():
            return "⚠️ That ends the game, once somebody confirms it on the board."
        case Undone(seat, report):
            return f"↩️ {who(seat)} undid this: {sentence(report)}"
        case Kept(count):
            return "-# The report since is kept." if count == 1 else f"-# {count} reports since are kept."
        case Redone(report):
            return f"This now goes otherwise: {sentence(report)}"
        case Dropped(report):
            return f"⚠️ This no longer fits, so it goes too: {sentence(report)}"
        case Assigned(task, walker):
            return f"-# {_task(task, plain(walker) if walker else who(task.defender or 0))}"
        case Happened(what, amount, cards, source):
            name = CARDS[source].name if source else ""
            return _HAPPENINGS[what].format(n=amount, cards=_few(cards), source=name)
        case BlockersHit():
            return _blockers_hit(event)
    return ""


def sentence(report: Report) -> str:
    return f"{who(report.seat)} {deed(report)}."


def deed(report: Report) -> str:
    if report.verb == "done" and report.words:
        return "cleared the checklist for everybody"
    return _REPORTS[report.verb].format(
        n=report.amount,
        plus=f"{report.amount:+}".replace("-", "−"),
        minus=f"{-report.amount:+}".replace("-", "−"),
        cards=_few(report.cards),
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
    text = text.format(n=task.amount, s="" if task.amount == 1 else "s")
    return f"**{card.name}:** {text}." if task.defender is None else f"**{card.name}:** {whom} {text}."


def _blockers_hit(hit: BlockersHit) -> str:
    name = CARDS[hit.card].name
    attacker = name if hit.count == 1 else f"Each of {hit.count}× {name}"
    order = listed((str(blocker.power) for blocker in hit.blockers), "then")
    target = f"its blockers, lethal damage first to power {order}" if hit.blockers[1:] else "its blocker"
    if hit.size.deathtouch:
        return f"🛡️ {attacker} deals **{hit.size.power}** with deathtouch to {target}."
    return f"🛡️ {attacker} deals **{hit.size.power}** to {target}."


def _few(cards: Tally) -> str:
    rest = sum(count for _card, count in cards[MOST_NAMED:])
    return named(cards[:MOST_NAMED]) + (f" and {counted(rest, 'other')}" if rest else "")
