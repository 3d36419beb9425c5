"""An answer as a player sends it: in braille, in a mail, or in a sentence.

The kind reads the answer itself. What is set aside here to let it do so must not be able to change
the verdict. Where it might, the text is refused unless what is left solves the puzzle.
"""

from collections.abc import Callable
from typing import Any

from dotgrid.errors import InputError
from dotgrid.notation import plainly
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.answers.braille import in_print
from dotgrid.reading.answers.mail import own_words
from dotgrid.words import joined, say

_SEND_IT_ALONE = say("Give the answer alone, with no other words.")


def answer_in(text: str, puzzle: Puzzle, parse: Callable[[str], Any]) -> Any:
    """`parse` reads a bare answer, or raises InputError."""
    letters = puzzle.kind.marks.style == "letters"
    text = own_words(plainly(in_print(text, of_letters=letters)))
    try:
        return parse(text)
    except InputError as error:
        if error.code == "bad-log":  # A game's own log has no prose to set aside.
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
        if found.hedge:
            unclear = say('"{word}" may change what this answer means.', word=found.hedge)
        elif found.unknown and puzzle.kind.check(puzzle.board, answer).status != "solved":
            unclear = say(
                'Cannot tell whether "{word}" is part of the answer.', word=found.unknown[:20]
            )
        else:
            return answer
        refusal = InputError(joined([unclear, _SEND_IT_ALONE]), code="unclear-answer")
    raise refusal
