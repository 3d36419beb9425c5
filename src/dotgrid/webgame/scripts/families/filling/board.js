// Clues, and groups that hold each digit once. Follows puzzles/filling/board.py and rules.py.

class FillingBoard {
  /** @param {Grid} grid @param {FillingDetails} details */
  constructor(grid, { digits, groups, links, shorthands }) {
    this.grid = grid;
    this.digits = [...digits];
    this.links = links;
    this.shorthands = shorthands;
    const given = grid.squares.filter((square) => this.digits.includes(square.mark));
    this.clues = new Map(given.map((square) => [square, square.mark]));
    /** @type {Group[]} */
    this.groups = groups.map(([rule, number, at]) => ({ rule, number, squares: grid.taken(at) }));
    this.groupsAt = new Map(
      grid.squares.map((at) => [at, this.groups.filter((group) => group.squares.includes(at))]),
    );
    this.boxes = this.groups.filter((group) => group.rule === "box");
  }

  /** @param {Square} square */
  groupsOf(square) {
    return this.groupsAt.get(square) ?? [];
  }

  /** @param {Square} square */
  boxOf(square) {
    return this.boxes.find((box) => box.squares.includes(square));
  }
}

/** @param {Group} group */
function groupName({ rule, number }) {
  if (rule === "row") return say("row {number}", { number });
  if (rule === "box") return say("box {number}", { number });
  return say("column {letter}", { letter: new Letter(columnName(number - 1)) });
}

/**
 * No row, column or box holds a digit twice.
 * @param {FillingBoard} board @param {Map<Square, string>} digits
 */
function* repeats(board, digits) {
  for (const group of board.groups) {
    for (const digit of board.digits) {
      const squares = group.squares.filter((square) => digits.get(square) === digit);
      if (squares.length < 2) continue;
      const facts = { digit, group: groupName(group), squares: allOf(squares) };
      const text = say("More than one {digit} in {group}: {squares}.", facts);
      yield problem(group.rule, squares, text);
    }
  }
}
