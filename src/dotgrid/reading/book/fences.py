"""Which fences hold puzzles, and which were meant to."""

import re

from dotgrid.puzzles import kind_names
from dotgrid.reading.limits import MAX_PUZZLES
from dotgrid.reading.origin import Origin
from dotgrid.reading.vocabulary import any_kind, any_link, from_kinds, names_of_kinds, puzzle_fence
from dotgrid.words import Text, either, joined, say

ANSWER_LINE = re.compile(
    r"^[ \t*_]*+(?:(?:answer|solution)s?(?: key)?[ \t*_]*+(?:$|:|(?:to|for) [^:\n]{1,40}(?::|$))"
    r"|keep separate\b)",
    re.I | re.M,
)
"""Also a heading or a table's column of answers, and the first words of dotgrid's own keys."""
_LABELLED_ROW = re.compile(
    r"^[ |-]*+(?:row )?\d++[:.)]?(?:[ ,|]++[\w@#]){2,}+[ .|]*+$", re.I | re.M
)
_PRINT_AS_TYPED = ("text", "txt", "plain")


@from_kinds
def _puzzle_sign() -> re.Pattern[str]:
    """A line that names a kind, or a link."""
    return re.compile(
        rf"^[ \t]*+(?:kind[ \t]*:[ \t]*(?:{any_kind()})|(?:[^\s?]*+\?)?(?:{any_link()})\S)",
        re.I | re.M,
    )


def refuse_too_many(text: str, origin: Origin) -> None:
    if (count := len(puzzle_fence().findall(text))) > MAX_PUZZLES:
        fault = say(
            "This book has {n} puzzles, and the limit is {most}. Split it into smaller books.",
            n=f"{count:,}",
            most=f"{MAX_PUZZLES:,}",
        )
        raise origin.error(0, "too-many-puzzles", fault)


def fence_kind(info: str, line: int, origin: Origin) -> str | None:
    """The kind that a fence is marked with."""
    if info in kind_names():
        return info
    marked = re.match(rf"[{{.\s]*({any_kind()})\b[}}:\s]*(.*)", info, re.I)
    if marked and marked[2]:
        text = say(
            '"{words}" after the name of the fence was left out. '
            "A title goes inside the fence, after title: on a line of its own.",
            words=marked[2][:40],
        )
        origin.tell(line, "fence-words-left-out", text)
    return names_of_kinds()[marked[1].lower()] if marked else None


def question_code(info: str, content: str, line: int, origin: Origin) -> None:
    """A puzzle that passed for code would get no key, and the player would get its answer."""
    name = info.strip().lower()
    has_answer = ANSWER_LINE.search(content)
    if name in _PRINT_AS_TYPED:
        if has_answer:
            warn_of_answer(line, origin)
        return
    looks_meant = _puzzle_sign().search(content) or puzzle_fence().search(content)
    rows = content[: has_answer.start()] if has_answer else content
    has_rows = _has_grid(content) or _has_grid(rows) or _has_labelled_rows(rows)
    if has_answer and (looks_meant or has_rows or _is_near_a_kind(name)):
        text = say(
            "This looks like a puzzle, but it is not in a puzzle's fence, so its answer would be "
            "printed for the player."
        )
        raise origin.error(line, "answer-in-code", _mark_it(text))
    if _is_near_a_kind(name) and has_rows:
        text = say('"{name}" is not a kind of puzzle.', name=name[:40])
        raise origin.error(line, "unknown-kind", _mark_it(text))
    if looks_meant or has_rows:
        text = say("This may be a puzzle, but it is printed as code.")
        origin.tell(line, "puzzle-as-code", _mark_it(text))
    elif has_answer:
        warn_of_answer(line, origin)


def warn_of_answer(line: int, origin: Origin) -> None:
    text = say(
        "This looks like an answer outside a puzzle's fence, so the player will get it. "
        "To keep it for the key, move it inside."
    )
    origin.tell(line, "answer-in-prose", text)


def _mark_it(cause: Text) -> Text:
    advice = say(
        "Mark the fence {kinds}, or mark it text to print it as it is.", kinds=either(kind_names())
    )
    return joined([cause, advice])


def _is_near_a_kind(name: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(name[:40], names_of_kinds(), cutoff=0.7))


def _has_labelled_rows(content: str) -> bool:
    return len(_LABELLED_ROW.findall(content)) > 1


def _has_grid(content: str) -> bool:
    """Whether every line that is not a field has the same number of short marks."""
    rows = [re.findall(r"[^\s,;|]+", line) for line in content.split("\n") if ":" not in line]
    rows = [list(row[0]) if len(row) == 1 else row for row in rows if row]
    marks = {mark for row in rows for mark in row}
    is_marks = all(re.fullmatch(r"[A-Za-z@#]|[0-9]{1,3}", mark) for mark in marks)
    return len(rows) > 1 and len(set(map(len, rows))) == 1 and is_marks
