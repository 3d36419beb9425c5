"""A language is one folder, and every format is in it and says so."""

import re
import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import polib
import pytest

import dotgrid
from dotgrid.render.braille.prose import Prose
from dotgrid.system import languages
from dotgrid.words import literal, plain, speaking
from scripts.extraction import LOCALES, TEMPLATE, merged
from tests.support import outside
from tests.support.command import run
from tests.support.games import random_lines, random_puzzle
from tests.support.puzzles import make
from tests.support.word_sheets import opened
from tests.webgame.fillings import filling_game

KINDS = [kind.name for kind in dotgrid.kinds()]
SPANISH = dotgrid.Layout(language="es")
BOOK = """---
language: {tag}
author: Zzann
---
# Zzclub

Zzprose ![zzlake](a.png)[^1]

## Zzfirst

```flood
limit: 9
ABAB
BCCA
```

```lits
G G H H H @
G G G H H H
```
"""


def book(tag):
    return dotgrid.parse(BOOK.format(tag=tag), name="club.md", notify=print)


def part(data, name):
    return ZipFile(BytesIO(data)).read(name).decode()


@pytest.fixture
def locales(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", shutil.copytree(LOCALES, tmp_path / "locales"))
    return tmp_path / "locales"


@pytest.fixture
def pseudo(locales):
    """Added as a translator adds one. Each of its words starts with zz."""

    def masked(form):
        return re.sub(r"\{\w+\}|([A-Za-z]{2,})", lambda it: "zz" * bool(it[1]) + it[0], form)

    folder = Path(shutil.copytree(locales / "es", locales / "zz"))
    catalogue = merged(polib.pofile(str(folder / "messages.po")), polib.pofile(str(TEMPLATE)))
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = dict(enumerate(map(masked, (entry.msgid, entry.msgid_plural))))
        else:
            entry.msgstr = masked(entry.msgid)
    catalogue.save(str(folder / "messages.po"))
    spanish = languages.language_named("es").vocabulary
    lines = ['braille_table = "en-ueb-g1.ctb"', "[commands]"]
    lines += [f'{keyword} = "zz{keyword}"' for keyword in spanish.keywords]
    lines += ["[spelling]", *(f'{letter} = "zz{letter}"' for letter in spanish.spelling)]
    (folder / "vocabulary.toml").write_text("\n".join(lines))
    return dotgrid.Layout(language="zz")


def outside_the_catalogue(text):
    """Not names of letters, which are capitals, nor a word that the player typed, in quotes."""
    words = re.findall(r"[A-Za-z]{3,}", re.sub(r'"[^"\n]*"', "", text))
    return {word for word in words if not word.lower().startswith("zz") and not word.isupper()}


def words_of(markup):
    markup = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", markup)
    told = re.findall(
        r'(?:aria-label|title|alt|w:tbl(?:Caption|Description) w:val)="(.*?)"', markup
    )
    return re.sub(r"&\w+;", "", " ".join([re.sub(r"<[^>]*>", " ", markup), *told]))


@pytest.mark.parametrize("source", [*KINDS, "book"])
def test_no_word_of_a_sheet_or_key_is_outside_the_catalogue(pseudo, source):
    source = book("zz") if source == "book" else f"{source}-starter"
    found = dotgrid.solve(source)
    for key in (False, True):
        names = ["text", "markdown", "html", "proof", "docx", *([] if key else ["game"])]
        for name in names:
            data = dotgrid.sheet(source, format=name, key=key, layout=pseudo, found=found)
            text = part(data, "word/document.xml") if name == "docx" else data.decode()
            words = text if name in ("text", "markdown") else words_of(text)
            assert outside_the_catalogue(words) == set(), (name, key)


@pytest.mark.parametrize("source", [*KINDS, "book"])
@pytest.mark.parametrize("format", ["brf", "ebraille", "tactile"])
def test_no_word_in_braille_is_outside_the_catalogue(pseudo, monkeypatch, source, format):
    """The words are heard on their way to liblouis, and read where they stand in print."""
    source, heard = book("zz") if source == "book" else f"{source}-starter", []
    lines = Prose.lines

    def listening(prose, text, place=""):
        heard.append(plain(text))
        return lines(prose, text, place)

    monkeypatch.setattr(Prose, "lines", listening)
    for key in (False, True):
        data = dotgrid.sheet(source, format=format, key=key, layout=pseudo, notify=print)
        if format == "ebraille":
            names = [name for name in ZipFile(BytesIO(data)).namelist() if name.endswith("html")]
            heard += (words_of(part(data, name)) for name in names)
        elif format == "tactile":
            command = [outside.program("pdftotext"), "-", "-"]
            heard.append(subprocess.check_output(command, input=data).decode())
    assert sum("zz" in text for text in heard) > 3
    assert outside_the_catalogue("\n".join(heard)) == set()


def test_no_word_of_a_game_or_verdict_is_outside_the_catalogue(pseudo):
    games = [(it := random_puzzle(seed), random_lines(it, seed, 60)) for seed in range(12)]
    games += [filling_game(seed, 60, "sudoku") for seed in range(6)]
    for kind in KINDS:
        asked = ["help", "rules", "stuck", "list", "tutorial", *["skip"] * 16, "stop"]
        hints = ["hint", "hint", "hint", "hint play", "log", "send"] * 8
        games.append((dotgrid.load(f"{kind}-starter"), [*asked, *hints, "quit"]))
    for puzzle, lines in games:
        game = dotgrid.Game(puzzle, language="zz", players=2)
        said = [game.greeting, game.prompt, *map(game.send, lines), game.summary]
        verdict = dotgrid.check(puzzle, "", language="zz", time_limit=0.1)
        said += [verdict.summary, verdict.reading, verdict.outlook]
        said += [problem.message for problem in game.verdict.problems]
        assert outside_the_catalogue("\n".join(said)) == set()
    for kind in KINDS:
        (found,) = dotgrid.solve(f"{kind}-starter", language="zz")
        said = [found.summary, *dotgrid.hint(f"{kind}-starter", language="zz")]
        assert outside_the_catalogue("\n".join(said)) == set()


def test_an_unknown_language_is_refused_naming_those_there_are():
    for command in ("show", "play", "check", "hint", "solve", "export", "emboss"):
        result = run(command, "flood-starter", "--language", "fr")
        assert result.returncode == 2
        assert result.stderr == '--language: dotgrid has no language "fr". Use en or es.\n'


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("vocabulary.toml", '"ayuda,', "ayuda,", "line"),
        ("vocabulary.toml", '"ayuda,', '"pista,', '"pista" stands on two lines'),
        ("vocabulary.toml", '"uno"', "1", "between quotation marks"),
        ("vocabulary.toml", '"alrededor de *"', '"alrededor de"', "as many stars"),
        ("messages.po", "Plural-Forms", "Plurals", "no Plural-Forms"),
        ("messages.po", 'msgstr "Adiós."', "Adiós.", "line"),
    ],
)
def test_a_faulty_folder_is_refused_with_its_fault(locales, name, old, new, cause):
    path = locales / "es" / name
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(dotgrid.InputError, match=cause):
        dotgrid.Layout(language="es")


