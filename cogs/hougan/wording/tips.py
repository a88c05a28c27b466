"""What a newcomer is told at the first of each kind of decision. Two lines on a phone is the aim."""

from collections.abc import Iterator, Sequence

from bot.controls import Tip
from games.hougan.house import Card
from games.hougan.moves import Fire, HouganMove, March, Play, Strike
from games.hougan.position import Position
from games.hougan.town import Ground
from games.i18n import TranslatedDict, mark, tr
from rendering.boards.hougan.streets import Layout

_CARDS = TranslatedDict(
    {
        Card.RECRUIT: mark(
            "Recruit brings 2 more soldiers, to the zone where you landed or a flag that you hold."
        ),
        Card.AIM: mark("Aim makes a shot deadlier. The 🎯 shots use it."),
        Card.BRACE: mark("Brace saves a squad from 2 bites. The squad keeps it until it is attacked."),
        Card.VOLLEY: mark("Volley gives you a second shot. The 🔁 shots use it."),
        Card.DASH: mark("Dash gives you a second move, even after you have fired."),
        Card.TANK: mark("A Tank makes a squad fight better, and takes one bite for it."),
        Card.AIR: mark("Air calls one air strike, up to 2 zones from a squad. It cannot hit guards."),
    }
)


def for_turn(position: Position, legal: Sequence[HouganMove], card: Card | None) -> list[Tip]:
    """The card that the first button plays is explained before anything else."""
    tips = dict(_of_turn(position, legal))
    if card:
        tips = {card.value: _CARDS[card], **tips}
    return [Tip(f"hougan.{word}", text) for word, text in tips.items()]


def for_squad() -> list[Tip]:
    return [Tip("hougan.squad", tr("Up to 3 soldiers fire at once. The rest keep a squad alive for longer."))]


def for_split() -> list[Tip]:
    return [Tip("hougan.split", tr("A lone soldier can take a flag, but zombies go for small squads."))]


def for_flight() -> list[Tip]:
    return [Tip("hougan.fly", tr("A strike includes its flight, so fly only to get nearer for next turn."))]


def for_more() -> list[Tip]:
    return [Tip("hougan.more", tr("Nothing here uses up your move or your shot."))]


def _of_turn(position: Position, legal: Sequence[HouganMove]) -> Iterator[tuple[str, str]]:
    ends = {move.end for move in legal if isinstance(move, March)}
    targets = {move.target for move in legal if isinstance(move, Fire)}
    playable = {move.card() for move in legal if isinstance(move, Play)}
    if ends:
        yield "move", tr("Soldiers in one zone are a squad. Move one up to 2 zones, toward a purple lair.")
    if ends.intersection(position.objectives):
        yield "storm", tr("A lair is cleared only when a squad moves in. Then it sends no more zombies.")
    if targets:
        yield "fire", tr("You get one shot a turn, after your move. The % is to kill at least one zombie.")
    if not ends and not targets:
        yield "end", tr("When you end your turn, zombies move and bite. Bitten soldiers join them.")
    if any(map(position.is_free_point, ends)):
        yield "flag", tr("Stop on a flag to draw an extra card each turn, until zombies take it.")
    if any(position.horde_at[zone].ubers for zone in targets):
        yield "tough", tr("Horned zombies are tough: their group is harder to kill, and they die last.")
    for card in Card:
        if card in playable:
            yield card.value, _CARDS[card]
    if any(isinstance(move, Strike) for move in legal):
        yield "strike", tr("Your aircraft strikes once and leaves. That does not use up your shot.")
    if any(position.town.ground(zone) is Ground.COVER for zone in ends):
        yield "cover", tr("Sandbags are cover: a squad that stops there is harder to bite.")
    yield from _of_picture(position)


def _of_picture(position: Position) -> Iterator[tuple[str, str]]:
    if position.own and Layout(position.town.grid).roomy:
        yield "letters", tr("The letters under a squad are its soldiers. Rules says what each is good at.")
    if position.player.hand:
        yield "cards", tr("Your cards are listed under the map. More… says what each one does.")
