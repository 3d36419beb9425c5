"""A LITS board as a game."""

from functools import partial

from dotgrid.puzzles.lits.rules import MIDGAME_RULES, RULES, pieces
from dotgrid.puzzles.lits.shapes import SHAPES
from dotgrid.puzzles.shading.play import play_by
from dotgrid.puzzles.shading.play_position import Ruleset

play = partial(play_by, Ruleset(RULES, MIDGAME_RULES, SHAPES, pieces))
