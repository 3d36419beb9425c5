from dotgrid.puzzles.filling.play import play

__all__ = ["play"]
