import pickle

import pytest

from dotgrid.errors import InputError, Notice, Place, Report, bad_option, located, warn
from dotgrid.grid import Square
from dotgrid.words import Language, Option, plain, say, speaking

A1 = Square(0, 0)
TEXT, MEND = say("{square} is a hole.", square=A1), say("Give {option}.", option=Option("kind"))
FACTS = {"mend": MEND, "squares": [A1], "option": "kind"}
PLACE = Place.of("club.md, line 4", 4)


class Shouting(Language):
    def template(self, english):
        return english.replace(".", "!")


def test_a_report_is_the_printed_line_and_keeps_its_facts_apart():
    report = Report("hole", TEXT, PLACE, **FACTS)
    assert report == "club.md, line 4: A1 is a hole. Give --kind."
    assert (report.cause, report.line, report.squares) == ("A1 is a hole.", 4, (A1,))
    assert Report("hole", TEXT, "Puzzle 2").line is None


def test_a_report_can_be_worded_again_in_another_language():
    report = Report("hole", TEXT, **FACTS)
    with speaking(Shouting()):
        assert (report.cause, plain(report.mend)) == ("A1 is a hole!", "Give --kind!")


def test_a_report_comes_back_whole_from_a_worker():
    report = Report("hole", TEXT, PLACE, level="doubt", **FACTS)
    copy = pickle.loads(pickle.dumps(report))
    assert (copy, vars(copy), copy.line) == (report, vars(report), 4)


def test_an_error_comes_back_whole_with_a_place_given_later():
    error = InputError(TEXT, code="hole", **FACTS)
    error.place = PLACE
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy)) == (InputError, "club.md, line 4: A1 is a hole. Give --kind.")
    assert vars(copy.report) == vars(error.report)


def test_the_innermost_place_wins():
    with pytest.raises(InputError, match=r"^inner: A1"), located("outer"), located("inner"):
        raise InputError(TEXT, code="hole")
    assert Report("hole", TEXT).at("inner").at("outer").place == "inner"


def test_a_program_may_still_raise_an_error_from_a_string():
    assert str(InputError("Two\nlines.", "Here")) == "Here: Two\nlines."


def test_a_bad_option_is_named_by_its_flag_and_its_keyword():
    error = bad_option("time_limit", "negative", say("It is below 0."))
    assert (str(error), error.report.option) == ("--time-limit: It is below 0.", "time_limit")


def test_a_notice_is_a_warning_and_progress_is_not():
    with pytest.warns(Notice) as heard:
        warn(Report("done", say("Half done."), level="progress"))
        warn(Report("hole", TEXT))
    assert [str(warning.message) for warning in heard] == ["A1 is a hole."]
