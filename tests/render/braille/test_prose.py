import re
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import dotgrid
from dotgrid.grid import Square
from dotgrid.render.braille.cells import to_brf
from dotgrid.render.braille.prose import Prose
from dotgrid.words import Letter, Styled, Text, literal, say
from tests.support import brf
from tests.support.puzzles import make
from tests.support.sheets import book, sheet


def translated(text, **layout):
    heard = []
    text = literal(text) if isinstance(text, str) else text
    words = Prose(dotgrid.Layout(**layout), heard.append).words(text, "club.md, line 3")
    return to_brf(" ".join(word.cells for word in words)), heard


def test_grades():
    assert translated("the knowledge")[0] == "! K"
    assert translated("the knowledge", grade=1)[0] == "THE KNOWLEDGE"


@pytest.mark.parametrize("grade", [1, 2])
def test_every_puzzle_number_is_as_liblouis_writes_it(grade):
    prose = Prose(dotgrid.Layout(grade=grade), print)
    for word in (f"{number}:" for number in range(5001)):
        assert prose.words(literal(word)) == [(prose.code.translate(word, ()).cells, word)]


def test_names_are_lower_case_and_uncontracted():
    cells, _ = translated(say("{names}", names=[Square(0, 43), Letter("BE"), Square(1, 1)]))
    assert cells.replace(";", "") == "AR#A1 BE1 B#B"


def test_a_lone_letter_is_not_read_as_a_word():
    assert translated(say("{letters}", letters=map(Letter, "CDB")))[0] == ";C1 ;D1 ;B"


@pytest.mark.parametrize("gap", [" ", "  ", "\u00a0", "\t"])
def test_two_numbers_stay_two(gap):
    assert translated(f"3{gap}4")[0] == "#C #D"


@pytest.mark.parametrize("grade", [1, 2])
@pytest.mark.parametrize(
    ("text", "part"),
    [("SEAT 4A IS FREE", " #D;A "), ("1B, 2B, 3C", " #B;B1 #C;C"), ("ROW 4.A IS FREE", " #D4;A ")],
)
def test_a_letter_after_a_digit_keeps_its_sign_among_capitals(grade, text, part):
    assert part in translated(text, grade=grade)[0]


def test_a_stray_accent_does_not_change_how_later_letters_are_written():
    prose = Prose(dotgrid.Layout(table="fr-bfu-g2.ctb"), print)
    prose.words(literal("cafe \u0301"))
    assert prose.words(literal("cafe\u0301")) == prose.words(literal("café"))


def test_a_table_that_never_writes_that_sign_gets_its_languages():
    assert translated("4a 41 4k 4A", table="es-g1.ctb")[0] == '#D"A #DA #DK #D.A'


TWINS = dict(zip("1234567890", "abcdefghij", strict=True))
WORDS = st.text("ABCDEFGHIJKXabcdefghijkx0123456789", min_size=1, max_size=5)


@pytest.mark.parametrize("table", ["en-ueb-g1.ctb", "en-ueb-g2.ctb", "es-g1.ctb"])
@given(st.lists(WORDS, min_size=1, max_size=4).map(" ".join), st.booleans())
def test_two_strings_of_letters_and_digits_never_share_their_cells(table, text, in_capitals):
    """Chance would never draw two alike, so each digit is also tried as its twin letter."""
    prose = Prose(dotgrid.Layout(table=table), print)
    strings = {f"{text[:at]}{TWINS.get(x, x)}{text[at + 1 :]}" for at, x in enumerate(text)} | {
        text
    }
    strings = {f"GO TO {x.upper()} NOW" for x in strings} if in_capitals else strings
    made = {tuple(word.cells for word in prose.words(literal(string))) for string in strings}
    assert len(made) == len(strings)


@pytest.mark.parametrize("grade", [1, 2])
@given(
    st.lists(
        st.tuples(
            st.sampled_from(
                [
                    "to",
                    "the",
                    "be",
                    "Be",
                    "in",
                    "was",
                    "enough",
                    "his",
                    "a",
                    "I",
                    "B",
                    "b",
                    "LITS",
                    "McDO",
                    "4",
                    "4a",
                    "Key",
                    "ab",
                ]
            ),
            st.sampled_from(["", "", ".", ",", ":", ";"]),
        ).map("".join),
        min_size=1,
        max_size=6,
    ).map(" ".join)
)
def test_a_sentence_put_together_from_known_words_is_what_liblouis_makes_of_it(grade, text):
    assume(not re.search(r"\d \d", text))
    prose = Prose(dotgrid.Layout(grade=grade), print)
    whole = prose.code.translate(text, ()).cells.replace("\u2800", " ")
    assert " ".join(word.cells for word in prose.words(literal(text))) == whole


def test_another_code_divides_a_word_with_its_own_hyphen():
    data = sheet(book("# T\n\n" + "x" * 50), table="es-g1.ctb")
    assert "X" * 37 + "-" in data.decode()


def test_emphasis_is_shown():
    assert translated(Text([Styled("emphasis", literal("cat"))]))[0] == ".1CAT"
    assert translated(Text([Styled("strong", literal("cat"))]))[0] == "^1CAT"


