import json
import subprocess
from pathlib import Path

import pytest

import dotgrid
from tests.support import outside
from tests.support.sudokus import from_solo, how_many, line_of, made, sudoku

FOUR = "...41......32..."
PZPR = """
const pzpr = require(process.argv[1]);
const links = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(links.map(link => {
  const puzzle = new pzpr.Puzzle().open(link);
  const cells = Array.from(puzzle.board.cell);
  return {
    line: cells.map(cell => cell.qnum < 0 ? "." : cell.qnum).join(""),
    boxes: puzzle.board.roommgr.components.map(box => Array.from(box.clist, cell => cell.id)),
    link: puzzle.getURL(),
  };
})));
"""


def written(puzzle, form):
    return dotgrid.convert(puzzle, to=form, notify=lambda report: None).strip()


@pytest.mark.parametrize(
    "link",
    [
        "sudoku/4/4/i41l32i",
        "https://puzz.link/p?sudoku/4/4/i41l32i",
        "http://pzv.jp/p.html?sudoku_edit/4/4/I41L32I/",
        "https://puzz.link/p?sudoku%2F4%2F4%2Fi41l32i=&fbclid=a",
        "2x2:c4_1f3_2c",
        "2x2db:c4_1f3_2c",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#2x2%3Ac4_1f3_2c",
    ],
)
def test_a_link_as_an_argument_in_a_file_and_in_a_book(link):
    Path("link.txt").write_text(f"{link}\n")
    Path("book.md").write_text(f"# Club\n\n```sudoku\n{link}\n```\n")
    for source in (link, "link.txt", "book.md"):
        assert dotgrid.load(source).board == sudoku(FOUR).board


def test_runs_longer_than_a_letter():
    puzzle = sudoku("1" + "." * 79 + "2")
    assert written(puzzle, "link") == "https://puzz.link/p?sudoku/9/9/1zzzy2"
    assert written(puzzle, "id") == "3x3:1zzza2"


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("sudoku/4/4/i41l32", "16 squares, and this gives 13"),
        ("sudoku/4/4/i41l32j", "16 squares, and this gives 17"),
        ("sudoku/4/4/i4.l32i", '"." is neither'),
        ("sudoku/4/4/i40l32i", '"0" is neither'),
        ("sudoku/4/4/i45l32i", 'A2 holds "5"'),
        ("sudoku/4/4/44t", "A1 and B1"),
        ("sudoku/16/16/zzz", "4 by 4, 6 by 6 or 9 by 9"),
        ("sudoku/v:/4/4/i41l32i", "changed rules"),
        ("2x2:c4_1f3_2", "In Solo"),
        ("2x2:c41f3_2c", '"41" is neither'),
        ("3x3db#123", "random seed"),
        ("https://example.org/solo.html#3x3#123", "In Solo"),
        ("4x4:16_4a", "4 wide and 4 tall"),
        ("3x3x:c1b5", "ordinary rules"),
        ("2x2k:p,_a__b_a_a__a__ba,7_3a8a6d5_5_6c", "ordinary rules"),
        ("6j:4b2h2_5c3_1c4_5h5b2,afca___aa_abcab_b_b__babac", "ordinary rules"),
    ],
)
def test_what_cannot_be_read(link, words):
    with pytest.raises(dotgrid.InputError, match=words):
        dotgrid.load(link)


def test_a_flood_id_of_the_same_size_stays_a_flood():
    assert written("3x3:012120201,4", "id") == "3x3:012120201,4"


def test_a_kind_outside_the_collection_has_no_game_id():
    with pytest.raises(dotgrid.InputError, match="no game ID"):
        written("lits-starter", "id")


@pytest.mark.parametrize("kind", ["2x2", "2x3db", "3x3", "3x3adu"])
def test_solos_boards_come_through_unchanged(kind):
    for game_id in from_solo(kind, how_many(3, 20)):
        puzzle = dotgrid.load(game_id)
        assert dotgrid.solve(puzzle)[0].details["solutions"] == "one", game_id
        through = dotgrid.parse(written(dotgrid.load(written(puzzle, "link")), "file"))
        assert written(through, "id") == game_id


def test_solo_reads_our_ids_as_we_do():
    for size in (4, 6, 9):
        game_id = written(*made(size, "easy", 1), "id")
        command = [outside.program("sgt-solo"), "--generate", "1", game_id]
        assert subprocess.check_output(command, text=True).strip() == game_id


def test_pzpr_reads_our_links_as_we_do():
    puzzles = [puzzle for size in (4, 6, 9) for puzzle in made(size, "easy", 5)]
    links = [written(puzzle, "link") for puzzle in puzzles]
    command = [outside.program("node"), "-e", PZPR, outside.file("node_modules/pzpr")]
    seen = json.loads(subprocess.check_output(command, input=json.dumps(links), text=True))
    for puzzle, theirs in zip(puzzles, seen, strict=True):
        assert theirs["line"] == line_of(puzzle.rows)
        boxes = {frozenset(divmod(at, len(puzzle.rows)) for at in box) for box in theirs["boxes"]}
        assert boxes == set(map(frozenset, puzzle.boxes))
        assert dotgrid.load(theirs["link"]).board == puzzle.board


def test_solos_tall_boxes_are_turned_with_a_notice():
    for game_id in from_solo("3x2", how_many(3, 20)):
        told = []
        puzzle = dotgrid.load(game_id, notify=told.append)
        assert dotgrid.solve(puzzle)[0].details["solutions"] == "one", game_id
        assert ["each column became a row" in str(report) for report in told] == [True]


# As pzpr writes them. The player's part may have candidates and tints.
PZPRV3 = "pzprv3\nsudoku\n4\n2 . 4 3 \n. 3 . . \n. . 2 . \n1 2 . 4 \n"
UNTOUCHED = ". . . . \n" * 4
BEGUN = ". 1 . . \n.[1,4,,] . 1 + \n. . . . \n. . . . \n\nhistory:{\n}"
FINISHED = ". 1 . . \n4 . 1 2 \n3 4 . 1 \n. . 3 . \n"


@pytest.mark.parametrize(
    ("entries", "read"),
    [
        (UNTOUCHED, "2.43 .3.. ..2. 12.4"),
        (BEGUN, "2143 .31. ..2. 12.4"),
        (FINISHED, "2143 4312 3421 1234"),
    ],
)
def test_a_file_from_puzz_link_keeps_the_players_digits_apart(entries, read):
    Path("saved.txt").write_text(PZPRV3 + entries)
    assert dotgrid.load("saved.txt").board == dotgrid.load("sudoku-starter").board
    assert dotgrid.check("saved.txt").read == read


def test_a_duplicated_tab_holds_such_a_file():
    address = "https://puzz.link/p?" + (PZPRV3 + UNTOUCHED).replace("\n", "/").replace(" ", "%20")
    assert dotgrid.load(address).board == dotgrid.load("sudoku-starter").board


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PZPRV3.replace("2 . 4", "2 - 4"), "line 4: This is not a row of 4"),
        (PZPRV3.replace("1 2 . 4", "1 2 1 4"), "line 7: More than one 1"),
        (PZPRV3 + ". . . .", "cut short"),
        ("pzprv3\nsudoku\n16\n", "9 by 9"),
    ],
)
def test_a_file_that_cannot_be_read(text, words):
    Path("saved.txt").write_text(text)
    with pytest.raises(dotgrid.InputError, match=words):
        dotgrid.load("saved.txt")
