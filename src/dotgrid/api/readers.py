"""What each player needs, as `readers.toml` remembers it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Self

from dotgrid.api.file_names import safe_name
from dotgrid.api.formats import DEFAULT_FORMATS, formats_named
from dotgrid.errors import InputError, bad_option, unheard
from dotgrid.reading.decoding import bytes_in, decode
from dotgrid.reading.origin import Origin, quoted
from dotgrid.reading.toml import TomlFile
from dotgrid.render.layout import SETTINGS, Layout
from dotgrid.words import Option, Text, joined, printable, say

FILE_NAME = "readers.toml"
_EVERYONE = "all"
_RESERVED = (_EVERYONE, "keys")
_KEYS = ("format", *(keyword.replace("_", "-") for keyword in SETTINGS))


@dataclass(frozen=True)
class Reader:
    name: str
    formats: tuple[str, ...] = DEFAULT_FORMATS
    layout: Layout = field(default_factory=Layout)
    _place_of: Callable[[str], str] | None = field(default=None, compare=False, repr=False)

    @property
    def folder(self) -> str:
        """Where `export` puts this reader's files, inside `player`."""
        return self.name and safe_name(self.name)

    def having(self, **options: Any) -> Self:
        """The same reader with these fields of `Layout` changed."""
        return replace(self, layout=replace(self.layout, **options))


class Readers(Mapping[str, Reader]):
    """The readers of one file, by name. A change gives new `Readers`, with every comment kept."""

    def __init__(self, content: str | bytes = "", *, name: str = FILE_NAME) -> None:
        origin = Origin(name, unheard)
        written = content if isinstance(content, str) else decode(content, origin).written
        self._file = TomlFile(written, origin)
        self._readers: dict[str, Reader] = {}
        for reader, options in self._file.values.items():
            self._require_new_table(reader, options)
            self._readers[reader] = _reader(self._file, reader, options)

    @classmethod
    def read(cls, path: str | PathLike[str] | None = None) -> Self:
        """With no path, the file in the current folder."""
        if path is None and not Path(FILE_NAME).exists():
            text = say("This folder has no {file} to say what each reader needs.", file=FILE_NAME)
            mend = say("Write one, or name it with {readers}.", readers=Option("readers"))
            raise InputError(text, code="no-readers", mend=mend, option="readers")
        name = FILE_NAME if path is None else fspath(path)
        return cls(bytes_in(Path(name), name), name=name)

    def __getitem__(self, name: str) -> Reader:
        return self._readers[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)

    def __bytes__(self) -> bytes:
        return self._file.written.encode()

    def chosen(self, *names: str) -> list[Reader]:
        """Each reader once, from names in any case, which may be joined by commas or be `all`."""
        if not self:
            text = say("This names no reader. Add a name in square brackets, like [Ann].")
            raise self._file.origin.error(0, "no-readers", text)
        return [self[name] for name in dict.fromkeys(n for each in names for n in self._find(each))]

    def changed(self, name: str, *, formats: Iterable[str], layout: Layout) -> "Readers":
        """With this reader added, or given these needs in place of the old."""
        formats = formats_named(formats)
        old = self.get(name, Reader(name))
        is_same = name in self and old.formats == formats
        values: dict[str, object] = {} if is_same else {"format": list(formats)}
        keys = {_keyword(key): key for key in self._file.values.get(name, ())}
        for keyword in SETTINGS:
            if (value := getattr(layout, keyword)) != getattr(old.layout, keyword):
                values[keys.get(keyword, keyword.replace("_", "-"))] = value
        return self._edited(self._file.with_values(name, values))

    def renamed(self, name: str, to: str) -> "Readers":
        name = self._named(name)
        if to != name and to in self:
            raise InputError(_taken(to), code="repeated-reader")
        return self._edited(self._file.with_name(name, to))

    def without(self, name: str) -> "Readers":
        return self._edited(self._file.without(self._named(name)))

    def _edited(self, written: str) -> "Readers":
        return Readers(written, name=self._file.origin.name)

    def _find(self, asked: str) -> list[str]:
        if asked in self:
            return [asked]
        names = [name.strip() for name in asked.split(",")]
        return list(self if _EVERYONE in map(str.lower, names) else map(self._named, names))

    def _named(self, asked: str) -> str:
        for name in self:
            if name.casefold() == asked.casefold():
                return name
        cause = say("{file} has no reader {name}.", file=self._file.origin.name, name=quoted(asked))
        raise bad_option("for_", "unknown-reader", joined([cause, _nearest(asked, self)]))

    def _require_new_table(self, name: str, options: object) -> None:
        """A reader's name becomes that of a folder."""
        folder = safe_name(name).casefold()
        if not isinstance(options, dict):
            code = "not-a-reader"
            text = say(
                "{key} belongs to no reader. Put it under a name in square brackets, like [Ann].",
                key=quoted(name),
            )
        elif folder in _RESERVED or not name.strip(". ") or _is_unfit(name):
            code = "bad-reader-name"
            text = say(
                "{name} cannot be the name of a reader's folder. Choose another, without slashes "
                "or other signs.",
                name=quoted(printable(name)),
            )
        elif folder in (safe_name(other).casefold() for other in self):
            code, text = "repeated-reader", _taken(name)
        else:
            return
        raise InputError(text, self._file.place_of(name), code=code)


