"""A puzzle's text, sorted into its fields and the lines that hold its grid."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from dotgrid.errors import InputError
from dotgrid.grid import MAX_SIDE
from dotgrid.puzzles import find_kind
from dotgrid.puzzles.puzzle import About
from dotgrid.reading.carriers import as_sent
from dotgrid.reading.decoding import typed
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.links import links_within
from dotgrid.reading.origin import PADDING, Line, Origin, quoted
from dotgrid.reading.vocabulary import board_fields, from_kinds, other_field_names, puzzle_fields
from dotgrid.words import joined, say

FORMAT = 1
SAVED_FIELDS = ("move", "undone", "group", "names", "bookmark", "saved")
"""Fields of a saved game. They may repeat, and `play` gives them their meaning."""

_OTHER_WORDS = {
    "answer": ("solution", "key", "route", "moves", "shaded"),
    "kind": ("type",),
    "title": ("name",),
    "author": ("by", "credit"),
}
_MEANT = {word: name for name, words in _OTHER_WORDS.items() for word in words}
_CAPTIONS = ("grid", "board", "rows", "regions", "link", "url")
_LINE = re.compile(r"^(?![ \t,;]*+$).+", re.MULTILINE)
_RARE_LINE_END = "[\v\f\x85\u2028\u2029]"
_SHEET_MARK = re.compile('[,;\t"]')
_EMPTY_ROW = re.compile(r"^ *+[\t,;][ \t,;]*+$", re.MULTILINE)
_FENCE = re.compile(r"^```\w{0,20} *$", re.MULTILINE)
_MAIL_HEADERS = (
    *("from", "to", "cc", "sent", "date", "subject", "re", "fwd", "ps", "tel", "phone", "email"),
    *("de", "para", "enviado", "enviado el", "fecha", "asunto", "attachments", "importance"),
    *("wrote", "escribió"),
)
_NAMED = re.compile(r'"?([^:：=,;|\t"]{1,60}+)"?([:：=,;\t])')
_FORMAT = r'(?im)^[ \t,;"]*+format[ \t"]*+[:=,;\t][ \t,;"]*+([^\n,;"]+)'
_NOT_A_FIELD = r".*\bhttps?$|.$|[a-z]{1,2}\d+$|[\W\d]|(?:row|line) ?\w+$"
# A grid's rows may each have a rule under them, with a mail round them.
_MOST_LINES = 3 * MAX_SIDE


@from_kinds
def _field_cell() -> re.Pattern[str]:
    names = "|".join(puzzle_fields())
    return re.compile(rf'[,;\t]"?({names})(?::|"?[,;\t]++"?[^\s,;])', re.I)


class Sorted(NamedTuple):
    fields: dict[str, Line]
    saved: list[tuple[str, Line]]
    body: list[Line]
    """Every other line: the grid or a link, and perhaps a title."""


def sort_lines(lines: Iterable[Line], origin: Origin) -> Sorted:
    found = Sorted({}, [], [])
    answer_lines: list[str] = []
    strangers: list[tuple[str, Line]] = []
    in_answer = False
    for line in lines:
        name, value = _field(line.text)
        if name and name in (*puzzle_fields(), *SAVED_FIELDS):
            _add(found, name, line._replace(text=value), origin)
            in_answer = name == "answer" and not value.strip(PADDING) and len(found.body) > 1
        elif in_answer:
            answer_lines.append(line.text)
        elif name in _CAPTIONS:
            if value.strip(PADDING):
                found.body.append(Line(line.number, value))
        else:
            if name and _is_like_a_field(name, value, line, is_first=not found.body):
                strangers.append((name, line))
            _add_to_body(found.body, line, origin)
    if strangers:
        _refuse_unknown_fields(strangers, found.body, origin)
    _take_padding_off(found, origin)
    if answer_lines:
        found.fields["answer"] = found.fields["answer"]._replace(text="\n".join(answer_lines))
    return found


def _refuse_unknown_fields(
    strangers: list[tuple[str, Line]], body: list[Line], origin: Origin
) -> None:
    """Names that open most of the lines, or that share a word, are the rows' labels."""
    words = {name: set(re.findall(r"[^\W\d]+", name)) for name, _ in strangers}
    tally = Counter(word for name, _ in strangers for word in words[name])
    are_most = len(strangers) > max(1, len(body) // 2)
    for name, line in strangers:
        if nearest_field(name, 0.8) or not (are_most or any(tally[it] > 1 for it in words[name])):
            raise _unknown_field(name, line, origin)


def refuse_missing_colon(line: Line, origin: Origin) -> None:
    """`format 1` above the grid is not a title."""
    word, value = (*typed(line.unpadded).lower().split(maxsplit=1), "", "")[:2]
    name = nearest_field(word.strip("-.;,"), 0.8)
    if not name or not _is_value_of(name, value.strip(" -")) or _is_to_fill_in(line):
        return
    if name == "title":
        text = say('{words} looks like a field. Start it with "title:".', words=quoted(line.text))
    else:
        text = say(
            '{words} looks like a field. Start it with "{name}:", or with "title:" if it is the '
            "title.",
            words=quoted(line.text),
            name=name,
        )
    raise origin.error(line.number, "missing-colon", text)


def _is_to_fill_in(line: Line) -> bool:
    """A worksheet's `Name: ____ Date: ____`."""
    return bool(re.fullmatch(r"(?i)\W*(?:name|nombre) ?:(?:[\W_]++|[a-z]++ ?:)*+", line.text))


def _is_value_of(name: str, value: str) -> bool:
    is_prose = re.search(r"[a-z]{2} +[a-z]{2}", value)
    match name:
        case "kind":
            return find_kind(value) is not None
        case "format":
            return value[:1].isdigit()
        case "answer":
            return bool(value) and not is_prose
        case "title" | "author":
            return bool(value)
    has_figures = value[:1].isdigit() or (not is_prose and any(map(str.isdigit, value)))
    return name in board_fields() and has_figures


def nearest_field(name: str, closeness: float = 0.7) -> str | None:
    from difflib import get_close_matches

    close = get_close_matches(name[:60], [*puzzle_fields(), *_MEANT], 1, closeness)
    return _MEANT.get(close[0], close[0]) if close else None


def require_format(text: str, origin: Origin) -> None:
    """First of all, because a newer format may have fields and kinds that this one lacks."""
    found = re.search(_FORMAT, text) if "format" in text.lower() else None
    if not found or (version := typed(found[1]).strip()) in ("", str(FORMAT), f"{FORMAT}.0"):
        return
    line = origin.start + text.count("\n", 0, found.start()) + 1
    if re.fullmatch(r"[0-9]{1,20}(\.[0-9]{1,9})?", version) and float(version) > FORMAT:
        fault = say(
            "This file is in format {version}, and this dotgrid reads format {ours}. "
            "Upgrade dotgrid to read it.",
            version=version,
            ours=FORMAT,
        )
        raise origin.error(line, "newer-format", fault)
    fault = say(
        '{words} is not a format. Write "format: {ours}", or take the line out.',
        words=quoted(version),
        ours=FORMAT,
    )
    raise origin.error(line, "bad-format", fault)


def lines_in(text: str, start: int) -> Iterator[Line]:
    """The lines that hold anything."""
    text = as_sent(_FENCE.sub("", text) if "```" in text else text)
    if "\n" not in text.strip():
        text = re.sub(_RARE_LINE_END, "\n", text)
    number, position = start + 1, 0
    for found in _LINE.finditer(text):
        number += text.count("\n", position, found.start())
        position, line = found.start(), found[0]
        if line.isascii() and line.isprintable():
            yield Line(number, line)
            continue
        # Within a title, a rare line end is only a control character.
        parts = [line] if _field(line)[0] in About._fields else re.split(_RARE_LINE_END, line)
        yield from (Line(number, part) for part in parts if typed(part).strip())


def empty_rows(text: str, start: int) -> Iterator[Line]:
    """A spreadsheet's rows that hold only separators."""
    for row in islice(_EMPTY_ROW.finditer(text), _MOST_LINES):
        yield Line(start + text.count("\n", 0, row.start()) + 1, row[0])


def _field(line: str) -> tuple[str, str]:
    """The name before a colon, if any, and what follows it."""
    line = line.lstrip().lstrip(PADDING)
    named = _NAMED.match(line)
    if not named:
        return "", ""
    name, value = typed(named[1]).strip().lower(), line[named.end() :]
    name = other_field_names().get(name, name)
    if named[2] in ":：":
        if line[0] == '"' and named[0].count('"') == 1:
            value = f'"{value}' if value[:1] != '"' else value[1:]
        return name, value
    # A spreadsheet may have the name in one cell and the value in the next.
    first = re.split("[,;\t]", value, maxsplit=1)[0].strip(' "').lower()
    is_prose = name in About._fields and named[2] in ",;" and value.startswith(" ")
    return (name, value) if name in puzzle_fields() and first != name and not is_prose else ("", "")


def _add(found: Sorted, name: str, value: Line, origin: Origin) -> None:
    if name in SAVED_FIELDS:
        found.saved.append((name, Line(value.number, value.text.strip())))
    elif name in found.fields:
        if origin.is_workbook:
            twice = say('"{name}:" is on row {n} too.', name=name, n=found.fields[name].number)
        else:
            twice = say('"{name}:" is on line {n} too.', name=name, n=found.fields[name].number)
        advice = say(
            "Keep one of them. A file holds one puzzle: for more, write a book with each in its "
            "own fence."
        )
        raise origin.error(value.number, "repeated-field", joined([twice, advice]))
    else:
        found.fields[name] = value


def _is_like_a_field(name: str, value: str, line: Line, *, is_first: bool) -> bool:
    is_a_time = name[-1].isdigit() and re.match("[0-5][0-9]\\b", value)
    if re.match(_NOT_A_FIELD, name) or name in _MAIL_HEADERS or is_a_time or _is_to_fill_in(line):
        return False
    if links_within(line.text):
        return " " not in name and nearest_field(name) is not None
    if not value.strip(PADDING) and " " in name:
        return nearest_field(name.split()[-1], 0.9) == "answer"
    return not (is_first and _may_open_a_title(name, line.text))


def _add_to_body(body: list[Line], line: Line, origin: Origin) -> None:
    if len(body) == _MOST_LINES:
        raise grid_too_large(say("more than {n} rows", n=MAX_SIDE), origin.place(line.number))
    if body or not re.fullmatch(r'"?sep=.?"?\s*', line.text):
        body.append(line)


def _may_open_a_title(name: str, line: str) -> bool:
    """As in `Week 3: The lake`. One word in lower case is how fields are written."""
    words = name.split()
    if len(words) > 1:
        ends_like_one = nearest_field(words[-1], 0.8) in ("answer", "kind", *board_fields())
        return nearest_field(name, 0.85) is None and not ends_like_one
    return name not in line and nearest_field(name) is None


def _unknown_field(name: str, line: Line, origin: Origin) -> InputError:
    if meant := nearest_field(name):
        guess = say('Did you mean "{name}"?', name=meant)
    else:
        guess = say("The fields are {names}.", names=puzzle_fields())
    cause = say("{words} is not a field.", words=quoted(name))
    text = joined([cause, guess, say("Correct the line or take it out.")])
    return origin.error(line.number, "unknown-field", text)


def _take_padding_off(found: Sorted, origin: Origin) -> None:
    """Only a spreadsheet's: elsewhere a title may end in a comma or stand in quotes."""
    is_sheet = _SHEET_MARK.search("".join([line.text for line in found.body]))
    for name, line in found.fields.items():
        is_padded = is_sheet or name not in About._fields
        if is_padded and (second := _field_cell().search(line.text)):
            cause = say('"{second}" stands beside "{first}".', second=second[1], first=name)
            if origin.is_workbook:
                advice = say("Give each field its own row.")
            else:
                advice = say("Give each field its own line.")
            raise origin.error(line.number, "fields-side-by-side", joined([cause, advice]))
        found.fields[name] = Line(line.number, line.unpadded if is_padded else line.text.strip())
