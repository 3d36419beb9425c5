// What a filling game's hints reason with. Its sentences follow its kinds' hints.py.

HINTERS.filling = (session, guide) => {
  const board = /** @type {FillingPosition} */ (session.play.start).board;
  const squares = board.grid.squares;

  return new MarkHinter(session, guide, {
    needs: [
      ...squares.map((square) => digitNeeded(square, board.digits)),
      ...board.groups.flatMap((group) => board.digits.map((it) => placeNeeded(group, it))),
    ],
    solved: say("Every square is filled, and every rule holds."),
    searched: (isOnly) =>
      isOnly
        ? say("No short reason was found, but a full search leaves only one digit there.")
        : say("An answer that keeps your digits has this one, and there may be others."),
    marks: ({ entries }) => inOrder(entries.keys()).map((it) => entry(it, entries.get(it) ?? "")),
    answerIn: (text) =>
      [...text.replaceAll(" ", "")].flatMap((digit, at) =>
        board.clues.has(squares[at]) ? [] : entry(squares[at], digit),
      ),
    keeps: (answer, move) => answer.digits.get(move.squares[0]) === move.marks[0],
    isOpen: (position, square) => !position.digits.has(square),
    fault: (position) => position.faults()[0],
    cutOff: () => null,
    told: ({ squares: [square], marks: [digit] }) =>
      say("Put {digit} in {square}.", { digit, square }),
    lookAt: lookAtSquare,
    wrongAt: (square, count) =>
      plural(
        "{n} digit of yours is wrong. Look at {place}.",
        "{n} digits of yours are wrong. Look at {place} for one of them.",
        count,
        { place: board.groupsOf(square).map(groupName).at(-1) ?? square },
      ),
  });
};

/** @param {FillingPosition} position @param {Square} square @param {string} digit */
function fits({ board, digits }, square, digit) {
  if (digits.has(square)) return false;
  return !board.groupsOf(square).some((it) => it.squares.some((s) => digits.get(s) === digit));
}

/** @param {Square} square @param {string} digit */
function entry(square, digit) {
  return new Move("enter", [square], [digit]);
}

/** @param {Square} square */
function lookAtSquare(square) {
  return say("Look at {place}.", { place: say("square {square}", { square }) });
}

/** @param {Square} square @param {string[]} digits @returns {Need<FillingPosition>} */
function digitNeeded(square, digits) {
  return {
    ways: (position) =>
      position.digits.has(square)
        ? null
        : digits.filter((digit) => fits(position, square, digit)).map((it) => entry(square, it)),
    lack: say("Now no digit fits {square}.", { square }),
    inferences: [
      ([step, ...others]) => {
        if (others.length) return null;
        const link = () => say("Only {digit} fits {square}.", { digit: step.marks, square });
        const why = say("Only one digit fits {square}.", { square });
        return { step, link, reason: { where: lookAtSquare(square), why } };
      },
    ],
  };
}

/** @param {Group} within @param {string} digit @returns {Need<FillingPosition>} */
function placeNeeded(within, digit) {
  const [squares, group] = [within.squares, groupName(within)];
  return {
    ways: (position) =>
      squares.some((square) => position.digits.get(square) === digit)
        ? null
        : squares.filter((square) => fits(position, square, digit)).map((it) => entry(it, digit)),
    lack: say("Now {digit} has no place in {group}.", { group, digit }),
    inferences: [
      ([step, ...others]) => {
        if (others.length) return null;
        const facts = { digit, group, square: step.squares };
        const link = () => say("In {group}, {digit} must go in {square}.", facts);
        const why = say("The digit {digit} fits only one blank of {group}.", { group, digit });
        return { step, link, reason: { where: say("Look at {place}.", { place: group }), why } };
      },
    ],
  };
}
