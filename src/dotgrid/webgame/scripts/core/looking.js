// The commands that look at any grid. Where no square is named, they take the cursor's.
// Follows puzzles/looking.py.

/** @param {Scene} scene @param {string} text */
function squaresNamed(scene, text) {
  const squares = text ? parseSquares(text, scene.grid) : [scene.cursor];
  if (!squares.length) throw oneSquare(scene.grid.last);
  return squares;
}

/** @param {Scene} scene @param {string} text */
function squareNamed(scene, text) {
  const [square, ...others] = squaresNamed(scene, text);
  if (others.length) throw oneSquare(square);
  return square;
}

/** @param {Square} example */
function oneSquare(example) {
  return new Refusal(say("Name one square, like {example}.", { example }));
}

/**
 * A letter, or a square, to which the cursor goes. Null where nothing is named.
 * @param {Scene} scene @param {string} text
 */
function regionNamed(scene, text) {
  const words = tokens(text);
  if (!words.length) return null;
  const letter = words.length === 1 && letterNamed(words[0]);
  if (letter) return letter;
  // As the replies name it: region F, from C4.
  const isAnchored = ["from", "at"].includes(words[1]);
  scene.cursor = squareNamed(scene, isAnchored ? words.slice(2).join(" ") : text);
  return scene.cursor;
}

/** @param {Scene} scene @param {string} text */
function rowNamed(scene, text) {
  const square = completedSquare(scene, text, `a ${text}`);
  if (square) return labelledRow(scene, square.row);
  throw new Refusal(say("Name a row from 1 to {last}.", { last: scene.grid.rows.length }));
}

/** @param {Scene} scene @param {number} row @returns {Labelled} */
function labelledRow(scene, row) {
  return [say("Row {row}", { row: row + 1 }), scene.grid.rows[row]];
}

/** @param {Scene} scene @param {string} text @returns {Labelled} */
function columnNamed(scene, text) {
  const square = completedSquare(scene, text, `${text} 1`);
  if (!square) {
    const [first, last] = [new Letter("A"), new Letter(columnName(scene.grid.columns - 1))];
    const facts = { first, last };
    throw new Refusal(say("Name a column. The first is {first}, and the last is {last}.", facts));
  }
  const squares = scene.grid.rows.map((row) => row[square.column]);
  return [say("Column {column}", { column: new Letter(columnName(square.column)) }), squares];
}

/**
 * A row or a column is read as a square, so that it can be named in all the same ways.
 * @param {Scene} scene @param {string} text @param {string} completed
 */
function completedSquare(scene, text, completed) {
  if (!text) return scene.cursor;
  const readings = [completed, text].map((attempt) => squaresIfAny(attempt, scene.grid));
  return readings.find((squares) => squares?.length === 1)?.[0];
}

/** @param {string} side @param {Line} square */
function towards(side, square) {
  /** @type {Record<string, Line>} */
  const lines = {
    up: say("Up, {square}", { square }),
    left: say("Left, {square}", { square }),
    right: say("Right, {square}", { square }),
    down: say("Down, {square}", { square }),
  };
  return lines[side];
}

/** @param {Square} square */
function atEdge(square) {
  return say("Edge of the grid. Still at square {square}.", { square });
}

/** @param {string} side @param {Scene} scene */
function walk(side, scene) {
  const square = scene.grid.step(scene.cursor, side);
  if (!square) return [atEdge(scene.cursor)];
  scene.cursor = square;
  return [scene.position.at(square)];
}

/** @type {Runs<Scene>} */
const LOOKS = {
  board: (scene) =>
    scene.grid.rows.map((_, n) => scene.position.along(...labelledRow(scene, n), scene.compact)),
  row: (scene, text) => [scene.position.along(...rowNamed(scene, text), scene.compact)],
  column: (scene, text) => [scene.position.along(...columnNamed(scene, text), scene.compact)],

  at(scene, text) {
    const squares = squaresNamed(scene, text);
    scene.cursor = squares[squares.length - 1];
    return [...new Set(squares)].map((square) => scene.position.at(square));
  },

  around(scene, text) {
    const origin = (scene.cursor = squareNamed(scene, text));
    const lines = Object.keys(SIDES).flatMap((side) => {
      const square = scene.grid.step(origin, side);
      return square ? [towards(side, scene.position.at(square, origin))] : [];
    });
    return lines.length ? lines : [say("It has no neighbours.")];
  },

  up: (scene) => walk("up", scene),
  left: (scene) => walk("left", scene),
  right: (scene) => walk("right", scene),
  down: (scene) => walk("down", scene),
};
