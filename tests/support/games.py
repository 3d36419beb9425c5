"""Games for tests: seeded boards, and seeded players who type well and badly."""

import random

from dotgrid import Game, load
from dotgrid.grid import Size, column_name
from dotgrid.play import own, shelf, tutorial
from dotgrid.puzzles import kinds
from dotgrid.words import Language
from dotgrid.words.vocabulary import BRAILLE_WORDS, ENGLISH_VOCABULARY
from tests.support.puzzles import make

SPELLING = ENGLISH_VOCABULARY.spelling
BRAILLE = {letter: word for word, letter in BRAILLE_WORDS.items()}
LOOKS = [
    "board",
    "row",
    "column",
    "at",
    "around",
    "region",
    "options",
    "status",
    "check",
    "log",
    "rules",
    "again",
    "up",
    "down",
    "left",
    "right",
    "right",
    "down",
    "find shaded",
    "find empty",
    "find holes",
    "find walls",
    "find l",
    "find i",
    "find",
    "names words",
    "names letters",
    "names letters",
    "names compact",
    "names",
    "help row",
    "help region",
    "help fnid",
    "row ?",
    "more",
    "more",
    "where",
    "bookmark",
    "back",
    "back",
    "fits",
    "blocks",
    "groups",
    "shapes",
    "find maybe",
    "r 1",
    "c b",
    "o",
    "where am I?",
    "u",
    "send",
]
NONSENSE = [
    "",
    ",",
    "?!?",
    "and",
    "undo 3",
    "rwo 2",
    "shde b1",
    "stats",
    "constructor",
    "__proto__ 1",
    "go left",
    "show board",
    "a1-",
    "more 1",
    "banana",
    "help zzzz",
    "try",
    "r a1",
    "f a1",
    "x a1",
    "what now?",
    "how do I play",
    "what if b?",
    "why",
    "a1-b2",
    "zz9",
    "a0",
    "b 99999999",
    "é",
    "😀",
    "\x1b[A",
    "ｂ２",
    "a\u200b1",
    "a1–a2",
    "x-ray 1",
    "row 0",
    "column 3",
    "at ()",
    "around a1 a2",
    "region a at a1",
    "region a, from a1",
    "alfa alfa one",
    "a1 to a1",
    "a1-2",
    "b 1 to 2, a1",
    "a1-2 a",
    "from a1 down to a2",
    "b for bravo",
    "bee two",
    "qqqqqqqqqqqqqqqqqqqqqqqqq",
]


def taught_kinds():
    return [kind for kind in kinds() if kind.has("tutorial")]


def command_names(puzzle):
    others = [*shelf.shelf_commands(puzzle.kind), *tutorial.LESSON]
    return {
        each.name for each in own.command_table(puzzle.kind.play(puzzle.board, 0), False, others)
    }


class Accented(Language):
    """Has its own word for every command, and for the headings of a flood log."""

    tag = "x-accented"

    def __init__(self):
        names = command_names(load("lits-starter")) | command_names(load("flood-starter"))
        headings = {"move": "turno", "letter": "letra", "size": "tamaño"}
        self.vocabulary = ENGLISH_VOCABULARY._replace(
            keywords={word: (f"{word}ñ",) for word in (*names, *ENGLISH_VOCABULARY.keywords)},
            route=ENGLISH_VOCABULARY.route._replace(headings=headings),
        )

    def template(self, english):
        return english.replace("Player {number}", "Jugador {number}")


def replies(source, *lines, **options):
    game = Game(source, **options)
    return [game.send(line) for line in lines]


def last_reply(source, *lines, **options):
    return replies(source, *lines, **options)[-1]


def random_flood(chance):
    columns, rows = chance.choice([1, 3, 4, 5, 6, 28]), chance.randint(1, 6)
    rows = min(rows, 2) if columns > 6 else rows
    letters = chance.choice(["AB", "ABCD", "ABCD", "BDIXZ"])
    limit = {"limit": str(chance.randint(1, 9))} if chance.random() < 0.25 else {}
    return make(
        "flood", ["".join(chance.choices(letters, k=columns)) for _ in range(rows)], **limit
    )


def random_lits(chance):
    """With holes, walls and, on the largest, repeated letters. It need not have an answer."""
    size = Size(*chance.choice([(4, 2), (4, 3), (4, 4), (5, 5), (6, 4), (28, 6)]))
    labels = dict.fromkeys(size.squares(), "@")
    free, walls = set(labels), []
    for number, start in enumerate(size.squares()):
        if start in free:
            region = [start]
            for _ in range(chance.randint(3, 8)):
                free.difference_update(region)
                if sides := [(a, b) for a in region for b in size.neighbours[a] if b in free]:
                    side = chance.choice(sides)
                    region.append(side[1])
            free.difference_update(region)
            if len(region) >= 4:
                labels |= dict.fromkeys(region, str(number))
                walls += ["{}/{}".format(*side)] * (chance.random() < 0.3)
    rows = [" ".join(labels[row, c] for c in range(size.columns)) for row in range(size.rows)]
    return make("lits", rows, walls=" ".join(walls) or "none")


def random_puzzle(seed):
    return (random_flood, random_lits)[seed % 2](random.Random(seed))


def random_lines(puzzle, seed, count):
    chance = random.Random(seed)
    squares = list(puzzle.board.size.squares())
    marks = sorted({mark for row in puzzle.rows for mark in row} - {"@"})

    def letter():
        name = chance.choice(marks)
        return chance.choice([name, name.lower(), SPELLING[name], BRAILLE[name]])

    def square():
        row, column = chance.choice(squares)
        name, number = column_name(column), row + 1
        spelt = " ".join(map(SPELLING.get, name))
        return chance.choice([f"{name}{number}", f"{name} {number}", f"{spelt} {number}"])

    def piece():
        grown = [chance.choice(sorted(chance.choice(puzzle.board.regions).squares))]
        own = puzzle.board.region_at[grown[0]].squares
        while len(grown) < 4:
            near = [b for a in grown for b in puzzle.board.size.neighbours[a] if b in own]
            grown.append(chance.choice([each for each in near if each not in grown]))
        return ", ".join(map(str, grown))

    def run():
        first = chance.choice(squares)
        last = chance.choice([s for s in squares if first.row == s.row or first.column == s.column])
        return f"{first}{chance.choice(['-', ' to '])}{last}"

    if puzzle.kind.name == "flood":
        moves = [letter] * 6 + [lambda: f"{letter()}, {letter()}", lambda: f"move {letter()}"]
        moves += [lambda: f"try {letter()} {chance.choice([letter(), ''])}"]
    else:
        verbs = ("shade", "clear", "clear", "empty", "maybe")
        moves = [piece] * 3 + [square] * 2 + [lambda: chance.choice(verbs)]
        moves += [lambda: f"{chance.choice(verbs)} {chance.choice([square, run, piece])()}"] * 2
        asks = ("fits", "fits", "shapes", "blocks", "fits region", *(f"{v} region" for v in verbs))
        moves += [lambda: f"{chance.choice(asks)} {chance.choice([square, letter])()}"] * 2
    others = [
        lambda: chance.choice(["undo", "undo", "undo", "redo", "redo", "restart"]),
        lambda: chance.choice(LOOKS),
        lambda: f"{chance.choice(['at', 'around', 'region', 'row', 'column'])} {square()}",
        lambda: f"{chance.choice(['find', 'region', 'column'])} {letter()}",
    ]
    typists = [*moves, *others, *others[:2], lambda: chance.choice(NONSENSE)]
    return [chance.choice(typists)() for _ in range(count)]
