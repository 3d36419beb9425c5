"""The family of puzzles whose player writes a digit in each blank square."""
