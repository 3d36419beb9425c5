"""Files, clocks, progress, cancelling and other cores."""
