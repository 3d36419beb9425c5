// Hints where the player marks squares. Python's own hints are told while the marks keep to the
// guide's answer. The page reasons for itself only off that path, and then by the plainest steps.

const SEARCH_MILLISECONDS = 2000;

class OutOfTime extends Error {}

/** @param {number} deadline */
function checkTime(deadline) {
  if (Date.now() > deadline) throw new OutOfTime();
}

/** @template {Position} P */
class MarkHinter {
  /** @param {Session} session @param {Guide} guide @param {Logic<P>} logic */
  constructor(session, guide, logic) {
    this.session = session;
    this.guide = guide;
    this.logic = logic;
    this.start = /** @type {P} */ (session.play.start);
    this.guided = guide.answer === null ? null : this.marked(logic.answerIn(guide.answer));
    this.answers = this.guided ? [this.guided] : [];
  }

  /** @param {Move[]} moves @returns {P} */
  marked(moves, from = this.start) {
    return moves.reduce((position, move) => /** @type {P} */ (position.after(move)), from);
  }

  /** @param {P} position @returns {Hint} */
  hint(position) {
    if (position.solved) return onlyHint(this.logic.solved);
    const [marks, deadline] = [this.logic.marks(position), Date.now() + SEARCH_MILLISECONDS];
    try {
      const answer = this.answerKeeping(marks, deadline);
      if (answer) return this.wayOn(position, answer);
      if (this.answerKeeping([], deadline)) return this.wrongTurn(position, marks, deadline);
      return onlyHint(say("This puzzle has no answer, so there is no hint to give."));
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      return this.backToKnown(marks);
    }
  }

  /** @param {Move[]} marks @param {number} deadline */
  answerKeeping(marks, deadline) {
    const known = this.answers.find((answer) => marks.every((it) => this.logic.keeps(answer, it)));
    if (known || this.guide.isOnly) return known;
    const position = this.marked(marks);
    const found = this.logic.fault(position) ? undefined : this.search(position, deadline);
    if (found) this.answers.push(found);
    return found;
  }

  /**
   * The need with the fewest ways is tried first, and first as a known answer meets it.
   * @param {P} position @param {number} deadline @returns {P | undefined}
   */
  search(position, deadline) {
    checkTime(deadline);
    if (position.solved) return position;
    if (this.logic.cutOff(position)) return undefined;
    const [known] = this.answers;
    /** @param {Move} way */
    const isNew = (way) => Number(!known || !this.logic.keeps(known, way));
    for (const way of this.fewestWays(position).sort((a, b) => isNew(a) - isNew(b))) {
      const found = this.search(this.marked([way], position), deadline);
      if (found) return found;
    }
    return undefined;
  }

  /** @param {P} position */
  fewestWays(position) {
    /** @type {Move[] | null} */
    let fewest = null;
    for (const need of this.logic.needs) {
      const ways = need.ways(position);
      if (ways && (!fewest || ways.length < fewest.length)) fewest = ways;
      if (fewest && fewest.length < 2) break;
    }
    return fewest ?? [];
  }

  /** @param {P} position @param {P} answer @returns {Hint} */
  wayOn(position, answer) {
    const logic = this.logic;
    const guided = answer === this.guided && this.nextOfGuide(position);
    if (guided && !guided.isStale) return guided;
    for (const need of logic.needs) {
      for (const infer of need.inferences) {
        const { step, reason } = inferred(need, infer, position) ?? {};
        if (step && reason) return { ...reason, move: logic.told(step), step };
      }
    }
    if (guided) return guided;
    const [step] = this.fewestWays(position).filter((way) => logic.keeps(answer, way));
    const why = logic.searched(this.guide.isOnly);
    return { where: logic.lookAt(step.squares[0]), why, move: logic.told(step), step };
  }

  /**
   * The first step not yet made. Its reason holds, since it rests only on the steps before it.
   * It is stale, and gives only the gist, once the player has marked a square that it speaks of.
   * @param {P} position @returns {(Hint & { isStale: boolean }) | null}
   */
  nextOfGuide(position) {
    /** @param {Square} square */
    const isOpen = (square) => this.logic.isOpen(position, square);
    for (const [line, where, why, move, blank, gist] of this.guide.steps) {
      const whole = /** @type {Move} */ (this.session.play.parseMove(line));
      const step = new Move(whole.verb, whole.squares.filter(isOpen), whole.marks);
      if (!step.squares.length) continue;
      const isStale = !blank.every((at) => isOpen(this.session.grid.squares[at]));
      return {
        isStale,
        where: handed(where),
        why: handed(isStale ? gist : why),
        move: whole.squares.every(isOpen) ? handed(move) : this.logic.told(step),
        step,
      };
    }
    return null;
  }

  /**
   * Clears each mark that no answer shares with the right marks before it.
   * @param {P} position @param {Move[]} marks @param {number} deadline @returns {Hint}
   */
  wrongTurn(position, marks, deadline) {
    /** @type {Move[][]} */
    const [kept, wrong] = [[], []];
    for (const mark of marks) {
      (this.answerKeeping([...kept, mark], deadline) ? kept : wrong).push(mark);
    }
    const squares = wrong.flatMap((mark) => mark.squares);
    const fault = this.logic.fault(position);
    const shown = squares.find((square) => fault?.squares.includes(square)) ?? squares[0];
    const why =
      fault?.text ??
      refuted(this.logic, position, deadline) ??
      say("No short reason was found, but no answer keeps all your marks.");
    return clearing(squares, this.logic.wrongAt(shown, squares.length), why);
  }

  /** @param {Move[]} marks @returns {Hint} */
  backToKnown(marks) {
    const [known] = this.answers;
    if (!known) return onlyHint(say("The search for a hint ran out of time."));
    const squares = marks.flatMap((mark) => (this.logic.keeps(known, mark) ? [] : mark.squares));
    const why = say("Your marks may be right, but the answer that was found does not keep them.");
    return clearing(squares, say("The search from your marks ran out of time."), why);
  }
}

/** @template P @param {Need<P>} need @param {Need<P>["inferences"][0]} infer @param {P} position */
function inferred(need, infer, position) {
  const ways = need.ways(position);
  return ways?.length ? infer(ways, position) : null;
}

/** @param {Square[]} wrong @param {Line} where @param {Line} why @returns {Hint} */
function clearing(wrong, where, why) {
  const squares = inOrder(wrong);
  const move = say("Clear {squares}.", { squares });
  return { where, why, move, step: new Move("clear", squares) };
}
