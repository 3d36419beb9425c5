"""`check` on each starter, beside a typer command that does nothing."""

from collections.abc import Iterator

from benchmarks.measuring import DOTGRID, EMPTY_COMMAND, Figure, race


def measure() -> Iterator[Figure]:
    for starter in ("flood-starter", "lits-starter"):
        ours, empty = race([*DOTGRID, "check", starter], EMPTY_COMMAND, rounds=20)
        yield Figure(
            f"`check {starter}`",
            f"{ours * 1000:.0f} ms, {ours / empty:.2f} times an empty typer command",
            "1.5 times",
            ours <= 1.5 * empty,
        )
