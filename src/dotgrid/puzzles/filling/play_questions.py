"""What a sighted solver sees at a glance. The answers come from the digits on the board alone."""

import re
from contextlib import suppress
from itertools import groupby

from dotgrid.errors import InputError
from dotgrid.grid import column_name
from dotgrid.notation import tokens
from dotgrid.puzzles.filling.board import Group
from dotgrid.puzzles.filling.entries import digits_named, number, which_digit
from dotgrid.puzzles.filling.play_position import FillingPosition
from dotgrid.puzzles.looking import column_named, row_named, square_named, squares_named
from dotgrid.puzzles.playing import Commands, Scene
from dotgrid.puzzles.replies import NOTHING, first_few, sentences
from dotgrid.words import Letter, Text, either, in_runs, joined, plural, say

QUESTIONS = Commands()
_MOST_OPTIONS = 4


def _box_named(scene: Scene[FillingPosition], text: str) -> Group:
    board = scene.position.board
    boxes = {str(each.number): each for each in board.groups if each.rule == "box"}
    if not boxes:
        raise InputError(say("This grid has no boxes."), code="no-boxes")
    named = number(" ".join(tokens(text)))
    box = boxes.get(named) if named else board.box_of(square_named(scene, text))
    if box is None:
        raise InputError(say("Name a box from 1 to {last}.", last=len(boxes)), code="which-box")
    return box


def _groups_named(scene: Scene[FillingPosition], text: str) -> list[Group]:
    """One by its name, or all those of a square."""
    what, *rest = re.split(r"(?![a-z]) *", text, maxsplit=1)
    if what == "box":
        return [_box_named(scene, "".join(rest))]
    if line_named := {"row": row_named, "column": column_named, "col": column_named}.get(what):
        _, squares = line_named(scene, "".join(rest))
        return [each for each in scene.position.board.groups if list(each.squares) == squares]
    with suppress(InputError):
        scene.cursor = square_named(scene, text)
        return scene.position.board.groups_of(scene.cursor)
    which = say("Name a row, a column, a box or a square, like missing row 2.")
    raise InputError(which, code="which-group")


def _label(group: Group) -> Text:
    if group.rule == "column":
        return say("Column {column}", column=Letter(column_name(group.number - 1)))
    if group.rule == "row":
        return say("Row {row}", row=group.number)
    return say("Box {number}", number=group.number)


def _lacks(position: FillingPosition, group: Group) -> Text:
    if lacking := position.lacking(group):
        return say("Missing from {group}: {digits}.", group=group.name, digits=lacking)
    return say("Nothing is missing from {group}.", group=group.name)


@QUESTIONS.add("box", "Look", say("Reads a box. Name its number, or a square in it."), "box 2")
def _box(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position, box = scene.position, _box_named(scene, text)
    rows = (list(row) for _, row in groupby(box.squares, lambda square: square.row))
    line = say(
        "Box {number}, {first} to {last}: {rows}.",
        number=box.number,
        first=box.squares[0],
        last=box.squares[-1],
        rows=joined((position.read(row, scene.compact) for row in rows), "; "),
    )
    return [sentences(line, position.yours(box.squares), position.noted(box.squares))]


@QUESTIONS.add(
    "missing",
    "Look",
    say(
        "Says the digits that a row, a column or a box lacks, and its blanks. "
        "For a square, says what each of its three lacks."
    ),
    "missing row 2",
)
def _missing(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position, groups = scene.position, _groups_named(scene, text)
    lines = [_lacks(position, group) for group in groups]
    if len(groups) == 1 and (blanks := position.blanks_in(groups[0].squares)):
        return [sentences(*lines, say("Blank: {squares}.", squares=in_runs(blanks)))]
    return lines


@QUESTIONS.add("find", "Look", say("Says where a digit is, and which boxes lack it."), "find 2")
def _find(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position, board = scene.position, scene.position.board
    digit = digits_named(board, " ".join(tokens(text)))
    if len(digit) > 1:
        raise which_digit(board)
    squares = sorted(square for square, held in position.digits.items() if held == digit)
    if not squares:
        return [say("No square holds {digit}.", digit=digit)]
    found = plural(
        "Digit {digit}, {n} square: {squares}.",
        "Digit {digit}, {n} squares: {squares}.",
        len(squares),
        digit=digit,
        squares=squares,
    )
    boxes = [it.number for it in board.groups if it.rule == "box" and digit in position.lacking(it)]
    lack = say("Not in box {numbers}.", numbers=either(boxes)) if boxes else NOTHING
    return [sentences(found, position.yours(squares), lack)]


@QUESTIONS.add(
    "fits",
    "Look",
    say("Says the digits that a blank can take without a clash."),
    "fits b3",
    "candidates",
)
def _fits(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position, squares = scene.position, squares_named(scene, text)
    scene.cursor = squares[-1]
    lines = []
    for square in dict.fromkeys(squares):
        if square in position.digits:
            lines.append(position.holds(square))
        elif digits := position.lacking(*position.board.groups_of(square)):
            lines.append(say("{square} can take {digits}.", square=square, digits=either(digits)))
        else:
            lines.append(say("No digit fits {square}.", square=square))
    return first_few(lines)


@QUESTIONS.add("options", "Look", say("Says the rows, columns and boxes with the fewest blanks."))
def _options(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position = scene.position
    counts = [(len(position.blanks_in(it.squares)), it) for it in position.board.groups]
    fullest = sorted((each for each in counts if each[0]), key=lambda each: each[0])
    lines = [
        plural("{label}: {n} blank.", "{label}: {n} blanks.", count, label=_label(group))
        for count, group in fullest[:_MOST_OPTIONS]
    ]
    return [sentences(*lines) if lines else position.standing()]


@QUESTIONS.add("notes", "Look", say("Reads all your notes."))
def _notes(scene: Scene[FillingPosition], text: str) -> list[Text]:
    lines = [
        say("{square}: noted {digits}.", square=square, digits=digits)
        for square, digits in sorted(scene.position.notes.items())
    ]
    return first_few(lines) or [say("You have no notes.")]
