// Linked tetromino regions. Follows puzzles/lits/play.py and play_position.py.

/** @implements {Play} */
class LitsPlay {
  /** @param {Notation} notation @param {LitsDetails} details @param {LitsConstants} constants */
  constructor(notation, details, constants) {
    this.notation = notation;
    this.board = new LitsBoard(notation.grid, details, constants);
    this.mostListed = constants.mostListed;
    this.start = new LitsPosition(this, []);
    this.presses = ["shade", "empty"];
    /** @type {string[]} */
    this.shortcuts = [];
  }

  opening() {
    const regions = this.board.regions;
    return [new Message("opening", { count: regions.length, first: regions[0].squares[0] })];
  }

  howToMove() {
    return new Message("help-move");
  }

  implied() {
    return "shade";
  }

  /** @param {Move} move */
  formatMove(move) {
    return [move.verb, ...move.things].join(" ");
  }

  /** @param {string} text */
  parseMove(text) {
    const [verb, ...names] = text.split(" ");
    const things = this.notation.squares(names.join(" "));
    if (![...this.presses, "clear"].includes(verb) || !things.length) throw new Refusal("no-moves");
    return { verb, things };
  }
}

/** @implements {Position} */
class LitsPosition extends LitsLooks {
  get status() {
    if (this.shading.faults.length) return "broken";
    return this.shading.unfilled.length ? "unfinished" : "solved";
  }

  get solved() {
    return this.status === "solved";
  }

  /** @param {string} verb @param {string} text @param {Square} cursor */
  read(verb, text, cursor) {
    const named = text ? this.play.notation.squares(text) : [cursor];
    if (!named.length) throw new Refusal("one-square", { example: this.board.grid.last });
    const things = inOrder(new Set(named)).filter((square) => this.state(square) !== verb);
    if (!things.length) throw new Refusal(`already-${verb}`);
    return [{ verb, things }];
  }

  /** @param {Move} move */
  after(move) {
    return new LitsPosition(this.play, [...this.moves, move]);
  }

  /** @param {LitsPosition} before @returns {Line[]} */
  outcome(before) {
    const { shaded, shapes, faults, unfilled } = this.shading;
    /** @param {Square} square */
    const changed = (square) => shaded.has(square) !== before.shading.shaded.has(square);
    if (!this.board.grid.squares.some(changed)) return [[]];
    const regions = this.board.regions.filter((region) => region.squares.some(changed));
    const made = regions.flatMap((region) => shapes.get(region) ?? []).map((s) => new Letter(s));
    const name = made.length === 1 ? "piece" : "pieces";
    const finished = onlyIf(made.length, new Message(name, { shape: made, shapes: made }));
    const old = new Set(before.shading.faults.map((fault) => `${fault.rule} ${fault.squares}`));
    const fresh = faults.filter((fault) => !old.has(`${fault.rule} ${fault.squares}`));
    // With every region filled, silence about an older fault would sound like a win.
    const told = fresh.length || unfilled.length ? fresh : faults;
    if (told.length) {
      const more = onlyIf(told.length > 1, new Message("more-in-check"));
      return this.wordings(told[0]).flatMap((fault) =>
        [finished, []].flatMap((piece) => [more, []].map((rest) => [...piece, fault, ...rest])),
      );
    }
    if (this.solved) return [[...finished, ...this.standing()], this.standing()];
    const progress = regions.map((region) => this.progress(region));
    return [progress, [...finished, this.filled()], finished, [this.filled()]];
  }

  /**
   * A broken rule with its squares, and then in fewer words.
   * @param {Fault} fault
   */
  wordings({ rule, squares: all, message }) {
    const region = this.board.regionAt.get(all[0]);
    let squares = all;
    if (rule === "same-shape") {
      const others = all.filter((square) => this.board.regionAt.get(square) !== region);
      const sides = all
        .filter((square) => !others.includes(square))
        .flatMap((square) => this.board.grid.neighbours(square).map((other) => [square, other]));
      squares = sides.find(([, other]) => others.includes(other)) ?? all;
    }
    const ends = { first: squares[0], last: squares[squares.length - 1] };
    const values = { ...message.values, region: region?.name, squares: runs(squares), ...ends };
    return ["broke", "brief"].map((length) => new Message(`${length}-${rule}`, values));
  }

  filled(name = "filled") {
    const regions = this.board.regions.length;
    return new Message(name, { done: regions - this.shading.unfilled.length, regions });
  }

  standing() {
    if (this.solved) return [new Message("summary-solved")];
    const count = this.shading.faults.length;
    return [this.filled(), ...onlyIf(count, new Message("problems", { count }))];
  }

  check() {
    const faults = this.shading.faults;
    if (this.solved) return [this.standing()];
    if (!faults.length) return [[this.filled("summary-unfinished"), new Message("no-problem")]];
    const summary = [new Message("summary-broken", { problems: faults.length })];
    return [summary, ...this.some(faults.map((fault) => [fault.message]))];
  }

  logOpening() {
    return [];
  }

  log() {
    return this.moves.map(
      ({ verb, things }, index) =>
        new Message("log-move", { number: index + 1, verb, squares: things }),
    );
  }

  /** @param {Square} square */
  drawn(square) {
    const [state, isHole] = [this.state(square), square.mark === HOLE];
    /** @param {Square | undefined} other */
    const line = (other) => (other ? this.between(square, other) : "border");
    const classes = [`is-${state}`, ...onlyIf(isHole, "hole")];
    return { mark: state === "empty" ? "\u00d7" : isHole ? "" : square.mark, classes, line };
  }

  /** @param {Square} square @param {string} verb */
  pressed(square, verb) {
    return `${this.state(square) === verb ? "clear" : verb} ${square}`;
  }
}

KINDS.lits = LitsPlay;
