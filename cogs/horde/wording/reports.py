"""What a survivor reported, in words."""

from bot.text import plain, who
from cogs.horde.wording.terms import MOST_NAMED, card_text, few, place_name
from games.horde.board import FIRST_WALKER
from games.horde.cards import total
from games.horde.events import Aim, Report
from games.horde.moves import amounts, battlefield, block, custom, steps, survivors, zones
from games.horde.moves.words import Flag
from games.i18n import TranslatedDict, all_of, mark, tr, trn

# With more kinds of card than this, these reports give a count: the next line lists what died.
_MOST_BEFORE_DEATHS = {
    battlefield.Destroy.verb: 3,
    battlefield.Damage.verb: MOST_NAMED,
    battlefield.Shrink.verb: MOST_NAMED,
    battlefield.PutCounters.verb: MOST_NAMED,
}

# The reports that say no more than who, and which cards.
_PLAIN = {
    steps.EndTurn.verb: mark("{player} ended the turn."),
    steps.Resolve.verb: mark("{player} let the spells resolve."),
    steps.Attack.verb: mark("{player} let the Horde attack."),
    steps.Fight.verb: mark("{player} went on to combat damage."),
    steps.Finish.verb: mark("{player} confirmed the ending."),
    survivors.Fog.verb: mark("{player} prevented this turn’s combat damage."),
    battlefield.Destroy.verb: mark("{player} destroyed {cards}."),
    battlefield.Bury.verb: mark("{player} destroyed {cards}, with no regeneration."),
    battlefield.Exile.verb: mark("{player} exiled {cards}."),
    battlefield.Bounce.verb: mark("{player} bounced {cards}."),
    battlefield.Tap.verb: mark("{player} tapped {cards}."),
    battlefield.Freeze.verb: mark("{player} tapped {cards} through the next untap."),
    battlefield.Pacify.verb: mark("{player} stopped {cards} from attacking."),
    battlefield.Release.verb: mark("{player} untapped and freed {cards}."),
    zones.CounterSpells.verb: mark("{player} countered {cards}."),
    amounts.GiveTokens.verb: mark("{player} gave the Horde {cards}."),
    custom.MakeTokens.verb: mark("{player} gave the Horde {cards}."),
    custom.Turned.verb: mark("{player} lost {cards} to the Horde."),
    custom.Identify.verb: mark("{player} described {cards}."),
    custom.Correct.verb: mark("{player} described {cards} anew."),
    battlefield.Disarm.verb: mark("{player} stopped {cards} dealing combat damage."),
}
_KEYWORDS = TranslatedDict({Flag.FIRST_STRIKE: mark("first strike"), Flag.DEATHTOUCH: mark("deathtouch")})


def sentence(report: Report) -> str:
    return " ".join(
        filter(None, [what_was_done(report), as_described(report), whose(report), already_blocked(report)])
    )


def as_described(report: Report) -> str:
    """How a description was understood."""
    describes = report.verb in (custom.Identify.verb, custom.Correct.verb, custom.Turned.verb)
    return plain(card_text(report.cards[0][0])) if describes else ""


def what_was_done(report: Report, cards: str = "") -> str:
    """`cards` is a shorter way to name its cards."""
    player, cards = who(report.seat), cards or _targets(report)
    if report.verb in _PLAIN:
        return tr(_PLAIN[report.verb], player=player, cards=cards)
    return _amount(report, player) or _own_side(report, player) or _on_cards(report, player, cards)


def _amount(report: Report, player: str) -> str:
    n = report.amount
    match report.verb:
        case amounts.Hit.verb:
            return trn(
                "{player} dealt {n} damage to the Horde.",
                "{player} dealt {n} damage to the Horde.",
                n,
                player=player,
            )
        case amounts.Mill.verb:
            return trn(
                "{player} milled the Horde for {n}.", "{player} milled the Horde for {n}.", n, player=player
            )
        case amounts.Heal.verb:
            return trn(
                "{player} gave the Horde {n} life.", "{player} gave the Horde {n} life.", n, player=player
            )
        case amounts.Discard.verb:
            return trn(
                "{player} made the Horde discard {n} card.",
                "{player} made the Horde discard {n} cards.",
                n,
                player=player,
            )
        case amounts.Edict.verb:
            return trn(
                "{player} made the Horde sacrifice {n} creature.",
                "{player} made the Horde sacrifice {n} creatures.",
                n,
                player=player,
            )
        case amounts.Draw.verb:
            return trn(
                "{player} had the Horde draw {n} card.",
                "{player} had the Horde draw {n} cards.",
                n,
                player=player,
            )
        case amounts.Gain.verb:
            return trn("{player} gained {n} life.", "{player} gained {n} life.", n, player=player)
        case amounts.Lose.verb:
            return trn("{player} lost {n} life.", "{player} lost {n} life.", n, player=player)
        case amounts.OwnZombies.verb:
            return trn(
                "{player} counted {n} Zombie of the survivors’ own.",
                "{player} counted {n} Zombies of the survivors’ own.",
                n,
                player=player,
            )
    return ""


