"""Linked tetromino regions (LITS). Sheets and searches load only when they are asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from dotgrid.errors import Notify
from dotgrid.puzzles.lits.answers import Shading, format_shading, parse_shading
from dotgrid.puzzles.lits.board import Board, format_walls, from_marks, parse_walls
from dotgrid.puzzles.lits.rules import check
from dotgrid.puzzles.model import About, Kind, Marks, Puzzle, Verdict, Wish

if TYPE_CHECKING:
    from random import Random

    from dotgrid.document import Block
    from dotgrid.puzzles.lits.solve.solution import Solution
    from dotgrid.puzzles.playing import Play


class Lits:
    name = "lits"
    fields: tuple[str, ...] = ("walls",)

    def starter(self) -> Puzzle:
        about = About(
            "Linked tetromino regions",
            players="1 to 3",
            time="15 to 25 minutes",
            materials="a pencil",
        )
        board = from_marks(["FFFGG"] * 5, lambda notice: None)
        answer = parse_shading("B1 B2 B3 C3 D2 D3 D4 D5", board.size)
        return Puzzle(self, board, about, answer, place="lits-starter")

    def board(self, marks: Marks, notify: Notify) -> Board:
        return from_marks(marks, notify)

    def with_field(self, board: Board, name: str, value: str) -> Board:
        return replace(board, walls=parse_walls(board, value))

    def field_values(self, board: Board) -> dict[str, str]:
        return {"walls": format_walls(board.walls)} if board.walls else {}

    def details(self, board: Board) -> dict[str, object]:
        return {"walls": [[str(first), str(second)] for first, second in sorted(board.walls)]}

    def parse_answer(self, board: Board, text: str) -> Shading:
        return parse_shading(text, board.size)

    def format_answer(self, answer: Shading) -> str:
        return format_shading(answer)

    def check(self, board: Board, answer: Shading) -> Verdict:
        return check(board, answer)

    def solve(self, board: Board, time_limit: float, count: bool) -> Solution:
        from dotgrid.puzzles.lits.solve.solver import solve

        return solve(board, time_limit, count)

    def generate(self, wish: Wish, random: Random) -> Board:
        from dotgrid.puzzles.lits.new.generator import generate

        return generate(wish, random)

    def from_link(self, text: str, notify: Notify) -> Board | None:
        from dotgrid.puzzles.lits.links import from_link

        return from_link(text, notify)

    def to_link(self, board: Board, notify: Notify) -> str:
        from dotgrid.puzzles.lits.links import to_link

        return to_link(board, notify)

    def play(self, board: Board, time_limit: float) -> Play:
        from dotgrid.puzzles.lits.play import LitsPlay

        return LitsPlay(board)

    def rules(self, boards: Sequence[Board]) -> list[Block]:
        from dotgrid.puzzles.lits.sheets import rules

        return rules(boards)

    def sheet(self, board: Board) -> list[Block]:
        from dotgrid.puzzles.lits.sheets import sheet

        return sheet(board)

    def key(self, board: Board, answer: Shading, solution: Solution | None) -> list[Block]:
        from dotgrid.puzzles.lits.sheets import key

        return key(board, answer, solution)


KIND: Kind[Board, Shading, Solution] = Lits()
