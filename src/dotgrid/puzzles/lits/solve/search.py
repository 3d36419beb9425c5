"""The rules of LITS as a SAT problem.

A cell's number is also its variable, true where it is shaded. Each placement of a piece has a
variable, and so has each side between two regions, true only where both its cells are shaded.
The network rule is added a cut at a time, whenever a model falls apart.
"""

from collections.abc import Iterable, Sequence

from dotgrid.puzzles.lits.shapes import PIECE_SIZE
from dotgrid.puzzles.lits.solve.placements import frame_of, owners, placements
from dotgrid.puzzles.lits.solve.sat import Sat
from dotgrid.puzzles.shading.board import Board
from dotgrid.system.deadline import Deadline

_LARGE_REGION = 24

Covers = list[list[int]]
"""For each cell, the placements that cover it."""


class Search:
    """Finds answers to one board, and keeps what it learns from one question to the next."""

    def __init__(self, board: Board, deadline: Deadline) -> None:
        self.frame = frame_of(board.size)
        self._sat = Sat()
        self._owner = owners(board)
        self._variables = self.frame.length
        self._cells: list[int] = []
        self._sides: list[list[tuple[int, int, int, int]]] = [[] for _ in board.regions]
        """For each region: a side's variable, its two cells, and the region beyond it."""
        by_shape = self._one_piece_each(board, deadline)
        deadline.check()
        self._keep_pieces_short(board)
        self._no_blocks()
        self._no_like_neighbours(by_shape)
        if len(board.regions) > 1:
            for sides in self._sides:
                joins = [side[0] for side in sides]
                self._sat.require_any(joins)
                # Trying each join first gives models in fewer parts.
                self._sat.prefer(joins)

    def answer(self, deadline: Deadline, assumed: Sequence[int] = ()) -> list[int] | None:
        """The shaded cells of an answer, if any. An assumed cell is shaded, or empty if negated."""
        while (model := self._sat.model(assumed, deadline)) is not None:
            model.insert(0, 0)
            groups = self._groups(model)
            if len(groups) == 1:
                return [cell for cell in self._cells if model[cell] > 0]
            for group in groups:
                self._sat.require_any(
                    [side[0] for r in group for side in self._sides[r] if side[3] not in group]
                )
        return None

    def other_answer(
        self, shaded: Iterable[int], deadline: Deadline, assumed: Sequence[int]
    ) -> list[int] | None:
        """An answer that leaves out some of these cells. Later questions are not bound by that."""
        self._variables += 1
        asking = self._variables
        self._sat.require_any([-asking, *(-cell for cell in shaded)])
        try:
            return self.answer(deadline, [asking, *assumed])
        finally:
            self._sat.require_any([-asking])

    def forbid(self, shaded: Iterable[int]) -> None:
        """Never again give an answer that shades all of these cells."""
        self._sat.require_any([-cell for cell in shaded])

    def _one_piece_each(self, board: Board, deadline: Deadline) -> list[Covers]:
        owner, variable = self._owner, self._variables
        require_any, allow_at_most = self._sat.require_any, self._sat.allow_at_most
        by_shape: dict[str, Covers] = {shape: [[] for _ in owner] for shape in "LITS"}
        by_region: list[list[int]] = [[] for _ in board.regions]
        for (shape, (_, second, third, fourth), *_), firsts in placements(board, owner):
            deadline.check()
            covers = by_shape[shape]
            for first in firsts:
                variable += 1
                by_region[owner[first]].append(variable)
                covers[first].append(variable)
                covers[first + second].append(variable)
                covers[first + third].append(variable)
                covers[first + fourth].append(variable)
        self._variables = variable
        for ways in by_region:
            require_any(ways)
            allow_at_most(ways, 1)
        deadline.check()
        l_covers, i_covers, t_covers, s_covers = by_shape.values()
        for cell in self.frame.square_at:
            # Exactly one holds: the cell is empty, or one of these placements covers it.
            choices = [-cell, *l_covers[cell], *i_covers[cell], *t_covers[cell], *s_covers[cell]]
            require_any(choices)
            if len(choices) > 1:
                allow_at_most(choices, 1)
                self._cells.append(cell)
        return list(by_shape.values())

    def _keep_pieces_short(self, board: Board) -> None:
        """Implied by the placements, but said outright it spares a large region a long search."""
        large: dict[int, list[int]] = {
            n: [] for n, r in enumerate(board.regions) if len(r.squares) > _LARGE_REGION
        }
        if large:
            for cell in self._cells:
                if self._owner[cell] in large:
                    large[self._owner[cell]].append(cell)
        for cells in filter(None, large.values()):
            rows, columns = zip(*map(self.frame.square_at.__getitem__, cells), strict=True)
            self._within_four_lines(cells, rows)
            self._within_four_lines(cells, columns)

    def _within_four_lines(self, cells: list[int], lines: Sequence[int]) -> None:
        """Each row or column gets a variable: "the piece has begun by this line"."""
        require_any = self._sat.require_any
        first, last = min(lines), max(lines)
        begun = self._variables + 1 - first
        self._variables = begun + last
        for line in range(first, last):
            require_any((-(begun + line), begun + line + 1))
        for cell, line in zip(cells, lines, strict=True):
            require_any((-cell, begun + line))
            if line - PIECE_SIZE >= first:
                require_any((-cell, -(begun + line - PIECE_SIZE)))

    def _no_blocks(self) -> None:
        stride, require_any = self.frame.stride, self._sat.require_any
        usable = set(self._cells)
        pairs = [cell for cell in self._cells if cell + 1 in usable]
        usable = set(pairs)
        for cell in pairs:
            if (below := cell + stride) in usable:
                require_any((-cell, -cell - 1, -below, -below - 1))

    def _no_like_neighbours(self, by_shape: list[Covers]) -> None:
        owner, sides, side = self._owner, self._sides, self._variables
        require_any, allow_at_most = self._sat.require_any, self._sat.allow_at_most
        usable = set(self._cells)
        borders = [
            (cell, cell + step)
            for step in (1, self.frame.stride)
            for cell in self._cells
            if owner[cell] != owner[cell + step] and cell + step in usable
        ]
        for cell, other in borders:
            side += 1
            require_any((-side, cell))
            require_any((-side, other))
            here, there = owner[cell], owner[other]
            sides[here].append((side, cell, other, there))
            sides[there].append((side, other, cell, here))
            for covers in by_shape:
                if covers[cell] and covers[other]:
                    allow_at_most(covers[cell] + covers[other], 1)
        self._variables = side

    def _groups(self, model: list[int]) -> list[set[int]]:
        """The regions, grouped by the network that their pieces belong to."""
        unvisited = set(range(len(self._sides)))
        groups = []
        while unvisited:
            group = [unvisited.pop()]
            for region in group:
                for _, cell, other, beyond in self._sides[region]:
                    if beyond in unvisited and model[cell] > 0 and model[other] > 0:
                        unvisited.remove(beyond)
                        group.append(beyond)
            groups.append(set(group))
        return groups
