"""Playing a puzzle."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from dotgrid.api.read import Choice, Source, puzzles_in, read
from dotgrid.api.readers import ReadersSource, Who, one_reader
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, located, warn
from dotgrid.play import library, opening
from dotgrid.play.keeping import Keeping
from dotgrid.play.record import group_of
from dotgrid.play.shelf import Shelf
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.replies import sentences
from dotgrid.puzzles.verdict import Verdict
from dotgrid.system.languages import chosen_language
from dotgrid.words import Option, plain, say, speaking


class Game:
    """A game in progress: a line in, a reply out.

    `source` is a puzzle, a book or a saved game, or None for the last game. With `save=False`
    nothing is written. With `save=True` the game is kept as `dotgrid play` keeps it, and a path
    acts as `--save`. `players` is a number or the players' names. `puzzle` opens a book at one
    puzzle, or keeps it to several.

    Replies are for people, and their wording may change. A program reads `verdict`.
    """

    def __init__(
        self,
        source: Source | None = None,
        *,
        save: bool | str | PathLike[str] = False,
        players: int | str | Iterable[str] | None = None,
        for_: Who | None = None,
        readers: ReadersSource = None,
        language: str | None = None,
        puzzle: Choice = None,
        kind: str | None = None,
        notify: Notify = warn,
    ) -> None:
        reader = one_reader(for_, readers, None)
        asked = reader.layout.language if language is None else language
        chosen_language(asked)
        with located(Option("players").flag):
            group = None if players is None else group_of(players)
        book = _book(source, _target(save), bool(save), kind, notify)
        chosen = puzzles_in(read(book, puzzle=puzzle))
        self._language = chosen_language(asked, book.language)
        with speaking(self._language):
            self._open(book, chosen, save, group, notify)

    def _open(
        self,
        book: Book,
        chosen: Sequence[Puzzle],
        save: bool | str | PathLike[str],
        group: tuple[str, ...] | None,
        notify: Notify,
    ) -> None:
        target = _target(save)
        # One puzzle of a book is a place to start, from which `next` goes on.
        puzzles = puzzles_in(book) if len(chosen) == 1 and not target else chosen
        lone = _lone_game(book, puzzles, target, bool(save), notify)
        if lone:
            puzzles = (replace(lone.puzzle, number=puzzles[0].number),)
        elif save and book.path:
            library.remember_book(book.path.resolve())
        self._keeping = Keeping(puzzles, lone, bool(save), notify)
        if len(chosen) == 1:
            start = [each.number for each in puzzles].index(chosen[0].number)
        else:
            start = self._keeping.place_to_resume()
        self._shelf = Shelf(puzzles, start, self._keeping)
        game = self._shelf.own
        if group is not None:
            game.record = game.record._replace(group=group)
        self._greeting = game.in_words(self._shelf.greeting())
        self._keep(just_opened=True)

    @staticmethod
    def saved_games() -> list[Path]:
        """The files of this user's saved games, the last played first."""
        return library.games()

    @property
    def puzzle(self) -> Puzzle:
        """The one that is open. Like `verdict` and `path`, it takes no notice of a tutorial."""
        return self._shelf.own.puzzle

    @property
    def greeting(self) -> str:
        """What to say before the first line."""
        return self._greeting

    @property
    def summary(self) -> str:
        """The title, the size and the progress, in one line."""
        game = self._shelf.own
        with speaking(self._language):
            return game.in_words([sentences(game.heading, game.standing())])

    @property
    def prompt(self) -> str:
        """What to show while waiting for a line."""
        with speaking(self._language):
            # Translators: the prompt of the game at a terminal.
            return plain(say("Play:")) + " "

    @property
    def verdict(self) -> Verdict:
        """The moves so far, as `check` judges them."""
        from dotgrid.api.check import verdict_on

        puzzle, answer = self.puzzle, self._shelf.own.position.answer
        with speaking(self._language):
            return verdict_on(puzzle, answer).settled(puzzle.name)

    @property
    def ended(self) -> bool:
        """Whether the player has typed `quit`."""
        return self._shelf.session.ended

    @property
    def path(self) -> Path | None:
        """The file that holds the game as it stands. None where it is not saved."""
        return self._keeping.games[self._shelf.index].path(self._shelf.own.record)

    def send(self, line: str) -> str:
        """Obey one line and return the reply. Any change is on disk by then."""
        index = self._shelf.index
        with speaking(self._language):
            try:
                return self._shelf.reply(line)
            finally:
                self._keep(just_opened=index != self._shelf.index)

    def _keep(self, just_opened: bool) -> None:
        """Every game, in case an earlier write failed. The open one goes last, to be resumed."""
        for index in sorted(self._shelf.games, key=lambda index: index == self._shelf.index):
            is_new = just_opened and index == self._shelf.index
            self._keeping.games[index].keep(self._shelf.games[index].record, just_opened=is_new)


def _target(save: bool | str | PathLike[str]) -> Path | None:
    return None if isinstance(save, bool) else Path(save)


def _book(
    source: Source | None, target: Path | None, saves: bool, kind: str | None, notify: Notify
) -> Book:
    if source is None:
        last = target if target and target.exists() else opening.last_game()
        source = opening.saved_game(last, notify).path or last
        if saves and not target and (book := opening.book_of_game(source)):
            return book
    return read(source, kind=kind, notify=notify)


def _lone_game(
    book: Book, puzzles: Sequence[Puzzle], target: Path | None, saves: bool, notify: Notify
) -> opening.Opened | None:
    """None for several puzzles, whose games are opened one by one."""
    puzzle, *others = puzzles
    if others and target:
        text = say("A saved game holds one puzzle, and this book has several.")
        mend = say("Choose one with {option}.", option=Option("puzzle"))
        raise InputError(text, str(target), code="several-puzzles", mend=mend, option="puzzle")
    if others:
        return None
    if target:
        return opening.in_file(puzzle, target, notify)
    if not saves:
        return opening.Opened(puzzle)
    if puzzle.saved and book.path and book.path.is_file() and not book.is_markdown:
        return opening.saved_game(book.path, notify)
    return opening.in_library(puzzle, notify)
