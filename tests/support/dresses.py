"""Boards as people paste them: random marks, separators, margins, labels, rules and greetings."""

import json
from collections import Counter

import dotgrid
from dotgrid.errors import unheard
from dotgrid.grid import column_name

ROMAN = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ALPHABETS = {
    "flood": [
        *(LETTERS, LETTERS, LETTERS, LETTERS.lower(), "123456789", "0123456789", "RGBYOPWK"),
        *("🟥🟩🟦🟨🟧🟪🟫⬛", "АБВГДЕЖЗ", "ＡＢＣＤＥＦＧＨ", "١٢٣٤٥٦٧٨", "⠁⠃⠉⠙⠑⠋⠛⠓"),
        ["red", "green", "blue", "yellow", "orange", "purple", "pink", "grey"],
        ["Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"],
    ],
    "lits": [
        *(LETTERS, LETTERS, LETTERS.lower(), LETTERS + LETTERS.lower() + "0123456789"),
        *([str(n) for n in range(1, 999)], [str(n) for n in range(999)]),
        *([f"R{n}" for n in range(1, 999)], [column_name(n) for n in range(999)]),
        *("αβγδεζηθικλμνξπρστυφχψω", "甲乙丙丁戊己庚辛壬癸子丑寅卯", "🍎🍐🍊🍋🍌🍉🍇🍓🍒🍑🥝🍍"),
        ["oak", "ash", "elm", "fir", "yew", "pine", "lime", "birch", "beech", "hazel", "holly"],
    ],
}
SEPARATORS = [
    " ",
    " ",
    " ",
    "",
    "",
    "  ",
    ",",
    ", ",
    ";",
    "\t",
    "|",
    " | ",
    " / ",
    "-",
    " - ",
    "、",
    " & ",
    "\u00a0",
]
OPENINGS = [
    *(
        "",
        "",
        "",
        "",
        "",
        "",
        "  ",
        "\t",
        "•\t",
        "• ",
        "o\t",
        "\uf0b7\t",
        "§\t",
        "Ø\t",
        "- ",
        "* ",
        "– ",
    ),
    *(
        "> ",
        ">> ",
        "> > ",
        "// ",
        "→ ",
        "➢ ",
        "👉 ",
        "| ",
        "{n}. ",
        "{n}.\t",
        "{n}) ",
        "({n}) ",
        "{n}: ",
    ),
    *(
        "{n} - ",
        "{n:>2}   ",
        "{n} | ",
        "[{n}] ",
        "#{n} ",
        "R{n} ",
        "r{n}: ",
        "Row {n}: ",
        "Row {n} is ",
    ),
    *(
        "Line {n}: ",
        "Zeile {n}: ",
        "Fila {n} - ",
        "- Row {n}: ",
        "**Row {n}:** ",
        "row {word} ",
        "Row {word}, ",
    ),
    *("{letter}) ", "{letter}: ", "{roman}. ", "[10:{n:02}, 3/4/2026] Ann: ", "Ann: ", "第{n}行："),
]
ENDINGS = [
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    "",
    " ",
    ".",
    ",",
    ";",
    " |",
    " \\\\",
    " <br>",
    "   {n}",
    " ({n})",
    "¶",
]
RULES = ["-----", "=" * 30, "* * *", "_" * 12, "─" * 20, "+---+---+", "~~~~", "```"]
ABOVE = [
    *(
        "Tuesday",
        "TUESDAY CLUB",
        "Puzzle 12",
        "Hi Ann,\n\nHere is this week's puzzle:\n",
        "Dear all",
        "# Week 3",
    ),
    *(
        "From: Jo <jo@example.org>\nSent: 3 April 2026 10:31\nSubject: A new one\n",
        "Rätsel für Dienstag",
    ),
    *("On Tuesday, Jo wrote:", "Hello", "can you do this one", "Easy", "No 7", "今日のパズル"),
]
BELOW = [
    *("Have fun!", "\nThanks,\nJane", "Jo", "\n--\nJo Bloggs\n01234 567890\nhttps://example.org"),
    *("Sent from my iPhone", "Page 1 of 1", "Love, Mum x", "good luck", "MARK"),
]


def pattern(puzzle):
    """The board, whatever its letters."""
    if puzzle.kind.marks.style != "letters":
        return puzzle.board
    numbers = {}
    return [[numbers.setdefault(mark, len(numbers)) for mark in row] for row in puzzle.rows]


