"""The steps that a person takes, and the hints that tell them."""