def _own_side(report: Report, player: str) -> str:
    match report:
        case Report(verb=survivors.Done.verb, words=()):
            return tr("{player} did their part of the checklist.", player=player)
        case Report(verb=survivors.Done.verb):
            return tr("{player} cleared the checklist for everybody.", player=player)
        case Report(verb=amounts.OwnDead.verb, amount=n):
            return trn(
                "{player} counted {n} creature card in your graveyards.",
                "{player} counted {n} creature cards in your graveyards.",
                n,
                player=player,
            )
        case Report(verb=amounts.Poison.verb, amount=n):
            return tr(
                "{player} changed your poison by {change}.", player=player, change=f"{n:+}".replace("-", "−")
            )
        case Report(verb=survivors.SetLoyalty.verb, amount=n, words=(name, *_)) if n:
            return tr("{player} set the loyalty of {name} to {n}.", player=player, name=plain(name), n=n)
        case Report(verb=survivors.AddWalker.verb, words=(name, *_)):
            return tr("{player} added the planeswalker {name}.", player=player, name=plain(name))
        case Report(verb=survivors.DismissWalker.verb | survivors.SetLoyalty.verb, words=(name, *_)):
            return tr("{player} removed the planeswalker {name}.", player=player, name=plain(name))
    return ""


def _on_cards(report: Report, player: str, cards: str) -> str:
    keywords = ", ".join(name for flag, name in _KEYWORDS.items() if flag in report.words)
    n, places = report.amount, {"player": player, "cards": cards, "keywords": keywords}
    match report.verb:
        case battlefield.Damage.verb if keywords:
            return trn(
                "{player} dealt {n} damage ({keywords}) to {cards}.",
                "{player} dealt {n} damage ({keywords}) to {cards}.",
                n,
                **places,
            )
        case battlefield.Damage.verb:
            return trn(
                "{player} dealt {n} damage to {cards}.", "{player} dealt {n} damage to {cards}.", n, **places
            )
        case block.Block.verb if keywords:
            return tr("{player} blocked {cards} with power {power} ({keywords}).", power=n, **places)
        case block.Block.verb:
            return tr("{player} blocked {cards} with power {power}.", power=n, **places)
        case battlefield.Shrink.verb:
            # Translators: the change is to power and toughness, such as -2/-2.
            return tr("{player} gave {cards} {change} this turn.", change=_change(-n), **places)
        case battlefield.PutCounters.verb:
            # Translators: the change is to power and toughness, such as +2/+2.
            return tr("{player} put {change} in counters on {cards}.", change=_change(n), **places)
        case zones.Ransom.verb:
            return tr("{player} paid {life} life to counter {cards}.", life=n, **places)
        case zones.MoveCards.verb:
            origin, goal = (place_name(zones.read_goal(word)) for word in report.words)
            return tr("{player} moved {cards}: {origin} → {goal}.", origin=origin, goal=goal, **places)
    return ""


def _change(amount: int) -> str:
    return f"{amount:+}/{amount:+}".replace("-", "−")


def _targets(report: Report) -> str:
    if len(report.cards) > _MOST_BEFORE_DEATHS.get(report.verb, len(report.cards)):
        # Translators: stands for {cards} in a sentence such as "{player} destroyed {cards}."
        return trn("{n} of the Horde’s cards", "{n} of the Horde’s cards", total(report.cards))
    return few(report.cards)


def whose(report: Report) -> str:
    """Attackers of one name look alike, so a report says whom they were attacking."""
    aims, taken = report.aims, total(report.cards)
    if not aims:
        return ""
    if taken == 1:
        return tr("It was attacking {defender}.", defender=_attacked(aims[0]))
    if aims[0].count == taken:
        return tr("They were attacking {defender}.", defender=_attacked(aims[0]))
    shares = [
        # Translators: so many creatures, as an item in "That includes {attackers}."
        trn("{n} attacking {defender}", "{n} attacking {defender}", aim.count, defender=_attacked(aim))
        for aim in aims
    ]
    return tr("That includes {attackers}.", attackers=all_of(shares))


def _attacked(aim: Aim) -> str:
    if aim.defender < FIRST_WALKER:
        return who(aim.defender)
    return plain(aim.walker) or tr("a planeswalker that has left")


def already_blocked(report: Report) -> str:
    if not report.blocked:
        return ""
    is_block = report.verb == block.Block.verb
    if total(report.cards) == 1:
        return tr("This joins an earlier block.") if is_block else tr("It was already blocked.")
    if is_block:
        return trn(
            "On {n} of them, this joins an earlier block.",
            "On {n} of them, this joins an earlier block.",
            report.blocked,
        )
    return trn(
        "{n} of them had already been blocked.", "{n} of them had already been blocked.", report.blocked
    )
