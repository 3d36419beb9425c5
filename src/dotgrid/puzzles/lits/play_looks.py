"""What a player can ask about the squares of a LITS game."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from dotgrid.grid import Square, edge
from dotgrid.notation import letter_named
from dotgrid.puzzles.lits.rules import Piece, pieces
from dotgrid.puzzles.lits.shapes import PIECE_SIZE, SHAPES
from dotgrid.puzzles.playing import (
    SIDES,
    Line,
    Message,
    Move,
    RefusalError,
    listed,
    one_run,
    runs,
    step,
    stretches,
)
from dotgrid.puzzles.shading.board import Board, Region, Shading
from dotgrid.words import Letter

MOST_LISTED = 8


@dataclass(frozen=True)
class LitsLooks:
    board: Board
    moves: tuple[Move, ...]

    @cached_property
    def _verbs(self) -> dict[Square, str]:
        """The last thing done to each square."""
        return {s: move.verb for move in self.moves for s in move.things if isinstance(s, Square)}

    def state(self, square: Square) -> str:
        return self._verbs.get(square, "clear")

    @cached_property
    def answer(self) -> Shading:
        return frozenset(square for square, verb in self._verbs.items() if verb == "shade")

    @cached_property
    def empty(self) -> frozenset[Square]:
        return frozenset(square for square, verb in self._verbs.items() if verb == "empty")

    @cached_property
    def pieces(self) -> dict[Region, Piece]:
        return {piece.region: piece for piece in pieces(self.board, self.answer)}

    @cached_property
    def unfilled(self) -> list[Region]:
        return [r for r in self.board.regions if len(r.squares & self.answer) < PIECE_SIZE]

    def progress(self, region: Region) -> Message:
        if piece := self.pieces.get(region):
            return Message("region-piece", region=region.name, shape=Letter(piece.shape))
        return Message("region-count", region=region.name, count=len(region.squares & self.answer))

    def along(self, label: Message, squares: Sequence[Square], compact: bool) -> Line:
        region_at, marks = self.board.region_at, self.board.marks
        parts = stretches(squares, list(map(region_at.get, squares)))
        if compact:
            joined = ("".join(marks[row][column] for row, column in part) for part in parts)
            line = [Message("marks", label=label, marks=" ".join(joined))]
        else:
            line = [Message("label", label=label), *map(self._stretch, parts)]
        return [*line, *self._walls(squares), *self._marked(squares)]

    def _stretch(self, squares: list[Square]) -> Message:
        if region := self.board.region_at.get(squares[0]):
            return Message("stretch", squares=one_run(squares), region=region.name)
        return Message("hole-stretch", squares=one_run(squares))

    def _walls(self, squares: Iterable[Square]) -> Line:
        near = set(squares)
        walls = sorted(wall for wall in self.board.walls if near.intersection(wall))
        return [Message("wall", first=first, second=second) for first, second in walls]

    def _marked(self, squares: Collection[Square]) -> Line:
        shaded, empty = self.answer.intersection(squares), self.empty.intersection(squares)
        return [*listed("shaded", shaded), *listed("empty", empty)]

    def at(self, square: Square) -> Line:
        region = self.board.region_at.get(square)
        state = Message(f"state-{self.state(square)}")
        if region is None:
            name = "square-hole" if self.state(square) == "clear" else "square-hole-marked"
            return [Message(name, square=square, state=state)]
        sides: dict[str, Line] = {"borders": [], "walls": []}
        for side in SIDES:
            other = step(square, side)
            if self.board.size.holds(other) and other not in region.squares:
                sides["borders"].append(Message(f"side-{side}"))
            elif edge(square, other) in self.board.walls:
                sides["walls"].append(Message(f"side-{side}"))
        line = [Message("square", square=square, state=state, region=region.name)]
        return line + [Message(name, sides=found) for name, found in sides.items() if found]

    def beside(self, origin: Square, square: Square) -> Line:
        region = self.board.region_at.get(square)
        if region is None:
            return self.at(square)
        name = "same-region" if origin in region.squares else "over-border"
        name = "over-wall" if edge(origin, square) in self.board.walls else name
        state = Message(f"state-{self.state(square)}")
        return [Message(name, square=square, state=state, region=region.name)]

    def region(self, square: Square | None, cursor: Square) -> list[Line]:
        square = square or cursor
        region = self.board.region_at.get(square)
        if region is None:
            return [self.at(square)]
        marked = [Message("none-shaded")] * self.answer.isdisjoint(region.squares)
        if piece := self.pieces.get(region):
            marked.append(Message("piece", shape=Letter(piece.shape)))
        neighbours = self.board.size.neighbours
        around = {other for inner in region.squares for other in neighbours[inner]} - region.squares
        touching = [
            Message("region-name", region=other.name)
            for other in self.board.regions
            if not around.isdisjoint(other.squares)
        ]
        blank = self._blank(region)
        marked += self._marked(region.squares)
        if not piece and blank != region.squares:
            marked += listed("blank", blank)
        lines = [[self._extent(region), *self._walls(region.squares)], marked]
        return lines + [[Message("touches", regions=touching)]] * bool(touching)

    def _blank(self, region: Region) -> frozenset[Square]:
        return region.squares - self.answer - self.empty

    def _extent(self, region: Region) -> Message:
        squares = region.squares
        return Message("region", region=region.name, count=len(squares), squares=runs(squares))

    def find(self, word: str) -> list[Line]:
        if letter := letter_named(word):
            return self._find_letter(letter)
        sets = {"shaded": self.answer, "empty": self.empty, "holes": self.board.holes}
        if word == "walls":
            line = self._walls(self.board.size.squares())
        elif word in sets:
            line = listed(word, sets[word])
        else:
            raise RefusalError("find-what")
        return [line or [Message("none-found")]]

    def _find_letter(self, letter: str) -> list[Line]:
        if letter in SHAPES.values():
            shape = Letter(letter)
            return [
                [Message("found-piece", shape=shape, region=region.name, squares=runs(squares))]
                for region, name, squares in self.pieces.values()
                if name == letter
            ] or [[Message("none-found")]]
        regions = [region for region in self.board.regions if region.letter == letter]
        if not regions:
            raise RefusalError("no-region", letter=Letter(letter))
        if len(regions) == 1:
            return self.region(None, min(regions[0].squares))
        return [[self._extent(region), *self._marked(region.squares)] for region in regions]

    def options(self) -> list[Line]:
        """The regions with the fewest blank squares come first, as they are the easiest."""
        lines = [
            [
                Message(
                    "to-fill",
                    region=region.name,
                    count=len(region.squares & self.answer),
                    blank=len(self._blank(region)),
                )
            ]
            for region in sorted(self.unfilled, key=lambda region: len(self._blank(region)))
        ]
        return some(lines) or [[Message("all-filled")]]


def some(lines: list[Line]) -> list[Line]:
    more = len(lines) - MOST_LISTED
    return lines[:MOST_LISTED] + [[Message("and-more", count=more)]] * (more > 0)
