import re
from pathlib import Path

import dotgrid
from dotgrid.puzzles import kinds

PACKAGE = Path(dotgrid.__file__).parent


def test_at_most_three_files_outside_puzzles_name_a_kind():
    names = "|".join(name for kind in kinds() for name in (kind.name, kind.english_title))
    naming = [
        str(file.relative_to(PACKAGE))
        for file in PACKAGE.rglob("*.py")
        if not file.is_relative_to(PACKAGE / "puzzles")
        and re.search(rf"(?i)(?<![a-z])(?:{names})(?![a-z])", file.read_text(encoding="utf-8"))
    ]
    assert len(naming) <= 3, naming
