// A shading game at one moment. Follows puzzles/shading/play_position.py.

/** @implements {Position} */
class ShadingPosition {
  /** @param {ShadingDetails} ruleset @param {ShadingBoard} board @param {Move[]} moves */
  constructor(ruleset, board, moves) {
    this.ruleset = ruleset;
    this.board = board;
    this.moves = moves;
    // Each is worked out on first use, since a replay passes through many positions.
    this.last = once(() => lastMoves(moves));
    this.answer = once(() => new Set(this.having("shade")));
    this.pieces = once(() => piecesOf(board, this.answer()));
    this.unfilled = once(() =>
      board.regions.filter(({ squares }) => this.having("shade", squares).length < board.quota),
    );
    /** The problems that more shading cannot mend. */
    this.faults = once(() => {
      const names = this.unfilled().length ? ruleset.midgameRules : ruleset.rules;
      return names.flatMap((name) => [...SHADING_RULES[name](board, this.answer())]);
    });
  }

  /**
   * The verb of the last move on this square.
   * @param {Square} square
   */
  state(square) {
    return this.last().get(square)?.verb ?? "clear";
  }

  /** @param {string} state @param {Square[]} squares @returns {Square[]} */
  having(state, squares = this.board.grid.squares) {
    return squares.filter((square) => this.state(square) === state);
  }

  /**
   * The squares not yet decided, with a maybe or without.
   * @param {Region} region
   */
  blank({ squares }) {
    return squares.filter((square) => ["clear", "maybe"].includes(this.state(square)));
  }

  get status() {
    if (this.faults().length) return "broken";
    return this.unfilled().length ? "unfinished" : "solved";
  }

  get solved() {
    return this.status === "solved";
  }

  /** @param {Move} move */
  after(move) {
    return new ShadingPosition(this.ruleset, this.board, [...this.moves, move]);
  }

  /** @param {ShadingPosition} before @param {Move[]} moves @param {boolean} undone */
  told(before, [move], undone) {
    const deeds = undone ? SHADING_WORDS.undid(move) : SHADING_WORDS.did(move);
    return waysToTell(deeds, this.outcomes(before));
  }

  /** @param {ShadingPosition} before */
  outcomes(before) {
    /** @param {Square} square */
    const changed = (square) => this.answer().has(square) !== before.answer().has(square);
    if (!this.board.grid.squares.some(changed)) return [NOTHING];
    const regions = this.board.regions.filter((region) => region.squares.some(changed));
    const shapes = regions.flatMap((region) => this.pieces().get(region)?.shape ?? []);
    const finished = SHADING_WORDS.finished(shapes);
    const old = new Set(before.faults().map(({ rule, squares }) => `${rule} ${squares}`));
    const fresh = this.faults().filter(({ rule, squares }) => !old.has(`${rule} ${squares}`));
    // With every region filled, silence about an older fault would sound like a win.
    const told = fresh.length || this.unfilled().length ? fresh : this.faults();
    if (told.length) {
      const more = told.length > 1 ? say("More in check.") : NOTHING;
      return this.fault(told[0]).flatMap((fault) =>
        [finished, NOTHING].flatMap((piece) => [
          sentences(piece, fault, more),
          sentences(piece, fault),
        ]),
      );
    }
    if (this.solved) return [sentences(finished, SOLVED), SOLVED];
    const progress = joined(regions.map((region) => this.progress(region)));
    return [progress, sentences(finished, this.filled()), finished, this.filled()];
  }

  /** @param {Problem} fault */
  fault(fault) {
    const region = this.board.regionAt.get(fault.squares[0]);
    const piece = region && this.pieces().get(region);
    if (!piece || fault.rule !== "same-shape") return SHADING_WORDS.broke(fault, region);
    const others = fault.squares.filter((square) => !piece.squares.includes(square));
    return SHADING_WORDS.sameShape(piece.shape, sharedSide(piece.squares, others) ?? []);
  }

