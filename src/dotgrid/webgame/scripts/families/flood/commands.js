// The commands of a flood game. Follows puzzles/flood/play_commands.py.

/** @type {Runs<Scene<FloodPosition>>} */
const FLOOD_COMMANDS = {
  move(scene, text) {
    const letters = lettersIn(text, scene.position.board.letters);
    if (!letters.length) throw whichLetter(scene.position);
    return scene.make(...letters.map((letter) => new Move("", [], [letter])));
  },

  options({ position }) {
    const { board, held } = position;
    if (position.solved) throw alreadyCovered();
    const options = board.letters.map((name) => {
      const gain = board.after(held, name).region.size - held.region.size;
      return gain ? say("{letter}: gains {gain}.", { letter: new Letter(name), gain }) : NOTHING;
    });
    return [joined(options)];
  },

  try({ position }, text) {
    const letters = lettersIn(text, position.board.letters);
    if (!letters.length) throw whichLetter(position);
    return letters.map((letter) => {
      const before = position;
      position = position.after(new Move("", [], [letter]));
      return wouldTake(before, position);
    });
  },

  region(scene, text) {
    const [position, named] = [scene.position, regionNamed(scene, text)];
    const { letter, region, border } = position.held;
    if (typeof named === "string") return [whereLetter(position, named)];
    if (named && !region.has(named)) return areaAt(position, named);
    const yours = plural(
      "Your region: {letter}, {n} square: {squares}.",
      "Your region: {letter}, {n} squares: {squares}.",
      region.size,
      { letter: new Letter(letter), squares: inRuns(region) },
    );
    return [yours, ...touchedBy(position, [...border])];
  },

  find({ position }, text) {
    const letter = letterNamed(tokens(text).join(" "));
    if (!letter) throw whichLetter(position);
    return [whereLetter(position, letter)];
  },
};

/**
 * The letters of a line that holds nothing else.
 * A joining word of one letter is that letter where the board has it, and it joins nothing:
 * at a comma or the end, or among lone letters with no comma. The reply names each move.
 * @param {string} text @param {string[]} onBoard
 */
function lettersIn(text, onBoard) {
  const parts = text.split(",").map((part) => tokens(part));
  const areLone = parts.length === 1 && parts[0].every((word) => word.length === 1);
  const words = parts.flatMap((part) =>
    part.filter(
      (word, at) =>
        !VOCABULARY.joiningWords.includes(word) ||
        (onBoard.includes(word.toUpperCase()) && (areLone || at === part.length - 1)),
    ),
  );
  const letters = words.flatMap((word) => letterNamed(word) ?? []);
  return letters.length === words.length ? letters : [];
}

/** @param {FloodPosition} position */
function whichLetter(position) {
  const letters = position.board.letters.map((name) => new Letter(name));
  return new Refusal(say("Name a letter. The board has {letters}.", { letters }));
}

/** @param {FloodPosition} before @param {FloodPosition} after */
function wouldTake(before, { held, board, solved }) {
  const gained = [...held.region].filter((square) => !before.held.region.has(square));
  const facts = { letter: new Letter(held.letter), gain: gained.length, squares: inRuns(gained) };
  if (!gained.length) return say("{letter}: would gain nothing.", facts);
  const line = say("{letter}: would gain {gain}: {squares}.", facts);
  if (solved) return sentences(line, say("That covers the board."));
  if (board.lettersLeft(held).has(held.letter)) return line;
  return sentences(line, say("That is the last of its letter."));
}

/** @param {FloodPosition} position @param {Square} square */
function areaAt(position, square) {
  const area = position.board.patchAt.get(square) ?? [];
  const around = [...position.board.grid.around(area)];
  const others = around.filter((other) => !position.held.region.has(other));
  const line = plural(
    "Area {letter}, {n} square: {squares}.",
    "Area {letter}, {n} squares: {squares}.",
    area.length,
    { letter: position.letterAt(square), squares: inRuns(area) },
  );
  const touches = others.length < around.length ? say("It touches your region.") : NOTHING;
  return [sentences(line, touches), ...touchedBy(position, others)];
}

/** @param {FloodPosition} position @param {Square[]} outside */
function touchedBy(position, outside) {
  return position.board.letters.flatMap((name) => {
    const found = outside.filter((square) => square.mark === name);
    const facts = { letter: new Letter(name), squares: inRuns(found) };
    return found.length ? [say("Touched by {letter}: {squares}.", facts)] : [];
  });
}

/** @param {FloodPosition} position @param {string} name */
function whereLetter(position, name) {
  const { board, held } = position;
  if (!board.letters.includes(name)) throw notOnBoard(board, name);
  const found = board.grid.squares.filter((each) => each.mark === name && !held.region.has(each));
  const facts = { letter: new Letter(name), squares: inRuns(found) };
  const line = found.length
    ? plural(
        "{letter}, {n} square: {squares}.",
        "{letter}, {n} squares: {squares}.",
        found.length,
        facts,
      )
    : say("{letter}: none outside your region.", facts);
  return name === held.letter ? sentences(line, say("Your region is {letter}.", facts)) : line;
}
