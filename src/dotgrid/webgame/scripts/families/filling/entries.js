// Squares with their digits, as people type them. Follows puzzles/filling/entries.py.

/**
 * In figures. Empty for any other word.
 * @param {string} word
 */
function numberNamed(word) {
  return /^[0-9]+$/.test(word) ? word : String(NUMBER_WORDS.get(word) ?? "");
}

/** @param {FillingBoard} board @param {string} word */
function digitsNamed(board, word) {
  const digits = [...numberNamed(word)];
  if (digits.length && digits.every((digit) => board.digits.includes(digit))) return digits;
  throw whichDigit(board);
}

/** @param {FillingBoard} board */
function whichDigit({ digits }) {
  const [first, last] = [digits[0], digits[digits.length - 1]];
  return new Refusal(say("Name a digit from {first} to {last}.", { first, last }));
}

/**
 * Each square with all the figures after it. Figures alone are for the cursor's square.
 * @param {FillingBoard} board @param {string} text @param {Square} cursor
 */
function parseEntries({ grid, shorthands, links }, text, cursor) {
  for (const [pattern, plainer] of shorthands) {
    text = folded(text).replace(new RegExp(pattern, "gu"), plainer);
  }
  const words = tokens(text).filter((word) => !links.includes(word));
  if (words.every(numberNamed)) {
    return [{ square: cursor, figures: words.map(numberNamed).join("") }];
  }
  /** @type {{square: Square, figures: string}[]} */
  const entries = [];
  let name = "";
  for (const word of words) {
    if (entries.length && !name && numberNamed(word)) {
      entries[entries.length - 1].figures += numberNamed(word);
    } else if (!VOCABULARY.fillerWords.includes(word)) {
      name += ` ${word}`;
      // A square's name ends with its row.
      if (numberNamed(word) || /\P{L}/u.test(word)) {
        entries.push(...parseSquares(name, grid).map((square) => ({ square, figures: "" })));
        name = "";
      }
    }
  }
  parseSquares(name, grid); // Refuses any words left over.
  return entries;
}

/** @param {FillingBoard} board @param {string} verb @param {string} text @param {Square} cursor */
function entryMoves(board, verb, text, cursor) {
  const entries = parseEntries(board, text, cursor);
  if (!entries.length) throw whichDigit(board);
  return entries.map(({ square, figures }) => {
    const digits = digitsNamed(board, figures);
    if (verb === "enter" && digits.length > 1) {
      throw new Refusal(say("A square takes one digit. To keep several, type note first."));
    }
    return new Move(verb, [square], [...new Set(digits)].sort());
  });
}
