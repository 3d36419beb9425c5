// A flood board as a game. Follows puzzles/flood/play.py and board.py.

class FloodBoard {
  /** @param {Grid} grid @param {FloodDetails} details */
  constructor(grid, { limit, minimum }) {
    this.grid = grid;
    this.limit = limit;
    this.minimum = minimum;
    this.letters = [...new Set(grid.squares.map((square) => square.mark))].sort();
    const patches = grid.patches();
    this.patchAt = new Map(patches.flatMap((patch) => patch.map((square) => [square, patch])));
    /** @type {Flooded} */
    this.start = {
      letter: grid.first.mark,
      region: new Set(patches[0]),
      border: grid.around(patches[0]),
    };
  }

  /** @param {Flooded} held @param {string} letter @returns {Flooded} */
  after(held, letter) {
    const touching = [...held.border].filter((square) => square.mark === letter);
    const gained = [...new Set(touching.map((square) => this.patchAt.get(square) ?? []))].flat();
    const region = new Set([...held.region, ...gained]);
    const near = [...held.border, ...this.grid.around(gained)];
    return { letter, region, border: new Set(near.filter((square) => !region.has(square))) };
  }

  /** @param {Flooded} held */
  lettersLeft({ region }) {
    return new Set(this.grid.squares.flatMap((it) => (region.has(it) ? [] : it.mark)));
  }
}

FAMILIES.flood = (grid, details) => {
  const board = new FloodBoard(grid, details);
  return {
    start: new FloodPosition(board, board.start, "", [board.start.region.size]),
    commands: FLOOD_COMMANDS,
    face: new FloodFace(board),
    implied: (text) => (lettersIn(text, board.letters).length ? "move" : "at"),
    parseMove(text) {
      const letter = letterNamed(text.toLowerCase());
      return letter ? new Move("", [], [letter]) : null;
    },
  };
};
