"""Finding the word that a slip of the thumb was meant to be."""

from collections.abc import Iterable

SHORTEST = 5  # letters: a shorter word is too often one slip from another, as ward is from Bard


def meant(typed: str, known: Iterable[str]) -> str | None:
    """The only one that begins alike, and is one letter or one swap of letters away.

    >>> [meant(each, ["trample", "wither"]) for each in ("trampel", "tramle", "either")]
    ['trample', 'trample', None]
    """
    if len(typed) < SHORTEST:
        return None
    near = [word for word in known if word[0] == typed[0] and _is_one_slip(typed, word)]
    near = [word for word in near if word.removesuffix("s") == word or word[:-1] not in near]
    return near[0] if len(near) == 1 else None


def _is_one_slip(one: str, other: str) -> bool:
    if abs(len(one) - len(other)) > 1:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
