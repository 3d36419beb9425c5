"""One module for each part of the helper's work. Each has a `pages` blueprint."""
