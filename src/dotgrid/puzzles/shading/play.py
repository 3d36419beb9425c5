"""A shading board as a game, and its commands."""

from collections.abc import Collection, Iterator
from functools import partial

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.notation import letter_named, tokens
from dotgrid.puzzles.looking import region_named, squares_if_any, squares_named
from dotgrid.puzzles.playing import Commands, Move, Play, Scene
from dotgrid.puzzles.replies import NOTHING, first_few, sentences
from dotgrid.puzzles.shading import play_words as words
from dotgrid.puzzles.shading.board import Board, Region
from dotgrid.puzzles.shading.play_position import Ruleset, ShadingPosition
from dotgrid.puzzles.shading.play_questions import (
    OF_SHAPES,
    QUESTIONS,
    one_region,
    regions_beside,
    regions_lettered,
)
from dotgrid.words import Letter, Text, in_runs, plural, say

COMMANDS = Commands()
_NONE = say("There are none.")


def play_by(ruleset: Ruleset, board: Board, time_limit: float) -> Play:
    return Play(
        start=ShadingPosition(ruleset, board),
        commands=[*COMMANDS, *QUESTIONS, *(OF_SHAPES if ruleset.shapes else ())],
        implied=lambda text: "shade",
        parse_move=partial(_parse_move, board),
        opening=plural(
            "{n} region. Shade {size} squares in each: type their names, like {first}.",
            "{n} regions. Shade {size} squares in each: type their names, like {first}.",
            len(board.regions),
            size=board.quota,
            first=min(board.regions[0].squares),
        ),
        how_to_move=say(
            "Move: type squares to shade them, like A1 A2. Also shade, clear, empty, maybe."
        ),
        details=lambda solution: {
            "pieceSize": board.quota,
            "shapes": [[sorted(offsets), name] for offsets, name in ruleset.shapes.items()],
            "rules": [rule.__name__ for rule in ruleset.rules],
            "midgameRules": [rule.__name__ for rule in ruleset.midgame_rules],
            "walls": sorted(board.walls),
        },
    )


def _parse_move(board: Board, text: str) -> Move | None:
    verb, _, rest = text.lower().partition(" ")
    squares = squares_if_any(rest, board.size)
    return Move(verb, tuple(squares)) if verb in words.STATES and squares else None


def _mark(scene: Scene[ShadingPosition], verb: str, text: str, already: Text) -> list[Text]:
    first, _, rest = text.partition(" ")
    named = _in_region(scene, verb, rest) if first == "region" else squares_named(scene, text)
    changed = {each for each in named if scene.position.state(each) != verb}
    if not changed:
        raise InputError(already, code=f"already-{verb}")
    return scene.make(Move(verb, tuple(sorted(changed))))


def _in_region(scene: Scene[ShadingPosition], verb: str, text: str) -> Collection[Square]:
    """To clear a region is to clear all of it. The other marks go on its blank squares."""
    position, region = scene.position, one_region(scene, text)
    if verb == "clear":
        return region.squares
    blank, count = position.blank(region), len(region.squares - position.empty)
    if not blank:
        full = say("Region {region}: no blank square.", region=region.name)
        raise InputError(full, code="no-blank")
    if verb == "shade" and count > position.board.quota:
        surplus = say(
            "That would make {count} shaded in region {region}. Name the squares.",
            count=count,
            region=region.name,
        )
        raise InputError(surplus, code="large-region")
    return blank


