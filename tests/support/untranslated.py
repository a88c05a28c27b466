"""The words that a game shows alike in every language."""

import re

from games.horde.cards import CARDS


def untranslated(name):
    """Magic's cards keep their names."""
    names = [card.name for card in CARDS.values()] if name == "horde" else []
    return set(re.findall(r"[A-Za-z]+", " ".join(names)))
