// A filling board as a game, and its commands. Follows puzzles/filling/play.py.

FAMILIES.filling = (grid, details) => {
  const board = new FillingBoard(grid, details);
  return {
    start: new FillingPosition(board, []),
    commands: { ...FILLING_COMMANDS, ...FILLING_QUESTIONS },
    face: new FillingFace(board),
    // Squares alone are only a look.
    implied: (text) => (squaresIfAny(text, grid) ? "at" : "enter"),
    parseMove(text) {
      const [verb, ...words] = text.split(" ");
      if (verb === "clear") {
        const squares = parseSquares(words.join(" "), grid);
        return squares.length ? new Move(verb, squares) : null;
      }
      const moves = entryMoves(board, verb, words.join(" "), grid.first);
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
};

/** @param {Scene<FillingPosition>} scene @param {string} verb @param {string} text */
function write(scene, verb, text) {
  const { position, cursor } = scene;
  const moves = entryMoves(position.board, verb, text, cursor);
  const held = verb === "enter" ? position.entries : position.notes;
  const changes = [...lastMoves(moves)]
    .filter(([square, move]) => String(held.get(square)) !== String(move.marks))
    .map(([, move]) => move);
  if (!changes.length) throw new Refusal(say("Already there. Nothing changed."));
  return scene.make(...changes);
}
