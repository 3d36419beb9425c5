"""A sitting's games on disk: a file for each puzzle that was opened."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from dotgrid.errors import InputError, Notify, Report, unheard
from dotgrid.play import library, opening
from dotgrid.play.opening import Opened
from dotgrid.play.record import Progress, Record
from dotgrid.play.saved import format_game, parse_record
from dotgrid.play.savefile import SaveFile
from dotgrid.puzzles.playing import Play
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.words import say


class KeptGame:
    """With no path, it is kept nowhere."""

    def __init__(self, opened: Opened, play: Play, notify: Notify) -> None:
        self.puzzle, path, content = opened
        self.first_record = parse_record(self.puzzle, play)
        self._on_disk = self.first_record if content else None
        self._file = SaveFile(path, content, notify) if path else None
        self._notify = notify
        self._is_listed = True

    def path(self, record: Record) -> Path | None:
        """The file, where it holds this record."""
        return self._file.path if self._file and self._on_disk == record else None

    def keep(self, record: Record, *, just_opened: bool) -> None:
        """A game that was opened or changed is now the last played."""
        if self._file is None:
            return
        if record != self._on_disk:
            if not self._file.write(format_game(self.puzzle, record).encode()):
                return
            self._on_disk = record
        elif not just_opened:
            return
        self._remember(self._file.path)

    def _remember(self, path: Path) -> None:
        try:
            library.remember(path)
        except OSError as error:
            if self._is_listed:
                text = say(
                    "The game is saved, but cannot join the list of games: {cause}.",
                    cause=str(error.strerror),
                )
                mend = say("To resume it, run: dotgrid play {path}", path=str(path))
                self._notify(Report("game-not-listed", text, mend=mend))
            self._is_listed = False


class Keeping:
    """What earlier sittings left of each puzzle. A book's games are in the library too."""

    def __init__(
        self, puzzles: Sequence[Puzzle], lone: Opened | None, saves: bool, notify: Notify
    ) -> None:
        self.games: dict[int, KeptGame] = {}
        self._puzzles = puzzles
        self._lone = lone
        self._saves = saves
        self._notify = notify

    def record(self, index: int, play: Play) -> Record:
        opened = self._lone or Opened(self._puzzles[index])
        if self._saves and not self._lone:
            opened = opening.in_library(opened.puzzle, self._notify, even_if_solved=True)
        self.games[index] = KeptGame(opened, play, self._notify)
        return self.games[index].first_record

    @cached_property
    def _library(self) -> list[Path]:
        return library.games() if self._saves else []

    def progress(self, index: int) -> Progress:
        puzzle = self._puzzles[index]
        try:
            if path := opening.latest_game(puzzle, self._library):
                puzzle = opening.saved_game(path, unheard).puzzle
            if not puzzle.saved:
                return "new"
            play = puzzle.kind.play(puzzle.board, 0)
            record = parse_record(puzzle, play)
        except InputError:  # The damage is told when the game is opened.
            return "new"
        return record.progress(record.position(play))

    def place_to_resume(self) -> int:
        """The puzzle last played, or the next after it that is not solved."""
        latest = [opening.latest_game(puzzle, self._library) for puzzle in self._puzzles]
        last = next((latest.index(path) for path in self._library if path in latest), 0)
        in_turn = (*range(last, len(latest)), *range(last))
        return next((index for index in in_turn if self.progress(index) != "solved"), last)