@pytest.mark.parametrize(
    "text",
    ["“it’s” – so — 5×5…", "café naïve Zoë ñ ß", "ﬁne ＡＢ a\u2011b a\u202fb", "£5 €3 ½ 20°"],
)
def test_ordinary_typography_simply_works(text):
    cells, heard = translated(text, strict=True)
    assert not heard
    assert "@.<" not in cells


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("cafe\u0301", "café"),
        ("puz\u00adzle", "puzzle"),
        ("a\u200bb\ufeff", "ab"),
        ("a\x1b\x00b", "ab"),
        ("a\x0cb", "a b"),
    ],
)
def test_what_is_not_seen_makes_no_difference(text, same):
    assert translated(text) == translated(same)


def test_a_letter_with_no_braille_keeps_its_base():
    Path("bare.ctb").write_text("include latinLetterDef6Dots.uti\nspace \\s 0\n")
    cells, heard = translated("wałęsa erdős işık", table="bare.ctb")
    assert cells == "WALESA ERDOS ISIK"
    assert heard[1] == (
        'club.md, line 3: "ő" (U+0151) has no braille in this table. In its place stands: o.'
    )


@pytest.mark.parametrize("table", ["en-ueb-g2.ctb", "en-ueb-g1.ctb", "fr-bfu-g2.ctb", "de-g1.ctb"])
@pytest.mark.parametrize(("text", "code"), [("规则", "U+89C4"), ("🧩", "U+1F9E9"), ("⣿", "U+28FF")])
def test_a_character_with_no_braille_gets_a_note_and_a_warning(table, text, code):
    cells, (notice,) = translated(f"cat {text} dog", table=table)
    brackets = translated("(x)", table=table)[0]
    opening, closing = ("@.<", "@.>") if "ueb" in table else (brackets[0], brackets[-1])
    assert cells.split()[1].startswith(opening)
    assert cells.split()[-2].endswith(closing)
    assert notice.startswith("club.md, line 3")
    assert text in notice
    assert code in notice


@pytest.mark.parametrize("text", ["规则", "🧩"])
def test_strict_refuses_it(text):
    with pytest.raises(dotgrid.InputError, match=f"line 3.*{text}"):
        translated(text, strict=True)


def test_a_long_paragraph_comes_out_whole():
    numbers = " ".join(f"word{chr(97 + n % 26)} {n}" for n in range(2000))
    words = brf.words(sheet(book(f"# Long\n\n{numbers}\n"), grade=1)).split()
    assert [brf.number(word) for word in words[-3999::2]] == list(range(2000))


@pytest.mark.parametrize("page", ["40x25", "28x27"])
def test_a_long_word_comes_out_whole(page):
    word = "abcdefghijklmnopqrstuvwxy" * 8
    data = sheet(book(f"# {word}\n\n{word}\n\n- {word}\n"), grade=1, page=page)
    brf.assert_laid_out(data, *map(int, page.split("x")))
    assert brf.words(data).replace('" ', "").count(word.upper()) == 3


def test_another_language_is_explained_in_the_note():
    puzzle = make("flood", ["AB"], title="Été")
    french = sheet(puzzle, table="fr-bfu-comp6.utb")
    assert "==" not in french.decode().split("\r\n")[0]
    assert "ROW NUMBER IS DOTS" in brf.words(french)
    assert "ROW NUMBER IS DOTS" not in brf.words(sheet(puzzle, grade=1))


@pytest.mark.parametrize("format", ["brf", "pef"])
def test_an_eight_dot_table_is_refused_for_embossing(format):
    with pytest.raises(dotgrid.InputError, match="eight-dot"):
        sheet("flood-starter", format, table="en-us-comp8.ctb")


def test_a_table_in_the_current_folder_shadows_nothing():
    before = sheet("flood-starter")
    for name in ("en-ueb-g2.ctb", "en-ueb-g1.ctb", "dotgrid.utb"):
        Path(name).write_text("nonsense")
    assert sheet("flood-starter") == before


def test_an_unknown_or_broken_table_is_refused():
    Path("mine.ctb").write_text("nonsense")
    for table, says in (("klingon", "dotgrid tables"), ("mine.ctb", "nonsense")):
        with pytest.raises(dotgrid.InputError, match=says):
            sheet("flood-starter", table=table)


@pytest.mark.parametrize(
    "text", ["B2’s", "1990’s", "’80s", "’tis", "rock ’n’ roll", "the boys’ ball"]
)
def test_a_curly_apostrophe_is_an_apostrophe(text):
    assert translated(text) == translated(text.replace("’", "'"))


def test_a_single_quotation_closes():
    assert translated("‘yes’, ‘it’s’ boys’")[0] == ",8YES,01 ,8X'S,0 BOYS'"


def test_a_typefaces_ligatures_are_plain_letters():
    assert translated("ﬁrst diﬀerent ﬂood") == translated("first different flood")


def test_names_keep_another_codes_letter_sign():
    names = say("{names}", names=[Letter("C"), Square(0, 2), Letter("D")])
    assert translated(names, table="de-g2.ctb") == translated("c, c1, d", table="de-g2.ctb")
