"""The commands that look at the board, and the square that was last looked at."""

from dotgrid.grid import Size, Square, column_name
from dotgrid.notation import NotationError, letter_named, parse_squares, tokens
from dotgrid.puzzles.playing import SIDES, Line, Message, Position, RefusalError, step
from dotgrid.words import Letter


class Looks:
    """Each method is an action of the command table. With no square, it takes the cursor's."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.cursor = Square(0, 0)

    def board(self, position: Position, compact: bool) -> list[Line]:
        return [self._row(position, row, compact) for row in range(self.size.rows)]

    def row(self, position: Position, text: str, compact: bool) -> list[Line]:
        square = self._completed(text, f"a {text}")
        if square is None:
            raise RefusalError("which-row", last=self.size.rows)
        return [self._row(position, square.row, compact)]

    def _row(self, position: Position, row: int, compact: bool) -> Line:
        squares = [Square(row, column) for column in range(self.size.columns)]
        return position.along(Message("row", row=row + 1), squares, compact)

    def column(self, position: Position, text: str, compact: bool) -> list[Line]:
        square = self._completed(text, f"{text} 1")
        if square is None:
            last = Letter(column_name(self.size.columns - 1))
            raise RefusalError("which-column", first=Letter("A"), last=last)
        squares = [Square(row, square.column) for row in range(self.size.rows)]
        label = Message("column", column=Letter(column_name(square.column)))
        return [position.along(label, squares, compact)]

    def _completed(self, text: str, completed: str) -> Square | None:
        """A row or a column is read as a square, so that it can be named in all the same ways."""
        if not text:
            return self.cursor
        for attempt in (completed, text):
            try:
                squares = parse_squares(attempt, self.size)
            except NotationError:
                continue
            if len(squares) == 1:
                return squares[0]
        return None

    def at(self, position: Position, text: str) -> list[Line]:
        squares = self._squares(text)
        self.cursor = squares[-1]
        return list(map(position.at, dict.fromkeys(squares)))

    def around(self, position: Position, text: str) -> list[Line]:
        origin = self.cursor = self._square(text)
        return [
            [Message(f"towards-{side}"), *position.beside(origin, step(origin, side))]
            for side in SIDES
            if self.size.holds(step(origin, side))
        ] or [[Message("no-neighbours")]]

    def walk(self, position: Position, side: str) -> list[Line]:
        if not self.size.holds(step(self.cursor, side)):
            return [[Message("edge", square=self.cursor)]]
        self.cursor = step(self.cursor, side)
        return [position.at(self.cursor)]

    def region(self, position: Position, text: str) -> list[Line]:
        words = tokens(text)
        if not words:
            return position.region(None, self.cursor)
        if len(words) == 1 and letter_named(words[0]):
            return position.find(words[0])
        if words[1:2] == ["at"]:  # As the replies name it: region F at C4.
            text = " ".join(words[2:])
        self.cursor = self._square(text)
        return position.region(self.cursor, self.cursor)

    def find(self, position: Position, text: str) -> list[Line]:
        return position.find(" ".join(tokens(text)))

    def _squares(self, text: str) -> list[Square]:
        squares = parse_squares(text, self.size) if text else [self.cursor]
        if not squares:
            raise RefusalError("one-square", example=self.size.last)
        return squares

    def _square(self, text: str) -> Square:
        squares = self._squares(text)
        if len(squares) > 1:
            raise RefusalError("one-square", example=squares[0])
        return squares[0]
