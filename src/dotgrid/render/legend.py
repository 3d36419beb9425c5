"""Legends. A format says how it draws each feature, and a grid's kind what that means."""

from collections.abc import Callable, Iterable, Mapping

from dotgrid.document import Feature, Grid
from dotgrid.words import Text, in_runs, joined, say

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


def unseen(grid: Grid) -> Drawn:
    """For a listener, what a table's cells do not say."""
    boxes = (
        say("Box {number}: {first} to {last}.", number=number, first=min(box), last=max(box))
        for number, box in enumerate(grid.boxes, start=1)
    )
    clues = [square for square in grid.size.squares() if grid.at(square).type == "clue"]
    entries = say("Clues: {squares}. The rest are entries.", squares=in_runs(clues))
    return {"box": joined(boxes), "entry": entries if clues else Text()}
