"""Answers as players send them. Each is read as it was meant, or refused: never judged amiss."""

import random
from pathlib import Path

import pytest

import dotgrid
from tests.support.command import run
from tests.support.puzzles import make

ROUTE, SHADING = "C D B", "B1 B2 D2 B3 C3 D3 D4 D5"
SQUARES = "B1 B2 B3 C3 D2 D3 D4 D5"
DRESSES = [
    "So {}",
    "OK {}",
    "I think {}",
    "i got {} i think",
    "It must be {}!",
    "Is it {}?",
    "{} :)",
    "{} xx",
    "{}, see you on Tuesday",
    "{} - not bad, eh?",
    "Puzzle 3 was hard. {}",
    "Here is what we found for puzzle 2: {}. Regards, Jo",
    "Hello,\n\n{}\n\nThanks for the puzzle\n",
    "Dear Ms Lee,\r\n\r\nMy answer is {}.\r\n\r\nBest wishes,\r\nMike\r\n",
    "Hi Charlie,\n\n{}\n\nThanks,\nVictor",
    "{}\n\nCharlie",
    "A good one this week.\n{}\nSee you at 4.\n\nSent from my iPhone",
    "From: Jo <jo@example.org>\nSubject: Re: week 2\n\n{}\n\nOn 3 May, Al wrote:\n> Try A1 or B",
    "> Did you try A, B?\n\n{}\n-- \nJo B. Smith, Flat B2",
    "> {}",
    "THANKS\n\n{}",
    "{} 😀",
]


def read(puzzle, text):
    return dotgrid.check(puzzle, text).read


@pytest.mark.parametrize("dress", DRESSES)
@pytest.mark.parametrize(
    ("puzzle", "answer", "meant"),
    [
        ("flood-starter", "C D B", ROUTE),
        ("flood-starter", "C, A, D", "C A D"),
        ("flood-starter", "CDB", ROUTE),
        ("flood-starter", "C 7, D 12, B 16", "C 7 D 12 B 16"),
        ("lits-starter", "b1-b3, c3 and d2 to d5", SHADING),
        ("lits-starter", "A1 B1", "A1 B1"),
    ],
)
def test_an_answer_is_found_in_its_message(dress, puzzle, answer, meant):
    assert read(puzzle, dress.format(answer)) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("see, dee, be", "C D B, that's 3 moves", "Start with C\nthen D\nthen B\n"),
        *("a) C\nb) D\nc) B\n", "C +4, D +5, B +4\n", "Ann: C\nBen: D\nAnn: B\n"),
        *("Ann C\nJo D\nBen B", "Tuesday C, D, B", "Hi Jo\nC D\nThen B"),
        *("Mike: C\nCharlie: D\nMike: B", "I began with C. After that D. Finally B."),
        *("First I chose C, then I went for D and finally B", "C D B in 3", "C D B done"),
        *("Hi,\n\nsee dee bee\n\nBye", "Hi Jo\n\n1. C\n2. D\n3. B\n\nBye now"),
        *("⠉⠂ ⠙⠂ ⠃⠲", "⠰⠉⠀⠰⠙⠀⠰⠃", "⠠⠠⠉⠙⠃", ";C1 ;D1 ;B4", ",c ,d ,b", "C1 D1 B", "⠓⠑⠇⠇⠕⠲\n⠉ ⠙ ⠃"),
    ],
)
def test_the_ways_to_send_a_route(text):
    assert read("flood-starter", text) == ROUTE


