"""Joining words that also name a letter of the board, as Spanish "y", "a" and "de" may."""

import re
from collections.abc import Collection

from dotgrid.errors import InputError
from dotgrid.notation import letter_named, vocabulary
from dotgrid.words import Letter, say

_WORD = r"[^\W\d_]+"


def settled_joiners(text: str, letters: Collection[str]) -> str:
    """With a capital where such a word is a move. Refuses one that could be either."""
    known = vocabulary()
    both = [word for word in known.joining_words if len(word) == 1 and word.upper() in letters]
    _refuse_prepositions(text, letters)
    if not both:
        return text
    moves = [it for it in re.finditer(_WORD, text) if it[0].lower() not in known.route.fillers]
    # A phone gives the first word a capital, so it tells nothing of how the moves are written.
    written = [move[0] for move in moves[1:] or moves]

    def settled(found: re.Match[str]) -> str:
        word, before, after = found[0], text[: found.start()], text[found.end() :]
        if word.lower() not in both:
            return word
        following = re.match(rf" +({_WORD})", after)
        if not following or not re.search(r"\w", before):
            return word.upper()
        if word.islower() and following[1].lower() == word:
            # No letter is played twice running, so one of the two joins: "r y y", or "r, y y b".
            goes_on = following[1] == word and re.match(rf" +{_WORD}", after[following.end() :])
            return word.upper() if goes_on else word
        if word.islower() and following[1].lower() in known.route.fillers:
            return word
        if not all(len(move) == 1 and move.islower() == word.islower() for move in written):
            return word
        is_listed = re.search(r",\s*\w+,? +$", before)
        is_before_last = sum(move.start() > found.start() for move in moves) == 1
        if is_listed or (is_before_last and word.islower()):
            raise _unclear(word, word.upper())
        return word.upper()

    return re.sub(_WORD, settled, text)


def _refuse_prepositions(text: str, letters: Collection[str]) -> None:
    """In "de la ce a la be" only the words with an article are sure to be moves."""
    known = vocabulary()
    if not known.mail.joiners:
        return
    articles = set(known.filler_words).difference(known.joining_words)
    words = ["", *re.findall(rf"{_WORD}|\S", text)]
    for before, word, article, name in zip(words, words[1:], words[2:], words[3:], strict=False):
        letter = known.letter_words.get(word) if word in known.mail.joiners else None
        is_bare = before.lower() not in articles and article in articles
        if letter and letter in letters and is_bare and letter_named(name.lower()):
            raise _unclear(word, letter)


def _unclear(word: str, letter: str) -> InputError:
    fault = say(
        'Cannot tell whether "{word}" joins two moves or is the letter {letter}. '
        "Put a comma between the moves, and no other word.",
        word=word,
        letter=Letter(letter),
    )
    return InputError(fault, code="move-or-joiner")
