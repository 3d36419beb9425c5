"""What is particular to a Word file that dotgrid wrote, and a helper may since have added to."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from dotgrid.books.book import Book
from dotgrid.books.documents import about_lines, player_document
from dotgrid.document import Block, Heading, ItemList, Note, Paragraph
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import About, Puzzle
from dotgrid.reading.word.body import Item, Para, Tab, paragraphs_beside
from dotgrid.reading.word.tables import is_form
from dotgrid.system.languages import language_for, language_tags
from dotgrid.words import ENGLISH, Language, plain, say, speaking


def is_grid(item: Item) -> bool:
    return isinstance(item, Tab) and item.style in ("puzzle grid", "puzzle part")


def language_of(items: Sequence[Item], tag: str) -> Language:
    """That of dotgrid's own words, which need not be the book's. Its headings tell."""
    headings = {item.typed for item in items if isinstance(item, Para) and item.level}
    for language in filter(None, map(language_for, (tag, *language_tags()))):
        with speaking(language):
            if headings & {plain(say("Rules")), plain(say("Grid")), plain(say("The puzzle"))}:
                return language
    return language_for(tag) or ENGLISH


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
    is_lone = is_first and not any(map(is_grid, items[last + 1 :]))
    under_title = dict(paragraphs_beside(items, 0)) if is_lone else {}
    return under_title | dict(paragraphs_beside(items, last))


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


def without_furniture(entries: Sequence[Item | Puzzle]) -> Iterator[Item | Puzzle]:
    """Without the rules, examples, legends and logs, which would stand twice on a new sheet."""
    puzzles = [entry for entry in entries if isinstance(entry, Puzzle)]
    again = _written_again(puzzles) if puzzles else set()
    yield from entries[:1]
    is_furniture = False
    for entry in entries[1:]:
        if isinstance(entry, Tab):
            is_furniture = entry.style == "illustration" or (is_furniture and is_form(entry))
        else:
            is_furniture = isinstance(entry, Para) and _is_stock(entry, again)
        if not is_furniture:
            yield entry


def _is_stock(para: Para, again: set[str]) -> bool:
    is_part_name = para.style == "caption" and re.search(r"[A-Z]\d+ \w+ [A-Z]+\d+$", para.typed)
    return para.style == "legend" or bool(is_part_name) or " ".join(para.typed.split()) in again


def _written_again(puzzles: Sequence[Puzzle]) -> set[str]:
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
