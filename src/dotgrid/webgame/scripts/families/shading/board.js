// A grid of regions, with holes and walls. Follows puzzles/shading/board.py.

const HOLE = "@";

class ShadingBoard {
  /** @param {Grid} grid @param {ShadingDetails} details */
  constructor(grid, details) {
    this.grid = grid;
    this.quota = details.pieceSize;
    this.shapes = new Map(details.shapes.map(([offsets, name]) => [String(offsets), name]));
    this.walls = details.walls.map((wall) => grid.taken(wall));
    this.wallNames = new Set(this.walls.map(String));
    this.holes = grid.squares.filter((square) => square.mark === HOLE);
    // Regions that touch never share a letter, so the letters alone give the regions.
    const areas = grid.patches().filter((area) => area[0].mark !== HOLE);
    const repeats = new Set(areas.map((area) => area[0].mark)).size < areas.length;
    /** @type {Region[]} */
    this.regions = areas.map((squares) => {
      const letter = new Letter(squares[0].mark);
      const square = squares[0];
      const name = repeats ? say("{letter}, from {square}", { letter, square }) : letter;
      return { letter: letter.name, name, squares };
    });
    this.regionAt = new Map(
      this.regions.flatMap((region) => region.squares.map((square) => [square, region])),
    );
  }

  /**
   * What stands between two neighbours.
   * @param {Square} a @param {Square} b
   */
  between(a, b) {
    if (a.mark !== b.mark) return "border";
    return this.wallNames.size && this.wallNames.has(String(inOrder([a, b]))) ? "wall" : "";
  }

  /**
   * Whether these squares of a region are one piece, with no step across a wall.
   * @param {Square[]} squares
   */
  isJoined(squares) {
    return this.grid.areas(squares, (a, b) => !this.between(a, b)).length === 1;
  }

  /**
   * The shape, where these make a whole piece.
   * @param {Square[]} squares In reading order.
   */
  shapeOf(squares) {
    if (squares.length !== this.quota || !this.isJoined(squares)) return undefined;
    const left = Math.min(...squares.map((square) => square.column));
    return this.shapes.get(String(squares.map((s) => [s.row - squares[0].row, s.column - left])));
  }
}
