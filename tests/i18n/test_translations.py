"""The shipped languages. A message that one lacks is no fault, as it falls back to English."""

import tomllib
from datetime import UTC, datetime

import pytest
from babel.dates import get_day_names
from babel.messages import Message

from bot import create_bot
from bot.dates import readings
from bot.dates.repeats import recurrence_in
from bot.discord.translator import Translator
from games.hougan.town import ATLAS
from games.i18n import LOCALES, OwnWord, saying, speaking, tr, trn
from games.victims import EVERYONE, RARE
from tests.support.translations import LANGUAGES, agreement_of, catalogue_of, examples_of_dates, faults, forms

each_language = pytest.mark.parametrize("language", LANGUAGES)
VICTIMS = [*(victim.name for victim in EVERYONE), *RARE]
TAKES = (
    "{player} takes the {victim}, a victim worth **{n} point**.",
    "{player} takes the {victim}, a victim worth **{n} points**.",
)


def test_four_languages_are_shipped():
    assert {"de", "es", "fr", "pt_BR"} <= set(LANGUAGES)


@each_language
def test_a_catalogue_is_sound(language):
    """Its places and markup are the English ones, its nouns are in use, and the bot reads its dates."""
    catalogue, agreement = [each for each in catalogue_of(language) if each.id], agreement_of(language)
    assert [(each.id, fault) for each in catalogue for fault in faults(each, agreement)] == []

    said = "\n".join(text for each in catalogue for text in forms(each.string))
    weekdays = get_day_names(locale=language).values()
    assert [noun for noun in agreement.nouns if noun not in said and noun not in weekdays] == []

    examples = {example for each in catalogue for example in examples_of_dates(each)}
    assert len(examples) > 10
    with speaking(language):
        for example in examples:
            rest = recurrence_in(example).rest
            assert readings(rest, datetime(2027, 1, 5, 12, tzinfo=UTC), UTC, end_of_day=True), example


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("Du bist dran: `/game show`", "it lacks ['player']"),
        ("{spieler} {player}: `/game show`", "the English has no {spieler}"),
        ("{player} {0}: `/game show`", "the English has no {0}"),
        ("{player.name} {player}: `/game show`", "the English has no {player.name}"),
        ("{player: `/game show`", "a brace is not closed"),
        ("{player:dat}: `/game show`", "nouns.toml has no word “dat”"),
        ("{player}: `/spiel zeigen`", "what people type must stay as it is: ['/game show']"),
        ("**{player}: `/game show`", "bold, code or struck text is not closed"),
        ("-# {player}: `/game show`", "its headings, bullets or small print differ"),
    ],
)
def test_a_faulty_translation_is_found(translation, fault):
    assert list(faults(Message("{player}: `/game show`", translation), agreement_of("de"))) == [fault]


@each_language
def test_every_victim_has_a_gender_and_every_word_a_form_for_each(language):
    nouns = tomllib.loads((LOCALES / language / "nouns.toml").read_text(encoding="utf-8"))
    assert {len(each) for each in nouns["words"].values()} == {len(nouns["kinds"])}
    with speaking(language):
        assert set(map(tr, VICTIMS)) <= agreement_of(language).nouns.keys()


@each_language
def test_things_that_players_must_tell_apart_have_different_names(language):
    zones = [name for kind in ATLAS.names.values() for name in kind]
    with speaking(language):
        for names in (VICTIMS, zones):
            assert len(set(map(tr, names))) == len(set(names))


@pytest.mark.parametrize(
    ("language", "female", "male"),
    [
        ("de", "die Oma", "den Professor"),
        ("es", "a la Abuela", "al Profesor"),
        ("fr", "la Mamie", "le Professeur"),
    ],
)
def test_an_article_agrees_with_its_victim(language, female, male):
    with speaking(language):
        assert female in trn(*TAKES, 3, player="Ann", victim=tr("Granny"))
        assert male in trn(*TAKES, 3, player="Ann", victim=tr("Professor"))


def test_a_servers_name_for_a_victim_is_a_name_even_if_a_noun_is_part_of_it():
    with speaking("es"), saying({"Mayor": OwnWord("Doña Abuela", "Doña Abuela")}):
        assert " a Doña Abuela," in trn(*TAKES, 3, player="Ann", victim=tr("Mayor"))


async def test_commands_are_described_in_each_language_within_discords_limits_and_keep_their_names():
    await (bot := create_bot()).load_cogs()
    sent = {
        each.name: await each.get_translated_payload(bot.tree, Translator())
        for each in bot.tree.get_commands()
    }
    assert set(sent["help"]["description_localizations"]) >= {"de", "es-ES", "es-419", "fr", "pt-BR"}
    assert set(sent.pop("Challenge")["name_localizations"]) >= {"de", "fr"}
    levels = next(each for each in sent["hougan"]["options"][0]["options"] if each["name"] == "difficulty")
    assert (levels["choices"][0]["value"], levels["choices"][0]["name_localizations"]["fr"]) == (
        "easy",
        "facile",
    )
    for command in sent.values():
        parts = list(_parts(command))
        assert not any(part.get("name_localizations") for part in parts if "value" not in part)
        longest = [
            max(map(len, _wordings(part, key))) for part in parts for key in ("name", "description", "value")
        ]
        assert (max(longest) <= 100, sum(longest) <= 8000) == (True, True), command["name"]


def _parts(command):
    yield command
    for part in (*command.get("options", ()), *command.get("choices", ())):
        yield from _parts(part)


def _wordings(part, key):
    return [str(part.get(key, "")), *part.get(f"{key}_localizations", {}).values()]
