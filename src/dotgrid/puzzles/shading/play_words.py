"""What a shading game says of a move. Where there are several ways, the fullest comes first."""

from collections.abc import Collection, Sequence

from dotgrid.grid import Edge, Square
from dotgrid.puzzles.playing import Move
from dotgrid.puzzles.replies import NOTHING
from dotgrid.puzzles.shading.board import Region
from dotgrid.puzzles.verdict import Problem
from dotgrid.words import Letter, Text, in_runs, plural, say

STATES = {
    "shade": say("shaded"),
    "empty": say("marked empty"),
    "maybe": say("marked maybe"),
    "clear": say("blank"),
}
SIDES = {"up": say("above"), "left": say("left"), "right": say("right"), "down": say("below")}


def did(move: Move) -> Sequence[Text]:
    squares, n = in_runs(move.squares), len(move.squares)
    match move.verb:
        case "shade":
            counted = plural("Shaded {n} square.", "Shaded {n} squares.", n)
            return say("Shaded {squares}.", squares=squares), counted
        case "clear":
            counted = plural("Cleared {n} square.", "Cleared {n} squares.", n)
            return say("Cleared {squares}.", squares=squares), counted
        case "maybe":
            return maybe(move.squares), plural("Marked {n} maybe.", "Marked {n} maybe.", n)
    return empty(move.squares), plural("Marked {n} empty.", "Marked {n} empty.", n)


def undid(move: Move) -> Sequence[Text]:
    squares, n = in_runs(move.squares), len(move.squares)
    match move.verb:
        case "shade":
            counted = plural("Undid shading {n} square.", "Undid shading {n} squares.", n)
            return say("Undid shade {squares}.", squares=squares), counted
        case "clear":
            counted = plural("Undid clearing {n} square.", "Undid clearing {n} squares.", n)
            return say("Undid clear {squares}.", squares=squares), counted
    counted = plural("Undid marking {n} square.", "Undid marking {n} squares.", n)
    if move.verb == "maybe":
        return say("Undid maybe {squares}.", squares=squares), counted
    return say("Undid empty {squares}.", squares=squares), counted


def finished(shapes: Sequence[str]) -> Text:
    if len(shapes) > 1:
        return say("Pieces: {shapes}.", shapes=map(Letter, shapes))
    return say("{shape} piece.", shape=Letter(shapes[0])) if shapes else NOTHING


def broke(fault: Problem, region: Region | None) -> Sequence[Text]:
    """A rule that is not named here is told in the checker's words."""
    squares, first, last = in_runs(fault.squares), fault.squares[0], fault.squares[-1]
    match fault.rule:
        case "hole":
            brief = say("Hole shaded: {first}.", first=first)
            return say("Hole shaded: {squares}.", squares=squares), brief
        case "too-many" if region:
            name = region.name
            brief = say("Too many shaded in region {region}.", region=name)
            full = say("Too many in region {region}: {squares}.", region=name, squares=squares)
            return full, brief
        case "split-piece":
            brief = say("Piece not joined: {first}.", first=first)
            return say("Piece not joined: {squares}.", squares=squares), brief
        case "block":
            brief = say("Block: {first} to {last}.", first=first, last=last)
            return say("Block: {squares}.", squares=squares), brief
        case "disconnected":
            brief = say("Not connected: {first}.", first=first)
            return say("Not connected: {squares}.", squares=squares), brief
    return (fault.text,)


def same_shape(shape: str, touch: Edge) -> Sequence[Text]:
    return [
        say("Two {shape} pieces touch: {squares}.", shape=Letter(shape), squares=squares)
        for squares in (in_runs(touch), touch[0])
    ]


def shaded(squares: Collection[Square]) -> Text:
    return say("Shaded: {squares}.", squares=in_runs(squares)) if squares else NOTHING


def empty(squares: Collection[Square]) -> Text:
    return say("Marked empty: {squares}.", squares=in_runs(squares)) if squares else NOTHING


def maybe(squares: Collection[Square]) -> Text:
    return say("Maybe: {squares}.", squares=in_runs(squares)) if squares else NOTHING
