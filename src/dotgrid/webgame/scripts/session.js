// One line in, one reply out. Follows play/session.py, without its hints and its groups.

/** @type {Move} */
const RESTART = { verb: "restart", things: [] };

/**
 * Each kind's script adds itself.
 * @type {Record<string, PlayClass>}
 */
const KINDS = {};

class Session {
  /** @param {GameData} data @param {PuzzleData} puzzle */
  constructor(data, puzzle) {
    this.data = data;
    this.puzzle = puzzle;
    this.kind = data.kinds[puzzle.kind];
    this.commands = this.kind.commands;
    this.grid = new Grid(puzzle.rows);
    this.notation = new Notation(data.notation, this.grid);
    this.play = new KINDS[puzzle.kind](this.notation, puzzle.details, this.kind.constants);
    this.looks = new Looks(this.notation);
    this.position = this.play.start;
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

  /** @returns {SavedGame} */
  get saved() {
    /** @param {Move} move */
    const written = (move) => (move === RESTART ? move.verb : this.play.formatMove(move));
    return { done: this.done.map(written), undone: this.undone.map(written), names: this.names };
  }

  /**
   * Throws, and changes nothing, for a game that could not have been played.
   * @param {SavedGame} saved
   */
  resume(saved) {
    /** @param {string} text */
    const read = (text) => (text === RESTART.verb ? RESTART : this.play.parseMove(text));
    const [done, undone] = [saved.done.map(read), saved.undone.map(read)];
    if (!this.data.names.includes(saved.names)) throw new Refusal("which-names");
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

  get voice() {
    const spelling = this.names === "words" ? this.data.notation.spelling : null;
    return new Voice(this.kind.words, spelling);
  }

  /** @param {Line[]} lines */
  say(lines) {
    const voice = this.voice;
    return lines.map((line) => voice.line(line));
  }

  /** @returns {Line[]} */
  greeting() {
    const { title, size } = this.puzzle;
    const kind = this.kind.name;
    const first = [new Message(title === kind ? "title" : "own-title", { title, kind, size })];
    const moves = this.position.moves.length;
    if (!moves) return [first, this.play.opening(), [new Message("get-help")]];
    const resumed = [new Message("resumed", { moves }), ...this.position.standing()];
    return [first, resumed, [new Message("get-help-resumed")]];
  }

  /** @param {string} typed */
  reply(typed) {
    const visible = typed.replace(/[\p{Cf}\p{Cs}]/gu, "").replace(/\s/g, " ");
    const line = stripped(folded(visible.replace(/\p{C}/gu, "?")), this.data.padding);
    if (!line) return this.say([[new Message("blank-line")]]);
    try {
      this.last = this.obey(line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.last = [[error.reason]];
    }
    return this.say(this.last);
  }

  /** @param {string} line */
  obey(line) {
    if (line === "?") return this.help("");
    const word = line.match(`^(?:${this.data.firstWord})`)?.[0] ?? "";
    const command = commandNamed(this.commands, word);
    if (command) {
      const text = stripped(line.slice(word.length), `${this.data.padding}:`);
      if (text === "?") return this.help(command.name);
      if (text && !command.example) throw new Refusal("takes-nothing", { command: command.name });
      return this.run(command, text);
    }
    try {
      return this.run(this.command(this.play.implied(line)), line);
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason.name !== "not-a-square" || !word) throw error;
      const later = this.notation.tokens(line).map((token) => commandNamed(this.commands, token));
      const meant = later.find(Boolean);
      const isStray = error.reason.values.word === word.slice(0, this.data.notation.longestWord);
      throw meant || (isStray && !this.notation.letterNamed(word))
        ? this.unknown(word, meant)
        : error;
    }
  }

  /** @param {string} word */
  command(word) {
    const command = commandNamed(this.commands, word);
    if (!command) throw this.unknown(word);
    return command;
  }

  /** @param {string} typed @param {Command} [meant] */
  unknown(typed, meant) {
    const word = typed.slice(0, this.data.notation.longestWord);
    const command = (meant ?? nearestCommand(this.commands, word)).name;
    return new Refusal("unknown-word", { word, command });
  }

  /** @param {Command} command @param {string} text */
  run(command, text) {
    const { looks, position } = this;
    const compact = this.names === "compact";
    /** @type {Record<string, () => Line[]>} */
    const actions = {
      move: () => this.make(position.read(command.name, text, looks.cursor)),
      board: () => looks.board(position, compact),
      row: () => looks.row(position, text, compact),
      column: () => looks.column(position, text, compact),
      at: () => looks.at(position, text),
      around: () => looks.around(position, text),
      region: () => looks.region(position, text),
      find: () => looks.find(position, text),
      walk: () => looks.walk(position, command.name),
      options: () => position.options(),
      status: () => [this.standing()],
      check: () => position.check(),
      log: () => this.log(),
      rules: () => this.puzzle.rules.map((rule) => [new Message("text", { text: rule })]),
      again: () => this.last,
      hint: () => [[new Message("page-hint")]],
      help: () => this.help(text),
      undo: () => this.undo(),
      redo: () => this.redo(),
      restart: () => this.restart(),
      names: () => this.setNames(text),
      quit: () => [[new Message("page-quit")]],
    };
    const lines = actions[command.action]();
    return ["board", "again"].includes(command.action) ? lines : this.packed(lines);
  }

  /** @param {Line[]} lines */
  packed(lines) {
    const each = Math.ceil(lines.length / this.data.mostLines);
    const length = Math.ceil(lines.length / each);
    return Array.from({ length }, (_, line) => lines.slice(line * each, (line + 1) * each).flat());
  }

  /** @param {Move[]} moves */
  make(moves) {
    const position = moves.reduce((before, move) => before.after(move), this.position);
    [this.done, this.undone] = [[...this.done, ...moves], []];
    return this.arrive(position, "did", moves);
  }

  undo() {
    const move = this.done.pop();
    if (!move) throw new Refusal("nothing-to-undo");
    this.undone.unshift(move);
    return this.arrive(this.replayed(this.done), "undid", [move]);
  }

  redo() {
    const move = this.undone.shift();
    if (!move) throw new Refusal("nothing-to-redo");
    this.done.push(move);
    return this.arrive(this.replayed(this.done), "did", [move]);
  }

  restart() {
    if (!this.position.moves.length) throw new Refusal("no-moves");
    [this.done, this.undone] = [[...this.done, RESTART], []];
    return this.arrive(this.play.start, "did", [RESTART]);
  }

  /**
   * Go to a new position, and say what changed in the fullest way that is short enough.
   * @param {Position} position @param {string} tense @param {Move[]} moves
   */
  arrive(position, tense, moves) {
    const before = this.position;
    this.position = position;
    const name = `${tense}-${moves[0].verb}`;
    if (moves[0] === RESTART) return [[new Message(name), ...position.standing()]];
    const things = moves.flatMap((move) => move.things);
    const squares = things.filter((thing) => thing instanceof Square);
    const named = new Message(name, { things: squares.length ? runs(squares) : things });
    const counted = new Message(`${name}-count`, { count: things.length });
    const outcomes = position.outcome(before);
    const ways = outcomes.flatMap((outcome) => [named, counted].map((head) => [head, ...outcome]));
    const short = ways.find((way) => this.voice.line(way).split(" ").length <= this.data.mostWords);
    return [short ?? outcomes[outcomes.length - 1]];
  }

  standing() {
    const made = new Message("moves-made", { moves: this.position.moves.length });
    return [...this.position.standing(), ...onlyIf(!this.position.solved, made)];
  }

  log() {
    const lines = [...this.position.logOpening(), ...this.position.log().map((entry) => [entry])];
    return lines.length ? lines : [[new Message("no-moves")]];
  }

  /** @param {string} text */
  help(text) {
    const [word] = this.notation.tokens(text);
    if (word) {
      const { name, summary, example, inPage } = this.command(word);
      if (!inPage) return [[new Message(`page-${name}`)]];
      const explained = new Message("help-command", { command: name, summary });
      return [[explained, ...onlyIf(example, new Message("help-example", { example }))]];
    }
    const groups = this.data.groups.slice(1).map((group) => {
      const members = this.commands.filter((each) => each.group === group && each.inPage);
      return [new Message("help-group", { group, commands: members.map((each) => each.name) })];
    });
    const closing = [[new Message("help-more")], [new Message("page-hint")]];
    return [[this.play.howToMove()], ...groups, ...closing];
  }

  /** @param {string} text */
  setNames(text) {
    if (!this.data.names.includes(text)) throw new Refusal("which-names");
    this.names = text;
    return [[new Message(`names-${text}`)]];
  }
}
