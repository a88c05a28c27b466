from dataclasses import replace

from bot.tables.recent import MOST_KEPT, RecentStates
from storage.tables import Status, Table

TABLE = Table(id=1, guild_id=1, channel_id=1, game="teeth", snapshot="x" * (MOST_KEPT // 2))


def test_a_state_is_given_only_for_the_snapshot_that_it_was_saved_as():
    (recent := RecentStates()).note(TABLE, "state")
    others = replace(TABLE, snapshot="undone"), replace(TABLE, id=2)
    assert [recent.of(each) for each in (TABLE, *others)] == ["state", None, None]
    recent.note(replace(TABLE, status=Status.FINISHED), "last")
    assert recent.of(TABLE) is None


def test_the_longest_unsaved_goes_first():
    recent, tables = RecentStates(), [replace(TABLE, id=n) for n in range(3)]
    for n in (0, 1, 0, 2):
        recent.note(tables[n], n)
    assert [recent.of(each) for each in tables] == [0, None, 2]
