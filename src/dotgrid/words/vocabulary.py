"""The words in which people type letters, squares and commands. Each language has its own."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from dotgrid.grid import ALPHABET
from dotgrid.words.mail import ENGLISH_MAIL, MailWords
from dotgrid.words.route import ENGLISH_ROUTE, RouteWords


class Vocabulary(NamedTuple):
    """Its patterns must mean the same in the web game's JavaScript."""

    respellings: Mapping[str, str]
    """Words that are replaced before a text is read. Where there are any, accents go too."""
    spelling: Mapping[str, str]
    """The word that spells out each letter."""
    spoken_letters: Mapping[str, str]
    """What replies write for a letter that a synthesizer would read as another."""
    spelling_words: Mapping[str, str]
    """The letter for each such word, in lower case and in all its forms."""
    letter_words: Mapping[str, str]
    """Ordinary words that can stand for a letter."""
    number_words: Mapping[str, int]
    run_words: tuple[str, ...]
    """Those between the ends of a run."""
    filler_words: tuple[str, ...]
    preface: str
    """A pattern for what may stand before an answer."""
    spelt_out: str
    """A pattern for `C for Charlie`."""
    shorthands: tuple[tuple[str, str], ...]
    """Patterns, each with its longer form."""
    entry_shorthands: tuple[tuple[str, str], ...]
    """Patterns for a digit in a square, each rewritten as the square and then the digit."""
    mail: MailWords
    route: RouteWords
    joining_words: tuple[str, ...]
    """Those that may stand between two moves."""
    keywords: Mapping[str, tuple[str, ...]]
    """For a command's name, or a word that may follow it, this language's words, in lower case.

    A typed line is put into keywords before any command sees it. Replies say the first word.
    """
    rewordings: tuple[tuple[str, str], ...]
    """Short forms and phrases: a pattern for a whole line in keywords, and the line that it means.

    They are tried only on a line that means nothing as it stands, so they never hide a move.
    """
    board_keys: Mapping[str, str]
    """For a line in keywords, the lower-case key that gives it on the web game's board."""
    log_entry: str
    """A pattern for a move in the reply to `log`, with its number and the move as groups."""
    log_player: str
    """A pattern for the sentence after it that says who moved."""
    remark: str
    """A pattern for the opening of each sentence that `solve` and the keys say beside squares."""


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f¿¡]", "", unicodedata.normalize("NFD", text))


def respelt(text: str, respellings: Mapping[str, str]) -> str:
    if not respellings:
        return text
    words = "|".join(map(re.escape, sorted(respellings, key=len, reverse=True)))
    whole = rf"(?ai)(?<![a-z0-9])(?:{words})(?![a-z0-9])"
    return re.sub(whole, lambda found: respellings[found[0].lower()], unaccented(text))


def _by_letter(words: str) -> dict[str, str]:
    return dict(zip(ALPHABET, words.split(), strict=True))


def _by_word(words: Mapping[str, str]) -> dict[str, str]:
    return {word.lower(): letter for letter, word in words.items()}


