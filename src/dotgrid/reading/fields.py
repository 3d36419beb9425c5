"""A puzzle's text, sorted into its fields and the lines that hold its grid."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dotgrid.errors import InputError
from dotgrid.grid import MAX_SIDE
from dotgrid.puzzles import find_kind
from dotgrid.puzzles.puzzle import About
from dotgrid.reading.decoding import typed
from dotgrid.reading.grid.cells import PADDING, ROW_NAME, unpadded
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.links import link_in
from dotgrid.reading.origin import Line, Origin, quoted

FORMAT = 1
PUZZLE_FIELDS = ("kind", *About._fields, "answer", "limit", "walls", "format")
SAVED_FIELDS = ("move", "undone", "group", "names", "saved")
"""Fields of a saved game. They may repeat, and `play` gives them their meaning."""

_KNOWN = frozenset(PUZZLE_FIELDS + SAVED_FIELDS)
_OTHER_WORDS = {
    "answer": ("solution", "key", "route", "moves", "shaded"),
    "kind": ("type",),
    "title": ("name",),
    "author": ("by", "credit"),
}
_MEANT = {word: name for name, words in _OTHER_WORDS.items() for word in words}
_CAPTIONS = ("grid", "board", "rows", "regions", "link", "url")
_LINE = re.compile(r"^(?![ \t,;]*+$).+", re.MULTILINE)
_RARE_LINE_END = re.compile("[\v\f\x85\u2028\u2029]")
_SHEET_MARK = re.compile('[,;\t"]')
_FIELD_CELL = re.compile(rf'[,;\t]"?({"|".join(PUZZLE_FIELDS)})(?::|"?[,;\t]++"?[^\s,;])', re.I)
_MAIL_QUOTE = re.compile(r"^(?:> ?)++", re.MULTILINE)
_NAMED = re.compile(r'"?([^:：=,;|\t"]{1,60}+)"?([:：=,;\t])')
_FORMAT = re.compile(r'^[ \t,;"]*+format[ \t"]*+[:=,;\t][ \t,;"]*+([^\n,;"]+)', re.I | re.M)
_NOT_A_FIELD = re.compile(rf"https?$|.$|[a-z]{{1,2}}\d+$|[\W\d]|(?:{ROW_NAME})$")
# A grid's rows may each have a rule under them, with a title and column letters above.
_MOST_LINES = 2 * MAX_SIDE + 10


class Sorted(NamedTuple):
    fields: dict[str, Line]
    saved: list[tuple[str, Line]]
    body: list[Line]
    """Every other line: the grid or a link, and perhaps a title."""


def sort_lines(text: str, origin: Origin) -> Sorted:
    _require_format(text, origin)
    found = Sorted({}, [], [])
    answer_lines: list[str] = []
    in_answer = False
    for line in _lines(text, origin.start):
        name, value = _field(line.text)
        if name in _KNOWN:
            _add(found, name, Line(line.number, value), origin)
            in_answer = name == "answer" and not value.strip(PADDING) and len(found.body) > 1
        elif in_answer:
            answer_lines.append(line.text)
        elif name in _CAPTIONS:
            found.body.extend([Line(line.number, value)] if value.strip(PADDING) else [])
        else:
            _add_to_body(found.body, line, name, origin)
    _take_padding_off(found, origin)
    if answer_lines:
        found.fields["answer"] = found.fields["answer"]._replace(text="\n".join(answer_lines))
    return found


def refuse_missing_colon(line: Line, origin: Origin) -> None:
    """`limit 5` above the grid is not a title."""
    word, value = (*typed(unpadded(line.text)).lower().split(maxsplit=1), "", "")[:2]
    name, value = nearest_field(word.strip("-.;,"), 0.8), value.strip(" -")
    if (
        (name == "kind" and find_kind(value))
        or (name in ("limit", "format") and value[:1].isdigit())
        or (name in ("answer", "walls") and value and not re.search(r"[a-z]{2} +[a-z]{2}", value))
        or (name in ("title", "author") and value)
    ):
        or_title = ', or with "title:" if it is the title' * (name != "title")
        raise origin.error(
            line.number,
            f'{quoted(line.text)} looks like a field. Start it with "{name}:"{or_title}.',
        )


def nearest_field(name: str, closeness: float = 0.7) -> str | None:
    from difflib import get_close_matches

    close = get_close_matches(name[:60], [*PUZZLE_FIELDS, *_MEANT], 1, closeness)
    return _MEANT.get(close[0], close[0]) if close else None


def _require_format(text: str, origin: Origin) -> None:
    """First of all, because a newer format may have fields and kinds that this one lacks."""
    found = _FORMAT.search(text) if "format" in text.lower() else None
    if not found or (version := typed(found[1]).strip()) in ("", str(FORMAT), f"{FORMAT}.0"):
        return
    line = origin.start + text.count("\n", 0, found.start()) + 1
    if re.fullmatch(r"[0-9]{1,20}(\.[0-9]{1,9})?", version) and float(version) > FORMAT:
        raise origin.error(
            line,
            f"This file is in format {version}, and this dotgrid reads format {FORMAT}. "
            "Upgrade dotgrid to read it.",
        )
    raise origin.error(
        line, f'{quoted(version)} is not a format. Write "format: {FORMAT}", or take the line out.'
    )


def _lines(text: str, start: int) -> Iterator[Line]:
    """The lines that hold anything."""
    if text.lstrip().startswith(">") and not re.search("^[^>\n]", text.strip(), re.MULTILINE):
        text = _MAIL_QUOTE.sub("", text)
    if "\n" not in text.strip():
        text = _RARE_LINE_END.sub("\n", text)
    number, position = start + 1, 0
    for found in _LINE.finditer(text):
        number += text.count("\n", position, found.start())
        position = found.start()
        line = found[0]
        if line.isascii() and line.isprintable():
            yield Line(number, line)
            continue
        # Within a title, a rare line end is only a control character.
        parts = [line] if _field(line)[0] in About._fields else _RARE_LINE_END.split(line)
        yield from (Line(number, part) for part in parts if typed(part).strip())


def _field(line: str) -> tuple[str, str]:
    """The name before a colon, if any, and what follows it."""
    line = line.lstrip().lstrip(PADDING)
    named = _NAMED.match(line)
    if not named:
        return "", ""
    name, value = typed(named[1]).strip().lower(), line[named.end() :]
    if named[2] in ":：":
        if line[0] == '"' and named[0].count('"') == 1:
            value = f'"{value}' if value[:1] != '"' else value[1:]
        return name, value
    # A spreadsheet may have the name in one cell and the value in the next.
    first = re.split("[,;\t]", value, maxsplit=1)[0].strip(' "').lower()
    is_prose = name in About._fields and named[2] in ",;" and value.startswith(" ")
    return (name, value) if name in PUZZLE_FIELDS and first != name and not is_prose else ("", "")


def _add(found: Sorted, name: str, value: Line, origin: Origin) -> None:
    if name in SAVED_FIELDS:
        found.saved.append((name, Line(value.number, value.text.strip())))
    elif name in found.fields:
        raise origin.error(
            value.number,
            f'"{name}:" is on {origin.unit} {found.fields[name].number} too. Keep one of them. '
            "A file holds one puzzle: for more, write a book with each in its own fence.",
        )
    else:
        found.fields[name] = value


def _add_to_body(body: list[Line], line: Line, name: str, origin: Origin) -> None:
    is_like_field = name and not _NOT_A_FIELD.match(name) and not link_in(line.text)
    if is_like_field and (body or not _may_open_a_title(name, line.text)):
        raise _unknown_field(name, line, origin)
    if len(body) == _MOST_LINES:
        raise grid_too_large(f"more than {MAX_SIDE} rows", origin.place(line.number))
    if body or not re.fullmatch(r'"?sep=.?"?\s*', line.text):
        body.append(line)


def _may_open_a_title(name: str, line: str) -> bool:
    """As in `Week 3: The lake`. One word in lower case is how fields are written."""
    words = name.split()
    if len(words) > 1:
        ends_like_one = nearest_field(words[-1], 0.8) in ("answer", "limit", "walls", "kind")
        return nearest_field(name, 0.85) is None and not ends_like_one
    return name not in line and nearest_field(name) is None


def _unknown_field(name: str, line: Line, origin: Origin) -> InputError:
    meant = nearest_field(name)
    mend = f'Did you mean "{meant}"?' if meant else f"The fields are {', '.join(PUZZLE_FIELDS)}."
    return origin.error(
        line.number, f"{quoted(name)} is not a field. {mend} Correct the line or take it out."
    )


def _take_padding_off(found: Sorted, origin: Origin) -> None:
    """Only a spreadsheet's: elsewhere a title may end in a comma or stand in quotes."""
    is_sheet = _SHEET_MARK.search("".join([line.text for line in found.body]))
    for name, (number, value) in found.fields.items():
        is_padded = is_sheet or name not in About._fields
        if is_padded and (second := _FIELD_CELL.search(value)):
            raise origin.error(
                number,
                f'"{second[1]}" stands beside "{name}". Give each field its own {origin.unit}.',
            )
        found.fields[name] = Line(number, unpadded(value) if is_padded else value.strip())
