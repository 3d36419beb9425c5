from collections import Counter
from itertools import combinations
from random import Random

import pytest

from dotgrid.grid import areas
from dotgrid.puzzles.lits.hints.bitboard import BitBoard
from dotgrid.puzzles.lits.hints.deduction import Grade, progress
from dotgrid.puzzles.lits.hints.obstacles import crowding, cut_offs, legal_ways, plain_obstacles
from dotgrid.puzzles.lits.rules import check
from dotgrid.puzzles.lits.solve.placements import bits
from tests.puzzles.lits.brute_force import STARTER, all_answers, board_of, small_board
from tests.support.puzzles import published

SOLVABLE = [seed for seed in range(120) if all_answers(small_board(seed))]


def grade_of(bitboard, answer):
    return next((grade for grade in Grade if progress(bitboard, answer, grade) == answer), None)


@pytest.mark.parametrize("seed", SOLVABLE)
def test_steps_shade_only_what_every_answer_shades(seed):
    board = small_board(seed)
    answers, bitboard = all_answers(board), BitBoard.of(board)
    certain = bitboard.frame.mask(frozenset.intersection(*answers))
    reached = [progress(bitboard, bitboard.frame.mask(answers[0]), grade) for grade in Grade]
    assert all(less & ~more == 0 for less, more in combinations([*reached, certain], 2))


def broken(board, shaded):
    return {problem.rule for problem in check(board, shaded).problems} - {"too-few", "disconnected"}


def is_true(board, obstacle, cause, piece, shaded, empty):
    """Whether what a hint says of an obstacle is so, by the rules alone."""
    if obstacle.rule == "block":
        outside = shaded - board.region_at[min(piece)].squares
        blocks = [x for x in check(board, cause | outside).problems if x.rule == "block"]
        return cause <= piece and bool(blocks)
    if obstacle.rule == "same-shape":
        return cause <= shaded and obstacle.rule in broken(board, piece | cause)
    if obstacle.rule == "crowding":
        fours = map(frozenset, combinations(cause - empty, 4))
        return all(broken(board, shaded | piece | four) for four in fours)
    passable = set(board.region_at) - empty - board.region_at[min(piece)].squares | piece
    (network,) = [area for area in areas(board.size, passable) if piece <= area]
    return network == piece if obstacle.rule == "alone" else network.isdisjoint(cause)


def test_every_obstacle_is_what_it_says():
    met = Counter()
    for seed in SOLVABLE:
        board, random = small_board(seed), Random(seed)
        answer, bitboard = min(all_answers(board), key=sorted), BitBoard.of(board)
        frame = bitboard.frame
        marked = frozenset(s for s in sorted(board.region_at) if random.random() < seed % 7 / 7)
        position = bitboard.position(frame.mask(marked & answer), frame.mask(marked - answer))
        marks = frame.squares(bits(position.shaded)), frame.squares(bits(position.empty))
        for number, region in enumerate(bitboard.regions):
            ways = legal_ways(region, position)
            for obstacle in (
                *plain_obstacles(bitboard, position, number),
                *crowding(bitboard, position, number, ways),
                *cut_offs(bitboard, position, number, ways),
            ):
                for cells, _ in region.pieces(obstacle.ways):
                    cause, piece = frame.squares(bits(obstacle.cells)), frame.squares(bits(cells))
                    assert is_true(board, obstacle, cause, piece, *marks), (seed, obstacle)
                    met[obstacle.rule] += 1
    assert set(met) == {"block", "same-shape", "crowding", "alone", "no-path"}


def test_a_puzzle_with_many_answers_has_no_grade():
    puzzle = board_of(STARTER)
    bitboard = BitBoard.of(puzzle)
    assert grade_of(bitboard, bitboard.frame.mask(all_answers(puzzle)[0])) is None


def test_the_steps_finish_nearly_every_published_puzzle():
    grades = Counter()
    for puzzle in published("lits"):
        if puzzle.board.size.area <= 300:
            bitboard = BitBoard.of(puzzle.board)
            grades[grade_of(bitboard, bitboard.frame.mask(puzzle.answer))] += 1
    assert grades[None] <= 0.02 * grades.total()
    assert grades[Grade.EASY] + grades[Grade.MEDIUM] >= 0.7 * grades.total()
