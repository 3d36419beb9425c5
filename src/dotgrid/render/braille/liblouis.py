"""Finding liblouis and calling it: through its own binding, or where it has none, by ctypes."""

import ctypes
import os
import shutil
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from dotgrid.errors import MissingComponentError
from dotgrid.render.braille.table_paths import encoded, name_of, reaching
from dotgrid.words import Option, Text, joined, literal, say

VARIABLE = "DOTGRID_LIBLOUIS"
ITALIC, BOLD, NO_CONTRACT = 0x1, 0x4, 0x1000
"""liblouis's typeforms."""
CELLS, DEFINED_CELLS, CHARACTERS = 4 | 64, 4 | 64 | 128, 0
"""Its modes: dotsIO with ucBrl, the same with noUndefined, and through a display table."""
PREFIXES = ("/usr", "/usr/local", "/opt/homebrew", "/home/linuxbrew/.linuxbrew")

_BINDINGS = ("lib/python3*/*-packages/louis/__init__.py", "lib64/python3*/*/louis/__init__.py")
_LIBRARY_NAMES = ("liblouis*.dll", "liblouis*.dylib", "liblouis.so*")
_CELLS_PER_CHARACTER = 24
_SET_UP = "dotgrid doctor --liblouis download"

if sys.platform == "win32":
    _Library, _callback = ctypes.WinDLL, ctypes.WINFUNCTYPE
else:
    _Library, _callback = ctypes.CDLL, ctypes.CFUNCTYPE

# liblouis is not thread-safe, and its state belongs to the whole process.
_lock = threading.Lock()
_complaints: deque[bytes] = deque(maxlen=100)
# Without this, liblouis writes to standard error.
_log = _callback(None, ctypes.c_int, ctypes.c_char_p)(lambda _, words: _complaints.append(words))


class Translation(NamedTuple):
    cells: str
    positions: Sequence[int]
    """For each cell, the place in the text that it came from."""


