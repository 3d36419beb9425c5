// One line in, one reply out. Follows play/session.py, without its groups.

/** Keeps the moves. To a command it is the `Scene`. */
class Session {
  /**
   * @param {PuzzleData} puzzle
   * @param {Runs<Session>} others The commands of the shelf or the tutorial that holds this game.
   */
  constructor(puzzle, others = {}, table = DATA.kinds[puzzle.kind].commands) {
    this.puzzle = puzzle;
    this.kind = DATA.kinds[puzzle.kind];
    this.grid = new Grid(puzzle.rows);
    this.play = FAMILIES[this.kind.family](this.grid, puzzle.details);
    this.table = table;
    this.runs = { ...LOOKS, ...OWN, ...this.play.commands, ...others };
    this.position = this.play.start;
    this.cursor = this.grid.first;
    /** @type {Move[]} */
    this.done = [];
    /**
     * The next to redo comes first.
     * @type {Move[]}
     */
    this.undone = [];
    this.names = DATA.names[0];
    /**
     * How many moves were done when it was set.
     * @type {number | undefined}
     */
    this.bookmark = undefined;
    /**
     * What the last list left for `more`.
     * @type {Line[]}
     */
    this.rest = [];
    /** The command of the last line. Empty where the line was refused. */
    this.obeyed = "";
    /** A page made without hints lacks their scripts. */
    this.hints = once(() => new Hints(this));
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
    const { names, bookmark } = this;
    return { done: this.done.map(String), undone: this.undone.map(String), names, bookmark };
  }

  get progress() {
    if (this.position.solved) return "solved";
    return this.live.length ? "begun" : "new";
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
    if (!DATA.names.includes(saved.names)) throw new Error(`Unknown names: ${saved.names}`);
    this.replayed([...done, ...undone]);
    this.position = this.replayed(done);
    [this.done, this.undone, this.names] = [done, undone, saved.names];
    this.bookmark = Number.isInteger(saved.bookmark) ? saved.bookmark : undefined;
    this.last = this.greeting();
  }

  /**
   * Undo or redo until so many moves are done, and give the position there.
   * @param {number} count
   */
  atMove(count) {
    const moves = [...this.done, ...this.undone];
    [this.done, this.undone] = [moves.slice(0, count), moves.slice(count)];
    return this.replayed(this.live);
  }

  /** @param {Move[]} moves */
  replayed(moves) {
    const start = this.play.start;
    return moves.reduce((before, move) => (move === RESTART ? start : before.after(move)), start);
  }

  /** @param {Line} line */
  spoken(line) {
    const { spelling: words, spokenLetters: letters } = VOCABULARY;
    return plain(line, { words, letters }[this.names]);
  }

  /** @param {Line[]} lines */
  inWords(lines) {
    return lines.map((line) => this.spoken(line));
  }

  /** @returns {Line[]} */
  greeting() {
    const [title, moves] = [this.puzzle.heading, this.live.length];
    if (!moves) {
      const advice = commandNamed(this.table, "tutorial")
        ? say("Type help, rules or tutorial.")
        : say("Type help for the commands, or rules for how to play.");
      return [handed([title]), handed(this.puzzle.opening), advice];
    }
    const resumed = plural("Resumed after {n} move.", "Resumed after {n} moves.", moves);
    const advice = say("Type help for the commands, or restart to begin again.");
    return [handed([title]), sentences(resumed, this.position.standing()), advice];
  }

  /** @param {string} typed */
  commandIn(typed) {
    return commandNamed(this.table, firstWord(tidied(typed)));
  }

  /** @param {string} typed @returns {Line[]} */
  answer(typed) {
    const line = tidied(typed);
    this.obeyed = "";
    if (!line) return [say("Type help for the commands.")];
    try {
      this.last = this.understand(line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.last = [error.text];
    }
    return this.last;
  }

  /**
   * A short form or a phrase counts only where the line means nothing as it stands.
   * @param {string} line
   */
  understand(line) {
    try {
      return this.obey(line);
    } catch (error) {
      const isStrayLetter = error instanceof UnknownLetter && line.length === 1;
      if (!(error instanceof Unread || isStrayLetter)) throw error;
      const longer = reworded(this.table, line);
      if (longer) return this.obey(longer);
      throw misread(this.table, line, error);
    }
  }

  /** @param {string} line */
  obey(line) {
    const word = firstWord(line);
    const command = commandNamed(this.table, word);
    const implied = () => this.run(required(this.table, this.play.implied(line)), line);
    if (word === "hint" && !DATA.hints) throw new Refusal(NO_HINTS);
    if (!command) return implied();
    // A braille keyboard's M is "more".
    if (letterNamed(word)) {
      try {
        return implied();
      } catch (error) {
        if (!(error instanceof Unread || error instanceof UnknownLetter)) throw error;
      }
    }
    const text = stripped(line.slice(word.length), `${DATA.padding}:`);
    if (text === "?") return this.run(required(this.table, "help"), command.name);
    if (text && !command.example) {
      throw new Unread(say("Type {command} on its own.", { command: ownWords(command.name) }));
    }
    return this.run(command, text);
  }

  /** @param {Command} command @param {string} text @returns {Line[]} */
  run({ name }, text) {
    const all = this.runs[name](this, text);
    this.obeyed = name;
    if (name === "again") return all;
    const cut = all.includes(CUT) ? all.indexOf(CUT) : all.length;
    this.rest = all.slice(cut + 1);
    return name === "board" ? all : packed(all.slice(0, cut));
  }

  /**
   * Make all of these moves or none, and say what changed.
   * @param {Move[]} moves
   */
  make(...moves) {
    const position = moves.reduce((before, move) => before.after(move), this.position);
    this.record(moves);
    return this.arrive(position, moves);
  }

  /** @param {Move[]} moves */
  record(moves) {
    // A bookmark among the undone moves goes when they do.
    if ((this.bookmark ?? 0) > this.done.length) this.bookmark = undefined;
    [this.done, this.undone] = [[...this.done, ...moves], []];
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
    const short = ways.find((way) => this.spoken(way).split(" ").length <= DATA.mostWords);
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
 * @param {Line[]} lines
 */
function packed(lines) {
  const each = Math.ceil(lines.length / DATA.mostLines);
  const length = Math.ceil(lines.length / each);
  return Array.from({ length }, (_, line) => joined(lines.slice(line * each, (line + 1) * each)));
}
