"""What a pawn did, as a clause to follow its name: "goes to k14", "kills a zombie"."""

from bot.text import rolled
from cogs.signs.wording.runs import Run
from cogs.signs.wording.terms import SUFFERED, card_name, copies, hearts, pawn, place, things
from games.i18n import TranslatedDict, mark, tr, trn
from games.signs import events
from games.signs.cards import CARDS
from games.signs.position import SEARCH_PRICE

ORDERS_GIVEN = TranslatedDict(
    {
        "careful": mark("will spend bullets, but ask if a search needs them"),
        "spend": mark("will always spend bullets on a miss"),
        "hoard": mark("will spend bullets only to stay alive"),
        "ask": mark("will ask after every miss"),
    }
)


def clause(run: Run) -> str:
    """Each of these knows some kinds of event, and has nothing to say of the rest."""
    topics = (_routine, _movement, _fights, _wounds, _items, _thefts, _cards, _master)
    return next(filter(None, (topic(run) for topic in topics)), "")


def with_die(text: str, die: int | None) -> str:
    """Some dice are rolled only under an optional rule."""
    return text if die is None else f"{text} {rolled([die])}"


def _routine(run: Run) -> str:
    match run.last:
        case events.LaidTile(tile=tile):
            return tr("adds {place} to the map", place=place(tile))
        case events.Rolled(die=die, steps=steps) if die == steps:
            return tr("rolls {dice}", dice=rolled([die]))
        case events.Rolled(die=die, steps=steps):
            return tr("rolls {dice} for a move of {steps}", dice=rolled([die]), steps=steps)
        case events.Discarded(card=card):
            return tr("discards {card}", card=card_name(card))
        case events.OrderedBullets(order=order):
            return ORDERS_GIVEN[order]
        case events.OrderedTiles(by_hand=by_hand):
            return tr("will lay tiles by hand") if by_hand else tr("will let the bot lay tiles")
    return ""


def _movement(run: Run) -> str:
    match run.last:
        case events.Went(square=square, building=str(building)) as walk:
            if run.arrived(walk):
                return tr("goes to {square} in {place}", square=square, place=place(building))
            return tr("heads for {square} in {place}", square=square, place=place(building))
        case events.Went(square=square) as walk:
            if run.arrived(walk):
                return tr("goes to {square}", square=square)
            return tr("heads for {square}", square=square)
        case events.Crawled(square=square, building=store):
            return tr("crawls through the ducts to {square} in {place}", square=square, place=place(store))
        case events.StartedJeep():
            return tr("starts a jeep")
        case events.Moved(square=square):
            return tr("is moved to {square}", square=square)
    return ""


def _fights(run: Run) -> str:
    """A summary gives neither the dice nor the bullets."""
    if not (met := run.each(events.Encounter)):
        return ""
    zombies = things(each.breed for each in met)
    dice = _with_bonuses(*((each.die, each.bonus) for each in met))
    bullets = sum(kill.bullets for kill in run.each(events.Slew))
    match run.last:
        case events.Slew() if bullets and not run.story.summary:
            return trn(
                "kills {zombies} {dice} with {n} bullet",
                "kills {zombies} {dice} with {n} bullets",
                bullets,
                zombies=zombies,
                dice=dice,
            )
        case events.Slew():
            text = tr("kills {zombies}", zombies=zombies)
        case events.Beguiled():
            # Translators: a Cultist charms a zombie, and passes it without a fight.
            text = tr("slips past {zombies}", zombies=zombies)
        case _:
            text = trn("is bitten", "is bitten {n} times", len(met))
    return text if run.story.summary else f"{text} {dice}"


def _wounds(run: Run) -> str:
    match run.last:
        case events.Hurt():
            return tr("loses {hearts}", hearts=hearts(sum(wound.life for wound in run.each(events.Hurt))))
        case events.Healed(life=life):
            return tr("regains {hearts}", hearts=hearts(life))
        case events.Bandaged():
            return tr("is saved by the Bandages")
        case events.Died(square=square, dropped=()):
            return tr("💀 **dies** on {square} and starts afresh", square=square)
        case events.Died(square=square, dropped=dropped):
            return tr(
                "💀 **dies** on {square}, drops {items}, and starts afresh",
                square=square,
                items=things(dropped),
            )
    return ""


