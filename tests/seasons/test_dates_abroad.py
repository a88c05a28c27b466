"""Dates in Spanish, Portuguese, French and German, typed in Berlin at 15:00 on Wednesday 16 June 2027."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date, format_datetime, format_skeleton, format_timedelta, get_day_names
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.dates import means_no_end, means_now, readings, zone_in
from bot.dates.languages import LANGUAGES
from bot.dates.zones import named, suggested
from bot.refusal import Refusal
from games.i18n import LOCALES, speaking
from tests.support.typed_dates import BERLIN, DAYS, DOUBTS, MOMENTS, NOW, in_english, meant

ABROAD = sorted(LANGUAGES.keys() - {"en"})
REGIONS = {"es": ["es", "es_MX"], "fr": ["fr", "fr_CA"], "de": ["de"], "pt_BR": ["pt_BR"]}

pytestmark = pytest.mark.usefixtures(in_english.__name__)


def read(typed, language, end_of_day=False):
    """The moments, or the words of the refusal."""
    with speaking(language):
        try:
            moments = readings(typed, NOW, BERLIN, end_of_day=end_of_day)
        except Refusal as refusal:
            return str(refusal).replace("\\", "")
    form = "%Y-%m-%d" if end_of_day else "%Y-%m-%d %H:%M"
    return " or ".join(f"{each:{form}}".removeprefix("2027-") for each in moments)


def test_every_language_that_the_bot_speaks_has_its_dates():
    assert {path.name for path in LOCALES.iterdir() if path.is_dir()} <= LANGUAGES.keys()


@pytest.mark.parametrize("language", MOMENTS)
def test_a_time_is_read_as_its_language_writes_it(language):
    expected = meant(MOMENTS[language])
    assert {typed: read(typed, language) for typed in expected} == expected


@pytest.mark.parametrize("language", DAYS)
def test_a_day_is_read_as_its_language_writes_it(language):
    expected = meant(DAYS[language])
    assert {typed: read(typed, language, end_of_day=True) for typed in expected} == expected


@pytest.mark.parametrize("language", DOUBTS)
def test_a_doubt_is_named(language):
    for typed, words in meant(DOUBTS[language]).items():
        assert words in read(typed, language), typed


@pytest.mark.parametrize("language", MOMENTS)
def test_capitals_and_accents_make_no_difference(language):
    bare = str.maketrans("áàâãäçéêíñóöúûü", "aaaaaceeinoouuu")
    for typed, expected in meant(MOMENTS[language]).items():
        if not typed.isascii():
            assert read(typed.lower().translate(bare).upper(), language) == expected, typed


@pytest.mark.parametrize("language", MOMENTS)
def test_with_discord_in_english_a_time_is_read_or_asked_about(language):
    for expected, texts in MOMENTS[language]:
        typed = texts.rpartition(" | ")[2]
        answer = read(typed, "en")
        assert expected in answer or "?" in answer, typed


@pytest.mark.parametrize("speaker", LANGUAGES)
def test_each_language_is_read_in_every_other(speaker):
    for typed in ("friday 8pm", "viernes 20:00", "sexta às 20h", "vendredi 20h", "Freitag 20 Uhr"):
        assert read(typed, speaker) == "06-18 20:00", typed


def test_the_current_language_comes_first_and_others_that_disagree_are_asked_about():
    assert read("do 20:00", "de") == "06-17 20:00"
    assert read("do 20:00", "es") == "06-20 20:00"
    assert read("do 20:00", "en") == read("do 20:00", "pt_BR") == "06-17 20:00 or 06-20 20:00"
    assert read("sábado 10:30", "pt_BR") == "06-19 10:30"
    assert read("sábado 10:30", "en") == "Do you mean `10:30am` or `22:30`?"


def test_the_words_say_in_which_order_figures_are():
    assert read("07/08 8pm", "en") == read("07/08 at 8pm", "de") == "07-08 20:00 or 08-07 20:00"
    assert read("07/08 8pm", "de") == read("07/08 20 Uhr", "en") == "08-07 20:00"


def test_a_question_is_not_settled_by_another_language():
    assert read("19/6 10:30", "en") == "Do you mean `10:30am` or `10:30pm`?"


@pytest.mark.parametrize("speaker", LANGUAGES)
def test_the_refusal_is_that_of_the_language_that_understood_most(speaker):
    assert "“nohce”" in read("viernes a las 8 de la nohce", speaker)
    assert "“Uhrr”" in read("nächsten Freitag um 20 Uhrr", speaker)
    assert "“ago”" in read("2h ago", speaker)


@pytest.mark.parametrize("language", ABROAD)
def test_each_answer_that_a_question_offers_is_read_without_another(language):
    day = get_day_names(locale=language)[4]
    for hour in (8, 9, 10, 11):
        _, morning, _, evening, _ = read(f"{day} @ {hour}", language).split("`")
        assert read(f"{day} {morning}", language) == f"06-18 {hour:02}:00"
        assert read(f"{day} {evening}", language) == f"06-18 {hour + 12}:00"


@pytest.mark.parametrize(
    ("language", "region"), [(language, region) for language in REGIONS for region in REGIONS[language]]
)
def test_what_cldr_writes_reads_back(language, region):
    for day in (date(2027, 6, 17) + timedelta(days) for days in range(0, 365, 31)):
        forms = [format_date(day, length, region) for length in ("short", "medium", "long", "full")]
        forms += [format_skeleton(each, day, locale=region) for each in ("MMMd", "yMMMEd")]
        moment = datetime(day.year, day.month, day.day, 13 + day.day % 11, day.day, tzinfo=BERLIN)
        with speaking(language):
            for typed in forms:
                assert [each.date() for each in readings(typed, NOW, BERLIN, end_of_day=True)] == [day], typed
            for typed in (
                format_datetime(moment, "short", locale=region),
                format_datetime(moment, locale=language),
            ):
                assert readings(typed, NOW, BERLIN, end_of_day=False) == [moment], typed


@pytest.mark.parametrize("language", ABROAD)
def test_cldrs_spans_and_weekdays_read_back(language):
    for span in (timedelta(**{unit: n}) for unit in ("minutes", "hours", "days", "weeks") for n in (1, 3)):
        for length in ("long", "short"):
            typed = format_timedelta(span, add_direction=True, format=length, locale=language)
            assert read(typed, language) == f"{NOW + span:%m-%d %H:%M}", typed
    for width in ("wide", "abbreviated", "short"):
        for number, name in get_day_names(width, locale=language).items():
            assert read(f"{name} 20:00", language) == f"06-{16 + (number - 2) % 7} 20:00", name


TEXTS = [(language, typed) for language, entries in MOMENTS.items() for typed in meant(entries)]
WORDS = sorted({word for _, typed in TEXTS for word in typed.split()})


@seed(1)
@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join), st.sampled_from(ABROAD), st.booleans())
def test_any_words_are_refused_or_give_future_moments_on_different_days(typed, language, end_of_day):
    with speaking(language), suppress(Refusal):
        moments = readings(typed, NOW, BERLIN, end_of_day=end_of_day)
        assert min(moments).astimezone(UTC) > NOW
        assert len({each.date() for each in moments}) == len(moments) > 0


@seed(1)
@settings(max_examples=50)
@given(st.sampled_from(TEXTS), st.integers(0, 6))
def test_an_unknown_word_is_never_skipped(row, place):
    language, typed = row
    words = typed.split()
    words.insert(place, "xyzzy")
    assert "cannot read" in read(" ".join(words), language)


def test_a_zone_in_another_language_is_kept():
    assert zone_in("sexta 20h horário de Brasília", NOW, BERLIN) == ZoneInfo("America/Sao_Paulo")


@pytest.mark.parametrize(
    ("zone", "names"),
    {
        "America/Sao_Paulo": ["São Paulo", "Brasília"],
        "America/Mexico_City": ["Ciudad de México", "cidade do mexico", "Mexiko-Stadt", "CDMX"],
        "America/New_York": ["Nueva York", "Nova York"],
        "America/Argentina/Buenos_Aires": ["Argentinien"],
        "Asia/Kolkata": ["Indien", "Kalkutta"],
        "Europe/Berlin": ["München", "Muenchen", "Köln", "Deutschland", "Allemagne", "Alemania", "Berlim"],
        "Europe/London": ["Londres", "Royaume-Uni"],
        "Europe/Vienna": ["Wien", "Österreich"],
        "Europe/Zurich": ["Zürich", "Genève", "Suisse"],
    }.items(),
)
def test_a_place_is_found_by_its_local_name(zone, names):
    assert {name: named(name, NOW) for name in names} == {name: [zone] for name in names}
    assert all(zone in suggested(name[:-1], NOW) for name in names)


def test_a_local_name_of_several_zones_is_asked_about():
    assert "Atlantic/Canary" in named("España", NOW)
    assert named("Brasil", NOW)[0] == "America/Sao_Paulo"
    assert set(named("Granada", NOW)) == {"Europe/Madrid", "America/Grenada"}


def test_now_and_no_end_may_be_said_in_any_language():
    assert all(map(means_now, ["", "Now!", "ahora", "¡Ya!", "agora", "ja", "tout de suite", "Jetzt"]))
    assert all(map(means_no_end, ["-", "No  end", "sin fin", "nenhum", "nao", "aucune", "Kein Ende"]))
    assert not any(means_now(typed) or means_no_end(typed) for typed in ("morgen", "fin", "now 8pm"))
