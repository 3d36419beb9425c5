// From a typed line to the command that it means. Follows play/commands.py.

/**
 * In keywords. A control character stays as a question mark, so an arrow key never makes a move.
 * @param {string} typed
 */
function tidied(typed) {
  const visible = typed.replace(/[\p{Cf}\p{Cs}]/gu, "").replace(/\s/g, " ");
  return inKeywords(stripped(folded(visible.replace(/\p{C}/gu, "?")), DATA.padding));
}

/** @param {string} text @param {string} marks */
function stripped(text, marks) {
  let [start, end] = [0, text.length];
  while (start < end && marks.includes(text[start])) start += 1;
  while (start < end && marks.includes(text[end - 1])) end -= 1;
  return text.slice(start, end);
}

/** @param {string} line */
function firstWord(line) {
  return line.match(`^(?:${DATA.firstWord})`)?.[0] ?? "";
}

/** @param {Command[]} table @param {string} word */
function commandNamed(table, word) {
  return table.find(({ name, aliases }) => name === word || aliases.includes(word));
}

/** @param {Command[]} table @param {string} word */
function required(table, word) {
  const command = commandNamed(table, word);
  if (!command) throw unknownWord(table, word);
  return command;
}

/**
 * What a short form or a phrase means in this game. Empty for any other line.
 * @param {Command[]} table @param {string} line
 */
function reworded(table, line) {
  if ([...line].length > DATA.longestPhrase) return "";
  for (const [pattern, longer] of VOCABULARY.rewordings) {
    const whole = new RegExp(`^(?:${pattern})$`, "u");
    const isKnown = commandNamed(table, firstWord(longer));
    if (isKnown && whole.test(line)) return line.replace(whole, longer);
  }
  return "";
}

/**
 * The best thing to say of a line that is neither command nor move.
 * @param {Command[]} table @param {string} line @param {Refusal} error
 */
function misread(table, line, error) {
  const word = firstWord(line);
  if (!(error instanceof NotASquare) || !word || commandNamed(table, word)) return error;
  const later = tokens(line).map((token) => commandNamed(table, token));
  const meant = later.find(Boolean); // As in "show board" or "go left".
  if (meant) return unknownWord(table, word, meant);
  const isStray = error.word === ownWords(word.slice(0, VOCABULARY.longestWord));
  return isStray && !letterNamed(word) ? unknownWord(table, word) : error;
}

/** @param {Command[]} table @param {string} typed @param {Command} [meant] */
function unknownWord(table, typed, meant) {
  const word = ownWords(typed.slice(0, VOCABULARY.longestWord));
  const nearest = meant ?? nearestCommand(table, word);
  if (!nearest) {
    return new Unread(say('Unknown word "{word}". Type help for the commands.', { word }));
  }
  const command = ownWords(nearest.name);
  return new Unread(say('Unknown word "{word}". Did you mean {command}?', { word, command }));
}

/**
 * The command that the word begins, or else the one fewest slips away, if that is few.
 * @param {Command[]} table @param {string} word
 */
function nearestCommand(table, word) {
  const remoteness = table.map((command) => {
    const names = [ownWords(command.name), ...command.aliases];
    const counts = names.map((name) => (name.startsWith(word) ? 0 : slips(word, name)));
    return 2 * Math.min(...counts) + Number(names[0][0] !== word[0]);
  });
  const least = Math.min(...remoteness);
  const isNear = Math.floor(least / 2) <= Math.floor(([...word].length + 1) / 3);
  return isNear ? table[remoteness.indexOf(least)] : undefined;
}

/**
 * Letters added, dropped, changed or swapped with the next.
 * @param {string} typed
 * @param {string} meant
 */
function slips(typed, meant) {
  const letters = [...typed];
  const rows = [Array.from({ length: meant.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= letters.length; i += 1) {
    const row = [i];
    for (let j = 1; j <= meant.length; j += 1) {
      const changed = rows[i - 1][j - 1] + Number(letters[i - 1] !== meant[j - 1]);
      const swapped = letters[i - 1] === meant[j - 2] && letters[i - 2] === meant[j - 1];
      const best = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, changed);
      row.push(swapped ? Math.min(best, rows[i - 2][j - 2] + 1) : best);
    }
    rows.push(row);
  }
  return rows[letters.length][meant.length];
}
