// A filling game at one moment. Follows puzzles/filling/play_position.py.

/** @implements {Position} */
class FillingPosition {
  /** @param {FillingBoard} board @param {Move[]} moves */
  constructor(board, moves) {
    this.board = board;
    this.moves = moves;
    const last = [...lastMoves(moves)];
    /** @param {string} verb */
    const kept = (verb) => last.filter(([, move]) => move.verb === verb);
    this.entries = new Map(kept("enter").map(([square, move]) => [square, move.marks[0]]));
    this.notes = new Map(kept("note").map(([square, move]) => [square, move.marks]));
    /** The clues and the entries. */
    this.digits = new Map([...board.clues, ...this.entries]);
    this.blanks = board.grid.squares.length - this.digits.size;
    this.faults = once(() => [...repeats(board, this.digits)]);
  }

  get status() {
    if (this.faults().length) return "broken";
    return this.blanks ? "unfinished" : "solved";
  }

  get solved() {
    return this.status === "solved";
  }

  /** @param {Move} move */
  after(move) {
    for (const square of move.squares) {
      if (this.board.clues.has(square)) {
        throw new Refusal(say("{square} is a clue, and cannot be changed.", { square }));
      }
      const digit = this.entries.get(square);
      if (move.verb === "note" && digit) {
        const held = say("{square} holds {digit}.", { square, digit });
        throw new Refusal(sentences(held, say("Clear it before you note it.")));
      }
    }
    return new FillingPosition(this.board, [...this.moves, move]);
  }

  /** @param {FillingPosition} before @param {Move[]} moves @param {boolean} undone */
  told(before, moves, undone) {
    const squares = [...lastMoves(moves).keys()];
    const deeds = undone
      ? [
          say("Undone. {squares}", { squares: joined(squares.map((each) => this.holds(each))) }),
          plural("Undid {n} square.", "Undid {n} squares.", squares.length),
        ]
      : [
          joined(moves.map(didWrite)),
          plural("Changed {n} square.", "Changed {n} squares.", squares.length),
        ];
    return waysToTell(deeds, this.outcomes(before));
  }

  /** @param {FillingPosition} before */
  outcomes(before) {
    const changed = this.board.grid.squares.filter(
      (square) => this.entries.get(square) !== before.entries.get(square),
    );
    const clashes = changed.flatMap((square) => this.clashes(square));
    if (clashes.length) {
      const first = clash(clashes[0]);
      const pairs = new Set(clashes.map(({ square, other }) => `${square} ${other}`));
      return pairs.size > 1 ? [sentences(first, say("More in check.")), first] : [first];
    }
    if (!changed.length) return [NOTHING];
    if (this.solved) return [SOLVED];
    const left = plural("{n} blank left.", "{n} blanks left.", this.blanks);
    // With no blank left, silence about an older clash would sound like a win.
    return [this.blanks ? left : sentences(left, problemsToCheck(this.faults().length))];
  }

  /** @param {Square} square */
  clashes(square) {
    return this.faults()
      .filter(({ squares }) => squares.includes(square))
      .flatMap(({ rule, squares }) =>
        squares.filter((other) => other !== square).map((other) => ({ square, other, rule })),
      );
  }

  standing() {
    if (this.solved) return SOLVED;
    const [done, n] = [this.entries.size, this.blanks + this.entries.size];
    const filled = plural("{done} of {n} square filled.", "{done} of {n} squares filled.", n, {
      done,
    });
    return sentences(filled, problemsToCheck(this.faults().length));
  }

  check() {
    if (this.solved) return [SOLVED];
    const n = this.blanks;
    const left = plural("Unfinished: {n} square left.", "Unfinished: {n} squares left.", n);
    return judged(this.faults(), left);
  }

  written() {
    /** @param {Square[]} row */
    const digits = (row) => row.map((square) => this.digits.get(square) ?? ".").join("");
    return this.board.grid.rows.map(digits).join(" ");
  }

  log() {
    return logged(this.moves);
  }

  /** @param {Line} label @param {Square[]} squares @param {boolean} compact */
  along(label, squares, compact) {
    const line = say("{label}: {marks}.", { label, marks: this.read(squares, compact) });
    return sentences(line, this.yours(squares), this.noted(squares));
  }

  /**
   * Runs of blanks are counted. In the compact form each is a dash, and boxes stand apart.
   * @param {Square[]} squares @param {boolean} compact
   */
  read(squares, compact) {
    const { board, digits } = this;
    if (compact) {
      const parts = stretches(squares, (a, b) => board.boxOf(a) === board.boxOf(b));
      const marks = parts.map((part) => part.map((square) => digits.get(square) ?? "-").join(""));
      return new Spans([marks.join(" ")]);
    }
    const items = stretches(squares, (a, b) => !digits.has(a) && !digits.has(b)).map((run) => {
      if (run.length > 1) return plural("{n} blank", "{n} blanks", run.length);
      return digits.get(run[0]) ?? say("blank");
    });
    return say("{items}", { items });
  }

  /** @param {Square[]} squares */
  yours(squares) {
    const entered = squares.filter((square) => this.entries.has(square));
    return entered.length ? say("Yours: {squares}.", { squares: inRuns(entered) }) : NOTHING;
  }

  /** @param {Square[]} squares */
  noted(squares) {
    const noted = squares.filter((square) => this.notes.has(square));
    return noted.length ? say("Noted: {squares}.", { squares: inRuns(noted) }) : NOTHING;
  }

  /** @param {Square[]} squares */
  blanksIn(squares) {
    return squares.filter((square) => !this.digits.has(square));
  }

  /**
   * The digits that are in none of these groups.
   * @param {Group[]} groups
   */
  lacking(...groups) {
    const held = groups.flatMap(({ squares }) => squares.map((square) => this.digits.get(square)));
    return this.board.digits.filter((digit) => !held.includes(digit));
  }

  /** @param {Square} square @param {Square} [seenFrom] */
  at(square, seenFrom) {
    const box = this.board.boxOf(square);
    if (!box || (seenFrom && box.squares.includes(seenFrom))) return this.holds(square);
    return sentences(this.holds(square), say("Box {number}.", { number: box.number }));
  }

  /** @param {Square} square */
  holds(square) {
    const [digit, digits] = [this.digits.get(square), this.notes.get(square)];
    if (digits) return say("{square}: blank, noted {digits}.", { square, digits });
    if (!digit) return say("{square}: blank.", { square });
    if (this.entries.has(square)) return say("{square}: {digit}, yours.", { square, digit });
    return say("{square}: {digit}, clue.", { square, digit });
  }
}

/** @param {Move} move */
function didWrite({ verb, squares, marks }) {
  const square = inRuns(squares);
  if (verb === "enter") return say("{square}: {digit}.", { square, digit: marks });
  if (verb === "note") return say("{square}: noted {digits}.", { square, digits: marks });
  return say("Cleared {squares}.", { squares: square });
}

/** @param {{square: Square, other: Square, rule: string}} facts */
function clash(facts) {
  if (facts.rule === "row") return say("Row clash: {square} and {other}.", facts);
  if (facts.rule === "column") return say("Column clash: {square} and {other}.", facts);
  return say("Box clash: {square} and {other}.", facts);
}
