"""Help that tells of the kinds and formats. It is filled in when asked for, since it loads all."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from typer.core import TyperCommand, TyperGroup

import dotgrid


class SpokenGroup(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        self.help = (self.help or "").format_map(_facts())
        return super().get_help(ctx)


class SpokenCommand(TyperCommand):
    """Help without typer's braces and type names, which a screen reader would spell out."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [re.sub("[{}]", "", piece) for piece in super().collect_usage_pieces(ctx)]

    def get_help(self, ctx: Any) -> str:
        facts = _facts()
        parameters: Iterable[Any] = self.params
        for parameter in parameters:
            parameter.help = (parameter.help or "").format_map(facts)
        return re.sub(r"<[a-z\[\]]+>", lambda name: " " * len(name[0]), super().get_help(ctx))


def either(words: Iterable[object]) -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last


def _facts() -> dict[str, str]:
    """What each slot of a help text stands for. An option of `new` is a slot too."""
    kinds = dotgrid.kinds()
    keywords = {option.keyword for kind in kinds for option in kind.options}
    return {
        "kinds": either(kind.name for kind in kinds),
        "titles": ", ".join(kind.title for kind in kinds),
        "starters": ", ".join(kind.starter for kind in kinds),
        "starter_arguments": " ".join(kind.starter for kind in kinds),
        "links": either(dict.fromkeys(f"a {kind.link}" for kind in kinds if kind.link)),
        "answers": " ".join(f"For {kind.name}: {kind.answer}." for kind in kinds),
        **{keyword: " ".join(_values(keyword)) for keyword in keywords},
    }


def _values(keyword: str) -> Iterator[str]:
    for kind in dotgrid.kinds():
        for option in kind.options:
            if option.keyword == keyword:
                values = either(option.choices or [f"{option.least} to {option.most}"])
                default = "" if option.default is None else f", by default {option.default}"
                yield f"For {kind.name}: {values}{default}."
