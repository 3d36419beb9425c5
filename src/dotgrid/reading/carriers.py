"""What a mail, a chat or a terminal adds to the text that it carries. Lines keep their numbers."""

import re

COLOUR_CODE = r"\x1b\[[0-9;]{0,40}[mK]"
CHAT_HEADING = (
    r"^(?:[ \t]*|[^\W\d_a-z][^\W\d_A-Z][^:\n]{0,50}?[ \[])"
    r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?:\s?[APap][Mm])?(?:\]| From [^:\n]{1,60}:)?[ \t]*$"
)
"""A line of its own with the time of a message, and perhaps its sender."""
_MAIL_QUOTE = r"(?m)^ ?(?:> ?)++"
_CHAT_STAMP = (
    r"(?mi)^(?:\[[0-9][^\]\n]{3,30}\]|[0-9/.]{6,10},? [0-9]{1,2}:[0-9]{2}(?:\s?[ap]m)? -)"
    r" (?:[^:\n]{1,40}: )?"
)
_BREAK = "+--+\v"
"""A new page or message stays in sight as a drawn rule, with the number of the line under it."""
_WRAPPED_ROWS = r"(?im)^row 1 ?:(?:.{50,200}(?<!\.)\n(?=.)|.*\.\n(?=row )){1,300}+.*\.$"
_NEXT_ROW = r"(?i)(?<=\.) (?=row [0-9]+ ?:)"


def as_sent(text: str) -> str:
    text = _unquoted(text)
    if "[" in text or " -" in text:
        text = _without_stamps(text)
    text = text.replace("\n\f", f"\n{_BREAK}")
    if re.search(":[0-9]{2}", text):
        text = _without_chat_headings(text)
    return re.sub(_WRAPPED_ROWS, _unwrapped, text) if ". Row " in text else text


def _without_stamps(text: str) -> str:
    """Where a message holds several lines, the next may be another grid."""
    bare, count = re.subn(_CHAT_STAMP, "", text)
    if 2 * count > text.count("\n"):
        return bare
    return re.sub(_CHAT_STAMP, _BREAK, re.sub(_CHAT_STAMP, "", text, count=1))


def _without_chat_headings(text: str) -> str:
    """One such line may be a title, and if most lines are such they are rows."""
    bare, count = re.subn(CHAT_HEADING, "", text, flags=re.MULTILINE)
    return bare if 1 < count <= len(re.findall(r"(?m)^.*\S", bare)) else text


def _unwrapped(rows: re.Match[str]) -> str:
    """Rows dictated as one paragraph, which a mail has broken in other places."""
    return re.sub(_NEXT_ROW, "\v", rows[0].replace("\n", " ")) + "\n" * rows[0].count("\n")


def _unquoted(text: str) -> str:
    """A mail's quoting may hold fields too."""
    if ">" in text and not re.search(r"^ ?(?:> ?)++[^>\n]++>[^>\n]*+(?:>|$)", text, re.MULTILINE):
        is_whole = not re.search("^[^>\n]", text.strip(), re.MULTILINE)
        if is_whole or re.search(r"^ ?(?:> ?)++(?:$|\w{2,}[: ]|\w.*\n ?(?:> ?)++\w)", text, re.M):
            has_labels = not is_whole and re.search(r"^\w\W?(?:[\w>]\W?)*>", text, re.M)
            text = text if has_labels and "<" not in text else re.sub(_MAIL_QUOTE, "", text)
    return text
