// How a filling game looks in the page, and what its keys do.

/** @implements {Face} */
class FillingFace {
  guide = say(
    "Choose a square, then press a digit on the keypad or the keyboard. Delete clears it. Clues are bold, your digits are underlined, notes are small, and a clash has a dashed frame and an exclamation mark.",
  );
  trouble = say("Rule broken");
  modes = {
    legend: say("Pressing a digit"),
    choices: new Map([
      ["enter", say("Enter digits")],
      ["note", say("Make notes")],
    ]),
  };

  /** @param {FillingBoard} board */
  constructor(board) {
    /** @type {Key} */
    const clear = {
      label: say("Clear"),
      keys: ["Delete", "Backspace", "0"],
      line: (_position, cursor) => `clear ${cursor}`,
    };
    this.keypad = [...board.digits.map(digitKey), clear];
  }

  /** @param {FillingPosition} position @param {Square} square */
  drawn(position, square) {
    const { board, digits, notes } = position;
    const kinds = {
      "is-clue": board.clues.has(square),
      "is-entry": position.entries.has(square),
      "is-note": notes.has(square),
    };
    return {
      mark: digits.get(square) ?? notes.get(square)?.join("") ?? "",
      classes: Object.entries(kinds).flatMap(([name, holds]) => (holds ? [name] : [])),
      /** @param {Square | undefined} other */
      line: (other) => (other && board.boxOf(other) === board.boxOf(square) ? "" : "border"),
    };
  }

  /** @param {FillingPosition} position */
  broken(position) {
    return position.faults().map(({ squares }) => squares);
  }

  /** @param {FillingPosition} position */
  finished(position) {
    return position.board.groups.filter((group) => !position.lacking(group).length).length;
  }

  /** @param {Position} _position @param {Square} square */
  pressed(_position, square) {
    return `at ${square}`;
  }
}

/**
 * As a note, a digit is added to the square's others, or else taken from them.
 * @param {string} digit
 * @returns {Key}
 */
function digitKey(digit) {
  return {
    label: digit,
    keys: [digit],
    /** @param {FillingPosition} position */
    line(position, cursor, mode) {
      if (mode === "enter") return `enter ${cursor} ${digit}`;
      const notes = new Set(position.notes.get(cursor));
      if (!notes.delete(digit)) notes.add(digit);
      return notes.size ? `note ${cursor} ${[...notes].join(" ")}` : `clear ${cursor}`;
    },
  };
}
