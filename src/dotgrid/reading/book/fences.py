"""Which fences hold puzzles, and which were meant to."""

import re

from dotgrid.puzzles import kind_names
from dotgrid.reading.book.leaks import ANSWER_LINE
from dotgrid.reading.book.strays import grids_in
from dotgrid.reading.limits import MAX_PUZZLES
from dotgrid.reading.origin import Origin
from dotgrid.reading.vocabulary import any_kind, any_link, from_kinds, names_of_kinds, puzzle_fence
from dotgrid.words import Text, either, joined, say

_PRINT_AS_TYPED = ("text", "txt", "plain")


@from_kinds
def _puzzle_sign() -> re.Pattern[str]:
    """A line that names a kind, or a link."""
    return re.compile(
        rf"^[ \t]*+(?:kind[ \t]*:[ \t]*(?:{any_kind()})|(?:[^\s?]*+\?)?(?:{any_link()})\S)",
        re.I | re.M,
    )


def refuse_too_many(count: int, origin: Origin) -> None:
    if count > MAX_PUZZLES:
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
        return
    looks_meant = _puzzle_sign().search(content) or puzzle_fence().search(content)
    has_rows = any(grids_in(content.split("\n")))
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
        origin.doubt(line, "puzzle-as-code", _mark_it(text))


def question_end(
    marks: str, content: str, is_closed: bool, is_puzzle: bool, origin: Origin
) -> None:
    """A fence that is left open swallows what follows it, as far as the next one's end."""
    inner = marks in content and re.search(
        rf"^[ \t]*+{marks}{marks[0]}*+[ {{.]*+(?:{any_kind()})\b", content, re.I | re.M
    )
    advice = say("End it with {marks} on a line of its own.", marks=marks)
    if inner:
        text = joined([say("This fence is still open where the next puzzle starts."), advice])
        if is_puzzle:
            raise origin.error(0, "open-fence", text)
        origin.doubt(0, "open-fence", joined([text, say("That puzzle is printed as code.")]))
    elif not is_closed and not is_puzzle:
        cause = say("This fence never ends, so all that follows is printed as code.")
        origin.doubt(0, "open-fence", joined([cause, advice]))


def _mark_it(cause: Text) -> Text:
    advice = say(
        "Mark the fence {kinds}, or mark it text to print it as it is.", kinds=either(kind_names())
    )
    return joined([cause, advice])


def _is_near_a_kind(name: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(name[:40], names_of_kinds(), cutoff=0.7))
