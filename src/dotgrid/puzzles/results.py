"""What a kind's solver gives back."""

from typing import Any, Protocol

from dotgrid.words import Text


class Solution(Protocol):
    """What a search found, and what it proved."""

    @property
    def answer(self) -> Any | None: ...

    @property
    def impossible(self) -> bool:
        """Proved to have no answer."""

    @property
    def total(self) -> int | None:
        """How many answers or shortest routes there are, where they were all counted."""

    def details(self) -> dict[str, object]:
        """The JSON fields, but for the count."""

    def describe(self, *, counted: bool) -> list[Text]:
        """The result in lines. `counted` says that a count was asked for."""
