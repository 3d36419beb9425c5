"""A book of puzzles and prose, and the documents that are made from it."""
