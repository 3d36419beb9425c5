from dotgrid.document import Cell, Grid, Heading, item_list, section
from dotgrid.puzzles.filling.board import BLANK
from dotgrid.puzzles.passages import SQUARE_NAMES, size_in_words
from dotgrid.words import say

RULES = [say("Fill the blanks so that each row and column holds each digit once."), SQUARE_NAMES]


def rules_in_words(board):
    return RULES


def rules(boards):
    return [section("rules", Heading(2, say("Rules")), item_list(RULES))]


def sheet(board):
    return [
        section("puzzle", Heading(2, say("The puzzle")), size_in_words(board.size)),
        section("grid", Heading(3, say("Grid")), _grid(board, board.marks, "puzzle")),
    ]


def key(board, filling, solution):
    return [section("grid", Heading(2, say("Answer grid")), _grid(board, filling, "answer"))]


def _grid(board, filling, role):
    rows = zip(board.marks, filling, strict=True)
    return Grid(tuple(tuple(map(_cell, clues, digits)) for clues, digits in rows), role)


def _cell(clue, digit):
    if digit == BLANK:
        return Cell("blank")
    return Cell("entry" if clue == BLANK else "clue", digit)
