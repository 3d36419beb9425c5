"""One line in, one reply out. Nothing here reads or writes a file."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import get_args

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.notation import tokens
from dotgrid.play import commands
from dotgrid.play.record import Record
from dotgrid.play.voice import NAMES, spoken
from dotgrid.puzzles.looking import LOOKS
from dotgrid.puzzles.playing import (
    RESTART,
    UNDO,
    Command,
    Commands,
    Group,
    Hint,
    Move,
    Play,
    Position,
)
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.replies import sentences
from dotgrid.words import Text, joined, literal, plain, plural, say

SEARCH_SECONDS = 2
"""The longest that the reply to a move waits for a search."""
MOST_WORDS = 12
"""In the reply to a move."""
MOST_LINES = 19
"""In any reply but the whole board: screen readers drop longer bursts."""

GROUPS: tuple[Group, ...] = get_args(Group)
OWN = Commands()
"""The commands about the game itself, which are the same for every family."""


def command_table(play: Play, hints: bool) -> list[Command]:
    """Every command of this game, in the order of the help."""
    own = [command for command in OWN if hints or command.name != "hint"]
    return sorted([*LOOKS, *own, *play.commands], key=lambda each: GROUPS.index(each.group))


def heading(puzzle: Puzzle, title: str) -> Text:
    kind, size = puzzle.kind.title, puzzle.board.size
    if title.rpartition(": ")[2] == plain(kind):
        return say("{title}, {size}.", title=title, size=size)
    return say("{title}: {kind}, {size}.", title=title, kind=kind, size=size)


class Session:
    """Keeps the moves, the turns and the hint in progress. To a command it is the `Scene`."""

    def __init__(self, puzzle: Puzzle, play: Play, record: Record) -> None:
        self.record = record
        self.position = record.position(play)
        self.size = puzzle.board.size
        self.cursor = Square(0, 0)
        self.ended = False
        self._puzzle = puzzle
        self._heading = heading(puzzle, puzzle.title)
        self._play = play
        self._commands = command_table(play, puzzle.kind.has("hints"))
        self._hint: Hint | None = None
        self._hints_given = 0
        self._last = self._greeting()
        self.greeting = self._say(self._last)

    @property
    def compact(self) -> bool:
        return self.record.names == "compact"

    @cached_property
    def _hinter(self) -> object:
        return self._puzzle.kind.hints.Hinter(self._puzzle.board)

    def summary(self) -> str:
        """The game in one line, for a list of games."""
        return self._say([sentences(self._heading, self._standing())])

    def reply(self, typed: str) -> str:
        line = commands.tidied(typed)
        if not line:
            return self._say([say("Type help for the commands.")])
        try:
            self._last = self._obey(line)
        except InputError as refusal:
            self._last = [sentences(refusal.report.text, refusal.report.mend)]
        return self._say(self._last)

    def make(self, *moves: Move) -> list[Text]:
        position, record = self.position, self.record
        for move in moves:
            position, record = position.after(move), record.with_move(move)
        return self._arrive(record, position, moves)

    def _say(self, lines: Iterable[Text]) -> str:
        return "\n".join([spoken(line, self.record.names) for line in lines])

    def _greeting(self) -> list[Text]:
        if moves := len(self.record.live):
            resumed = plural("Resumed after {n} move.", "Resumed after {n} moves.", moves)
            start = sentences(resumed, self.position.standing())
            advice = say("Type help for the commands, or restart to begin again.")
        else:
            start = self._play.opening
            advice = say("Type help for the commands, or rules for how to play.")
        return [self._heading, sentences(start, *self._turn()), advice]

    def _obey(self, line: str) -> list[Text]:
        if line == "?":
            return self._help("")
        first = commands.FIRST_WORD.match(line)
        word = first[0] if first else ""
        if command := commands.named(self._commands, word):
            text = line[len(word) :].strip(commands.PADDING + ":")
            if text == "?":
                return self._help(command.name)
            if text and not command.example:
                alone = say("Type {command} on its own.", command=command.name)
                raise InputError(alone, code="takes-nothing")
            return self._run(command, text)
        try:
            return self._run(commands.required(self._commands, self._play.implied(line)), line)
        except InputError as error:
            raise commands.misread(self._commands, line, word, error) from None

    def _run(self, command: Command, text: str) -> list[Text]:
        lines = command.run(self, text)
        return lines if command.name in ("board", "again") else _packed(lines)

    def _arrive(
        self, record: Record, position: Position, moves: Sequence[Move], undone: bool = False
    ) -> list[Text]:
        """Go to a new position, and say what changed in the fullest way that is short enough."""
        before = self.position
        self.record, self.position, self._hint = record, position, None
        if moves[0] == RESTART:
            deed = say("Undid the restart.") if undone else say("Restarted.")
            return [sentences(deed, position.standing()), *self._turn()]
        for way in position.told(before, moves, undone):
            if len(self._say([way]).split()) <= MOST_WORDS:
                break
        return [way, *self._turn()]

    def _turn(self) -> list[Text]:
        players = self.record.in_turn()
        return [self._play.turn(players)] if players and not self.position.solved else []

    def _standing(self) -> Text:
        if self.position.solved:
            return self.position.standing()
        made = plural("{n} move made.", "{n} moves made.", len(self.record.live))
        return sentences(self.position.standing(), made)

    @OWN.add("status", "Ask", say("Says how far you are."))
    def _status(self, text: str) -> list[Text]:
        return [self._standing(), *self._turn()]

    @OWN.add("check", "Ask", say("Judges the board by the rules."))
    def _check(self, text: str) -> list[Text]:
        return self.position.check()

    @OWN.add("log", "Ask", say("Lists the moves so far."))
    def _log(self, text: str) -> list[Text]:
        lines, entries = self.position.log(), self.record.live
        for at, entry in enumerate(entries, start=len(lines) - len(entries)):
            if entry.player:
                lines[at] = sentences(lines[at], say("By {player}.", player=entry.player))
        return lines or [say("No moves yet.")]

    @OWN.add("rules", "Ask", say("Says how to play."))
    def _rules(self, text: str) -> list[Text]:
        # As on the sheet: the rules tell of the letters themselves, so those are never spelt.
        rules = self._puzzle.kind.sheets.rules_in_words(self._puzzle.board)
        return [literal(plain(rule)) for rule in rules]

    @OWN.add("again", "Ask", say("Repeats the last reply."), "", "repeat")
    def _again(self, text: str) -> list[Text]:
        return self._last

    @OWN.add(
        "hint",
        "Ask",
        say("Says where to look. Ask again for why, then for the move. With play, makes the move."),
        "hint play",
    )
    def _give_hint(self, text: str) -> list[Text]:
        if text not in ("", "play"):
            example = say("Type it like this: {example}.", example="hint play")
            raise InputError(example, code="try-example")
        if self._hint is None:
            self._hint, self._hints_given = self._play.hint(self._hinter, self.position), 0
        step, parts = self._hint.step, self._hint[:3]
        if step is None:
            return [part for part in dict.fromkeys(parts) if part]
        if text:
            return self._undo("") if step == UNDO else self.make(step)
        self._hints_given = min(len(parts), self._hints_given + 1)
        is_last = self._hints_given == len(parts)
        more = say("Type hint play to do it.") if is_last else say("Type hint for more.")
        return [sentences(parts[self._hints_given - 1], more)]

    @OWN.add("help", "Ask", say("Lists the commands, or explains one."), "help row")
    def _help(self, text: str) -> list[Text]:
        if words := tokens(text):
            return [_explained(commands.required(self._commands, words[0]))]

        def names(group: Group) -> list[str]:
            return [command.name for command in self._commands if command.group == group]

        return [
            self._play.how_to_move,
            say("Look: {commands}.", commands=names("Look")),
            say("Walk: {commands}.", commands=names("Walk")),
            say("Ask: {commands}.", commands=names("Ask")),
            say("Game: {commands}.", commands=names("Game")),
            say("For more on a command, type it after help, like help row."),
        ]

    @OWN.add("undo", "Game", say("Takes back the last move."))
    def _undo(self, text: str) -> list[Text]:
        if not self.record.done:
            raise InputError(say("Nothing to undo."), code="nothing-to-undo")
        record = self.record.after_undo()
        position = record.position(self._play)
        return self._arrive(record, position, [record.undone[0].move], undone=True)

    @OWN.add("redo", "Game", say("Makes the move that you took back."))
    def _redo(self, text: str) -> list[Text]:
        if not self.record.undone:
            raise InputError(say("Nothing to redo."), code="nothing-to-redo")
        record = self.record.after_redo()
        return self._arrive(record, record.position(self._play), [record.done[-1].move])

    @OWN.add("restart", "Game", say("Starts the puzzle again. Undo brings the game back."))
    def _restart(self, text: str) -> list[Text]:
        if not self.record.live:
            raise InputError(say("No moves yet."), code="no-moves")
        return self._arrive(self.record.with_move(RESTART), self._play.start, [RESTART])

    @OWN.add(
        "names",
        "Game",
        say(
            "With words, says Alfa, Bravo. With letters, says A, B. "
            "With compact, gives rows without commas, for a braille display."
        ),
        "names words",
    )
    def _set_names(self, text: str) -> list[Text]:
        if text not in NAMES:
            which = say("Type names words, names letters or names compact.")
            raise InputError(which, code="which-names")
        self.record = self.record._replace(names=text)
        replies = {
            "letters": say("Letters: A, B, C."),
            "words": say("Words: Alfa, Bravo, Charlie."),
            "compact": say("Compact: rows have no commas."),
        }
        return [replies[text]]

    @OWN.add("quit", "Game", say("Leaves the game."), "", "exit")
    def _quit(self, text: str) -> list[Text]:
        self.ended = True
        return [say("Goodbye.")]


def _explained(command: Command) -> Text:
    line = say("{command}: {summary}", command=command.name, summary=command.summary)
    if not command.example:
        return line
    return sentences(line, say("Example: {example}.", example=command.example))


def _packed(lines: list[Text]) -> list[Text]:
    """The same sentences, with several entries to a line where there are too many."""
    if len(lines) <= MOST_LINES:
        return lines
    each = -(-len(lines) // MOST_LINES)
    return [joined(lines[start : start + each]) for start in range(0, len(lines), each)]
