"""Puzzles for tests."""

from hypothesis import strategies as st

from dotgrid.grid import Size, Square
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.lits.board import from_areas
from dotgrid.puzzles.puzzle import About, Puzzle
from tests.support.outside import corpus


def make(kind, rows, answer=None, title="", **fields):
    """Rows are strings of marks, joined or spaced."""
    rules = kind_named(kind)
    board = rules.board([row.split() if " " in row else row for row in rows], lambda notice: None)
    for name, value in fields.items():
        board = rules.fields[name].parse(board, value)
    return Puzzle(rules, board, About(title), answer and rules.parse_answer(board, answer))


def published_shading(record):
    return frozenset(
        Square(row, column)
        for row, marks in enumerate(record["key"])
        for column, mark in enumerate(marks)
        if mark in "LITS"
    )


def published(kind):
    """Each corpus puzzle with its published answer."""
    for record in corpus(kind):
        answer = record.get("route") or " ".join(map(str, published_shading(record)))
        yield make(kind, record["rows"], " ".join(answer) if kind == "flood" else answer)


@st.composite
def floods(draw, most=12):
    columns, rows = draw(st.integers(1, most)), draw(st.integers(1, most))
    random = draw(st.randoms(use_true_random=True))
    letters = draw(st.sampled_from(["AB", "ABCDE", "C", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]))
    return make("flood", ["".join(random.choices(letters, k=columns)) for _ in range(rows)])


def random_regions(size, random, largest):
    """A scrap too small for a piece is in none of them."""
    free, regions = set(size.squares()), []
    for start in size.squares():
        if start in free:
            region = [start]
            free.remove(start)
            for _ in range(random.randint(3, largest - 1)):
                if around := [s for t in region for s in size.neighbours[t] if s in free]:
                    region.append(random.choice(around))
                    free.remove(region[-1])
            regions += [frozenset(region)] * (len(region) >= 4)
    return regions


@st.composite
def lits_boards(draw, most=12):
    """Random regions and holes, which need not have an answer."""
    size = Size(draw(st.integers(2, most)), draw(st.integers(2, most)))
    random = draw(st.randoms(use_true_random=True))
    regions = random_regions(size, random, largest=10)
    return Puzzle(kind_named("lits"), from_areas(size, regions))
