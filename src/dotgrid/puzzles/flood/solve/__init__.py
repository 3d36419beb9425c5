"""The search for the shortest route."""
