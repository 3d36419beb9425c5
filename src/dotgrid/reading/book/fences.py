"""Which fences hold puzzles, and which were meant to."""

import re

from dotgrid.books.book import PUZZLE_FENCE
from dotgrid.errors import InputError
from dotgrid.puzzles import kind_names, kinds
from dotgrid.reading.book.notices import Notices
from dotgrid.reading.limits import MAX_PUZZLES

ANSWER_LINE = re.compile(
    r"^[ \t*_]*+(?:(?:answer|solution)s?(?: key)?[ \t*_]*+(?:$|:|(?:to|for) [^:\n]{1,40}(?::|$))"
    r"|keep separate\b)",
    re.I | re.M,
)
"""Also a heading or a table's column of answers, and the first words of dotgrid's own keys."""
_NAMES = {name.lower(): it.name for it in kinds() for name in (it.name, it.english_title)}
_MARKED = re.compile(rf"[{{.\s]*({'|'.join(_NAMES)})\b[}}:\s]*(.*)", re.I)
_PUZZLE_SIGN = re.compile(
    rf"^[ \t]*+(?:kind[ \t]*:[ \t]*(?:{'|'.join(_NAMES)})|[^\s?]*+\?lits\w*/|\d+x\d\w*:\d)",
    re.I | re.M,
)
_LABELLED_ROW = re.compile(
    r"^[ |-]*+(?:row )?\d++[:.)]?(?:[ ,|]++[\w@#]){2,}+[ .|]*+$", re.I | re.M
)
_PRINT_AS_TYPED = ("text", "txt", "plain")
_MARK_IT = f"Mark the fence {' or '.join(kind_names())}, or mark it text to print it as it is."


def refuse_too_many(text: str, name: str) -> None:
    if (count := len(PUZZLE_FENCE.findall(text))) > MAX_PUZZLES:
        raise InputError(
            f"This book has {count:,} puzzles, and the limit is {MAX_PUZZLES:,}. "
            "Split it into smaller books.",
            name,
        )


def fence_kind(info: str, line: int, notices: Notices) -> str | None:
    """The kind that a fence is marked with."""
    if info in kind_names():
        return info
    marked = _MARKED.match(info)
    if marked and marked[2]:
        notices.add(
            line,
            f'"{marked[2][:40]}" after the name of the fence was left out. '
            "A title goes inside the fence, after title: on a line of its own.",
        )
    return _NAMES[marked[1].lower()] if marked else None


def question_code(info: str, content: str, line: int, notices: Notices) -> None:
    """A puzzle that passed for code would get no key, and the player would get its answer."""
    name = info.strip().lower()
    has_answer = ANSWER_LINE.search(content)
    if name in _PRINT_AS_TYPED:
        if has_answer:
            warn_of_answer(line, notices)
        return
    looks_meant = _PUZZLE_SIGN.search(content) or PUZZLE_FENCE.search(content)
    rows = content[: has_answer.start()] if has_answer else content
    has_rows = _has_grid(content) or _has_grid(rows) or _has_labelled_rows(rows)
    if has_answer and (looks_meant or has_rows or _is_near_a_kind(name)):
        raise InputError(
            "This looks like a puzzle, but it is not in a puzzle's fence, so its answer would be "
            f"printed for the player. {_MARK_IT}",
            notices.place(line),
        )
    if _is_near_a_kind(name) and has_rows:
        raise InputError(f'"{name[:40]}" is not a kind of puzzle. {_MARK_IT}', notices.place(line))
    if looks_meant or has_rows:
        notices.add(line, f"This may be a puzzle, but it is printed as code. {_MARK_IT}")
    elif has_answer:
        warn_of_answer(line, notices)


def warn_of_answer(line: int, notices: Notices) -> None:
    notices.add(
        line,
        "This looks like an answer outside a puzzle's fence, so the player will get it. "
        "To keep it for the key, move it inside.",
    )


def _is_near_a_kind(name: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(name[:40], _NAMES, cutoff=0.7))


def _has_labelled_rows(content: str) -> bool:
    return len(_LABELLED_ROW.findall(content)) > 1


def _has_grid(content: str) -> bool:
    """Whether every line that is not a field has the same number of short marks."""
    rows = [re.findall(r"[^\s,;|]+", line) for line in content.split("\n") if ":" not in line]
    rows = [list(row[0]) if len(row) == 1 else row for row in rows if row]
    marks = {mark for row in rows for mark in row}
    is_marks = all(re.fullmatch(r"[A-Za-z@#]|[0-9]{1,3}", mark) for mark in marks)
    return len(rows) > 1 and len(set(map(len, rows))) == 1 and is_marks
