"""Playing and answering in Spanish."""

import random
import re
from pathlib import Path

import pexpect
import pytest

import dotgrid
from dotgrid.grid import ALPHABET
from dotgrid.notation import in_keywords
from dotgrid.system.languages import language_named
from dotgrid.words import speaking
from tests.support.command import COMMAND, run
from tests.support.games import command_names
from tests.support.puzzles import make
from tests.support.spanish import GAMES

SPANISH = dotgrid.Layout(language="es")
_NAMES = (
    "a,be,ce,de,e,efe,ge,hache,i,jota,ka,ele,eme,ene,o,pe,cu,erre,ese,te,u,uve,uve doble,equis,"
    "i griega,zeta"
)
NAMES = dict(zip(ALPHABET, _NAMES.split(","), strict=True))


def read(source, answer):
    return dotgrid.check(source, answer, language="es", time_limit=0).read


@pytest.mark.parametrize("starter", GAMES)
def test_a_whole_game_through_a_terminal(starter):
    arguments = [*COMMAND[1:], "play", starter, "--language", "es"]
    child = pexpect.spawn(COMMAND[0], arguments, encoding="utf-8")
    for line in GAMES[starter]:
        child.expect_exact("Juega: ")
        assert "No conozco" not in child.before
        child.sendline(line)
    child.expect_exact("Resuelto")
    child.sendline("salir")
    child.expect_exact("Adiós.")
    child.expect(pexpect.EOF)
    assert child.wait() == 0


@pytest.mark.parametrize("starter", GAMES)
def test_a_whole_game_in_the_page(starter, page, tmp_path):
    path = tmp_path / "game.html"
    path.write_bytes(dotgrid.sheet(starter, format="game", layout=SPANISH))
    page.goto(path.as_uri())
    game = dotgrid.Game(starter, language="es")
    for line in GAMES[starter]:
        page.get_by_label("Jugada o comando").fill(line)
        page.keyboard.press("Enter")
        assert page.text_content("#reply").strip() == game.send(line)
    assert game.verdict.summary.startswith("Resuelto")
    assert page.get_attribute("html", "lang") == "es"

    path.write_bytes(dotgrid.sheet(starter, format="game"))
    page.reload()
    assert page.get_attribute("#board table", "data-status") == "solved"


@pytest.mark.parametrize(
    ("kind", "rows", "lines"),
    [
        ("flood", ["BAIOYAIO"], ["a, i y o", "y, a", "reiniciar", "a y i", "la de", "huecos"]),
        ("lits", ["FFF", "FFF"], ["del a1 al c1", "b1 a 2", "b1 huecos", "a2 vacía", "bloquez"]),
        ("sudoku", ["1...", *["...."] * 3], ["en be uno va un dos", "pon el 3 en c1", "bloque 2"]),
    ],
)
def test_the_page_hears_a_phrase_as_the_terminal_does(kind, rows, lines, page):
    puzzle = make(kind, rows)
    page.set_content(dotgrid.sheet(puzzle, format="game", layout=SPANISH).decode())
    game = dotgrid.Game(puzzle, language="es")
    for line in lines:
        page.get_by_label("Jugada o comando").fill(line)
        page.keyboard.press("Enter")
        assert game.send(line) in page.text_content("#reply")


def test_a_ten_by_ten_game_can_be_mailed():
    puzzle = dotgrid.new("lits", size=10, difficulty="medium", seed=1)
    assert len(dotgrid.sheet(puzzle, format="game", layout=SPANISH)) < 250_000


@pytest.mark.parametrize("source", [*GAMES, "book.md"])
def test_a_saved_game_is_the_same_file_in_any_language(source):
    Path("book.md").write_text("```flood\nABC\n```\n\n```flood\nCBA\n```\n")
    saved = []
    for language in ("es", "en"):
        game = dotgrid.Game(source, language=language, save=True, players=2)
        game.send("hint play")
        saved.append((game.path, game.path.read_bytes()))
        game.path.unlink()
    assert saved[0] == saved[1]


@pytest.mark.parametrize("starter", GAMES)
def test_each_command_has_a_spanish_name_and_keeps_its_english(starter):
    with speaking(spanish := language_named("es")):
        for name in command_names(dotgrid.load(starter)):
            assert in_keywords(spanish.vocabulary.keywords[name][0]) == name
            assert in_keywords(name) == name


@pytest.mark.parametrize("starter", GAMES)
def test_the_tutorial_can_be_followed_by_its_own_words(starter):
    game = dotgrid.Game(starter, language="es")
    reply = game.send("tutorial")
    for _ in range(20):
        order = re.search(r"Escribe (.*)\.$", reply.splitlines()[-1])
        reply = game.send(order[1] if order else "saltar")
        assert "Para seguir" not in reply
        if "Aquí acaba el tutorial" in reply:
            return
    pytest.fail(reply)


