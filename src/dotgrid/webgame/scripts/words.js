// Messages, and the voice that words them from Python's catalogue. Follows play/words.py.

class Letter {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }
}

class Message {
  /** @param {string} name @param {Record<string, unknown>} values */
  constructor(name, values = {}) {
    this.name = name;
    this.values = values;
  }
}

/** A line that changes nothing, and why. */
class Refusal extends Error {
  /** @param {string} name @param {Record<string, unknown>} values */
  constructor(name, values = {}) {
    super(name);
    this.reason = new Message(name, values);
  }
}

/**
 * The items where the condition holds, or else none.
 * @template T
 * @param {unknown} condition
 * @param {T[]} items
 */
function onlyIf(condition, ...items) {
  return condition ? items : [];
}

/**
 * Squares in the fewest words, along rows or else down columns.
 * @param {Iterable<Square>} squares
 */
function runs(squares) {
  const given = inOrder(squares);
  const across = stretches(given, (a, b) => a.row === b.row && a.column + 1 === b.column);
  const down = stretches(
    [...given].sort((a, b) => a.column - b.column),
    (a, b) => a.column === b.column && a.row + 1 === b.row,
  ).sort((a, b) => readingOrder(a[0], b[0]));
  /** @param {Square[][]} found */
  const length = (found) => found.reduce((sum, run) => sum + Math.min(5, 2 * run.length), 0);
  /** @type {(run: Square[]) => (Square | Message)[]} */
  const named = (run) =>
    run.length < 3 ? run : [new Message("run", { first: run[0], last: run[run.length - 1] })];
  return (length(down) < length(across) ? down : across).flatMap(named);
}

/**
 * A message that names these squares, or nothing.
 * @param {string} name
 * @param {Square[]} squares
 */
function listed(name, squares) {
  return onlyIf(squares.length, new Message(name, { squares: runs(squares) }));
}

class Voice {
  /**
   * @param {Record<string, string>} words
   * @param {Record<string, string> | null} spelling Null to say letters as they are.
   */
  constructor(words, spelling) {
    this.words = words;
    this.spelling = spelling;
  }

  /** @param {Line} messages */
  line(messages) {
    return messages.map((message) => this.say(message)).join(" ");
  }

  /** @param {unknown} value @returns {string} */
  say(value) {
    if (value instanceof Message) {
      return this.words[value.name].replace(/\{(\w+)(?::([\w ]+))?\}/g, (_, slot, noun) => {
        const filling = value.values[slot];
        return noun ? `${filling} ${noun}${filling === 1 ? "" : "s"}` : this.say(filling);
      });
    }
    if (Array.isArray(value)) return value.map((item) => this.say(item)).join(", ");
    if (value instanceof Letter) return this.spelt(value.name);
    if (value instanceof Square && this.spelling) {
      return `${this.spelt(columnName(value.column))} ${value.row + 1}`;
    }
    return String(value);
  }

  /** @param {string} letters */
  spelt(letters) {
    const spelling = this.spelling;
    return spelling ? [...letters].map((letter) => spelling[letter]).join(" ") : letters;
  }
}
