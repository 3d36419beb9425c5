// From a typed line to the command that it means. Follows play/commands.py.

class CommandTable {
  /** @param {Command[]} commands @param {Notation} notation @param {GameData} data */
  constructor(commands, notation, data) {
    this.data = data;
    this.commands = commands;
    this.notation = notation;
  }

  /** @param {string} line */
  firstWord(line) {
    return line.match(`^(?:${this.data.firstWord})`)?.[0] ?? "";
  }

  /** @param {string} word */
  named(word) {
    return this.commands.find(({ name, aliases }) => name === word || aliases.includes(word));
  }

  /** @param {string} word */
  required(word) {
    const command = this.named(word);
    if (!command) throw this.unknown(word);
    return command;
  }

  /**
   * What a short form or a phrase means in this game. Empty for any other line.
   * @param {string} line
   */
  reworded(line) {
    if ([...line].length > this.data.longestPhrase) return "";
    for (const [pattern, longer] of this.notation.tables.rewordings) {
      const whole = new RegExp(`^(?:${pattern})$`, "u");
      const isKnown = this.named(this.firstWord(longer));
      if (isKnown && whole.test(line)) return line.replace(whole, longer);
    }
    return "";
  }

  /**
   * The best thing to say of a line that is neither command nor move.
   * @param {string} line @param {Refusal} error
   */
  misread(line, error) {
    const word = this.firstWord(line);
    if (!(error instanceof NotASquare) || !word || this.named(word)) return error;
    const later = this.notation.tokens(line).map((token) => this.named(token));
    const meant = later.find(Boolean); // As in "show board" or "go left".
    if (meant) return this.unknown(word, meant);
    const said = this.notation.ownWords(word.slice(0, this.notation.tables.longestWord));
    const isStray = error.word === said;
    return isStray && !this.notation.letterNamed(word) ? this.unknown(word) : error;
  }

  /** @param {string} typed @param {Command} [meant] */
  unknown(typed, meant) {
    const word = this.notation.ownWords(typed.slice(0, this.notation.tables.longestWord));
    const nearest = meant ?? this.nearest(word);
    if (!nearest) {
      return new Unread(say('Unknown word "{word}". Type help for the commands.', { word }));
    }
    const command = this.notation.ownWords(nearest.name);
    return new Unread(say('Unknown word "{word}". Did you mean {command}?', { word, command }));
  }

  /**
   * The command that the word begins, or else the one fewest slips away, if that is few.
   * @param {string} word
   */
  nearest(word) {
    const remoteness = this.commands.map((command) => {
      const names = [this.notation.ownWords(command.name), ...command.aliases];
      const fewest = Math.min(
        ...names.map((name) => (name.startsWith(word) ? 0 : slips(word, name))),
      );
      return 2 * fewest + Number(names[0][0] !== word[0]);
    });
    const least = Math.min(...remoteness);
    const isNear = Math.floor(least / 2) <= Math.floor(([...word].length + 1) / 3);
    return isNear ? this.commands[remoteness.indexOf(least)] : undefined;
  }
}

/**
 * A control character is kept as a question mark, so that an arrow key never makes a move.
 * @param {string} typed @param {string} padding
 */
function tidied(typed, padding) {
  const visible = typed.replace(/[\p{Cf}\p{Cs}]/gu, "").replace(/\s/g, " ");
  return stripped(folded(visible.replace(/\p{C}/gu, "?")), padding);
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
