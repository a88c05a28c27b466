"""How a seat is shown: its name, its figure, and the mark that says what the round wants of it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from PIL import ImageEnhance

from games import View
from games.drop_in import Presence
from games.i18n import tr, trn
from games.party.position import Position
from games.roster import ZOMBIE_KINDS
from games.victims import CAST
from rendering.names import fitted
from rendering.pen import Sprite
from rendering.sprites.party import paused, tick, waiting
from rendering.sprites.victims import victim
from rendering.sprites.zombies import zombie


def name(view: View[Any], seat: int) -> str:
    if seat < len(view.names) and view.names[seat]:
        return view.names[seat]
    return tr("Player {number}", number=seat + 1)


def names(view: View[Position]) -> dict[int, str]:
    """By seat, of those who are present."""
    return {seat: name(view, seat) for seat in view.position.present}


def cut_names(view: View[Position], size: int, width: float) -> dict[int, str]:
    return cut(names(view), size, width)


def cut(by_seat: Mapping[int, str], size: int, width: float) -> dict[int, str]:
    """They are cut together, so that no two come out alike."""
    return dict(zip(by_seat, _fitted(tuple(by_seat.values()), size, width), strict=True))


def on_break(view: View[Position], seat: int) -> bool:
    return view.position.players[seat].presence is Presence.BREAK


def figure(view: View[Position], seat: int, size: int) -> Sprite:
    if seat in view.computers:
        return _figure(size, ZOMBIE_KINDS[seat % len(ZOMBIE_KINDS)], on_break(view, seat))
    # A stride of 5 still visits all twelve, and keeps the three who look most alike apart.
    return _figure(size, CAST[5 * seat % len(CAST)].name, on_break(view, seat))


def marks(view: View[Position], size: int) -> dict[int, Sprite]:
    """A seat that this round asks nothing of has none."""
    position = view.position
    found = dict.fromkeys(position.seats(Presence.BREAK), paused(size))
    if not view.outcome:
        found |= dict.fromkeys(position.asked, tick(size)) | dict.fromkeys(position.awaited, waiting(size))
    return found


def prizes(view: View[Position]) -> dict[int, int]:
    """The points of the victims that each seat drew, for those who drew any."""
    if not (outcome := view.outcome):
        return {}
    return {seat: outcome.points(seat) for seat in view.position.present if outcome.victims[seat]}


def crowned(view: View[Position]) -> Sequence[int]:
    return view.outcome.winners if view.outcome else view.position.leaders


def best_first(position: Position, seats: Sequence[int]) -> list[int]:
    return sorted(seats, key=lambda seat: -position.players[seat].score)


def standing(view: View[Position], seats: Sequence[int], leader: str) -> str:
    """Who leads or has won: the `crowned` seats. `leader` is what to call them, if there is only one."""
    if not seats:
        return tr("No winner") if view.outcome else tr("All are level")
    count, score = len(seats), view.position.players[seats[0]].score
    if view.outcome and count == 1:
        return tr("{player} wins with {score}", player=leader, score=score)
    if view.outcome:
        return trn("{n} player wins with {score}", "{n} players win with {score}", count, score=score)
    if count == 1:
        return tr("{player} leads with {score}", player=leader, score=score)
    return trn("{n} player leads with {score}", "{n} players lead with {score}", count, score=score)


def number(score: int) -> str:
    """With a real minus sign, since a hyphen is lost on a phone."""
    return str(score).replace("-", "−")


def signed(gain: int) -> str:
    return f"+{gain}" if gain > 0 else number(gain)


@lru_cache(maxsize=128)
def _fitted(names: tuple[str, ...], size: int, width: float) -> list[str]:
    return fitted(names, size, width)


@lru_cache(maxsize=256)
def _figure(size: int, look: str, dimmed: bool) -> Sprite:
    sprite = zombie(size, look) if look in ZOMBIE_KINDS else victim(size, look)
    if dimmed:
        sprite = ImageEnhance.Color(sprite).enhance(0.2)
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha // 2))
    return sprite
