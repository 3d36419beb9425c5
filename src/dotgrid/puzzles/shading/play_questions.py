"""What a sighted solver sees at a glance. The answers come from the player's own marks alone."""

from collections.abc import Iterator

from dotgrid.errors import InputError
from dotgrid.grid import Square, areas
from dotgrid.puzzles.looking import beside, region_named
from dotgrid.puzzles.playing import Commands, Scene
from dotgrid.puzzles.replies import CUT, NOTHING, first_few, sentences
from dotgrid.puzzles.shading.board import Board, Region, Shading
from dotgrid.puzzles.shading.play_position import ShadingPosition
from dotgrid.puzzles.shading.rules import Piece
from dotgrid.words import Letter, Text, in_runs, plural, say

QUESTIONS = Commands()
OF_SHAPES = Commands()
"""For a kind whose pieces have shapes, of which no two alike may touch."""
_MOST_NAMED = 4
"""More pieces than these cannot be kept in mind, so they wait for `more`."""


def regions_lettered(board: Board, letter: str) -> list[Region]:
    regions = [region for region in board.regions if region.letter == letter]
    if not regions:
        missing = say("There is no region {letter}.", letter=Letter(letter))
        raise InputError(missing, code="no-region")
    return regions


def one_region(scene: Scene[ShadingPosition], text: str) -> Region:
    """By its letter or by a square in it, or else the cursor's."""
    board = scene.position.board
    named = region_named(scene, text.removeprefix("region")) or scene.cursor
    if isinstance(named, Square):
        if named in board.holes:
            raise InputError(scene.position.at(named), code="hole", squares=[named])
        return board.region_at[named]
    region, *others = regions_lettered(board, named)
    if others:
        which = say(
            "Several regions are {letter}. Name a square in one, like {square}.",
            letter=Letter(named),
            square=min(region.squares),
        )
        raise InputError(which, code="which-region")
    return region


def regions_beside(board: Board, region: Region) -> list[Region]:
    around = beside(board.size, region.squares)
    return [other for other in board.regions if not around.isdisjoint(other.squares)]


def _makes_block(shaded: Shading, added: Shading) -> bool:
    return any(
        all(
            other in shaded or other in added
            for other in (
                (row + down, column),
                (row, column + across),
                (row + down, column + across),
            )
        )
        for row, column in added
        for down in (-1, 1)
        for across in (-1, 1)
    )


def _pieces_beside(position: ShadingPosition, region: Region) -> Iterator[tuple[Piece, Shading]]:
    """Each finished piece that touches the region, with the squares that it touches."""
    for other in regions_beside(position.board, region):
        piece = position.pieces.get(other)
        if piece and (touched := region.squares & beside(position.board.size, piece.squares)):
            yield piece, touched


def _fitting(position: ShadingPosition, region: Region) -> Iterator[Piece]:
    """The pieces that keep the player's marks and break no rule at once, in reading order."""
    board, shaded = position.board, position.answer
    room, begun = region.squares - position.empty, region.squares & shaded
    touching = list(_pieces_beside(position, region))
    ways = sorted((sorted(offsets), shape) for offsets, shape in position.ruleset.shapes.items())
    for row, column in sorted(room):
        for offsets, shape in ways:
            left = column - offsets[0][1]
            squares = frozenset(Square(row + down, left + across) for down, across in offsets)
            if (
                begun <= squares <= room
                and (not board.walls or board.is_joined(squares))
                and not _makes_block(shaded, squares)
                and not any(each.shape == shape and squares & near for each, near in touching)
            ):
                yield Piece(region, shape, squares)


@OF_SHAPES.add(
    "fits",
    "Look",
    say("Says which pieces fit a region, given your marks, the blocks and the shapes beside it."),
    "fits b3",
    "fit",
    "pieces",
)
def _fits(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    region = one_region(scene, text)
    if region in scene.position.pieces:
        return [scene.position.progress(region)]
    pieces = list(_fitting(scene.position, region))
    if not pieces:
        return [say("No piece fits region {region}.", region=region.name)]
    first, *rest = _listed(pieces)
    which = NOTHING if text else say("Region {region}.", region=region.name)
    return [sentences(which, first), *rest]


def _listed(pieces: list[Piece]) -> list[Text]:
    if len(pieces) == 1:
        shape, squares = Letter(pieces[0].shape), in_runs(pieces[0].squares)
        return [say("Only {shape} fits: {squares}.", shape=shape, squares=squares)]
    shared = frozenset.intersection(*(piece.squares for piece in pieces))
    count = plural("{n} piece fits.", "{n} pieces fit.", len(pieces))
    head = sentences(
        count, say("All use {squares}.", squares=in_runs(shared)) if shared else NOTHING
    )
    lines = [_besides(piece, shared) for piece in pieces]
    if len(lines) <= _MOST_NAMED:
        return [head, *lines]
    shapes = map(Letter, sorted({piece.shape for piece in pieces}))
    return [sentences(head, say("Shapes: {shapes}. Type more.", shapes=shapes)), CUT, *lines]


def _besides(piece: Piece, shared: Shading) -> Text:
    shape, squares = Letter(piece.shape), in_runs(piece.squares - shared)
    if shared:
        return say("{shape} adds {squares}.", shape=shape, squares=squares)
    return say("{shape}: {squares}.", shape=shape, squares=squares)


@OF_SHAPES.add(
    "shapes", "Look", say("Says the finished pieces that touch a region, and where."), "shapes b3"
)
def _shapes(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    region = one_region(scene, text)
    return [
        say(
            "Region {region}: {shape} piece, beside {squares}.",
            region=piece.region.name,
            shape=Letter(piece.shape),
            squares=in_runs(touched),
        )
        for piece, touched in _pieces_beside(scene.position, region)
    ] or [say("No finished piece touches region {region}.", region=region.name)]


def _open_squares(position: ShadingPosition) -> set[Square]:
    return {square for region in position.unfilled for square in position.blank(region)}


@QUESTIONS.add(
    "blocks",
    "Look",
    say("Says which open squares would make a 2 by 2 block, anywhere or in one region."),
    "blocks b3",
    "block",
)
def _blocks(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    position = scene.position
    squares = position.blank(one_region(scene, text)) if text else _open_squares(position)
    if found := [each for each in squares if _makes_block(position.answer, frozenset([each]))]:
        return [say("Would make a block: {squares}.", squares=in_runs(found))]
    return [say("No open square would make a block.")]


@QUESTIONS.add(
    "groups",
    "Look",
    say("Says the groups of joined shading, and where each can grow."),
    "",
    "group",
)
def _groups(scene: Scene[ShadingPosition], text: str) -> list[Text]:
    """The group with the fewest ways out comes first, as it tells the most."""
    position, shaded = scene.position, scene.position.answer
    if not shaded:
        return [say("None shaded.")]
    free = _open_squares(position)

    def ways_out(group: Shading) -> list[Square]:
        near = beside(scene.size, group) & free
        return [square for square in near if not _makes_block(shaded, frozenset([square]))]

    groups = [(group, ways_out(group)) for group in areas(scene.size, shaded)]
    lines = [_group(position, *each) for each in sorted(groups, key=lambda each: len(each[1]))]
    return [plural("{n} group.", "{n} groups.", len(groups)), *first_few(lines)]


def _group(position: ShadingPosition, group: Shading, ways_out: list[Square]) -> Text:
    name = plural(
        "{n} square from {first}.", "{n} squares from {first}.", len(group), first=min(group)
    )
    if ways_out:
        return sentences(name, say("Can grow: {squares}.", squares=in_runs(ways_out)))
    return name if position.solved else sentences(name, say("Cannot grow."))