_SPELLING = _by_letter(
    "Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November "
    "Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey Xray Yankee Zulu"
)
# What a contracted braille keyboard makes of each lone letter.
BRAILLE_WORDS = _by_word(
    _by_letter(
        "a but can do every from go have i just knowledge like more not o people quite rather "
        "so that us very will it you as"
    )
)
# As dictation writes the names of letters.
_SOUNDS = {
    "be": "B",
    "bee": "B",
    "see": "C",
    "sea": "C",
    "dee": "D",
    "eff": "F",
    "gee": "G",
    "aitch": "H",
}
_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_DIGIT = rf"(?:[0-9]|{'|'.join(_NUMBERS.split()[:9])})"
_SPELT_OUT = r"(?<![a-z0-9])([a-z]) (?:for|as in) \1[a-z]+"
# A command's name needs no entry in English. These are all the other keywords.
_KEYWORDS = {
    "play": ("play",),
    "letters": ("letters", "letter"),
    "words": ("words", "word"),
    "compact": ("compact",),
    "shaded": ("shaded",),
    "holes": ("holes", "hole"),
    "walls": ("walls", "wall"),
    "to": ("to",),
    "from": ("from",),
    "voice": ("voice", "speech"),
    "tones": ("tones", "tone", "sound", "sounds"),
    "on": ("on",),
    "off": ("off",),
}
_BOARD_KEYS = {
    "row": "r",
    "column": "c",
    "region": "g",
    "box": "b",
    "fits": "f",
    "status": "s",
    "again": "a",
    "hint": "h",
    "hint play": "p",
    "undo": "u",
    "empty": "x",
    "maybe": "m",
}
_REWORDINGS = (
    (r"r ?([0-9]+)", r"row \1"),
    (r"r (.+)", r"region \1"),
    (r"c ([a-z]+)", r"column \1"),
    (r"f (.*[a-z].*)", r"fits \1"),
    (r"x (.*[a-z].*)", r"empty \1"),
    ("u", "undo"),
    ("o", "options"),
    ("s", "status"),
    (r"what if (.+?)\??", r"try \1"),
    (r"h|\?+|.*\bcommands\b.*", "help"),
    (r".*\bwhere (?:am i|i am|are we|was i)\b.*", "where"),
    (r".*\b(?:how (?:do (?:i|you|we)|to) (?:play|win)|instructions|the rules)\b.*", "rules"),
    (r"what(?: is|.?s| are) an? (?:region|piece|block|move|box)\??", "rules"),
    (r"(?:.* )?(?:hint|clue)(?: please| me)?\??|why\??", "hint"),
    (r"(?:start|begin) (?:again|over)", "restart"),
    (r"next puzzle", "next"),
    (r"where (?:is|are) (?:the )?([1-9a-z])(?:.?s)?\??", r"find \1"),
    (r".*\bmissing (?:in|from) ([a-z0-9 ]+)\??", r"missing \1"),
    (
        r"help (?:me|us|please|i)\b.*|.+\bhelp\b.*|.*\b(?:stuck|lost|confused|give up|no idea"
        r"|(?:don.?t|do not) (?:know|understand|get)"
        r"|what (?:now|next|to do|(?:do|can|should) i))\b.*"
        r"|(?:hello|hi|start|begin|solve|solution|answer)\??|(?:how|what|why|who|sorry|please)\b.*",
        "stuck",
    ),
)

ENGLISH_VOCABULARY = Vocabulary(
    respellings={},
    spelling=_SPELLING,
    spoken_letters={},
    spelling_words=_by_word(_SPELLING) | {"alpha": "A", "juliet": "J", "whisky": "W"},
    letter_words=BRAILLE_WORDS | _SOUNDS,
    number_words={word: number for number, word in enumerate(_NUMBERS.split(), start=1)},
    run_words=("-", ":", "..", "to", "through", "thru"),
    filler_words=("and", "then", "column", "row", "square", "squares"),
    preface=r"^\s*(?:my|our|the) (?:answer|route|solution|moves|shaded squares)"
    r"(?: is| are| was|:)",
    spelt_out=_SPELT_OUT,
    entry_shorthands=(
        (
            rf"\b(?:put )?({_DIGIT}) (?:in|into|at) ((?:square )?[a-z]+ ?{_DIGIT})\b",
            r"\2 \1",
        ),
        (r"\bis\b", " "),
    ),
    mail=ENGLISH_MAIL,
    route=ENGLISH_ROUTE,
    joining_words=("and", "then"),
    keywords=_KEYWORDS,
    rewordings=_REWORDINGS,
    board_keys=_BOARD_KEYS,
    log_entry=r"(?i)\bmove (\d{1,6}): ([^.\n]*)",
    log_player=r"(?m)(?<=\.) By [^:,\n]{1,30}?\.(?= Move \d+:|\s*$)",
    remark="this is the only answer|there are other answers|other answers exist|it is not known"
    "|time ran out|there are [0-9]+ answers|the time limit cut|an at sign is|a dash is",
    shorthands=(
        (_SPELT_OUT, r"\1"),
        (r" (?:down|up|across|along|over) to ", " to "),
        # Alone, "from" is a braille keyboard's F.
        (r"(?<![a-z0-9])from (?=[a-z]+ ?[0-9]+ ?(?:-|to |through ))", ""),
        # B1-3, where no letter follows that the 3 could belong to.
        (
            r"(?<![a-z0-9])([a-z]{1,2})( ?[0-9]+ ?(?:-|to) ?)([0-9]+)"
            r"(?= *(?:$|[,;\n]|\.(?!\.)|and |then )| +[a-z]+[0-9])",
            r"\1\2 \1\3",
        ),
    ),
)
