"""Single keys, tones, the browser's voice, and what a reload keeps."""

from dataclasses import replace

import pytest

import dotgrid
from dotgrid.words import speaking
from tests.support.games import Accented
from tests.support.puzzles import make
from tests.support.web import axe_violations, scrolls_sideways
from tests.webgame.test_page import focused, heard, pressed, ready, reloaded, typed
from tests.webgame.test_touch import IS_IN_VIEW

BORDER, FINISHED, BROKEN, SOLVED = [330], [660, 880], [150], [523, 659, 784, 1047]
LISTEN = """window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  notes.push(this.frequency.value);
  start.call(this, when);
};"""
# A browser with no screen has no voices, so these stand in for them.
VOICES = """window.said = [];
window.voices = [
  {name: "Remote", lang: "en-US", localService: false, default: true},
  {name: "Other", lang: "x-accented", localService: true},
  {name: "Local", lang: "en-GB", localService: true},
];
window.SpeechSynthesisUtterance = class extends EventTarget {
  constructor(text) { super(); this.text = text; }
};
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({text, voice}) => said.push(`${voice.name}: ${text}`);"""


def tones(page):
    return page.evaluate("notes.splice(0)")


def spoken(page):
    return page.evaluate("said.splice(0)")


def type_size(page):
    return page.evaluate("parseFloat(getComputedStyle(document.body).fontSize) * 0.75")


def ink(page):
    return page.evaluate("getComputedStyle(document.body).color")


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("flood", {"g": "region"}),
        ("lits", {"g": "region", "f": "fits", "m": "maybe", "x": "empty"}),
        ("sudoku", {"b": "box", "f": "fits"}),
    ],
)
def test_single_keys_give_the_replies_of_their_commands(open_game, kind, keys):
    page, game = ready(open_game(f"{kind}-starter")), dotgrid.Game(f"{kind}-starter")
    pressed(page, "Tab", "Tab", "ArrowDown", "ArrowRight")
    game.send("at b2")
    shared = {"r": "row", "Shift+C": "column", "h": "hint", "p": "hint play", "u": "undo"}
    for key, line in (keys | shared).items():
        assert pressed(page, key) == game.send(line)
    assert focused(page).startswith("B2:")
    assert "R: row" in page.inner_text("#keys")


def test_a_language_has_its_own_keys_words_and_voice(open_game, page):
    page.add_init_script(VOICES)
    language = Accented()
    language.vocabulary = language.vocabulary._replace(board_keys={"row": "f"})
    with speaking(language):
        ready(open_game("flood-starter"))
    typed(page, "voiceñ onñ")
    assert spoken(page) == ["Other: The voice is on."]
    assert pressed(page, "Tab", "Tab", "f", "c").startswith("Row 1:")
    assert page.inner_text("#keys") == "F: rowñ"


def test_each_event_has_its_tone_until_they_are_turned_off(open_game, page):
    page.add_init_script(LISTEN)
    ready(open_game("lits-starter"))
    for line, notes in [
        ("b1 b2 b3", []),
        ("c3", FINISHED),
        ("c2", BROKEN),
        ("undo", FINISHED),
        ("at c1", []),
        ("right", BORDER),
        ("d2 d3 d4 d5", SOLVED),
        ("status", []),
    ]:
        typed(page, line)
        assert tones(page) == notes, line
    pressed(page, "Tab", "Tab", "ArrowLeft", "ArrowLeft")
    assert tones(page) == BORDER
    page.get_by_label("Tones").uncheck()
    reloaded(page)
    typed(page, "undo")
    typed(page, "redo")
    assert tones(page) == []