  /** @param {Region} region */
  progress(region) {
    const piece = this.pieces().get(region);
    if (piece) {
      const shape = new Letter(piece.shape);
      return say("Region {region}: {shape} piece.", { region: region.name, shape });
    }
    const [count, size] = [this.having("shade", region.squares).length, this.board.quota];
    return say("Region {region}: {count} of {size}.", { region: region.name, count, size });
  }

  filled() {
    const n = this.board.regions.length;
    const done = n - this.unfilled().length;
    return plural("{done} of {n} region filled.", "{done} of {n} regions filled.", n, { done });
  }

  standing() {
    return this.solved ? SOLVED : sentences(this.filled(), problemsToCheck(this.faults().length));
  }

  check() {
    if (this.solved) return [SOLVED];
    const n = this.board.regions.length;
    const unfinished = plural(
      "Unfinished: {done} of {n} region filled.",
      "Unfinished: {done} of {n} regions filled.",
      n,
      { done: n - this.unfilled().length },
    );
    return judged(this.faults(), unfinished);
  }

  written() {
    return this.having("shade").join(" ");
  }

  log() {
    return logged(this.moves);
  }

  /** @param {Line} label @param {Square[]} squares @param {boolean} compact */
  along(label, squares, compact) {
    const parts = stretches(squares, (a, b) => a.mark === b.mark);
    const marks = parts.map((part) => part.map((square) => square.mark).join("")).join(" ");
    const line = compact
      ? [say("{label}: {marks}.", { label, marks })]
      : [say("{label}:", { label }), ...parts.map((part) => this.stretch(part))];
    return sentences(...line, this.walls(squares), this.marked(squares));
  }

  /** @param {Square[]} run */
  stretch(run) {
    const [region, squares] = [this.board.regionAt.get(run[0]), oneRun(run)];
    if (!region) return say("Hole: {squares}.", { squares });
    return say("{squares} in region {region}.", { squares, region: region.name });
  }

  /** @param {Square[]} squares */
  walls(squares) {
    const near = this.board.walls.filter((wall) => wall.some((side) => squares.includes(side)));
    return joined(
      near.map(([first, second]) => say("Wall between {first} and {second}.", { first, second })),
    );
  }

  /** @param {Square[]} squares */
  marked(squares) {
    const [shaded, empty] = [this.having("shade", squares), this.having("empty", squares)];
    const maybe = SHADING_WORDS.maybe(this.having("maybe", squares));
    return sentences(SHADING_WORDS.shaded(shaded), SHADING_WORDS.empty(empty), maybe);
  }

  /** @param {Square} square @param {Square} [seenFrom] */
  at(square, seenFrom) {
    const region = this.board.regionAt.get(square);
    const state = SHADING_WORDS.states[this.state(square)];
    if (!region && this.state(square) === "clear") return say("{square}: hole.", { square });
    if (!region) return say("{square}: hole, {state}.", { square, state });
    const facts = { square, state, region: region.name };
    if (!seenFrom) {
      return sentences(say("{square}: {state}, region {region}.", facts), this.sides(square));
    }
    const line = this.board.between(seenFrom, square);
    if (!line) return say("{square}: {state}, same region.", facts);
    if (line === "wall") return say("{square}: {state}, across a wall.", facts);
    return say("{square}: {state}, across the border in region {region}.", facts);
  }

  /** @param {Square} square */
  sides(square) {
    const [borders, walls] = ["border", "wall"].map((line) =>
      Object.keys(SIDES).flatMap((side) => {
        const other = this.board.grid.step(square, side);
        return other && this.board.between(square, other) === line ? SHADING_WORDS.sides[side] : [];
      }),
    );
    return sentences(
      borders.length ? say("Border {sides}.", { sides: borders }) : NOTHING,
      walls.length ? say("Wall {sides}.", { sides: walls }) : NOTHING,
    );
  }
}
