"""A book's notices, gathered so that one habit of its writer is not told hundreds of times."""

import re

from dotgrid.errors import Notify, placed

_TOLD_IN_FULL = 3
_MOST_LINES = 20
_PARTICULARS = re.compile(r'"[^"]*"|:.*|\d+')


class Notices:
    def __init__(self, name: str) -> None:
        self.name = name
        self._alike: dict[str, list[tuple[int, str]]] = {}

    def place(self, line: int) -> str:
        return f"{self.name}, line {line}"

    def add(self, line: int, message: str) -> None:
        self._alike.setdefault(_PARTICULARS.sub("", message), []).append((line, message))

    def tell(self, notify: Notify) -> None:
        for alike in sorted(map(sorted, map(set, self._alike.values()))):
            for line, message in alike[:_TOLD_IN_FULL]:
                notify(placed(self.place(line), message))
            if others := [str(line) for line, _ in alike[_TOLD_IN_FULL:]]:
                more = f" and {len(others) - _MOST_LINES} more" * (len(others) > _MOST_LINES)
                lines = f"line{'s' * (len(others) > 1)} {', '.join(others[:_MOST_LINES])}"
                notify(placed(self.name, f"Likewise at {lines}{more}."))