@pytest.mark.parametrize(
    "answer",
    [
        "ce, de, be",
        "Ce, dé y be.",
        "C, D y B",
        "Carmen, Dolores, Barcelona",
        "charlie delta bravo",
        "ce de Carmen, de de dedo, be de Burgos",
        "primero ce, luego de y por último be",
        "Mi respuesta es ce de be",
        "Buenos días, profe:\nMi solución es la ce, luego la de y al final la be.\nBesos,\nLucía",
        "Hola Ana:\n\nCreo que es ce de be, gracias.\nUn saludo,\nJosé",
        "⠨⠉⠂ ⠨⠙⠂ ⠨⠃⠄",
    ],
)
def test_a_route_as_it_is_dictated(answer):
    assert read("flood-starter", answer) == "C D B"


def test_de_is_a_letter_unless_it_follows_a_size():
    assert read("flood-starter", "ce siete de doce be dieciséis") == "C 7 D 12 B 16"
    assert read("flood-starter", "Jugada 1: C, tamaño 7 de 16.") == "C 7"


@pytest.mark.parametrize(
    ("answer", "letters"),
    [
        ("R Y B", "R Y B"),
        ("r y b g", "R Y B G"),
        ("erre, y, be", "R Y B"),
        ("r, b, y", "R B Y"),
        ("erre y be", "R B"),
        ("R, B y G", "R B G"),
        ("R, B y Y", "R B Y"),
        ("erre, i griega", "R Y"),
    ],
)
def test_y_is_a_letter_where_it_joins_nothing(answer, letters):
    puzzle = make("flood", ["GRYBRYG"])
    game = dotgrid.Game(puzzle, language="es")
    game.send(answer)
    assert read(puzzle, answer) == read(puzzle, game.send("enviar")) == letters


@pytest.mark.parametrize(
    "answer",
    ["a, i, o y a", "A, I, O Y A", "A y o", "Hola, creo que es a, i y o", "la i a la o"],
)
def test_a_word_that_may_be_a_move_or_join_two_is_refused(answer):
    with pytest.raises(dotgrid.InputError, match="o si une dos jugadas"):
        read(make("flood", ["BAIOYA"]), answer)


def test_a_game_says_which_moves_it_heard():
    reply = dotgrid.Game(make("flood", ["BAIOAY"]), language="es").send("a, i, o y a")
    assert reply.startswith("A, I, O, A. ")


@pytest.mark.parametrize("answer", ["B1 a 3, C3", "Creo que es de la B1 a la B3"])
def test_a_run_never_passes_for_its_ends(answer):
    with pytest.raises(dotgrid.InputError):
        read("lits-starter", answer)


@pytest.mark.parametrize(
    ("kind", "spanish", "english"),
    [
        ("flood", "Léeme la fila tres", "row 3"),
        ("flood", "¿Qué hay en be dos?", "b2"),
        ("flood", "juego la ce", "c"),
        ("flood", "la de", "d"),
        ("lits", "del A1 al A3", "a1 to a3"),
        ("lits", "marca a uno como vacía", "empty a1"),
        ("lits", "alrededor de be dos", "around b2"),
        ("lits", "jugar la pista", "hint play"),
        ("sudoku", "pon el 4 en la casilla a dos", "a2 4"),
        ("sudoku", "en ce dos va un uno", "c2 1"),
        ("sudoku", "¿Qué números faltan en la caja 1?", "missing box 1"),
    ],
)
def test_a_line_as_a_pupil_says_it(kind, spanish, english):
    games = (dotgrid.Game(f"{kind}-starter", language="es") for _ in range(2))
    first, second = map(dotgrid.Game.send, games, (spanish, english))
    assert first == second


@pytest.mark.parametrize("starter", GAMES)
def test_a_hint_can_be_typed_back_to_the_end(starter):
    game = dotgrid.Game(starter, language="es")
    for _ in range(30):
        while "pista jugar" not in (hint := game.send("pista")):
            pass
        game.send(re.findall(r"(?:Juega|Pon|Sombrea|sombrear) [^.]*", hint)[-1])
        if game.verdict.status == "solved":
            return
    pytest.fail(hint)


@pytest.mark.parametrize("line", ["huecos", "b1 huecos"])
def test_a_refusal_quotes_no_english_keyword(line):
    assert '"huecos"' in dotgrid.Game("lits-starter", language="es").send(line)


def test_the_list_of_games_has_no_english():
    game = dotgrid.Game("flood-starter", language="es", save=True)
    game.send("ce")
    assert run("play", "--list", "--language", "es").stdout == f"{game.summary} {game.path}\n"


@pytest.mark.parametrize(
    "answer",
    [
        "del B1 al B3, C3 y luego desde la casilla D2 a la casilla D5",
        "Hola, creo que es B1 al B3, C3 y del D2 al D5. Gracias",
        "de be uno a be tres, ce tres y de de dos a de cinco",
        "Hola, creo que es B1 a B3, C3 y D2 hasta D5. Gracias",
        "be uno, be dos, be tres, ce tres, de dos, de tres, de cuatro, de cinco. Gracias",
        "Fila 1: B\nFila 2: B y D\nFila 3: B a D\nFila 4: D\nFila 5: D",
        "Columna B: 1, 2 y 3\nColumna C: 3\nColumna D: 2 a 5",
    ],
)
def test_a_shading_as_it_is_dictated(answer):
    assert read("lits-starter", answer) == "B1 B2 D2 B3 C3 D3 D4 D5"


