"""Playing a puzzle."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from dotgrid.api.read import Choice, Source, load, read
from dotgrid.errors import Notify, Report, located, warn
from dotgrid.play import library, opening
from dotgrid.play.record import Record, group_of
from dotgrid.play.saved import format_game, parse_record
from dotgrid.play.savefile import SaveFile
from dotgrid.play.session import SEARCH_SECONDS, Session
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.verdict import Verdict
from dotgrid.words import Option, say


class Game:
    """A game in progress: a line in, a reply out.

    `source` is a puzzle or a saved game, or None for the last game played. With `save=False`
    nothing is written. With `save=True` the game is kept as `dotgrid play` keeps it, and a path
    acts as `--save`. `players` is a number or the players' names.

    Replies are for people, and their wording may change. A program reads `verdict`.
    """

    def __init__(
        self,
        source: Source | None = None,
        *,
        save: bool | str | PathLike[str] = False,
        players: int | str | Iterable[str] | None = None,
        puzzle: Choice = None,
        kind: str | None = None,
        notify: Notify = warn,
    ) -> None:
        with located(Option("players").flag):
            group = None if players is None else group_of(players)
        self._puzzle, path, content = _open(source, save, puzzle, kind, notify)
        self._play = self._puzzle.kind.play(self._puzzle.board, SEARCH_SECONDS)
        record = parse_record(self._puzzle, self._play)
        self._on_disk: Record | None = record if content else None
        if group is not None:
            record = record._replace(group=group)
        self._session = Session(self._puzzle, self._play, record)
        self._file = SaveFile(path, content, notify) if path else None
        self._notify = notify
        self._is_listed = True
        self._keep()
        if content and self._on_disk == record:
            self._remember()

    @staticmethod
    def saved_games() -> list[Path]:
        """The files of this user's saved games, the last played first."""
        return library.games()

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def greeting(self) -> str:
        """What to say before the first line."""
        return self._session.greeting

    @property
    def summary(self) -> str:
        """The title, the size and the progress, in one line."""
        return self._session.summary()

    @property
    def verdict(self) -> Verdict:
        """The moves so far, as `check` judges them."""
        return self._puzzle.kind.check(self._puzzle.board, self._session.position.answer)

    @property
    def ended(self) -> bool:
        """Whether the player has typed `quit`."""
        return self._session.ended

    @property
    def path(self) -> Path | None:
        """The file that holds the game as it stands. None where it is not saved."""
        return self._file.path if self._file and self._on_disk == self._session.record else None

    def send(self, line: str) -> str:
        """Obey one line and return the reply. Any change is on disk by then."""
        try:
            return self._session.reply(line)
        finally:
            self._keep()

    def _keep(self) -> None:
        record = self._session.record
        if self._file is None or record == self._on_disk:
            return
        if self._file.write(format_game(self._puzzle, record).encode()):
            self._on_disk = record
            self._remember()

    def _remember(self) -> None:
        assert self._file
        try:
            library.remember(self._file.path)
        except OSError as error:
            if self._is_listed:
                text = say(
                    "The game is saved, but cannot join the list of games: {cause}.",
                    cause=str(error.strerror),
                )
                mend = say("To resume it, run: dotgrid play {path}", path=str(self._file.path))
                self._notify(Report("game-not-listed", text, mend=mend))
            self._is_listed = False


def _open(
    source: Source | None,
    save: bool | str | PathLike[str],
    choice: Choice,
    kind: str | None,
    notify: Notify,
) -> opening.Opened:
    target = None if isinstance(save, bool) else Path(save)
    if source is None:
        last = target if target and target.exists() else opening.last_game()
        source = opening.saved_game(last, notify).path or last
    book = read(source, puzzle=choice, kind=kind, notify=notify)
    puzzle = load(book)
    if target:
        return opening.in_file(puzzle, target, notify)
    if not save:
        return opening.Opened(puzzle)
    if puzzle.saved and book.path and book.path.is_file() and not book.is_markdown:
        return opening.saved_game(book.path, notify)
    return opening.in_library(puzzle, notify)
