"""A TOML file that a person wrote: its faults by line, and changes that keep its comments."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from dotgrid.errors import InputError
from dotgrid.reading.decoding import BYTE_ORDER_MARK, Decoded, lines_of
from dotgrid.reading.origin import Origin, quoted
from dotgrid.words import joined, say

_MOST_CHARACTERS = 100_000


class TomlFile:
    def __init__(self, written: str, origin: Origin) -> None:
        self.written, self.origin = written, origin
        self._text = Decoded(written).text
        if len(written) > _MOST_CHARACTERS:
            text = say("This is longer than the limit of {n} characters.", n=_MOST_CHARACTERS)
            raise origin.error(0, "file-too-large", text)
        try:
            self.values = _values(self._text)
        except (ValueError, RecursionError) as error:
            raise self._unreadable(str(error)) from None

    def _unreadable(self, reason: str) -> InputError:
        lines = self._text.rstrip().split("\n")
        found = re.search(r"at line (\d+)", reason)
        number = min(int(found[1]), len(lines)) if found else len(lines)
        if "twice" in reason or "overwrite" in reason:
            advice = say("It repeats a name from above. Keep one of them.")
        elif re.search(r"[^\S \t]", lines[number - 1]):
            advice = say("It has a no-break space, as Word types. Type its spaces again.")
        else:
            advice = say(
                'Write a name as [Ann] or ["Ann Lee"], and a value as grade = 1 or '
                'format = ["brf", "game"], with straight quotation marks.'
            )
        cause = say("Cannot read {words}.", words=quoted(lines[number - 1]))
        return self.origin.error(number, "bad-toml", joined([cause, advice]))

    def place_of(self, *keys: str) -> str:
        """tomllib keeps no lines. A key is on the last line above which the file lacks it."""
        lines = lines_of(self._text)
        found = 0
        for number, line in enumerate(lines, start=1):
            if keys[-1] in line or "\\" in line:
                if _holds("".join(lines[: number - 1]), keys):
                    break
                found = number
        return self.origin.place(found)

    def with_values(self, table: str, values: Mapping[str, object]) -> str:
        """The table is added if it is new. A value of None takes its key out."""
        import tomlkit

        document = self._document()
        if table not in document:
            document[table] = tomlkit.table()
        closing = _take_closing(document[table])
        for key, value in values.items():
            if value is None:
                del document[table][key]
            else:
                document[table][key] = value
        for _, item in closing:
            document[table].add(item)
        return self._as_written(document)

    def with_name(self, table: str, name: str) -> str:
        import tomlkit

        document = self._document()
        for position, (key, item) in enumerate(document.body):
            if key is not None and key.key == table:
                item.display_name = None
                document.body[position] = tomlkit.key(name), item
        return self._as_written(document)

    def without(self, table: str) -> str:
        document = self._document()
        document.body[:] = [
            kept
            for key, item in document.body
            for kept in (_take_closing(item) if key and key.key == table else [(key, item)])
        ]
        return self._as_written(document)

    def _document(self) -> Any:
        import tomlkit

        return tomlkit.parse(self._text)

    def _as_written(self, document: Any) -> str:
        mark = BYTE_ORDER_MARK if self.written.startswith(BYTE_ORDER_MARK) else ""
        text: str = document.as_string().lstrip("\n")
        return mark + (text.replace("\n", "\r\n") if "\r\n" in self.written else text)


def _take_closing(table: Any) -> list[Any]:
    """The comments and blank lines that end a table, which belong with the next one."""
    from tomlkit.items import Table

    body = table.value.body if isinstance(table, Table) else []
    end = max((position for position, (key, _) in enumerate(body, start=1) if key), default=0)
    closing, body[end:] = body[end:], []
    return closing


def _values(text: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(text)


def _holds(text: str, keys: Sequence[str]) -> bool:
    try:
        values = _values(text)
    except ValueError:
        return False
    for key in keys:
        if key not in values:
            return False
        values = values[key]
    return True
