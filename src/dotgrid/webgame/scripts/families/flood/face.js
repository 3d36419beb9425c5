// How a flood game looks in the page, and what pressing does.

const TINTS = 8;

/** @implements {Face} */
class FloodFace {
  guide = say(
    "Pressing a square plays its letter. Your region has a thick border, and its letters are underlined.",
  );
  trouble = say("Out of moves");

  /** @param {FloodBoard} board */
  constructor(board) {
    this.keypad = board.letters.map((letter) => ({ label: letter, line: () => letter }));
  }

  /** @param {FloodPosition} position @param {Square} square */
  drawn(position, square) {
    const mark = position.letterAt(square).name;
    const isYours = position.held.region.has(square);
    const tint = `tint-${position.board.letters.indexOf(mark) % TINTS}`;
    /** @param {Square | undefined} other */
    const line = (other) =>
      isYours !== Boolean(other && position.held.region.has(other)) ? "border" : "";
    return { mark, classes: isYours ? [tint, "yours"] : [tint], line };
  }

  /** @param {FloodPosition} position The limit is no square's fault. */
  broken({ solved, played, board }) {
    return !solved && played.length === board.limit ? [[]] : [];
  }

  /** @param {FloodPosition} position */
  finished({ board, held }) {
    return board.letters.length - board.lettersLeft(held).size;
  }

  /** @param {FloodPosition} position @param {Square} square */
  pressed(position, square) {
    return position.letterAt(square).name;
  }
}
