"""The keys under which a browser keeps each game. They are the same in any language."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence

from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.words import ENGLISH, plain, speaking


def game_keys(puzzles: Sequence[Puzzle]) -> list[list[str]]:
    """For each puzzle its key, and then those that pages of the first release may have used.

    A key comes from the board alone, so progress outlasts a new title or a new place in a book.
    """
    copies: Counter[str] = Counter()
    keys = []
    for puzzle, titles in zip(puzzles, _released_titles(puzzles), strict=True):
        kind = puzzle.kind.name
        board = [list(map("".join, puzzle.rows)), puzzle.kind.field_values(puzzle.board)]
        identity = json.dumps([kind, *board])
        copies[identity] += 1
        keys.append([_key("game", [kind, name, *board]) for name in (copies[identity], *titles)])
    return keys


def chosen_keys(games: Sequence[Sequence[str]]) -> list[str]:
    """A page keeps which game is open under both: the first release's, and one that lasts."""
    return [_key("chosen", [keys[age] for keys in games]) for age in (1, 0)]


def _released_titles(puzzles: Sequence[Puzzle]) -> list[list[str]]:
    """The likeliest comes first. Since the board is in the key too, a wrong guess finds nothing."""
    with speaking(ENGLISH):
        uses = Counter(puzzle.title for puzzle in puzzles)
        guesses = []
        for place, puzzle in enumerate(puzzles, start=1):
            titles = [puzzle.title, plain(puzzle.kind.title)]
            numbered = [f"{title}, puzzle {puzzle.number or place}" for title in titles]
            likeliest = titles[0] if uses[puzzle.title] == 1 else numbered[0]
            guesses.append(list(dict.fromkeys([likeliest, *titles, *numbered])))
    return guesses


def _key(purpose: str, identity: object) -> str:
    """Browsers may give all local files one store, so the key tells every puzzle apart."""
    return f"dotgrid-1-{purpose}-{hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:20]}"
