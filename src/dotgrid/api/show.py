"""A sheet or a key to read on the screen."""

from dotgrid.api.read import Source
from dotgrid.api.sheet import sheet
from dotgrid.errors import Notify, bad_option, warn
from dotgrid.render.layout import Layout
from dotgrid.words import either, say

_SHOWN = ("text", "markdown", "unicode")


def show(
    source: Source,
    *,
    format: str = "text",
    key: bool = False,
    layout: Layout | None = None,
    time_limit: float = 10,
    kind: str | None = None,
    notify: Notify = warn,
) -> str:
    """The player's sheet or the key, as `text`, `markdown` or `unicode` braille."""
    if format.lower() not in _SHOWN:
        text = say(
            'Cannot show "{name}". Use {shown}, or export it.', name=format, shown=either(_SHOWN)
        )
        raise bad_option("format", "cannot-show", text)
    return sheet(
        source,
        format=format,
        key=key,
        layout=layout,
        time_limit=time_limit,
        kind=kind,
        notify=notify,
    ).decode()
