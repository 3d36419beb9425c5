"""What the parts share."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[2]
DOTGRID = [sys.executable, "-m", "dotgrid"]
_EMPTY_APP = """
import typer
app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(lambda: None)
app()
"""
EMPTY_COMMAND = [sys.executable, "-c", _EMPTY_APP]


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool = True


class SkippedError(Exception):
    pass


def corpus(kind: str) -> list[dict[str, Any]]:
    folder = os.environ.get("DOTGRID_CORPUS")
    if not folder:
        raise SkippedError("DOTGRID_CORPUS does not name the folder of public puzzles")
    return [json.loads(line) for line in Path(folder, f"{kind}.jsonl").read_text().splitlines()]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race(*commands: Sequence[str | Path], rounds: int) -> list[float]:
    """Each command's best time. They take turns, so that a busy moment slows them all alike."""

    def once(command: Sequence[str | Path]) -> float:
        return seconds(lambda: subprocess.run(command, check=True, capture_output=True))

    times = [[once(command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peer_python(package: str) -> Path:
    """A Python with this peer installed, apart from the project's own packages."""
    folder = ROOT / ".venv-peers" / package.split("=")[0]
    if not (folder / "installed").exists():
        print(f"Installing {package} in {folder}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", package], check=True)
        (folder / "installed").touch()
    return folder / "bin/python"
