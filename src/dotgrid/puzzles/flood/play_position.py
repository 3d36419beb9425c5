"""A flood game at one moment: its moves, and what a player can ask of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from dotgrid.grid import Square, areas
from dotgrid.notation import letter_named, tokens
from dotgrid.puzzles.flood.board import Board, Flooded
from dotgrid.puzzles.flood.route import Route, route_of
from dotgrid.puzzles.flood.rules import refusal
from dotgrid.puzzles.playing import Line, Message, Move, RefusalError, listed, runs
from dotgrid.words import Letter


def letters_in(text: str) -> list[str]:
    """The letters of a line that holds nothing else."""
    letters = [letter_named(word) for word in tokens(text) if word not in ("and", "then")]
    return [] if None in letters else [letter for letter in letters if letter]


def _letter(move: Move) -> str:
    (letter,) = move.things
    assert isinstance(letter, Letter)
    return letter.name


@dataclass(frozen=True)
class FloodPosition:
    board: Board
    minimum: Callable[[], tuple[int, int] | None]
    """Asked only at the finish, since it takes a search."""
    held: Flooded
    moves: tuple[Move, ...]
    sizes: tuple[int, ...]

    @property
    def solved(self) -> bool:
        return not self.held.border

    @property
    def answer(self) -> Route:
        return route_of("".join(map(_letter, self.moves)))

    def read(self, verb: str, text: str, cursor: Square) -> list[Move]:
        return [Move(verb, (Letter(letter),)) for letter in letters_in(text) or self._no_letter()]

    def after(self, move: Move) -> "FloodPosition":
        letter, limit = _letter(move), self.board.limit
        if rule := refusal(self.board, self.held, letter):
            raise RefusalError(rule, letter=Letter(letter), letters=self._letters)
        if len(self.moves) == limit:
            raise RefusalError("over-limit", limit=limit)
        held = self.board.after(self.held, letter)
        sizes = (*self.sizes, len(held.region))
        return replace(self, held=held, moves=(*self.moves, move), sizes=sizes)

    def outcome(self, before: Any) -> Iterable[Line]:
        if len(self.moves) < len(before.moves):
            return [self.standing()]
        if self.solved:
            return [[self._finish()]]
        size = self.sizes[-1]
        gain = size - before.sizes[-1]
        gained = Message("gained", gain=gain, size=size, area=self.board.size.area)
        return [[gained, *self.moves_left()]]

    def _finish(self) -> Message:
        moves, bounds = len(self.moves), self.minimum()
        if bounds is None:
            return Message("summary-solved", moves=moves)
        least, most = bounds[0], min(bounds[1], moves)
        name = "above-minimum" if least == most else "minimum-between"
        return Message(
            "is-minimum" if moves == least else name, moves=moves, least=least, most=most
        )

    def moves_left(self) -> Line:
        limit = self.board.limit
        return [] if limit is None else [Message("moves-left", count=limit - len(self.moves))]

    def standing(self) -> Line:
        if self.solved:
            return [Message("summary-solved", moves=len(self.moves))]
        letter, area = Letter(self.held.letter), self.board.size.area
        standing = Message("standing", letter=letter, size=self.sizes[-1], area=area)
        return [standing, *self.moves_left()]

    def check(self) -> list[Line]:
        name = "summary-solved" if self.solved else "summary-unfinished"
        size, area = self.sizes[-1], self.board.size.area
        return [[Message(name, moves=len(self.moves), size=size, area=area)]]

    def log_opening(self) -> list[Line]:
        return [[Message("log-start", letter=Letter(self.board.start.letter), size=self.sizes[0])]]

    def log(self) -> list[Message]:
        return [
            Message("log-move", number=number, letter=move.things, size=self.sizes[number])
            for number, move in enumerate(self.moves, start=1)
        ]

    def along(self, label: Message, squares: Sequence[Square], compact: bool) -> Line:
        yours = self.held.region.intersection(squares)
        if len(yours) == len(squares):
            return [Message("all-yours", label=label, letter=Letter(self.held.letter))]
        letters = list(map(self._mark, squares))
        marks = "".join(letter.name for letter in letters) if compact else letters
        return [Message("marks", label=label, marks=marks), *listed("yours", yours)]

    def at(self, square: Square) -> Line:
        name = "square-touching" if square in self.held.border else "square"
        name = "square-yours" if square in self.held.region else name
        return [Message(name, square=square, letter=self._mark(square))]

    def beside(self, origin: Square, square: Square) -> Line:
        return self.at(square)

    def region(self, square: Square | None, cursor: Square) -> list[Line]:
        yours = self.held.region
        if square is None or square in yours:
            first = [self._area("your-region", yours)]
            return [first, *self._touching(self.held.border)]
        same = self._outside(self._mark(square).name)
        area = next(area for area in areas(self.board.size, same) if square in area)
        around = {other for inner in area for other in self.board.size.neighbours[inner]} - area
        first = [self._area("area", area)] + [Message("touches-yours")] * bool(around & yours)
        return [first, *self._touching(around - yours)]

    def _area(self, name: str, squares: frozenset[Square]) -> Message:
        letter = self._mark(min(squares))
        return Message(name, letter=letter, count=len(squares), squares=runs(squares))

    def _touching(self, squares: Iterable[Square]) -> list[Line]:
        by_letter: dict[Letter, list[Square]] = {}
        for square in squares:
            by_letter.setdefault(self._mark(square), []).append(square)
        return [
            [Message("touched-by", letter=letter, squares=runs(found))]
            for letter, found in sorted(by_letter.items())
        ]

    def find(self, word: str) -> list[Line]:
        name = letter_named(word) or self._no_letter()
        if name not in self.board.letters:
            raise RefusalError("unknown-letter", letter=Letter(name), letters=self._letters)
        squares, letter = self._outside(name), Letter(name)
        line = [self._area("found", squares) if squares else Message("found-none", letter=letter)]
        return [line + [Message("found-yours", letter=letter)] * (name == self.held.letter)]

    def options(self) -> list[Line]:
        if self.solved:
            raise RefusalError("already-finished")
        letters = sorted(set(map(self._mark, self.held.border)))
        sizes = (len(self.board.after(self.held, letter.name).region) for letter in letters)
        return [
            [
                Message("option", letter=letter, gain=size - self.sizes[-1])
                for letter, size in zip(letters, sizes, strict=True)
            ]
        ]

    @property
    def _letters(self) -> list[Letter]:
        return list(map(Letter, self.board.letters))

    def _no_letter(self) -> NoReturn:
        raise RefusalError("which-letter", letters=self._letters)

    def _mark(self, square: Square) -> Letter:
        """The letter that the square has now."""
        original = self.board.marks[square.row][square.column]
        return Letter(self.held.letter if square in self.held.region else original)

    def _outside(self, letter: str) -> frozenset[Square]:
        marks = self.board.marks
        squares = (s for s in self.board.size.squares() if marks[s.row][s.column] == letter)
        return frozenset(squares) - self.held.region
