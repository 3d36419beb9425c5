"""Legends. A format says how it draws each feature, and a grid's kind what that means."""

from collections.abc import Callable, Iterable, Mapping

from dotgrid.document import Feature, Grid
from dotgrid.words import Text, joined

Drawn = Mapping[Feature, Text]
"""A format's sentence for each feature that needs one, in the legend's order."""


def legend_lines(grids: Iterable[Grid], drawn: Callable[[Grid], Drawn]) -> list[Text]:
    """The sentences for what these grids hold, each once."""
    ranks = {
        sentence: rank
        for grid in grids
        for rank, (feature, sentence) in enumerate(drawn(grid).items())
        if feature in grid.features and sentence
    }
    return sorted(ranks, key=ranks.__getitem__)


def legend(grids: Iterable[Grid], drawn: Callable[[Grid], Drawn]) -> Text:
    return joined(legend_lines(grids, drawn))
