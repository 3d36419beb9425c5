// A shading board as a game, and its commands. Follows puzzles/shading/play.py.

FAMILIES.shading = (notation, details) => ({
  start: new ShadingPosition(details, new ShadingBoard(notation.grid, details), []),
  commands: SHADING_COMMANDS,
  face: new ShadingFace(),
  implied: () => "shade",
  parseMove(text) {
    const [verb, ...names] = text.split(" ");
    const squares = notation.squares(names.join(" "));
    const isMove = Object.hasOwn(SHADING_WORDS.states, verb) && squares.length;
    return isMove ? new Move(verb, squares) : null;
  },
});

const NONE = say("There are none.");

/** @type {Runs<Scene<ShadingPosition>>} */
const SHADING_COMMANDS = {
  shade: (scene, text) => mark(scene, "shade", text, say("Already shaded. Nothing changed.")),
  clear: (scene, text) => mark(scene, "clear", text, say("Already blank. Nothing changed.")),
  empty: (scene, text) => mark(scene, "empty", text, say("Already marked empty. Nothing changed.")),

  /** The regions with the fewest blank squares come first, as they are the easiest. */
  options({ position }) {
    const lines = position
      .unfilled()
      .map(({ name, squares }) => ({
        region: name,
        count: position.having("shade", squares).length,
        size: position.board.quota,
        blank: position.having("clear", squares).length,
      }))
      .sort((a, b) => a.blank - b.blank)
      .map((facts) => say("Region {region}: {count} of {size} shaded, {blank} blank.", facts));
    return lines.length ? firstFew(lines) : [say("Every region is filled.")];
  },

  region(scene, text) {
    const [position, named] = [scene.position, regionNamed(scene, text) ?? scene.cursor];
    if (typeof named === "string") return lettered(position, named);
    const region = position.board.regionAt.get(named);
    return region ? described(position, region) : [position.at(named)];
  },

  find({ position, notation, grid }, text) {
    const word = notation.tokens(text).join(" ");
    const [letter, holes] = [notation.letterNamed(word), position.board.holes];
    if (letter) return lettered(position, letter);
    const line = new Map([
      ["shaded", SHADING_WORDS.shaded(position.having("shade"))],
      ["empty", SHADING_WORDS.empty(position.having("empty"))],
      ["holes", holes.length ? say("Holes: {squares}.", { squares: inRuns(holes) }) : NOTHING],
      ["walls", position.walls(grid.squares)],
    ]).get(word);
    if (!line) throw new Refusal(say("Find a letter, or shaded, empty, holes or walls."));
    return [line.spans.length ? line : NONE];
  },
};

/**
 * @param {Scene<ShadingPosition>} scene
 * @param {string} verb @param {string} text @param {Line} already
 */
function mark(scene, verb, text, already) {
  const changed = squaresNamed(scene, text).filter((each) => scene.position.state(each) !== verb);
  if (!changed.length) throw new Refusal(already);
  return scene.make(new Move(verb, inOrder(new Set(changed))));
}

/** @param {ShadingPosition} position @param {Region} region */
function described(position, region) {
  const [{ board }, { squares }] = [position, region];
  const [piece, blank] = [position.pieces().get(region), position.having("clear", squares)];
  const none = position.having("shade", squares).length ? NOTHING : say("None shaded.");
  const isBegun = blank.length && blank.length < squares.length;
  const rest = isBegun ? say("Blank: {squares}.", { squares: inRuns(blank) }) : NOTHING;
  const around = board.grid.around(squares);
  const regions = board.regions
    .filter((other) => other.squares.some((square) => around.has(square)))
    .map((other) => say("region {region}", { region: other.name }));
  return [
    sentences(extent(region), position.walls(squares)),
    piece
      ? sentences(SHADING_WORDS.finished([piece.shape]), position.marked(squares))
      : sentences(none, position.marked(squares), rest),
    ...(regions.length ? [say("Touches {regions}.", { regions })] : []),
  ];
}

/** @param {Region} region */
function extent({ name, squares }) {
  return plural(
    "Region {region}, {n} square: {squares}.",
    "Region {region}, {n} squares: {squares}.",
    squares.length,
    { region: name, squares: inRuns(squares) },
  );
}

/**
 * The pieces of this shape, or else the regions of this letter.
 * @param {ShadingPosition} position @param {string} name
 */
function lettered(position, name) {
  const letter = new Letter(name);
  if ([...position.board.shapes.values()].includes(name)) {
    const lines = [...position.pieces()]
      .filter(([, piece]) => piece.shape === name)
      .map(([region, piece]) => {
        const facts = { shape: letter, region: region.name, squares: inRuns(piece.squares) };
        return say("{shape} piece in region {region}: {squares}.", facts);
      });
    return lines.length ? lines : [NONE];
  }
  const regions = position.board.regions.filter((region) => region.letter === name);
  if (!regions.length) throw new Refusal(say("There is no region {letter}.", { letter }));
  if (regions.length === 1) return described(position, regions[0]);
  return regions.map((region) => sentences(extent(region), position.marked(region.squares)));
}
