import subprocess
import sys
from pathlib import Path

import pytest

HEAVY = ("markdown_it", "python_calamine", "dotgrid.document")


@pytest.mark.parametrize("source", ["flood-starter", "grid.flood", "2x2:0110,2"])
def test_a_lone_puzzle_loads_nothing_heavy(source):
    Path("grid.flood").write_text("AB\nBA\nanswer: B A")
    script = f"import dotgrid, sys; dotgrid.check({source!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not set(HEAVY) & set(loaded)


def test_one_new_puzzle_loads_no_book_reader_and_no_sat_solver():
    script = "import dotgrid, sys; dotgrid.new('lits', seed=1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"markdown_it", "pysat"} & set(loaded)
