"""Writing a kit over whatever the folder held, with a doubt where that may mislead."""

import os
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from dotgrid import reading
from dotgrid.api.formats import EXTENSIONS
from dotgrid.errors import InputError, Notify, Report, doubt, unheard
from dotgrid.puzzles import kind_names
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.system.outputs import write_outputs
from dotgrid.words import Option, say

Stems = Mapping[Path, Sequence[Puzzle]]
"""Each sheet's and each key's path without its extension, and the puzzles on it."""

PLAYER, KEYS = "player", "keys"


def write_kit(
    contents: Mapping[Path, bytes], stems: Stems, inputs: Iterable[Path | None], notify: Notify
) -> None:
    boards = {stem: _listed(on) for stem, on in stems.items() if stem.parent.name != KEYS}
    doubts = [*_other_puzzles(boards, contents), *_stale(stems, contents), *_exposed(stems)]
    write_outputs(contents, inputs)
    for report in doubts:
        notify(report)
    for stem, listed in boards.items():
        with suppress(OSError):
            _record(stem).parent.mkdir(parents=True, exist_ok=True)
            _record(stem).write_text("\n".join(listed))


def _files(stem: Path) -> list[Path]:
    extensions = (*EXTENSIONS.values(), *kind_names())
    return list(filter(os.path.isfile, (Path(f"{stem}.{each}") for each in extensions)))


def _record(stem: Path) -> Path:
    """Which boards these sheets were made from. It is kept apart, as the folder is handed over."""
    from platformdirs import user_state_path

    name = _fingerprint(os.path.realpath(stem))
    return user_state_path("dotgrid", appauthor=False) / "exports" / name


def _listed(puzzles: Iterable[Puzzle]) -> list[str]:
    return [_fingerprint(each.kind.name, *map("".join, each.rows), each.walls) for each in puzzles]


def _fingerprint(*facts: object) -> str:
    return f"{zlib.crc32(ascii(facts).encode()):08x}"


def _earlier_boards(stem: Path) -> list[str]:
    """With no record, as in a folder from another computer, a lone puzzle's own file tells."""
    with suppress(InputError, OSError):
        if _record(stem).is_file():
            return _record(stem).read_text().split()
        if own := [path for path in _files(stem) if path.suffix[1:] in kind_names()]:
            return _listed(reading.read(max(own, key=os.path.getmtime), None, unheard).puzzles)
    return []


def _other_puzzles(
    boards: Mapping[Path, list[str]], contents: Mapping[Path, bytes]
) -> Iterator[Report]:
    for stem, listed in boards.items():
        replaced = [path.name for path in _files(stem) if path in contents]
        earlier = _earlier_boards(stem) if replaced else []
        if listed[: len(earlier)] != earlier:
            text = say(
                "These held a different puzzle, and were replaced with their keys: {files}. "
                "Sheets that you handed out before do not match the new key.",
                files=replaced,
            )
            mend = say("To keep both, choose another {output}.", output=Option("output"))
            yield doubt("other-puzzle", text, str(stem.parent), mend=mend, option="output")


def _stale(stems: Stems, contents: Mapping[Path, bytes]) -> Iterator[Report]:
    if older := [path.name for stem in stems for path in _files(stem) if path not in contents]:
        text = say(
            "Left from an earlier export: {files}. "
            "They may be for another puzzle. Export those formats again, or delete them.",
            files=older,
        )
        yield doubt("older-files", text, str(next(iter(stems)).parent))


def _exposed(stems: Stems) -> Iterator[Report]:
    """A user whose name is Player has a home of that name, and does not hand it over."""
    home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 - Path.home may raise
    for keys in {stem.parent for stem, on in stems.items() if on and stem.parent.name == KEYS}:
        above = Path(os.path.realpath(keys)).parents
        if any(each.name.casefold() == PLAYER and each != home for each in above):
            text = say(
                "The keys are inside a folder named player. Move them before you hand it over."
            )
            mend = say("Or choose another {output}.", output=Option("output"))
            yield doubt("keys-with-player", text, str(keys), mend=mend, option="output")
