from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, counted, tell
from dotgrid.cli.layout import only, with_layout

_READING_THE_TEST_PAGE = (
    "If the page size is right, you get one sheet with an unbroken border of dots on all four "
    "sides. A broken right side means too many cells, and a second sheet too many lines."
)


@with_layout("brf")
def emboss(
    puzzle: Annotated[
        str | None, typer.Argument(metavar="PUZZLE", help="A puzzle, a book or a BRF file.")
    ] = None,
    printer: Annotated[
        str | None, typer.Option(metavar="NAME", help="The embosser's queue.")
    ] = None,
    key: options.KeyOption = False,
    copies: Annotated[int, typer.Option(metavar="N", help="How many copies.")] = 1,
    pages: Annotated[
        str | None, typer.Option(metavar="RANGE", help="Only these pages, such as 3-5.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count, and send nothing.")] = False,
    test_page: Annotated[
        bool, typer.Option("--test-page", help="One page that shows if --page is right.")
    ] = False,
    embosser: Annotated[
        str,
        typer.Option(
            metavar="MAKER",
            help="index, enabling or braillo sets the page and the sides on the embosser. "
            "generic sends no settings.",
        ),
    ] = "generic",
    list_queues: Annotated[bool, typer.Option("--list", help="List the queues.")] = False,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
    time_limit: options.TimeLimitOption = 10,
    *,
    layout: dotgrid.Layout,
    readers: list[dotgrid.Reader],
) -> None:
    """Send the player's braille, or the key, to an embosser."""
    if list_queues:
        _list_queues()
        return
    if reader := only(readers):
        layout = reader.layout
    done = dotgrid.emboss(
        puzzle,
        printer=printer,
        key=key,
        copies=copies,
        pages=pages,
        dry_run=dry_run,
        test_page=test_page,
        embosser=embosser,
        layout=layout,
        time_limit=time_limit,
        puzzle=choice,
        kind=kind,
        notify=complain,
    )
    verb = "Dry run. Would send" if dry_run else "Sent"
    where = f" to {printer}" if printer else ""
    cells, lines = layout.page_size
    tell(
        f"{verb} {counted(done.sheets, 'sheet', 'sheets')}{where}: "
        f"{counted(copies, 'copy', 'copies')} of {counted(done.pages, 'page', 'pages')}, "
        f"{cells} cells by {lines} lines, {'both sides' if layout.interpoint else 'one side'}."
    )
    if test_page:
        tell(_READING_THE_TEST_PAGE)


def _list_queues() -> None:
    queues = dotgrid.printers()
    if not queues:
        complain("There is no queue. Add the embosser in the system's printer settings.")
    for queue in queues:
        tell(f"{queue.name}: {'ready' if queue.ready else 'paused'}. {queue.description}".strip())
