// What every family's engine draws on. Follows puzzles/playing.py.

/**
 * Each family adds the function that makes a board into a game.
 * @type {Record<string, (grid: Grid, details: any) => Play>}
 */
const FAMILIES = {};

/** One step that `undo` takes back. It prints as storage holds it: `shade A1 A2`. */
class Move {
  /** @param {string} verb @param {Square[]} squares @param {string[]} marks */
  constructor(verb, squares = [], marks = []) {
    this.verb = verb;
    this.squares = squares;
    this.marks = marks;
  }

  toString() {
    return [this.verb, ...this.squares, ...this.marks].join(" ").trim();
  }
}

const RESTART = new Move("restart");

/**
 * The last move on each square that any touched.
 * @param {Move[]} moves
 */
function lastMoves(moves) {
  return new Map(moves.flatMap((move) => move.squares.map((square) => [square, move])));
}

/**
 * A value that is worked out on first use.
 * @template T
 * @param {() => T} make
 */
function once(make) {
  /** @type {T | undefined} */
  let value;
  return () => (value ??= make());
}
