"""A translator's lists of words, made into a vocabulary that also takes the English ones.

The file holds no pattern. Those for dotgrid's own sentences, which a player may paste back as an
answer, are made from the catalogue.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from dotgrid.grid import ALPHABET
from dotgrid.words.mail import MailWords
from dotgrid.words.route import RouteWords
from dotgrid.words.spans import SLOT
from dotgrid.words.vocabulary import ENGLISH_VOCABULARY, Vocabulary, respelt, unaccented

_ENGLISH = ENGLISH_VOCABULARY
_START, _END = "(?<![a-z0-9])", "(?![a-z0-9])"
_SQUARE = "[a-z]+ ?[0-9]"
_NEVER = "(?!)"
_OF_LETTERS = ("letters", "spelling", "spoken")
_TABLES = (*_OF_LETTERS, "commands", "phrases", "keys", "numbers", "squares", "mail", "route")


class Lexicon:
    """Raises ValueError for a file of the wrong shape. A list that is left out is empty."""

    def __init__(self, written: Mapping[str, Any], forms: Mapping[str, Sequence[str]]) -> None:
        self.braille_table: str = written.get("braille_table", "")
        if not isinstance(self.braille_table, str):
            raise ValueError('Name one liblouis table, like braille_table = "es.tbl"')
        self._forms = forms
        self._tables = {name: _lists(name, written.get(name, {})) for name in _TABLES}
        if not all(map(str.isdecimal, self._tables["numbers"])):
            raise ValueError("Each line of [numbers] must start with a number")
        for name in _OF_LETTERS:
            if not set(self._tables[name]) <= set(ALPHABET):
                raise ValueError(f"Each line of [{name}] must start with a capital letter")
        for name in ("commands", "keys", "letters", "numbers", "spelling"):
            meanings = self._meanings(name)
            for meant, words in self._tables[name].items():
                if twice := [it for it in words if meanings[unaccented(it.lower())] != meant]:
                    raise ValueError(f'"{twice[0]}" stands on two lines of [{name}]')
        # A number becomes its figures, and a name of several words becomes one word.
        names = self._meanings("letters")
        short = {letter: name for name, letter in names.items() if " " not in name}
        self._respellings = {
            word: short.get(meant, meant.lower())
            for table in ("numbers", "letters", "commands")
            for word, meant in self._meanings(table).items()
            if table == "numbers" or " " in word
        }
        self._phrases = tuple(self._rewordings())

    def vocabulary(self) -> Vocabulary:
        spelt_out, joining = self._spelt_out(), self._words("squares", "and")
        return _ENGLISH._replace(
            respellings=self._respellings,
            spelling={**_ENGLISH.spelling, **self._firsts("spelling")},
            spoken_letters=self._firsts("spoken"),
            board_keys=self._firsts("keys") or _ENGLISH.board_keys,
            spelling_words={**_ENGLISH.spelling_words, **self._meanings("spelling")},
            letter_words=self._meanings("letters"),
            run_words=(*_ENGLISH.run_words, *self._no_letters("to")),
            filler_words=(*_ENGLISH.filler_words, *self._no_letters("and", "fillers")),
            joining_words=(*joining, *_ENGLISH.joining_words),
            preface=rf"(?:{_ENGLISH.preface}|^\s*{self._any('mail', 'openings')}(?::|\b))",
            spelt_out=spelt_out,
            shorthands=((spelt_out, r"\1"), *self._runs(), *_ENGLISH.shorthands[1:]),
            entry_shorthands=(
                (f"{_START}{self._any('squares', 'fillers')} ", ""),
                (rf"(^|[,;.\n]|{_START}{_either(joining)} ) *at ", r"\1 "),
                (" +", " "),
                *_ENGLISH.entry_shorthands,
                (f"(?<=[0-9]),? {_either(joining)} (?=[0-9])", " "),
            ),
            keywords=self._keywords(),
            rewordings=(*self._phrases, *_ENGLISH.rewordings),
            log_entry=rf"(?i)\b(?:move|{self._opening('Move {number}: {verb} {what}.')})"
            r" (\d{1,6}): ([^.\n]*)",
            log_player=rf"(?mi)(?<=\.) (?:by|{self._opening('By {player}.')}) [^:,\n]{{1,30}}?\."
            r"(?= \w+ \d+:|\s*$)",
            remark=self._remarks(_ENGLISH.remark),
            mail=self._mail(_ENGLISH.mail),
            route=self._route(_ENGLISH.route),
        )

    def _runs(self) -> Iterator[tuple[str, str]]:
        """A joining word may also be a letter's name, so it counts only between two squares."""
        start, to, then = (self._any("squares", name) for name in ("from", "to", "and"))
        square = f"(?:(?:square|{self._any('squares', 'fillers')}) )*{_SQUARE}"
        yield f"(?<=[0-9]),? (?:{then} )+(?=(?:from |{start} )?{square})", " and "
        yield f"{_START}(?:from|{start}) (?={square}+ (?:to|{to}) {square})", ""
        yield f"(?<=[0-9]) {to} (?={square})", " to "
        # "B1 a 3" is B1 to B3, or B1 and A3. As a run with no end it is refused.
        yield f"{_START}([a-z][0-9]+) {to} (?=[0-9])", r"\1 to to "

    def _keywords(self) -> dict[str, tuple[str, ...]]:
        """Replies say the first word as it was written, and a typed line has lost its accents."""
        return dict(_ENGLISH.keywords) | {
            keyword: (
                words[0].lower(),
                *self._words("commands", keyword),
                *_ENGLISH.keywords.get(keyword, ()),
            )
            for keyword, words in self._tables["commands"].items()
        }

    def _rewordings(self) -> Iterator[tuple[str, str]]:
        """A star stands for any words, which the stars in the meaning take over in turn."""
        meant = self._meanings("commands")
        for meaning in self._tables["phrases"]:
            first, *others = meaning.split("*")
            longer = first + "".join(rf"\{n}{words}" for n, words in enumerate(others, start=1))
            for phrase in self._words("phrases", meaning):
                if others and phrase.count("*") != len(others):
                    raise ValueError(f'"{phrase}" must have as many stars as "{meaning}"')
                words = re.sub(r"\w+", lambda word: meant.get(word[0], word[0]), phrase)
                pattern = _escaped(words).replace(r"\*", "(.+?)" if others else ".*")
                yield rf"{pattern}\??", longer

    def _spelt_out(self) -> str:
        """`C for Charlie`, where the last word is no letter's name."""
        names, link = self._meanings("letters"), f"(?:for|as in|{self._any('squares', 'as_in')})"
        pairs = (
            f"{_either([letter.lower(), *self._words('letters', letter)])} {link} {letter.lower()}"
            for letter in ALPHABET
        )
        return f"{_START}(?={'|'.join(pairs)})([a-z]+) {link} (?!{_either(names)}{_END})[a-z]{{3,}}"

    def _mail(self, english: MailWords) -> MailWords:
        words, own = self._words, self._any
        linking = english.linking.difference(self._meanings("letters"))
        linking = linking.union(words("mail", "harmless"))
        sender = self._opening("From dotgrid: {heading}")
        puzzle = self._opening("Puzzle {number}: {title}")
        answer = self._opening("My answer: {answer}")
        return MailWords(
            linking=linking,
            hedges=english.hedges.union(words("mail", "doubting")),
            lone_letters=frozenset(word for word in linking - {"x"} if len(word) == 1),
            joiners=frozenset(
                word for name in ("to", "from", "and", "as_in") for word in words("squares", name)
            ),
            near_letters={},
            correction=f"{english.correction}|{own('mail', 'corrections')}",
            heading=f"{english.heading}|{own('mail', 'headings')}:.*",
            greeting=english.greeting.replace("hello", f"hello|{own('mail', 'greetings')}"),
            ending=english.ending + "|" + own("mail", "endings").replace(r"\*", ".{0,200}"),
            closing=f"{english.closing}|{own('mail', 'closings')}",
            label=rf"(?si)\b(?:From dotgrid:|{sender}) (?:(?:Puzzle|{puzzle}) ([0-9]{{1,9}}):)?"
            f".{{0,500}}?(?=My answer:|{answer})",
        )

    def _route(self, english: RouteWords) -> RouteWords:
        def words(name: str) -> list[str]:
            return self._words("route", name)

        def any_of(name: str) -> str:
            return self._any("route", name)

        roles = {"move": "move", "letter": "letter", "size": "size", "other": "other", "": "small"}
        move, moves = _either([*english.counters[:1], *words("move")]), any_of("moves")
        within = f"(?:(?:in|{any_of('in')}) +)?"
        return RouteWords(
            fillers=english.fillers.union(
                self._words("squares", "and"), *map(words, ("fillers", "move", "letter", "size"))
            ),
            headings={
                role: " ".join([english.headings[role], *words(name)])
                for role, name in roles.items()
            },
            move=move,
            counters=(*english.counters, *words("move")),
            size=f"{english.size}|{any_of('size')}",
            start=f"{english.start}|{any_of('start')}",
            start_links=f"{english.start_links}|{any_of('with')}",
            by=f"(?:{english.by}|{self._opening('By {player}.')})",
            player=f"(?:{english.player}|{self._opening('Player {number}')})",
            followed_by=f"{english.followed_by}|{any_of('followed_by')}",
            out_of=f"{english.out_of}|{any_of('out_of')}",
            remark=self._remarks(english.remark),
            gains=english.gains.replace(
                "gain(?:s|ed)", f"(?:gains|gained|{any_of('gains')})"
            ).replace("nothing", f"(?:nothing|{self._opening('nothing')})"),
            ordinal=english.ordinal,
            total=rf"\b{within}([0-9]{{1,9}}) +(?:moves|{moves})\b"
            rf"|\b(?:1|{any_of('one')}) +{move}\b(?! *[0-9])",
        )

    def _remarks(self, english: str) -> str:
        """Adds the opening of each translated sentence whose English has such an opening."""
        is_remark, openings = re.compile(rf"(?i)\b(?:{english})").match, {english: None}
        for template, forms in self._forms.items():
            for at, sentence in enumerate(_sentences(template)):
                if is_remark(SLOT.sub("7", sentence)):
                    own = (each for form in forms for each in _sentences(form)[at : at + 1])
                    openings |= dict.fromkeys(map(self._start_of, own))
        return "|".join(openings)

    def _opening(self, english: str) -> str:
        return self._start_of(self._forms.get(english, [english])[0])

    def _start_of(self, sentence: str) -> str:
        """A pattern for its words, as far as the first slot that is no count."""
        first, *others = SLOT.split(self._plain(sentence))[::2]
        if first.strip():
            return _escaped(first.strip())
        return f"[0-9]+ {_escaped(others[0].strip())}" if others and others[0].strip() else _NEVER

    def _plain(self, words: str) -> str:
        return respelt(words.lower(), self._respellings)

    def _words(self, table: str, name: str) -> list[str]:
        return [self._plain(word) for word in self._tables[table].get(name, ())]

    def _no_letters(self, *names: str) -> list[str]:
        return [word for name in names for word in self._words("squares", name) if len(word) > 1]

    def _any(self, table: str, name: str) -> str:
        return _either(self._words(table, name))

    def _firsts(self, table: str) -> dict[str, str]:
        return {name: words[0] for name, words in self._tables[table].items()}

    def _meanings(self, table: str) -> dict[str, str]:
        lists = self._tables[table].items()
        return {unaccented(word.lower()): meant for meant, words in lists for word in words}


def _lists(name: str, table: object) -> dict[str, list[str]]:
    """Each line's words, which commas part."""
    if not isinstance(table, dict) or not all(isinstance(it, str) for it in table.values()):
        raise ValueError(f"Each line of [{name}] must have its words between quotation marks")
    lists = {key: [word.strip() for word in words.split(",")] for key, words in table.items()}
    return {key: own for key, words in lists.items() if (own := list(filter(None, words)))}


def _sentences(template: str) -> list[str]:
    return template.removesuffix(".").split(". ")


def _escaped(words: str) -> str:
    """JavaScript refuses the needless escapes of `re.escape`."""
    return re.sub(r"[\\^$.*+?()\[\]{}|/]", r"\\\g<0>", words)


def _either(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(_escaped, sorted(words, key=len, reverse=True))) or _NEVER})"
