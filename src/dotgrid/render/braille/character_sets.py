"""An embosser's own character set, from a liblouis display table."""

from dotgrid.errors import bad_option
from dotgrid.render.braille import liblouis, tables
from dotgrid.render.braille.cells import BLANK, BRF_CELLS
from dotgrid.words import say

NORTH_AMERICAN = BRF_CELLS.encode()


def character_set(name: str | None) -> bytes:
    """The byte of each six-dot cell, in Unicode's order. A blank is always a space."""
    if name is None:
        return NORTH_AMERICAN
    cells = "".join(chr(ord(BLANK) + dots) for dots in range(1, len(BRF_CELLS)))
    table = tables.display_table(name)
    written = " " + liblouis.load().translate(table, cells, mode=liblouis.CHARACTERS).cells
    # An embosser obeys a control character, and reads one byte as one cell.
    is_whole = len(written) == len(set(written)) == len(BRF_CELLS)
    if not (is_whole and written.isprintable() and max(written) <= "\xff"):
        text = say(
            "{name} does not give every cell a printable byte of its own. Choose another.",
            name=name,
        )
        raise bad_option("characters", "unfit-characters", text)
    return written.encode("latin-1")


def recoded(data: bytes, old: bytes, new: bytes) -> bytes:
    return data.translate(bytes.maketrans(old, new))
