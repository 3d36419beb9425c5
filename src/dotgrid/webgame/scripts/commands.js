// Finding a command in Python's table. Follows play/commands.py.

/** @param {Command[]} commands @param {string} word */
function commandNamed(commands, word) {
  return commands.find((command) => command.name === word || command.aliases.includes(word));
}

/**
 * The command that the word begins, or the fewest slips away.
 * @param {Command[]} commands
 * @param {string} word
 */
function nearestCommand(commands, word) {
  const remoteness = commands.map((command) => {
    const names = [command.name, ...command.aliases];
    const fewest = Math.min(
      ...names.map((name) => (name.startsWith(word) ? 0 : slips(word, name))),
    );
    return 2 * fewest + Number(command.name[0] !== word[0]);
  });
  return commands[remoteness.indexOf(Math.min(...remoteness))];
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
