"""A language changes what is typed and heard, and nothing that is stored."""

import dotgrid
from dotgrid import Game
from dotgrid.words import speaking
from tests.support.games import Accented, last_reply, replies


def test_commands_are_typed_and_named_in_the_languages_words():
    with speaking(Accented()):
        heard = replies("lits-starter", "shadeñ b1", "emptyñ regionñ g", "undoñ", "logñ", "helpñ")
    assert heard[2].startswith("Undid empty")
    assert heard[3] == "Move 1: shadeñ B1."
    assert "boardñ, rowñ" in heard[4]


def test_a_saved_game_is_the_same_file_in_any_language():
    english = Game("lits-starter", save=True, players=2)
    english.send("maybe b1")
    path, content = english.path, english.path.read_bytes()
    path.unlink()
    with speaking(Accented()):
        other = Game("lits-starter", save=True, players=2)
        assert "Jugador 2" in other.send("maybeñ b1")
        assert "Jugador 1" in other.send("logñ")
    assert (other.path, other.path.read_bytes()) == (path, content)


def test_check_reads_a_log_in_the_languages_words():
    with speaking(Accented()):
        log = last_reply("lits-starter", "b1 b2", "clearñ b1", "logñ", players=2)
        assert dotgrid.check("lits-starter", log).read == "B2"
        table = "Turno, Tamaño, Letra\n1, 7, C\n2, 12, D"
        assert dotgrid.check("flood-starter", table).read == "C 7 D 12"