@pytest.mark.parametrize(
    ("source", "line", "notes"),
    [
        (make("flood", ["ABC"]), "b", FINISHED),
        (make("flood", ["ABC"], limit="2"), "c a", BROKEN),
        (make("sudoku", [".234", "34..", "....", "...."]), "a1 1", FINISHED),
        (make("sudoku", [".234", "34..", "....", "...."]), "a1 2", BROKEN),
    ],
)
def test_the_other_families_have_tones_too(open_game, page, source, line, notes):
    page.add_init_script(LISTEN)
    typed(ready(open_game(source)), line)
    assert tones(page) == notes


def test_the_voice_starts_off_and_then_says_replies_squares_and_buttons(open_game, page):
    page.add_init_script(VOICES)
    typed(ready(open_game("flood-starter")), "c")
    assert spoken(page) == []
    typed(page, "voice")
    typed(page, "b")
    pressed(page, "Tab", "Tab")
    words = ["The voice is on.", "B. Gained 4. 11 of 16.", "Enter", "A1: B, yours."]
    assert spoken(page) == [f"Local: {each}" for each in words]
    greeting = reloaded(page)
    assert spoken(page) == [f"Local: {each}" for each in greeting.splitlines()]
    assert typed(page, "voice off") == "The voice is off."
    assert spoken(page) == []


def test_a_voice_that_would_send_the_words_away_is_not_used(open_game, page):
    page.add_init_script(f"{VOICES} voices.pop();")
    assert "has none for this language" in typed(ready(open_game("flood-starter")), "voice on")
    assert spoken(page) == []
    assert not page.is_checked("#voice")


def test_the_exports_size_and_colours_hold_until_the_player_changes_them(page, tmp_path):
    path = tmp_path / "game.html"
    layout = dotgrid.Layout(type_size=30, colours="yellow-on-black")
    path.write_bytes(dotgrid.sheet("sudoku-starter", format="game", layout=layout))
    page.goto(path.as_uri())
    assert (type_size(page), ink(page)) == (30, "rgb(255, 255, 0)")
    page.get_by_label("Type size").select_option("72 points")
    reloaded(page)
    assert (type_size(page), ink(page)) == (72, "rgb(255, 255, 0)")
    assert not scrolls_sideways(page, 360)
    page.evaluate("scrollTo(0, 0)")
    assert page.locator("#said").evaluate(IS_IN_VIEW)
    page.get_by_label("Type size").select_option("Standard")
    page.get_by_label("Colours").select_option("Black on yellow")
    reloaded(page)
    assert (type_size(page), ink(page)) == (12, "rgb(0, 0, 0)")
    typed(page, "hint play")
    typed(page, "help")
    assert axe_violations(page) == []


def test_a_reload_keeps_the_square_and_the_mode(open_game):
    page = ready(open_game("lits-starter"))
    page.get_by_label("Mark maybe").check()
    page.get_by_role("button", name="C3:").focus()
    pressed(page, "ArrowDown")
    reloaded(page)
    pressed(page, "Tab", "Tab", "Space")
    assert focused(page).startswith("C4: marked maybe")
    assert "C4" in heard(page)


@pytest.mark.parametrize("junk", ["{", "null", "7", '{"size":"1e9","voice":"no","square":[]}'])
def test_damaged_settings_and_places_are_passed_over(open_game, junk):
    page = ready(open_game("flood-starter"))
    typed(page, "tones")
    page.evaluate("junk => Object.keys(localStorage).forEach(k => localStorage[k] = junk)", junk)
    assert reloaded(page) == dotgrid.Game("flood-starter").greeting
    assert (page.input_value("#size"), page.is_checked("#voice")) == ("", False)


def test_progress_outlasts_a_new_title_and_a_new_place_in_a_book(open_game):
    puzzle = make("flood", ["ABC"], title="Old")
    typed(ready(open_game(puzzle)), "b")
    renamed = replace(puzzle, about=puzzle.about._replace(title="New"))
    page = open_game(
        dotgrid.Book("club", (make("flood", ["AB"]), renamed, puzzle), is_markdown=True)
    )
    labels = page.locator("#chooser option").all_text_contents()
    assert ["begun" in label for label in labels] == [False, True, False]
