"""The braille codes on this computer."""

from dotgrid.render.braille.tables import BrailleTable, installed


def tables(word: str = "") -> list[BrailleTable]:
    """The installed braille tables, or those with this word or language code."""
    return installed(word)
