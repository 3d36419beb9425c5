"""No square or letter is spoken as a word. espeak-ng says "at A1" as "at a one"."""

import re
import subprocess

import pytest

import dotgrid
from dotgrid.grid import Square
from dotgrid.system.languages import language_named
from dotgrid.words import Letter, current_language, speaking, wording
from scripts.extraction import entries
from tests.support import outside
from tests.support.games import random_lines, random_puzzle
from tests.support.puzzles import make

HERE = "\0"
"""Stands in a sentence for a letter, alone or in a square's name."""
SHAPES = set(map(Letter, "LITS"))
# By the name of the slot. Any other gets a number, and is tried with its true facts in play.
FILLINGS = {
    **dict.fromkeys(("square", "hole", "corner"), f"{HERE}1"),
    "squares": f"{HERE}1, {HERE}2",
    **dict.fromkeys(("letter", "region", "column", "label"), HERE),
    **dict.fromkeys(("letters", "regions", "labels"), f"{HERE}, {HERE}"),
}


def sounds(sentences, voice):
    command = [outside.program("espeak-ng"), "-q", "-x", "-v", voice]
    text = "".join(f"{sentence}\n\nZzyzx.\n\n" for sentence in sentences)
    mark = subprocess.check_output([*command, "Zzyzx."], text=True).strip()
    *spoken, _ = subprocess.check_output(command, input=text, text=True).split(mark)
    assert len(spoken) == len(sentences)
    return spoken


def misread(sentences, voice="en", letter="A", sound="eI", other="B"):
    """Those in which the letter's sound is not heard once more for each place than with another."""
    sentences = sorted(sentence for sentence in set(sentences) if HERE in sentence)
    tried, safe = (
        sounds([sentence.replace(HERE, each) for sentence in sentences], voice)
        for each in (letter, other)
    )
    return [
        sentence.replace(HERE, letter)
        for sentence, heard, usual in zip(sentences, tried, safe, strict=True)
        if heard.count(sound) - usual.count(sound) < sentence.count(HERE)
    ]


def test_the_check_hears_the_fault():
    right = [f"At square {HERE}1.", f"Region {HERE}: 4 squares."]
    wrong = [f"Block at {HERE}1.", f"Region {HERE} is full."]
    assert misread(right + wrong) == ["Block at A1.", "Region A is full."]


def test_the_whole_catalogue():
    sentences = {
        re.sub(r"\{(\w+)\}", lambda slot: FILLINGS.get(slot[1], "7"), form): entry
        for entry in entries()
        for form in entry.forms
    }
    places = {text.replace(HERE, "A"): f"{e.path}:{e.line}" for text, e in sentences.items()}
    if faults := misread(sentences):
        pytest.fail("\n".join(f"{places[text]}: {text}" for text in faults), pytrace=False)


@pytest.fixture
def said(monkeypatch):
    """Each whole message that is worded meanwhile, with its letters taken out."""
    sentences, depth, fill = set(), [], wording._fill

    def shape(span):
        if isinstance(span, Square | Letter) and span not in SHAPES:
            return f"{HERE}1" if isinstance(span, Square) else HERE
        return re.sub(r"\d+", "7", wording.plain_span(span))

    def listening(message, spans, language):
        depth.append(len(spans))
        fill(message, spans, language)
        start = depth.pop()
        if not depth:
            whole = "".join(map(shape, spans[start:]))
            whole = re.sub(f"(, {HERE}1?)+", r"\1", whole)
            sentences.update(re.split(r"(?<=[.?]) ", whole))

    monkeypatch.setattr(wording, "_fill", listening)
    return sentences


def read_and_play():
    for kind in dotgrid.kinds():
        for puzzle in (dotgrid.load(kind.starter), *dotgrid.new(kind.name, seed=1).puzzles):
            for key in (False, True):
                dotgrid.show(puzzle, key=key, format="markdown")
            game = dotgrid.Game(puzzle)
            for line in ["hint", "hint", "hint", "hint play", "check"] * 20:
                game.send(line)
    for seed in range(40):
        game = dotgrid.Game(puzzle := random_puzzle(seed))
        for line in random_lines(puzzle, seed, 60):
            game.send(line)


def test_sentences_as_they_are_put_together_in_sheets_and_play(said):
    read_and_play()
    assert len(said) > 300
    if faults := misread(said):
        pytest.fail("\n".join(faults), pytrace=False)


def test_spanish_stresses_a_lone_letter_that_is_also_a_word(said):
    """Unstressed, A is "to", E is "and", and O and U are "or". Before a digit all are clear."""
    with speaking(language_named("es")):
        read_and_play()
        said.update(
            re.sub(r"\{(\w+)\}", lambda slot: FILLINGS.get(slot[1], "7"), form)
            for entry in current_language().entries
            for form in (entry.msgstr, *entry.msgstr_plural.values())
        )
    lone = {sentence.replace(f"{HERE}1", "B1").replace(f"{HERE}2", "B2") for sentence in said}
    assert sum(HERE in sentence for sentence in lone) > 50
    tried = [("A", "'a", "B"), ("E", "'e", "K"), ("O", "'o", "B"), ("U", "'u", "B")]
    if faults := [fault for each in tried for fault in misread(lone, "es", *each)]:
        pytest.fail("\n".join(faults), pytrace=False)


def test_spanish_replies_tell_y_from_i():
    def heard(letter):
        game = dotgrid.Game(make("flood", [f"A{letter}", "BB"]), language="es")
        return sounds(list(map(game.send, ["fila 1", "opciones", letter, "registro"])), "es")

    assert sounds(["Fila 1: Y."], "es") == sounds(["Fila 1: I."], "es")
    assert all("J^'e" in reply for reply in heard("Y"))
    assert not any("J^'e" in reply for reply in heard("I"))


def test_spanish_never_counts_one_thing_in_figures():
    """ "1 casilla" is read as "uno casilla"."""
    singulars = [entry.msgstr_plural.get(0, "") for entry in language_named("es").entries]
    assert [form for form in singulars if re.search(r"\{n\} (?!puntos)\w", form)] == []
