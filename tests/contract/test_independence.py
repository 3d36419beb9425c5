import re
from pathlib import Path

import dotgrid
from dotgrid.puzzles import kinds

PACKAGE = Path(dotgrid.__file__).parent


def test_no_file_outside_puzzles_names_a_kind():
    own = [kind for kind in kinds() if (PACKAGE / "puzzles" / kind.name).exists()]
    names = "|".join(name for kind in own for name in (kind.name, kind.english_title))
    naming = [
        str(file.relative_to(PACKAGE))
        for file in PACKAGE.rglob("*.py")
        if not file.is_relative_to(PACKAGE / "puzzles")
        and re.search(rf"(?i)(?<![a-z])(?:{names})(?![a-z])", file.read_text(encoding="utf-8"))
    ]
    assert naming == []
