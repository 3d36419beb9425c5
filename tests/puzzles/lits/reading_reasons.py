"""Reads a hint's reason as a player would, and holds each sentence to the board.

It shares no code with the hints, and fails on a sentence that it does not know.
"""

import re

from dotgrid.notation import parse_squares
from dotgrid.puzzles.lits.rules import MIDGAME_RULES
from dotgrid.puzzles.lits.shapes import shape_of
from dotgrid.words import listing, plain
from tests.puzzles.lits.by_hand import beside, makes_block, match, reach

UNEXPLAINED = re.compile("No short reason|More than one piece|An answer that keeps")
SENTENCES = []


def sentence(pattern):
    def added(method):
        SENTENCES.append((re.compile(pattern.replace("%", "(.+?)")), method))
        return method

    return added


def assert_holds(board, shaded, empty, where, why, line):
    """The reason is true of this position, and it proves the step."""
    verb, names = line.split(" ", 1)
    if UNEXPLAINED.match(why):
        return
    if problems := [problem for rule in MIDGAME_RULES for problem in rule(board, shaded)]:
        assert verb == "clear"
        assert why in [problem.message for problem in problems]
        return
    reader = Reader(board, shaded, empty)
    step = reader.squares(names)
    named = reader.regions[re.search(r"region (\w+(, from \w+)?)", where)[1]]
    assert step & named
    reader.look_at(named)
    reader.read(why)
    if verb == "clear":
        assert reader.is_stuck
        assert not reader.supposed
    elif reader.supposed:
        assert reader.is_stuck
        assert reader.supposed == (step, "empty" if verb == "shade" else "shaded")
    else:
        assert reader.left
        assert all(p & step == (step if verb == "shade" else set()) for p in reader.left)


