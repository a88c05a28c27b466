"""The words that are shown alike in every language."""

import re

from games.horde.cards import CARDS
from games.i18n import LANGUAGES, language_name

LANGUAGE_NAMES = {word for name in LANGUAGES for word in re.findall("[A-Za-z]+", language_name(name))}


def untranslated(name):
    """Magic's cards keep their names."""
    names = [card.name for card in CARDS.values()] if name == "horde" else []
    return set(re.findall(r"[A-Za-z]+", " ".join(names)))
