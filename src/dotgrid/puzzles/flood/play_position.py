"""A flood game at one moment: what its moves did, and how its squares read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.puzzles.flood.board import Board, Flooded
from dotgrid.puzzles.flood.route import Route, route_of
from dotgrid.puzzles.flood.rules import check, refusal
from dotgrid.puzzles.playing import Move
from dotgrid.puzzles.replies import NOTHING, sentences, ways_to_tell
from dotgrid.words import Letter, Text, in_runs, plural, say

_WAY_BACK = say("You can undo or restart.")


@dataclass(frozen=True)
class FloodPosition:
    board: Board
    minimum: Callable[[], tuple[int, int] | None]
    """Asked only at the finish, since it takes a search."""
    held: Flooded
    played: str
    sizes: tuple[int, ...]
    """The region's size at the start, and after each letter played."""

    @property
    def solved(self) -> bool:
        return not self.held.border

    @property
    def answer(self) -> Route:
        return route_of(self.played)

    def after(self, move: Move) -> Self:
        (letter,) = move.marks
        if rule := refusal(self.board, self.held, letter):
            raise self.refused(rule, letter)
        if len(self.played) == self.board.limit:
            limit = plural("The limit is {n} move.", "The limit is {n} moves.", len(self.played))
            raise InputError(limit, code="over-limit", mend=_WAY_BACK)
        held = self.board.after(self.held, letter)
        sizes = (*self.sizes, len(held.region))
        return replace(self, held=held, played=self.played + letter, sizes=sizes)

    def refused(self, rule: str, letter: str = "") -> InputError:
        if rule == "already-finished":
            text, mend = say("The board is covered."), _WAY_BACK
        elif rule == "same-letter":
            text = say("Your region is already {letter}.", letter=Letter(letter))
            mend = say("Choose another letter.")
        else:
            text = say("The board has no {letter}.", letter=Letter(letter))
            mend = say("It has {letters}.", letters=map(Letter, self.board.letters))
        return InputError(text, code=rule, mend=mend)

    def told(self, before: Self, moves: Sequence[Move], undone: bool) -> Iterable[Text]:
        letters = [Letter(move.marks[0]) for move in moves]
        if undone:
            return ways_to_tell([say("Undid {letters}.", letters=letters)], [self.standing()])
        deeds = [say("{letters}.", letters=letters), plural("{n} move.", "{n} moves.", len(moves))]
        if self.solved:
            return ways_to_tell(deeds, [self._finish()])
        size, area = self.sizes[-1], self.board.size.area
        gain = size - before.sizes[-1]
        gained = say("Gained {gain}. {size} of {area}.", gain=gain, size=size, area=area)
        return ways_to_tell(deeds, [sentences(gained, self.moves_left())])

    def _finish(self) -> Text:
        moves, bounds = len(self.played), self.minimum()
        if bounds is None:
            return self.standing()
        least, most = bounds[0], min(bounds[1], moves)
        if moves == least:
            return plural(
                "Solved in {n} move, the minimum.", "Solved in {n} moves, the minimum.", moves
            )
        if least == most:
            return sentences(self.standing(), say("The minimum is {least}.", least=least))
        between = say("The minimum is between {least} and {most}.", least=least, most=most)
        return sentences(self.standing(), between)

    def moves_left(self) -> Text:
        if self.board.limit is None:
            return NOTHING
        return plural("{n} move left.", "{n} moves left.", self.board.limit - len(self.played))

    def standing(self) -> Text:
        if self.solved:
            return plural("Solved in {n} move.", "Solved in {n} moves.", len(self.played))
        region = say(
            "Your region: {letter}, {size} of {area}.",
            letter=Letter(self.held.letter),
            size=self.sizes[-1],
            area=self.board.size.area,
        )
        return sentences(region, self.moves_left())

    def check(self) -> list[Text]:
        return [check(self.board, self.answer).text]

    def log(self) -> list[Text]:
        start = Letter(self.board.start.letter)
        lines = [say("Start: {letter}, size {size}.", letter=start, size=self.sizes[0])]
        return lines + [
            say("Move {number}: {letter}, size {size}.", number=n, letter=Letter(letter), size=size)
            for n, (letter, size) in enumerate(zip(self.played, self.sizes[1:], strict=True), 1)
        ]

    def along(self, label: Text, squares: Sequence[Square], compact: bool) -> Text:
        yours = self.held.region.intersection(squares)
        if len(yours) == len(squares):
            letter = Letter(self.held.letter)
            return say("{label}: all yours, {letter}.", label=label, letter=letter)
        letters = list(map(self.letter_at, squares))
        marks = "".join(letter.name for letter in letters) if compact else letters
        line = say("{label}: {marks}.", label=label, marks=marks)
        return sentences(line, say("Yours: {squares}.", squares=in_runs(yours))) if yours else line

    def at(self, square: Square, seen_from: Square | None = None) -> Text:
        letter = self.letter_at(square)
        if square in self.held.region:
            return say("{square}: {letter}, yours.", square=square, letter=letter)
        if square in self.held.border:
            return say("{square}: {letter}, touches your region.", square=square, letter=letter)
        return say("{square}: {letter}.", square=square, letter=letter)

    def letter_at(self, square: Square) -> Letter:
        """The letter that the square has now."""
        original = self.board.marks[square.row][square.column]
        return Letter(self.held.letter if square in self.held.region else original)