class Louis:
    def __init__(self, library: ctypes.CDLL, path: Path, binding: ModuleType | None) -> None:
        self.path = path
        """The binding's file, or else the library's."""
        self.binding = binding
        self._library = library
        self._function("lou_registerLogCallback", None)(_log)
        self.version: str = self._function("lou_version", ctypes.c_char_p)().decode()
        self._character_size: int = self._function("lou_charSize", ctypes.c_int)()
        # A book and its key have most of their words in common.
        self._remembered = lru_cache(maxsize=8192)(self._translate)

    def _function(self, name: str, result: type | None) -> "ctypes._NamedFuncPointer":
        """Indexing gives a fresh pointer, so the binding's own declarations stay as they are."""
        function = self._library[name]
        function.restype = result
        return function

    def fault_in(self, table: str) -> Text | None:
        """What liblouis says is wrong with a table, if anything."""
        with _lock, reaching(table) as name:
            _complaints.clear()
            if self._function("lou_checkTable", ctypes.c_int)(name):
                return None
            if _complaints:
                return literal(_complaints[0].decode(errors="replace"))
            return say("It does not compile")

    def table_info(self, table: str, key: str) -> str:
        with _lock, reaching(table) as name:
            ask = self._function("lou_getTableInfo", ctypes.c_char_p)
            value: bytes | None = ask(name, key.encode())
        return (value or b"").decode(errors="replace")

    def translate(
        self, table: str, text: str, forms: Sequence[int] = (), mode: int = CELLS
    ) -> Translation:
        """`forms` has a typeform for each character. A text taken only in part is an error."""
        return self._remembered(name_of(table), text, tuple(forms or [0] * len(text)), mode)

    def _translate(self, table: str, text: str, forms: Sequence[int], mode: int) -> Translation:
        with _lock:
            if self.binding and (self._character_size == 4 or max(text) <= "\uffff"):
                result = self._through_binding(self.binding, table, text, forms, mode)
                if result:
                    return result
            result = self._directly(table, text, forms, mode)
        if result is None:
            raise MissingComponentError(
                say('liblouis could not translate all of "{text}".', text=text[:40]),
                code="not-translated",
                option="table",
                mend=say("Try another {table}.", table=Option("table")),
            )
        return result

    def _through_binding(
        self, binding: ModuleType, table: str, text: str, forms: Sequence[int], mode: int
    ) -> Translation | None:
        """None where the binding's fixed buffer was too short."""
        with suppress(RuntimeError):
            cells, positions, taken, _ = binding.translate([table], text, tuple(forms), mode=mode)
            if len(taken) == len(text):
                return Translation(cells, positions)
        return None

    def _directly(
        self, table: str, text: str, forms: Sequence[int], mode: int
    ) -> Translation | None:
        width = self._character_size
        encoding = f"utf-{8 * width}-{sys.byteorder[0]}e"
        data = text.encode(encoding)
        # In a two-byte build, a character past U+FFFF is two units.
        owners = [at for at, x in enumerate(text) for _ in range(len(x.encode(encoding)) // width)]
        room = (len(owners) + 4) * _CELLS_PER_CHARACTER
        taken, made = ctypes.c_int(len(owners)), ctypes.c_int(room)
        cells, units = ctypes.create_string_buffer(room * width), (ctypes.c_int * room)()
        done = self._function("lou_translate", ctypes.c_int)(
            encoded(table),
            data + bytes(width),
            ctypes.byref(taken),
            cells,
            ctypes.byref(made),
            (ctypes.c_ushort * room)(*(forms[owner] for owner in owners)),
            None,
            None,
            units,
            None,
            mode,
        )
        if not done or taken.value != len(owners):
            return None
        positions = [owners[min(unit, len(owners) - 1)] for unit in units[: made.value]]
        return Translation(cells.raw[: made.value * width].decode(encoding), positions)


def load() -> Louis:
    """The one that the user named, set up or got with dotgrid, or else the system's."""
    return _load(os.environ.get(VARIABLE, "").strip('" '))


def own_folder() -> Path:
    """Where a liblouis that was set up from a zip is kept."""
    from platformdirs import user_data_path

    return user_data_path("dotgrid", appauthor=False) / "liblouis"


@cache
def _load(chosen: str) -> Louis:
    if chosen:
        return _from_library(Path(chosen))
    for folder in (own_folder(), Path(sys.prefix, "liblouis")) if sys.platform == "win32" else ():
        with suppress(MissingComponentError):
            return _from_library(folder)
    for path in _binding_files():
        with suppress(OSError, AttributeError, ImportError):
            if b"lou_translate" in path.read_bytes():  # PyPI has a stranger's "louis".
                return _from_binding(path)
    from ctypes.util import find_library

    for name in (find_library("louis"), *(f"{prefix}/lib/liblouis.dylib" for prefix in PREFIXES)):
        with suppress(OSError, AttributeError):
            if name:
                return Louis(_Library(name), Path(name), None)
    raise MissingComponentError(
        say("Braille needs liblouis, which is missing."), code="no-liblouis", mend=how_to_install()
    )


def _binding_files() -> Iterator[Path]:
    """The binding is one file of ctypes, so the system's serves any virtual environment."""
    if (spec := find_spec("louis")) and spec.origin:
        yield Path(spec.origin)
    for prefix in PREFIXES:
        for pattern in _BINDINGS:
            yield from Path(prefix).glob(pattern)


def _from_binding(path: Path) -> Louis:
    spec = spec_from_file_location("louis", path)
    if spec is None or spec.loader is None:
        raise ImportError(path)
    binding = module_from_spec(spec)
    spec.loader.exec_module(binding)
    return Louis(binding.liblouis, path, binding)


def _from_library(chosen: Path) -> Louis:
    """The library's file, or the folder that its download was unpacked into."""
    folders = (chosen, chosen / "bin", chosen / "lib")
    inside = (path for folder in folders for name in _LIBRARY_NAMES for path in folder.glob(name))
    path = next(inside, chosen).absolute()
    try:
        return Louis(_Library(str(path)), path, None)
    except (OSError, AttributeError) as error:
        text = say(
            "Braille needs liblouis, and {variable} names {path}, which is not a liblouis "
            "library that this Python can load.",
            variable=VARIABLE,
            path=str(chosen),
        )
        mend = joined([say("Correct it or unset it."), how_to_install()])
        raise MissingComponentError(text, code="wrong-liblouis", mend=mend) from error


def how_to_install() -> Text:
    if sys.platform == "win32":
        return say("To set it up, open the dotgrid app, or run: {command}", command=_SET_UP)
    if sys.platform == "darwin":
        command = "brew install liblouis"
    elif shutil.which("dnf"):
        command = "sudo dnf install liblouis python3-louis"
    else:
        command = "sudo apt-get install python3-louis liblouis-data"
    return say("To install it, run: {command}", command=command)
