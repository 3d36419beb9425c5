"""What is particular to a Word file that dotgrid wrote, and a helper may since have added to."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from dotgrid.books.book import Book
from dotgrid.books.documents import about_lines, player_document
from dotgrid.document import Block, Heading, ItemList, Note, Paragraph
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import About, Puzzle
from dotgrid.reading.word.body import Item, Para, Tab
from dotgrid.reading.word.tables import is_form
from dotgrid.words import plain, say

STYLES = ("puzzle grid", "puzzle part")


def parts_from(items: Sequence[Item], at: int) -> dict[int, Tab]:
    """A grid too large for a page is several tables, each after a caption."""
    parts: dict[int, Tab] = {}
    for position in range(at, len(items)):
        if isinstance(item := items[position], Tab):
            if parts and item.style != "puzzle part":
                break
            parts[position] = item
        elif item.style not in ("caption", "legend"):
            break
    return parts


def facts_about(items: Sequence[Item], last: int, *, is_first: bool) -> dict[int, Para]:
    """The paragraphs under a grid. A lone puzzle also has some under the sheet's title."""
    is_lone = is_first and not any(
        isinstance(item, Tab) and item.style in STYLES for item in items[last + 1 :]
    )
    return dict(_paragraphs(items, 1) if is_lone else ()) | dict(_paragraphs(items, last + 1))


def _paragraphs(items: Sequence[Item], start: int) -> Iterator[tuple[int, Para]]:
    for position in range(start, len(items)):
        if not isinstance(item := items[position], Para) or item.level:
            return
        yield position, item


def kind_lines(facts: Iterable[Para]) -> list[str]:
    opening = plain(say("Kind of puzzle: {kind}.", kind="")).rpartition(":")[0]
    return [para.typed for para in facts if para.typed.startswith(opening)]


def fields_in(facts: Mapping[int, Para], kind: Kind) -> tuple[dict[str, str], list[int]]:
    """With the places of the paragraphs that were nothing but a field."""
    fields, used = {}, []
    lines = about_lines(About(*About._fields), kind.starter)
    names = {plain(line).partition(":")[0].lower(): name for name, line in lines.items()}
    for position, para in facts.items():
        name, _, value = para.typed.partition(": ")
        if (name := names.get(name.lower(), name.lower())) in (*About._fields, "answer") and value:
            fields[name] = value.removesuffix(".") if name == "difficulty" else value
            used.append(position)
        for name, field in kind.fields.items():
            for number in ("1", *re.findall("[0-9]{1,9}", para.typed)):
                if field.on_sheet and plain(field.on_sheet(int(number)))[:-1] in para.typed:
                    fields[name] = number
    return fields, used


def written_again(puzzles: Sequence[Puzzle]) -> set[str]:
    """The words that any sheet of these puzzles will have."""
    books = [Book("", tuple(puzzles), is_markdown=True)]
    books += [Book("", (puzzle,)) for puzzle in puzzles[:1]]
    return {
        " ".join(words.split())
        for book in books
        for section in player_document(book).sections
        if section.name not in ("title", "name")
        for words in _words(section.blocks)
    }


def _words(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Heading | Paragraph | Note):
            yield plain(block.text)
        elif isinstance(block, ItemList):
            yield from (words for item in block.items for words in _words(item))


def is_furniture(item: Item, again: set[str], after_furniture: bool) -> bool:
    """A rule, an example, a legend or a log, which would stand twice on a new sheet."""
    if isinstance(item, Tab):
        return item.style == "illustration" or (after_furniture and is_form(item))
    is_part_name = item.style == "caption" and re.search(r"[A-Z]\d+ \w+ [A-Z]+\d+$", item.typed)
    return item.style == "legend" or bool(is_part_name) or " ".join(item.typed.split()) in again
