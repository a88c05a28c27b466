"""Pictures of an earlier release, which nothing here draws."""

from collections.abc import Mapping

from rendering.canvas import Picture
from rendering.profile import Card, card
from rendering.standings import numeral


def collection(name: str, headline: Mapping[str, int], counts: Mapping[str, int]) -> Picture:
    figures = {label: numeral(figure) for label, figure in headline.items()}
    return card(Card(name, "", figures, (), counts, (), {}))
