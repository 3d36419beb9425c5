"""Corner flood. Sheets and searches load only when they are asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from dotgrid.errors import Notify
from dotgrid.puzzles.flood.answers import format_route, parse_route
from dotgrid.puzzles.flood.board import Board, from_marks, parse_limit
from dotgrid.puzzles.flood.route import Route, route_of
from dotgrid.puzzles.flood.rules import check
from dotgrid.puzzles.model import About, Kind, Marks, Puzzle, Verdict, Wish

if TYPE_CHECKING:
    from random import Random

    from dotgrid.document import Block
    from dotgrid.puzzles.flood.solve.solution import Solution
    from dotgrid.puzzles.playing import Play


class Flood:
    name = "flood"
    fields: tuple[str, ...] = ("limit",)

    def starter(self) -> Puzzle:
        about = About(
            "Corner flood",
            players="1 to 6, working together",
            time="10 to 15 minutes",
            materials="a pencil",
        )
        board = Board(tuple(map(tuple, ("AABB", "ACBB", "CCDD", "CDDD"))))
        return Puzzle(self, board, about, route_of("CDB"), place="flood-starter")

    def board(self, marks: Marks, notify: Notify) -> Board:
        return from_marks(marks, notify)

    def with_field(self, board: Board, name: str, value: str) -> Board:
        return replace(board, limit=parse_limit(value))

    def field_values(self, board: Board) -> dict[str, str]:
        return {} if board.limit is None else {"limit": str(board.limit)}

    def details(self, board: Board) -> dict[str, object]:
        return {"walls": [], "limit": board.limit}

    def parse_answer(self, board: Board, text: str) -> Route:
        return parse_route(text)

    def format_answer(self, answer: Route) -> str:
        return format_route(answer)

    def check(self, board: Board, answer: Route) -> Verdict:
        return check(board, answer)

    def solve(self, board: Board, time_limit: float, count: bool) -> Solution:
        from dotgrid.puzzles.flood.solve.solver import solve

        return solve(board, time_limit, count)

    def generate(self, wish: Wish, random: Random) -> Board:
        from dotgrid.puzzles.flood.generator import generate

        return generate(wish, random)

    def from_link(self, text: str, notify: Notify) -> Board | None:
        from dotgrid.puzzles.flood.links import from_link

        return from_link(text, notify)

    def to_link(self, board: Board, notify: Notify) -> str:
        from dotgrid.puzzles.flood.links import to_link

        return to_link(board, notify)

    def play(self, board: Board, time_limit: float) -> Play:
        from dotgrid.puzzles.flood.play import FloodPlay

        return FloodPlay(board, time_limit)

    def rules(self, boards: Sequence[Board]) -> list[Block]:
        from dotgrid.puzzles.flood.sheets import rules

        return rules(boards)

    def sheet(self, board: Board) -> list[Block]:
        from dotgrid.puzzles.flood.sheets import sheet

        return sheet(board)

    def key(self, board: Board, answer: Route, solution: Solution | None) -> list[Block]:
        from dotgrid.puzzles.flood.sheets import key

        return key(board, answer, solution)


KIND: Kind[Board, Route, Solution] = Flood()
