"""A Markdown book as its writer left it, and which of its lines hold what."""

from typing import NamedTuple


class Entry(NamedTuple):
    """The lines of one puzzle. Where no heading gives its title, it has only a fence."""

    heading: range
    fence: range

    @property
    def introduction(self) -> range:
        return range(self.heading.stop, self.fence.start)

    @property
    def whole(self) -> range:
        return range(self.heading.start, self.fence.stop)


class Manuscript(NamedTuple):
    lines: tuple[str, ...]
    """With their own line ends."""
    title_field: range
    """In the front matter."""
    title_heading: range
    """Where it is empty, it stands where the heading would go."""
    entries: tuple[Entry, ...]
    encoding: str = "utf-8"
    byte_order_mark: str = ""
    is_plain: bool = False
    """A line of it may be a whole paragraph."""
    language: str = ""
    """In the front matter."""

    def text(self, lines: range) -> str:
        return "".join(self.lines[lines.start : lines.stop])

    def prose(self, after: int) -> range:
        """From the puzzle with this number, or from the title for 0, to the next puzzle."""
        start = self.entries[after - 1].fence.stop if after else self.title_heading.stop
        is_last = after == len(self.entries)
        return range(start, len(self.lines) if is_last else self.entries[after].whole.start)