def _is_unfit(name: str) -> bool:
    return printable(name) != name or any(sign in name for sign in '<>:"/\\|?*')


def _taken(name: str) -> Text:
    return say("There is already a reader called {name}. Choose another name.", name=quoted(name))


def _keyword(key: str) -> str:
    return key.replace("-", "_")


def _nearest(asked: str, known: Iterable[str]) -> Text:
    by_folded = {name.casefold(): name for name in known}
    nearest = get_close_matches(asked[:60].casefold(), by_folded, 1, cutoff=0)
    if not nearest:
        return Text()
    return say(
        'The nearest is "{name}", out of: {names}.',
        name=by_folded[nearest[0]],
        names=list(by_folded.values()),
    )


def _reader(file: TomlFile, name: str, options: dict[str, Any]) -> Reader:
    reader = Reader(name, _place_of=partial(_place_of_option, file, name))
    for key, value in options.items():
        try:
            if key == "format":
                names = value if isinstance(value, list) else [value]
                reader = replace(reader, formats=formats_named(map(str, names)))
            else:
                _require_setting(key, value)
                reader = reader.having(**{_keyword(key): value})
        except InputError as error:
            error.place = file.place_of(name, key)
            raise
    return reader


def _place_of_option(file: TomlFile, name: str, keyword: str) -> str:
    keys = (key for key in file.values[name] if _keyword(key) == keyword)
    return file.place_of(name, *keys)


def _require_setting(key: str, value: object) -> None:
    setting = SETTINGS.get(_keyword(key))
    if setting is None:
        cause = say("{key} is not an option.", key=quoted(key))
        raise InputError(joined([cause, _nearest(key, _KEYS)]), code="unknown-key")
    if type(value) is setting.type:
        return
    if setting.type is bool:
        text = say('Give "{key}" true or false, with no quotation marks.', key=key)
    elif setting.type is int:
        text = say('Give "{key}" a whole number, with no quotation marks.', key=key)
    else:
        text = say('Give "{key}" one value, between quotation marks.', key=key)
    raise InputError(text, code="bad-value", option=setting.keyword)


Who = str | Reader
"""A reader, or a name in the readers' file."""
ReadersSource = Readers | str | PathLike[str] | None


def readers_for(who: Who | Iterable[Who], source: ReadersSource, layout: Layout) -> list[Reader]:
    """A field of `layout` that is not at its default wins over each reader's own."""
    asked = [who] if isinstance(who, Who) else list(who)
    chosen = [each for each in asked if isinstance(each, Reader)]
    if names := [each for each in asked if isinstance(each, str)]:
        chosen += (source if isinstance(source, Readers) else Readers.read(source)).chosen(*names)
    elif source is not None and not asked:
        text = say("The readers' file was given, but no reader was chosen from it.")
        raise bad_option("readers", "no-reader", text, say("Add {who}.", who=Option("for_")))
    given = {k: getattr(layout, k) for k in SETTINGS if getattr(layout, k) != SETTINGS[k].default}
    return [reader.having(**given) for reader in chosen]


def one_reader(who: Who | None, source: ReadersSource, layout: Layout | None) -> Reader:
    """With nobody named, a reader who has just this layout."""
    layout = layout or Layout()
    first, *others = readers_for(() if who is None else who, source, layout) or [
        Reader("", layout=layout)
    ]
    if others:
        raise bad_option("for_", "several-readers", say("This is for one reader at a time."))
    return first


@contextmanager
def blaming(reader: Reader) -> Iterator[None]:
    """An option that fails only in use, such as a missing table, is found in the readers' file."""
    try:
        yield
    except InputError as error:
        if reader._place_of and error.place == Option(error.report.option).flag:
            error.place = reader._place_of(error.report.option)
        raise
