"""The saved game, read and written: a puzzle file with a game's record in its fields."""

import re
from collections.abc import Sequence
from typing import Any

from dotgrid.errors import InputError, located
from dotgrid.play.record import RESTART, Entry, Record, group_of
from dotgrid.play.words import NAMES, Voice, catalogue
from dotgrid.puzzles.playing import Play, Position, RefusalError
from dotgrid.puzzles.puzzle import Puzzle, SavedLine
from dotgrid.reading.puzzle_file import format_puzzle

# The first line and the last. Between them they show that no part of the file was lost.
OPENING, CLOSING = ("saved", "game"), ("saved", "end")
_BY = " by "
_MEND = "The saved game was left as it is. Correct this line, or delete it."
_LOG_ENTRY = re.compile(r"\bmove (\d{1,6}): ([^.\n]*)", re.IGNORECASE)
_LOG_PLAYER = re.compile(r"(?<=\.) By [^:,\n]{1,30}?\.(?= Move \d+:|\s*$)", re.MULTILINE)


def format_game(puzzle: Puzzle, play: Play, record: Record) -> str:
    def written(entry: Entry) -> str:
        move = RESTART.verb if entry.move == RESTART else play.format_move(entry.move)
        return move + (_BY + entry.player if entry.player else "")

    fields = [
        *[("group", ", ".join(record.group))] * bool(record.group),
        ("names", record.names),
        *(("move", written(entry)) for entry in record.done),
        *(("undone", written(entry)) for entry in record.undone),
        CLOSING,
    ]
    return f"{': '.join(OPENING)}\nformat: 1\n{format_puzzle(puzzle, fields)}"


def parse_record(puzzle: Puzzle, play: Play) -> Record:
    """Replays every move, so that a game which could not have been played is refused."""
    record, position = Record(), play.start
    entries: dict[str, list[Entry]] = {"move": [], "undone": []}
    for name, value, place in _inside(puzzle.saved):
        with located(place):
            if name == "undone" or (name == "move" and not entries["undone"]):
                entries[name].append(_entry(play, value))
                position = _after(play, position, entries[name][-1])
            elif name == "group":
                record = record._replace(group=group_of(value))
            elif name == "names" and value.lower() in NAMES:
                record = record._replace(names=value.lower())
            else:
                raise InputError(f'"{name}: {value[:40]}" does not belong here. {_MEND}')
    return record._replace(done=tuple(entries["move"]), undone=tuple(entries["undone"]))


def _inside(lines: Sequence[SavedLine]) -> Sequence[SavedLine]:
    """A file written by hand may leave out both the opening and the closing line."""
    if not lines or lines[0][:2] != OPENING:
        return lines
    if len(lines) == 1 or lines[-1][:2] != CLOSING:
        raise InputError(
            "The saved game has lost its end, or has lines after it, and was left as it is. "
            f'If the grid and the moves are right, make its last line "{": ".join(CLOSING)}".',
            lines[-1].place,
        )
    return lines[1:-1]


def _entry(play: Play, value: str) -> Entry:
    text, _, player = " ".join(value.split()).partition(_BY)
    if text.lower() == RESTART.verb:
        return Entry(RESTART)
    move = play.parse_move(text)
    # Only the exact form is taken: the forgiving reader could make a move out of damage.
    if move is None or play.format_move(move).lower() != text.lower():
        raise InputError(f'"{value[:40]}" is not a move on this board. {_MEND}')
    return Entry(move, player)


def _after(play: Play, position: Position, entry: Entry) -> Position:
    try:
        return play.start if entry.move == RESTART else position.after(entry.move)
    except RefusalError as refusal:
        reason = Voice(catalogue(play), NAMES[0]).line([refusal.message]).split(". ")[0]
        raise InputError(f"This move cannot be made. {reason}. {_MEND}") from refusal


def saved_answer(puzzle: Puzzle) -> Any:
    """What a saved game's moves amount to, for the kind's `check`."""
    play = puzzle.kind.play(puzzle.board, 0)
    return parse_record(puzzle, play).position(play).answer


def logged_answer(puzzle: Puzzle, log: str) -> Any | None:
    """What the moves in the reply to `log` amount to. None for any other text."""
    play = puzzle.kind.play(puzzle.board, 0)
    log, players = _LOG_PLAYER.subn("", log)
    entries = _LOG_ENTRY.findall(log)
    if not entries or len(entries) != log.count(":") or not play.parse_move(entries[0][1]):
        return puzzle.kind.parse_answer(puzzle.board, log) if players else None
    position = play.start
    for expected, (number, text) in enumerate(entries, start=1):
        move = play.parse_move(text)
        if move is None or int(number) != expected:
            raise InputError(f"Cannot read move {expected} of the log. Copy the whole log again.")
        position = _after(play, position, Entry(move))
    return position.answer
