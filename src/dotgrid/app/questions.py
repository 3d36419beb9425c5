"""A reader's settings as plain questions. One that is not worded here is asked by its label."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import dotgrid
from dotgrid import InputError, Layout, Reader

_PLAIN: dict[str, tuple[str, str, dict[Any, str]]] = {
    "grade": (
        "Does this player read contracted braille?",
        "Most fluent readers do. If you are not sure, ask the player. This is for English alone.",
        {2: "Yes, contracted (grade 2)", 1: "No, letter by letter (grade 1)"},
    ),
    "spacing": (
        "Is this player new to braille?",
        "",
        {1: "No", 2: "Yes, leave a blank line after every line"},
    ),
    "page": ("How large is a braille page?", "", {}),
    "interpoint": ("Does the embosser print on both sides?", "", {}),
    "type_size": ("What size of print does this player read?", "In points, from 18 to 72.", {}),
    "colours": ("Which colours are easiest to see?", "", {None: "No preference"}),
    "paper": ("Which paper is in your printer?", "", {"letter": "US Letter", "a4": "A4"}),
    "language": (
        "Which language does this player read?",
        "",
        {None: "That of the book", "en": "English", "es": "Spanish"},
    ),
    "brief": (
        "Does this player know the rules already?",
        "",
        {False: "No, give the rules and an example", True: "Yes, give the puzzles alone"},
    ),
}


class Question(NamedTuple):
    option: Any
    words: str
    help: str
    answers: dict[Any, str]
    """Empty where the answer is typed."""
    formats: list[str]
    """Those for which it matters."""
    is_common: bool


def questions() -> list[Question]:
    formats = dotgrid.formats()
    options = {option.keyword: option for format in formats for option in format.options}
    order = [keyword for keyword in dict.fromkeys([*_PLAIN, *options]) if keyword in options]
    return [
        _question(options[keyword], [x.name for x in formats if options[keyword] in x.options])
        for keyword in order
    ]


def _question(option: Any, formats: list[str]) -> Question:
    words, help, worded = _PLAIN.get(option.keyword, (option.label, option.help, {}))
    values = (False, True) if option.type is bool else option.choices
    offered = [*worded, *([option.default, *values] if values else [])]
    answers = {value: worded.get(value) or _answer(value) for value in offered}
    help = help or ("" if answers else option.help)
    return Question(option, words, help, answers, formats, option.keyword in _PLAIN)


def _answer(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "The usual", False: "No", True: "Yes"}[value]
    return str(value).replace("-", " ").capitalize()


def needs(reader: Reader) -> str:
    """In one line: the formats, then each setting that is not the usual one."""
    words = [format.title for format in dotgrid.formats() if format.name in reader.formats]
    for question in questions():
        option = question.option
        if (value := getattr(reader.layout, option.keyword)) != option.default:
            named = question.answers.get(value, value) if isinstance(value, str) else value
            words.append(option.label if value is True else f"{option.label}: {named}")
    return " · ".join(words)


def as_typed(value: object) -> str:
    return "" if value is None else str(value)


def settings_of(layout: Layout) -> dict[str, str]:
    return {x.option.keyword: as_typed(getattr(layout, x.option.keyword)) for x in questions()}


def layout_of(typed: Mapping[str, str]) -> Layout:
    return Layout(**{x.option.keyword: _value(x, typed) for x in questions()})


def _value(question: Question, form: Mapping[str, str]) -> Any:
    option = question.option
    typed = form.get(option.keyword, "").strip()
    if not typed:
        return option.default
    if option.type is bool:
        return typed == as_typed(True)
    if option.type is int and not (typed.isdecimal() and len(typed) < 10):
        raise InputError(f"{option.label} must be a whole number.", option=option.keyword)
    return option.type(typed)
