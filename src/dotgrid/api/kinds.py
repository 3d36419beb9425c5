"""The kinds of puzzle, as each declares itself."""

from typing import NamedTuple

from dotgrid import puzzles
from dotgrid.api.options import OptionInfo
from dotgrid.puzzles.kind import Kind, Marks, NewOption
from dotgrid.words import plain


class KindInfo(NamedTuple):
    name: str
    title: str
    starter: str
    answer: str
    """What an answer is, as a phrase."""
    marks: Marks
    fields: dict[str, str]
    """Its own lines in a puzzle file, each with a sentence of help."""
    link: str | None
    """What another program's link to it is called."""
    options: tuple[OptionInfo, ...]
    """Those that `new` takes for it. None where `new` cannot make it."""


def kinds() -> list[KindInfo]:
    return [
        _described(puzzles.kind_named(name), starter)
        for starter, name in puzzles.starter_names().items()
    ]


def _described(kind: Kind, starter: str) -> KindInfo:
    return KindInfo(
        name=kind.name,
        title=plain(kind.title),
        starter=starter,
        answer=plain(kind.an_answer),
        marks=kind.marks,
        fields={name: plain(field.help) for name, field in kind.fields.items()},
        link=kind.link.name if kind.link else None,
        options=tuple(map(_option, kind.settings)),
    )


def _option(setting: NewOption) -> OptionInfo:
    name, about, default, least, most, choices = setting
    value_type = type(choices[0]) if choices else int
    return OptionInfo(
        name, name.capitalize(), plain(about), value_type, default, choices, least, most
    )
