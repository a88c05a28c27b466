import doctest
import re

import pytest

from tests.support.browser import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs/architecture.md"), module_relative=False)
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_exists(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]+)', text)]
    paths = [
        ROOT / path for path in re.findall(r"`((?:bot|cogs|games|rendering|storage|tests)/[\w./-]*)`", text)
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
