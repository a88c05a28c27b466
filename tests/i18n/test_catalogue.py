"""The catalogue holds all that players read, and each message gets the values that it names."""

import ast
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from games import GAMES, IllegalMove, i18n
from games.facts import said
from tests.support import translations
from tests.support.catalogue import TEMPLATE, template, uses
from tests.support.prose import ROOT, called, sources, unrouted

# The command line, the settings and the database speak to the operator, in English.
FOR_PLAYERS = [
    path
    for path in sources("bot", "cogs", "games", "rendering", "examples/coffin-nails/coffin_nails")
    if not path.is_relative_to(ROOT / "bot")
    or path.relative_to(ROOT).parts[1] not in ("cli", "settings", "testing")
]


def test_no_english_in_the_source_misses_the_catalogue():
    assert [(path.name, *found) for path in FOR_PLAYERS for found in unrouted(path)] == []


def test_the_scan_finds_english_that_does(tmp_path):
    path = tmp_path / "cog.py"
    path.write_text('say(f"{name} wins")\nsay(tr("{name} wins", name=name))\nButton("Back")\n')
    assert [number for number, _text in unrouted(path)] == [1, 3]


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes().replace(b"\r\n", b"\n") == template(), "run `./run messages`"


def test_no_message_is_put_together_before_it_is_looked_up():
    built = ast.JoinedStr | ast.BinOp | ast.IfExp
    assert [
        (use.path, use.call.lineno)
        for use in uses()
        for text in use.texts
        if isinstance(text, built) and _holds_a_literal(text)
    ] == []


def _holds_a_literal(node):
    return any(isinstance(part, ast.Constant) and isinstance(part.value, str) for part in ast.walk(node))


def test_each_call_fills_every_place_in_its_message():
    unfilled = []
    for use in uses():
        given = {keyword.arg for keyword in use.call.keywords} | ({"n"} if len(use.texts) > 1 else set())
        if called(use.call) in ("tr", "trn", "trc") and None not in given:
            literals = [text.value for text in use.texts if isinstance(text, ast.Constant)]
            places = {
                name for text in literals for _, name, _, _ in Formatter().parse(text) if name is not None
            }
            if not places <= given:
                unfilled.append((use.path, use.call.lineno, places - given))
    assert unfilled == []


def test_a_new_language_is_used_while_it_is_spoken_and_falls_back_to_english(tmp_path, monkeypatch):
    for module in (i18n, translations):
        monkeypatch.setattr(module, "LOCALES", tmp_path)
    (tmp_path / "nl").mkdir()
    catalogue = read_po(BytesIO(TEMPLATE.read_bytes()), locale="nl")
    catalogue["It is not your turn."].string = "Je bent niet aan de beurt."
    catalogue["This game is over."].string = "Een gok."
    catalogue["This game is over."].flags.add("fuzzy")
    translations.save("nl", catalogue, catalogue)
    game = GAMES["deathrows"]
    with i18n.speaking("nl"):
        with pytest.raises(IllegalMove) as refused:
            game.play(game.new(), 1, "1 1")
        assert said(refused.value) == "Je bent niet aan de beurt."
        assert i18n.all_of("abc") == "a, b en c"
        assert i18n.tr("This game is over.") == "This game is over."
        assert [i18n.trn("{n} point", "{n} points", n) for n in (1, 2)] == ["1 point", "2 points"]
    assert said(refused.value) == str(refused.value) == "It is not your turn."
