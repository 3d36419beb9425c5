"""Files, clocks, progress and other cores."""
