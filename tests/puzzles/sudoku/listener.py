"""Checks a hint's words against the grid, as a doubting player would, with none of its code."""

import re
from math import isqrt

SQUARE = r"[A-I][1-9]"
GROUP = r"(?:row \d|column [A-I]|box \d)"
EARLIER = "what was just ruled out"


def squares_in(text):
    return set(re.findall(SQUARE, text))


def digits_in(text):
    return set(re.findall(r"\b\d\b", text))


class Listener:
    def __init__(self, line):
        side = isqrt(len(line))
        wide, tall = {4: (2, 2), 6: (3, 2), 9: (3, 3)}[side]
        self.digits, self.held, self.groups = set("123456789"[:side]), {}, {}
        for place, mark in enumerate(line):
            row, column = divmod(place, side)
            letter, box = "ABCDEFGHI"[column], row // tall * tall + column // wide
            square = f"{letter}{row + 1}"
            self.held[square] = mark
            for name in (f"row {row + 1}", f"column {letter}", f"box {box + 1}"):
                self.groups.setdefault(name, set()).add(square)
        self.peers = {
            square: set().union(*(it for it in self.groups.values() if square in it)) - {square}
            for square in self.held
        }
        self.struck = set()

    def blanks(self, group):
        return {square for square in self.groups[group] if self.held[square] == "."}

    def fits(self, square):
        if self.held[square] != ".":
            return set()
        free = self.digits - {self.held[peer] for peer in self.peers[square]}
        return {digit for digit in free if (square, digit) not in self.struck}

    def places(self, group, digit):
        assert digit not in map(self.held.get, self.groups[group])
        return {square for square in self.groups[group] if digit in self.fits(square)}

    def follow(self, why):
        """The square and the digit that these sentences prove."""
        self.struck = set()
        *strikes, last = why.removesuffix(".").split(". ")
        for sentence in strikes:
            if sentence.startswith("If "):
                self.struck.add(self._supposition(sentence))
                continue
            premise, conclusion = sentence.split(", which rules out ")
            told = {
                (square, digit)
                for digit, squares in re.findall(rf"\b(\d) in ((?:{SQUARE}|, | and )+)", conclusion)
                for square in squares_in(squares)
            }
            assert told
            assert told <= self._pattern(premise)
            assert all(digit in self.fits(square) for square, digit in told)
            self.struck |= told
        assert (EARLIER in last) == bool(strikes)
        return self._single(last)

    def _single(self, sentence):
        """It must follow from the causes that it names, with no others."""
        claim, _, causes = sentence.partition(", because of ")
        if found := re.fullmatch(f"Only one digit is missing from ({GROUP})", claim):
            (square,) = self.blanks(found[1])
            (digit,) = self.digits - set(map(self.held.get, self.groups[found[1]]))
        elif found := re.fullmatch(rf"In ({GROUP}), only one blank can take (\d)", claim):
            digit, named = found[2], squares_in(causes)
            assert all(self.held[each] == digit for each in named)
            free = (each for each in self.blanks(found[1]) if not self.peers[each] & named)
            (square,) = (each for each in free if (each, digit) not in self.struck)
        else:
            square = re.fullmatch(f"Only one digit fits ({SQUARE})", claim)[1]
            left = {digit for digit in self.digits if (square, digit) not in self.struck}
            for digits, group in re.findall(f"the (.*?) in ({GROUP})", causes):
                assert square in self.groups[group]
                assert digits_in(digits) <= set(map(self.held.get, self.groups[group]))
                left -= digits_in(digits)
            (digit,) = left
        assert digit in self.fits(square)
        return square, digit

    def _pattern(self, premise):
        """All that it rules out."""
        groups, squares = re.findall(GROUP, premise), squares_in(premise)
        digits = digits_in(re.sub(GROUP, "", premise))
        if "can take only" in premise:
            assert len(squares) == len(digits)
            assert squares <= self.blanks(groups[0])
            assert set().union(*map(self.fits, squares)) == digits
            return {(each, digit) for each in self.groups[groups[0]] - squares for digit in digits}
        if "the digits" in premise:
            assert len(squares) == len(digits)
            assert set().union(*(self.places(groups[0], digit) for digit in digits)) == squares
            return {(square, other) for square in squares for other in self.digits - digits}
        (digit,), half = digits, len(groups) // 2
        assert len(set(groups)) == 2 * half
        places = set().union(*(self.places(group, digit) for group in groups[:half]))
        within = set().union(*map(self.groups.get, groups[half:]))
        assert places <= within
        assert not squares or squares == places
        return {(square, digit) for square in within - places}

    def _supposition(self, sentence):
        form = (
            rf"If ({SQUARE}) were (\d), it would (?:force (.*), and )?leave (.*), so \1 is not \2"
        )
        square, digit, forced, lack = re.fullmatch(form, sentence).groups()
        assert digit in self.fits(square)
        before = self.held
        self.held = before | {square: digit}
        for step in forced.split(", ") if forced else ():
            if found := re.fullmatch(rf"({SQUARE}) to be the (\d) of ({GROUP})", step):
                assert self.places(found[3], found[2]) == {found[1]}
                self.held[found[1]] = found[2]
            else:
                assert self.fits(step[:2]) == {step[-1]}
                self.held[step[:2]] = step[-1]
        if found := re.fullmatch(rf"no place for (\d) in ({GROUP})", lack):
            assert not self.places(found[2], found[1])
        else:
            assert self.held[lack[-2:]] == "."
            assert not self.fits(lack[-2:])
        self.held = before
        return square, digit

    def refutes(self, sentence):
        """The square and the digit that this one sentence rules out."""
        self.struck = set()
        return self._supposition(sentence.removesuffix("."))
