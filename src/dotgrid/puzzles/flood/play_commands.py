"""The commands of a flood game."""

from collections.abc import Collection, Iterable

from dotgrid.errors import InputError
from dotgrid.grid import Square, areas
from dotgrid.notation import letter_named, tokens, vocabulary
from dotgrid.puzzles.flood.play_position import FloodPosition
from dotgrid.puzzles.looking import beside, region_named
from dotgrid.puzzles.playing import Commands, Move, Scene
from dotgrid.puzzles.replies import sentences
from dotgrid.words import Letter, Text, in_runs, joined, plural, say

COMMANDS = Commands()


def letters_in(text: str, on_board: Collection[str]) -> list[str]:
    """The letters of a line that holds nothing else.

    A joining word of one letter is that letter where the board has it, and it joins nothing:
    at a comma or the end, or among lone letters with no comma. The reply names each move.
    """
    parts = [tokens(part) for part in text.split(",")]
    are_lone = len(parts) == 1 and all(len(word) == 1 for word in parts[0])
    letters = [
        letter_named(word)
        for words in parts
        for place, word in enumerate(words, start=1)
        if word not in vocabulary().joining_words
        or (word.upper() in on_board and (are_lone or place == len(words)))
    ]
    return [] if None in letters else [letter for letter in letters if letter]


def _which_letter(position: FloodPosition) -> InputError:
    letters = map(Letter, position.board.letters)
    which = say("Name a letter. The board has {letters}.", letters=letters)
    return InputError(which, code="which-letter")


@COMMANDS.add(
    "move",
    "Move",
    say("Changes your region to a letter. The letter alone is enough."),
    "move c",
    "choose",
)
def _move(scene: Scene[FloodPosition], text: str) -> list[Text]:
    letters = letters_in(text, scene.position.board.letters)
    if not letters:
        raise _which_letter(scene.position)
    return scene.make(*(Move(marks=(letter,)) for letter in letters))


@COMMANDS.add("options", "Look", say("Says the letters that touch your region, and their gains."))
def _options(scene: Scene[FloodPosition], text: str) -> list[Text]:
    position = scene.position
    if position.solved:
        raise position.refused("already-finished")

    def option(letter: Letter) -> Text:
        gain = len(position.board.after(position.held, letter.name).region) - position.sizes[-1]
        return say("{letter}: gains {gain}.", letter=letter, gain=gain)

    return [joined(map(option, sorted(set(map(position.letter_at, position.held.border)))))]


@COMMANDS.add("try", "Look", say("Says what moves would take, without making them."), "try c")
def _try(scene: Scene[FloodPosition], text: str) -> list[Text]:
    position, lines = scene.position, []
    for name in letters_in(text, position.board.letters):
        before, position = position, position.after(Move(marks=(name,)))
        lines.append(_would_take(before, position))
    if not lines:
        raise _which_letter(position)
    return lines


def _would_take(before: FloodPosition, after: FloodPosition) -> Text:
    letter, gained = Letter(after.held.letter), after.held.region - before.held.region
    if not gained:
        return say("{letter}: would gain nothing.", letter=letter)
    line = say(
        "{letter}: would gain {gain}: {squares}.",
        letter=letter,
        gain=len(gained),
        squares=in_runs(gained),
    )
    if after.solved:
        return sentences(line, say("That covers the board."))
    if not _outside(after, letter.name):
        return sentences(line, say("That is the last of its letter."))
    return line


@COMMANDS.add(
    "region",
    "Look",
    say("Says your region and what touches it, or the area that holds a square."),
    "region b3",
)
def _region(scene: Scene[FloodPosition], text: str) -> list[Text]:
    position, named = scene.position, region_named(scene, text)
    if isinstance(named, str):
        return [_where(position, named)]
    if named and named not in position.held.region:
        return _area(position, named)
    yours = plural(
        "Your region: {letter}, {n} square: {squares}.",
        "Your region: {letter}, {n} squares: {squares}.",
        position.sizes[-1],
        letter=Letter(position.held.letter),
        squares=in_runs(position.held.region),
    )
    return [yours, *_touching(position, position.held.border)]


def _area(position: FloodPosition, square: Square) -> list[Text]:
    size, letter, yours = position.board.size, position.letter_at(square), position.held.region
    area = next(area for area in areas(size, _outside(position, letter.name)) if square in area)
    around = beside(size, area)
    line = plural(
        "Area {letter}, {n} square: {squares}.",
        "Area {letter}, {n} squares: {squares}.",
        len(area),
        letter=letter,
        squares=in_runs(area),
    )
    if around & yours:
        line = sentences(line, say("It touches your region."))
    return [line, *_touching(position, around - yours)]


def _touching(position: FloodPosition, squares: Iterable[Square]) -> list[Text]:
    by_letter: dict[Letter, list[Square]] = {}
    for square in squares:
        by_letter.setdefault(position.letter_at(square), []).append(square)
    return [
        say("Touched by {letter}: {squares}.", letter=letter, squares=in_runs(found))
        for letter, found in sorted(by_letter.items())
    ]


@COMMANDS.add("find", "Look", say("Says where a letter is."), "find c")
def _find(scene: Scene[FloodPosition], text: str) -> list[Text]:
    letter = letter_named(" ".join(tokens(text)))
    if letter is None:
        raise _which_letter(scene.position)
    return [_where(scene.position, letter)]


def _where(position: FloodPosition, name: str) -> Text:
    if name not in position.board.letters:
        raise position.refused("unknown-letter", name)
    letter = Letter(name)
    if squares := _outside(position, name):
        line = plural(
            "{letter}, {n} square: {squares}.",
            "{letter}, {n} squares: {squares}.",
            len(squares),
            letter=letter,
            squares=in_runs(squares),
        )
    else:
        line = say("{letter}: none outside your region.", letter=letter)
    if name == position.held.letter:
        return sentences(line, say("Your region is {letter}.", letter=letter))
    return line


def _outside(position: FloodPosition, letter: str) -> frozenset[Square]:
    board = position.board
    squares = (s for s in board.size.squares() if board.marks[s.row][s.column] == letter)
    return frozenset(squares) - position.held.region
