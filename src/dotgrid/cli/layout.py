"""The options of a sheet as flags, made from what the formats say of themselves."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any

import typer

import dotgrid
from dotgrid.cli.helptext import either

Command = Callable[..., None]


def with_layout(*formats: str) -> Callable[[Command], Command]:
    """In place of a command's `layout`, a flag for each option of these formats, or of all."""
    options = {
        option.keyword: _parameter(option)
        for format in dotgrid.formats()
        if format.name in formats or not formats
        for option in format.options
    }

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            layout = dotgrid.Layout(**{keyword: given.pop(keyword) for keyword in options})
            command(**given, layout=layout)

        own = [each for each in signature(command).parameters.values() if each.name != "layout"]
        parameters = [*own, *options.values()]
        vars(run)["__signature__"] = signature(command).replace(parameters=parameters)
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate


def _parameter(option: Any) -> Parameter:
    flag = typer.Option(
        f"--{option.keyword.replace('_', '-')}",
        metavar=None if option.type is bool else option.keyword.upper(),
        help=f"{option.help} One of: {either(option.choices)}." if option.choices else option.help,
    )
    value = option.type | None if option.default is None else option.type
    return Parameter(
        option.keyword,
        Parameter.KEYWORD_ONLY,
        default=option.default,
        annotation=Annotated[value, flag],
    )