@pytest.mark.parametrize(
    "answer",
    [
        "be uno uno, a dos cuatro",
        "Hola, B1 es 1 y A2 es 4.",
        "un 1 en B1, un 4 en A2",
        "el 1 en B1 y el 4 en A2",
        "En be uno va un uno y en a dos un cuatro",
    ],
)
def test_digits_as_they_are_dictated(answer):
    assert read("sudoku-starter", answer) == "2143 43.. ..2. 12.4"


def test_any_dictated_answer_is_read_rightly_or_refused():
    """Several letters' names are everyday words, which a sentence round them must not swallow."""
    chance, refused = random.Random(1), 0
    numbers = ["uno", "dos", "tres", "cuatro", "cinco"]
    for turn in range(400):
        if turn % 2:
            letters = chance.sample(ALPHABET.replace("Y", ""), 5) if turn % 4 == 1 else "ABCDE"
            puzzle, moves = make("flood", ["".join(letters)]), chance.choices(letters, k=4)
            parts = [NAMES[move] for move in moves]
        else:
            squares = sorted({(chance.randrange(5), chance.choice("ABCDE")) for _ in range(4)})
            puzzle, moves = "lits-starter", [f"{column}{row + 1}" for row, column in squares]
            parts = [f"{NAMES[column]} {numbers[row]}" for row, column in squares]
        said = chance.choice([", ", " "]).join(parts[:-1]) + chance.choice([" y ", ", "])
        text = chance.choice(["{}", "Hola:\n{}\nGracias", "Creo que es {}, gracias"])
        text = text.format(said.removeprefix(" y ") + parts[-1])
        try:
            assert read(puzzle, text) == " ".join(moves), text
        except dotgrid.InputError:
            assert "Creo" in text, text
            refused += 1
    assert refused < 60


@pytest.mark.parametrize(
    ("starter", "answer"), [("flood-starter", "C, D, no, B"), ("lits-starter", "B1 B2 menos B3")]
)
def test_a_word_that_takes_something_back_is_refused(starter, answer):
    with pytest.raises(dotgrid.InputError, match="puede cambiar el sentido"):
        read(starter, answer)


@pytest.mark.parametrize("starter", GAMES)
def test_what_dotgrid_says_of_an_answer_reads_back(starter):
    game = dotgrid.Game(starter, language="es", players=2)
    while game.verdict.status != "solved":
        game.send("pista jugar")
    (found,) = dotgrid.solve(starter, language="es", count=True)
    for text in (game.send("registro"), game.send("enviar"), found.summary):
        assert dotgrid.check(starter, text, language="es").status == "solved", text


@pytest.mark.parametrize(("starter", "end"), [("flood", "Cuadrícula"), ("lits", "Uniones")])
def test_the_answer_on_a_key_reads_back(starter, end):
    key = dotgrid.show(f"{starter}-starter", key=True, layout=SPANISH)
    text = key[key.index("Solución\n") + 18 : key.index(end)]
    text = text.partition("Jugada por jugada")[0]
    assert dotgrid.check(f"{starter}-starter", text, language="es").status == "solved"


def test_every_command_takes_the_option():
    def said(*arguments):
        result = run(*arguments, "--language", "es")
        return result.stdout + result.stderr

    assert said("check", "flood-starter", "ce de be").startswith("Resuelto en 3 jugadas")
    assert said("check", "flood-starter", "xyz").startswith('No entiendo "xyz"')
    assert said("hint", "sudoku-starter").startswith("Mira ")
    assert "Es la única solución." in said("solve", "sudoku-starter")
    assert "Reglas" in said("show", "lits-starter")
    said("new", "flood", "--count", 2, "--output", "libro.md")
    assert "Pasatiempo 2: Inundación" in dotgrid.show("libro.md")


def test_a_reader_and_a_book_choose_the_language_and_the_option_wins():
    Path("readers.toml").write_text('[Ana]\nlanguage = "es"\n[Tom]\n')
    assert dotgrid.Game("flood-starter", for_="Ana").send("quit") == "Adiós."
    assert dotgrid.Game("flood-starter", for_="Ana", language="en").send("quit") == "Goodbye."
    book = dotgrid.parse("---\nlanguage: es\n---\n# Club\n\n```flood\nAB\n```\n", name="club.md")
    assert dotgrid.Game(book, for_="Tom").send("quit") == "Adiós."
    assert dotgrid.check(book.puzzles[0], "be").summary == "Resuelto en una jugada."

    dotgrid.export("flood-starter", for_="all", formats="text")
    assert "Reglas" in Path("output/player/Ana/flood-starter.txt").read_text("utf-8")
    assert "Rules" in Path("output/player/Tom/flood-starter.txt").read_text("utf-8")
    assert "Keep separate" in Path("output/keys/flood-starter-key.txt").read_text("utf-8")
