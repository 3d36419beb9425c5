// Corner flood. Follows puzzles/flood/play.py and play_position.py.

/** @implements {Play} */
class FloodPlay {
  /** @param {Notation} notation @param {FloodDetails} details */
  constructor(notation, details) {
    this.notation = notation;
    this.grid = notation.grid;
    this.details = details;
    this.letters = [...new Set(this.grid.squares.map((square) => square.mark))].sort();
    const patches = this.grid.patches();
    this.patchAt = new Map(patches.flatMap((patch) => patch.map((square) => [square, patch])));
    const [region, border] = [new Set(patches[0]), this.grid.around(patches[0])];
    this.start = new FloodPosition(this, this.grid.first.mark, region, border, [], [region.size]);
    /** @type {string[]} */
    this.presses = [];
    this.shortcuts = this.letters;
  }

  opening() {
    const start = this.start;
    if (start.solved) return start.standing();
    return [new Message("opening", start.figures()), ...start.movesLeft()];
  }

  howToMove() {
    return new Message("help-move", { letter: new Letter(this.letters[this.letters.length - 1]) });
  }

  /**
   * The letters of a line that holds nothing else.
   * @param {string} text
   */
  lettersIn(text) {
    const words = this.notation.tokens(text).filter((word) => !["and", "then"].includes(word));
    const letters = words.flatMap((word) => this.notation.letterNamed(word) ?? []);
    return letters.length === words.length ? letters : [];
  }

  /** @param {string} text */
  implied(text) {
    return this.lettersIn(text).length ? "move" : "at";
  }

  /** @param {Move} move */
  formatMove(move) {
    return /** @type {Letter} */ (move.things[0]).name;
  }

  /** @param {string} text */
  parseMove(text) {
    return { verb: "move", things: [new Letter(text)] };
  }

  /** @param {string} name @param {string} [letter] */
  refusal(name, letter = "") {
    const letters = this.letters.map((each) => new Letter(each));
    return new Refusal(name, { letter: new Letter(letter), letters, limit: this.details.limit });
  }
}

/** @implements {Position} */
class FloodPosition {
  /**
   * @param {FloodPlay} play
   * @param {string} letter
   * @param {Set<Square>} yours
   * @param {Set<Square>} border The squares outside the region that share a side with it.
   * @param {Move[]} moves
   * @param {number[]} sizes
   */
  constructor(play, letter, yours, border, moves, sizes) {
    this.play = play;
    this.letter = letter;
    this.yours = yours;
    this.border = border;
    this.moves = moves;
    this.sizes = sizes;
    this.solved = !border.size;
    this.status = this.solved ? "solved" : "unfinished";
  }

  /** @param {string} verb @param {string} text */
  read(verb, text) {
    const letters = this.play.lettersIn(text);
    if (!letters.length) throw this.play.refusal("which-letter");
    return letters.map((letter) => ({ verb, things: [new Letter(letter)] }));
  }

  /** @param {Move} move */
  after(move) {
    const play = this.play;
    const letter = play.formatMove(move);
    if (this.solved) throw play.refusal("already-finished");
    if (!play.letters.includes(letter)) throw play.refusal("unknown-letter", letter);
    if (letter === this.letter) throw play.refusal("same-letter", letter);
    if (this.moves.length === play.details.limit) throw play.refusal("over-limit");
    const gained = this.gained(letter);
    const yours = new Set([...this.yours, ...gained]);
    const near = [...this.border, ...play.grid.around(gained)];
    const border = new Set(near.filter((square) => !yours.has(square)));
    const [moves, sizes] = [
      [...this.moves, move],
      [...this.sizes, yours.size],
    ];
    return new FloodPosition(play, letter, yours, border, moves, sizes);
  }

  /** @param {string} letter */
  gained(letter) {
    const touching = [...this.border].filter((square) => square.mark === letter);
    return [...new Set(touching.map((square) => this.play.patchAt.get(square) ?? []))].flat();
  }

  /** The values that most messages about the game draw on. */
  figures() {
    const [size, area] = [this.yours.size, this.play.grid.squares.length];
    return { letter: new Letter(this.letter), size, area, moves: this.moves.length };
  }

  /** @param {FloodPosition} before */
  outcome(before) {
    if (this.moves.length < before.moves.length) return [this.standing()];
    if (this.solved) return [[this.finish()]];
    const gain = this.yours.size - before.yours.size;
    return [[new Message("gained", { gain, ...this.figures() }), ...this.movesLeft()]];
  }

