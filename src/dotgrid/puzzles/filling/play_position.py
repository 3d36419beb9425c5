"""A filling game at one moment: what its moves did, and how its squares read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Self

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.puzzles.filling.board import Board, Filling, Group, filled
from dotgrid.puzzles.filling.rules import check, repeats
from dotgrid.puzzles.playing import Move, last_moves
from dotgrid.puzzles.replies import (
    NOTHING,
    SOLVED,
    judged,
    logged,
    problems_to_check,
    sentences,
    ways_to_tell,
)
from dotgrid.puzzles.verdict import Problem
from dotgrid.words import Text, in_runs, joined, listing, literal, plural, say


@dataclass(frozen=True)
class FillingPosition:
    board: Board
    moves: tuple[Move, ...] = ()

    @cached_property
    def _last(self) -> dict[Square, Move]:
        return last_moves(self.moves)

    @cached_property
    def entries(self) -> dict[Square, str]:
        return {at: move.marks[0] for at, move in self._last.items() if move.verb == "enter"}

    @cached_property
    def notes(self) -> dict[Square, tuple[str, ...]]:
        return {at: move.marks for at, move in self._last.items() if move.verb == "note"}

    @cached_property
    def digits(self) -> dict[Square, str]:
        """The clues and the entries."""
        return {**self.board.clues, **self.entries}

    @property
    def answer(self) -> Filling:
        return filled(self.board, self.entries)

    @cached_property
    def faults(self) -> Sequence[Problem]:
        return list(repeats(self.board, self.answer))

    @property
    def _blanks(self) -> int:
        return self.board.size.area - len(self.digits)

    @property
    def solved(self) -> bool:
        return not self._blanks and not self.faults

    def after(self, move: Move) -> Self:
        for square in move.squares:
            if square in self.board.clues:
                clue = say("{square} is a clue, and cannot be changed.", square=square)
                raise InputError(clue, code="given", squares=[square])
            if move.verb == "note" and square in self.entries:
                held = say("{square} holds {digit}.", square=square, digit=self.entries[square])
                mend = say("Clear it before you note it.")
                raise InputError(held, code="note-on-entry", squares=[square], mend=mend)
        return replace(self, moves=(*self.moves, move))

    def told(self, before: Self, moves: Sequence[Move], undone: bool) -> Iterable[Text]:
        if undone:
            squares = moves[0].squares
            deeds = [say("Undone. {squares}", squares=joined(map(self.holds, squares)))]
            deeds.append(plural("Undid {n} square.", "Undid {n} squares.", len(squares)))
        else:
            count = len(last_moves(moves))
            deeds = [joined(map(_did, moves))]
            deeds.append(plural("Changed {n} square.", "Changed {n} squares.", count))
        return ways_to_tell(deeds, self._outcomes(before))

    def _outcomes(self, before: Self) -> Iterator[Text]:
        new = [at for at, digit in self.entries.items() if before.entries.get(at) != digit]
        if clashes := [clash for square in sorted(new) for clash in self._clashes(square)]:
            if len({(square, other) for square, other, _ in clashes}) > 1:
                yield sentences(_clash(*clashes[0]), say("More in check."))
            yield _clash(*clashes[0])
        elif self.entries == before.entries:
            yield NOTHING
        elif self.solved:
            yield SOLVED
        else:
            left = plural("{n} blank left.", "{n} blanks left.", self._blanks)
            # With no blank left, silence about an older clash would sound like a win.
            yield left if self._blanks else sentences(left, problems_to_check(len(self.faults)))

    def _clashes(self, square: Square) -> Iterator[tuple[Square, Square, str]]:
        for rule, squares, _ in self.faults:
            if square in squares:
                yield from ((square, other, rule) for other in squares if other != square)

    def standing(self) -> Text:
        if self.solved:
            return SOLVED
        progress = plural(
            "{done} of {n} square filled.",
            "{done} of {n} squares filled.",
            len(self.board.blanks),
            done=len(self.entries),
        )
        return sentences(progress, problems_to_check(len(self.faults)))

    def check(self) -> list[Text]:
        if self.solved:
            return [SOLVED]
        return judged(self.faults, check(self.board, self.answer).text)

    def log(self) -> list[Text]:
        return logged(self.moves)

    def along(self, label: Text, squares: Sequence[Square], compact: bool) -> Text:
        line = say("{label}: {marks}.", label=label, marks=self.read(squares, compact))
        return sentences(line, self.yours(squares), self.noted(squares))

    def read(self, squares: Sequence[Square], compact: bool) -> Text:
        """Runs of blanks are counted. In the compact form each is a dash, and boxes stand apart."""
        if compact:
            parts = (part for _, part in groupby(squares, self.board.box_of))
            return literal(" ".join("".join(self.digits.get(s, "-") for s in p) for p in parts))
        items: list[str | Text] = []
        for digit, run in groupby(map(self.digits.get, squares)):
            count = len(list(run))
            if digit:
                items += [digit] * count
            else:
                items.append(
                    say("blank") if count == 1 else plural("{n} blank", "{n} blanks", count)
                )
        return listing(items)

    def yours(self, squares: Iterable[Square]) -> Text:
        entered = [square for square in squares if square in self.entries]
        return say("Yours: {squares}.", squares=in_runs(entered)) if entered else NOTHING

    def noted(self, squares: Iterable[Square]) -> Text:
        noted = [square for square in squares if square in self.notes]
        return say("Noted: {squares}.", squares=in_runs(noted)) if noted else NOTHING

    def blanks_in(self, squares: Iterable[Square]) -> list[Square]:
        return [square for square in squares if square not in self.digits]

    def lacking(self, *groups: Group) -> list[str]:
        """The digits that are in none of these groups."""
        held = {self.digits.get(square) for group in groups for square in group.squares}
        return [digit for digit in self.board.digits if digit not in held]

    def at(self, square: Square, seen_from: Square | None = None) -> Text:
        box = self.board.box_of(square)
        if box is None or (seen_from and seen_from in box.squares):
            return self.holds(square)
        return sentences(self.holds(square), say("Box {number}.", number=box.number))

    def holds(self, square: Square) -> Text:
        if square in self.entries:
            return say("{square}: {digit}, yours.", square=square, digit=self.entries[square])
        if square in self.digits:
            return say("{square}: {digit}, clue.", square=square, digit=self.digits[square])
        if square in self.notes:
            return say("{square}: blank, noted {digits}.", square=square, digits=self.notes[square])
        return say("{square}: blank.", square=square)


def _did(move: Move) -> Text:
    squares = in_runs(move.squares)
    match move.verb:
        case "enter":
            return say("{square}: {digit}.", square=squares, digit=move.marks)
        case "note":
            return say("{square}: noted {digits}.", square=squares, digits=move.marks)
    return say("Cleared {squares}.", squares=squares)


def _clash(square: Square, other: Square, rule: str) -> Text:
    match rule:
        case "row":
            return say("Row clash: {square} and {other}.", square=square, other=other)
        case "column":
            return say("Column clash: {square} and {other}.", square=square, other=other)
    return say("Box clash: {square} and {other}.", square=square, other=other)
