// Letters and squares as people type or dictate them. Follows notation.py, and takes its tables.

// Maps, since a player may type "constructor".
const SPELLING_WORDS = new Map(Object.entries(VOCABULARY.spellingWords));
const LETTER_WORDS = new Map(Object.entries(VOCABULARY.letterWords));
const NUMBER_WORDS = new Map(Object.entries(VOCABULARY.numberWords));
const KEYWORDS = new Map(Object.entries(VOCABULARY.keywords));
const MEANT = new Map([...KEYWORDS].flatMap(([key, words]) => words.map((word) => [word, key])));

/**
 * Lower case, with one form of each letter, digit and dash.
 * @param {string} text
 */
function folded(text) {
  const lower = text.normalize("NFKC").toLowerCase();
  return lower.replace(/[\u2010-\u2015\u2212]/g, "-").replace(/x-ray/g, "xray");
}

/**
 * In a language other than English: with no accents, and with its numbers in figures.
 * @param {string} line
 */
function plainly(line) {
  const { respellings } = VOCABULARY;
  const words = Object.keys(respellings).sort((a, b) => b.length - a.length);
  if (!words.length) return line;
  const escaped = words.map((word) => word.replace(/[^\p{L} ]/gu, "[$&]"));
  const whole = new RegExp(`(?<![a-z0-9])(?:${escaped.join("|")})(?![a-z0-9])`, "g");
  const bare = line.normalize("NFD").replace(/[\u0300-\u036f]|[¿¡]/g, "");
  return bare.replace(whole, (word) => respellings[word]);
}

/**
 * The words, numbers and marks of a line, without what only separates them.
 * @param {string} text @returns {string[]}
 */
function tokens(text) {
  let full = folded(text);
  for (const [pattern, longer] of VOCABULARY.shorthands) {
    full = full.replace(new RegExp(pattern, "gu"), longer);
  }
  return full.match(new RegExp(VOCABULARY.token, "gu")) ?? [];
}

/**
 * A folded line, with each of the language's words for a keyword replaced by that keyword.
 * @param {string} line
 */
function inKeywords(line) {
  return plainly(line).replace(/\p{L}+/gu, (word) => MEANT.get(word) ?? word);
}

/**
 * A line in keywords, as a player of this language would type it.
 * @param {string} keywords
 */
function ownWords(keywords) {
  return keywords.replace(/\S+/g, (word) => KEYWORDS.get(word)?.[0] ?? word);
}

/** @param {string} word */
function letterNamed(word) {
  if (/^[a-z]$/i.test(word)) return word.toUpperCase();
  return SPELLING_WORDS.get(word) ?? LETTER_WORDS.get(word);
}

/** @param {string} text @param {Grid} grid */
function parseSquares(text, grid) {
  /** @type {Square[]} */
  const squares = [];
  let inRun = false;
  for (const square of squaresAndRunMarks(text, grid)) {
    if (!square) {
      if (inRun || !squares.length) throw openRun();
    } else if (inRun) squares.push(...restOfRun(squares[squares.length - 1], square, grid));
    else squares.push(square);
    inRun = !square;
  }
  if (inRun) throw openRun();
  return squares;
}

/**
 * Null where the text cannot be read as squares.
 * @param {string} text @param {Grid} grid
 */
function squaresIfAny(text, grid) {
  try {
    return parseSquares(text, grid);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @param {string} text @param {Grid} grid */
function* squaresAndRunMarks(text, grid) {
  let [column, row, pending] = ["", "", ""];
  for (const typed of tokens(text)) {
    const token = typed.startsWith("..") ? ".." : typed;
    if (VOCABULARY.fillerWords.includes(token) || (pending && token === "-")) continue;
    if (VOCABULARY.runWords.includes(token) && !pending) {
      yield null;
      continue;
    }
    const [letters, digits] = tokenParts(token, grid);
    const speltOn = !digits && SPELLING_WORDS.has(token) && SPELLING_WORDS.has(pending);
    if ((row && digits) || (column && letters && !speltOn)) throw new NotASquare(pending);
    [column, row, pending] = [column + letters, row + digits, token];
    if (column && row) {
      yield onGrid(column, row, grid);
      [column, row, pending] = ["", "", ""];
    }
  }
  if (pending) throw new NotASquare(pending);
}

/**
 * The column letters and the row digits in one token.
 * @param {string} token @param {Grid} grid
 */
function tokenParts(token, grid) {
  if (NUMBER_WORDS.has(token)) return ["", String(NUMBER_WORDS.get(token))];
  const [word, digits] = [token.replace(/[^a-z]/g, ""), token.replace(/[^0-9]/g, "")];
  const isColumn = word && word.length <= 2 && columnIndex(word) < grid.columns;
  const meant = SPELLING_WORDS.get(word) || (!digits && LETTER_WORDS.get(word));
  const letters = (!isColumn && meant) || word.toUpperCase();
  if (letters.length > 2 || digits.length > 6 || !(letters || digits)) {
    throw new NotASquare(token.slice(0, VOCABULARY.longestWord));
  }
  return [letters, digits];
}

class NotASquare extends Unread {
  /** @param {string} token */
  constructor(token) {
    const word = ownWords(token);
    super(say('Cannot read "{word}" as a square. Name one like B3.', { word }));
    this.word = word;
  }
}

function openRun() {
  return new Refusal(say("A run needs two ends, like A1 to A3."));
}

/** @param {string} column @param {string} row @param {Grid} grid */
function onGrid(column, row, grid) {
  const square = grid.at(Number(row) - 1, columnIndex(column));
  if (square) return square;
  const facts = { word: column + row, last: grid.last };
  throw new Unread(say("{word} is off the grid, which ends at square {last}.", facts));
}

/**
 * The squares after the first, up to the last.
 * @param {Square} first @param {Square} last @param {Grid} grid
 */
function restOfRun(first, last, grid) {
  const [down, across] = [last.row - first.row, last.column - first.column];
  if (down && across) {
    const text = say("{first} to {last} is not along one row or one column.", { first, last });
    throw new Refusal(text);
  }
  return Array.from({ length: Math.abs(down + across) || 1 }, (_, index) => {
    const row = grid.rows[first.row + Math.sign(down) * (index + 1)];
    return row[first.column + Math.sign(across) * (index + 1)];
  });
}
