from dotgrid.document import Cell, Grid, Heading, section
from dotgrid.puzzles.filling.board import BLANK
from dotgrid.puzzles.passages import SQUARE_NAMES, puzzle_sections, rules_section, size_in_words
from dotgrid.words import say

RULES = [say("Fill the blanks so that each row and column holds each digit once.")]


def rules_in_words(board):
    return [*RULES, SQUARE_NAMES]


def rules(boards):
    return [rules_section(RULES)]


def sheet(board):
    return puzzle_sections([size_in_words(board.size)], _grid(board, board.marks, "puzzle"))


def key(board, filling, solution):
    return [section("grid", Heading(2, say("Answer grid")), _grid(board, filling, "answer"))]


def _grid(board, filling, role):
    rows = zip(board.marks, filling, strict=True)
    return Grid(tuple(tuple(map(_cell, clues, digits)) for clues, digits in rows), role)


def _cell(clue, digit):
    if digit == BLANK:
        return Cell("blank")
    return Cell("entry" if clue == BLANK else "clue", digit)
