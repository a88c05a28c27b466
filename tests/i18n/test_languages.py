"""Who is spoken to in which language. Two messages stand for all, so that no mended translation matters."""

from datetime import UTC, datetime

import discord
import pytest
from simcord.backend import serializers

from bot.discord import languages
from bot.text import folded
from games.i18n import LANGUAGES, speaking, tr
from storage import privacy
from storage.shards import Shards
from tests.support import nights
from tests.support.world import duel


def says(language, message):
    with speaking(language):
        return tr(message)


def language_of(shown, message="Rules"):
    """Going by one message, which every language words in its own way."""
    texts = [*shown.labels, *shown.text.splitlines()]
    (found,) = (name for name in ("en", "es", "fr", "de") if says(name, message) in texts)
    return found


async def private_language(person):
    return language_of((await person.slash("privacy")).shown, "Download mine")


@pytest.fixture
def locales(world, monkeypatch):
    """Each person's Discord locale, by id. SimCord's own is always American."""
    chosen, emit = {}, world.env.backend.emit

    def with_locale(event, payload, *more, **options):
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload = {**payload, "locale": chosen.get(int(user["id"]), "en-US")}
        return emit(event, payload, *more, **options)

    monkeypatch.setattr(world.env.backend, "emit", with_locale)
    return chosen


async def choose(person, label):
    return await person.pick(label, on=(await person.slash("language")).shown)


async def against_the_computer(person):
    await person.slash("zombiemadness challenge", game="fourrow", level="easy")
    if not (await person.world.loaded(person.channel)).table.snapshot:
        await person.press_id((await person.board()).buttons[0]["custom_id"], await person.board())


async def test_a_board_is_in_the_servers_language_and_a_refusal_in_the_persons(world, locales):
    _first, second = await duel(world, "fourrow")
    await world.mod.slash("settings", language="de")
    locales[second.id] = "es-419"
    refused = await second.press("A")
    assert refused.text.startswith(says("es", "It is not your turn: waiting for {players}.").split("{")[0])
    assert language_of(await second.board()) == "de"


async def test_changing_it_in_mid_game_rewords_the_board_at_once_and_the_log_for_each_reader(world, locales):
    first, second = await duel(world, "fourrow")
    await first.press("A")
    english = (await first.slash("game log")).text
    before = await world.loaded()
    await world.mod.pick("Français", on=(await world.mod.slash("settings")).shown)
    locales[second.id] = "fr"
    played = says("fr", "{player} played {square}.").split("{")[1].partition("}")[2]
    assert played in (await world.board(world.channel)).text
    assert played in (await second.slash("game log")).text
    assert (await first.slash("game log")).text == english
    assert (await world.loaded()).table == before.table


async def test_a_nights_card_and_a_tournaments_are_reworded_too(world):
    await world.mod.slash("night schedule", when="in 3 days")
    card = (await world.mod.slash("tournament create")).shown
    await world.mod.slash("settings", language="de")
    await world.wait(5)
    assert language_of(await nights.message(world), "Going") == "de"
    assert language_of(next(each for each in world.messages() if each.id == card.id), "Join") == "de"


async def test_the_choice_outlasts_a_restart_and_reaches_what_a_timer_posts(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="fourrow", pace="relaxed")
    await world.mod.slash("settings", language="es")
    await world.restart()
    await world.ben.press(says("es", "Accept"))
    assert says("es", "[Go to the board]({link})").split("(")[0] in world.messages()[-1].text


@pytest.mark.parametrize(("features", "expected"), [(["COMMUNITY"], "fr"), ([], "en")])
async def test_only_a_community_servers_locale_counts(world, monkeypatch, features, expected):
    await duel(world, "fourrow")
    payload = serializers.guild_create_payload
    monkeypatch.setattr(
        serializers, "guild_create_payload", lambda *of: {**payload(*of), "features": features}
    )
    world.env.backend.edit_guild(world.guild.id, {"preferred_locale": "fr"})
    await world.env.settle()
    assert language_of(await world.board()) == expected
    await world.mod.slash("settings", language="de")
    assert language_of(await world.board()) == "de"
    await world.mod.slash("settings", language="auto")
    assert language_of(await world.board()) == expected


async def test_only_a_manager_sets_the_servers(world):
    assert "Manage Server" in (await world.ann.slash("settings", language="de")).text
    assert world.bot.languages.of_server(world.guild.id) == "en"


async def test_a_person_follows_their_discord_unless_they_choose(world, locales):
    locales[world.ann.id] = "de"
    assert await private_language(world.ann) == "de"
    assert says("fr", "### 🌐 Language") in (await choose(world.ann, "Français")).text
    await world.restart()
    assert (await private_language(world.ann), await private_language(world.ben)) == ("fr", "en")
    await choose(world.ann, says("fr", "As my Discord is set"))
    assert await private_language(world.ann) == "de"


