"""What every web page shares: one template environment, a base page and its styles.

A template is named by its path inside the package, and extends `render/html/page.html`. Its own
words are calls of `say` and `plural`, as in Python.
"""

from jinja2 import Environment, PackageLoader, StrictUndefined

from dotgrid.render.large_print.ink import COLOURS
from dotgrid.render.layout import Layout
from dotgrid.words import Text, current_language, plain, plural, printable, say


def _worded(value: object) -> object:
    return plain(value) if isinstance(value, Text) else value


environment = Environment(
    loader=PackageLoader("dotgrid", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
    finalize=_worded,
)
environment.globals.update(say=say, plural=plural, schemes=COLOURS)


def page(template: str, title: Text, layout: Layout | None = None, **values: object) -> bytes:
    """One self-contained file. A `Text` is worded, and every value but `Markup` is escaped."""
    named = printable(plain(title)).strip() or say("Untitled")
    filled = environment.get_template(template).render(
        title=named,
        language=current_language(),
        type_size=layout and layout.type_size,
        scheme=layout and layout.colours and layout.colours.lower(),
        **values,
    )
    return filled.encode()
