"""A player's sitting: the games of one book or of a lone puzzle, and any tutorial in progress."""

from collections.abc import Sequence

from dotgrid.errors import InputError
from dotgrid.notation import tokens, vocabulary
from dotgrid.play.keeping import Keeping
from dotgrid.play.own import command_table
from dotgrid.play.record import Progress
from dotgrid.play.session import SEARCH_SECONDS, Session
from dotgrid.play.tutorial import Tutorial
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.playing import Command, Commands
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.replies import NOTHING, first_few, sentences
from dotgrid.words import Text, plural, say

SHELF = Commands()


def shelf_commands(kind: Kind, commands: Sequence[Command] = SHELF) -> list[Command]:
    return [each for each in commands if each.name != "tutorial" or kind.has("tutorial")]


class Shelf:
    def __init__(self, puzzles: Sequence[Puzzle], index: int, keeping: Keeping) -> None:
        self.index = index
        self.games: dict[int, Session] = {}
        """Those that were opened."""
        self._puzzles = puzzles
        self._numbers = [puzzle.number or n for n, puzzle in enumerate(puzzles, start=1)]
        self._keeping = keeping
        self._tutorial: Tutorial | None = None
        self.own = self._game(index)
        """The player's own game, also during a tutorial."""

    @property
    def session(self) -> Session:
        """The game that the next line goes to."""
        return self._tutorial.session if self._tutorial else self.own

    def greeting(self) -> list[Text]:
        lines = self.own.greeting()
        if len(self._puzzles) > 1:
            lines[-1] = sentences(lines[-1], say("For the other puzzles, type list."))
        self.own.last = lines
        return lines

    def reply(self, typed: str) -> str:
        session, tutorial = self.session, self._tutorial
        if tutorial and self.own.command_in(typed) and not session.command_in(typed):
            return session.in_words([say("First type stop, to leave the tutorial.")])
        record, position = session.record, session.position
        lines = said = session.answer(typed)
        if tutorial:
            lines = [*said, *tutorial.follow(session.obeyed, record)]
            if tutorial.is_over:
                self._tutorial = None
                lines.append(sentences(self.own.heading, self.own.standing()))
        elif len(self._puzzles) > 1 and session.position.solved and not position.solved:
            lines = [*said, say("Type next for another puzzle.")]
        if said is session.last:
            self.session.last = lines
        return self.session.in_words(lines)

    def _game(self, index: int) -> Session:
        if index not in self.games:
            puzzle = self._puzzles[index]
            play = puzzle.kind.play(puzzle.board, SEARCH_SECONDS)
            others = shelf_commands(puzzle.kind, SHELF.bound(self))
            table = command_table(play, puzzle.kind.has("hints"), others)
            record = self._keeping.record(index, play)
            self.games[index] = Session(puzzle, puzzle.name, play, record, table)
        return self.games[index]

    def _progress(self, index: int) -> Progress:
        game = self.games.get(index)
        return game.record.progress(game.position) if game else self._keeping.progress(index)

    def _open(self, index: int) -> list[Text]:
        """The way of speaking and the players come along to a game not yet begun."""
        left, game = self.own.record, self._game(index)
        if not game.record.done:
            game.record = game.record._replace(names=left.names, group=left.group)
        self.index, self.own = index, game
        return self.greeting()[:-1]

    @SHELF.add("tutorial", "Ask", say("Teaches the rules and the commands, on tiny boards."))
    def _teach(self, text: str) -> list[Text]:
        self._tutorial = Tutorial(self.own.puzzle.kind, self.own.record.names)
        ways = say("Tutorial. Your own game is kept. Type skip to pass a step, or stop to leave.")
        return [ways, *self._tutorial.advance()]

    @SHELF.add("send", "Game", say("Gives your answer as two lines, to copy to your helper."))
    def _send(self, text: str) -> list[Text]:
        game = self.own
        if game.position.answer == game.play.start.answer:
            raise InputError(say("There is no answer to send yet."), code="no-answer")
        answer = game.puzzle.kind.format_answer(game.position.answer)
        # Translators: check knows these two lines by the vocabulary's `label` and `preface`.
        label = say("From dotgrid: {heading}", heading=game.heading)
        return [label, say("My answer: {answer}", answer=answer)]

    @SHELF.add("list", "Book", say("Lists a book's puzzles, and what is solved and begun."))
    def _list(self, text: str) -> list[Text]:
        states = [self._progress(index) for index in range(len(self._puzzles))]
        count = plural(
            "{n} puzzle: {solved} solved, {begun} begun.",
            "{n} puzzles: {solved} solved, {begun} begun.",
            len(states),
            solved=states.count("solved"),
            begun=states.count("begun"),
        )
        how = say("To open one, type puzzle and its number.") if len(states) > 1 else NOTHING
        return [
            sentences(count, how),
            *first_few(list(map(self._entry, range(len(states)), states))),
        ]

    def _entry(self, index: int, progress: Progress) -> Text:
        puzzle = self._puzzles[index]
        name = say("{title}, {size}.", title=puzzle.name, size=puzzle.board.size)
        state = {"solved": say("Solved."), "begun": say("Begun."), "new": NOTHING}[progress]
        return sentences(name, state, say("Open now.") if index == self.index else NOTHING)

    @SHELF.add("next", "Book", say("Opens the next puzzle that is not solved."))
    def _next(self, text: str) -> list[Text]:
        for index in (*range(self.index + 1, len(self._puzzles)), *range(self.index)):
            if self._progress(index) != "solved":
                return self._open(index)
        if len(self._puzzles) == 1:
            raise InputError(say("This is the only puzzle."), code="only-puzzle")
        raise InputError(say("Every other puzzle is solved."), code="all-solved")

    @SHELF.add("puzzle", "Book", say("Opens a puzzle by its number."), "puzzle 1")
    def _choose(self, text: str) -> list[Text]:
        word = " ".join(tokens(text))
        number = str(vocabulary().number_words.get(word, word))
        numbers = list(map(str, self._numbers))
        if number not in numbers:
            raise InputError(say("Name a puzzle by its number in list."), code="which-puzzle")
        return self._open(numbers.index(number))
