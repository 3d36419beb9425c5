// The next move from where the player stands. Follows puzzles/flood/hints.py.
// The guide's route comes from Python's solver. Any other comes from `shortRoute`.

HINTERS.flood = ({ play }, guide) => {
  return new FloodHinter(/** @type {FloodPosition} */ (play.start).board, guide);
};

/** @typedef {{ route: string, least: number }} Plan The best whole route known, and its bound. */

class FloodHinter {
  /** @param {FloodBoard} board @param {Guide} guide */
  constructor(board, { answer }) {
    this.board = board;
    this.limit = board.limit ?? Infinity;
    /**
     * By the moves that they begin with.
     * @type {Map<string, Plan>}
     */
    this.plans = new Map();
    if (answer !== null) {
      this.keep("", { route: answer.replaceAll(" ", ""), least: board.minimum?.[0] ?? 0 });
    }
  }

  /** @param {FloodPosition} position @returns {Hint} */
  hint({ played, held, solved }) {
    if (solved) return onlyHint(say("The region covers the board, so no move is left."));
    const { route, least } = this.plan(played);
    if (route.length > this.limit) {
      return this.plan("").route.length > this.limit ? this.noRoute() : this.takeBack(played);
    }
    const [letter, left] = [route[played.length], route.length - played.length];
    const [square, why] = this.reason(held, letter);
    const toGo =
      least === route.length
        ? plural("At best, {n} move to go.", "At best, {n} moves to go.", left)
        : plural(
            "You can finish in {n} move, perhaps fewer.",
            "You can finish in {n} moves, perhaps fewer.",
            left,
          );
    return {
      where: say("Look at square {square}, beside your region.", { square }),
      why: left > 1 ? sentences(why, toGo) : why,
      move: say("Play {letter}.", { letter: new Letter(letter) }),
      step: new Move("", [], [letter]),
    };
  }

  /** @param {string} played @returns {Plan} */
  plan(played) {
    const known = this.plans.get(played);
    if (known) return known;
    const held = [...played].reduce((at, letter) => this.board.after(at, letter), this.board.start);
    // A larger region is never worse off, so what was left of the last plan still finishes.
    let turned = played.length;
    while (turned && !this.plans.has(played.slice(0, turned))) turned -= 1;
    const earlier = this.plans.get(played.slice(0, turned));
    const rest = earlier && this.useful(held, earlier.route.slice(turned));
    const least = (earlier?.least ?? 0) - played.length;
    const found = shortRoute(this.board, held, rest, least);
    const route = played + this.useful(held, found.route);
    this.keep(played, { route, least: played.length + found.least });
    return this.plan(played);
  }

  /** @param {string} played @param {Plan} plan */
  keep(played, plan) {
    for (let length = played.length; length <= plan.route.length; length += 1) {
      const known = this.plans.get(plan.route.slice(0, length)) ?? plan;
      this.plans.set(plan.route.slice(0, length), {
        route: known.route.length < plan.route.length ? known.route : plan.route,
        least: Math.max(known.least, plan.least),
      });
    }
  }

  /**
   * The route without the moves that neither open a way nor take the last of their letter.
   * @param {Flooded} held @param {string} route
   */
  useful(held, route) {
    const kept = [...route].filter((letter) => {
      const [before, after] = [held, this.board.after(held, letter)];
      const opens = [...after.border].some((square) => !before.border.has(square));
      const gains = after.region.size > before.region.size;
      if (opens || (gains && !this.board.lettersLeft(after).has(letter))) held = after;
      return held === after;
    });
    return kept.join("");
  }

  /**
   * A square beside the region that has this letter, and what playing it does.
   * @param {Flooded} before @param {string} letter @returns {[Square, Line]}
   */
  reason(before, letter) {
    const [grid, after] = [this.board.grid, this.board.after(before, letter)];
    const gained = inOrder(after.region).filter((square) => !before.region.has(square));
    /** @param {Square[]} squares */
    const first = (squares) => squares.filter((square) => before.border.has(square))[0];
    const left = this.board.lettersLeft(after);
    if (!left.size) return [first(gained), say("Its letter covers the rest of the board.")];
    if (!left.has(letter)) return [first(gained), say("One move takes all of its letter.")];
    const square = inOrder(after.border)
      .filter((each) => !before.border.has(each))
      .reduce((far, each) => (each.row + each.column > far.row + far.column ? each : far));
    const beside = grid.neighbours(square);
    const [way] = grid.areas(gained).filter((area) => area.some((it) => beside.includes(it)));
    const facts = { gain: gained.length, square };
    return [first(way), say("Its letter gains {gain} and opens the way to {square}.", facts)];
  }

  noRoute() {
    const { route, least } = this.plan("");
    return onlyHint(
      least > this.limit
        ? plural(
            "No route meets the limit of {n} move. The board needs at least {least}.",
            "No route meets the limit of {n} moves. The board needs at least {least}.",
            this.limit,
            { least },
          )
        : plural(
            "No route within the limit of {n} move was found. The best found takes {best}.",
            "No route within the limit of {n} moves was found. The best found takes {best}.",
            this.limit,
            { best: route.length },
          ),
    );
  }

  /** @param {string} played @returns {Hint} */
  takeBack(played) {
    let [open, number] = [0, played.length];
    while (number - open > 1) {
      const middle = Math.floor((open + number) / 2);
      if (this.plan(played.slice(0, middle)).route.length > this.limit) number = middle;
      else open = middle;
    }
    const facts = { number, letter: new Letter(played[open]) };
    const where =
      this.plan(played).least > this.limit
        ? plural(
            "The limit of {n} move cannot be met from here.",
            "The limit of {n} moves cannot be met from here.",
            this.limit,
          )
        : plural(
            "No finish within the limit of {n} move was found from here.",
            "No finish within the limit of {n} moves was found from here.",
            this.limit,
          );
    const move =
      number === played.length
        ? say("Take back move {number}, {letter}.", facts)
        : plural(
            "Undo now, {n} time in all, to take back move {number}, {letter}.",
            "Undo now, {n} times in all, to take back move {number}, {letter}.",
            played.length - open,
            facts,
          );
    const why = say("It could still be met before move {number}, {letter}.", facts);
    return { where, why, move, step: UNDO };
  }
}
