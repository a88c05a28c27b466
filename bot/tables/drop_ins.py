"""Presses in a `DropInGame`: whoever presses is seated, and is answered privately and at once."""

from collections.abc import Callable
from typing import NamedTuple

from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.drop_in import DropInPresenter
from bot.refusal import Fleeting, Refusal
from bot.tables.draft import Draft
from bot.tables.loaded import LoadedTable
from bot.tables.referee import Referee, deserted, player, require_playing
from games import CLOCK, RESIGN, IllegalMove
from games.drop_in import AGAIN, BACK, CHANGE, Presence
from games.i18n import tr
from storage.tables import Seat


class Pressed(NamedTuple):
    loaded: LoadedTable
    words: str  # for the person who pressed
    may_go_on: bool  # this round still takes a move from them


class DropIns:
    """Every method must be called inside the referee's `hold`. The board follows by its redraw job."""

    def __init__(self, referee: Referee, interrupted: Callable[[float], bool]) -> None:
        """`interrupted` says whether there has been an outage since a moment."""
        self._referee, self._interrupted = referee, interrupted

    async def replayed(self, loaded: LoadedTable) -> LoadedTable | None:
        """If an outage has interrupted the round, begin it again and return the table."""
        started = loaded.table.clock_started_at
        if started is None or not self._interrupted(started):
            return None
        return await self._referee.play(loaded, CLOCK, AGAIN)

    async def press(self, reply: Reply, loaded: LoadedTable, decision: str | None, move: str = "") -> Pressed:
        """Seat the person if need be, and make their move, if there is one."""
        require_playing(loaded)
        again = await self.replayed(loaded)
        loaded, presenter = again or loaded, _presenter(loaded)
        game, known = presenter.game, loaded.table.seat_of(reply.user_id)
        if decision not in (None, game.decision(loaded.state, None), game.decision(loaded.state, known)):
            raise Fleeting(_why_stale(after_outage=again is not None))
        for arrival in self._referee.arrivals if known is None else ():
            await arrival(loaded.table, reply.user_id)
        draft = Draft(loaded)
        seat, lines = _seated(draft, reply)
        if seat not in game.to_move(draft.state) and not game.may_change(draft.state.position, seat):
            lines.append(presenter.why_idle(game.view(draft.state, seat)))
        elif move:
            standing = [] if lines else [presenter.standing(game.view(draft.state, seat))]
            try:
                draft.play(seat, move if seat in game.to_move(draft.state) else f"{CHANGE} {move}")
            except IllegalMove as refusal:
                raise Fleeting(*refusal.args) from None
            lines[:0] = [presenter.tell(event) for event in draft.events if seat in (event.seen_by or ())]
            lines += filter(None, standing)
        saved = await self._referee.commit(draft) if draft.entries else loaded
        same_round = saved.table.live and game.clock(saved.state) == game.clock(loaded.state)
        may_change = same_round and game.may_change(saved.state.position, seat)
        if move and may_change:
            lines.append("-# " + tr("You may change your mind until the round closes."))
        may_go_on = (same_round and seat in saved.to_move) or (may_change and not move)
        return Pressed(saved, saved.named("\n".join(lines)), may_go_on)

    async def leave(self, reply: Reply, loaded: LoadedTable) -> Post | str:
        """A person can come back, so only a leaving that would end the game asks first."""
        seat, trial = player(loaded, reply.user_id), Draft(loaded)
        trial.play(seat, RESIGN)
        if trial.state.outcome or deserted(trial):
            answers = [
                button(tr("Leave"), f"resign:{loaded.table.id}", "danger"),
                button(tr("Keep playing"), "keep"),
            ]
            return Post(tr("If you leave now, the game ends."), rows=[answers])
        loaded = await self.replayed(loaded) or loaded
        await self._referee.unseat(loaded, [seat], RESIGN)
        return tr("You have left. Press **Join** to come back.")


def seat_for(reply: Reply, team: int = 0) -> Seat:
    return Seat(reply.user_id, reply.interaction.user.display_name, team, reply.interaction.user.name)


def _presenter(loaded: LoadedTable) -> DropInPresenter[object]:
    if loaded.drop_in is None:
        raise Refusal(tr("That game has started already."))
    return loaded.drop_in


def _seated(draft: Draft, reply: Reply) -> tuple[int, list[str]]:
    """The person's seat, with a welcome if they have just taken it."""
    presenter, seat = _presenter(draft.loaded), draft.table.seat_of(reply.user_id)
    if seat is not None and presenter.game.presence(draft.state.position, seat) is Presence.PLAYING:
        return seat, []
    make_room(draft)
    if seat is None:
        seat = draft.admit(seat_for(reply))
    else:
        draft.play(seat, BACK)
    return seat, [presenter.welcome(presenter.game.view(draft.state, seat))]


def make_room(draft: Draft) -> None:
    """In a full room a computer player gives up its seat, if that does not close the round or the game."""
    game, state = _presenter(draft.loaded).game, draft.state
    if not game.is_full(state.position):
        return
    for seat in reversed(draft.loaded.computers):
        if game.presence(state.position, seat) is Presence.PLAYING:
            after, _ = game.play(state, seat, RESIGN)
            if game.clock(after) == game.clock(state):
                draft.play(seat, RESIGN)
                return


def _why_stale(*, after_outage: bool) -> str:
    if after_outage:
        return tr("I was away for a moment, so this round begins again. Look at the board.")
    return tr("That came after the round had moved on, so it changed nothing. Look at the board.")