def marks_of(puzzle, random):
    """Its rows in some alphabet that has enough marks."""
    if puzzle.kind.marks.blanks:
        blank = random.choice("....00-_")
        return [[blank if mark == "." else mark for mark in row] for row in puzzle.rows]
    owner = {at: n for n, squares in enumerate(puzzle.regions.values()) for at in squares}
    letters = sorted({mark for row in puzzle.rows for mark in row})
    needed = len(puzzle.regions or letters)
    marks = random.choice([it for it in ALPHABETS[puzzle.kind.name] if len(it) >= needed])
    return [
        [
            mark if mark == "@" else marks[owner.get((row, column), letters.index(mark))]
            for column, mark in enumerate(cells)
        ]
        for row, cells in enumerate(puzzle.rows)
    ]


def as_lines(rows, random):
    is_short = all(len(mark) == 1 for row in rows for mark in row)
    is_digits = any(set(row) & set(".-_") for row in rows)
    usable = [it for it in SEPARATORS if (it or is_short) and not (is_digits and "-" in it)]
    separator, opening, ending = (random.choice(it) for it in (usable, OPENINGS, ENDINGS))
    if len(rows) > 14 and ("word" in opening or "letter" in opening):
        opening = ""
    lines = [
        (opening + separator.join(row) + ending).format(
            n=n,
            word=NUMBERS.split()[(n - 1) % 14],
            letter=column_name(n - 1).lower(),
            roman="x" * (n // 10) + ROMAN[n % 10],
        )
        for n, row in enumerate(rows, start=1)
    ]
    if "{n" in opening and "Ann" not in opening and random.random() < 0.3:
        lines.insert(0, "   " + (separator or " ").join(map(column_name, range(len(rows[0])))))
    if random.random() < 0.2:
        rule = random.choice(RULES)
        lines = [
            rule,
            *(f"\n{rule}\n" if random.random() < 0.3 else "\n").join(lines).split("\n"),
            rule,
        ]
    return ("\n\n" if random.random() < 0.1 else "\n").join(lines)


def as_table(rows, random):
    names = list(map(column_name, range(len(rows[0]))))
    rows = [["" if mark == "." else mark for mark in row] for row in rows]
    if random.random() < 0.5:
        rows = [["", *names], *([str(n), *row] for n, row in enumerate(rows, start=1))]
    widest = max(len(mark) for row in rows for mark in row)
    bars = ["| " + " | ".join(mark.ljust(widest) for mark in row) + " |" for row in rows]
    rule = "+" + "+".join("-" * (widest + 2) for _ in rows[0]) + "+"
    return random.choice(
        [
            "\n".join([bars[0], "|---" * len(rows[0]) + "|", *bars[1:]]),
            "\n".join([rule, *(f"{bar}\n{rule}" for bar in bars)]),
            "\n".join([rule, *bars, rule]).translate(str.maketrans("|-+", "│─┼")),
            "\n".join(" ".join((mark or ".").rjust(widest) for mark in row) for row in rows)
            .replace(".  A", "   A")
            .replace(". A", "  A"),
            "\n".join(",".join(f'"{mark}"' for mark in row) for row in rows),
            "\n".join(";".join(row) for row in rows),
            "\n".join("\t".join(row) for row in rows),
            "\n".join("<tr>" + "".join(f"<td>{it}</td>" for it in row) + "</tr>" for row in rows),
        ]
    )


def as_code(rows, random):
    if all(len(mark) == 1 for row in rows for mark in row) and random.random() < 0.5:
        rows = list(map("".join, rows))
    items = [json.dumps(row, ensure_ascii=False) for row in rows]
    return random.choice(
        [
            str(rows),
            "[" + ",\n ".join(items) + "]",
            "grid = [\n" + "".join(f"    {item},\n" for item in items) + "]",
            "board = np.array([" + ",\n    ".join(items) + "])",
            "{" + ",\n".join(items).replace("[", "{").replace("]", "}") + "};",
        ]
    )


def dressed(puzzle, random):
    grid = random.choices([as_lines, as_table, as_code], [7, 2, 1])[0](
        marks_of(puzzle, random), random
    )
    above = [random.choice(ABOVE)] if random.random() < 0.3 else []
    below = [random.choice(BELOW)] if random.random() < 0.3 else []
    text = "\n".join([*above, grid, *below])
    return "\n".join(f"> {line}" for line in text.split("\n")) if random.random() < 0.05 else text


def outcome(text, puzzle):
    try:
        (read,) = dotgrid.parse(text, kind=puzzle.kind.name, notify=unheard).puzzles
    except dotgrid.InputError:
        return "refused"
    if read.doubts:
        return "doubted"
    return "right" if pattern(read) == pattern(puzzle) else "silently wrong"


def tally(puzzles, random, each):
    """How many dresses had each outcome, and those that gave a wrong board in silence."""
    results = [
        (outcome(text := dressed(puzzle, random), puzzle), text)
        for puzzle in puzzles
        for _ in range(each)
    ]
    wrong = [text for result, text in results if result == "silently wrong"]
    return Counter(result for result, _ in results), wrong