def test_a_text_that_is_translated_in_part_stays_wholly_english(locales):
    path = locales / "es/messages.po"
    path.write_text(path.read_text("utf-8").replace("Juega la letra {letter}.", "{letra}"), "utf-8")
    game = dotgrid.Game("flood-starter", language="es")
    assert [game.send("pista") for _ in range(3)][-1] == "Play B. Type hint play to do it."
    with pytest.raises(dotgrid.InputError, match=r"No such|There is no|Cannot"):
        dotgrid.show(
            "flood-starter", format="unicode", layout=dotgrid.Layout(language="es", table="no")
        )


def test_a_notice_about_a_line_is_english_like_its_place():
    heard, text = [], "---\nlanguage: es\n---\n## Pasatiempo 1: El *lago*\n```flood\nAB\n```\n*Sí*"
    source = dotgrid.parse(text, name="club.md")
    dotgrid.sheet(source, format="brf", notify=heard.append)
    assert heard == ["club.md, line 8: This table has no sign for italics, so it is plain."]
    assert source.puzzles[0].name == "Puzzle 1: El lago"


def test_english_reads_no_catalogue():
    imported = run("show", "flood-starter", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "dotgrid.words" in imported
    assert "polib" not in imported


@pytest.mark.parametrize(
    ("tag", "asked", "braille"),
    [("es", None, "es-Brai"), ("es-MX", "es", "es-Brai-MX"), ("fr", None, "fr-Brai")],
)
def test_every_format_has_the_books_tag(tag, asked, braille):
    def made(format):
        return dotgrid.sheet(book(tag), format=format, layout=dotgrid.Layout(language=asked))

    for format in ("html", "proof", "game"):
        assert f'<html lang="{tag}"'.encode() in made(format)
    assert f'<w:lang w:val="{tag}"/>' in part(made("docx"), "word/styles.xml")
    assert f"/Lang ({tag})".encode() in made("tactile")
    assert f"<dc:language>{tag}</dc:language>".encode() in made("pef")
    assert f"<dc:language>{braille}</dc:language>" in part(made("ebraille"), "package.opf")


@pytest.mark.parametrize("format", ["html", "game"])
def test_english_is_marked_in_a_page_of_another_language(page, format):
    page.set_content(dotgrid.sheet(book("fr"), format=format).decode())
    words = page.evaluate("""() => {
      const main = document.querySelector("main");
      const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
      const words = { en: "", fr: "" };
      while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        if (parentElement.closest("option")) continue;
        words[parentElement.closest("[lang]").lang] += ` ${data}`;
      }
      return words;
    }""")
    assert outside_the_catalogue(words["fr"]) == set()
    assert all(word in words["fr"] for word in ("Zzclub", "Zzprose", "zzlake"))
    assert all(word in words["en"] for word in ("Picture:", "Your region"))


def test_english_is_marked_in_a_word_file_of_another_language():
    words = {"en": "", "fr": ""}
    for paragraph in opened(dotgrid.sheet(book("fr"), format="docx")).paragraphs:
        for each in paragraph.runs:
            words[[*each.element.xpath("w:rPr/w:lang/@w:val"), "fr"][0]] += f" {each.text}"
    assert outside_the_catalogue(words["fr"]) == set()
    assert not re.search(r"(?i)\bzz", words["en"])


def test_a_book_in_a_language_that_dotgrid_lacks_is_told_of():
    heard = []
    for tag in ("fr", "French", "es", "en-GB"):
        dotgrid.parse(BOOK.format(tag=tag), name="club.md", notify=heard.append)
    assert [report.code for report in heard] == ["no-catalogue", "not-a-language"]


@pytest.mark.parametrize("source", [*KINDS, "es", "en"])
def test_a_spanish_word_file_reads_back(source):
    source = dotgrid.read(f"{source}-starter") if source in KINDS else book(source)
    data = dotgrid.sheet(source, format="docx", layout=SPANISH)
    again = dotgrid.parse(data, name="club.docx", notify=print)
    assert [each.board for each in again.puzzles] == [each.board for each in source.puzzles]
    sheet = dotgrid.show(again, layout=SPANISH)
    assert sheet.count("\nReglas\n") == len(source.puzzles)
    assert "Pasatiempo 1: Pasatiempo" not in sheet


@pytest.mark.parametrize("tag", languages.language_tags()[1:])
def test_every_character_of_a_catalogue_has_braille(tag):
    with speaking(language := languages.language_named(tag)):
        prose = Prose(dotgrid.Layout(strict=True), pytest.fail)
        forms = [it for e in language.entries for it in (e.msgstr, *e.msgstr_plural.values())]
        words = set(re.sub(r"\{\w+\}", " ", " ".join(forms)).split())
        assert all(prose.words(literal(word), "") for word in words)


def test_a_grade_that_cannot_be_had_is_told_of():
    def told(*options):
        return run("show", "flood-starter", "--format", "unicode", "--grade", 2, *options).stderr

    assert "give --table" in told("--language", "es")
    assert told("--language", "es", "--table", "es-g2.ctb") == told() == ""


def test_spanish_braille_is_uncontracted_with_its_own_signs():
    brf = dotgrid.sheet(make("flood", ["EY", "AA"]), format="brf", layout=SPANISH).decode()
    words = " ".join(brf.split())
    assert ".CADA CASILLA TIENE UNA LETRA1 QUE REPRESENTA UN COLOR'" in words
    assert ".LAS LETRAS SON3 .A1 .E1 .Y'" in words
    assert [sign for sign in ("@.<", '""=', ";", ",") if sign in brf] == []
