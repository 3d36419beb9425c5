"""Setting liblouis up on Windows from its makers' zip. It is kept only once it is seen to work."""

import os
import re
import subprocess
import sys
import zipfile
import zlib
from http.client import HTTPException
from io import BytesIO
from os import PathLike
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from dotgrid.errors import InputError, MissingComponentError, Notify, Report, bad_option, located
from dotgrid.render.braille import liblouis, tables
from dotgrid.render.braille.cells import BLANK, to_brf
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Text, joined, say

VERSION = "3.38.0"
ADDRESS = f"https://github.com/liblouis/liblouis/releases/download/v{VERSION}/liblouis-{VERSION}-win64.zip"
ADDRESS_VARIABLE = "DOTGRID_LIBLOUIS_ADDRESS"
MOST_BYTES = 200_000_000
_WANTED = r"(?i)bin/[^/]+\.dll|share/liblouis/tables/[^/]+|(?:[^/]+/)*(?:copying|licen[sc]e)[^/]*"
_PLAIN_PART = r"[\w+-][\w +.-]*(?<![. ])"
_KNOWN = (
    ("en-ueb-g2.ctb", "The child and 12 people", ",! * & #AB P"),
    ("en-ueb-g1.ctb", "Shade b3, then c4.", ",SHADE B#C1 THEN C#D4"),
)
_BY_HAND = say(
    "Get the zip whose name ends in win64.zip from {address}, and choose that file.",
    address="https://liblouis.io/downloads/",
)


def set_up(source: str | PathLike[str] | bytes, notify: Notify) -> None:
    if sys.platform != "win32":
        text = say("liblouis comes from a zip on Windows only.")
        raise bad_option("liblouis", "not-windows", text, liblouis.how_to_install())
    if source == "download":
        source = download(os.environ.get(ADDRESS_VARIABLE) or ADDRESS, notify)
    adopt(source, liblouis.own_folder())


def download(address: str, notify: Notify) -> bytes:
    notify(Report("downloading", say("Downloading {address}", address=address), level="progress"))
    data = bytearray()
    try:
        with urlopen(address, timeout=30) as reply:
            while len(data) <= MOST_BYTES and (piece := reply.read(65536)):
                stop_if_cancelled()
                data += piece
            if len(data) < int(reply.headers.get("Content-Length") or 0):
                raise HTTPException("it was cut short")
    except (OSError, HTTPException, ValueError) as error:
        text = say(
            "The download failed ({cause}), and nothing was changed. Check the internet "
            "connection and try again.",
            cause=str(error),
        )
        raise MissingComponentError(joined([text, _BY_HAND]), code="download-failed") from error
    return bytes(data)


def adopt(source: str | PathLike[str] | bytes, folder: Path) -> None:
    """Any liblouis that the folder holds stays, unless this one works."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(".tmp", "liblouis-", folder.parent, ignore_cleanup_errors=True) as work:
        new, old = Path(work, "new"), Path(work, "old")
        with located("" if isinstance(source, bytes) else os.fspath(source)):
            unpack(source, new)
            _require_working(new)
        stop_if_cancelled()
        try:
            if folder.exists():
                folder.rename(old)
        except OSError as error:
            text = say("liblouis is in use. Close every other dotgrid, and try again.")
            raise MissingComponentError(text, code="liblouis-in-use") from error
        new.rename(folder)


def unpack(source: str | PathLike[str] | bytes, folder: Path) -> None:
    """The library, its tables and its licences. No name in the zip can lead out of the folder."""
    try:
        with zipfile.ZipFile(BytesIO(source) if isinstance(source, bytes) else source) as archive:
            for name, member in _wanted(archive).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(archive.read(member))
    except OSError as error:
        raise _refused(say("Cannot use this: {cause}.", cause=str(error.strerror))) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise _refused(say("This is not a zip file, or it is damaged or cut short.")) from error


def _wanted(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their names below the folder that holds `bin`."""
    members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    library = next(filter(re.compile(r"(?i)(?:.*/)?bin/liblouis[^/]*\.dll").fullmatch, members), "")
    if not library or sum(each.file_size for each in members.values()) > MOST_BYTES:
        raise _refused(say("This zip does not hold liblouis for Windows."))
    if any(name.startswith("/") or ":" in name or ".." in name.split("/") for name in members):
        raise _refused(say("This zip names files outside itself, so it was not unpacked."))
    top = library[: library.lower().rindex("bin/")]
    inside = {name.removeprefix(top): each for name, each in members.items() if not each.is_dir()}
    return {
        name: member
        for name, member in inside.items()
        if re.fullmatch(_WANTED, name)
        and all(re.fullmatch(_PLAIN_PART, part) for part in PurePosixPath(name).parts)
    }


def _require_working(folder: Path) -> None:
    """In another process, which a bad library may crash, and which lets go of its files."""
    start = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import try_out; try_out()"
    try:
        subprocess.run(
            [sys.executable, "-c", start, *sys.path],
            env=os.environ | {liblouis.VARIABLE: str(folder), "LOUIS_TABLEPATH": ""},
            input=b"",
            capture_output=True,
            timeout=120,
            check=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.SubprocessError as error:
        text = say("The liblouis in this zip does not write braille rightly on this computer.")
        raise _refused(text) from error


def try_out() -> None:
    """Ends the process with a failure unless the chosen library, by its own tables, is right."""
    louis = liblouis.load()
    written = (louis.translate(tables.prose_table(table), text).cells for table, text, _ in _KNOWN)
    is_right = [to_brf(cells.replace(BLANK, " ")) for cells in written] == [x[2] for x in _KNOWN]
    is_own = tables.installed_folder().is_relative_to(os.environ[liblouis.VARIABLE])
    sys.exit(not (is_right and is_own))


def _refused(cause: Text) -> InputError:
    text = joined([cause, say("Nothing was changed."), _BY_HAND])
    return InputError(text, code="bad-liblouis-zip", option="liblouis")
