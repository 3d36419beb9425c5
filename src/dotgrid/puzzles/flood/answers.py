"""A flood answer, read and written: letters, or a recorder's log with sizes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dotgrid.errors import InputError
from dotgrid.grid import ALPHABET
from dotgrid.notation import vocabulary
from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.joiners import settled_joiners
from dotgrid.puzzles.flood.logs import log_lines, unread
from dotgrid.puzzles.flood.route import Choice, Route, route_of
from dotgrid.words import say


class _Number(NamedTuple):
    value: int
    counts_moves: bool
    """It opens a line or follows the word "move", as a move's number would."""


# Compiled on first use, which keeps every command's start quick.
_TOKEN = r"[^\W\d_]+|[0-9]+|[^\s,;.:|/()\[\]{}\"'‘’“”*`_#!&+=>→⇒➔➜⟶•‐-―−-]"


def format_answer(route: Route) -> str:
    return " ".join(move.letter if move.size is None else "{} {}".format(*move) for move in route)


def parse_answer(board: Board, text: str) -> Route:
    """Read `CDB`, `Charlie, Delta`, `C 7 D 12`, a numbered log, or what dotgrid prints."""
    if board.numbers and re.fullmatch(r"[0-9\W]*[0-9]\W*", text):
        return _in_the_boards_numbers(board.numbers, text)
    moves = text.split(" ") if " " in text else text
    if set(moves) <= set(board.letters) and text.lower() not in vocabulary().spelling_words:
        return route_of("".join(moves))
    text = re.sub("[\u200b-\u200f\u2060\ufeff]", "", unicodedata.normalize("NFKC", text))
    words, text = vocabulary().route, _without_remarks(_undictated(text))
    text = settled_joiners(text, board.letters)
    counted = re.search(words.total, text, re.IGNORECASE)
    if not counted:
        return _route(text, board)
    # A key gives the letters in one sentence, and then move by move.
    text = f"{text[: counted.start()]} {text[counted.end() :]}"
    summary, *log = re.split(rf"(?i)(?=\b{words.move} +1\b)", text, maxsplit=1)
    routes = [route for part in (summary, *log) if (route := _route(part, board))] or [()]
    if len({tuple(move.letter for move in route) for route in routes}) > 1:
        raise InputError(
            say("This gives two different routes. Keep one of them."), code="two-routes"
        )
    if len(routes[-1]) != int(counted[1] or 1):
        fault = say(
            'This says "{said}" and lists {moves}. Correct one.',
            said=counted[0],
            moves=len(routes[-1]),
        )
        raise InputError(fault, code="miscounted")
    return routes[-1]


def _undictated(text: str) -> str:
    text = re.sub(vocabulary().preface, "", re.sub("(?i)x-ray", "Xray", text), flags=re.IGNORECASE)
    text = re.sub(vocabulary().spelt_out, r"\1", text, flags=re.IGNORECASE)
    words = vocabulary().route
    text = re.sub(words.followed_by, vocabulary().joining_words[-1], text, flags=re.IGNORECASE)
    return re.sub(words.ordinal, rf"{words.counters[0]} \1", text, flags=re.IGNORECASE)


def _without_remarks(text: str) -> str:
    """Without what `solve`, `play` and the keys say beside a route."""
    words = vocabulary().route
    text = re.sub(rf"(?i)\b(?:{words.remark})[^.]{{0,300}}\.".replace(" ", r"\s+"), " ", text)
    text = re.sub(rf"(?i)\b(?:{words.gains})|(?<![0-9] )\+[0-9]+", " ", text)
    area = rf"(?i)((?:{words.size})\W+)?(?<![0-9])([0-9]+) *(?:({words.out_of}) +|/)[0-9]+"
    return re.sub(area, _without_area, text)


def _without_area(found: re.Match[str]) -> str:
    """Where the word for "of" is also a letter's name, it is that unless a size is spoken of."""
    is_a_move = not found[1] and (found[3] or "").lower() in vocabulary().letter_words
    return found[0] if is_a_move else found[0][: found.end(2) - found.start()]


def _route(text: str, board: Board) -> Route:
    letters: list[str] = []
    gaps: list[list[_Number]] = [[]]
    for token in _tokens(list(log_lines(text, board.start.letter)), board):
        if isinstance(token, str):
            letters.append(token)
            gaps.append([])
        else:
            gaps[-1].append(token)
    return tuple(map(Choice, letters, _sizes(gaps)))


def _tokens(lines: Sequence[str], board: Board) -> Iterator[str | _Number]:
    numbers, known = vocabulary().number_words, vocabulary().route
    split = [re.findall(_TOKEN, line) for line in lines]
    words = [token for tokens in split for token in tokens if token.isalpha()]
    for tokens in split:
        for before, token in zip([known.counters[0], *tokens], tokens, strict=False):
            if token.isascii() and token.isdigit() and len(token) < 10:
                yield _Number(int(token), before.lower() in known.counters)
            elif token.lower() in numbers and len(words) > 1:
                yield _Number(numbers[token.lower()], before.lower() == known.counters[0])
            else:
                yield from _letters(token, words, board)


