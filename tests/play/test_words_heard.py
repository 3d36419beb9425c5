"""The game whose words the manual counts. It was played from the replies alone."""

from dotgrid import Game
from tests.support.outside import ROOT
from tests.support.puzzles import make

ROWS = "JJJJJKKK JJMMNNNK MMMMNNOK MNNNNOOP QNQROOPP QQQROOPP UUURRRVP UUURVVVP"
TYPED = (
    "options|shade region v|fits k|fits q|fits r|fits u|d5-d8|a5 a6-c6|g1 h1 h2|fits u|fits j|"
    "fits m|fits o|options|b7 a8-c8|fits j|more|fits m|more|fits o|more|fits p|"
    "b1 c1 b3 c3 f4 f5 h4 h5|region n|groups|e3 e4|fits o|g3 g4|fits k|f1|fits p|h6 h7|d1 e1|"
    "fits m|c2 a3|fits n|d4 e2"
)


def test_a_medium_8_by_8_takes_under_700_words():
    game, lines = Game(make("lits", ROWS.split())), TYPED.split("|")
    words = len(" ".join([game.greeting, *map(game.send, lines)]).split())
    assert game.verdict.status == "solved"
    assert words < 700
    assert f"{len(lines)} lines and {words} words" in (ROOT / "docs/playing.md").read_text()
