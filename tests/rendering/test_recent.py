"""A cache that is bounded by bytes."""

from rendering.recent import Recent


def test_it_holds_little_more_than_two_generations_and_keeps_what_is_in_use():
    recent = Recent(100, len)
    recent.keep("in use", b"x" * 10)
    for number in range(200):
        recent.keep(number, b"y" * 10)
        assert recent.recall("in use") == b"x" * 10
        assert len(recent) <= 22
    assert recent.recall(0) is None
    assert recent.recall(199) == b"y" * 10
