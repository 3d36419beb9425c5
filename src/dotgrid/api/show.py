"""A sheet or a key to read on the screen."""

from collections.abc import Sequence

from dotgrid.api.read import Choice, Source
from dotgrid.api.readers import ReadersSource, Who, blaming, one_reader
from dotgrid.api.sheet import sheet
from dotgrid.errors import Notify, bad_option, warn
from dotgrid.render import FORMATS
from dotgrid.render.layout import Layout
from dotgrid.words import either, say

_SHOWN = ("text", "markdown", "unicode")


def show(
    source: Source,
    *,
    format: str | None = None,
    key: bool = False,
    layout: Layout | None = None,
    for_: Who | None = None,
    readers: ReadersSource = None,
    time_limit: float = 10,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> str:
    """The player's sheet or the key, as `text`, `markdown` or `unicode` braille.

    With no format it is text, or the nearest to what the reader takes.
    """
    reader = one_reader(for_, readers, layout)
    format = _nearest(reader.formats) if format is None else format
    if format.lower() not in _SHOWN:
        text = say(
            'Cannot show "{name}". Use {shown}, or export it.', name=format, shown=either(_SHOWN)
        )
        raise bad_option("format", "cannot-show", text)
    with blaming(reader):
        return sheet(
            source,
            format=format,
            key=key,
            layout=reader.layout,
            time_limit=time_limit,
            puzzle=puzzle,
            kind=kind,
            notify=notify,
        ).decode()


def _nearest(formats: Sequence[str]) -> str:
    is_braille = any("page" in FORMATS[name].heeds for name in formats if name in FORMATS)
    return next((name for name in _SHOWN if name in formats), "unicode" if is_braille else "text")
