"""Each step as one sentence, which rests only on the board and on the sentences before it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from dotgrid.grid import Square
from dotgrid.puzzles.filling.board import Group
from dotgrid.puzzles.sudoku.cover import Choice, Cover, Need
from dotgrid.puzzles.sudoku.deduction import Plan
from dotgrid.puzzles.sudoku.steps import Lock, Single, Supposition
from dotgrid.words import Text, all_of, either, joined, say


class Reasons:
    """For the position in which these choices are made."""

    def __init__(self, cover: Cover, made: Collection[Choice]) -> None:
        self._cover = cover
        self._met_by = {need: choice for choice in made for need in cover.needs_of[choice]}
        self._start, _ = cover.after(made)

    def of_plan(self, plan: Plan) -> Iterator[Text]:
        cover, state = self._cover, self._start
        for done, strike in enumerate(plan.strikes, start=1):
            later = [plan.single.need, *(it for each in plan.strikes[done:] for it in each.needs)]
            if isinstance(strike, Supposition):
                yield self.of_supposition(strike)
            else:
                wanted = {choice for need in later for choice in cover.possible(state, need)}
                told = wanted.intersection(strike.struck) or strike.struck
                yield self._of_lock(strike, state, told)
            state &= ~cover.state_of(strike.struck)
        yield self._of_single(plan.single, after_others=bool(plan.strikes))

    def blockers(self, single: Single) -> dict[Need, Choice]:
        """A few digits on the board that shut out its rivals, each with the need that it meets."""
        cover, met_by = self._cover, self._met_by
        rivals = [
            set(cover.needs_of[choice]) & met_by.keys()
            for choice in cover.choices_of[single.need]
            if cover.needs_of[choice][0] not in met_by
        ]
        found = {}
        while rivals := [needs for needs in rivals if needs]:
            causes = [need for needs in rivals for need in sorted(needs)]
            need = max(causes, key=causes.count)
            found[need] = met_by[need]
            rivals = [needs for needs in rivals if need not in needs]
        return dict(sorted(found.items()))

    def _of_single(self, single: Single, after_others: bool) -> Text:
        cover, blockers = self._cover, self.blockers(single)
        earlier = [say("what was just ruled out")] if after_others else []
        group, digit = cover.group(single.need), cover.digit(single.choice)
        if group is None:
            seen = [
                say(
                    "the {digits} in {place}",
                    digits=all_of(cover.digit(blockers[need]) for need in needs),
                    place=each.name,
                )
                for each, needs in groupby(blockers, self._group)
            ]
            return say(
                "Only one digit fits {square}, because of {causes}.",
                square=cover.square(single.choice),
                causes=joined(seen + earlier, "; "),
            )
        if not blockers and not earlier:
            return say("Only one digit is missing from {group}.", group=group.name)
        squares = self._squares(blockers.values())
        seen = []
        if squares:
            seen.append(say("the {digits} in {place}", digits=digit, place=all_of(squares)))
        return say(
            "In {group}, only one blank can take {digit}, because of {causes}.",
            group=group.name,
            digit=digit,
            causes=all_of(seen + earlier),
        )

    def _of_lock(self, lock: Lock, state: int, struck: Collection[Choice]) -> Text:
        cover = self._cover
        inside = [choice for need in lock.needs for choice in cover.possible(state, need)]
        squares, digits = self._squares(inside), sorted(set(map(cover.digit, inside)))
        group, other = cover.group(lock.needs[0]), cover.group(lock.within[0])
        choices = self._choices(struck)
        if group is None:
            return say(
                "In {group}, the squares {squares} can take only the digits {digits}, "
                "which rules out {choices}.",
                group=self._group(lock.within[0]).name,
                squares=all_of(squares),
                digits=all_of(digits),
                choices=choices,
            )
        if other is None:
            return say(
                "In {group}, the digits {digits} can go only in {squares}, "
                "which rules out {choices}.",
                group=group.name,
                digits=all_of(digits),
                squares=all_of(squares),
                choices=choices,
            )
        if len(lock.needs) == 1:
            return say(
                "In {group}, the digit {digit} must go in {squares}, and so in {other}, "
                "which rules out {choices}.",
                group=group.name,
                digit=digits,
                squares=either(squares),
                other=other.name,
                choices=choices,
            )
        return say(
            "In {lines}, the digit {digit} can go only in {others}, which rules out {choices}.",
            lines=self._lines(lock.needs),
            digit=digits,
            others=self._lines(lock.within),
            choices=choices,
        )

    def of_supposition(self, supposition: Supposition) -> Text:
        cover, dead_end = self._cover, supposition.dead_end
        square, digit = cover.square(supposition.choice), cover.digit(supposition.choice)
        wanted = cover.choices_of[dead_end][0]
        if group := cover.group(dead_end):
            lack = say(
                "no place for {digit} in {group}", digit=cover.digit(wanted), group=group.name
            )
        else:
            lack = say("no digit for square {square}", square=cover.square(wanted))
        if not supposition.forced:
            return say(
                "If {square} were {digit}, it would leave {lack}, so {square} is not {digit}.",
                square=square,
                digit=digit,
                lack=lack,
            )
        return say(
            "If {square} were {digit}, it would force {forced}, and leave {lack}, "
            "so {square} is not {digit}.",
            square=square,
            digit=digit,
            forced=map(self._forced, supposition.forced),
            lack=lack,
        )

    def _forced(self, single: Single) -> Text:
        digit, square = self._cover.digit(single.choice), self._cover.square(single.choice)
        if group := self._cover.group(single.need):
            return say(
                "{square} to be the {digit} of {group}",
                digit=digit,
                group=group.name,
                square=square,
            )
        return say("{square} to be {digit}", square=square, digit=digit)

    def _choices(self, choices: Collection[Choice]) -> Text:
        cover = self._cover
        return all_of(
            say("{digit} in {squares}", digit=digit, squares=all_of(self._squares(list(same))))
            for digit, same in groupby(sorted(choices, key=cover.digit), cover.digit)
        )

    def _lines(self, needs: Iterable[Need]) -> Text:
        *others, last = (self._group(need).name for need in needs)
        # Translators: without the comma, a speech synthesizer says "column A" as "column uh".
        return say("{others}, and {last}", others=others, last=last)

    def _squares(self, choices: Collection[Choice]) -> list[Square]:
        return sorted(set(map(self._cover.square, choices)))

    def _group(self, need: Need) -> Group:
        group = self._cover.group(need)
        assert group
        return group
