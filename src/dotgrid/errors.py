"""What the user is told beside a result, as data: errors, doubts, notices and progress."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any, Literal, Self

from dotgrid.grid import Square
from dotgrid.words import ENGLISH, Option, Text, joined, literal, plain, say, speaking, worded

Level = Literal["error", "doubt", "notice", "progress"]
_NO_TEXT = Text()


class Place(str):
    """A line of a file, such as `club.md, line 4`. Any other place is a plain string."""

    line: int

    @classmethod
    def of(cls, words: str, line: int) -> Self:
        place = cls(words)
        place.line = line
        return place


class Report(str):
    """One thing to tell the user. As a string it is the line that the command line prints.

    `code` names the sort of thing, and never changes. `text` holds in every front end. `mend` is
    advice that names an option or a command, which another front end gives in its own way.
    `option` is the keyword of the option that is at fault, or that would mend it. Progress
    has `done` and `total`.
    """

    code: str
    text: Text
    place: str
    level: Level
    mend: Text
    squares: tuple[Square, ...]
    option: str
    done: int
    total: int

    def __new__(
        cls,
        code: str,
        text: Text,
        place: str = "",
        *,
        level: Level = "notice",
        mend: Text = _NO_TEXT,
        squares: Iterable[Square] = (),
        option: str = "",
        done: int = 0,
        total: int = 0,
    ) -> Self:
        report = super().__new__(cls, placed(place, _sentences(text, mend, place)))
        report.code, report.text, report.place, report.level = code, text, place, level
        report.mend, report.squares, report.option = mend, tuple(squares), option
        report.done, report.total = done, total
        return report

    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]:
        """Reports come back from workers."""
        return (), vars(self)

    @property
    def cause(self) -> str:
        """The words that hold in every front end."""
        return plain(self.text)

    @property
    def message(self) -> str:
        """The cause and the mend, without the place."""
        return _sentences(self.text, self.mend, self.place)

    @property
    def line(self) -> int | None:
        return self.place.line if isinstance(self.place, Place) else None

    def advice(self, names: Mapping[str, str]) -> str:
        """The mend with a front end's own names for options, by their keywords.

        Empty where the mend is of no use there: it names another option, or only a command.
        """
        spans = worded(self.mend)
        keywords = {span.keyword for span in spans if isinstance(span, Option)}
        if not keywords or not keywords <= names.keys():
            return ""
        return plain(Text(names[s.keyword] if isinstance(s, Option) else s for s in spans))

    def replace_facts(self, **changes: Any) -> "Report":
        return Report(**vars(self) | changes)

    def at(self, place: str) -> "Report":
        """The same report, with this place if it has none."""
        if self.place:
            return self
        report = str.__new__(Report, placed(place, self))  # Wording it again would be slow.
        vars(report).update(vars(self), place=place)
        return report


def _sentences(text: Text, mend: Text, place: str) -> str:
    """A line of a file is named in English, so what is said of it is English too."""
    whole = joined([text, mend]) if mend else text
    if not isinstance(place, Place):
        return plain(whole)
    with speaking(ENGLISH):
        return plain(whole)


class DotgridError(Exception):
    """A failure. Its `report` has the facts, and its string the place, the cause and the mend."""

    def __init__(
        self,
        message: Text | str,
        place: str = "",
        *,
        code: str = "",
        mend: Text = _NO_TEXT,
        squares: Iterable[Square] = (),
        option: str = "",
    ) -> None:
        text = _in_lines(message) if isinstance(message, str) else message
        self.report = Report(
            code, text, place, level="error", mend=mend, squares=squares, option=option
        )
        self.message = self.report.message
        super().__init__(self.message, place)

    @property
    def code(self) -> str:
        return self.report.code

    @property
    def place(self) -> str:
        return self.report.place

    @place.setter
    def place(self, place: str) -> None:
        self.report = self.report.replace_facts(place=place)

    def __str__(self) -> str:
        return placed(self.place, self.message)


def _in_lines(message: str) -> Text:
    first, *others = message.split("\n")
    return Text((*literal(first), *(span for line in others for span in ("\n", line))))


class InputError(DotgridError):
    """A puzzle, an answer or an option cannot be used."""

    rows: tuple[tuple[str, ...], ...] = ()
    """The squares of a grid that was read, and that its `kind` refused."""
    kind = ""
    fields: Mapping[str, str] = MappingProxyType({})
    """The title and other lines that came with those squares, as `parse` takes them."""


class MissingComponentError(DotgridError):
    """Something outside dotgrid, such as liblouis, is absent or failed."""


class NotSolvedError(DotgridError):
    """The input was read, but its answer breaks the rules or it has no answer."""


class CancelledError(DotgridError):
    """The caller stopped the work, and nothing was written."""


def bad_option(keyword: str, code: str, text: Text, mend: Text = _NO_TEXT) -> InputError:
    """A value that cannot be used. The option is the error's place."""
    return InputError(text, Option(keyword).flag, code=code, mend=mend, option=keyword)


def doubt(code: str, text: Text, place: str = "", **facts: Any) -> Report:
    """The input may mean something else. `text` says how it was read, and how to change that."""
    return Report(code, joined([say("Please check."), text]), place, level="doubt", **facts)


class Notice(UserWarning):
    """Something that the user should know, though the work went on."""


Notify = Callable[[Report], None]


def warn(report: Report) -> None:
    """The default `Notify`, so that a program which passes none still hears."""
    if report.level != "progress":
        warnings.warn(report, Notice, stacklevel=2)


def unheard(report: Report) -> None:
    """The `Notify` for text that dotgrid wrote itself."""


def placed(place: str, message: str) -> str:
    return f"{place}: {message}" if place else message


@contextmanager
def located(place: str) -> Iterator[None]:
    """Give this place to any error inside that has none."""
    try:
        yield
    except DotgridError as error:
        error.place = error.place or place
        raise
