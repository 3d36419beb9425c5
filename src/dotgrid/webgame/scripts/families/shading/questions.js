// What a sighted solver sees at a glance. Follows puzzles/shading/play_questions.py.

/** More pieces than these cannot be kept in mind, so they wait for `more`. */
const MOST_NAMED = 4;

/** @type {Runs<Scene<ShadingPosition>>} */
const SHADING_QUESTIONS = {
  fits(scene, text) {
    const [position, region] = [scene.position, oneRegion(scene, text)];
    if (position.pieces().has(region)) return [position.progress(region)];
    const pieces = [...fitting(position, region)];
    if (!pieces.length) return [say("No piece fits region {region}.", { region: region.name })];
    const [first, ...rest] = piecesListed(pieces);
    const which = text ? NOTHING : say("Region {region}.", { region: region.name });
    return [sentences(which, first), ...rest];
  },

  shapes(scene, text) {
    const region = oneRegion(scene, text);
    const lines = piecesBeside(scene.position, region).map(({ name, shape, touched }) => {
      const facts = { region: name, shape: new Letter(shape), squares: inRuns(touched) };
      return say("Region {region}: {shape} piece, beside {squares}.", facts);
    });
    const none = say("No finished piece touches region {region}.", { region: region.name });
    return lines.length ? lines : [none];
  },

  blocks(scene, text) {
    const position = scene.position;
    const squares = text ? position.blank(oneRegion(scene, text)) : openSquares(position);
    const found = squares.filter((square) => makesBlock(position, [square]));
    if (!found.length) return [say("No open square would make a block.")];
    return [say("Would make a block: {squares}.", { squares: inRuns(found) })];
  },

  /** The group with the fewest ways out comes first, as it tells the most. */
  groups({ position, grid }) {
    if (!position.answer().size) return [say("None shaded.")];
    const free = new Set(openSquares(position).filter((square) => !makesBlock(position, [square])));
    const lines = grid
      .areas(position.answer())
      .map((group) => ({ group, ways: among([...grid.around(group)], free) }))
      .sort((a, b) => a.ways.length - b.ways.length)
      .map(({ group, ways }) => {
        const facts = { first: group[0], squares: inRuns(ways) };
        const n = group.length;
        const name = plural("{n} square from {first}.", "{n} squares from {first}.", n, facts);
        if (ways.length) return sentences(name, say("Can grow: {squares}.", facts));
        return position.solved ? name : sentences(name, say("Cannot grow."));
      });
    return [plural("{n} group.", "{n} groups.", lines.length), ...firstFew(lines)];
  },
};

/** @param {{ shape: string, squares: Square[] }[]} pieces @returns {Line[]} */
function piecesListed(pieces) {
  const shared = pieces[0].squares.filter((s) => pieces.every((p) => p.squares.includes(s)));
  if (pieces.length === 1) {
    const facts = { shape: new Letter(pieces[0].shape), squares: inRuns(shared) };
    return [say("Only {shape} fits: {squares}.", facts)];
  }
  const head = sentences(
    plural("{n} piece fits.", "{n} pieces fit.", pieces.length),
    shared.length ? say("All use {squares}.", { squares: inRuns(shared) }) : NOTHING,
  );
  const lines = pieces.map(({ shape, squares }) => {
    const own = squares.filter((square) => !shared.includes(square));
    const facts = { shape: new Letter(shape), squares: inRuns(own) };
    if (shared.length) return say("{shape} adds {squares}.", facts);
    return say("{shape}: {squares}.", facts);
  });
  if (lines.length <= MOST_NAMED) return [head, ...lines];
  const shapes = [...new Set(pieces.map(({ shape }) => shape))].sort().map((s) => new Letter(s));
  return [sentences(head, say("Shapes: {shapes}. Type more.", { shapes })), CUT, ...lines];
}

/** @param {ShadingBoard} board @param {string} letter */
function regionsLettered(board, letter) {
  const regions = board.regions.filter((region) => region.letter === letter);
  if (regions.length) return regions;
  throw new Refusal(say("There is no region {letter}.", { letter: new Letter(letter) }));
}

/**
 * By its letter or by a square in it, or else the cursor's.
 * @param {Scene<ShadingPosition>} scene @param {string} text
 */
function oneRegion(scene, text) {
  const board = scene.position.board;
  const named = regionNamed(scene, text.replace(/^region/, "")) ?? scene.cursor;
  if (named instanceof Square) {
    const region = board.regionAt.get(named);
    if (!region) throw new Refusal(scene.position.at(named));
    return region;
  }
  const [region, ...others] = regionsLettered(board, named);
  if (!others.length) return region;
  const facts = { letter: new Letter(named), square: region.squares[0] };
  const which = say("Several regions are {letter}. Name a square in one, like {square}.", facts);
  throw new Refusal(which);
}

/** @param {ShadingBoard} board @param {Region} region */
function regionsBeside(board, region) {
  const around = board.grid.around(region.squares);
  return board.regions.filter((other) => among(other.squares, around).length);
}

/** @param {ShadingPosition} position */
function openSquares(position) {
  return position.unfilled().flatMap((region) => position.blank(region));
}

/** @param {ShadingPosition} position @param {Square[]} added */
function makesBlock(position, added) {
  /** @param {number} row @param {number} column */
  const isShaded = (row, column) => {
    const square = position.board.grid.at(row, column);
    return square && (position.answer().has(square) || added.includes(square));
  };
  return added.some(({ row, column }) =>
    [row - 1, row + 1].some((r) =>
      [column - 1, column + 1].some(
        (c) => isShaded(r, column) && isShaded(row, c) && isShaded(r, c),
      ),
    ),
  );
}

/**
 * Each finished piece that touches the region, with the squares that it touches.
 * @param {ShadingPosition} position @param {Region} region
 */
function piecesBeside(position, region) {
  return regionsBeside(position.board, region).flatMap((other) => {
    const piece = position.pieces().get(other);
    const touched = among(region.squares, position.board.grid.around(piece?.squares ?? []));
    return piece && touched.length ? [{ name: other.name, shape: piece.shape, touched }] : [];
  });
}

/**
 * The pieces that keep the player's marks and break no rule at once, in reading order.
 * @param {ShadingPosition} position @param {Region} region
 */
function* fitting(position, region) {
  const { board, ruleset } = position;
  const room = new Set(region.squares.filter((square) => position.state(square) !== "empty"));
  const begun = position.having("shade", region.squares);
  const beside = piecesBeside(position, region);
  const ways = [...ruleset.shapes].sort(([a], [b]) => (String(a) < String(b) ? -1 : 1));
  for (const { row, column } of room) {
    for (const [offsets, shape] of ways) {
      const left = column - offsets[0][1];
      const laid = offsets.flatMap(
        ([down, across]) => board.grid.at(row + down, left + across) ?? [],
      );
      const squares = among(laid, room);
      const meets = beside.filter(({ touched }) => touched.some((near) => squares.includes(near)));
      if (
        squares.length === offsets.length &&
        begun.every((square) => squares.includes(square)) &&
        board.isJoined(squares) &&
        !makesBlock(position, squares) &&
        !meets.some((piece) => piece.shape === shape)
      ) {
        yield { shape, squares };
      }
    }
  }
}
