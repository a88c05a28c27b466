"""One module for each language, with a `LANGUAGE`. To add a language, add its file."""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules

from bot.dates.language import Language
from games.i18n import ENGLISH, language

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
LANGUAGES: Mapping[str, Language] = {module.LANGUAGE.code: module.LANGUAGE for module in _MODULES}


def in_order() -> list[Language]:
    """The current language, then English, then the rest."""
    codes = dict.fromkeys([language.get(), ENGLISH, *LANGUAGES])
    return [LANGUAGES[code] for code in codes if code in LANGUAGES]
