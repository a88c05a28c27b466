import doctest
import re
from importlib import import_module

import pytest

from tests.support.prose import PACKAGES, ROOT, module_name, sources

PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs/architecture.md"), module_relative=False)
    assert attempted
    assert not failed


WITH_EXAMPLES = [
    module_name(path) for path in sources(*PACKAGES) if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_docstrings_run(module, monkeypatch):
    for registry in (
        "games.events.KINDS",
        "games.events._codes",
        "games.facts.MESSAGES",
    ):
        owner, _, name = registry.rpartition(".")
        monkeypatch.setattr(registry, dict(getattr(import_module(owner), name)))  # the examples declare codes
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted
    assert not failed


def test_the_tutorial_gives_the_examples_files_whole():
    tutorial = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    example = ROOT / "examples/coffin-nails"
    files = [example / "pyproject.toml", *example.glob("coffin_nails/[a-z]*.py"), *example.glob("tests/*.py")]
    assert len(files) == 5
    assert [path.name for path in files if path.read_text(encoding="utf-8") not in tutorial] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_exists(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]+)', text)]
    paths = [
        ROOT / path
        for path in re.findall(r"`((?:bot|cogs|games|rendering|storage|tests|examples)/[\w./-]*)`", text)
    ]
    assert [path for path in links + paths if not path.exists()] == []


async def test_every_slash_command_in_the_docs_exists(world):
    known = {command.qualified_name for command in world.bot.tree.walk_commands()}
    groups = {name.split()[0] for name in known if " " in name}
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = {
        f"{top} {sub}" if top in groups and sub else top for top, sub in re.findall(r"`/(\w+) ?(\w*)", text)
    }
    assert named - known == set()
