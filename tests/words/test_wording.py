import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from dotgrid.grid import Size, Square
from dotgrid.words import (
    ENGLISH,
    Blank,
    Language,
    Letter,
    Link,
    Option,
    Styled,
    Text,
    all_of,
    current_language,
    either,
    in_runs,
    is_safe_address,
    joined,
    literal,
    plain,
    plural,
    say,
    speaking,
    worded,
)

A1, B1, C1, A2 = Square(0, 0), Square(0, 1), Square(0, 2), Square(1, 0)


class Backwards(Language):
    """It moves slots about, and has three plural forms."""

    def template(self, english):
        return {
            "Shade {square} in {region}.": "{region}: {square} edahs.",
            "{others} or {last}": "{others} ro {last}",
            "{columns} by {rows}": "{columns} yb {rows}",
        }[english]

    def plural_template(self, one, others, n):
        return ("no evom", "an evom", "{n} sevom")[min(n, 2)]


def moves(n):
    return plural("{n} move", "{n} moves", n)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (joined(map(moves, (0, 1, 2)), "/"), "0 moves/1 move/2 moves"),
        (say("{x}", x={A2, B1, A1}), "A1, B1, A2"),
        (say("{x}", x=[A2, A1]), "A2, A1"),
        (say("{x}", x=Size(columns=5, rows=3)), "5 by 3"),
        (either([A1]), "A1"),
        (either([A1, B1, C1]), "A1, B1 or C1"),
        (all_of([A1, B1]), "A1 and B1"),
        (in_runs([A1, B1, C1, A2]), "A1 to C1, A2"),
        (in_runs([A1, B1]), "A1, B1"),
        (joined([Text(), moves(1), Text(), moves(2)]), "1 move 2 moves"),
        (Text((Option("time_limit"), " ", Blank(3))), "--time-limit ___"),
        (Text((Styled("struck", moves(1)),)), "(struck out: 1 move)"),
        (Text((Link(literal("Club"), "https://a.example"),)), "Club (https://a.example)"),
        (Text((Link(literal("a@b.example"), "mailto:a@b.example"),)), "a@b.example"),
    ],
)
def test_english(text, words):
    assert plain(text) == words


def test_squares_and_letters_stay_typed_for_each_format_to_spell():
    text = say("Shade {square} in {region}.", square=A1, region=Letter("M"))
    assert worded(text) == ["Shade ", A1, " in ", Letter("M"), "."]


def test_a_users_words_are_never_a_template_nor_a_control():
    assert plain(say("{a}{b}", a="{b}", b="x\x1b\u202e\ny")) == "{b}x y"


def test_a_text_is_worded_in_the_language_of_the_moment():
    text = say("Shade {square} in {region}.", square=either([A1, B1]), region=Size(2, 2))
    with speaking(Backwards()):
        assert plain(text) == "2 yb 2: A1 ro B1 edahs."
        assert [plain(moves(n)) for n in (0, 1, 7)] == ["no evom", "an evom", "7 sevom"]
    assert plain(text) == "Shade A1 or B1 in 2 by 2."


def test_a_language_ends_with_its_call_and_keeps_to_its_thread():
    with pytest.raises(KeyError), ThreadPoolExecutor() as pool:
        pool.submit(int).result()
        with speaking(Backwards()):
            assert pool.submit(current_language).result() is ENGLISH
            plain(say("Not translated."))
    assert current_language() is ENGLISH


def test_facts_are_kept_as_they_were_said():
    squares = [A1]
    text = say("{a}; {b}", a=squares, b=iter([B1, C1]))
    squares.append(A2)
    copy = pickle.loads(pickle.dumps(text))
    assert plain(text) == plain(text) == plain(copy) == "A1; B1, C1"
    assert hash(copy) == hash(text)


def test_an_address_that_runs_something_is_unsafe():
    assert all(map(is_safe_address, ["https://a.example", "MAILTO:a@b.example", "a/b:c", "#top"]))
    assert not any(map(is_safe_address, ["javascript:x", " JavaScript:x", "data:text/html,x"]))
