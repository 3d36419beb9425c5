"""Braille pages to an embosser, through the system's spooler."""

import sys

from dotgrid.embosser.spooler import Spooler

if sys.platform == "win32":
    from dotgrid.embosser import windows as _spooler
else:
    from dotgrid.embosser import cups as _spooler

SPOOLER: Spooler = _spooler
