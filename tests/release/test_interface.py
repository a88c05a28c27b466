"""A program written against a release keeps working."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.release import interface

RELEASES = sorted(Path(__file__).parent.glob("*/interface.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.parent.name)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def still_takes(old, new):
    """Whether every call that suited the old parameters suits the new, and means the same."""

    def kept(was, now):
        return now == was or now.partition("=")[0] == was

    by_place = [[each for each in side if not each.startswith("*")] for side in (old, new)]
    in_order = len(by_place[1]) >= len(by_place[0]) and all(map(kept, *by_place))
    present = all(any(kept(was, now) for now in new) for was in old)
    added_optional = all("=" in now or now.startswith(("**", "...")) or now in old for now in new)
    return in_order and present and added_optional


@pytest.mark.parametrize(
    ("new", "suits"),
    [
        (["a", "b=1", "*c=2"], True),
        (["a=0", "b=1", "d=None", "*c=2", "*e=3"], True),
        (["b=1", "a", "*c=2"], False),
        (["a", "b=2", "*c=2"], False),
        (["a", "b=1"], False),
        (["a", "b=1", "*c=2", "*e"], False),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(new, suits):
    assert still_takes(["a", "b=1", "*c=2"], new) == suits


def test_the_offered_python_names_keep_their_paths_and_parameters(released, simcord_bot):
    now = {name: interface.describe(interface.resolve(name, simcord_bot)) for name in released["python"]}
    broken = {
        name: (old, now[name])
        for name, old in released["python"].items()
        if old is not None and not still_takes(old, now[name] or [])
    }
    assert broken == {}


def test_every_module_class_and_function_still_imports(released):
    wanted = [(import_module(module), names.split()) for module, names in released["defined"].items()]
    assert [
        (module.__name__, name) for module, names in wanted for name in names if not hasattr(module, name)
    ] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_all_that_the_releases_own_tests_imported_still_imports(release):
    lines = release.with_name("imports.txt").read_text(encoding="utf-8").splitlines()
    assert len(lines) > 200
    for line in lines:
        exec(line, {})


async def test_slash_commands_stay_and_gain_no_required_option(released, world):
    now = interface.slash_commands(world.bot)
    for name, old in released["slash"].items():
        options = now[name]["options"]
        assert set(now[name]["contexts"]) >= set(old["contexts"]), name
        for option in options.keys() - old["options"].keys():
            assert not options[option]["required"], (name, option)
        for option, was in old["options"].items():
            assert takes_as_much(was, options[option]), (name, option)


def takes_as_much(was, now):
    far = 2**53
    return (
        now["type"] == was["type"]
        and now["required"] <= was["required"]
        and all(now.get(key, -far) <= was.get(key, -far) for key in ("min_value", "min_length"))
        and all(now.get(key, far) >= was.get(key, far) for key in ("max_value", "max_length"))
        and ("choices" not in now or set(now["choices"]) >= set(was.get("choices", [None])))
    )


def test_flags_and_settings_stay(released):
    now = json.loads(json.dumps(interface.flags()))
    for command, old in released["flags"].items():
        assert {flag: now[command].get(flag) for flag in old} == old
        assert not [flag for flag, facts in now[command].items() if facts["required"] and flag not in old]
    assert set(interface.settings()) >= set(released["settings"])


def test_a_name_that_is_set_under_its_old_path_is_set_where_it_is_now(monkeypatch):
    monkeypatch.setattr("bot.reply.DEFER_AFTER", 0.5)
    assert import_module("bot.discord.reply").DEFER_AFTER == 0.5
