"""What one input holds."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dotgrid.books.manuscript import Manuscript
from dotgrid.puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from dotgrid.document import Block


class Book(NamedTuple):
    """A lone puzzle, or a Markdown file's prose and puzzles in their order."""

    name: str
    """Names the output files: a file's stem, a starter's name, or else the kind."""
    parts: tuple[Block | Puzzle, ...]
    is_markdown: bool = False
    path: Path | None = None
    manuscript: Manuscript | None = None
    """The Markdown that it was read from, answers and all."""
    language: str = ""
    """The tag that its front matter gives, such as `es`."""

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(part for part in self.parts if isinstance(part, Puzzle))

    def in_language(self, tag: str) -> Book:
        """Each puzzle knows it too, and keeps it when taken from the book."""
        parts = (replace(it, language=tag) if isinstance(it, Puzzle) else it for it in self.parts)
        return self._replace(parts=tuple(parts), language=tag) if tag else self
