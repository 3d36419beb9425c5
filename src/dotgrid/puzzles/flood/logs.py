"""A recorder's log, cut down to its moves."""

import re
from collections.abc import Iterator, Sequence

from dotgrid.errors import InputError
from dotgrid.notation import vocabulary
from dotgrid.words import Text, joined, say


def unread(cause: Text, code: str) -> InputError:
    how = say("Write letters, like C, D, B, or each letter with its size, like C 7, D 12.")
    return InputError(joined([cause, how]), code=code)


def log_lines(text: str, start: str) -> Iterator[str]:
    """Each line's number, letter and size, without a log's headings and its players' names."""
    columns: list[str] = []
    move, opening = vocabulary().route.move, vocabulary().route.start
    lines = re.sub(rf"(?i)(?<=[.;] )(?={move} +[0-9])", "\n", text).splitlines()
    for line in _without_title(lines):
        if re.match(rf"(?i)\W*+(?:(?:{opening})\b|(?:{move}\W*+)?0\W+[a-z-]\W+[0-9]+\W*$)", line):
            yield _after_the_start(line, start)
        elif (heading := _columns_named(line)) is not None:
            columns = heading if "letter" in heading else columns
        elif ordered := _in_column_order(line, columns):
            yield ordered
        else:
            yield _without_names(line, is_alone=len(lines) == 1)


def _without_title(lines: list[str]) -> list[str]:
    """Words above move 1 of a numbered log cannot be moves, unless they name a letter."""
    words = re.findall(r"[^\W\d_]+", lines[0].replace("'s", "")) if lines else []
    is_prose = all(
        len(word) > 1 and word.lower() not in vocabulary().spelling_words for word in words
    )
    if not words or not is_prose or lines[0].isupper() or _columns_named(lines[0]) is not None:
        return lines
    first_move = rf"(?i)\W*+(?:{vocabulary().route.move}\W*+)?1\W+[a-z]"
    is_log = any(re.match(first_move, line) for line in lines[1:])
    return lines[1:] if is_log else lines


def _after_the_start(line: str, start: str) -> str:
    """The starting letter and size are the board's. Any moves after them are kept."""
    move, links = vocabulary().route.move, vocabulary().route.start_links
    sized = re.match(rf"(?i)\W*+(?:{move}\W*+)?0?[^0-9]*+(?:(?<=[a-z])1\b[^0-9]*+)?[0-9]+", line)
    rest = line[sized.end() :] if sized else re.sub(rf"(?i)^\W*+\w+( +({links})\b)?", "", line)
    letters = re.findall(r"\b[A-Za-z]\b", line[: sized.end()] if sized else rest)
    if len(letters) > 1:
        fault = say("Cannot tell the start from the moves. Put the start on its own line.")
        raise InputError(fault, code="start-or-move")
    # "Start with C" is a move, unless the board itself starts with C.
    return rest if sized or "".join(letters).upper() not in ("", start) else ""


def _columns_named(line: str) -> list[str] | None:
    """What each column holds, if the line is a heading such as `Move, Letter, New size`."""
    known = vocabulary().route
    role_of = {word: role for role, words in known.headings.items() for word in words.split()}
    words = re.findall(r"[^\W\d_]+|[0-9]", line.lower())
    if not words or not all(word in role_of for word in words) or max(map(len, words)) < 4:
        return None
    cells = _cells(line.lower().replace("#", f" {known.counters[0]} "))
    roles = [[role_of[word] for word in re.findall(r"[^\W\d_]+", cell)] for cell in cells]
    if len(cells) == 1:
        return list(dict.fromkeys(filter(None, roles[0])))
    order = ("other", "size", "letter", "move")
    return [next((role for role in order if role in each), "other") for each in roles]


def _cells(line: str) -> list[str]:
    separator = next((mark for mark in "|\t;," if mark in line), None)
    line = line.strip(" ").removeprefix("|").removesuffix("|")
    return line.split(separator) if separator else re.split(" {2,}", line)


def _in_column_order(line: str, columns: Sequence[str]) -> str:
    """A table's row as number, letter and size, where its columns are other than those."""
    if [role for role in ("move", "letter", "size") if role in columns] == list(columns):
        return ""
    for cells in (_cells(line), line.split()):
        if len(cells) == len(columns):
            cell = dict(zip(columns, cells, strict=True))
            return " ".join(cell.get(role, "") for role in ("move", "letter", "size"))
    if "size" not in columns and re.search("[A-Za-z].*[0-9]", line):
        fault = say('Cannot match "{line}" to the headings.', line=line.strip()[:40])
        raise unread(fault, "unlike-headings")
    return ""


def _without_names(line: str, *, is_alone: bool) -> str:
    """Whatever follows the size, unless it may be more moves."""
    known = vocabulary().route
    found = re.fullmatch(
        rf"(?i)(\W*+(?:(?:{'|'.join(known.counters)})\W*+)?([0-9]+)?\W*+([a-z]+)[^a-z0-9]*+"
        rf"(?:(?:{known.size})\W*+)?[0-9]+)\b(.*)",
        line,
    )
    if not found or found[3].lower() in known.fillers:
        return line
    if re.fullmatch(rf"(?i)\W*+{known.by} [^,;]*", found[4]):
        return found[1]
    rest = re.sub(rf"(?i)\b{known.player} +[0-9]+", "Player", found[4])
    words = re.findall(r"[^\W\d_]+", rest)
    is_numbered = found[2] is not None and (not is_alone or re.search(known.move, line, re.I))
    may_be_moves = all(
        len(word) == 1
        or word.isupper()
        or word.lower() in known.fillers
        or (word.lower() in vocabulary().spelling_words and not (is_numbered and word.istitle()))
        for word in words
    )
    if re.search("[0-9]", rest) or may_be_moves:
        return line
    is_named = is_numbered or all(word.istitle() and len(word) > 1 for word in words)
    return found[1] if is_named and (is_numbered or not is_alone) else line
