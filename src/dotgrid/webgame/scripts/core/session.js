// One line in, one reply out. Follows play/session.py, without its hints and its groups.

/** Keeps the moves. To a command it is the `Scene`. */
class Session {
  /** @param {GameData} data @param {PuzzleData} puzzle */
  constructor(data, puzzle) {
    this.data = data;
    this.puzzle = puzzle;
    this.kind = data.kinds[puzzle.kind];
    this.grid = new Grid(puzzle.rows);
    this.notation = new Notation(data.notation, this.grid);
    this.play = FAMILIES[this.kind.family](this.notation, puzzle.details);
    this.table = new CommandTable(this.kind.commands, this.notation);
    this.runs = { ...LOOKS, ...OWN, ...this.play.commands };
    this.position = this.play.start;
    this.cursor = this.grid.first;
    /** @type {Move[]} */
    this.done = [];
    /**
     * The next to redo comes first.
     * @type {Move[]}
     */
    this.undone = [];
    this.names = data.names[0];
    this.last = this.greeting();
  }

  get compact() {
    return this.names === "compact";
  }

  /** The moves since the last restart. */
  get live() {
    return this.done.slice(this.done.lastIndexOf(RESTART) + 1);
  }

  /** @returns {SavedGame} */
  get saved() {
    return { done: this.done.map(String), undone: this.undone.map(String), names: this.names };
  }

  /**
   * Throws, and changes nothing, for a game that could not have been played.
   * @param {SavedGame} saved
   */
  resume(saved) {
    /** @param {string} text */
    const read = (text) => {
      const move = text === String(RESTART) ? RESTART : this.play.parseMove(text);
      if (!move) throw new Error(`Not a move: ${text}`);
      return move;
    };
    const [done, undone] = [saved.done.map(read), saved.undone.map(read)];
    if (!this.data.names.includes(saved.names)) throw new Error(`Unknown names: ${saved.names}`);
    this.replayed([...done, ...undone]);
    this.position = this.replayed(done);
    [this.done, this.undone, this.names] = [done, undone, saved.names];
    this.last = this.greeting();
  }

  /** @param {Move[]} moves */
  replayed(moves) {
    const start = this.play.start;
    return moves.reduce((before, move) => (move === RESTART ? start : before.after(move)), start);
  }

  /** @param {Line} line */
  spoken(line) {
    const spelling = this.names === "words" ? this.data.notation.spelling : null;
    return new Voice(this.data.language, spelling).plain(line);
  }

  /** @param {Line[]} lines */
  inWords(lines) {
    return lines.map((line) => this.spoken(line));
  }

  /** @returns {Line[]} */
  greeting() {
    const [title, moves] = [this.puzzle.heading, this.live.length];
    if (!moves) {
      const advice = say("Type help for the commands, or rules for how to play.");
      return [handed([title]), handed(this.puzzle.opening), advice];
    }
    const resumed = plural("Resumed after {n} move.", "Resumed after {n} moves.", moves);
    const advice = say("Type help for the commands, or restart to begin again.");
    return [handed([title]), sentences(resumed, this.position.standing()), advice];
  }

  /** @param {string} typed */
  reply(typed) {
    const line = tidied(typed, this.data.padding);
    if (!line) return this.inWords([say("Type help for the commands.")]);
    try {
      this.last = this.obey(line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.last = [error.text];
    }
    return this.inWords(this.last);
  }

  /** @param {string} line */
  obey(line) {
    if (line === "?") return OWN.help(this, "");
    const word = line.match(`^(?:${this.data.firstWord})`)?.[0] ?? "";
    const command = this.table.named(word);
    if (command) {
      const text = stripped(line.slice(word.length), `${this.data.padding}:`);
      if (text === "?") return OWN.help(this, command.name);
      if (text && !command.example) {
        throw new Refusal(say("Type {command} on its own.", { command: command.name }));
      }
      return this.run(command, text);
    }
    try {
      return this.run(this.table.required(this.play.implied(line)), line);
    } catch (error) {
      throw this.table.misread(line, word, error);
    }
  }

  /** @param {Command} command @param {string} text @returns {Line[]} */
  run({ name }, text) {
    const lines = this.runs[name](this, text);
    return ["board", "again"].includes(name) ? lines : packed(lines, this.data.mostLines);
  }

  /**
   * Make all of these moves or none, and say what changed.
   * @param {Move[]} moves
   */
  make(...moves) {
    const position = moves.reduce((before, move) => before.after(move), this.position);
    [this.done, this.undone] = [[...this.done, ...moves], []];
    return this.arrive(position, moves);
  }

  /**
   * Go to a new position, and say what changed in the fullest way that is short enough.
   * @param {Position} position @param {Move[]} moves
   */
  arrive(position, moves, undone = false) {
    const before = this.position;
    this.position = position;
    if (moves[0] === RESTART) {
      const deed = undone ? say("Undid the restart.") : say("Restarted.");
      return [sentences(deed, position.standing())];
    }
    const ways = position.told(before, moves, undone);
    const short = ways.find((way) => this.spoken(way).split(" ").length <= this.data.mostWords);
    return [short ?? ways[ways.length - 1]];
  }

  standing() {
    if (this.position.solved) return this.position.standing();
    const made = plural("{n} move made.", "{n} moves made.", this.live.length);
    return sentences(this.position.standing(), made);
  }
}

/**
 * The same sentences, with several entries to a line where there are too many.
 * @param {Line[]} lines @param {number} most
 */
function packed(lines, most) {
  const each = Math.ceil(lines.length / most);
  const length = Math.ceil(lines.length / each);
  return Array.from({ length }, (_, line) => joined(lines.slice(line * each, (line + 1) * each)));
}
