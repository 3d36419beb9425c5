"""A user's choices about the page and the braille."""

import re
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from dotgrid.errors import bad_option
from dotgrid.system.languages import language_named, language_tags
from dotgrid.words import Text, current_language, either, say

MOST_PAGE_SIDE = 200
LEAST_TYPE_SIZE, MOST_TYPE_SIZE = 18, 72


class PageSize(NamedTuple):
    cells: int
    lines: int

    def __str__(self) -> str:
        return f"{self.cells}x{self.lines}"


class Setting(NamedTuple):
    """A field of `Layout`, described so that any front end can offer it."""

    keyword: str
    label: Text
    help: Text
    default: Any
    type: type
    choices: tuple[Any, ...]
    """Every value that it takes, or none where any value of its type may be tried."""


def _setting(
    default: Any, label: Text, help: Text, choices: tuple[Any, ...] = (), of: type = str
) -> Any:
    of = of if default is None else type(default)
    facts = {"label": label, "help": help, "type": of, "choices": choices}
    return field(default=default, metadata=facts)


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Each field is the command-line option of the same name."""

    brief: bool = _setting(
        False,
        say("Puzzles only"),
        say("For a player who knows the rules: no title page, contents, notes, rules or example."),
    )
    page: str = _setting(
        "40x25",
        say("Braille page"),
        say(
            "The cells in a line, by the lines on a page. For a multi-line display give its "
            "screen: Canute is 40x9, Monarch 32x10 and Dot Pad 20x8."
        ),
    )
    grade: int = _setting(
        2,
        say("Braille grade"),
        say("For English alone: 1 is uncontracted and 2 is contracted Unified English Braille."),
        choices=(1, 2),
    )
    table: str | None = _setting(
        None, say("Braille table"), say("Any liblouis table for the prose, in place of the grade.")
    )
    interpoint: bool = _setting(
        False, say("Both sides"), say("Braille on both sides of the paper.")
    )
    spacing: int = _setting(
        1,
        say("Braille line spacing"),
        say("2 leaves a blank line after every line of braille, for a beginner."),
        choices=(1, 2),
    )
    region_lists: bool = _setting(
        False,
        say("Always list the regions"),
        say("In braille and print, list each region's squares even where that takes more paper."),
    )
    characters: str | None = _setting(
        None,
        say("Embosser's character set"),
        say(
            "Only for an embosser that is not set to North American braille: "
            "the liblouis display table that it is set to, such as de-eurobrl6.dis."
        ),
    )
    strict: bool = _setting(
        False, say("Strict"), say("Refuse, rather than note, a character that has no braille.")
    )
    paper: str = _setting(
        "letter",
        say("Paper"),
        say("The paper of the tactile diagram and the Word file."),
        choices=("letter", "a4"),
    )
    type_size: int | None = _setting(
        None,
        say("Type size"),
        say("Large print in points, from 18 to 72. Without it a sheet has 18, and a key 11."),
        of=int,
    )
    colours: str | None = _setting(
        None,
        say("Colours"),
        say("The colour of the type and of the page, on screen and on paper."),
        choices=("black-on-white", "white-on-black", "yellow-on-black", "black-on-yellow"),
    )
    no_hints: bool = _setting(
        False, say("No hints"), say("Leave the hints out of the web game, as for a contest.")
    )
    language: str | None = _setting(
        None,
        say("Language"),
        say(
            "The language of dotgrid's own words, which also chooses the braille table. "
            "Without it, that of the book, or else English."
        ),
        choices=language_tags(),
    )

    def __post_init__(self) -> None:
        if self.language is not None:
            language_named(self.language)
        parse_page(self.page)
        grades, papers = SETTINGS["grade"].choices, SETTINGS["paper"].choices
        if self.grade not in grades:
            text = say(
                "There is no grade {grade}. Use {choices}.",
                grade=str(self.grade),
                choices=either(grades),
            )
            raise bad_option("grade", "unknown-grade", text)
        if self.spacing not in SETTINGS["spacing"].choices:
            text = say("Give a spacing of 1, or 2 for a blank line after every line.")
            raise bad_option("spacing", "bad-spacing", text)
        if self.paper.lower() not in papers:
            text = say(
                '"{paper}" is not a paper. Use {choices}.', paper=self.paper, choices=either(papers)
            )
            raise bad_option("paper", "unknown-paper", text)
        self._check_large_print()

    def _check_large_print(self) -> None:
        if self.type_size not in (None, *range(LEAST_TYPE_SIZE, MOST_TYPE_SIZE + 1)):
            text = say(
                "Give a type size in whole points, from {least} to {most}.",
                least=LEAST_TYPE_SIZE,
                most=MOST_TYPE_SIZE,
            )
            raise bad_option("type_size", "bad-type-size", text)
        choices = SETTINGS["colours"].choices
        if self.colours is not None and self.colours.lower() not in choices:
            text = say(
                'There are no colours "{colours}". Use {choices}.',
                colours=self.colours,
                choices=either(choices),
            )
            raise bad_option("colours", "unknown-colours", text)

    @property
    def page_size(self) -> PageSize:
        return parse_page(self.page)

    @property
    def prose_table(self) -> str:
        return self.table or current_language().braille_table or f"en-ueb-g{self.grade}.ctb"


SETTINGS = {x.name: Setting(x.name, default=x.default, **x.metadata) for x in fields(Layout)}


def parse_page(page: str) -> PageSize:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:x|×|by)\s*([0-9]{1,9})\s*", page.lower())
    if not match:
        text = say(
            '"{page}" is not a page size. Give the cells in a line, then the lines, like 40x25.',
            page=page,
        )
        raise bad_option("page", "not-a-page-size", text)
    size = PageSize(*map(int, match.groups()))
    if max(size) > MOST_PAGE_SIDE:
        text = say(
            "A page has at most {most} cells and lines. Count those, not millimetres.",
            most=MOST_PAGE_SIDE,
        )
        raise bad_option("page", "page-too-large", text)
    return size