def _items(run: Run) -> str:
    match run.last:
        case events.Tabled():
            cards = [card for each in run.each(events.Tabled) for card in each.cards]
            return tr("gets **{items}** from their cards", items=copies(cards, run.cards_placed_earlier()))
        case events.PickedUp():
            return tr("picks up {things}", things=things(each.thing for each in run.each(events.PickedUp)))
        case events.Found(card=card, die=die):
            found = trn(
                "pays {n} bullet and finds **{item}** hidden there",
                "pays {n} bullets and finds **{item}** hidden there",
                SEARCH_PRICE,
                item=copies([card], run.cards_placed_earlier()),
            )
            return with_die(found, die)
        case events.SearchedInVain(die=die):
            return with_die(tr("searches in vain"), die)
        case events.Gave(mate=mate):
            gifts = things(each.thing for each in run.each(events.Gave))
            return tr("gives {mate} {things}", mate=pawn(mate), things=gifts)
    return ""


def _thefts(run: Run) -> str:
    match run.last:
        case events.Attacked(rival=rival, card=card, attack=attack, defence=defence):
            return tr(
                "attacks {rival} for {item} 🎲 `{attack}` against `{defence}`",
                rival=pawn(rival),
                item=things([card]),
                attack=attack,
                defence=defence,
            )
        case events.Raised(bullets=bullets):
            return trn("adds {n} bullet", "adds {n} bullets", bullets)
        case events.Stole(card=card):
            return tr("**steals {item}**", item=things([card]))
        case events.Repelled():
            return tr("is beaten off")
        case events.Tied(rival=rival):
            return tr("ties with {rival}, so nothing changes", rival=pawn(rival))
    return ""


def _cards(run: Run) -> str:
    match run.last:
        case events.Played() as played:
            return _played(played, explain=not run.story.summary)
        case events.Blasted(zombies=count, die=die):
            return with_die(trn("blows up {n} zombie", "blows up {n} zombies", count), die)
        case events.Backfired(die=die):
            return with_die(tr("is caught in the blast"), die)
        case events.Lost(things=lost):
            return tr("loses {things}", things=things(lost))
        case events.Tithed(bullets=bullets):
            return trn(
                "takes {n} bullet from the other team", "takes {n} bullets from the other team", bullets
            )
        case events.Roused(zombies=roused):
            return tr("raises {zombies}", zombies=things(roused)) if roused else tr("raises nothing")
        case events.Sent(zombies=sent):
            return tr("sends over {zombies}", zombies=things(sent)) if sent else tr("sends over nothing")
        case events.TookCard(rival=rival):
            return tr("takes a card from {rival}", rival=pawn(rival))
    return ""


def _played(played: events.Played, *, explain: bool) -> str:
    card, effect = card_name(played.card), CARDS[played.card].effect
    if played.rival is not None and played.card in SUFFERED:
        return tr(
            "plays **{card}** on {rival} (who {suffers})",
            card=card,
            rival=pawn(played.rival),
            suffers=SUFFERED[played.card],
        )
    if played.rival is not None:
        text = tr("plays **{card}** on {rival}", card=card, rival=pawn(played.rival))
    elif played.square:
        text = tr("plays **{card}** on {square}", card=card, square=played.square)
    else:
        text = tr("plays **{card}**", card=card)
    return f"{text} ({tr(effect)})" if explain and effect else text


def _master(run: Run) -> str:
    match run.last:
        case events.FoundNoMaster(die=die):
            return with_die(tr("finds no Master there"), die)
        case events.Summoned():
            return tr("draws the Master's card")
        case events.Shaken():
            # Translators: "him" is the Zombie Master, who has just risen.
            return tr("is caught beside him")
        case events.Faced(offered=offered, die=die) as faced:
            return f"{_faced(faced)} {_with_bonuses((die, len(offered)))}"
    return ""


def _faced(faced: events.Faced) -> str:
    won, items = isinstance(faced, events.Prevailed), things(faced.offered)
    if not items:
        return tr("faces the Master and **prevails**") if won else tr("faces the Master and **fails**")
    if won:
        return tr("faces the Master, gives up {items}, and **prevails**", items=items)
    return tr("faces the Master, gives up {items}, and **fails**", items=items)


def _with_bonuses(*rolls: tuple[int, int]) -> str:
    """Each die with the bonus that it had."""
    return "🎲 " + " ".join(f"`{die}`{bonus:+}" if bonus else f"`{die}`" for die, bonus in rolls)
