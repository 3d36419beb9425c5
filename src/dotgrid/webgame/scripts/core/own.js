// The commands about the game itself, the same for every family. Follows play/session.py.

/** @type {Runs<Session>} */
const OWN = {
  ...Object.fromEntries([...ELSEWHERE].map(([name, line]) => [name, () => [line]])),

  status: (session) => [session.standing()],
  check: (session) => session.position.check(),
  rules: (session) => session.puzzle.rules.map((rule) => handed([rule])),
  again: (session) => session.last,

  log(session) {
    const lines = session.position.log();
    return lines.length ? lines : [say("No moves yet.")];
  },

  help({ notation, table, puzzle }, text) {
    const [word] = notation.tokens(text);
    if (word) return [explained(table.required(word))];
    /** @param {string} group */
    const names = (group) =>
      table.commands
        .filter((command) => command.group === group && !ELSEWHERE.has(command.name))
        .map((command) => command.name);
    return [
      handed(puzzle.howToMove),
      say("Look: {commands}.", { commands: names("Look") }),
      say("Walk: {commands}.", { commands: names("Walk") }),
      say("Ask: {commands}.", { commands: names("Ask") }),
      say("Game: {commands}.", { commands: names("Game") }),
      say("For more on a command, type it after help, like help row."),
      ...(table.named("hint") ? [explained(table.required("hint"))] : []),
    ];
  },

  undo(session) {
    const move = session.done.pop();
    if (!move) throw new Refusal(say("Nothing to undo."));
    session.undone.unshift(move);
    return session.arrive(session.replayed(session.live), [move], true);
  },

  redo(session) {
    const move = session.undone.shift();
    if (!move) throw new Refusal(say("Nothing to redo."));
    session.done.push(move);
    return session.arrive(session.replayed(session.live), [move]);
  },

  restart(session) {
    if (!session.live.length) throw new Refusal(say("No moves yet."));
    [session.done, session.undone] = [[...session.done, RESTART], []];
    return session.arrive(session.play.start, [RESTART]);
  },

  names(session, text) {
    const reply = new Map([
      ["letters", say("Letters: A, B, C.")],
      ["words", say("Words: Alfa, Bravo, Charlie.")],
      ["compact", say("Compact: rows have no commas.")],
    ]).get(text);
    if (!reply) throw new Refusal(say("Type names words, names letters or names compact."));
    session.names = text;
    return [reply];
  },
};

/** @param {Command} command */
function explained({ name, summary, example }) {
  const line = say("{command}: {summary}", { command: name, summary: handed(summary) });
  const use = example ? say("Example: {example}.", { example }) : NOTHING;
  return ELSEWHERE.get(name) ?? sentences(line, use);
}
