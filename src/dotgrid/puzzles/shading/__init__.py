"""The family of puzzles whose player shades squares."""