@COMMANDS.add(
    "shade",
    "Move",
    say(
        "Shades squares. The squares alone are enough. Alone, shades the last square looked at. "
        "With region and a letter, shades the rest of a small region."
    ),
    "shade a1 to a3",
)
def _shade(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    return _mark(scene, "shade", text, say("Already shaded. Nothing changed."))


@COMMANDS.add(
    "clear",
    "Move",
    say("Takes the shading or the note off squares."),
    "clear b1",
    "unshade",
    "erase",
)
def _clear(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    return _mark(scene, "clear", text, say("Already blank. Nothing changed."))


@COMMANDS.add("empty", "Move", say("Notes that squares stay empty."), "empty a1")
def _empty(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    return _mark(scene, "empty", text, say("Already marked empty. Nothing changed."))


@COMMANDS.add("maybe", "Move", say("Notes that squares might be shaded."), "maybe a1")
def _maybe(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    return _mark(scene, "maybe", text, say("Already marked maybe. Nothing changed."))


@COMMANDS.add("options", "Look", say("Says which regions are still to fill."))
def _options(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    """The regions with the fewest blank squares come first, as they are the easiest."""
    position = scene.position

    def option(region: Region) -> Text:
        name, blank = region.name, len(position.blank(region))
        if count := len(region.squares & position.answer):
            return say(
                "Region {region}: {count} shaded, {blank} blank.",
                region=name,
                count=count,
                blank=blank,
            )
        return say("Region {region}: {blank} blank.", region=name, blank=blank)

    regions = sorted(position.unfilled, key=lambda region: len(position.blank(region)))
    return first_few(list(map(option, regions))) or [say("Every region is filled.")]


@COMMANDS.add(
    "region",
    "Look",
    say("Says a region's squares, shading and neighbours. Name a square in it, or its letter."),
    "region b3",
)
def _region(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    position, named = scene.position, region_named(scene, text) or scene.cursor
    if isinstance(named, str):
        return _lettered(position, named)
    region = position.board.region_at.get(named)
    return list(_described(position, region)) if region else [position.at(named)]


def _described(position: ShadingPosition, region: Region) -> Iterator[Text]:
    yield sentences(_extent(region), position.walls(region.squares))
    marked, blank = position.marked(region.squares), position.blank(region)
    if piece := position.pieces.get(region):
        yield sentences(words.finished([piece.shape]), marked)
    elif marked:
        rest = blank - position.maybe
        yield sentences(
            marked, say("Blank: {squares}.", squares=in_runs(rest)) if rest else NOTHING
        )
    if names := [other.name for other in regions_beside(position.board, region)]:
        yield plural(
            "Touches region {regions}.", "Touches regions {regions}.", len(names), regions=names
        )


def _extent(region: Region) -> Text:
    return plural(
        "Region {region}, {n} square: {squares}.",
        "Region {region}, {n} squares: {squares}.",
        len(region.squares),
        region=region.name,
        squares=in_runs(region.squares),
    )


@COMMANDS.add(
    "find",
    "Look",
    say("Finds a region or a shape by its letter, or finds shaded, empty, maybe, holes or walls."),
    "find shaded",
)
def _find(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    position, word = scene.position, " ".join(tokens(text))
    if letter := letter_named(word):
        return _lettered(position, letter)
    match word:
        case "shaded":
            return [words.shaded(position.answer) or _NONE]
        case "empty":
            return [words.empty(position.empty) or _NONE]
        case "maybe":
            return [words.maybe(position.maybe) or _NONE]
        case "holes":
            holes = position.board.holes
            return [say("Holes: {squares}.", squares=in_runs(holes)) if holes else _NONE]
        case "walls":
            return [position.walls(scene.size.squares()) or _NONE]
    raise InputError(
        say("Find a letter, or shaded, empty, maybe, holes or walls."), code="find-what"
    )


def _lettered(position: ShadingPosition, letter: str) -> list[Text]:
    """The pieces of this shape, or else the regions of this letter."""
    if letter in position.ruleset.shapes.values():
        return [
            say(
                "{shape} piece in region {region}: {squares}.",
                shape=Letter(letter),
                region=piece.region.name,
                squares=in_runs(piece.squares),
            )
            for piece in position.pieces.values()
            if piece.shape == letter
        ] or [_NONE]
    regions = regions_lettered(position.board, letter)
    if len(regions) == 1:
        return list(_described(position, regions[0]))
    return [sentences(_extent(region), position.marked(region.squares)) for region in regions]
