// The commands that look at the board, and the square last looked at. Follows play/looks.py.

class Looks {
  /** @param {Notation} notation */
  constructor(notation) {
    this.notation = notation;
    this.grid = notation.grid;
    this.cursor = this.grid.first;
  }

  /** @param {Position} position @param {boolean} compact */
  board(position, compact) {
    return this.grid.rows.map((_, row) => this.alongRow(position, row, compact));
  }

  /** @param {Position} position @param {string} text @param {boolean} compact */
  row(position, text, compact) {
    const square = this.completed(text, `a ${text}`);
    if (!square) throw new Refusal("which-row", { last: this.grid.rows.length });
    return [this.alongRow(position, square.row, compact)];
  }

  /** @param {Position} position @param {number} row @param {boolean} compact */
  alongRow(position, row, compact) {
    return position.along(new Message("row", { row: row + 1 }), this.grid.rows[row], compact);
  }

  /** @param {Position} position @param {string} text @param {boolean} compact */
  column(position, text, compact) {
    const square = this.completed(text, `${text} 1`);
    if (!square) {
      const last = new Letter(columnName(this.grid.columns - 1));
      throw new Refusal("which-column", { first: new Letter("A"), last });
    }
    const squares = this.grid.rows.map((row) => row[square.column]);
    const label = new Message("column", { column: new Letter(columnName(square.column)) });
    return [position.along(label, squares, compact)];
  }

  /**
   * A row or a column is read as a square.
   * @param {string} text
   * @param {string} completed
   */
  completed(text, completed) {
    if (!text) return this.cursor;
    for (const attempt of [completed, text]) {
      try {
        const squares = this.notation.squares(attempt);
        if (squares.length === 1) return squares[0];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return null;
  }

  /** @param {Position} position @param {string} text */
  at(position, text) {
    const squares = this.squares(text);
    this.cursor = squares[squares.length - 1];
    return [...new Set(squares)].map((square) => position.at(square));
  }

  /** @param {Position} position @param {string} text */
  around(position, text) {
    const origin = (this.cursor = this.square(text));
    const lines = Object.keys(SIDES).flatMap((side) => {
      const square = this.grid.step(origin, side);
      return square ? [[new Message(`towards-${side}`), ...position.beside(origin, square)]] : [];
    });
    return lines.length ? lines : [[new Message("no-neighbours")]];
  }

  /** @param {Position} position @param {string} side */
  walk(position, side) {
    const square = this.grid.step(this.cursor, side);
    if (!square) return [[new Message("edge", { square: this.cursor })]];
    this.cursor = square;
    return [position.at(square)];
  }

  /** @param {Position} position @param {string} text */
  region(position, text) {
    const words = this.notation.tokens(text);
    if (!words.length) return position.region(null, this.cursor);
    if (words.length === 1 && this.notation.letterNamed(words[0])) return position.find(words[0]);
    this.cursor = this.square(words[1] === "at" ? words.slice(2).join(" ") : text);
    return position.region(this.cursor, this.cursor);
  }

  /** @param {Position} position @param {string} text */
  find(position, text) {
    return position.find(this.notation.tokens(text).join(" "));
  }

  /** @param {string} text */
  squares(text) {
    const squares = text ? this.notation.squares(text) : [this.cursor];
    if (!squares.length) throw new Refusal("one-square", { example: this.grid.last });
    return squares;
  }

  /** @param {string} text */
  square(text) {
    const squares = this.squares(text);
    if (squares.length > 1) throw new Refusal("one-square", { example: squares[0] });
    return squares[0];
  }
}
