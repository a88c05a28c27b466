"""What every game in a frozen database must still do."""

from games.transcript import Transcript, verify
from storage import moves


async def undoes_replays_and_verifies(world, channel):
    """Ends the channel's game. Returns whether its last move was one that can be taken back."""
    await world.cat.at(channel).slash("game show")
    loaded = await world.loaded(channel)
    async with world.bot.database.reading() as connection:
        history = await moves.history(connection, loaded.table.id)
    people = {seat: each.user_id for seat, each in enumerate(loaded.table.seats) if each.user_id}
    last = max((n for n, entry in enumerate(history) if entry.seat in people), default=0)
    undoable = bool(last) and not loaded.table.origin and all(entry.undoable for entry in history[last:])
    if undoable:
        asker = world.people[people.pop(history[last].seat)].at(channel)
        asked = await asker.slash("game undo")
        for other in people.values() if not asked.private else ():
            asked = await world.people[other].at(channel).press("Accept", asked.shown)
        after = (await world.loaded(channel)).state
        assert after != loaded.state, asked.text
        assert loaded.presenter.self_reported or after.step < loaded.state.step
    await world.play(channel, moves=1, level="easy")
    mod = world.mod.at(channel)
    if (await world.loaded(channel)).table.live:
        await mod.press("End it", (await mod.slash("game end")).shown)
    assert (await mod.slash("game replay")).shown.alt
    written = Transcript.model_validate_json((await mod.slash("game verify")).shown.file())
    assert (written.game, written.rules_version) == (loaded.table.game, loaded.table.rules_version)
    assert verify(written) == (await world.loaded(channel)).state.dice_used
    return undoable
