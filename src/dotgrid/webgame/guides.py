"""What the page's hints rest on: an answer and the hints that lead to it, worked out ahead."""

import base64
import hashlib
import json
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import cycle, islice

from dotgrid.puzzles.hinting import Guide, guide
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.system.parallel import in_order
from dotgrid.webgame.language import handed

SECONDS_FOR_A_GUIDE = 5
"""Past the hints found by then, the page gives plainer ones of its own."""


def sealed_guides(puzzles: Sequence[Puzzle], solutions: Sequence[Solution | None]) -> list[str]:
    """One for each puzzle. It is empty where no answer was found, and then the page searches."""
    calls = [partial(_guide, *pair) for pair in zip(puzzles, solutions, strict=True)]
    with closing(in_order(calls)) as guides:
        return [
            sealed(_handed(puzzle, each)) if each else ""
            for puzzle, each in zip(puzzles, guides, strict=True)
        ]


def _guide(puzzle: Puzzle, solution: Solution | None) -> Guide | None:
    if solution is None or solution.answer is None or not puzzle.kind.has("hints"):
        return None
    return guide(puzzle.kind, puzzle.board, solution, SECONDS_FOR_A_GUIDE)


def _handed(puzzle: Puzzle, guide: Guide) -> dict[str, object]:
    """`scripts/hints.d.ts` gives its shape."""
    columns = puzzle.board.size.columns
    steps = [
        [
            str(hint.step),
            *map(handed, (hint.where, hint.why, hint.move)),
            sorted(row * columns + column for row, column in hint.blank),
            handed(hint.gist) if hint.blank else [],
        ]
        for hint in guide.hints
    ]
    answer = puzzle.kind.format_answer(guide.answer)
    return {"answer": answer, "isOnly": guide.is_only, "steps": steps}


def sealed(data: object) -> str:
    """Noise to anyone who reads the file or decodes it as base64.

    It is no secret from a programmer, since the page has to open it: the pad comes first.
    """
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    pad = hashlib.sha256(text).digest()
    mixed = int.from_bytes(text) ^ int.from_bytes(islice(cycle(pad), len(text)))
    return base64.b64encode(pad + mixed.to_bytes(len(text))).decode()
