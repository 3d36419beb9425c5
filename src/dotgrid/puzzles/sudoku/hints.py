"""Hints that rest on the digits on the board alone, so that a player need keep no notes."""

from collections.abc import Iterator, Sequence

from dotgrid.grid import Square
from dotgrid.puzzles.filling.board import Board, Filling
from dotgrid.puzzles.filling.rules import changed_clues
from dotgrid.puzzles.playing import HINT_SECONDS, Hint, Move
from dotgrid.puzzles.sudoku.cover import Choice, cover_of
from dotgrid.puzzles.sudoku.deduction import Plan, effort, next_digits
from dotgrid.puzzles.sudoku.reasons import Reasons
from dotgrid.puzzles.sudoku.search import first_two
from dotgrid.puzzles.sudoku.steps import Supposition, supposed
from dotgrid.system.deadline import Deadline, OutOfTimeError
from dotgrid.words import Text, joined, plural, say

_LONGEST_REFUTATION = 8
"""A wrong digit that takes more forced digits to show up is put down to the search."""
_DEAD_ENDS = say("Every other digit there leads to a dead end.")


class Hinter:
    def __init__(self, board: Board, time_limit: float = HINT_SECONDS) -> None:
        self._board, self._time_limit = board, time_limit
        self._cover = cover_of(board.size.rows)
        self._clues = self._cover.choices_in(board.marks)

    def can_finish(self, answer: Filling) -> bool | None:
        made = self._clues + self._cover.choices_in(answer)
        try:
            return bool(first_two(self._cover, made, Deadline(self._time_limit)))
        except OutOfTimeError:
            return None

    def hint(self, answer: Filling, moves: Sequence[Move] = ()) -> Hint:
        cover, deadline = self._cover, Deadline(self._time_limit)
        if changed := next(changed_clues(self._board, answer), None):
            return Hint.only(changed.text)
        entries = [it for it in cover.choices_in(answer) if it not in self._clues]
        made = self._clues + entries
        try:
            if found := first_two(cover, made, deadline):
                return self._way_on(made, list(map(cover.answer_in, found)))
            if not first_two(cover, self._clues, deadline):
                return Hint.only(say("This puzzle has no answer, so there is no hint to give."))
            return self._wrong_turn(entries, deadline)
        except OutOfTimeError:
            return Hint.only(say("The search for a hint ran out of time."))

    def _way_on(self, made: list[Choice], answers: list[list[Choice]]) -> Hint:
        cover, reasons = self._cover, Reasons(self._cover, made)
        if len(made) == len(cover.squares):
            return Hint.only(say("Every square is filled, and every rule holds."))

        def hardness(plan: Plan) -> tuple[int, int, int]:
            return effort(plan.strikes), len(reasons.blockers(plan.single)), -plan.single.need

        if plans := next_digits(cover, *cover.after(made)):
            plan = min(plans, key=hardness)
            group = cover.group(plan.single.need)
            where = group.name if group else cover.square(plan.single.choice)
            hint = self._enter(plan.single.choice, where, joined(reasons.of_plan(plan)))
            return hint._replace(blank=frozenset(self._named_in(plan, made)), gist=_DEAD_ENDS)
        first, *others = answers
        if others:
            choice = min(set(first) - set(others[0]))
            why = say("More than one digit there leads to an answer, so you may choose.")
            return self._enter(choice, cover.square(choice), why)._replace(
                blank=frozenset(map(cover.square, set(first) - set(made))),
                gist=say("This puzzle has several answers, and one of them has this digit."),
            )
        state, _ = cover.after(made)
        choice = min(
            set(first) - set(made),
            key=lambda it: (len(cover.possible(state, cover.needs_of[it][0])), it),
        )
        why = say("No short reason was found, but a full search leaves only one digit there.")
        return self._enter(choice, cover.square(choice), why)

    def _named_in(self, plan: Plan, made: list[Choice]) -> Iterator[Square]:
        """The blanks that its strikes speak of. The rest stays true as right digits are added."""
        cover, (state, _) = self._cover, self._cover.after(made)
        for strike in plan.strikes:
            if isinstance(strike, Supposition):
                named = [single.choice for single in strike.forced]
            else:
                named = [choice for need in strike.needs for choice in cover.possible(state, need)]
            yield from map(cover.square, [*named, *strike.struck])

    def _enter(self, choice: Choice, where: Text | Square, why: Text) -> Hint:
        square, digit = self._cover.square(choice), self._cover.digit(choice)
        if isinstance(where, Square):
            where = say("square {square}", square=where)
        move = say("Put {digit} in {square}.", digit=digit, square=square)
        look = say("Look at {place}.", place=where)
        return Hint(look, why, move, Move("enter", (square,), (digit,)))

    def _wrong_turn(self, entries: list[Choice], deadline: Deadline) -> Hint:
        """Every digit that no answer keeps is cleared, and the plainest of them is explained."""
        cover, kept, wrong = self._cover, list(self._clues), []
        for entry in entries:
            if first_two(cover, [*kept, entry], deadline):
                kept.append(entry)
            else:
                wrong.append(entry)
        _, shown, why = min((self._refuted(kept, it) for it in wrong), key=lambda it: it[:2])
        box = next(filter(None, map(cover.group, reversed(cover.needs_of[shown]))))
        where = plural(
            "{n} digit of yours is wrong. Look at {place}.",
            "{n} digits of yours are wrong. Look at {place} for one of them.",
            len(wrong),
            place=box.name,
        )
        if others := [cover.square(each) for each in wrong if each != shown]:
            aside = say("Also wrong, and taken as blank: {squares}.", squares=others)
            why = joined([why, aside])
        squares = tuple(map(cover.square, wrong))
        return Hint(where, why, say("Clear {squares}.", squares=squares), Move("clear", squares))

    def _refuted(self, kept: list[Choice], entry: Choice) -> tuple[int, Choice, Text]:
        """Why this entry is wrong, after how hard that is to see."""
        cover = self._cover
        square, digit = cover.square(entry), cover.digit(entry)
        for need in cover.needs_of[entry]:
            group = cover.group(need)
            for rival in set(cover.choices_of[need]).intersection(kept):
                assert group
                clash = say(
                    "{square} cannot be {digit}, because square {other} is the {digit} of {group}.",
                    square=square,
                    digit=digit,
                    group=group.name,
                    other=cover.square(rival),
                )
                return 0, entry, clash
        chain = supposed(cover, *cover.after(kept), entry)
        if chain and len(chain.forced) <= _LONGEST_REFUTATION:
            return len(chain.needs), entry, Reasons(cover, kept).of_supposition(chain)
        searched = say(
            "No short reason was found, but a full search rules out {digit} in {square}.",
            square=square,
            digit=digit,
        )
        return len(cover.squares), entry, searched
