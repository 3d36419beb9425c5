"""New Sudokus. Each starts as its answer, and loses clues while its grade's steps finish it."""

from dataclasses import replace
from random import Random

from dotgrid.errors import InputError
from dotgrid.grid import Size
from dotgrid.puzzles.filling.board import Board
from dotgrid.puzzles.sudoku.cover import Choice, Cover, cover_of
from dotgrid.puzzles.sudoku.deduction import finishes
from dotgrid.puzzles.sudoku.search import answers, first_two
from dotgrid.puzzles.sudoku.settings import DEFAULT_DIFFICULTY, DEFAULT_SIDE
from dotgrid.puzzles.sudoku.sizes import BOARDS
from dotgrid.puzzles.wish import DIFFICULTIES, Difficulty, Wish
from dotgrid.words import Option, either, say

_EASY_CLUES = {4: 6, 6: 16, 9: 36}
"""An easy puzzle keeps this many, or one more: by ear, a bare grid is long work at any grade."""


def generate(wish: Wish, random: Random) -> Board:
    size = wish.size or Size(DEFAULT_SIDE, DEFAULT_SIDE)
    difficulty = wish.difficulty or DEFAULT_DIFFICULTY
    _require_possible(wish, size, difficulty)
    cover = cover_of(size.rows)
    below = DIFFICULTIES[: DIFFICULTIES.index(difficulty)]
    while True:
        clues = _thinned(cover, difficulty, random)
        if not below or not finishes(cover, clues, below[-1]):
            return replace(cover.board, marks=cover.filling(clues))


def _thinned(cover: Cover, difficulty: Difficulty, random: Random) -> set[Choice]:
    """Clues go two at a time, so that their pattern is the same after a half turn."""
    answer = cover.answer_in(next(answers(cover, (), random=random)))
    pairs = [{answer[place], answer[-1 - place]} for place in range((len(answer) + 1) // 2)]
    random.shuffle(pairs)
    clues, fewest = set(answer), _EASY_CLUES[cover.side] if difficulty == "easy" else 0
    for pair in pairs:
        fewer = clues - pair
        if len(fewer) < fewest or len(first_two(cover, fewer)) > 1:
            continue
        if finishes(cover, fewer, difficulty):
            clues = fewer
    return clues


def _require_possible(wish: Wish, size: Size, difficulty: Difficulty) -> None:
    if wish.letters is not None:
        fault = say("A Sudoku has no number of letters to choose.")
        mend = say("Leave out {option}.", option=Option("letters"))
        raise InputError(fault, code="needless-option", mend=mend, option="letters")
    if size not in BOARDS.marks.sizes:
        fault = say("A Sudoku is {sizes}, not {size}.", sizes=either(BOARDS.marks.sizes), size=size)
        mend = say("Ask for another {option}.", option=Option("size"))
        raise InputError(fault, code="bad-size", mend=mend, option="size")
    if size.rows == 4 and difficulty != "easy":
        fault = say("Every 4 by 4 Sudoku with one answer is easy.")
        mend = say("For a harder one, ask for a {option} of 6 or 9.", option=Option("size"))
        raise InputError(fault, code="none-found", mend=mend, option="size")
