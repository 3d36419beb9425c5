"""Thousands of games played at once, each in its own bit of Python's long integers.

Game number `n` is *lane* `n`, and a set of lanes is an int. A *column* is the set of lanes in which
one patch is hidden, so one `&` or `|` works on that patch in every game. A *row* is the other way
round: one game, as a string with a 0 or a 1 for each column.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import compress, count
from operator import or_

from dotgrid.puzzles.flood.solve.patches import Patches
from dotgrid.system.deadline import Deadline

_ONES = bytes.maketrans(b"01", b"\0\1")
_ZEROS = bytes.maketrans(b"01", b"\1\0")
_BYTES_FOR_ROWS = 150_000_000
_BYTES_AROUND_A_ROW = 200


class Lanes:
    def __init__(self, patches: Patches, hidden: list[int], width: int) -> None:
        self.hidden = hidden
        self.every = every = (1 << width) - 1
        self._patches = patches
        # For each letter, the patches that may still expose others, and in which lanes.
        self._front: list[dict[int, int]] = [{} for _ in patches.letters]
        for patch, lanes in enumerate(hidden):
            if lanes != every:
                beside_hidden = 0
                for other in patches.neighbours[patch]:
                    beside_hidden |= hidden[other]
                if beside_hidden and (front := beside_hidden & ~lanes):
                    self._front[patches.letter_of[patch]][patch] = front
        self.hiding = [every] * len(patches.letters)
        """For each letter, the lanes in which some patch of it was hidden when last looked at."""
        self._newly_exposed_letters()

    @classmethod
    def trying_each_letter(cls, patches: Patches, hidden: Sequence[int], width: int) -> "Lanes":
        """Game `n` after letter `k` is lane `k * width + n`."""
        letters = len(patches.letters)
        lanes = cls(patches, repeated(hidden, width, letters), width * letters)
        lanes.play(blocks(width, letters))
        return lanes

    def play(self, moves: Sequence[int]) -> None:
        """Play each letter in its own set of lanes."""
        self._take(
            [
                (patch, lanes & chosen)
                for chosen, front in zip(moves, self._front, strict=True)
                if chosen
                for patch, lanes in front.items()
                if lanes & chosen
            ]
        )

    def finish_letters(self) -> None:
        """Make every finishing move that has come within reach, and those that these allow."""
        while any(moves := self._newly_exposed_letters()):
            self.play(moves)

    def by_least_steps(self, most: int, deadline: Deadline) -> list[int]:
        """The lanes that need at least 0 more steps, 1, and so on up to `most`.

        It plays them out in an easier game, where a step takes the whole border.
        """
        levels = []
        open_before = self.every
        for steps in range(most + 1):
            deadline.check()
            if steps:
                border = [item for front in self._front for item in front.items()]
                self._front = [{} for _ in self._front]
                self._take(border)
                self.finish_letters()
            still_open = reduce(or_, self.hiding, 0)
            levels.append(open_before ^ still_open)
            open_before = still_open
            if not still_open:
                break
        return levels

    def _take(self, taken: list[tuple[int, int]]) -> None:
        hidden, fronts = self.hidden, self._front
        neighbours, letter_of = self._patches.neighbours, self._patches.letter_of
        for patch, lanes in taken:
            for other in neighbours[patch]:
                if exposed := hidden[other] & lanes:
                    hidden[other] ^= exposed
                    front = fronts[letter_of[other]]
                    front[other] = front[other] | exposed if other in front else exposed

    def _newly_exposed_letters(self) -> list[int]:
        """For each letter, the lanes in which its last hidden patch has just been exposed."""
        hidden, changes = self.hidden, []
        for letter, before in enumerate(self.hiding):
            now = 0
            for patch in self._patches.farthest_first[letter]:
                now |= hidden[patch]
                if now == before:
                    break
            self.hiding[letter] = now
            changes.append(before ^ now)
        return changes


def most_games(patches: Patches) -> int:
    """How many games fit in memory at once, with every letter tried in each."""
    row = len(patches.depths) + _BYTES_AROUND_A_ROW
    return _BYTES_FOR_ROWS // (row * max(1, len(patches.letters)))


def blocks(width: int, number: int) -> list[int]:
    """The first `width` lanes, then the next, and so on."""
    return [((1 << width) - 1) << (block * width) for block in range(number)]


def repeated(columns: Sequence[int], width: int, times: int) -> list[int]:
    every = (1 << width * times) - 1
    doublings = [width << power for power in range((times - 1).bit_length())]
    longer = dict.fromkeys(columns, 0)
    for column in longer:
        lanes = column
        for shift in doublings:
            lanes |= lanes << shift
        longer[column] = lanes & every
    return [longer[column] for column in columns]


def numbers(lanes: int) -> Iterator[int]:
    return compress(count(), f"{lanes:b}"[::-1].encode().translate(_ONES))


class Rows:
    """Columns turned into rows, by slicing one long string."""

    def __init__(self, columns: Sequence[int], width: int) -> None:
        self._width = width
        digits = f"0{width}b"
        self._text = b"".join([format(column, digits).encode() for column in columns])

    def of(self, lanes: int, deadline: Deadline) -> Iterator[tuple[bytes, int]]:
        """Each lane's row and number."""
        text, width = self._text, self._width
        for lane in numbers(lanes):
            deadline.check()
            yield text[width - 1 - lane :: width], lane


def columns_of(rows: Sequence[bytes]) -> list[int]:
    text, length = b"".join(reversed(rows)), len(rows[0])
    return [int(text[column::length], 2) for column in range(length)]


def undominated(rows: Sequence[bytes], deadline: Deadline) -> Iterator[bytes]:
    """Of different rows, those for which no other hides only a part of what they hide."""
    columns, every = columns_of(rows), (1 << len(rows)) - 1
    for lane, row in enumerate(rows):
        deadline.check()
        # Every other game hides some patch that this one has exposed.
        if reduce(or_, compress(columns, row.translate(_ZEROS)), 1 << lane) == every:
            yield row
