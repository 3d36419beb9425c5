"""Writes dist/dotgrid-setup.exe and dist/dotgrid-portable.zip. Run it through scripts/windows."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from dotgrid import DotgridError
from dotgrid.render.braille.adopting import unpack

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PINS = HERE / "pins.txt"
PYTHON = "3.12"
DLLS = {
    "python": ("python.exe", "python3.dll", "python312.dll"),
    "vc14_runtime": ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll"),
    "libzlib": ("zlib.dll",),
    "libffi": ("Library/bin/ffi-8.dll",),
    "bzip2": ("Library/bin/libbz2.dll",),
    "liblzma": ("Library/bin/liblzma.dll",),
    "libexpat": ("Library/bin/libexpat.dll",),
    "openssl": ("Library/bin/libcrypto-3-x64.dll", "Library/bin/libssl-3-x64.dll"),
}
UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "test", "idlelib", "tkinter", "turtledemo", "ensurepip"),
    *("lib2to3", "pydoc_data", "venv", "sqlite3", "_test*", "_tkinter*", "_sqlite3*", "_wmi*"),
)
LIBLOUIS_NOTICE = """\
liblouis is free software under the GNU Lesser General Public License, version 2.1 or later. It is
unchanged, and you may replace it: see runtime\\liblouis. Its source is at https://liblouis.io/.
Whoever gave you this program must also give you that source if you ask."""


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, stdout=sys.stderr, cwd=ROOT)


def add_python(runtime: Path, work: Path) -> Iterator[tuple[str, list[Path]]]:
    """Each part, with its licence files."""
    prefix = work / "python"
    run(
        *("micromamba", "create", "-q", "-y", "-p", prefix, "--override-channels"),
        *("-c", "conda-forge", "--platform", "win-64", f"python={PYTHON}"),
    )
    for folder in ("Lib", "DLLs"):
        shutil.copytree(prefix / folder, runtime / folder, ignore=UNUSED)
    # This file also shuts out any other Python's settings.
    (runtime / "python312._pth").write_text("Lib\nDLLs\npackages\n")
    shutil.copy(HERE / "start.py", runtime)
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_text())
        for name in DLLS.get(package["name"], ()):
            shutil.copy(prefix / name, runtime)
        if package["name"] in DLLS:
            licences = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            yield f"{package['name']} {package['version']}, {package['license']}", list(licences)


def add_wheels(packages: Path, work: Path, pin: bool) -> Iterator[tuple[str, list[Path]]]:
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", work)
    run(
        *(sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--target", packages),
        *("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"),
        *(() if pin else ("--constraint", PINS)),
        # pip reads markers for this system, so it would leave colorama out.
        *(next(work.glob("dotgrid-*.whl")), "colorama"),
    )
    shutil.rmtree(packages / "bin")
    (next(packages.glob("dotgrid-*-info")) / "direct_url.json").unlink()
    found = sorted(metadata.distributions(path=[str(packages)]), key=lambda each: each.name.lower())
    others = [each for each in found if each.name != "dotgrid"]
    pins = "".join(f"{each.name}=={each.version}\n" for each in others)
    if pin:
        PINS.write_text(pins)
    elif pins != PINS.read_text():
        sys.exit(
            f"The wheels are not those in {PINS.name}. To renew it, run: scripts/windows --pin"
        )
    for each in others:
        files = (Path(str(file.locate())) for file in each.files or ())
        terms = each.metadata.get("License-Expression") or each.metadata.get("License") or ""
        named = f"{each.name} {each.version}, {terms.partition(chr(10))[0]}".rstrip(", ")
        yield named, [file for file in files if re.search("(?i)licen[sc]e|copying", file.name)]


def add_liblouis(folder: Path, archive: Path) -> Iterator[tuple[str, list[Path]]]:
    unpack(archive, folder)
    if any(b"libc.so.6" in library.read_bytes() for library in folder.glob("bin/*.dll")):
        sys.exit("This zip wraps a Linux library, and works only under Wine. It cannot be shipped.")
    licences = [path for path in folder.rglob("*") if re.match("(?i)copying|licen", path.name)]
    yield LIBLOUIS_NOTICE, licences or [Path("/usr/share/common-licenses/LGPL-2.1")]


def add_launchers(bundle: Path) -> None:
    compiler = ("x86_64-w64-mingw32-gcc", "-O1", "-s", "-municode", HERE / "launcher.c")
    run(*compiler, "-lshlwapi", "-o", bundle / "dotgrid.exe")
    run(*compiler, "-lshlwapi", "-DAPP", "-mwindows", "-o", bundle / "dotgrid-app.exe")


def licences_text(parts: list[tuple[str, list[Path]]]) -> str:
    sections = ["dotgrid comes with the software below."]
    for name, files in parts:
        texts = (file.read_text("utf-8", "replace") for file in sorted(files) if file.is_file())
        sections.append("\n\n".join([name, *texts]))
    return "\n\n\nNext part: ".join(sections)


def build(output: Path, liblouis: Path | None, pin: bool) -> None:
    output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        work = Path(folder)
        bundle, runtime = work / "dotgrid", work / "dotgrid/runtime"
        parts = list(add_liblouis(runtime / "liblouis", liblouis)) if liblouis else []
        parts += [*add_python(runtime, work), *add_wheels(runtime / "packages", work, pin)]
        (bundle / "Licences.txt").write_text(licences_text(parts), "utf-8-sig", newline="\r\n")
        add_launchers(bundle)
        shutil.make_archive(str(output / "dotgrid-portable"), "zip", work, "dotgrid")
        run(
            *("makensis", "-V2", f"-DBUNDLE={bundle}", f"-DOUT={output / 'dotgrid-setup.exe'}"),
            *(f"-DVERSION={metadata.version('dotgrid')}", HERE / "dotgrid.nsi"),
        )
    for path in sorted(output.glob("dotgrid-[sp]*")):
        print(f"Wrote {path}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/windows", description=__doc__)
    parser.add_argument("--liblouis", type=Path, metavar="ZIP", help="bundle the makers' zip")
    parser.add_argument("--pin", action="store_true", help="take the newest wheels, and pin them")
    options = parser.parse_args()
    try:
        build(ROOT / "dist", options.liblouis, options.pin)
    except DotgridError as error:
        sys.exit(str(error))
