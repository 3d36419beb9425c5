// The commands about the game itself, the same for every family. Follows play/own.py.

/** @type {Runs<Session>} */
const OWN = {
  ...Object.fromEntries([...ELSEWHERE].map(([name, line]) => [name, () => [line]])),

  status: (session) => [session.standing()],
  check: (session) => session.position.check(),
  rules: (session) => session.puzzle.rules.map((rule) => handed([rule])),
  again: (session) => session.last,
  hint: (session, text) => session.hints().give(text),

  more(session) {
    if (session.rest.length) return firstFew(session.rest);
    // A hint ends "Type hint for more."
    const isHinting = DATA.hints && session.hints().isUnderWay;
    return isHinting ? session.hints().give("") : [say("There is no more.")];
  },

  where: (session) => [
    say("You are at square {square}", { square: session.position.at(session.cursor) }),
    sentences(handed([session.puzzle.heading]), session.standing()),
  ],

  stuck({ position, puzzle, table, done }) {
    if (position.solved) {
      return [
        position.standing(),
        say("Type send for your answer, list for the puzzles, or restart to play again."),
      ];
    }
    const ways = Object.entries({
      hint: say("Type hint for a next step."),
      options: say("Type options for what is open."),
      undo: done.length ? say("Type undo to take back a move.") : NOTHING,
      skip: say("Type skip to pass this step, or stop to leave the tutorial."),
      tutorial: say("Type tutorial to learn by doing."),
      help: say("Type help for the commands."),
    });
    const open = ways.flatMap(([name, way]) => (commandNamed(table, name) ? way : []));
    return [position.standing(), handed(puzzle.howToMove), joined(open)];
  },

  log(session) {
    const lines = session.position.log();
    return lines.length ? lines : [say("No moves yet.")];
  },

  help({ table, puzzle }, text) {
    const [word] = tokens(text);
    if (word) return [explained(required(table, word))];
    /** @param {string} group */
    const names = (group) =>
      table
        .filter((command) => command.group === group && !ELSEWHERE.has(command.name))
        .map((command) => ownWords(command.name));
    return [
      handed(puzzle.howToMove),
      say("Look: {commands}.", { commands: names("Look") }),
      say("Walk: {commands}.", { commands: names("Walk") }),
      say("Ask: {commands}.", { commands: names("Ask") }),
      say("Game: {commands}.", { commands: names("Game") }),
      ...(names("Book").length ? [say("Book: {commands}.", { commands: names("Book") })] : []),
      say("Short forms: r 2 for row 2, u for undo."),
      say("For more on a command, type it after help, like help row."),
      ...(commandNamed(table, "hint") ? [explained(required(table, "hint"))] : []),
    ];
  },

  undo(session) {
    const move = session.done.at(-1);
    if (!move) throw new Refusal(say("Nothing to undo."));
    return session.arrive(session.atMove(session.done.length - 1), [move], true);
  },

  redo(session) {
    const move = session.undone[0];
    if (!move) throw new Refusal(say("Nothing to redo."));
    return session.arrive(session.atMove(session.done.length + 1), [move]);
  },

  restart(session) {
    if (!session.live.length) throw new Refusal(say("No moves yet."));
    session.record([RESTART]);
    return session.arrive(session.play.start, [RESTART]);
  },

  bookmark(session) {
    session.bookmark = session.done.length;
    return [say("Bookmarked. Type back to return here.")];
  },

  back(session) {
    if (session.bookmark === undefined) {
      throw new Refusal(say("No bookmark is set. To take back a move, type undo."));
    }
    session.position = session.atMove(session.bookmark);
    return [sentences(say("At the bookmark."), session.position.standing())];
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
  const facts = { command: ownWords(name), summary: handed(summary) };
  const use = say("Example: {example}.", { example: ownWords(example) });
  return (
    ELSEWHERE.get(name) ?? sentences(say("{command}: {summary}", facts), example ? use : NOTHING)
  );
}
