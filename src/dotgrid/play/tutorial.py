"""A kind's lessons, played on boards of their own. Nothing of them is saved."""

from collections.abc import Iterator, Sequence

from dotgrid.errors import unheard
from dotgrid.notation import own_words
from dotgrid.play.own import command_table
from dotgrid.play.record import Record
from dotgrid.play.session import Session
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.lessons import Lesson, Step
from dotgrid.puzzles.playing import Command, Commands
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.replies import NOTHING, sentences
from dotgrid.words import Text, plain, say

LESSON = Commands()
"""The commands that only a lesson has."""
_THE_END = say("That is the whole tutorial. If you get lost, type stuck. Back to your own game.")


def lesson_puzzle(kind: Kind, lesson: Lesson) -> Puzzle:
    return Puzzle(kind, kind.board(lesson.rows, unheard))


def lesson_title(number: int, count: int) -> str:
    return plain(say("Lesson {number} of {count}", number=number, count=count))


class Tutorial:
    """A model game plays each step first. The player's board must come to read as its does."""

    session: Session
    _model: Session
    _step: Step

    def __init__(self, kind: Kind, names: str) -> None:
        self.is_over = False
        self._kind = kind
        self._prompts = self._teach(kind.tutorial.LESSONS, names)

    def _teach(self, lessons: Sequence[Lesson], names: str) -> Iterator[list[Text]]:
        for number, lesson in enumerate(lessons, start=1):
            puzzle, title = lesson_puzzle(self._kind, lesson), lesson_title(number, len(lessons))
            self.session = self._session(puzzle, title, names, LESSON.bound(self))
            self._model = self._session(puzzle, title, names, ())
            opening = [self.session.heading]
            for self._step in lesson.steps:
                self._start = _squares(self._model)
                self._model.answer(self._step.line)
                line = own_words(self._step.line)
                order = NOTHING if self._step.free else say("Type {line}.", line=line)
                yield [*opening, sentences(self._step.text, order)]
                opening, names = [], self.session.record.names

    def _session(
        self, puzzle: Puzzle, title: str, names: str, others: Sequence[Command]
    ) -> Session:
        play = self._kind.play(puzzle.board, 0)
        table = command_table(play, self._kind.has("hints"), others)
        return Session(puzzle, title, play, Record(names=names), table)

    def advance(self) -> list[Text]:
        prompt = next(self._prompts, None)
        self.is_over = prompt is None
        return prompt or [_THE_END]

    def follow(self, obeyed: str, before: Record) -> list[Text]:
        """What the teacher says after the reply to a line."""
        session, model = self.session, self._model
        if obeyed in ("again", "quit", *(command.name for command in LESSON)):
            return []
        now, goal = _squares(session), _squares(model)
        is_done = now == goal and (goal != self._start or obeyed == model.obeyed)
        if is_done or (session.position.solved and model.position.solved):
            return self.advance()
        if self._step.free:
            return [self._step.text] if obeyed in ("help", "stuck", "where") else []
        reminder = say("To go on, type {line}.", line=own_words(self._step.line))
        if any(square not in ends for square, *ends in zip(now, self._start, goal, strict=True)):
            session.go_to(before)
            return [sentences(say("Taken back, to keep to the lesson."), reminder)]
        return [reminder]

    @LESSON.add("skip", "Game", say("Does this step of the tutorial for you."), "", "next")
    def _skip(self, text: str) -> list[Text]:
        self.session.go_to(self._model.record._replace(names=self.session.record.names))
        return [*self._model.last, *self.advance()]

    @LESSON.add("stop", "Game", say("Leaves the tutorial for your own game."))
    def _stop(self, text: str) -> list[Text]:
        self.is_over = True
        return [say("Back to your own game.")]


def _squares(session: Session) -> list[Text]:
    return [session.position.at(square) for square in session.size.squares()]
