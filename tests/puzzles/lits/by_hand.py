"""The steps of docs/lits-difficulty.md, as plainly as they can be written.

It shares no code with dotgrid's own deduction, and is never told the answer.
A region or a piece is a set of (row, column).
"""

from functools import cache
from itertools import combinations

GRADES = ("easy", "medium", "hard")


class DeadEndError(Exception):
    pass


@cache
def beside(squares):
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return {(row + down, column + across) for row, column in squares for down, across in steps}


def reach(start, over):
    reached = set(start)
    edge = list(start)
    while edge:
        new = beside(frozenset([edge.pop()])) & over - reached
        reached |= new
        edge += new
    return reached


def makes_block(piece, shaded):
    return any(
        all(
            s in piece or s in shaded
            for s in [(r + down, c), (r, c + across), (r + down, c + across)]
        )
        for r, c in piece
        for down in (-1, 1)
        for across in (-1, 1)
    )


@cache
def shape(piece):
    """The distances between its squares, which no turn or flip changes."""
    return sorted((a - c) ** 2 + (b - d) ** 2 for (a, b), (c, d) in combinations(piece, 2))


def match(piece, other):
    return shape(piece) == shape(other) and bool(beside(piece) & other)


@cache
def pieces(region):
    fours = map(frozenset, combinations(region, 4))
    return [
        four for four in fours if reach([min(four)], four) == four and not makes_block(four, ())
    ]


class Solver:
    def __init__(self, board):
        assert not board.walls
        self.regions = [frozenset(map(tuple, region.squares)) for region in board.regions]
        self.squares = frozenset().union(*self.regions)
        self.neighbours = {
            region: [other for other in self.regions if other != region and beside(region) & other]
            for region in self.regions
        }

    def legal(self, region, shaded, empty):
        finished = [other & shaded for other in self.neighbours[region] if len(other & shaded) == 4]
        return [
            piece
            for piece in pieces(region)
            if region & shaded <= piece
            and not piece & empty
            and not makes_block(piece, shaded)
            and not any(match(piece, other) for other in finished)
        ]

    def crowds(self, piece, region, shaded, empty):
        """Neighbours at a corner count, since they too can complete a block."""
        return any(
            all(
                match(piece, theirs) or makes_block(theirs, shaded | piece)
                for theirs in self.legal(other, shaded, empty)
            )
            for other in self.regions
            if other != region and beside(frozenset(beside(piece))) & other
        )

    def is_cut_off(self, piece, region, shaded, empty):
        reached = reach(piece, self.squares - region - empty)
        return not (shaded <= reached and all(other & reached for other in self.neighbours[region]))

    def steps(self, shaded, empty, grade):
        """The marks once no easy or medium step is left."""
        while True:
            before = shaded, empty
            for region in self.regions:
                left = self.legal(region, shaded, empty)
                if grade != "easy":
                    left = [
                        piece
                        for piece in left
                        if not self.is_cut_off(piece, region, shaded, empty)
                        and not self.crowds(piece, region, shaded, empty)
                    ]
                if not left:
                    raise DeadEndError
                shaded |= frozenset.intersection(*left)
                empty |= region.difference(*left)
            if (shaded, empty) == before:
                return before

    def fails(self, shaded, empty):
        try:
            self.steps(shaded, empty, "medium")
        except DeadEndError:
            return True
        return False

    def shades(self, grade):
        """The squares that the steps of a grade shade, from a blank board."""
        shaded, empty = self.steps(frozenset(), frozenset(), grade)
        while grade == "hard":
            before = shaded, empty
            for square in sorted(self.squares):
                if square in shaded or square in empty:
                    continue
                if self.fails(shaded | {square}, empty):
                    shaded, empty = self.steps(shaded, empty | {square}, grade)
                elif self.fails(shaded, empty | {square}):
                    shaded, empty = self.steps(shaded | {square}, empty, grade)
            if (shaded, empty) == before:
                break
        return shaded
