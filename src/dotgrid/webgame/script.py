"""The page's script: the files of `scripts/`, joined as they are into one scope."""

from collections.abc import Iterable
from importlib.resources import files

# Each folder's files go in this order, since some make messages or classes as they load.
_CORE = (
    "grid",
    "words",
    "notation",
    "playing",
    "replies",
    "looking",
    "commands",
    "elsewhere",
    "own",
    "hints",
    "hints-marking",
    "hints-refuting",
    "session",
    "tutorial",
    "shelf",
)
_VIEW = (
    "elements",
    "storage",
    "settings",
    "sound",
    "reply",
    "layout",
    "board",
    "controls",
    "page",
)
_SCRIPTS = files(__package__) / "scripts"


def engine(families: Iterable[str], *, hints: bool = True) -> str:
    """The game of these families, with nothing that needs a browser."""
    sources = [_SCRIPTS / "core" / f"{name}.js" for name in _CORE]
    for family in sorted(set(families)):
        entries = (_SCRIPTS / "families" / family).iterdir()
        sources += sorted((each for each in entries if each.name.endswith(".js")), key=str)
    sources = [source for source in sources if hints or not source.name.startswith("hints")]
    return "\n".join(['"use strict";', *(source.read_text("utf-8") for source in sources)])


def whole_script(families: Iterable[str], *, hints: bool = True) -> str:
    view = ((_SCRIPTS / "view" / f"{name}.js").read_text("utf-8") for name in _VIEW)
    return "\n".join([engine(families, hints=hints), *view])
