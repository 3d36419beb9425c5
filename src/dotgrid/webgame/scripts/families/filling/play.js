// A filling board as a game, and its commands. Follows puzzles/filling/play.py.

FAMILIES.filling = (notation, details) => {
  const board = new FillingBoard(notation.grid, details);
  return {
    start: new FillingPosition(board, []),
    commands: FILLING_COMMANDS,
    face: new FillingFace(board),
    // Squares alone are only a look.
    implied: (text) => (notation.squaresIfAny(text) ? "at" : "enter"),
    parseMove(text) {
      const [verb, ...words] = text.split(" ");
      if (verb === "clear") {
        const squares = notation.squares(words.join(" "));
        return squares.length ? new Move(verb, squares) : null;
      }
      const moves = new EntryReader(board, notation).moves(verb, words.join(" "), board.grid.first);
      return ["enter", "note"].includes(verb) && moves.length === 1 ? moves[0] : null;
    },
  };
};

/** @type {Runs<Scene<FillingPosition>>} */
const FILLING_COMMANDS = {
  enter: (scene, text) => write(scene, "enter", text),
  note: (scene, text) => write(scene, "note", text),

  clear(scene, text) {
    const { entries, notes, board } = scene.position;
    const named = inOrder(new Set(squaresNamed(scene, text)));
    // Clues are passed over in a run. With nothing else to clear, they are refused by name.
    const yours = named.filter((square) => entries.has(square) || notes.has(square));
    const squares = yours.length ? yours : named.filter((square) => board.clues.has(square));
    if (!squares.length) throw new Refusal(say("Already blank. Nothing changed."));
    return scene.make(new Move("clear", squares));
  },

  box(scene, text) {
    const [position, { number, squares }] = [scene.position, boxNamed(scene, text)];
    const rows = stretches(squares, (a, b) => a.row === b.row);
    const line = say("Box {number}, {first} to {last}: {rows}.", {
      number,
      first: squares[0],
      last: squares[squares.length - 1],
      rows: joined(
        rows.map((row) => position.read(row, scene.compact)),
        "; ",
      ),
    });
    return [sentences(line, position.yours(squares))];
  },

  missing(scene, text) {
    const [label, squares] = groupNamed(scene, text);
    const { board, digits } = scene.position;
    const held = squares.map((square) => digits.get(square));
    const lacking = board.digits.filter((digit) => !held.includes(digit));
    if (!lacking.length) return [say("{label} has every digit.", { label })];
    const blanks = squares.filter((square) => !digits.has(square));
    const where = blanks.length ? say("Blank: {squares}.", { squares: inRuns(blanks) }) : NOTHING;
    return [sentences(say("{label} lacks {digits}.", { label, digits: lacking }), where)];
  },

  find({ position, notation, grid }, text) {
    const reader = new EntryReader(position.board, notation);
    const [digit, ...others] = reader.digits(notation.tokens(text).join(" "));
    if (others.length) throw reader.whichDigit();
    const squares = grid.squares.filter((square) => position.digits.get(square) === digit);
    if (!squares.length) return [say("No square holds {digit}.", { digit })];
    const found = plural(
      "Digit {digit}, {n} square: {squares}.",
      "Digit {digit}, {n} squares: {squares}.",
      squares.length,
      { digit, squares },
    );
    return [sentences(found, position.yours(squares))];
  },
};

/** @param {Scene<FillingPosition>} scene @param {string} verb @param {string} text */
function write(scene, verb, text) {
  const { position, notation, cursor } = scene;
  const moves = new EntryReader(position.board, notation).moves(verb, text, cursor);
  const held = verb === "enter" ? position.entries : position.notes;
  const changes = [...lastMoves(moves)]
    .filter(([square, move]) => String(held.get(square)) !== String(move.marks))
    .map(([, move]) => move);
  if (!changes.length) throw new Refusal(say("Already there. Nothing changed."));
  return scene.make(...changes);
}

/** @param {Scene<FillingPosition>} scene @param {string} text */
function boxNamed(scene, text) {
  const [{ board }, { notation }] = [scene.position, scene];
  if (!board.boxes.length) throw new Refusal(say("This grid has no boxes."));
  const number = new EntryReader(board, notation).number(notation.tokens(text).join(" "));
  const box = number
    ? board.boxes.find((each) => String(each.number) === number)
    : board.boxOf(squareNamed(scene, text));
  if (box) return box;
  throw new Refusal(say("Name a box from 1 to {last}.", { last: board.boxes.length }));
}

/** @param {Scene<FillingPosition>} scene @param {string} text @returns {Labelled} */
function groupNamed(scene, text) {
  const [, what, which] = text.match(/^([a-z]*) *(.*)/) ?? [];
  if (what === "row") return rowNamed(scene, which);
  if (what === "column" || what === "col") return columnNamed(scene, which);
  if (what !== "box") throw new Refusal(say("Name a row, a column or a box, like missing row 2."));
  const { number, squares } = boxNamed(scene, which);
  return [say("Box {number}", { number }), squares];
}
