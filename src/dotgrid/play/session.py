"""One game: a line in, a reply out. Nothing here reads or writes a file."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.notation import in_keywords, letter_named, own_words
from dotgrid.play import commands
from dotgrid.play.record import Record, called
from dotgrid.play.voice import spoken
from dotgrid.puzzles.parts import Hinter
from dotgrid.puzzles.playing import RESTART, Command, Hint, Move, Play, Position
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.replies import CUT, sentences
from dotgrid.words import Text, joined, plain, plural, say

SEARCH_SECONDS = 2
"""The longest that the reply to a move waits for a search."""
MOST_WORDS = 12
"""In the reply to a move."""
MOST_LINES = 19
"""In any reply but the whole board: screen readers drop longer bursts."""


def heading(puzzle: Puzzle, title: str) -> Text:
    kind, size = puzzle.kind.title, puzzle.board.size
    if title.rpartition(": ")[2] == plain(kind):
        return say("{title}, {size}.", title=title, size=size)
    return say("{title}: {kind}, {size}.", title=title, kind=kind, size=size)


class Session:
    """Keeps the moves, the turns and the hint in progress. To a command it is the `Scene`."""

    def __init__(
        self, puzzle: Puzzle, title: str, play: Play, record: Record, table: Sequence[Command]
    ) -> None:
        self.puzzle = puzzle
        self.heading = heading(puzzle, title)
        self.play = play
        self.table = table
        self.record = record
        self.position = record.position(play)
        self.size = puzzle.board.size
        self.cursor = Square(0, 0)
        self.ended = False
        self.hint: Hint | None = None
        self.hints_given = 0
        self.last: list[Text] = []
        self.rest: list[Text] = []
        """What the last list left for `more`."""
        self.obeyed = ""
        """The command of the last line. Empty where the line was refused."""

    @property
    def compact(self) -> bool:
        return self.record.names == "compact"

    @cached_property
    def hinter(self) -> Hinter:
        return self.puzzle.kind.hints.Hinter(self.puzzle.board)

    def in_words(self, lines: Iterable[Text]) -> str:
        return "\n".join([spoken(line, self.record.names) for line in lines])

    def greeting(self) -> list[Text]:
        if moves := len(self.record.live):
            resumed = plural("Resumed after {n} move.", "Resumed after {n} moves.", moves)
            start = sentences(resumed, self.position.standing())
            advice = say("Type help for the commands, or restart to begin again.")
        else:
            start = self.play.opening
            advice = say("Type help for the commands, or rules for how to play.")
            if commands.named(self.table, "tutorial"):
                advice = say("Type help, rules or tutorial.")
        return [self.heading, sentences(start, *self.turn()), advice]

    def command_in(self, typed: str) -> Command | None:
        return commands.named(self.table, commands.first_word(in_keywords(commands.tidied(typed))))

    def answer(self, typed: str) -> list[Text]:
        line, self.obeyed = in_keywords(commands.tidied(typed)), ""
        if not line:
            return [say("Type help for the commands.")]
        try:
            self.last = self._understand(line)
        except InputError as refusal:
            self.last = [sentences(refusal.report.text, refusal.report.mend)]
        return self.last

    def _understand(self, line: str) -> list[Text]:
        """A short form or a phrase counts only where the line means nothing as it stands."""
        try:
            return self._obey(line)
        except InputError as refusal:
            is_stray_letter = refusal.code == "unknown-letter" and len(line) == 1
            if refusal.code not in commands.UNREAD and not is_stray_letter:
                raise
            if longer := commands.reworded(self.table, line):
                return self._obey(longer)
            raise commands.misread(self.table, line, refusal) from None

    def _obey(self, line: str) -> list[Text]:
        word = commands.first_word(line)
        command = commands.named(self.table, word)
        if command is None or letter_named(word):  # A braille keyboard's M is "more".
            try:
                return self._run(commands.required(self.table, self.play.implied(line)), line)
            except InputError as refusal:
                if command is None or refusal.code not in (*commands.UNREAD, "unknown-letter"):
                    raise
        text = line[len(word) :].strip(commands.PADDING + ":")
        if text == "?":
            return self._run(commands.required(self.table, "help"), command.name)
        if text and not command.example:
            alone = say("Type {command} on its own.", command=own_words(command.name))
            raise InputError(alone, code="takes-nothing")
        return self._run(command, text)

    def _run(self, command: Command, text: str) -> list[Text]:
        lines = command.run(self, text)
        self.obeyed = command.name
        if command.name == "again":
            return lines
        cut = next((at for at, line in enumerate(lines) if line is CUT), len(lines))
        lines, self.rest = lines[:cut], lines[cut + 1 :]
        return lines if command.name == "board" else _packed(lines)

    def make(self, *moves: Move) -> list[Text]:
        position, record = self.position, self.record
        for move in moves:
            position, record = position.after(move), record.with_move(move)
        return self.arrive(record, position, moves)

    def go_to(self, record: Record) -> None:
        self.record, self.position, self.hint = record, record.position(self.play), None

    def arrive(
        self, record: Record, position: Position, moves: Sequence[Move], undone: bool = False
    ) -> list[Text]:
        """Go to a new position, and say what changed in the fullest way that is short enough."""
        before = self.position
        self.record, self.position, self.hint = record, position, None
        if moves[0] == RESTART:
            deed = say("Undid the restart.") if undone else say("Restarted.")
            return [sentences(deed, position.standing()), *self.turn()]
        for way in position.told(before, moves, undone):
            if len(self.in_words([way]).split()) <= MOST_WORDS:
                break
        return [way, *self.turn()]

    def turn(self) -> list[Text]:
        players = list(map(called, self.record.in_turn()))
        return [self.play.turn(players)] if players and not self.position.solved else []

    def standing(self) -> Text:
        if self.position.solved:
            return self.position.standing()
        made = plural("{n} move made.", "{n} moves made.", len(self.record.live))
        return sentences(self.position.standing(), made)


def _packed(lines: list[Text]) -> list[Text]:
    """The same sentences, with several entries to a line where there are too many."""
    if len(lines) <= MOST_LINES:
        return lines
    each = -(-len(lines) // MOST_LINES)
    return [joined(lines[start : start + each]) for start in range(0, len(lines), each)]
