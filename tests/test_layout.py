"""The shape of the source: one skeleton for every variant, plain code, and only today's names."""

import ast
import inspect
from importlib import import_module
from random import Random

import pytest

from games import GAMES
from games.events import KINDS, Event
from games.moves import Move
from games.party.game import Party
from graveyard_old_names import MOVED
from tests.release.interface import OFFERED
from tests.support.prose import PACKAGES, ROOT, module_name, sources
from tests.support.puzzles import puzzles

VARIANTS = sorted(path.parent.name for path in (ROOT / "games").glob("*/__init__.py"))
SKELETON = {
    "games": ["game", "options", "position", "moves", "refusals", "events", "turns", "computer"],
    "cogs": ["presenter", "screens", "wording", "commands"],
    "rendering.boards": ["paint", "alt"],
}
SHARED = {
    "games.{}.turns:begin": ["options", "turn"],
    "games.{}.moves:read": ["text", "position"],
    "games.{}.moves:legal": ["position", "seat"],
    "games.{}.computer:choose": ["visible", "listed", "level", "rng"],
    "cogs.{}.screens:board": ["view", "step"],
    "cogs.{}.wording:word": ["event"],
    "rendering.boards.{}.paint:paint": ["view", "focus"],
    "rendering.boards.{}.alt:alt_text": ["view"],
}
# What a game needs besides. A match passes on its minigames' words, Survival marks where a piece can go,
# and the party games, in which all move at once, share one skeleton.
FURTHER = {
    "games.party.turns:begin": ["kind"],
    "games.party.computer:choose": ["seat"],
    "cogs.madness.screens:board": ["presenters"],
    "cogs.madness.wording:word": ["presenters"],
    "rendering.boards.madness.alt:alt_text": ["board"],
    "rendering.boards.survival.alt:alt_text": ["marked"],
}
OFFERED_SINCE = ["games.i18n", "games.facts", "games.events", "games.moves", "bot.refusal", "bot.testing"]
OFFERED_SINCE += ["games.drop_in", "bot.drop_in", "games.reports"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_has_the_skeleton(variant):
    for package, names in SKELETON.items():
        for name in names:
            assert _is_submodule(f"{package}.{variant}", name), name


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_skeletons_files_hold_what_they_say(variant):
    game = import_module(f"games.{variant}.game").GAMES[-1]
    moves = import_module(f"games.{variant}.moves")
    assert game.name.partition("_")[0] == variant
    assert issubclass(game.position_type, import_module(f"games.{variant}.position").Position)
    assert game.options_type.__module__ == f"games.{variant}.options"
    assert all(issubclass(kind, Move) and kind.verb == verb for verb, kind in moves.KINDS.items())
    state = game.new()
    seat = game.to_move(state)[0]
    assert [str(move) for move in moves.legal(state.position, seat)] == game.moves(state, seat)
    assert all(str(moves.read(move, state.position)) == move for move in game.moves(state, seat))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("name", "parameters"), SHARED.items())
def test_the_same_job_has_the_same_name_and_parameters(variant, name, parameters):
    module, function = name.format(variant).split(":")
    found = list(inspect.signature(getattr(import_module(module), function)).parameters)
    assert found == parameters + FURTHER.get(name.format(variant), [])


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_options_are_named_after_the_variant(variant):
    assert game_of(variant).options_type.__name__ == f"{variant.title()}Options"


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_game_hands_its_work_on(variant):
    methods = methods_of(Party if variant == "party" else type(GAMES[variant]))
    kind, seat = (", self.position_type", ", view.seat or 0") if variant == "party" else ("", "")
    assert methods["setup"] == f"return turns.begin(options, turn{kind})"
    assert methods["apply"] == "return moves.read(move, position).make(position, seat, turn)"
    assert methods["choose"] == f"return str(computer.choose(view.position, moves, level, rng{seat}))"
    if methods["show"] != "return position":
        assert methods["show"] == "return hidden.concealed(position, seat)"
        assert methods["reimagine"] == "return hidden.redealt(position, seat, rng)"


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_computer_chooses_a_typed_move(variant):
    game = game_of(variant)
    state = game.new()
    seat = game.to_move(state)[0]
    visible, listed = game.view(state, seat).position, game.moves(state, seat)
    further = [seat] if variant == "party" else []
    move = import_module(f"games.{variant}.computer").choose(visible, listed, "easy", Random(0), *further)
    assert isinstance(move, Move)
    assert str(move) in listed


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_presenter_hands_its_work_on(variant):
    module = import_module(f"cogs.{variant}.presenter")
    (presenter,) = [kind for kind in vars(module).values() if getattr(kind, "name", None) == variant] or [
        module.PartyPresenter
    ]
    methods, further = methods_of(presenter), ", self._presenters" if variant == "madness" else ""
    assert methods["board"] == f"return screens.board(view, step{further})"
    assert methods["word"] == f"return wording.word(event{further})"
    for name in methods.keys() & {"panel", "form"}:
        assert methods[name] == f"return screens.{name}(view, name{further})"


def game_of(variant):
    return GAMES["party_getaway" if variant == "party" else variant]


def methods_of(kind):
    """The body of each method that the class itself defines."""
    (definition,) = ast.parse(inspect.getsource(kind)).body
    return {
        node.name: "\n".join(map(ast.unparse, node.body))
        for node in definition.body
        if isinstance(node, ast.FunctionDef)
    }


def test_every_event_has_a_code():
    modules = [import_module(module_name(path)) for path in sources("games") if path.stem != "retired"]
    kinds = {
        kind
        for module in modules
        for _name, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__ and issubclass(kind, Event)
    }
    bases = {base for kind in kinds for base in kind.__bases__}
    assert Event in bases
    assert kinds - bases - set(KINDS.values()) == set()


def test_no_product_stands_in_for_an_if():
    assert [(path.name, *found) for path in sources(*PACKAGES, "benchmarks") for found in puzzles(path)] == []


def test_the_scan_finds_a_product_that_does(tmp_path):
    path = tmp_path / "cog.py"
    path.write_text('lines += [x] * (a < b)\narea = a * b\ndots = "…" * (mask >> n & 1)\n')
    assert sorted(number for number, _text in puzzles(path)) == [1, 3]


def test_our_own_code_imports_nothing_by_an_old_name():
    old = []
    for path in sources(*PACKAGES, "benchmarks", "examples", "tests"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] in PACKAGES:
                old += [
                    (path.name, node.module, each.name)
                    for each in node.names
                    if _is_old(node.module, each.name)
                ]
    assert old == []


def _is_old(module, name):
    if not _is_submodule(*module.rpartition(".")[::2]):
        return True
    if f"{module}.{name}" in MOVED:
        return not _is_submodule(module, name)
    moved = module in MOVED or f"{module}:{name}" in MOVED
    return moved and name not in vars(import_module(module)) and not _is_submodule(module, name)


def _is_submodule(package, name):
    path = ROOT.joinpath(*package.split("."), name)
    return path.with_suffix(".py").exists() or (path / "__init__.py").exists()


@pytest.mark.parametrize("name", OFFERED + OFFERED_SINCE)
def test_the_offered_classes_and_functions_have_docstrings(name):
    def bare(body, prefix=""):
        for node in body:
            if (
                isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
                and node.name[0] != "_"
            ):
                if not ast.get_docstring(node):
                    yield prefix + node.name
                if isinstance(node, ast.ClassDef):
                    yield from bare(node.body, f"{node.name}.")

    assert list(bare(ast.parse(inspect.getsource(import_module(name))).body)) == []
