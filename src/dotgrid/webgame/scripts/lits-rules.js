// The LITS board and its rules. Follows puzzles/lits/board.py and rules.py.

const PIECE_SIZE = 4;
const HOLE = "@";

class LitsBoard {
  /** @param {Grid} grid @param {LitsDetails} details @param {LitsConstants} constants */
  constructor(grid, details, constants) {
    this.grid = grid;
    this.shapes = new Map(constants.shapes.map(([offsets, name]) => [String(offsets), name]));
    this.walls = details.walls.map((wall) => wall.map(([row, column]) => grid.rows[row][column]));
    this.wallNames = new Set(this.walls.map(String));
    this.holes = grid.squares.filter((square) => square.mark === HOLE);
    // Regions that touch never share a letter, so the letters alone give the regions.
    const areas = grid.patches().filter((area) => area[0].mark !== HOLE);
    const repeats = new Set(areas.map((area) => area[0].mark)).size < areas.length;
    /** @type {Region[]} */
    this.regions = areas.map((squares) => {
      const letter = new Letter(squares[0].mark);
      const name = repeats ? new Message("anchored", { letter, square: squares[0] }) : letter;
      return { letter: letter.name, name, squares };
    });
    this.regionAt = new Map(
      this.regions.flatMap((region) => region.squares.map((square) => [square, region])),
    );
  }

  /** @param {Square} a @param {Square} b */
  hasWall(a, b) {
    return this.wallNames.size > 0 && this.wallNames.has(String(inOrder([a, b])));
  }

  /**
   * Whether these are one piece, with no step across a wall.
   * @param {Square[]} squares
   */
  isJoined(squares) {
    return this.grid.areas(squares, (a, b) => !this.hasWall(a, b)).length === 1;
  }

  /**
   * The shape, where these make a whole piece.
   * @param {Square[]} squares In reading order.
   */
  shapeOf(squares) {
    if (squares.length !== PIECE_SIZE || !this.isJoined(squares)) return undefined;
    const left = Math.min(...squares.map((square) => square.column));
    return this.shapes.get(String(squares.map((s) => [s.row - squares[0].row, s.column - left])));
  }
}

/** The shaded squares of a board, judged by each rule on its own. */
class Shading {
  /** @param {LitsBoard} board @param {Set<Square>} shaded */
  constructor(board, shaded) {
    this.board = board;
    this.shaded = shaded;
    this.unfilled = board.regions.filter((region) => this.within(region).length < PIECE_SIZE);
    /** @type {Map<Region, string>} */
    this.shapes = new Map();
    for (const region of board.regions) {
      const shape = board.shapeOf(this.within(region));
      if (shape) this.shapes.set(region, shape);
    }
    /** The problems that more shading cannot mend. */
    this.faults = [
      ...this.holes(),
      ...this.counts(),
      ...this.splitPieces(),
      ...this.blocks(),
      ...this.sameShapes(),
      ...(this.unfilled.length ? [] : this.network()),
    ];
  }

  /** @param {Region} region */
  within(region) {
    return region.squares.filter((square) => this.shaded.has(square));
  }

  /**
   * @param {string} rule @param {Square[]} found @param {Record<string, unknown>} values
   * @returns {Fault}
   */
  static fault(rule, found, values = {}, wording = rule) {
    const squares = inOrder(found);
    return { rule, squares, message: new Message(`problem-${wording}`, { squares, ...values }) };
  }

  /** A hole is never shaded. */
  *holes() {
    const filled = this.board.holes.filter((square) => this.shaded.has(square));
    if (filled.length) yield Shading.fault("hole", filled);
  }

  /** No region has more than four shaded squares. */
  *counts() {
    for (const region of this.board.regions) {
      const squares = this.within(region);
      if (squares.length > PIECE_SIZE) {
        yield Shading.fault("too-many", squares, { region: region.name, count: squares.length });
      }
    }
  }

  /** A region's four squares are joined side to side, and not across a wall. */
  *splitPieces() {
    for (const region of this.board.regions) {
      const squares = this.within(region);
      if (squares.length === PIECE_SIZE && !this.board.isJoined(squares)) {
        const wording = this.board.grid.areas(squares).length > 1 ? "split-piece" : "split-by-wall";
        yield Shading.fault("split-piece", squares, { region: region.name }, wording);
      }
    }
  }

  /** No 2 by 2 block is all shaded. */
  *blocks() {
    for (const { row, column } of inOrder(this.shaded)) {
      const rows = this.board.grid.rows.slice(row, row + 2);
      const window = rows.flatMap((squares) => squares.slice(column, column + 2));
      if (window.filter((square) => this.shaded.has(square)).length === 4) {
        yield Shading.fault("block", window);
      }
    }
  }

  /** Pieces that share a side differ in shape. */
  *sameShapes() {
    const { grid, regionAt } = this.board;
    for (const [region, shape] of this.shapes) {
      const first = this.within(region);
      /**
       * The first side shared with each later piece.
       * @type {Map<Region, Square[]>}
       */
      const touches = new Map();
      for (const square of first) {
        for (const beside of grid.neighbours(square).filter((each) => this.shaded.has(each))) {
          const other = regionAt.get(beside);
          if (!other || this.shapes.get(other) !== shape || touches.has(other)) continue;
          if (regionOrder(region, other) < 0) touches.set(other, [square, beside]);
        }
      }
      for (const other of [...touches.keys()].sort(regionOrder)) {
        const [second, touch] = [this.within(other), touches.get(other)];
        const values = { shape: new Letter(shape), touch, first, second };
        yield Shading.fault("same-shape", [...first, ...second], values);
      }
    }
  }

  /** All shaded squares form one network. */
  *network() {
    const groups = this.board.grid.areas(this.shaded);
    if (groups.length < 2) return;
    const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
    const rest = groups.filter((group) => group !== largest).flat();
    yield Shading.fault("disconnected", rest, { count: groups.length });
  }
}

/** @param {Region} a @param {Region} b */
function regionOrder(a, b) {
  return readingOrder(a.squares[0], b.squares[0]);
}
