"""A shading board as a game, and its commands."""

from collections.abc import Iterator
from functools import partial

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.notation import letter_named, parse_squares, tokens
from dotgrid.puzzles.looking import region_named, squares_named
from dotgrid.puzzles.playing import Commands, Move, Play, Scene
from dotgrid.puzzles.replies import NOTHING, first_few, sentences
from dotgrid.puzzles.shading import play_words as words
from dotgrid.puzzles.shading.board import Board, Region
from dotgrid.puzzles.shading.play_position import Ruleset, ShadingPosition
from dotgrid.words import Letter, Text, in_runs, plural, say

COMMANDS = Commands()
_NONE = say("There are none.")


def play_by(ruleset: Ruleset, board: Board, time_limit: float) -> Play:
    return Play(
        family="shading",
        start=ShadingPosition(ruleset, board),
        commands=COMMANDS,
        implied=lambda text: "shade",
        parse_move=partial(_parse_move, board),
        opening=plural(
            "{n} region. Shade {size} squares in each: type their names, like {first}.",
            "{n} regions. Shade {size} squares in each: type their names, like {first}.",
            len(board.regions),
            size=board.quota,
            first=min(board.regions[0].squares),
        ),
        how_to_move=say("Move: type squares to shade them, like A1 A2. Also shade, clear, empty."),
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
    try:
        squares = parse_squares(rest, board.size)
    except InputError:
        return None
    return Move(verb, tuple(squares)) if verb in words.STATES and squares else None


def _mark(scene: Scene[ShadingPosition], verb: str, text: str, already: Text) -> list[Text]:
    changed = {each for each in squares_named(scene, text) if scene.position.state(each) != verb}
    if not changed:
        raise InputError(already, code=f"already-{verb}")
    return scene.make(Move(verb, tuple(sorted(changed))))


@COMMANDS.add(
    "shade",
    "Move",
    say("Shades squares. The squares alone are enough. Alone, shades the last square looked at."),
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


@COMMANDS.add("options", "Look", say("Says which regions are still to fill."))
def _options(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    """The regions with the fewest blank squares come first, as they are the easiest."""
    position = scene.position
    lines = [
        say(
            "Region {region}: {count} of {size} shaded, {blank} blank.",
            region=region.name,
            count=len(region.squares & position.answer),
            size=position.board.quota,
            blank=len(_blank(position, region)),
        )
        for region in sorted(position.unfilled, key=lambda region: len(_blank(position, region)))
    ]
    return first_few(lines) or [say("Every region is filled.")]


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
    marked, blank = position.marked(region.squares), _blank(position, region)
    if piece := position.pieces.get(region):
        yield sentences(words.finished([piece.shape]), marked)
    else:
        none = say("None shaded.") if position.answer.isdisjoint(region.squares) else NOTHING
        rest = say("Blank: {squares}.", squares=in_runs(blank)) if marked and blank else NOTHING
        yield sentences(none, marked, rest)
    board = position.board
    around = {other for inner in region.squares for other in board.size.neighbours[inner]}
    around -= region.squares
    if touching := [other for other in board.regions if not around.isdisjoint(other.squares)]:
        names = (say("region {region}", region=other.name) for other in touching)
        yield say("Touches {regions}.", regions=names)


def _blank(position: ShadingPosition, region: Region) -> frozenset[Square]:
    return region.squares - position.answer - position.empty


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
    say("Finds a region or a shape by its letter, or finds shaded, empty, holes or walls."),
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
        case "holes":
            holes = position.board.holes
            return [say("Holes: {squares}.", squares=in_runs(holes)) if holes else _NONE]
        case "walls":
            return [position.walls(scene.size.squares()) or _NONE]
    raise InputError(say("Find a letter, or shaded, empty, holes or walls."), code="find-what")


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
    regions = [region for region in position.board.regions if region.letter == letter]
    if not regions:
        missing = say("There is no region {letter}.", letter=Letter(letter))
        raise InputError(missing, code="no-region")
    if len(regions) == 1:
        return list(_described(position, regions[0]))
    return [sentences(_extent(region), position.marked(region.squares)) for region in regions]
