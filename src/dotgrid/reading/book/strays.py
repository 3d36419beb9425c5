"""What belongs inside a puzzle and stands in the prose, where the player would get it as words."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from dotgrid.puzzles import kind_names
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.grid.marks import COLOUR
from dotgrid.reading.links import LINK_MARK
from dotgrid.reading.origin import Origin, quoted
from dotgrid.reading.vocabulary import any_kind, any_link, board_fields, from_kinds, puzzle_fields
from dotgrid.words import Text, either, joined, printable, say

Role = Literal["words", "heading", "code"]


class Prose(NamedTuple):
    """A line that goes to the player. A table's row has a bar between its cells."""

    number: int
    text: str
    role: Role = "words"


Written = Sequence[Prose | Puzzle]
"""A book's lines and puzzles, in their order."""

_LONGEST_ROW = 1000
_TICK = "[`'‘’´~\"“”]"
_ROW_LABEL = r"(?i)^\W{0,3}(?:row|line) ?\w+ ?[:.|]|^[0-9]+[:)]|^[0-9]+\. "
_FIELD = re.compile(r"[\s*_`]*+(\w+)[\s*_`]*+[:=][\s*_`]*+(\S.*)")
_LIKE_A_WORD = r"(?!.*(.)\1\1)(?:(?=.*[aeiouy])(?=.*[g-z])[a-z]+|(?=.*[AEIOU])(?=.*[L-Z])[A-Z]+)\.?"
"""It has a vowel and a letter from late in the alphabet, as few rows of marks do."""
_MARK = r"[A-Za-z@#._*-]|[0-9]{1,2}|[A-Z]{2}|[^\x00-\u24ff]"
_BLANKS = frozenset(".-_0")


@from_kinds
def _near_fence() -> re.Pattern[str]:
    return re.compile(
        rf"(?:^\s*+{_TICK}|(?<!{_TICK}){_TICK}{{2}}){_TICK}*+ *+(?:{any_kind()})\s*+$"
        rf"|(?<!`)`{{3,}}+ *+(?:{any_kind()}) \S*[/:A-Z0-9]{{2}}",
        re.I,
    )


@from_kinds
def lone_link() -> re.Pattern[str]:
    """A whole line that is a puzzle's link."""
    return re.compile(rf"[\s<`]*+(?:[^\s?]*+\?)?(?:{any_link()})\S*+\s*+", re.I)


def question_strays(written: Written, origin: Origin) -> None:
    for is_words, run in groupby(enumerate(written), lambda pair: _is_words(pair[1])):
        if is_words:
            places, lines = zip(*run, strict=True)
            around = (
                written[max(0, places[0] - 1)],
                written[min(places[-1] + 1, len(written) - 1)],
            )
            beside = [lines[end] for end in (0, -1) if isinstance(around[end], Puzzle)]
            _question_puzzles(lines, origin)
            _question_fields(lines, beside, origin)
            for end in (0, -1):
                _question_row(lines[end], around[end], origin)


def _question_row(line: Prose, puzzle: Prose | Puzzle, origin: Origin) -> None:
    """A fence that is typed a line too soon or too late leaves one row outside."""
    if not isinstance(puzzle, Puzzle) or line.role != "words" or re.search("[a-z]{2} ", line.text):
        return
    if len(_marks(line.text)) == puzzle.board.size.columns > 2:
        text = say(
            "This looks like a row of the puzzle beside it, but it is printed as words. "
            "If it is one, move it in with the other rows."
        )
        origin.doubt(line.number, "row-outside", text)


def _is_words(part: Prose | Puzzle) -> bool:
    return isinstance(part, Prose) and part.role != "code"


def _question_puzzles(lines: Sequence[Prose], origin: Origin) -> None:
    told = set()
    for position, line in enumerate(lines):
        if re.search(_TICK, line.text) and _near_fence().search(line.text[-_LONGEST_ROW:]):
            text = say(
                "This looks like the start of a puzzle, but it is printed as words. Start a fence "
                "with three backticks and the kind, alone on their line."
            )
            origin.doubt(line.number, "near-fence", text)
            told |= {position, position + 1, position + 2}
        elif LINK_MARK.search(line.text) and lone_link().fullmatch(line.text):
            text = say("This link is printed as words, and not as its puzzle.")
            origin.doubt(line.number, "link-in-prose", joined([text, _how_to_mark(origin)]))
    for grid in grids_in([line.text for line in lines]):
        if grid.start not in told:
            text = say("This looks like a puzzle's grid, but it is printed as words, with no key.")
            number = lines[grid.start].number
            origin.doubt(number, "grid-in-prose", joined([text, _how_to_mark(origin)]))