  finish() {
    const [moves, bounds] = [this.moves.length, this.play.details.minimum];
    if (!bounds) return new Message("summary-solved", { moves });
    const [least, most] = [bounds[0], Math.min(bounds[1], moves)];
    const name = least === most ? "above-minimum" : "minimum-between";
    return new Message(moves === least ? "is-minimum" : name, { moves, least, most });
  }

  movesLeft() {
    const limit = this.play.details.limit;
    return limit === null ? [] : [new Message("moves-left", { count: limit - this.moves.length })];
  }

  standing() {
    if (this.solved) return this.check()[0];
    return [new Message("standing", this.figures()), ...this.movesLeft()];
  }

  check() {
    return [[new Message(`summary-${this.status}`, this.figures())]];
  }

  /** @returns {Line[]} */
  logOpening() {
    return [[new Message("log-start", this.play.start.figures())]];
  }

  log() {
    return this.moves.map((move, index) => {
      const number = index + 1;
      return new Message("log-move", { number, letter: move.things, size: this.sizes[number] });
    });
  }

  /**
   * The letter that the square has now.
   * @param {Square} square
   */
  mark(square) {
    return new Letter(this.yours.has(square) ? this.letter : square.mark);
  }

  /** @param {Message} label @param {Square[]} squares @param {boolean} compact */
  along(label, squares, compact) {
    const yours = squares.filter((square) => this.yours.has(square));
    if (yours.length === squares.length) {
      return [new Message("all-yours", { label, letter: new Letter(this.letter) })];
    }
    const letters = squares.map((square) => this.mark(square));
    const marks = compact ? letters.map((letter) => letter.name).join("") : letters;
    return [new Message("marks", { label, marks }), ...listed("yours", yours)];
  }

  /** @param {Square} square */
  at(square) {
    const outside = this.border.has(square) ? "square-touching" : "square";
    const name = this.yours.has(square) ? "square-yours" : outside;
    return [new Message(name, { square, letter: this.mark(square) })];
  }

  /** @param {Square} _origin @param {Square} square */
  beside(_origin, square) {
    return this.at(square);
  }

  /** @param {Square | null} square */
  region(square) {
    if (!square || this.yours.has(square)) {
      return [[this.area("your-region", [...this.yours])], ...this.touching([...this.border])];
    }
    const area = this.play.patchAt.get(square) ?? [];
    const around = [...this.play.grid.around(area)];
    const others = around.filter((other) => !this.yours.has(other));
    const touches = onlyIf(others.length < around.length, new Message("touches-yours"));
    return [[this.area("area", area), ...touches], ...this.touching(others)];
  }

  /** @param {string} name @param {Square[]} squares */
  area(name, squares) {
    const letter = this.mark(squares[0]);
    return new Message(name, { letter, count: squares.length, squares: runs(squares) });
  }

  /** @param {Square[]} outside */
  touching(outside) {
    return this.play.letters.flatMap((name) => {
      const squares = runs(outside.filter((square) => square.mark === name));
      return onlyIf(squares.length, [
        new Message("touched-by", { letter: new Letter(name), squares }),
      ]);
    });
  }

  /** @param {string} word */
  find(word) {
    const play = this.play;
    const name = play.notation.letterNamed(word);
    if (!name) throw play.refusal("which-letter");
    if (!play.letters.includes(name)) throw play.refusal("unknown-letter", name);
    const squares = play.grid.squares.filter((each) => each.mark === name && !this.yours.has(each));
    const letter = new Letter(name);
    const found = squares.length
      ? this.area("found", squares)
      : new Message("found-none", { letter });
    return [[found, ...onlyIf(name === this.letter, new Message("found-yours", { letter }))]];
  }

  options() {
    if (this.solved) throw new Refusal("already-finished");
    const options = this.play.letters.flatMap((name) => {
      const gain = this.gained(name).length;
      return onlyIf(gain, new Message("option", { letter: new Letter(name), gain }));
    });
    return [options];
  }

  /** @param {Square} square */
  drawn(square) {
    const mark = this.mark(square).name;
    const isYours = this.yours.has(square);
    const tint = `tint-${this.play.letters.indexOf(mark) % 8}`;
    /** @param {Square | undefined} other */
    const line = (other) => (isYours !== Boolean(other && this.yours.has(other)) ? "border" : "");
    return { mark, classes: [tint, ...onlyIf(isYours, "yours")], line };
  }

  /** @param {Square} square */
  pressed(square) {
    return this.mark(square).name;
  }
}

KINDS.flood = FloodPlay;