class Reader:
    def __init__(self, board, shaded, empty):
        self.board, self.shaded, self.empty = board, frozenset(shaded), frozenset(empty)
        self.regions = {plain(listing([it.name])): it.squares for it in board.regions}
        self.supposed, self.is_stuck, self.laid = None, False, {}

    def read(self, why):
        why = re.sub(r"Follow \d+ steps.*", "The steps from there reach a dead end.", why)
        for first in why.removesuffix(".").split(". "):
            found = [(m, method) for form, method in SENTENCES if (m := form.fullmatch(first))]
            assert found, first
            found[0][1](self, *found[0][0].groups())

    def squares(self, names):
        return frozenset(parse_squares(re.sub(" (and|or) ", " ", names), self.board.size))

    def named_pieces(self, names):
        named = [each.split(" on ") for each in names.split("; ")]
        assert all(shape_of(self.squares(squares)) == shape for shape, squares in named)
        return {self.squares(squares) for _, squares in named}

    def look_at(self, region):
        self.region, self.left = region, self.fitting(region)

    def fitting(self, region):
        if region not in self.laid:
            grown, neighbours = {frozenset([s]) for s in region}, self.board.size.neighbours
            for _ in range(3):
                grown = {
                    p | {n} for p in grown for s in p for n in region - p if n in neighbours[s]
                }
            self.laid[region] = [p for p in grown if shape_of(p) and self.board.is_joined(p)]
        return {p for p in self.laid[region] if region & self.shaded <= p and not p & self.empty}

    def whole(self):
        return [r & self.shaded for r in self.regions.values() if len(r & self.shaded) == 4]

    def passable(self):
        unfilled = [r for r in self.regions.values() if len(r & self.shaded) < 4]
        return self.shaded.union(*unfilled) - self.empty

    def touches_own_shape(self, piece):
        return any(not other & piece and match(piece, other) for other in self.whole())

    def legal(self, region):
        fitting = self.fitting(region)
        return [
            p for p in fitting if not (makes_block(p, self.shaded) or self.touches_own_shape(p))
        ]

    def crowds(self, piece, other):
        return all(
            match(piece, p) or makes_block(p, self.shaded | piece) for p in self.legal(other)
        )

    def reached(self, piece, region):
        return reach(piece, self.passable() - region)

    def is_cut_off(self, piece, region):
        reached = self.reached(piece, region)
        return not (self.shaded <= reached and all(r & reached for r in self.regions.values()))

    def possible(self, region):
        around = beside(frozenset(beside(region)))
        near = [other for other in self.regions.values() if other != region and other & around]
        return [
            piece
            for piece in self.legal(region)
            if not self.is_cut_off(piece, region)
            and not any(self.crowds(piece, other) for other in near)
        ]

    def stuck(self, is_so):
        assert is_so
        self.is_stuck = True

    @sentence("It has only 4 squares, so its piece takes them all")
    def _four(self):
        assert len(self.region) == 4

    @sentence("Only one piece fits: the %")
    def _one_fits(self, shape):
        self.left = set(self.legal(self.region))
        self._one_left(shape)

    @sentence("That leaves one piece: the %")
    def _one_left(self, shape):
        assert list(map(shape_of, self.left)) == [shape]

    @sentence("Only % pieces fit: %")
    def _few_fit(self, count, names):
        assert self.named_pieces(names) == self.left == set(self.legal(self.region))
        assert len(self.left) == int(count)

    @sentence("Every piece that fits covers %")
    def _all_that_fit(self, names):
        self.left = set(self.legal(self.region))
        self._all_left(names)

    @sentence("(?:Each|Every piece left) covers %")
    def _all_left(self, names):
        assert all(self.squares(names) <= piece for piece in self.left)

    @sentence("No piece (?:that fits|left) covers %")
    def _none(self, names):
        assert not any(self.squares(names) & piece for piece in self.left)

    @sentence("% must stay empty, or (?:it|each) makes a block")
    def _barred(self, names):
        squares = self.squares(names)
        assert all(makes_block({square}, self.shaded) for square in squares)
        self.left = {piece for piece in self.left if not piece & squares}

    @sentence("% together would make a block")
    def _together(self, names):
        squares = self.squares(names)
        assert makes_block(squares, self.shaded)
        self.left = {piece for piece in self.left if not squares <= piece}

    @sentence("No % may touch the % in region %")
    def _same_shape(self, shape, again, name):
        other = self.regions[name] & self.shaded
        assert shape == again == shape_of(other)
        self.left = {piece for piece in self.left if not match(piece, other)}

    @sentence("% must stay empty, or no legal piece is left for region %")
    def _crowding_square(self, names, name):
        covering = {piece for piece in self.left if piece & self.squares(names)}
        assert all(self.crowds(piece, self.regions[name]) for piece in covering)
        self.left -= covering

    @sentence(r"\d pieces? would leave no legal piece for region %: %")
    def _crowding_pieces(self, name, names):
        pieces = self.named_pieces(names)
        assert pieces <= set(self.laid[self.region])
        assert all(self.crowds(piece, self.regions[name]) for piece in pieces)
        self.left -= pieces

    @sentence("Its piece must leave a legal piece for region %")
    def _crowding(self, name):
        self.left = {piece for piece in self.left if not self.crowds(piece, self.regions[name])}

    @sentence("(?:Its piece must touch another piece|To touch another piece, it needs %)")
    def _alone(self, doors):
        self._needs(self.passable() - self.region, doors)

    @sentence("(?:For a|Its piece needs a) path to %(?:, it needs %)?")
    def _path(self, place, doors):
        if place.startswith("region "):
            self._needs(self.regions[place.removeprefix("region ")], doors)
        else:
            assert self.squares(place) <= self.shaded
            self._needs(self.squares(place), doors)

    def _needs(self, goal, doors):
        joining = {piece for piece in self.left if self.reached(piece, self.region) & goal}
        if doors:
            assert all(piece & self.squares(doors) for piece in joining)
        self.left = joining

    @sentence("Suppose % is (shaded|empty)")
    def _suppose(self, name, state):
        square = self.squares(name)
        assert square <= self.passable() - self.shaded
        self.supposed = square, state
        setattr(self, state, getattr(self, state) | square)

    @sentence("Region %: % must stay empty")
    def _link_to_empty(self, name, leave):
        self._link(name, "", leave)

    @sentence("Region %: % must be shaded(?:, and % empty)?")
    def _link(self, name, take, leave):
        region = self.regions[name]
        take, leave = (self.squares(names) if names else frozenset() for names in (take, leave))
        assert take | leave <= region & self.passable() - self.shaded, "decided already"
        assert all(take <= piece and not leave & piece for piece in self.possible(region))
        self.shaded, self.empty = self.shaded | take, self.empty | leave

    @sentence("The steps from there reach a dead end")
    def _dead_end(self):
        """The steps are not told, so all are taken."""
        while True:
            before = self.shaded, self.empty
            for region in self.regions.values():
                if not (left := self.possible(region)):
                    return self.stuck(True)
                self.shaded |= frozenset.intersection(*left)
                self.empty |= region.difference(*left)
            assert (self.shaded, self.empty) != before

    @sentence("Now % has no path to %")
    def _no_path(self, first, second):
        first, second = self.squares(first), self.squares(second)
        self.stuck(first | second <= self.shaded and not second & reach(first, self.passable()))

    @sentence("Now no piece fits region %")
    def _no_piece(self, name):
        self.stuck(not self.legal(self.regions[name]))

    @sentence("Region %: now any piece (makes a block)?(?: or )?(touches its own shape)?")
    def _each_breaks(self, name, block, shape):
        self.stuck(
            all(
                (block and makes_block(p, self.shaded)) or (shape and self.touches_own_shape(p))
                for p in self.fitting(self.regions[name])
            )
        )

    @sentence("Region %: now no piece can join all the others")
    def _each_cut_off(self, name):
        region = self.regions[name]
        self.stuck(all(self.is_cut_off(piece, region) for piece in self.fitting(region)))

    @sentence("Region %: now any piece leaves no legal piece for region %")
    def _both(self, name, other):
        self.stuck(all(self.crowds(p, self.regions[other]) for p in self.legal(self.regions[name])))

    @sentence("Now no legal piece is left for region %")
    def _none_possible(self, name):
        self.stuck(not self.possible(self.regions[name]))
