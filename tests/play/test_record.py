"""Moves, undo, redo, restart and resume in any order, against plain lists and the rules."""

import tempfile
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import dotgrid
from dotgrid import Game
from tests.support.games import random_puzzle


class Playing(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 99))
    def start(self, seed):
        self.puzzle = random_puzzle(seed)
        self.path = Path(tempfile.mkdtemp(dir=Path()), "game.txt")
        self.game = Game(self.puzzle, save=self.path)
        self.states, self.ahead = [()], []
        """A state is the letters played, or the marked squares each with its verb."""

    def answer(self, state):
        if self.puzzle.kind.name == "flood":
            return " ".join(state)
        return " ".join(square for square, verb in state if verb == "shade")

    def reach(self, state):
        if state != self.states[-1]:
            self.states.append(state)
            self.ahead = []

    @rule(data=st.data())
    def move(self, data):
        if self.puzzle.kind.name == "flood":
            letter = data.draw(st.sampled_from([*self.puzzle.board.letters, "Q"]))
            self.game.send(letter)
            state = (*self.states[-1], letter)
            if dotgrid.check(self.puzzle, self.answer(state)).status != "broken":
                self.reach(state)
            return
        verb = data.draw(st.sampled_from(["shade", "clear", "empty"]))
        names = st.sampled_from(list(map(str, self.puzzle.board.size.squares())))
        squares = data.draw(st.lists(names, min_size=1, max_size=4))
        self.game.send(f"{verb} {' '.join(squares)}")
        marks = dict(self.states[-1])
        changed = [square for square in squares if marks.get(square, "clear") != verb]
        self.reach(tuple((marks | dict.fromkeys(changed, verb)).items()))

    @rule()
    def undo(self):
        self.game.send("undo")
        if len(self.states) > 1:
            self.ahead.append(self.states.pop())

    @rule()
    def redo(self):
        self.game.send("redo")
        if self.ahead:
            self.states.append(self.ahead.pop())

    @rule()
    def restart(self):
        self.game.send("restart")
        self.reach(())

    @rule()
    def resume(self):
        self.game = Game(self.path, save=True)

    @invariant()
    def the_game_and_its_file_agree_with_the_rules(self):
        verdict = dotgrid.check(self.puzzle, self.answer(self.states[-1]))
        assert self.game.verdict == verdict
        assert dotgrid.check(self.path) == verdict


TestPlaying = Playing.TestCase