def _letters(token: str, words: Sequence[str], board: Board) -> str:
    """A word is moves only where it names or spells letters of this board."""
    word, known, is_alone = token.lower(), vocabulary(), len(words) == 1
    strangers = set(token.upper()).difference(board.letters)
    if word in known.spelling_words:
        return known.spelling_words[word]
    if token in board.letters and len(token) == 1:
        return token  # Though in lower case it may be a joining word.
    if word in known.route.fillers and (strangers or not (is_alone and token.isupper())):
        return ""
    if token.isascii() and token.isalpha():
        if len(word) == 1:
            return token.upper()
        letter = "" if token.isupper() else known.letter_words.get(word, "")
        if letter in board.letters and not _is_only_a_word(word, words):
            return letter
        if _is_joined(token, strangers, words) and not letter:
            return token.upper()
    raise unread(say('Cannot read "{word}" as a move.', word=token[:20]), "not-a-move")


def _is_only_a_word(word: str, words: Sequence[str]) -> bool:
    """Whatever writes "so" for S, or "be" for B, does not write the other letters plainly."""
    mail = vocabulary().mail
    is_everyday = word in mail.linking or word in mail.hedges
    names = mail.lone_letters.union(vocabulary().letter_words)
    return is_everyday and any(len(other) == 1 and other.lower() not in names for other in words)


def _is_joined(token: str, strangers: set[str], words: Sequence[str]) -> bool:
    """Letters with nothing between them, of which one may be a slip."""
    could_be_a_word = re.search("(?i)[aeiou]", token)
    if strangers:
        slips = sum(letter in strangers for letter in token.upper())
        if could_be_a_word:
            return token.isupper() and 4 * slips <= len(token)
        return 2 * slips <= len(token)
    if len(words) == 1 or not could_be_a_word:
        return True
    in_groups = all(len(word) > 1 and word.islower() for word in words[:-1]) and token.islower()
    return (token.isupper() or in_groups) and token.lower() not in vocabulary().mail.linking


def _in_the_boards_numbers(numbers: Sequence[int], text: str) -> Route:
    letter_of = dict(zip(map(str, numbers), ALPHABET, strict=False))
    moves = re.findall("[0-9]" if numbers[-1] < 10 else "[0-9]+", text)
    if stranger := next((move for move in moves if move not in letter_of), None):
        fault = say("The board has no {number}.", number=stranger[:20])
        raise unread(fault, "not-a-move")
    if re.search(r"(?m)^\W*1[.):].*\n\W*2[.):]", text):
        raise unread(say("Cannot tell the moves from their numbers."), "numbers-or-sizes")
    return route_of("".join(letter_of[move] for move in moves))


def _sizes(gaps: list[list[_Number]]) -> list[int | None]:
    """Tell the sizes from the moves' numbers. `gaps` are the numbers round each letter."""
    moves = len(gaps) - 1
    is_numbered = bool(gaps[0]) and gaps[0][-1].value == 1
    if is_numbered or not moves:
        gaps[-1] = _without_blank_rows(gaps[-1], moves)
    before, *after = gaps
    if not moves:
        if before:
            raise unread(say("This has numbers and no letter."), "no-letter")
        return []
    values = [[number.value for number in gap] for gap in after]
    if moves > 1 and not before and values == [*[[]] * (moves - 1), [moves]]:
        return [None] * moves  # It counts the moves: a region is always larger than that.
    if is_numbered and all(gap[-1:] == [n] for n, gap in enumerate(values[:-1], start=2)):
        if moves > 1 and values == [[n] for n in range(2, moves + 2)]:
            fault = say(
                "Cannot tell whether these numbers count the moves or are sizes. "
                "Start with a letter, or put each move on its own line."
            )
            raise InputError(fault, code="numbers-or-sizes")
        values = [*(gap[:-1] for gap in values[:-1]), values[-1]]
        before = before[:-1]
    elif before and (
        any(len(gap) != 1 for gap in values) or any(n.counts_moves for gap in after for n in gap)
    ):
        fault = say(
            "The moves are not numbered 1, 2, 3 in order. Check that none is missing, "
            "or take the numbers out."
        )
        raise InputError(fault, code="misnumbered")
    if len(before) > 1:
        raise unread(say("There are too many numbers before the first move."), "many-numbers")
    for move, gap in enumerate(values, start=1):
        if len(gap) > 1:
            fault = say("There are too many numbers after move {move}.", move=move)
            raise unread(fault, "many-numbers")
    return [gap[0] if gap else None for gap in values]


def _without_blank_rows(last_gap: list[_Number], moves: int) -> list[_Number]:
    """A printed log has more numbered rows than most games fill."""
    for start in (0, 1):
        rows = last_gap[start:]
        if rows == [_Number(moves + 1 + n, True) for n in range(len(rows))]:
            return last_gap[:start]
    return last_gap
