"""New LITS puzzles, each with one answer that the steps of its grade reach."""

from random import Random

from dotgrid.errors import InputError
from dotgrid.grid import Size
from dotgrid.puzzles.lits.board import Board, from_areas
from dotgrid.puzzles.lits.drafting import Drafter
from dotgrid.puzzles.lits.hints.deduction import Grade
from dotgrid.puzzles.lits.solve.placements import bits, frame_of
from dotgrid.puzzles.wish import Wish

DEFAULT_SIZE = Size(6, 6)
LONGEST_SIDE = 25
_ROOMY_SIDE = 5
_ATTEMPTS = 300
"""Effort is never counted in seconds, so that a seed gives the same puzzle on any machine."""


def generate(wish: Wish, random: Random) -> Board:
    size, difficulty = wish.size or DEFAULT_SIZE, wish.difficulty or "easy"
    if wish.letters is not None:
        raise InputError("A LITS puzzle has no number of letters to choose. Leave out --letters.")
    if max(size) > LONGEST_SIDE:
        raise InputError(
            f"A new LITS puzzle is at most {LONGEST_SIDE} squares a side, so {size} is too large. "
            "Ask for a smaller --size."
        )
    frame = frame_of(size)
    drafter = Drafter(frame, Grade[difficulty.upper()], random)
    # A narrow grid may have no such puzzle, and then every attempt runs to its end.
    for _ in range(_ATTEMPTS if min(size) >= _ROOMY_SIDE else _ATTEMPTS * 2 // size.area):
        if draft := drafter.attempt():
            return from_areas(size, (frame.squares(bits(area)) for area in draft.values()))
    raise InputError(
        f"No {difficulty} LITS puzzle of {size} with exactly one answer was found. "
        f"Ask for a --size with both sides {_ROOMY_SIDE} or more, or try another --seed."
    )
