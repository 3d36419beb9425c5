"""A flood answer, read and written: letters, or a recorder's log with sizes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dotgrid.errors import InputError
from dotgrid.notation import vocabulary
from dotgrid.puzzles.flood.logs import FILLERS, log_lines, unread
from dotgrid.puzzles.flood.route import Choice, Route, route_of
from dotgrid.words import say


class _Number(NamedTuple):
    value: int
    counts_moves: bool
    """It opens a line or follows the word "move", as a move's number would."""


# The patterns are compiled on first use, which keeps every command's start quick.
_TOKEN = r"[A-Za-z]+|[0-9]+|[^\s,;.:|/()\[\]{}\"'‘’“”*`_#!&+=>→⇒➔➜⟶•‐-―−-]"
_REMARK = (
    r"(?i)\b(?:this is the minimum|not proved|a shorter route may|to search longer|none takes "
    r"fewer|any other route|no move is needed|the time ran out|[0-9]{1,30} shortest route|the "
    r"region starts at|its size is|solved in|the minimum is)[^.]{0,300}\.".replace(" ", r"\s+")
)
"""What `solve`, `play` and the keys say beside a route."""
_GAINS = r"(?i)\bgain(?:s|ed)(?: +[0-9]+\b|\s+nothing|(?:,?\s+[a-z]{1,2}[0-9]+\b)++)"
_ORDINAL = r"\b([0-9]{1,9})(?:st|nd|rd|th)\b(?: move\b)?"
_COUNT = r"(?i)\b(?:in +)?([0-9]{1,9}) +moves\b|\b(1) +move\b(?! *[0-9])"


def format_route(route: Route) -> str:
    return " ".join(move.letter if move.size is None else "{} {}".format(*move) for move in route)


def parse_route(text: str) -> Route:
    """Read `CDB`, `Charlie, Delta`, `C 7 D 12`, a numbered log, or what dotgrid prints."""
    text = text.strip()
    if (
        re.fullmatch(r"[A-Z](?: [A-Z])*|[A-Z]*", text)
        and text.lower() not in vocabulary().spelling_words
    ):
        return route_of(text.replace(" ", ""))
    text = re.sub("[\u200b-\u200f\u2060\ufeff]", "", unicodedata.normalize("NFKC", text))
    text = re.sub(_GAINS, " ", re.sub(_REMARK, " ", _undictated(text)))
    text = re.sub(r"(?i)(?<=[0-9]) *(?:of +|out of +|/)[0-9]+", "", text)
    counted = re.search(_COUNT, text)
    if not counted:
        return _route(text)
    # A key gives the letters in one sentence, and then move by move.
    summary, *log = re.split(r"(?i)(?=\bmove +1\b)", re.sub(_COUNT, " ", text, count=1), maxsplit=1)
    routes = [route for route in map(_route, (summary, *log)) if route] or [()]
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
    return re.sub(_ORDINAL, r"move \1", text.replace("followed by", "then"))


def _route(text: str) -> Route:
    letters: list[str] = []
    gaps: list[list[_Number]] = [[]]
    for token in _tokens(list(log_lines(text))):
        if isinstance(token, str):
            letters.append(token)
            gaps.append([])
        else:
            gaps[-1].append(token)
    return tuple(map(Choice, letters, _sizes(gaps)))


def _tokens(lines: Sequence[str]) -> Iterator[str | _Number]:
    numbers = vocabulary().number_words
    split = [re.findall(_TOKEN, line) for line in lines]
    is_alone = sum(token.isalpha() for tokens in split for token in tokens) == 1
    for tokens in split:
        for before, token in zip(["move", *tokens], tokens, strict=False):
            if token.isascii() and token.isdigit() and len(token) < 10:
                yield _Number(int(token), before.lower() in ("move", "turn", "step"))
            elif token.lower() in numbers and not is_alone:
                yield _Number(numbers[token.lower()], before.lower() == "move")
            else:
                yield from _letters(token, is_alone=is_alone)


def _letters(token: str, *, is_alone: bool) -> str:
    word, words = token.lower(), vocabulary()
    if word in words.spelling_words:
        return words.spelling_words[word]
    if not (is_alone and token.isupper()):
        if word in FILLERS:
            return ""
        if not token.isupper() and (letter := words.letter_words.get(word)):
            return letter
    is_joined = is_alone or token.isupper() or re.fullmatch("[a-z]|[a-h]+", token)
    if not (token.isascii() and token.isalpha() and is_joined):
        raise unread(say('Cannot read "{word}" as a move.', word=token[:20]), "not-a-move")
    return token.upper()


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
