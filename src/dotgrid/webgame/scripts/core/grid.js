// Squares, their names, their neighbours and connected areas. Follows grid.py.

/** @type {Record<string, [number, number]>} */
const SIDES = { up: [-1, 0], left: [0, -1], right: [0, 1], down: [1, 0] };

/** @param {number} column @returns {string} */
function columnName(column) {
  const leading = Math.floor(column / 26);
  return (leading ? columnName(leading - 1) : "") + String.fromCharCode(65 + (column % 26));
}

/** @param {string} name */
function columnIndex(name) {
  const digits = [...name.toUpperCase()].map((letter) => letter.charCodeAt(0) - 64);
  return digits.reduce((index, digit) => index * 26 + digit, 0) - 1;
}

/** A grid makes each square once, so squares compare with === and go in sets. */
class Square {
  /** @param {number} row @param {number} column @param {string} mark */
  constructor(row, column, mark) {
    this.row = row;
    this.column = column;
    this.mark = mark;
  }

  toString() {
    return `${columnName(this.column)}${this.row + 1}`;
  }
}

/** @param {Square} a @param {Square} b */
function readingOrder(a, b) {
  return a.row - b.row || a.column - b.column;
}

/** @param {Iterable<Square>} squares */
function inOrder(squares) {
  return [...squares].sort(readingOrder);
}

class Grid {
  /** @param {string[]} marks One string for each row. */
  constructor(marks) {
    this.rows = marks.map((line, row) =>
      [...line].map((mark, column) => new Square(row, column, mark)),
    );
    this.squares = this.rows.flat();
    this.columns = marks[0].length;
    this.first = this.squares[0];
    this.last = this.squares[this.squares.length - 1];
  }

  /** @param {number} row @param {number} column @returns {Square | undefined} */
  at(row, column) {
    return this.rows[row]?.[column];
  }

  /** @param {Place[]} places As Python hands squares over. */
  taken(places) {
    return places.map(([row, column]) => this.rows[row][column]);
  }

  /** @param {Square} square @param {string} side */
  step(square, side) {
    const [down, across] = SIDES[side];
    return this.at(square.row + down, square.column + across);
  }

  /** @param {Square} square */
  neighbours(square) {
    return Object.keys(SIDES).flatMap((side) => this.step(square, side) ?? []);
  }

  /**
   * The squares that share a side with an area.
   * @param {Iterable<Square>} area
   */
  around(area) {
    const inside = new Set(area);
    const near = [...inside].flatMap((square) => this.neighbours(square));
    return new Set(near.filter((square) => !inside.has(square)));
  }

  /**
   * Side-connected areas, each in reading order, and in the order of their first squares.
   * @param {Iterable<Square>} squares
   * @param {(a: Square, b: Square) => boolean} joined
   */
  areas(squares, joined = () => true) {
    const unvisited = new Set(inOrder(squares));
    const found = [];
    for (const start of unvisited) {
      unvisited.delete(start);
      const area = [start];
      for (const square of area) {
        for (const other of this.neighbours(square)) {
          if (joined(square, other) && unvisited.delete(other)) area.push(other);
        }
      }
      found.push(inOrder(area));
    }
    return found;
  }

  /** The side-connected areas of equal marks. */
  patches() {
    return this.areas(this.squares, (a, b) => a.mark === b.mark);
  }
}

/**
 * Cut a list wherever an item does not go on from the one before it.
 * @template T
 * @param {T[]} items
 * @param {(before: T, item: T) => boolean} follows
 */
function stretches(items, follows) {
  /** @type {T[][]} */
  const found = [];
  items.forEach((item, index) => {
    if (index && follows(items[index - 1], item)) found[found.length - 1].push(item);
    else found.push([item]);
  });
  return found;
}

/**
 * Unbroken runs along the rows, or down the columns where that is quicker to say.
 * @param {Iterable<Square>} squares
 */
function fewestRuns(squares) {
  const ordered = inOrder(squares);
  const along = stretches(ordered, (a, b) => a.row === b.row && a.column + 1 === b.column);
  const down = stretches(
    [...ordered].sort((a, b) => a.column - b.column),
    (a, b) => a.column === b.column && a.row + 1 === b.row,
  ).sort((a, b) => readingOrder(a[0], b[0]));
  /** @param {Square[][]} runs */
  const halfNames = (runs) => runs.reduce((sum, run) => sum + Math.min(5, 2 * run.length), 0);
  return halfNames(down) < halfNames(along) ? down : along;
}