async def test_somebody_whose_language_we_lack_gets_the_servers(world, locales):
    locales[world.ann.id] = "pl"
    assert await private_language(world.ann) == "en"
    await world.mod.slash("settings", language="de")
    assert await private_language(world.ann) == "de"


async def test_a_dm_game_is_in_its_players_language_when_the_computer_moves_too(world, locales):
    dee = await world.dm()
    locales[dee.id] = "de"
    await against_the_computer(dee)
    await world.restart()
    await world.bot.boards.refresh((await world.loaded(dee.channel)).table.id, even_if_current=True)
    await dee.press("A")
    assert ((await world.loaded(dee.channel)).state.step >= 2, language_of(await dee.board())) == (True, "de")
    await choose(dee, "Español")
    assert language_of(await dee.board()) == "es"
    await choose(dee, says("es", "As my Discord is set"))
    locales[dee.id] = "en-GB"
    await dee.press("B")
    assert language_of(await dee.board()) == "en"


async def test_a_notice_by_dm_is_in_the_persons_language(world, locales):
    locales[world.ann.id] = "fr"
    await world.ann.pick(says("fr", "On my turn: send me a DM"), on=(await world.ann.slash("games")).shown)
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="fourrow", pace="relaxed")
    await world.ben.press("Accept")
    (notice,) = world.messages((await world.dm_of(world.ann)).channel)
    assert says("fr", "[Go to the board]({link})").split("(")[0] in notice.text


async def test_a_language_is_kept_only_where_it_is_needed_and_goes_with_a_deletion(world, locales):
    async def kept():
        async with world.bot.database.reading() as connection:
            return [row["language"] for row in (await privacy.export(connection, world.ann.id))["person"]]

    locales[world.ann.id] = "de"
    await world.ann.slash("help")
    assert await kept() == []
    await choose(world.ann, "English")
    assert await kept() == ["en"]
    await world.ann.delete_data()
    assert (await private_language(world.ann), await kept()) == ("de", [])


async def test_suggestions_are_in_the_persons_language(world, locales):
    locales[world.ann.id] = "de"
    found = await world.ann.actor.autocomplete(world.channel, "rules", "game", says("de", "Dawn of the Dead"))
    assert [each["value"] for each in found][:1] == ["dawn"]


@pytest.mark.parametrize(
    ("locale", "typed", "expected"),
    [
        ("es-ES", "cada viernes 20:00", ("weekly", "Fri 02 Jan 20:00")),
        ("pt-BR", "sexta às 20h", ("never", "Fri 02 Jan 20:00")),
        ("fr", "03/04 20h30", ("never", "Fri 03 Apr 20:30")),
        ("en-US", "jeden Freitag 20 Uhr", ("weekly", "Fri 02 Jan 20:00")),
    ],
)
async def test_a_night_is_scheduled_as_its_host_writes_dates(world, locales, locale, typed, expected):
    locales[world.mod.id] = locale
    await world.mod.slash("night schedule", when=typed)
    night = await nights.stored(world)
    assert (night.repeat, f"{datetime.fromtimestamp(night.starts_at, UTC):%a %d %b %H:%M}") == expected


async def test_a_choice_that_was_made_through_another_process_counts_at_once(world):
    bot = world.bot
    other = languages.Languages(bot, bot.database, bot.own_words, Shards(2, (1,)))
    await other.load()
    await choose(world.ann, "Deutsch")
    assert await other.of_person(world.ann.id) == "de"
    await choose(world.ann, says("de", "As my Discord is set"))
    assert await other.of_person(world.ann.id) == "en"


def test_every_language_has_a_locale_of_discords():
    assert {languages.language_of(locale) for locale in discord.Locale} == {None, *LANGUAGES}


async def test_a_game_is_found_without_its_accents_and_by_its_english_names(world, locales):
    locales[world.ann.id] = "es-ES"
    presenters = world.bot.referee.presenters
    with speaking("es"):
        accented = next(each.title for each in presenters.values() if not each.title.isascii())
        wanted = {folded(accented): accented, "connect four": presenters["fourrow"].title}
    for typed, title in wanted.items():
        assert (await world.ann.slash("rules", game=typed)).text.startswith(f"### {title}\n")


@pytest.mark.parametrize("locale", ["es-ES", "pt-BR", "fr", "de"])
async def test_the_example_in_the_welcomes_form_is_translated_and_can_be_typed(world, locales, locale):
    locales[world.mod.id] = locale
    view = discord.ui.View().add_item(discord.ui.Button(label="Plan", custom_id="night:ask"))
    view.stop()
    await world.bot.get_channel(world.channel.id).send("Hello", view=view)
    box = await world.mod.press("Plan", world.messages()[-1])
    example = box.modal["components"][0]["component"]["placeholder"]
    assert "friday" not in example
    await world.mod.fill(box, example)
    assert (await nights.stored(world)).repeat == "weekly"
