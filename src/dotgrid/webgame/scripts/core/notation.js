// Letters and squares as people type or dictate them. Follows notation.py, and takes its tables.

/**
 * Lower case, with one form of each letter, digit and dash.
 * @param {string} text
 */
function folded(text) {
  const lower = text.normalize("NFKC").toLowerCase();
  return lower.replace(/[\u2010-\u2015\u2212]/g, "-").replace(/x-ray/g, "xray");
}

/** @param {string} text @param {string} marks */
function stripped(text, marks) {
  let [start, end] = [0, text.length];
  while (start < end && marks.includes(text[start])) start += 1;
  while (start < end && marks.includes(text[end - 1])) end -= 1;
  return text.slice(start, end);
}

class NotASquare extends Unread {
  /** @param {string} word */
  constructor(word) {
    super(say('Cannot read "{word}" as a square. Name one like B3.', { word }));
    this.word = word;
  }
}

function openRun() {
  return new Refusal(say("A run needs two ends, like A1 to A3."));
}

class Notation {
  /** @param {NotationTables} tables @param {Grid} grid */
  constructor(tables, grid) {
    this.grid = grid;
    this.tables = tables;
    this.token = new RegExp(tables.token, "gu");
    // Maps, since a player may type "constructor".
    this.spellingWords = new Map(Object.entries(tables.spellingWords));
    this.letterWords = new Map(Object.entries(tables.letterWords));
    this.numberWords = new Map(Object.entries(tables.numberWords));
    const keywords = Object.entries(tables.keywords);
    this.meant = new Map(keywords.flatMap(([key, words]) => words.map((word) => [word, key])));
    this.own = new Map(keywords.map(([key, words]) => [key, words[0]]));
  }

  /**
   * A folded line, with each of the language's words for a keyword replaced by that keyword.
   * @param {string} line
   */
  inKeywords(line) {
    return this.plainly(line).replace(/\p{L}+/gu, (word) => this.meant.get(word) ?? word);
  }

  /**
   * In a language other than English: with no accents, and with its numbers in figures.
   * @param {string} line
   */
  plainly(line) {
    const { respellings } = this.tables;
    const words = Object.keys(respellings).sort((a, b) => b.length - a.length);
    if (!words.length) return line;
    const escaped = words.map((word) => word.replace(/[^\p{L} ]/gu, "[$&]"));
    const whole = new RegExp(`(?<![a-z0-9])(?:${escaped.join("|")})(?![a-z0-9])`, "g");
    const bare = line.normalize("NFD").replace(/[\u0300-\u036f]|[¿¡]/g, "");
    return bare.replace(whole, (word) => respellings[word]);
  }

  /**
   * A line in keywords, as a player of this language would type it.
   * @param {string} keywords
   */
  ownWords(keywords) {
    return keywords.replace(/\S+/g, (word) => this.own.get(word) ?? word);
  }

  /** @param {string} text @returns {string[]} */
  tokens(text) {
    let full = folded(text);
    for (const [pattern, longer] of this.tables.shorthands) {
      full = full.replace(new RegExp(pattern, "gu"), longer);
    }
    return full.match(this.token) ?? [];
  }

  /** @param {string} word */
  letterNamed(word) {
    if (/^[a-z]$/i.test(word)) return word.toUpperCase();
    return this.spellingWords.get(word) ?? this.letterWords.get(word);
  }

  /** @param {string} text */
  squares(text) {
    /** @type {Square[]} */
    const squares = [];
    let inRun = false;
    for (const square of this.squaresAndRunMarks(text)) {
      if (!square && (inRun || !squares.length)) throw openRun();
      if (square)
        squares.push(...(inRun ? this.run(squares[squares.length - 1], square) : [square]));
      inRun = !square;
    }
    if (inRun) throw openRun();
    return squares;
  }

  /**
   * Null where the text cannot be read as squares.
   * @param {string} text
   */
  squaresIfAny(text) {
    try {
      return this.squares(text);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  /** @param {string} text */
  *squaresAndRunMarks(text) {
    let [column, row, pending] = ["", "", ""];
    for (const typed of this.tokens(text)) {
      const token = typed.startsWith("..") ? ".." : typed;
      if (this.tables.fillerWords.includes(token) || (pending && token === "-")) continue;
      if (this.tables.runWords.includes(token) && !pending) {
        yield null;
        continue;
      }
      const [letters, digits] = this.parts(token);
      const speltOn = !digits && this.spellingWords.has(token) && this.spellingWords.has(pending);
      if ((row && digits) || (column && letters && !speltOn)) {
        throw new NotASquare(this.ownWords(pending));
      }
      [column, row, pending] = [column + letters, row + digits, token];
      if (column && row) {
        yield this.onGrid(column, row);
        [column, row, pending] = ["", "", ""];
      }
    }
    if (pending) throw new NotASquare(this.ownWords(pending));
  }

  /**
   * The column letters and the row digits in one token.
   * @param {string} token
   */
  parts(token) {
    if (this.numberWords.has(token)) return ["", String(this.numberWords.get(token))];
    const [word, digits] = [token.replace(/[^a-z]/g, ""), token.replace(/[^0-9]/g, "")];
    const isColumn = word && word.length <= 2 && columnIndex(word) < this.grid.columns;
    const meant = this.spellingWords.get(word) || (!digits && this.letterWords.get(word));
    const letters = (!isColumn && meant) || word.toUpperCase();
    if (letters.length > 2 || digits.length > 6 || !(letters || digits)) {
      throw new NotASquare(this.ownWords(token.slice(0, this.tables.longestWord)));
    }
    return [letters, digits];
  }

  /** @param {string} column @param {string} row */
  onGrid(column, row) {
    const square = this.grid.at(Number(row) - 1, columnIndex(column));
    if (square) return square;
    const facts = { word: column + row, last: this.grid.last };
    throw new Unread(say("{word} is off the grid, which ends at square {last}.", facts));
  }

  /**
   * The squares after the first, up to the last.
   * @param {Square} first
   * @param {Square} last
   */
  run(first, last) {
    const [down, across] = [last.row - first.row, last.column - first.column];
    if (down && across) {
      const text = say("{first} to {last} is not along one row or one column.", { first, last });
      throw new Refusal(text);
    }
    return Array.from({ length: Math.abs(down + across) || 1 }, (_, index) => {
      const row = this.grid.rows[first.row + Math.sign(down) * (index + 1)];
      return row[first.column + Math.sign(across) * (index + 1)];
    });
  }
}
