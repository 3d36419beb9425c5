"""New LITS puzzles, each with one answer that the steps of its grade reach."""

from random import Random

from dotgrid.errors import InputError
from dotgrid.grid import Size
from dotgrid.puzzles.lits.board import from_areas
from dotgrid.puzzles.lits.drafting import Drafter
from dotgrid.puzzles.lits.hints.deduction import Grade
from dotgrid.puzzles.lits.settings import DEFAULT_DIFFICULTY, DEFAULT_SIDE, LONGEST_SIDE
from dotgrid.puzzles.lits.solve.placements import bits, frame_of
from dotgrid.puzzles.shading.board import Board
from dotgrid.puzzles.wish import Wish
from dotgrid.words import Option, say

_ROOMY_SIDE = 5
_ATTEMPTS = 300
"""Effort is never counted in seconds, so that a seed gives the same puzzle on any machine."""


def generate(wish: Wish, random: Random) -> Board:
    size = wish.size or Size(DEFAULT_SIDE, DEFAULT_SIDE)
    difficulty = wish.difficulty or DEFAULT_DIFFICULTY
    if wish.letters is not None:
        fault = say("A LITS puzzle has no number of letters to choose.")
        mend = say("Leave out {option}.", option=Option("letters"))
        raise InputError(fault, code="needless-option", mend=mend, option="letters")
    if max(size) > LONGEST_SIDE:
        fault = say(
            "A new LITS puzzle is at most {side} squares a side, so {size} is too large.",
            side=LONGEST_SIDE,
            size=size,
        )
        mend = say("Ask for a smaller {option}.", option=Option("size"))
        raise InputError(fault, code="too-large", mend=mend, option="size")
    frame = frame_of(size)
    drafter = Drafter(frame, Grade[difficulty.upper()], random)
    # A narrow grid may have no such puzzle, and then every attempt runs to its end.
    for _ in range(_ATTEMPTS if min(size) >= _ROOMY_SIDE else _ATTEMPTS * 2 // size.area):
        if draft := drafter.attempt():
            return from_areas(size, (frame.squares(bits(area)) for area in draft.values()))
    fault = say(
        "No {difficulty} LITS puzzle of {size} with exactly one answer was found.",
        difficulty=difficulty,
        size=size,
    )
    mend = say(
        "Ask for a {size} with both sides {side} or more, or try another {seed}.",
        size=Option("size"),
        side=_ROOMY_SIDE,
        seed=Option("seed"),
    )
    raise InputError(fault, code="none-found", mend=mend, option="size")
