"""Every answer, by trial: make each forced choice, then try those of the tightest need."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from dotgrid.puzzles.sudoku.cover import Choice, Cover, State
from dotgrid.system.deadline import NEVER, Deadline


def answers(
    cover: Cover, clues: Iterable[Choice], deadline: Deadline = NEVER, random: Random | None = None
) -> Iterator[State]:
    """With `random`, in no fixed order."""
    trials = [cover.after(clues)]
    while trials:
        deadline.check()
        state, unmet = after_singles(cover, *trials.pop())
        if unmet:
            choices = cover.possible(state, _tightest(cover, state, unmet))
            if random:
                random.shuffle(choices)
            trials += [(state & cover.kept[it], unmet & cover.unmet[it]) for it in choices]
        elif state:
            yield state


def first_two(cover: Cover, clues: Iterable[Choice], deadline: Deadline = NEVER) -> list[State]:
    """Enough to tell none from one from several."""
    return list(islice(answers(cover, clues, deadline), 2))


def after_singles(cover: Cover, state: State, unmet: int) -> tuple[State, int]:
    """After every choice that is the last of a need. Nothing at all, where a need has none."""
    side, width, full = cover.side, cover.width, (1 << cover.side) - 1
    while cover.lanes_in(state) == cover.guards:
        singles = unmet ^ cover.lanes_in(cover.less_one(state))
        if not singles:
            return state, unmet
        while singles:
            start = singles.bit_length() - 1 - side
            lane = state >> start & full
            if not lane:
                return 0, 0
            choice = cover.choices_of[start // width][lane.bit_length() - 1]
            state &= cover.kept[choice]
            unmet &= cover.unmet[choice]
            singles &= unmet
    return 0, 0


def _tightest(cover: Cover, state: State, unmet: int) -> int:
    """An unmet need with the fewest choices."""
    while not (emptied := unmet & ~cover.lanes_in(state)):
        state = cover.less_one(state)
    return next(cover.needs(emptied))
