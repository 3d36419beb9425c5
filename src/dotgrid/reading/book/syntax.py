"""markdown-it, set up so that it drops nothing."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.token import Token

from dotgrid.reading.limits import MAX_NESTING, nested_too_deep
from dotgrid.reading.origin import Origin
from dotgrid.words import say

_Rule = Callable[[StateBlock, int, int, bool], bool]
_MAY_INTERRUPT = ["paragraph", "reference", "blockquote"]


class _Parser(MarkdownIt):
    """Addresses stay as typed: they are read aloud, and each format makes its own safe."""

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link


def tokens_of(text: str, origin: Origin, starts: frozenset[int]) -> list[Token]:
    """`starts` are the lines that cannot continue a paragraph."""
    found: dict[str, Any] = {"origin": origin, "depth": 0, "starts": starts}
    tokens = _parser().parse(text, found)
    if definitions := found.get("references"):
        used = set(_labels(tokens))
        unused = [each for label, each in definitions.items() if label not in used]
        for definition in (*unused, *found.get("duplicate_refs", ())):
            notice = say("No link uses this address, so it was left out.")
            origin.tell(definition["map"][0] + 1, "unused-address", notice)
    return tokens


@cache
def _parser() -> MarkdownIt:
    # Past its own limit markdown-it drops text, so ours must come first. A list takes two levels.
    parser = _Parser("commonmark", {"maxNesting": 2 * MAX_NESTING + 4, "store_labels": True})
    parser.enable(["table", "strikethrough"])
    rules = parser.block.ruler
    rules.at("table", _table, {"alt": ["paragraph", "reference"]})
    rules.at("reference", _reference)
    rules.at("html_block", _comment, {"alt": _MAY_INTERRUPT})
    rules.at("list", _limited(rules_block.list_block), {"alt": _MAY_INTERRUPT})
    rules.at("blockquote", _limited(rules_block.blockquote), {"alt": [*_MAY_INTERRUPT, "list"]})
    rules.at("hr", _divider, {"alt": [*_MAY_INTERRUPT, "list"]})
    rules.before("paragraph", "start", _start, {"alt": ["paragraph"]})
    return parser


def _labels(tokens: list[Token]) -> Iterator[str]:
    for token in tokens:
        if "label" in token.meta:
            yield token.meta["label"]
        yield from _labels(token.children or [])


def _opens_with(state: StateBlock, line: int, characters: str) -> bool:
    return state.src.startswith(characters, state.bMarks[line] + state.tShift[line])


def _limited(container: _Rule) -> _Rule:
    """Refuse a list or quote that is too deep as soon as it opens."""

    def rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        if not silent and state.env["depth"] == MAX_NESTING and container(state, start, end, True):
            raise nested_too_deep(state.env["origin"].place(start + 1))
        state.env["depth"] += 1
        found = container(state, start, end, silent)
        state.env["depth"] -= 1
        return found

    return rule


def _start(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """It only ends the paragraph above, and leaves the line to the other rules."""
    return silent and start in state.env["starts"]


def _divider(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A quick no, where markdown-it would walk a long line of bullets again at every level."""
    return not getLine(state, start).strip("-*_ \t") and rules_block.hr(state, start, end, silent)


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A footnote of one word would pass for a link's address."""
    return not _opens_with(state, start, "[^") and rules_block.reference(state, start, end, silent)


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Any other HTML is read as prose, so that it cannot swallow a puzzle's fence."""
    return _opens_with(state, start, "<!--") and rules_block.html_block(state, start, end, silent)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Cells past the last heading join the last cell, where markdown-it would drop them."""
    first = len(state.tokens)
    if not rules_block.table(state, start, end, silent):
        return False
    cells: list[Token] = []
    for token in state.tokens[first:]:
        if token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close":
            line = (cells[0].map or [start])[0]
            written = escapedSplit(getLine(state, line).strip().removeprefix("|"))
            if surplus := [cell.strip() for cell in written[len(cells) :] if cell.strip()]:
                cells[-1].content = " | ".join([cells[-1].content, *surplus])
                text = say(
                    "This row has more cells than the table has headings, so the rest joined "
                    "its last cell. Add a heading for each."
                )
                state.env["origin"].tell(line + 1, "surplus-cells", text)
            cells = []
    return True
