"""Braille pages to an embosser, through the system's spooler."""

from dotgrid.embosser import cups
from dotgrid.embosser.spooler import Spooler

SPOOLER: Spooler = cups
