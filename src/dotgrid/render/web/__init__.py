"""What every web page shares: one template environment, a base page and its styles.

A template is named by its path inside the package, and extends `render/web/page.html`.
"""

from jinja2 import Environment, PackageLoader, StrictUndefined

from dotgrid.words import printable

environment = Environment(
    loader=PackageLoader("dotgrid", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)


def page(template: str, title: str, **values: object) -> bytes:
    """One self-contained file. Every value is escaped unless it is `Markup`."""
    title = printable(title).strip() or "Untitled"
    return environment.get_template(template).render(title=title, **values).encode()