@pytest.mark.parametrize(
    "text",
    [
        "B1 B2 B3 C3 (L), D2 D3 D4 D5 (I)\n",
        "Column B: 1, 2, 3\nColumn C: 3\nColumn D: 2 to 5\n",
        "⠃⠼⠁⠂ ⠃⠼⠃⠂ ⠃⠼⠉⠂ ⠉⠼⠉⠂ ⠙⠼⠃⠂ ⠙⠼⠉⠂ ⠙⠼⠙⠂ ⠙⠼⠑",
        "B#A B#B B#C C#C D#B D#C D#D D#E",
        ",B#A-,B#C1 ,C#C & ,D#B TO ,D#E4\r\n\f",
        "On the left B1 B2 B3 C3, and on the right D2 D3 D4 D5.",
        "The L is B1 B2 B3 C3 and the I is D2 D3 D4 D5",
        "Hello,\n\n.#...\n.#.#.\n.###.\n...#.\n...#.\n\nThanks, Jo",
        "Hi!\nMove 1: shade A1, B1, B2, B3, C3.\nMove 2: clear A1.\nMove 3: shade D2, D3, D4, D5.",
    ],
)
def test_the_ways_to_send_a_shading(text):
    assert read("lits-starter", text) == SHADING


@pytest.mark.parametrize("grade", [1, 2])
def test_the_grid_of_a_braille_key_is_its_answer(grade):
    key = dotgrid.sheet("lits-starter", format="brf", key=True, layout=dotgrid.Layout(grade=grade))
    rows = [line for line in key.decode().splitlines() if line[:1] == "#" and " - " in line]
    assert read("lits-starter", "\r\n".join(rows)) == SHADING


@pytest.mark.parametrize(
    ("puzzle", "text", "word"),
    [
        *(("flood-starter", text, text) for text in ("Hello", "THANKS", "no")),
        ("flood-starter", "Charlie Delta Brvo", "Brvo"),
        ("flood-starter", "Charly\nDelta\nBravo", "Charly"),
        ("flood-starter", "not C D B", "not"),
        *(("flood-starter", f"C D{gap}Ben B", "Ben") for gap in ("\n", "\n\n", " - ", ". ", " ")),
        ("flood-starter", "Hi,\nI got C, D\nZoë B.", "Zoë"),
        ("flood-starter", "I tried C D. Now B.", "tried"),
        ("flood-starter", "C D B or B C D", "or"),
        ("flood-starter", "c d a thanks", '"a"'),
        ("flood-starter", "I could not do it, sorry", "could"),
        ("flood-starter", "Subject: week 2\n", "no answer"),
        ("lits-starter", f"{SQUARES} but not A1", "but"),
        ("lits-starter", "These stay empty:\nA1 A2", "empty"),
        ("lits-starter", "B1 B2 beethree", "beethree"),
        ("lits-starter", "OXOOO\nOXOXO\nOXXXO\nOOOXO\nOOOXO\n", '"o"'),
    ],
)
def test_what_cannot_be_read_is_refused(puzzle, text, word):
    with pytest.raises(dotgrid.InputError) as caught:
        read(puzzle, text)
    assert word.lower() in str(caught.value).lower()


def test_a_board_of_digits_takes_its_own_digits():
    Path("digits.flood").write_text("1122\n1322\n3344\n3444\n")
    assert read("digits.flood", "3 4 2") == read("digits.flood", "342") == ROUTE


def test_no_dress_changes_a_route():
    chance, refused = random.Random(4), 0
    puzzle = make("flood", ["ABCDEFGHI", "JKLMNOPQR", "STUVWXYZA"])
    for _ in range(400):
        route = chance.choices("ABCDEFISUX", k=chance.randint(2, 6))
        typed = chance.choice([" ", ", ", "-"]).join(route)
        text = chance.choice(DRESSES).format(chance.choice([typed, typed.lower()]))
        try:
            assert read(puzzle, text).split() in (route, [*route, "X", "X"]), text
        except dotgrid.InputError:
            refused += 1
    assert refused < 100


def test_check_says_what_it_read_after_its_first_line():
    lines = run("check", "flood-starter", "So", "C", "D", "B").stdout.splitlines()
    assert lines[:2] == ["Solved in 3 moves.", "Read as: C, D, B."]
