"""The manual's transcripts and command list come from the game itself.

To bring them up to date, run: python -m tests.play.test_manual
"""

import re

import dotgrid
from dotgrid.play.own import OWN
from dotgrid.play.shelf import SHELF
from dotgrid.puzzles.looking import LOOKS
from dotgrid.words import plain
from tests.support.outside import ROOT

MANUAL = ROOT / "docs/playing.md"


def transcript(found):
    game = dotgrid.Game(found[1])
    lines = re.findall("^Play: (.*)", found[2], re.MULTILINE)
    turns = "".join(f"Play: {line}\n{game.send(line)}\n" for line in lines)
    return f"```transcript\n$ dotgrid play {found[1]}\n{game.greeting}\n{turns}```"


def command_list():
    tables = {"Every puzzle": [*LOOKS, *OWN, *SHELF]}
    for puzzle in (dotgrid.load(kind.starter) for kind in dotgrid.kinds()):
        tables[puzzle.title] = puzzle.kind.play(puzzle.board, 0).commands
    lines = []
    for title, table in tables.items():
        lines += [f"### {title}", "", "| Type | What it does |", "|---|---|"]
        for command in table:
            also = f" Also `{'` or `'.join(command.aliases)}`." if command.aliases else ""
            lines.append(
                f"| `{command.example or command.name}` | {plain(command.summary)}{also} |"
            )
        lines.append("")
    return "\n".join(lines)


def current(manual):
    manual = re.sub(r"(?s)```transcript\n\$ dotgrid play (\S+)(.*?)```", transcript, manual)
    return re.sub(r"(?s)(?<=<!-- commands -->\n).*(?=<!-- end)", f"\n{command_list()}\n", manual)


def test_the_transcripts_and_the_command_list_are_true():
    manual = MANUAL.read_text()
    assert manual == current(manual)
    assert manual.count("Solved") == len(dotgrid.kinds())
    assert command_list() in manual


if __name__ == "__main__":
    MANUAL.write_text(current(MANUAL.read_text()))
