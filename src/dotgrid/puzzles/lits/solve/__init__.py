"""The search for answers."""
