"""The steps that a person takes, and the hints that tell them."""

from dotgrid.puzzles.lits.hints.hinter import Hinter

__all__ = ["Hinter"]