def _how_to_mark(origin: Origin) -> Text:
    if origin.places:
        return say(
            "For a puzzle, put it in a table under a heading or a caption that says {kinds}.",
            kinds=either(kind_names()),
        )
    return say(
        "Put it in a fence marked {kinds}, or in one marked text to print it as it is.",
        kinds=either(kind_names()),
    )


def _question_fields(lines: Sequence[Prose], beside: Sequence[Prose], origin: Origin) -> None:
    """A field of the board matters wherever it is. `Time: an hour` is as good in the prose."""
    for line in lines:
        field = _FIELD.match(line.text)
        if not field or (name := field[1].lower()) == "answer":
            continue
        is_of_board = {name, f"{name}s"} & {*board_fields()} and re.search("[0-9]", field[2])
        is_typed_as_one = field[1] in puzzle_fields() and line in beside
        is_kind = name == "kind" and re.match(any_kind(), field[2], re.I)
        if is_of_board or is_typed_as_one or is_kind:
            words = quoted(printable(line.text))
            cause = say("{words} is printed as words, and is no part of a puzzle.", words=words)
            if origin.places:
                advice = say("If it belongs to one, put it right under that puzzle's table.")
            else:
                advice = say("If it belongs to one, move it inside that puzzle's fence.")
            origin.doubt(line.number, "field-outside", joined([cause, advice]))


def grids_in(lines: Sequence[str]) -> Iterator[range]:
    """Each run of lines that hold about as many marks as each other, and few different ones."""
    several = lines if len(lines) > 1 else ()
    rows = [(n, _marks(line)) for n, line in enumerate(several) if not _is_rule(line)]
    for has_marks, run in groupby(rows, lambda row: len(row[1]) > 1):
        places, marks = zip(*run, strict=True)
        if has_marks and _is_grid(marks):
            yield range(places[0], places[-1] + 1)
    for number, line in enumerate(lines):
        parts = re.split(r"(?i)/|(?<=\S)[.;]? (?=row [0-9]+:)", line[:_LONGEST_ROW].rstrip("."))
        is_parted = len(parts) > 2 and all(map(_marks, parts)) and _is_grid([*map(_marks, parts)])
        if is_parted or re.search(r"(?<!\S)(?=[0.]*+[1-9])[0-9.]{81}\W?(?!\S)", line):
            yield range(number, number + 1)


def _is_rule(line: str) -> bool:
    return not line.strip() or bool(re.fullmatch(r"(?=.*[-=─━]{3})[-=+|: ─-╿]+", line[:200]))


def _marks(line: str) -> list[str]:
    """Empty for a line that has a word in it."""
    line = re.sub(_ROW_LABEL, "", line[:_LONGEST_ROW]).strip(" *`\\")
    line = re.sub(r"(?<=\w)\.$", "", line) if ", " in line else line
    if "|" in line and all(len(cell.strip()) < 3 for cell in line.split("|")):
        marks = [cell.strip() or "." for cell in line.split("|")]
    else:
        marks = re.findall(r"[^\s,;|]+", line)
    if len(marks) > 2 and all(re.fullmatch(COLOUR, mark.lower()) for mark in marks):
        return marks
    if len(marks) == 1 and re.fullmatch(_LIKE_A_WORD, marks[0]):
        return []
    is_run_together = len(marks) == 1 or any(len(mark) > 2 for mark in marks)
    if is_run_together and not re.search(r"[A-Z][a-z]|(?![■-➿⬛⬜🔴-🟫])[^\x00-\x7f]", line):
        is_joined = len(marks) == 1 or (len(set(map(len, marks))) == 1 and not line.islower())
        marks = list("".join(marks)) if is_joined else []
    return marks if all(re.fullmatch(_MARK, mark) for mark in marks) else []


def _is_grid(rows: Sequence[Sequence[str]]) -> bool:
    """Words in capitals and tables of scores have more variety, and a form has less."""
    widths = sorted(map(len, rows))
    usual = widths[len(widths) // 2]
    alike = [row for row in rows if abs(len(row) - usual) < 2]
    marks = [mark for row in alike for mark in row]
    inner = {mark for row in alike[len(alike) > 2 :] for mark in row[usual > 2 :]} - _BLANKS
    least = 4 if all(mark.isdigit() or mark in _BLANKS for mark in marks) else 2
    is_varied = 2 * len(set(marks)) > len(marks) + (len(marks) < 10)
    return min(len(alike), usual) >= least and len(inner) > (least > 2) and not is_varied
