"""A made-up language that swaps each Latin letter of a message. Any that is left missed the catalogue."""

import re
from contextlib import contextmanager
from gettext import NullTranslations
from string import ascii_letters

from games import i18n

CYRILLIC, ARMENIAN = (
    "".join(chr(start + n) for start in starts for n in range(26))
    for starts in ((0x430, 0x410), (0x561, 0x531))
)
_KEPT = re.compile(r"(\{[^{}]*\}|`[^`]*`|<[^<>]*>)")  # places, what is typed, and Discord's own markup


def reworded(message, alphabet=CYRILLIC):
    parts, swapped = _KEPT.split(message), str.maketrans(ascii_letters, alphabet)
    return "".join(part if index % 2 else part.translate(swapped) for index, part in enumerate(parts))


class Pseudo(NullTranslations):
    def __init__(self, alphabet=CYRILLIC):
        super().__init__()
        self._alphabet = alphabet

    def gettext(self, message):
        return reworded(message, self._alphabet)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@contextmanager
def every_message_reworded():
    """As if somebody had edited all the English."""
    i18n.install(i18n.ENGLISH, Pseudo())
    try:
        yield
    finally:
        i18n.install(i18n.ENGLISH, None)


def leaks(text):
    """The English words in a text that should have none. Babel joins lists, so its word is passed over."""
    return set(re.findall(r"[A-Za-z]{3,}", _KEPT.sub(" ", text))) - {"and"}
