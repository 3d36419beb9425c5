"""An answer as a player sends it: in braille, in a mail, or in a sentence.

The kind reads the answer itself. What is set aside here to let it do so must not be able to change
the verdict. Where it might, the text is refused unless what is left solves the puzzle.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any

from dotgrid.errors import InputError, unheard
from dotgrid.grid import MAX_SIDE
from dotgrid.notation import plainly, vocabulary
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.answers.braille import in_print
from dotgrid.reading.answers.mail import own_words
from dotgrid.reading.doubts import solves
from dotgrid.words import Text, joined, say

_SEND_IT_ALONE = say("Give the answer alone, with no other words.")


def answer_in(text: str, puzzle: Puzzle, parse: Callable[[str], Any]) -> Any:
    """`parse` reads a bare answer, or raises InputError."""
    letters = puzzle.kind.marks.style == "letters"
    text = _once(own_words(plainly(in_print(text, of_letters=letters))), puzzle)
    try:
        return parse(text)
    except InputError as error:
        if error.code in ("bad-log", "move-or-joiner"):  # Setting prose aside cannot help.
            raise
        refusal = error
    from dotgrid.reading.answers.prose import without_prose

    marks = {mark for row in puzzle.rows for mark in row} if letters else set()
    for found in without_prose(text, marks):
        try:
            answer = parse(found.text)
        except InputError as error:
            refusal = error
            continue
        unknown = found.unknown or _corner_in(found.text, puzzle)
        if found.hedge:
            unclear = _may_change(found.hedge)
        elif unknown and puzzle.kind.check(puzzle.board, answer).status != "solved":
            unclear = say('Cannot tell whether "{word}" is part of the answer.', word=unknown[:20])
        else:
            return answer
        refusal = _unclear(unclear)
    grid = _grid_in(text, puzzle) if puzzle.kind.marks.blanks else ""
    if grid.replace("\n", "").isdigit() and "0" not in grid:
        return parse(grid)
    raise refusal


def _may_change(word: str) -> Text:
    return say('"{word}" may change what this answer means.', word=word)


def _unclear(cause: Text) -> InputError:
    return InputError(joined([cause, _SEND_IT_ALONE]), code="unclear-answer")


def _once(text: str, puzzle: Puzzle) -> str:
    """Without a kiss under it, or the same answer again. Either would pass for more moves."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    is_kiss = lines[-1:] == ["x"] and any(len(line) > 1 for line in lines)
    if is_kiss and not (
        puzzle.kind.marks.style == "letters" and any("X" in it for it in puzzle.rows)
    ):
        return text.rstrip()[:-1]
    is_twice = len(lines) == 2 and lines[0] == lines[1]
    return lines[0] if is_twice and solves(lines[0], puzzle.kind, puzzle.board) else text


def _corner_in(moves: str, puzzle: Puzzle) -> str:
    """Among words, the corner's own letter may only say where the route starts."""
    corner = puzzle.rows[0][0]
    is_first = puzzle.kind.marks.style == "letters" and re.match(rf"\W*{corner}\b", moves)
    return corner if is_first else ""


def _grid_in(text: str, puzzle: Puzzle) -> str:
    """A filled grid may come in any dress that a puzzle's does."""
    from dotgrid.reading.answers.prose import corrections
    from dotgrid.reading.fields import lines_in
    from dotgrid.reading.grid import read_grid
    from dotgrid.reading.origin import Origin

    # Other words might correct the grid, or turn it round.
    words = set(re.findall(r"[\w']+", text.lower()))
    if words & vocabulary().mail.hedges or any(re.fullmatch("[a-i][1-9]", it) for it in words):
        return ""
    lines = list(islice(lines_in(text, 0), 3 * MAX_SIDE))
    try:
        found = read_grid(lines, puzzle.kind, Origin("", unheard))
    except InputError as error:
        # A wrong answer makes no board, and is judged if it has no other lines round it.
        rows = error.rows or ()
        return "\n".join(map("".join, rows)) if len(rows) == len(lines) else ""
    is_sure = all(notice.level != "doubt" for notice in found.notices)
    if mends := corrections(re.sub(r"^\D*", "", text), (line.text for line in found.prose)):
        raise _unclear(_may_change(mends[0]))
    return "\n".join(map("".join, replace(puzzle, board=found.board).rows)) if is_sure else ""
