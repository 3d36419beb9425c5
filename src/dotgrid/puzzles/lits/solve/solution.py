"""What a search found for a LITS board."""

from dotgrid.puzzles.results import Tally
from dotgrid.puzzles.shading.board import Shading
from dotgrid.words import Text, say


class Solution(Tally[Shading]):
    def as_json(self, answer: Shading) -> object:
        return list(map(str, sorted(answer)))

    def in_lines(self, answer: Shading) -> list[Text]:
        return [say("Shade {squares}.", squares=answer)]
