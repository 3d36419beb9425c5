import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import dotgrid
from dotgrid.api.formats import EXTENSIONS
from tests.support import outside
from tests.support.command import run
from tests.support.puzzles import make
from tests.support.sheets import CLUB, FLOOD, LITS, book

FLOOD_FILE = "kind: flood\nAABB\nACBB\nCCDD\nCDDD\n"


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in Path(folder).rglob("*")
        if path.is_file()
    }


def test_the_kits_in_the_repository_are_current():
    """To renew them: scripts/run export flood-starter lits-starter sudoku-starter"""
    assert run("export", "flood-starter", "lits-starter", "sudoku-starter").returncode == 0
    fresh, kept = files("output"), files(outside.ROOT / "output")
    assert len(fresh) == 21
    same_liblouis = "Version 3.24." in dotgrid.doctor()[0].detail
    for name, data in fresh.items():
        if same_liblouis or not name.endswith(".brf"):
            assert kept[name] == data, name


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("flood-starter", ["C D B", "B D C"]),
        ("lits-starter", ["B1 B2 B3 C3 D2-D5", "B1 B2 B3 C3 D1 D2 E2 D3"]),
    ],
)
def test_the_players_folder_is_the_same_whatever_the_answer(name, answers):
    puzzle = dotgrid.load(name)
    folders = []
    for number, answer in enumerate([*answers, None]):
        given = answer and puzzle.kind.parse_answer(puzzle.board, answer)
        dotgrid.export(replace(puzzle, answer=given), output=str(number), formats="all")
        folders.append(files(f"{number}/player"))
    assert folders[0] == folders[1] == folders[2]
    assert len(folders[0]) == len(EXTENSIONS) + 1
    assert files("0/keys") != files("1/keys")


def test_a_books_answers_stay_out_of_the_players_folder():
    dotgrid.export(book(CLUB), output="with", formats="all")
    unanswered = "".join(line for line in CLUB.splitlines(True) if "answer:" not in line)
    dotgrid.export(book(unanswered), output="without", formats="all")
    assert files("with/player") == files("without/player")


def test_a_wrong_answer_stops_the_export_naming_the_rule():
    Path("bad.txt").write_text(FLOOD_FILE + "answer: C C D B\n")
    result = run("export", "lits-starter", "bad.txt")
    assert result.returncode == 1
    assert "same-letter" in result.stderr
    assert "bad.txt" in result.stderr
    assert not Path("output").exists()


def test_with_no_answer_and_no_search_the_key_is_a_notice():
    Path("bare.txt").write_text(FLOOD_FILE)
    result = run("export", "bare.txt", "--time-limit", 0)
    assert (result.returncode, "No key" in result.stderr) == (0, True)
    assert "There is no key" in Path("output/keys/bare-key.txt").read_text()


def test_a_handout_has_no_key():
    heard = []
    written = dotgrid.export(book("# Notes\n\nTea at four.\n"), formats="all", notify=heard.append)
    assert {path.parent.name for path in written} == {"player"}
    assert any("no game" in notice for notice in heard)


def test_a_second_input_of_one_name_is_numbered():
    for path in ("a/Club.txt", "b/club.txt"):
        Path(path).parent.mkdir()
        Path(path).write_text(FLOOD_FILE)
    dotgrid.export("a/Club.txt", "b/club.txt", formats="text")
    assert sorted(files("output/keys")) == ["Club-key.txt", "club-2-key.txt"]


@pytest.mark.parametrize("name", ["../../up", "..", "con", "a:b\\c", "\x1b", "é" * 300, "x.proof"])
def test_any_name_stays_inside_the_folder(name):
    written = dotgrid.export(dotgrid.Book(name, (make("flood", ["AB"]),)), formats="text")
    assert {path.resolve().parent.parent for path in written} == {Path("output").resolve()}
    assert all(path.name.isprintable() and not path.name.startswith("con.") for path in written)


def test_an_input_is_never_overwritten():
    source = Path("output/player/mine.txt")
    source.parent.mkdir(parents=True)
    source.write_text(FLOOD_FILE)
    with pytest.raises(dotgrid.InputError, match="is an input"):
        dotgrid.export(source)
    assert files("output") == {"player/mine.txt": FLOOD_FILE.encode()}


def test_a_folder_that_cannot_be_written_is_told():
    Path("output").write_text("a file")
    result = run("export", "flood-starter")
    assert (result.returncode, "--output" in result.stderr) == (2, True)


def doubts_of(*sources, **options):
    heard = []
    dotgrid.export(*sources, notify=heard.append, time_limit=1, **options)
    return {report.code: report for report in heard if report.level == "doubt"}


def test_files_left_from_an_earlier_export_get_a_doubt():
    dotgrid.export("flood-starter")
    (left,) = doubts_of("flood-starter", formats="text,markdown").values()
    assert "Please check" in left
    assert "flood-starter.brf, flood-starter-key.brf" in left


@pytest.mark.parametrize("has_record", [True, False])
def test_replacing_another_puzzles_sheets_gets_a_doubt(has_record):
    def exported(text):
        Path("week.txt").write_text(text)
        if not has_record:
            shutil.rmtree("state", ignore_errors=True)
        return doubts_of("week.txt", formats="text")

    assert not exported(FLOOD_FILE)
    assert not exported(f"title: Renamed\n{FLOOD_FILE}")
    assert list(exported(FLOOD_FILE.replace("CDDD", "CDDA"))) == ["other-puzzle"]
    assert "week.flood" in exported("kind: lits\n" + "AAABB\n" * 5)["older-files"]


def test_a_book_that_only_grew_gets_no_doubt():
    def exported(*fences):
        return list(doubts_of(book("# Club\n\n" + "\n".join(fences)), formats="text"))

    assert exported(FLOOD) == exported("Welcome.\n", FLOOD, LITS) == []
    assert exported(LITS, FLOOD) == ["other-puzzle"]


def test_keys_under_a_players_folder_get_a_doubt():
    assert list(doubts_of("flood-starter", output="kit/Player")) == ["keys-with-player"]


def test_a_books_rules_stand_once_and_its_titles_differ():
    text = f"# Club\n\n## Easy\n\n{FLOOD}\n## Easy\n\n{FLOOD}\n{LITS}"
    for key in (False, True):
        shown = dotgrid.show(book(text), format="markdown", key=key)
        assert shown.count("The chooser names") == shown.count("Shape I:") == (not key)
        assert "## Puzzle 1: Easy\n" in shown
        assert "## Puzzle 2: Easy\n" in shown
        assert shown.startswith("Keep separate") == key


def test_a_key_with_no_answer_at_all_says_so_once():
    club = book("# Club\n\n" + "```flood\nA B\nB C\n```\n" * 12)
    assert dotgrid.sheet(club, format="brf", key=True, time_limit=0).count(b"\f") == 1
    assert "no key for any puzzle" in dotgrid.show(club, key=True, time_limit=0)
