"""An answer told apart from the sentences round it.

A word is of the answer, such as `C` or `B3`; or a stranger to every answer, such as `thanks`; or it
could be either, such as `see` or `3`. One of the last sort goes with a stranger beside it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from dotgrid.notation import vocabulary

_Sort = Literal["answer", "stranger", "either"]
_WORD = r"[^\W_]+(?:['’][a-z]+)?|[#■█◼⬛]"
_CLAUSE_END = r"[\n,;:!?()–—]|\.(?!\S)| - "
_SENTENCE_END = r"[:!?()]|\.(?!\S)|\n\s*\n"


class Found(NamedTuple):
    text: str
    unknown: str = ""
    """A word set aside that could be a slip for part of the answer."""
    hedge: str = ""
    """A word set aside that may take part of the answer back."""


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    line: int
    clause: int
    sentence: int
    sort: _Sort

    @property
    def folded(self) -> str:
        return self.text.lower().replace("’", "'")


def without_prose(text: str, letters: Collection[str]) -> Iterator[Found]:
    """First without the lines above and below the answer, and then without any other word.

    `letters` are those that a move may name.
    """
    words = _settled(list(_words(text, letters)))
    kept = [word for word in words if word.sort == "answer"]
    if kept:
        lines = range(kept[0].line, kept[-1].line + 1)
        yield _found(text, words, [word for word in words if word.line in lines], letters)
        yield _found(text, words, kept, letters)


def _words(text: str, letters: Collection[str]) -> Iterator[_Word]:
    line = clause = sentence = end = 0
    for word in re.finditer(_WORD, text):
        gap = text[end : word.start() + 1]
        line += gap.count("\n")
        clause += bool(re.search(_CLAUSE_END, gap))
        sentence += bool(re.search(_SENTENCE_END, gap))
        end = word.end()
        sort = _sort(word[0], text[end : end + 3], letters)
        yield _Word(word[0], word.start(), end, line, clause, sentence, sort)


def _sort(word: str, after: str, letters: Collection[str]) -> _Sort:
    words, folded = vocabulary(), word.lower()
    if folded in words.mail.lone_letters or (len(word) == 1 and word.isalpha() and not letters):
        is_a_name = word.upper() in letters and not re.match(" [a-z]{2}", after)
        return "answer" if is_a_name or re.match(" [0-9]", after) else "either"
    if folded in words.spelling_words or re.fullmatch(r"[a-z]{1,2}\d\w*|\d+[a-z]|\D", folded):
        return "answer"
    if folded in words.letter_words:
        if folded in words.mail.joiners and not letters and re.match(" [0-9]", after):
            return "answer"
        is_a_word = folded in words.mail.linking | words.mail.hedges
        could_name = not letters or words.letter_words[folded] in letters
        return "stranger" if not could_name else "either" if is_a_word else "answer"
    if not letters and re.fullmatch("[1-9]{4,}", word):
        return "answer"  # A row of digits.
    if folded.isdigit() or folded in (*words.number_words, *words.filler_words, *words.run_words):
        return "either"
    is_joined = set(word.upper()) <= set(letters or "LITSXO")
    if is_joined and folded not in words.mail.linking:
        return "answer" if word.isupper() or not re.search("[aeiou]", folded) else "stranger"
    return "stranger"


def _settled(words: list[_Word]) -> list[_Word]:
    """Each run of words that could be either takes the side of the words beside it."""
    settled = []
    for _, in_clause in groupby(words, key=lambda word: word.clause):
        clause = list(in_clause)
        runs = [list(run) for _, run in groupby(clause, key=lambda word: word.sort)]
        for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
            if run[0].sort != "either":
                settled += run
                continue
            sides = {word.sort for word in (*before[-1:], *after[:1])}
            settled += (word._replace(sort=_side(word, sides, before, run)) for word in run)
    return settled


def _side(word: _Word, sides: set[_Sort], before: list[_Word], run: list[_Word]) -> _Sort:
    words = vocabulary()
    if "stranger" not in sides and _are_joiners(run):
        return "answer"  # The kind tells a letter from a joining word.
    if word.folded in words.letter_words or (len(word.text) == 1 and word.text.isalpha()):
        # Alone between commas it is a letter. In a phrase it is a word.
        return "answer" if not sides and len(run) == 1 else "stranger"
    is_number = word.text.isdigit() or word.folded in words.number_words
    ends_a_name = is_number and word is run[0] and before and before[-1].sort == "answer"
    is_phrase = "stranger" in sides or any(each.folded in words.letter_words for each in run)
    return "answer" if ends_a_name or not is_phrase else "stranger"


def _are_joiners(run: Sequence[_Word]) -> bool:
    words = {word.folded for word in run if not word.text.isdigit()}
    return bool(words) and words <= vocabulary().mail.joiners


def _found(
    text: str, words: Sequence[_Word], kept: Sequence[_Word], letters: Collection[str]
) -> Found:
    mail, starts = vocabulary().mail, {word.start for word in kept}
    aside = [word for word in words if word.start not in starts]
    among = [word for word in aside if kept[0].start < word.start < kept[-1].start]
    # A word is still beside the answer where only "and" parts them.
    joiners = mail.joiners.difference(vocabulary().letter_words)
    solid = [word for word in words if word.start in starts or word.folded not in joiners]
    beside = [
        second if first.start in starts else first
        for first, second in pairwise(solid)
        if first.sentence == second.sentence and (first.start in starts) != (second.start in starts)
    ]
    phrases = {word.clause for word in kept} | _introductions(text, words, starts)
    close = among + [word for word in aside if word.clause in phrases]
    hedges = [word.text for word in close if word.folded in mail.hedges]
    if len({word.sentence for word in kept if word.sort == "answer"}) > 1:
        # Parts in sentences of their own may be two tries, whatever they add up to.
        hedges += [word.text for word in among if word.folded not in mail.linking]
    held = {word.line for word in kept}
    below = [line for n, line in enumerate(text.split("\n")) if n > kept[0].line and n not in held]
    hedges += corrections(text[kept[0].end :], below) + _sender(words, kept)
    unknown = [word.text for word in among + beside if _may_be_a_slip(word, words, kept, letters)]
    unknown += _misheard(words, starts, letters) if letters else _lost_runs(among, kept)
    return Found(_blanked(text, aside), *(next(iter(each), "") for each in (unknown, hedges)))


def _sender(words: Sequence[_Word], kept: Sequence[_Word]) -> list[str]:
    """A closing "Ben B" may be a name and an initial, unless other moves have their players too."""
    names = [
        name
        for name, initial in pairwise(words)
        if re.fullmatch("[A-Z]", initial.text)
        and name.text.istitle()
        and name.folded not in vocabulary().mail.linking
        and name.clause == initial.clause
        and name not in kept
        and initial in kept
    ]
    is_last = len(names) == 1 < len(kept) and kept[-2].start < names[0].start
    return [names[0].text] if is_last else []


def _lost_runs(among: Sequence[_Word], kept: Sequence[_Word]) -> list[str]:
    """Without its "to", a run would pass for its two ends."""
    known = vocabulary()
    linking = known.mail.joiners.intersection(known.letter_words).union(known.run_words)
    ends = [pair for pair in pairwise(kept) if pair[0].clause == pair[1].clause]
    return [
        word.text
        for word in among
        if word.folded in linking and any(a.start < word.start < b.start for a, b in ends)
    ]


def corrections(text: str, prose: Iterable[str]) -> list[str]:
    """Words after an answer that mend it, or lines of `prose` that speak of a part of it."""
    known = vocabulary()
    places = set(known.filler_words).difference(known.joining_words, known.mail.linking)
    found = re.findall(rf"(?i)\b(?:{known.mail.correction})\b", text)
    for line in prose:
        words = re.findall(_WORD, line.lower())
        if any(it.isdigit() or it in known.number_words or it in known.mail.hedges for it in words):
            # In "8 squares" the number only counts them.
            found += [word for word in words if word in places and not word.endswith("s")]
    return found


def _misheard(words: Sequence[_Word], starts: set[int], letters: Collection[str]) -> Iterator[str]:
    """Words set aside that sound like a move, and stand where one would: "sea the bee"."""
    known = vocabulary()
    sounds = {**known.letter_words, **known.mail.near_letters}
    for _, in_sentence in groupby(words, key=lambda word: word.sentence):
        sentence = list(in_sentence)
        in_route = [it.start in starts or it.folded in known.joining_words for it in sentence]
        is_bare = all(in_route[n] or it.folded in sounds for n, it in enumerate(sentence))
        for n, word in enumerate(sentence):
            if word.start in starts or not word.text[1:] or sounds.get(word.folded) not in letters:
                continue
            is_next = n > 0 and sentence[n - 1].folded == known.joining_words[-1]
            if is_next or (all(in_route[n + 1 : n + 2]) and (is_bare or (n and in_route[n - 1]))):
                yield word.text


def _introductions(text: str, words: Sequence[_Word], starts: set[int]) -> set[int]:
    """The clauses that end in a colon just before part of the answer."""
    return {
        word.clause
        for word, following in pairwise(words)
        if following.start in starts and ":" in text[word.end : following.start]
    }


def _may_be_a_slip(
    word: _Word, words: Sequence[_Word], kept: Sequence[_Word], letters: Collection[str]
) -> bool:
    known = vocabulary()
    if word.folded in known.letter_words:
        # As in "I think see dee", or "c d a thanks".
        is_typed_alike = word.text.islower() and all(each.text.islower() for each in kept)
        # Or as in "See D be", where no other word makes a phrase of it.
        others = [each for each in words if each.clause == word.clause and each not in kept]
        is_among_moves = any(each.clause == word.clause for each in kept) and all(
            known.letter_words.get(each.folded) in letters and len(each.text) > 1 for each in others
        )
        return (is_typed_alike and word.folded != "i") or is_among_moves
    is_a_line_of_prose = word.line not in {each.line for each in kept} and (
        sum(each.line == word.line for each in words) > 1
    )
    return word.folded not in known.mail.linking and not is_a_line_of_prose


def _blanked(text: str, aside: Sequence[_Word]) -> str:
    """Without those words, nor the stops and signs that follow them on their line."""
    pieces, end = [], 0
    for word in aside:
        pieces.append(re.sub(r" [-–—] $", " ", text[end : word.start]))
        end = max(end, word.end)
        if stops := re.match(r"[^\w\s#]*(?: +[^\w\s#.+-]+)*", text[end : end + 40]):
            end += stops.end()
    left = "".join([*pieces, text[end:]])
    return re.sub(r"[?!]", " ", left)
