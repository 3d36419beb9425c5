"""One line in, one reply out. Nothing here reads or writes a file."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from dotgrid.grid import Square
from dotgrid.notation import LONGEST_WORD, NotationError, folded, letter_named, tokens
from dotgrid.play import commands
from dotgrid.play.looks import Looks
from dotgrid.play.record import RESTART, Record
from dotgrid.play.words import NAMES, Voice, catalogue
from dotgrid.puzzles.playing import Command, Line, Message, Move, Play, Position, RefusalError, runs
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Hint

SEARCH_SECONDS = 2
"""The longest that the reply to a move waits for a search."""
MOST_WORDS = 12
"""In the reply to a move."""
MOST_LINES = 19
"""In any reply but the whole board: screen readers drop longer bursts."""

PADDING = " ,.;!"
# In "at3" the letters are a column, but in "row3" they are a command.
FIRST_WORD = re.compile(r"[a-z]{3,}|[a-z]+(?![a-z0-9])")


class Session:
    def __init__(self, puzzle: Puzzle, play: Play, record: Record) -> None:
        self.record = record
        self.position = record.position(play)
        self.ended = False
        self._puzzle = puzzle
        self._play = play
        self._commands = commands.table(play)
        self._words = catalogue(play)
        self._looks = Looks(puzzle.board.size)
        self._hint: Hint | None = None
        self._hints_given = 0
        self._last = self._greeting()
        self.greeting = self._say(self._last)

    def summary(self) -> str:
        """The game in one line, for a list of games."""
        return self._say([[self._title(), *self._standing()]])

    def reply(self, typed: str) -> str:
        line = folded("".join(map(_legible, typed))).strip(PADDING)
        if not line:
            return self._say([[Message("blank-line")]])
        try:
            self._last = self._obey(line)
        except RefusalError as refusal:
            self._last = [[refusal.message]]
        except NotationError as error:
            self._last = [[Message(error.name, **error.values)]]
        return self._say(self._last)

    def _say(self, lines: Iterable[Line]) -> str:
        return "\n".join(map(Voice(self._words, self.record.names).line, lines))

    def _title(self) -> Message:
        kind, title = self._puzzle.kind.english_title, self._puzzle.title
        name = "title" if title == kind else "own-title"
        return Message(name, title=title, kind=kind, size=str(self._puzzle.board.size))

    def _greeting(self) -> list[Line]:
        turn = list(chain(*self._turn()))
        if not self.position.moves:
            return [[self._title()], self._play.opening() + turn, [Message("get-help")]]
        resumed = [Message("resumed", moves=len(self.position.moves)), *self.position.standing()]
        return [[self._title()], resumed + turn, [Message("get-help-resumed")]]

    def _obey(self, line: str) -> list[Line]:
        if line == "?":
            return self._help("")
        first = FIRST_WORD.match(line)
        word = first[0] if first else ""
        if command := commands.named(self._commands, word):
            text = line[len(word) :].strip(PADDING + ":")
            if text == "?":
                return self._help(command.name)
            if text and not command.example:
                raise RefusalError("takes-nothing", command=command.name)
            return self._run(command, text)
        try:
            return self._run(self._command(self._play.implied(line)), line)
        except NotationError as error:
            if error.name != "not-a-square" or not word:
                raise
            later = (commands.named(self._commands, token) for token in tokens(line))
            if meant := next(filter(None, later), None):  # As in "show board" or "go left".
                raise self._unknown(word, meant) from error
            if error.values["word"] == word[:LONGEST_WORD] and not letter_named(word):
                raise self._unknown(word) from error
            raise

    def _command(self, word: str) -> Command:
        command = commands.named(self._commands, word)
        if command is None:
            raise self._unknown(word)
        return command

    def _unknown(self, word: str, meant: Command | None = None) -> RefusalError:
        word = word[:LONGEST_WORD]
        meant = meant or commands.nearest(self._commands, word)
        return RefusalError("unknown-word", word=word, command=meant.name)

    def _run(self, command: Command, text: str) -> list[Line]:
        looks, position, compact = self._looks, self.position, self.record.names == "compact"
        actions: dict[str, Callable[[], list[Line]]] = {
            "move": lambda: self._make(position.read(command.name, text, looks.cursor)),
            "board": lambda: looks.board(position, compact),
            "row": lambda: looks.row(position, text, compact),
            "column": lambda: looks.column(position, text, compact),
            "at": lambda: looks.at(position, text),
            "around": lambda: looks.around(position, text),
            "region": lambda: looks.region(position, text),
            "find": lambda: looks.find(position, text),
            "walk": lambda: looks.walk(position, command.name),
            "options": position.options,
            "status": lambda: [self._standing(), *self._turn()],
            "check": position.check,
            "log": self._log,
            "rules": lambda: [[Message("text", text=rule)] for rule in self._play.rules()],
            "again": lambda: self._last,
            "hint": lambda: self._give_hint(command, text),
            "help": lambda: self._help(text),
            "undo": self._undo,
            "redo": self._redo,
            "restart": self._restart,
            "names": lambda: self._set_names(text),
            "quit": self._quit,
        }
        lines = actions[command.action]()
        return lines if command.action in ("board", "again") else _packed(lines)

    def _make(self, moves: Sequence[Move]) -> list[Line]:
        position, record = self.position, self.record
        for move in moves:
            position, record = position.after(move), record.with_move(move)
        return self._arrive(record, position, "did", moves)

    def _undo(self) -> list[Line]:
        if not self.record.done:
            raise RefusalError("nothing-to-undo")
        record = self.record.after_undo()
        return self._arrive(record, record.position(self._play), "undid", [record.undone[0].move])

    def _redo(self) -> list[Line]:
        if not self.record.undone:
            raise RefusalError("nothing-to-redo")
        record = self.record.after_redo()
        return self._arrive(record, record.position(self._play), "did", [record.done[-1].move])

    def _restart(self) -> list[Line]:
        if not self.position.moves:
            raise RefusalError("no-moves")
        return self._arrive(self.record.with_move(RESTART), self._play.start, "did", [RESTART])

    def _arrive(
        self, record: Record, position: Position, tense: str, moves: Sequence[Move]
    ) -> list[Line]:
        """Go to a new position, and say what changed in the fullest way that is short enough."""
        before = self.position
        self.record, self.position, self._hint = record, position, None
        name = f"{tense}-{moves[0].verb}"
        if moves[0] == RESTART:
            return [[Message(name), *position.standing()], *self._turn()]
        things = [thing for move in moves for thing in move.things]
        squares = [thing for thing in things if isinstance(thing, Square)]
        named = Message(name, things=runs(squares) or things)
        counted = Message(f"{name}-count", count=len(things))
        outcomes = list(position.outcome(before))
        ways = ([head, *outcome] for outcome in outcomes for head in (named, counted))
        short = (way for way in ways if len(self._say([way]).split()) <= MOST_WORDS)
        return [next(short, outcomes[-1]), *self._turn()]

    def _turn(self) -> list[Line]:
        players = self.record.in_turn()
        return [[self._play.turn(players)]] if players and not self.position.solved else []

    def _standing(self) -> Line:
        made = Message("moves-made", moves=len(self.position.moves))
        return self.position.standing() + [made] * (not self.position.solved)

    def _log(self) -> list[Line]:
        entries = [
            [message] + [Message("by-player", player=entry.player)] * bool(entry.player)
            for message, entry in zip(self.position.log(), self.record.live, strict=True)
        ]
        return self.position.log_opening() + entries or [[Message("no-moves")]]

    def _give_hint(self, command: Command, text: str) -> list[Line]:
        if text not in ("", "play"):
            raise RefusalError("try-example", example=command.example)
        if self._hint is None:
            self._hint, self._hints_given = self._play.hint(self.position), 0
        hint = self._hint
        if text and hint.line:
            return self._obey(hint.line)
        if not hint.line:
            return [[Message("text", text=part)] for part in dict.fromkeys(hint[:3]) if part]
        self._hints_given = min(3, self._hints_given + 1)
        more = Message("hint-again" if self._hints_given < 3 else "hint-play")
        return [[Message("text", text=hint[self._hints_given - 1]), more]]

    def _help(self, text: str) -> list[Line]:
        if words := tokens(text):
            command = self._command(words[0])
            line = [Message("help-command", command=command.name, summary=command.summary)]
            return [
                line + [Message("help-example", example=command.example)] * bool(command.example)
            ]
        lines = [[self._play.how_to_move()]]
        for group in commands.GROUPS[1:]:
            names = [command.name for command in self._commands if command.group == group]
            lines.append([Message("help-group", group=group, commands=names)])
        return [*lines, [Message("help-more")]]

    def _set_names(self, text: str) -> list[Line]:
        if text not in NAMES:
            raise RefusalError("which-names")
        self.record = self.record._replace(names=text)
        return [[Message(f"names-{text}")]]

    def _quit(self) -> list[Line]:
        self.ended = True
        return [[Message("goodbye")]]


def _legible(character: str) -> str:
    """A control character is kept as a question mark, so that an arrow key never makes a move."""
    category = unicodedata.category(character)
    if category.startswith("Z") or character in "\t\n\v\f\r":
        return " "
    return {"Cc": "?", "Cn": "?", "Co": "?", "Cf": "", "Cs": ""}.get(category, character)


def _packed(lines: list[Line]) -> list[Line]:
    """The same messages, with several entries to a line where there are too many."""
    each = -(-len(lines) // MOST_LINES)
    return [list(chain(*lines[start : start + each])) for start in range(0, len(lines), each)]
