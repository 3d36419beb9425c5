"""The saved game, read and written: a puzzle file with a game's record in its fields."""

import re
from collections.abc import Sequence
from typing import Any

from dotgrid.errors import InputError, located
from dotgrid.notation import in_keywords, vocabulary
from dotgrid.play.record import Entry, Record, group_of
from dotgrid.play.voice import NAMES
from dotgrid.puzzles.playing import RESTART, Play, Position
from dotgrid.puzzles.puzzle import Puzzle, SavedLine
from dotgrid.reading.puzzle_file import format_puzzle
from dotgrid.words import Text, joined, say

# The first line and the last. Between them they show that no part of the file was lost.
OPENING, CLOSING = ("saved", "game"), ("saved", "end")
_BY = " by "


def format_game(puzzle: Puzzle, record: Record) -> str:
    def written(entry: Entry) -> str:
        return f"{entry.move}{_BY}{entry.player}" if entry.player else str(entry.move)

    fields = [("group", ", ".join(record.group))] if record.group else []
    fields += [
        ("names", record.names),
        *(("move", written(entry)) for entry in record.done),
        *(("undone", written(entry)) for entry in record.undone),
    ]
    if record.bookmark is not None:
        fields.append(("bookmark", str(record.bookmark)))
    fields.append(CLOSING)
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
            elif name == "bookmark" and value in map(str, range(_moves_in(puzzle) + 1)):
                record = record._replace(bookmark=int(value))
            else:
                line = f"{name}: {value[:40]}"
                raise _damaged("stray-line", say('"{line}" does not belong here.', line=line))
    return record._replace(done=tuple(entries["move"]), undone=tuple(entries["undone"]))


def _moves_in(puzzle: Puzzle) -> int:
    return sum(line.name in ("move", "undone") for line in puzzle.saved)


def _inside(lines: Sequence[SavedLine]) -> Sequence[SavedLine]:
    """A file written by hand may leave out both the opening and the closing line."""
    if not lines or lines[0][:2] != OPENING:
        return lines
    if len(lines) == 1 or lines[-1][:2] != CLOSING:
        raise InputError(
            say(
                "The saved game has lost its end, or has lines after it, and was left as it is. "
                'If the grid and the moves are right, make its last line "{line}".',
                line=": ".join(CLOSING),
            ),
            lines[-1].place,
            code="lost-end",
        )
    return lines[1:-1]


def _entry(play: Play, value: str) -> Entry:
    text, _, player = " ".join(value.split()).partition(_BY)
    if text.lower() == RESTART.verb:
        return Entry(RESTART)
    move = play.parse_move(text)
    # Only the exact form is taken: the forgiving reader could make a move out of damage.
    if move is None or str(move).lower() != text.lower():
        raise _damaged("not-a-move", say('"{move}" is not a move on this board.', move=value[:40]))
    return Entry(move, player)


def _after(play: Play, position: Position, entry: Entry) -> Position:
    try:
        return play.start if entry.move == RESTART else position.after(entry.move)
    except InputError as refusal:
        text = joined([say("This move cannot be made."), refusal.report.text])
        raise _damaged("impossible-move", text) from refusal


def _damaged(code: str, text: Text) -> InputError:
    mend = say("The saved game was left as it is. Correct this line, or delete it.")
    return InputError(joined([text, mend]), code=code)


def saved_answer(puzzle: Puzzle) -> Any:
    """What a saved game's moves amount to, for the kind's `check`."""
    play = puzzle.kind.play(puzzle.board, 0)
    return parse_record(puzzle, play).position(play).answer


def logged_answer(puzzle: Puzzle, log: str) -> Any | None:
    """What the moves in the reply to `log` amount to. None for any other text."""
    play = puzzle.kind.play(puzzle.board, 0)
    log, players = re.subn(vocabulary().log_player, "", log)
    entries = [
        (number, in_keywords(text.lower()))
        for number, text in re.findall(vocabulary().log_entry, log)
    ]
    if not entries or len(entries) != log.count(":") or not play.parse_move(entries[0][1]):
        return puzzle.kind.parse_answer(puzzle.board, log) if players else None
    position = play.start
    for expected, (number, text) in enumerate(entries, start=1):
        move = play.parse_move(text)
        if move is None or int(number) != expected:
            unread = say(
                "Cannot read move {number} of the log. Copy the whole log again.", number=expected
            )
            raise InputError(unread, code="bad-log")
        position = _after(play, position, Entry(move))
    return position.answer
