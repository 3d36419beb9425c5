"""The options of a sheet as flags, made from what the formats say of themselves."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, refuse
from dotgrid.cli.helptext import either

Command = Callable[..., None]
_MADE = ("layout", "readers")


def with_layout(*formats: str) -> Callable[[Command], Command]:
    """In place of a command's `layout`, a flag for each option of these formats, or of all.

    In place of its `readers` go `--for` and `--readers`. A flag wins over each reader's own choice.
    """
    flags = {
        option.keyword: _parameter(option)
        for format in dotgrid.formats()
        if format.name in formats or not formats
        for option in format.options
    }

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            values = {keyword: given.pop(keyword) for keyword in flags}
            typed = {keyword: value for keyword, value in values.items() if value is not None}
            readers = chosen_readers(given.pop("names"), given.pop("readers_file"))
            layout, readers = dotgrid.Layout(**typed), [each.having(**typed) for each in readers]
            if typed.get("grade") == 2 and any(
                map(_has_own_table, [each.layout for each in readers] or [layout])
            ):
                complain(
                    "--grade: This is for English alone. For contracted braille in another "
                    "language, give --table. To find one, run: dotgrid tables"
                )
            command(**given, layout=layout, readers=readers)

        own = [each for each in signature(command).parameters.values() if each.name not in _MADE]
        parameters = [
            *own,
            _keyword("names", options.ForOption),
            _keyword("readers_file", options.ReadersOption),
            *flags.values(),
        ]
        vars(run)["__signature__"] = signature(command).replace(parameters=parameters)
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate


def _has_own_table(layout: dotgrid.Layout) -> bool:
    return not layout.table and not (layout.language or "en").lower().startswith("en")


def chosen_readers(names: list[str] | None, file: str | None) -> list[dotgrid.Reader]:
    if file is not None and not names:
        dotgrid.Readers.read(file)
        refuse("--readers: No reader was chosen from this file. Add --for NAME.")
    return dotgrid.Readers.read(file).chosen(*names) if names else []


def only(readers: list[dotgrid.Reader]) -> dotgrid.Reader | None:
    if len(readers) > 1:
        refuse("--for: This command is for one reader at a time. Only export takes several.")
    return readers[0] if readers else None


def _parameter(option: Any) -> Parameter:
    """Its own default is None, which tells that it was not typed."""
    about = [option.help]
    if option.choices:
        about.append(f"One of: {either(option.choices)}.")
    if option.default is not None and option.type is not bool:
        about.append(f"The default is {option.default}.")
    flag = typer.Option(
        f"--{option.keyword.replace('_', '-')}",
        metavar=None if option.type is bool else option.keyword.upper(),
        help=" ".join(about),
    )
    return _keyword(option.keyword, Annotated[option.type | None, flag])


def _keyword(name: str, annotation: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
