// A shading board as a game, and its commands. Follows puzzles/shading/play.py.

FAMILIES.shading = (grid, details) => ({
  start: new ShadingPosition(details, new ShadingBoard(grid, details), []),
  commands: { ...SHADING_COMMANDS, ...SHADING_QUESTIONS },
  face: new ShadingFace(),
  implied: () => "shade",
  parseMove(text) {
    const [verb, ...names] = text.split(" ");
    const squares = parseSquares(names.join(" "), grid);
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
  maybe: (scene, text) => mark(scene, "maybe", text, say("Already marked maybe. Nothing changed.")),

  /** The regions with the fewest blank squares come first, as they are the easiest. */
  options({ position }) {
    const lines = position
      .unfilled()
      .map((region) => ({
        region: region.name,
        count: position.having("shade", region.squares).length,
        blank: position.blank(region).length,
      }))
      .sort((a, b) => a.blank - b.blank)
      .map((facts) =>
        facts.count
          ? say("Region {region}: {count} shaded, {blank} blank.", facts)
          : say("Region {region}: {blank} blank.", facts),
      );
    return lines.length ? firstFew(lines) : [say("Every region is filled.")];
  },

  region(scene, text) {
    const [position, named] = [scene.position, regionNamed(scene, text) ?? scene.cursor];
    if (typeof named === "string") return lettered(position, named);
    const region = position.board.regionAt.get(named);
    return region ? described(position, region) : [position.at(named)];
  },

  find({ position, grid }, text) {
    const word = tokens(text).join(" ");
    const [letter, holes] = [letterNamed(word), position.board.holes];
    if (letter) return lettered(position, letter);
    const line = new Map([
      ["shaded", SHADING_WORDS.shaded(position.having("shade"))],
      ["empty", SHADING_WORDS.empty(position.having("empty"))],
      ["maybe", SHADING_WORDS.maybe(position.having("maybe"))],
      ["holes", holes.length ? say("Holes: {squares}.", { squares: inRuns(holes) }) : NOTHING],
      ["walls", position.walls(grid.squares)],
    ]).get(word);
    if (!line) throw new Refusal(say("Find a letter, or shaded, empty, maybe, holes or walls."));
    return [line.spans.length ? line : NONE];
  },
};

/**
 * @param {Scene<ShadingPosition>} scene
 * @param {string} verb @param {string} text @param {Line} already
 */
function mark(scene, verb, text, already) {
  const [first, ...rest] = text.split(" ");
  const named =
    first === "region" ? inRegion(scene, verb, rest.join(" ")) : squaresNamed(scene, text);
  const changed = named.filter((each) => scene.position.state(each) !== verb);
  if (!changed.length) throw new Refusal(already);
  return scene.make(new Move(verb, inOrder(new Set(changed))));
}

/**
 * To clear a region is to clear all of it. The other marks go on its blank squares.
 * @param {Scene<ShadingPosition>} scene @param {string} verb @param {string} text
 */
function inRegion(scene, verb, text) {
  const [position, region] = [scene.position, oneRegion(scene, text)];
  if (verb === "clear") return region.squares;
  const blank = position.blank(region);
  const count = blank.length + position.having("shade", region.squares).length;
  const facts = { region: region.name, count };
  if (!blank.length) throw new Refusal(say("Region {region}: no blank square.", facts));
  if (verb === "shade" && count > position.board.quota) {
    const text = say("That would make {count} shaded in region {region}. Name the squares.", facts);
    throw new Refusal(text);
  }
  return blank;
}

/** @param {ShadingPosition} position @param {Region} region */
function described(position, region) {
  const { squares } = region;
  const [piece, blank] = [position.pieces().get(region), position.having("clear", squares)];
  const lines = [sentences(extent(region), position.walls(squares))];
  if (piece) lines.push(sentences(SHADING_WORDS.finished([piece.shape]), position.marked(squares)));
  else if (blank.length < squares.length) {
    const rest = blank.length ? say("Blank: {squares}.", { squares: inRuns(blank) }) : NOTHING;
    lines.push(sentences(position.marked(squares), rest));
  }
  const regions = regionsBeside(position.board, region).map((other) => other.name);
  const n = regions.length;
  const touches = plural("Touches region {regions}.", "Touches regions {regions}.", n, { regions });
  return n ? [...lines, touches] : lines;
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
  const regions = regionsLettered(position.board, name);
  if (regions.length === 1) return described(position, regions[0]);
  return regions.map((region) => sentences(extent(region), position.marked(region.squares)));
}
