"""Braille tables: the installed ones for prose, and the project's own for grids."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dotgrid.errors import InputError, MissingComponentError, bad_option
from dotgrid.render.braille import liblouis
from dotgrid.render.braille.table_paths import files_of, listed
from dotgrid.words import Text, current_language, joined, literal, say

CHOOSE_SIX_DOTS = say("Choose a six-dot table from: dotgrid tables")
_EXTENSIONS = (".ctb", ".utb", ".tbl")
_ALWAYS_SHIPPED = "en-ueb-g2.ctb"


class BrailleTable(NamedTuple):
    name: str
    """What `--table` takes."""
    language: str
    grade: str
    dots: str
    description: str


def _folders() -> Iterator[Path]:
    yield from map(Path, filter(None, os.environ.get("LOUIS_TABLEPATH", "").split(",")))
    for parent in (*liblouis.load().path.parents[:5], *map(Path, liblouis.PREFIXES)):
        yield from (parent / "share/liblouis/tables", parent / "tables")


def installed_folder() -> Path:
    for folder in _folders():
        if (folder / _ALWAYS_SHIPPED).is_file():
            return folder.absolute()
    reinstall = say("Set LOUIS_TABLEPATH to their folder, or install liblouis again.")
    raise MissingComponentError(
        say("liblouis is here, but its tables are missing."),
        code="no-liblouis-tables",
        mend=joined([reinstall, liblouis.how_to_install()]),
    )


def grid_table() -> str:
    """A wheel has it inside the package, and a checkout at its top."""
    package = Path(__file__).parents[2]
    inside = package / "tables/dotgrid.utb"
    return _checked(str(inside if inside.exists() else package.parents[1] / "tables/dotgrid.utb"))


def prose_table(names: str) -> str:
    """Whole paths, since liblouis would prefer a table in the current folder."""
    return _checked(listed(map(_find, _split(names))))


def display_table(name: str) -> str:
    """With the table that takes Unicode braille as it stands."""
    folder = installed_folder()
    if path := _found(name, (".dis",)):
        return _checked(listed([path, folder / "braille-patterns.cti"]), "characters")
    text = say('There is no display table "{name}".', name=name[:60])
    mend = say("They are the .dis files in {folder}.", folder=str(folder))
    raise bad_option("characters", "unknown-characters", text, mend)


def _split(names: str) -> list[str]:
    """A comma parts the tables of a list, unless it is in the path of one file."""
    is_path = os.path.isfile(names)  # noqa: PTH113
    return [names] if is_path else [name.strip() for name in names.split(",")]


def _found(name: str, extensions: tuple[str, ...]) -> Path | None:
    folders = [installed_folder(), *_folders(), Path.cwd()]
    for path in (folder / f"{name}{end}" for folder in folders for end in ("", *extensions)):
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a very long name.)
            return path.absolute()
    return None


def _find(name: str) -> Path:
    if path := _found(name, _EXTENSIONS):
        return path
    text = say('There is no braille table "{name}".', name=name[:60])
    raise bad_option("table", "unknown-table", text, say("To list them, run: dotgrid tables"))


def _checked(table: str, option: str = "table") -> str:
    if fault := liblouis.load().fault_in(table):
        text = say("liblouis cannot use this table. Choose another. It says: {fault}", fault=fault)
        raise InputError(text, str(files_of(table)[-1]), code="faulty-table", option=option)
    return table


def describe(table: str) -> str:
    return liblouis.load().table_info(table, "display-name") or files_of(table)[-1].name


def code_in_words(table: str, asked: str | None) -> Text:
    """For a sheet. liblouis describes its tables in English alone."""
    if not current_language().braille_table:
        return literal(describe(table))
    # Translators: the name of the braille code that vocabulary.toml gives.
    return literal(files_of(table)[-1].name) if asked else say("Uncontracted braille")


def installed(word: str = "") -> list[BrailleTable]:
    """The tables that say what they are for, by language and grade."""
    louis = liblouis.load()
    tables = []
    for path in installed_folder().iterdir():
        if path.suffix in _EXTENSIONS and (name := louis.table_info(str(path), "display-name")):
            language, locale, grade, contraction, dots = (
                louis.table_info(str(path), key)
                for key in ("language", "locale", "grade", "contraction", "dots")
            )
            grade = grade or {"no": "1", "full": "2"}.get(contraction, "")
            tables.append(BrailleTable(path.name, language or locale, grade, dots or "6", name))
    wanted = word.casefold()
    by_code = [table for table in tables if table.language.casefold().split("-")[0] == wanted]
    by_word = [table for table in tables if wanted in " ".join(table).casefold()]
    return sorted(by_code or by_word, key=lambda table: (table.language, table.grade, table.name))
