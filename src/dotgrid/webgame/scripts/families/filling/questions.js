// What a sighted solver sees at a glance. Follows puzzles/filling/play_questions.py.

const MOST_OPTIONS = 4;

/** @type {Runs<Scene<FillingPosition>>} */
const FILLING_QUESTIONS = {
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
    return [sentences(line, position.yours(squares), position.noted(squares))];
  },

  missing(scene, text) {
    const [position, groups] = [scene.position, groupsNamed(scene, text)];
    const lines = groups.map((group) => groupLacks(position, group));
    const blanks = position.blanksIn(groups[0].squares);
    if (groups.length > 1 || !blanks.length) return lines;
    return [sentences(...lines, say("Blank: {squares}.", { squares: inRuns(blanks) }))];
  },

  find({ position, grid }, text) {
    const [digit, ...others] = digitsNamed(position.board, tokens(text).join(" "));
    if (others.length) throw whichDigit(position.board);
    const squares = grid.squares.filter((square) => position.digits.get(square) === digit);
    if (!squares.length) return [say("No square holds {digit}.", { digit })];
    const found = plural(
      "Digit {digit}, {n} square: {squares}.",
      "Digit {digit}, {n} squares: {squares}.",
      squares.length,
      { digit, squares },
    );
    const boxes = position.board.boxes.filter((box) => position.lacking(box).includes(digit));
    const numbers = either(boxes.map((box) => box.number));
    const lack = boxes.length ? say("Not in box {numbers}.", { numbers }) : NOTHING;
    return [sentences(found, position.yours(squares), lack)];
  },

  fits(scene, text) {
    const [position, squares] = [scene.position, squaresNamed(scene, text)];
    scene.cursor = squares[squares.length - 1];
    const lines = [...new Set(squares)].map((square) => {
      if (position.digits.has(square)) return position.holds(square);
      const digits = position.lacking(...position.board.groupsOf(square));
      if (!digits.length) return say("No digit fits {square}.", { square });
      return say("{square} can take {digits}.", { square, digits: either(digits) });
    });
    return firstFew(lines);
  },

  options({ position }) {
    const lines = position.board.groups
      .map((group) => ({ label: groupLabel(group), n: position.blanksIn(group.squares).length }))
      .filter(({ n }) => n)
      .sort((a, b) => a.n - b.n)
      .slice(0, MOST_OPTIONS)
      .map(({ label, n }) => plural("{label}: {n} blank.", "{label}: {n} blanks.", n, { label }));
    return [lines.length ? sentences(...lines) : position.standing()];
  },

  notes({ position }) {
    const lines = inOrder(position.notes.keys()).map((square) =>
      say("{square}: noted {digits}.", { square, digits: position.notes.get(square) ?? [] }),
    );
    return lines.length ? firstFew(lines) : [say("You have no notes.")];
  },
};

/** @param {Scene<FillingPosition>} scene @param {string} text */
function boxNamed(scene, text) {
  const { board } = scene.position;
  if (!board.boxes.length) throw new Refusal(say("This grid has no boxes."));
  const number = numberNamed(tokens(text).join(" "));
  const box = number
    ? board.boxes.find((each) => String(each.number) === number)
    : board.boxOf(squareNamed(scene, text));
  if (box) return box;
  throw new Refusal(say("Name a box from 1 to {last}.", { last: board.boxes.length }));
}

/**
 * One by its name, or all those of a square.
 * @param {Scene<FillingPosition>} scene @param {string} text
 */
function groupsNamed(scene, text) {
  const [, what, which] = text.match(/^([a-z]*) *(.*)/) ?? [];
  const { board } = scene.position;
  if (what === "box") return [boxNamed(scene, which)];
  if (["row", "column", "col"].includes(what)) {
    const [, squares] = (what === "row" ? rowNamed : columnNamed)(scene, which);
    return board.groups.filter((group) => squares.every((each) => group.squares.includes(each)));
  }
  const squares = text ? squaresIfAny(text, scene.grid) : [scene.cursor];
  if (squares?.length !== 1) {
    throw new Refusal(say("Name a row, a column, a box or a square, like missing row 2."));
  }
  scene.cursor = squares[0];
  return board.groupsOf(scene.cursor);
}

/** @param {Group} group */
function groupLabel({ rule, number }) {
  if (rule === "row") return say("Row {row}", { row: number });
  if (rule === "box") return say("Box {number}", { number });
  return say("Column {column}", { column: new Letter(columnName(number - 1)) });
}

/** @param {FillingPosition} position @param {Group} group */
function groupLacks(position, group) {
  const facts = { group: groupName(group), digits: position.lacking(group) };
  if (facts.digits.length) return say("Missing from {group}: {digits}.", facts);
  return say("Nothing is missing from {group}.", facts);
}
