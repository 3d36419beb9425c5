"""The program's start and end, kept short: most commands are over in a tenth of a second."""

import atexit
import gc
import os
import sys


def main() -> None:
    # Modules and books are a great many small objects in no cycle: searching them is time lost.
    gc.set_threshold(1_000_000)
    codes: list[int] = []
    atexit.register(_leave, codes)
    from dotgrid import cli

    try:
        cli.main()
    except SystemExit as end:
        if isinstance(end.code, int):
            codes.append(end.code)
        raise


def _leave(codes: list[int]) -> None:
    """Once all else has closed, without freeing those objects one by one."""
    for code in codes:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(code)


if __name__ == "__main__":
    main()
