// A kind's lessons, played on boards of their own. Nothing is stored. Follows play/tutorial.py.

/** A model game plays each step first. The player's board must come to read as its does. */
class Tutorial {
  /** @param {Session} own The player's game, whose kind is taught. */
  constructor({ kind, names }) {
    this.kind = kind;
    this.isOver = false;
    this.steps = kind.lessons.flatMap(({ puzzle, steps }) =>
      steps.map((step) => ({ puzzle, ...step })),
    );
    this.step = this.steps[0];
    const [session, model] = this.games(names);
    this.session = session;
    this.model = model;
    /** @type {string[]} */
    this.start = [];
  }

  /** @param {string} names @returns {Session[]} */
  games(names) {
    const { kind, step } = this;
    /** @type {Runs<Session>} */
    const runs = { skip: () => this.skip(), stop: () => this.stop() };
    const shared = kind.commands.filter(({ name }) => !Object.hasOwn(SHELF, name));
    const commands = [...shared, ...kind.lessonCommands];
    const games = [runs, {}].map((others) => new Session(step.puzzle, others, commands));
    games[0].names = names;
    return games;
  }

  /** @returns {Line[]} */
  advance() {
    const step = this.steps.shift();
    if (!step) {
      this.isOver = true;
      return [
        say("That is the whole tutorial. If you get lost, type stuck. Back to your own game."),
      ];
    }
    const isNew = step === this.step || step.puzzle !== this.step.puzzle;
    this.step = step;
    if (isNew) [this.session, this.model] = this.games(this.session.names);
    this.start = squaresRead(this.model);
    this.model.answer(step.line);
    const order = step.free ? NOTHING : say("Type {line}.", { line: ownWords(step.line) });
    const prompt = sentences(handed(step.text), order);
    return isNew ? [handed([step.puzzle.heading]), prompt] : [prompt];
  }

  /**
   * What the teacher says after the reply to a line.
   * @param {string} obeyed @param {SavedGame} before
   */
  follow(obeyed, before) {
    const { session, model, start, step } = this;
    if (["again", "quit", "skip", "stop"].includes(obeyed)) return [];
    const [now, goal] = [squaresRead(session), squaresRead(model)];
    const isLook = String(goal) === String(start);
    const isDone = String(now) === String(goal) && (!isLook || obeyed === model.obeyed);
    if (isDone || (session.position.solved && model.position.solved)) return this.advance();
    if (step.free) return ["help", "stuck", "where"].includes(obeyed) ? [handed(step.text)] : [];
    const reminder = say("To go on, type {line}.", { line: ownWords(step.line) });
    if (now.some((square, at) => square !== start[at] && square !== goal[at])) {
      session.resume(before);
      return [sentences(say("Taken back, to keep to the lesson."), reminder)];
    }
    return [reminder];
  }

  skip() {
    this.session.resume({ ...this.model.saved, names: this.session.names });
    return [...this.model.last, ...this.advance()];
  }

  stop() {
    this.isOver = true;
    return [say("Back to your own game.")];
  }
}

/** @param {Session} session */
function squaresRead({ grid, position }) {
  return grid.squares.map((square) => plain(position.at(square)));
}
