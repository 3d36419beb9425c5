"""Replies and hints in play, each through `Game.send` with its save to disk."""

import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import dotgrid
from benchmarks.measuring import EMPTY_COMMAND, Figure, corpus, race, seconds
from dotgrid.grid import Square

LOOKS = ("board", "row 9", "column h", "at h9", "around h9", "region", "find c", "options")
ASKS = ("right", "status", "check", "log", "undo", "redo")
REPLY_SHARE = 0.3
"""Of an empty command's time: about 25 ms."""
ROUNDS = 3
HINT_SECONDS = 1


def _game(kind: str, record: dict[str, Any], folder: str) -> dotgrid.Game:
    path = Path(tempfile.mkdtemp(dir=folder), f"puzzle.{kind}")
    path.write_text("\n".join(record["rows"]))
    return dotgrid.Game(path, save=path.with_stem("game"), notify=lambda notice: None)


def _answer(record: dict[str, Any]) -> list[str]:
    """The published answer, a letter or a square to a line."""
    if "route" in record:
        return list(record["route"])
    marks = ((r, c, mark) for r, row in enumerate(record["key"]) for c, mark in enumerate(row))
    return [str(Square(row, column)) for row, column, mark in marks if mark in "LITS"]


def _time(game: dotgrid.Game, line: str) -> float:
    return seconds(partial(game.send, line))


def _spread(times: list[float]) -> str:
    return f"median {median(times) * 1000:.1f} ms, worst {max(times) * 1000:.0f} ms"


def _replies(kind: str, folder: str) -> Figure:
    """The largest puzzle is played to its last move, with every look twenty times on the way."""
    record = max(corpus(kind), key=lambda each: len(each["rows"]) * len(each["rows"][0].split()))
    moves, lines = _answer(record), []
    for number, move in enumerate(moves[:-1]):
        lines.append(move)
        if number % (len(moves) // 20 or 1) == 0:
            lines += (*LOOKS, *ASKS)
    rounds, empty = [], []
    for _ in range(ROUNDS):
        game = _game(kind, record, folder)
        rounds.append([_time(game, line) for line in lines])
        empty += race(EMPTY_COMMAND, rounds=1)
    times = [min(each) for each in zip(*rounds, strict=True)]
    share = max(times) / min(empty)
    return Figure(
        f"A move or a look, {kind} {game.puzzle.board.size}",
        f"{_spread(times)}, which is {share:.2f} times an empty typer command",
        f"{REPLY_SHARE} times",
        share <= REPLY_SHARE,
    )


def _hints_and_finishes(kind: str, folder: str) -> Iterator[Figure]:
    """A hint at the start and another halfway, each in a game just opened. The slower counts."""
    hints, finishes = [], []
    for record in corpus(kind):
        moves = _answer(record)
        fresh, halfway = _game(kind, record, folder), _game(kind, record, folder)
        halfway.send(" ".join(moves[: len(moves) // 2]))
        hints.append(max(_time(fresh, "hint"), _time(halfway, "hint")))
        fresh.send(" ".join(moves[:-1]))
        finishes.append(_time(fresh, moves[-1]))
        assert fresh.verdict.status == "solved"
    quick = sum(each <= HINT_SECONDS for each in hints) / len(hints)
    yield Figure(
        f"A hint, on {len(hints)} {kind} puzzles",
        f"{quick:.1%} within 1 s, {_spread(hints)}",
        "95%",
        quick >= 0.95,
    )
    yield Figure(f"The move that finishes, on {len(finishes)} {kind} puzzles", _spread(finishes))


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        # The benchmark's games must not join the user's own list.
        os.environ["XDG_STATE_HOME"] = folder
        for kind in ("flood", "lits"):
            yield _replies(kind, folder)
            yield from _hints_and_finishes(kind, folder)
