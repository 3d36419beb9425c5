"""What a kind of puzzle declares of itself. The rest of the program knows no more of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from dotgrid.errors import InputError, Notify
from dotgrid.grid import Labels, Size, Square
from dotgrid.puzzles.verdict import Verdict
from dotgrid.words import ENGLISH, Text, plain, say, speaking

if TYPE_CHECKING:
    from dotgrid.puzzles.parts import Files, Generator, Hints, Links, Sheets, Solver, Tutorial
    from dotgrid.puzzles.playing import Play

Family = Literal["flood", "shading", "filling"]
Capability = Literal["solver", "generator", "links", "files", "hints", "target", "tutorial"]
"""The modules that a kind's folder may lack."""


class Marks(NamedTuple):
    """What a square of the board may hold."""

    style: Literal["letters", "regions", "digits"]
    symbols: str = ""
    """Each mark of the clean form. Empty where any label will do."""
    blanks: tuple[str, ...] = ()
    """The marks of a square to fill in. The first is the one written."""
    holes: tuple[str, ...] = ()
    """The marks of a square that takes no part. The first is the one written."""
    walls: bool = False
    sizes: tuple[Size, ...] = ()
    """Empty where any size will do."""


class Field(NamedTuple):
    """A line of the puzzle file that belongs to the board."""

    parse: Callable[[Any, str], Any]
    """The board with this value."""
    format: Callable[[Any], str]
    """Empty where the board needs no such line."""
    json: Callable[[Any], dict[str, object]]
    other_names: tuple[str, ...] = ()
    on_sheet: Callable[[int], Text] | None = None
    """The sentence that gives its number on a sheet, for reading that back."""
    help: Text = Text()


class Foreign(NamedTuple):
    """Another program's link or file."""

    name: str
    opening: str
    """A pattern that matches its start, in any case."""
    game: str = ""
    """Its name in Simon Tatham's collection, whose saves hold a game ID."""


class NewOption(NamedTuple):
    """An option of `new`: one of its `choices`, or a number from `least` to `most`."""

    name: str
    help: Text
    default: int | str | None
    least: int | None = None
    most: int | None = None
    choices: tuple[int | str, ...] = ()


class Starter(NamedTuple):
    rows: Labels
    answer: str
    players: Text
    time: Text
    materials: Text


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Kind:
    """`KIND` in a folder's `__init__.py`. The folder's other parts load when they are asked for."""

    name: str
    """That of its folder."""
    title: Text
    family: Family
    marks: Marks
    starter: Starter
    board: Callable[[Labels, Notify], Any]
    """The board for a rectangle of a user's labels. Raises InputError with the squares at fault."""
    faults: Callable[[Labels], Iterator[InputError]]
    """Everything that keeps a draft from being a board."""
    an_answer: Text
    """What an answer is, as a phrase for help."""
    check: Callable[[Any, Any], Verdict]
    marked: Callable[[Any, Any], Mapping[Square, str]] = lambda board, answer: {}
    """The squares that an answer takes, each with what it writes there, if anything."""
    rated: Callable[[Any, Any, Verdict, float], Verdict] | None = None
    """Where answers differ in worth: adds how this one compares, searching for some seconds."""
    fields: Mapping[str, Field] = field(default_factory=dict)
    settings: tuple[NewOption, ...] = ()
    link: Foreign | None = None
    file: Foreign | None = None

    def __repr__(self) -> str:
        return f"<Kind {self.name}>"

    def __reduce__(self) -> tuple[Callable[[str], Kind], tuple[str]]:
        return declared_in, (self.name,)

    @cached_property
    def english_title(self) -> str:
        """As files may name the kind, whatever the language of the sheets."""
        with speaking(ENGLISH):
            return plain(self.title)

    def field_values(self, board: Any) -> dict[str, str]:
        """The lines that a file needs, beside the rows, to rebuild this board."""
        return {name: text for name, each in self.fields.items() if (text := each.format(board))}

    def details(self, board: Any) -> dict[str, object]:
        """The board's JSON beyond its rows."""
        return {key: it for each in self.fields.values() for key, it in each.json(board).items()}

    def parse_answer(self, board: Any, text: str) -> Any:
        return self._answers.parse_answer(board, text)

    def format_answer(self, answer: Any) -> str:
        return cast("str", self._answers.format_answer(answer))

    @cached_property
    def _answers(self) -> Any:
        """A family writes its answers one way."""
        return import_module(f"{__package__}.{self.family}.answers")

    def has(self, capability: Capability) -> bool:
        return find_spec(f"{__package__}.{self.name}.{capability}") is not None

    def play(self, board: Any, time_limit: float) -> Play:
        """The board as a game. `time_limit` bounds any search that a reply waits for."""
        return cast("Play", self._part("play").play(board, time_limit))

    def target(self, board: Any) -> Text:
        """What the player may aim at, where one answer can be better than another."""
        return cast("Text", self._part("target").target(board)) if self.has("target") else Text()

    @cached_property
    def sheets(self) -> Sheets:
        return cast("Sheets", self._part("sheets"))

    @cached_property
    def solver(self) -> Solver:
        lack = say("dotgrid cannot solve {kind}.", kind=self.title)
        return cast("Solver", self._optional("solver", lack))

    @cached_property
    def generator(self) -> Generator:
        lack = say("dotgrid cannot make new puzzles of {kind}.", kind=self.title)
        return cast("Generator", self._optional("generator", lack))

    @cached_property
    def links(self) -> Links:
        lack = say("dotgrid knows no link for {kind}.", kind=self.title)
        return cast("Links", self._optional("links", lack))

    @cached_property
    def files(self) -> Files:
        lack = say("dotgrid knows no other program's file for {kind}.", kind=self.title)
        return cast("Files", self._optional("files", lack))

    @cached_property
    def hints(self) -> Hints:
        lack = say("dotgrid has no hints for {kind}.", kind=self.title)
        return cast("Hints", self._optional("hints", lack))

    @cached_property
    def tutorial(self) -> Tutorial:
        lack = say("dotgrid has no tutorial for {kind}.", kind=self.title)
        return cast("Tutorial", self._optional("tutorial", lack))

    def _optional(self, capability: Capability, lack: Text) -> Any:
        if not self.has(capability):
            raise InputError(lack, code=f"no-{capability}")
        return self._part(capability)

    def _part(self, module: str) -> Any:
        return import_module(f"{__package__}.{self.name}.{module}")


def declared_in(folder: str) -> Kind:
    kind: Kind = import_module(f"{__package__}.{folder}").KIND
    return kind
