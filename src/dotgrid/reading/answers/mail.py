"""What the player wrote, without what a mail program or a list put round it."""

import re

from dotgrid.errors import InputError
from dotgrid.grid import ALPHABET
from dotgrid.notation import plainly, vocabulary
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.carriers import CHAT_HEADING, COLOUR_CODE
from dotgrid.words import plain, say

_ITEM_LETTER = r"(?im)(?:^[ \t]*|(?<=[ ,;]))\(?([a-z])\) *(?=\w)"
_SMILE = r"(?<!\S)(?:[:;]-?[()]|:-?[DP])(?!\S)|[\U0001f300-\U0001f64f\U0001f900-\U0001faff☺❤]"
_BULLET = r"^[ \t]*(?:[•▪◦\uf0b7]\s(?!.*[•▪◦])|o\t(?!.*\t))"
_POSTSCRIPT = r"^[ \t]*(?i:p\.[sd]\b\.?:?|ps:)(?=.*[a-z]{2})"
_STRESS = r"(?<![\w*])\*\*(\w[^*\n]*\w)\*\*(?![\w*])|[“”]"
_NAME = r"[A-Z](?:[a-z]{1,20}(?: [A-Z][a-z]{0,20})?)?\.?"
_SPEAKER = r"(?m)^[ \t]*(?:\[[^\]\n]{1,30}\] *)?([^\W\d_]{2,20}): +(?=\w)"


def own_words(text: str) -> str:
    """Quoted lines count only where nothing else is there, as in a forwarded answer."""
    text = re.sub(vocabulary().mail.label, "", text)
    bare = re.sub(f"{COLOUR_CODE}|{CHAT_HEADING}|{_BULLET}|{_POSTSCRIPT}", "", text, flags=re.M)
    lines = _body(re.sub(_SMILE, " ", re.sub(_STRESS, r"\1", bare)).splitlines())
    own = [line for line in lines if not line.lstrip().startswith(">")]
    if not "".join(own).strip():
        own = [re.sub(r"^\s*(?:> ?)+", "", line) for line in lines]
    left = re.sub(vocabulary().mail.greeting + ",?", "", "\n".join(own), flags=re.I)
    left = _without_speakers(_without_item_letters(_unsigned(left)))
    if text.strip() and not left.strip():
        raise InputError(say("This message holds no answer."), code="no-answer-given")
    return left


def sent_for(text: str) -> int | None:
    """The number of the book's puzzle, where a game's `send` wrote the text and names only one."""
    numbers = {
        int(number) for number in re.findall(vocabulary().mail.label, plainly(text)) if number
    }
    return numbers.pop() if len(numbers) == 1 else None


def is_for_another(text: str, puzzle: Puzzle) -> bool:
    """Whether `send` wrote a heading that lacks this puzzle's own title, or has another size."""
    label = re.search(vocabulary().mail.label, plainly(text))
    if not label:
        return False
    said = re.findall(r"\w+", label[0].casefold())
    is_titled = puzzle.about.title not in ("", puzzle.kind.english_title)
    title = plainly(plain(puzzle.heading)).partition(": ")[2] if is_titled and puzzle.number else ""
    sides = [int(word) for word in said if word.isascii() and word.isdigit() and len(word) < 4]
    is_resized = len(sides) > 2 and sides[-2:] != [*puzzle.board.size]
    return is_resized or not set(re.findall(r"\w+", title.casefold())) <= set(said)


def _body(lines: list[str]) -> list[str]:
    words, body = vocabulary().mail, list[str]()
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        has_begun = any(map(str.strip, body))
        is_heading = re.fullmatch(words.heading, line.strip(), re.I)
        ends = line == "-- " or re.fullmatch(words.ending, line.strip(), re.I)
        is_wrapped = re.search(r"<|@", line + following) and re.fullmatch(
            words.ending, f"{line.strip()} {following.strip()}", re.I
        )
        if has_begun and (ends or is_heading or is_wrapped):
            break
        if not (ends or is_heading):
            body.append(line)
    return body


def _unsigned(text: str) -> str:
    """Mike or Charlie under an answer that spells nothing else is its sender."""
    closing = rf"(?i:{vocabulary().mail.closing})[,!.]?\s+{_NAME}"
    # Under the name there may be a class or a form.
    signature = rf"(?<=\S)[ \t]*+\n\s*+{closing}(?: *\n(?i:class|year|form) \w+)?\s*\Z"
    *above, last = (text := re.sub(signature, "", text)).rstrip().split("\n")
    name, spelling = last.strip(" -."), vocabulary().spelling_words
    # An initial is no move, unless the moves have a line each.
    surname = re.fullmatch(r"(?:[A-Z]\. ?){1,2}([A-Z][a-z]{2,})", name)
    is_a_word = surname and surname[1].lower() in (*spelling, *vocabulary().mail.linking)
    if surname and not is_a_word and re.search(r"\b[A-Z],? [A-Z],? [A-Z]\b", "\n".join(above)):
        return "\n".join(above)
    if not (name.istitle() and name.lower() in spelling and "".join(above).strip()):
        return text
    words = re.findall(r"\w+", "\n".join(above).lower())
    return text if any(word in spelling for word in words) else "\n".join(above)


def _without_item_letters(text: str) -> str:
    """Those of a list: a), b), c)."""
    letters = "".join(re.findall(_ITEM_LETTER, text)).upper()
    is_list = len(letters) > 1 and ALPHABET.startswith(letters)
    return re.sub(_ITEM_LETTER, "", text) if is_list else text


def _without_speakers(text: str) -> str:
    """As in `Ann: C`, where every line has one. A speaker's name may be a spelling word."""
    speakers = re.findall(_SPEAKER, text)
    lines = [line for line in text.split("\n") if line.strip()]
    words = vocabulary()
    are_names = all(
        name.istitle() and name.lower() not in words.mail.hedges | words.mail.linking
        for name in speakers
    )
    # Charlie: 7 is a move with its size.
    bare = re.sub(_SPEAKER, "", text)
    is_talk = are_names and len(speakers) == len(lines) > 1 and re.search("[A-Za-z]", bare)
    return bare if is_talk else text
