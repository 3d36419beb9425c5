// Squares with their digits, as people type them. Follows puzzles/filling/entries.py.

class EntryReader {
  /** @param {FillingBoard} board @param {Notation} notation */
  constructor(board, notation) {
    this.board = board;
    this.notation = notation;
  }

  /**
   * In figures. Empty for any other word.
   * @param {string} word
   */
  number(word) {
    return /^[0-9]+$/.test(word) ? word : String(this.notation.numberWords.get(word) ?? "");
  }

  /** @param {string} word */
  digits(word) {
    const digits = [...this.number(word)];
    if (digits.length && digits.every((digit) => this.board.digits.includes(digit))) return digits;
    throw this.whichDigit();
  }

  whichDigit() {
    const digits = this.board.digits;
    const [first, last] = [digits[0], digits[digits.length - 1]];
    return new Refusal(say("Name a digit from {first} to {last}.", { first, last }));
  }

  /**
   * Each square with all the figures after it. Figures alone are for the cursor's square.
   * @param {string} text @param {Square} cursor
   */
  marked(text, cursor) {
    const notation = this.notation;
    for (const [pattern, plainer] of this.board.shorthands) {
      text = folded(text).replace(new RegExp(pattern, "gu"), plainer);
    }
    const words = notation.tokens(text).filter((word) => !this.board.links.includes(word));
    if (words.every((word) => this.number(word))) {
      return [{ square: cursor, figures: words.map((word) => this.number(word)).join("") }];
    }
    /** @type {{square: Square, figures: string}[]} */
    const marked = [];
    let name = "";
    for (const word of words) {
      if (marked.length && !name && this.number(word)) {
        marked[marked.length - 1].figures += this.number(word);
      } else if (!notation.tables.fillerWords.includes(word)) {
        name += ` ${word}`;
        // A square's name ends with its row.
        if (this.number(word) || /\P{L}/u.test(word)) {
          marked.push(...notation.squares(name).map((square) => ({ square, figures: "" })));
          name = "";
        }
      }
    }
    notation.squares(name);
    return marked;
  }

  /** @param {string} verb @param {string} text @param {Square} cursor */
  moves(verb, text, cursor) {
    const marked = this.marked(text, cursor);
    if (!marked.length) throw this.whichDigit();
    return marked.map(({ square, figures }) => {
      const digits = this.digits(figures);
      if (verb === "enter" && digits.length > 1) {
        throw new Refusal(say("A square takes one digit. To keep several, type note first."));
      }
      return new Move(verb, [square], [...new Set(digits)].sort());
    });
  }
}
