// What a shading game's hints reason with. Its sentences follow puzzles/lits/hints/.

/** Nobody checks a piece against more of a neighbour's pieces than this. */
const MOST_PIECES_TRIED = 12;

HINTERS.shading = (session, guide) => {
  const board = /** @type {ShadingPosition} */ (session.play.start).board;
  return new MarkHinter(session, guide, {
    needs: board.regions.map((region) => {
      const lack = say("Now no piece fits region {region}.", { region: region.name });
      return pieceNeeded(region, legalPieces, lack);
    }),
    closerNeeds: board.regions.map((region) => {
      const lack = say("Now no legal piece is left for region {region}.", { region: region.name });
      return pieceNeeded(region, viablePieces, lack);
    }),
    summary: (links) =>
      plural(
        "Follow {n} step, starting in region {region}.",
        "Follow {n} steps, starting in region {region}.",
        links.length,
        { region: /** @type {Region} */ (board.regionAt.get(links[0].step.squares[0])).name },
      ),
    solved: say("Every region has its piece, and every rule holds."),
    searched: (isOnly) =>
      isOnly
        ? say("No short reason was found, but a full search leaves only one piece there.")
        : say("An answer that keeps your marks has this piece, and there may be others."),
    marks: marksInTurn,
    answerIn: (text) => [new Move("shade", parseSquares(text, board.grid))],
    keeps: (answer, { verb, squares }) =>
      squares.every((square) => answer.answer().has(square) === (verb === "shade")),
    isOpen: (position, square) => openSquares(position).includes(square),
    fault: (position) =>
      position.ruleset.midgameRules.flatMap((name) => [
        ...SHADING_RULES[name](board, position.answer()),
      ])[0],
    cutOff: splitNetwork,
    told: ({ verb, squares }) =>
      verb === "shade"
        ? say("Shade {squares}.", { squares })
        : say("Note {squares} as empty.", { squares }),
    lookAt: (square) => lookAtRegion(/** @type {Region} */ (board.regionAt.get(square))),
    wrongAt(square, count) {
      const region = board.regionAt.get(square)?.name;
      return plural(
        "{n} mark of yours is wrong. Look at {place}.",
        "{n} marks of yours are wrong. For one, look at {place}.",
        count,
        { place: region ? say("region {region}", { region }) : say("square {square}", { square }) },
      );
    },
  });
};

/** @param {Region} region */
function lookAtRegion({ name }) {
  return say("Look at region {region}.", { region: name });
}

/**
 * A note is taken back sooner than a shaded square.
 * @param {ShadingPosition} position
 */
function marksInTurn(position) {
  const last = position.last();
  return ["shade", "empty"].flatMap((verb) =>
    position.moves
      .filter((move) => move.verb === verb)
      .flatMap((move) => move.squares.filter((square) => last.get(square) === move))
      .map((square) => new Move(verb, [square])),
  );
}

/** @param {ShadingPosition} position @param {Region} region */
function legalPieces(position, region) {
  return [...fitting(position, region)];
}

/**
 * Those that leave each neighbour a legal piece, and that a path can join to all the others.
 * @param {ShadingPosition} position @param {Region} region
 */
function viablePieces(position, region) {
  const { board } = position;
  const neighbours = regionsBeside(board, region)
    .filter((other) => position.unfilled().includes(other))
    .map((other) => legalPieces(position, other))
    .filter(({ length }) => length && length <= MOST_PIECES_TRIED);
  const passable = [...position.answer(), ...openSquares(position)];
  const parts = board.grid.areas(passable.filter((it) => board.regionAt.get(it) !== region));
  return legalPieces(position, region).filter(({ shape, squares }) => {
    const around = board.grid.around(squares);
    const crowds = neighbours.some((pieces) =>
      pieces.every(
        (other) =>
          (other.shape === shape && among(other.squares, around).length) ||
          makesBlock(position, [...squares, ...other.squares]),
      ),
    );
    const reached = new Set(parts.filter((part) => part.some((it) => around.has(it))).flat());
    const isApart = (/** @type {Region} */ other) =>
      !other.squares.some((it) => reached.has(it)) ||
      other.squares.some((it) => position.answer().has(it) && !reached.has(it));
    return !crowds && !board.regions.some((other) => other !== region && isApart(other));
  });
}

/**
 * @param {Region} region @param {typeof legalPieces} pieces @param {Line} lack
 * @returns {Need<ShadingPosition>}
 */
function pieceNeeded(region, pieces, lack) {
  /** @type {WeakMap<ShadingPosition, Move[]>} */
  const known = new WeakMap();
  /** @param {Move} step */
  const link = ({ verb, squares }) =>
    verb === "shade"
      ? say("Region {region}: {squares} must be shaded.", { region: region.name, squares })
      : say("Region {region}: {squares} must stay empty.", { region: region.name, squares });
  return {
    ways(position) {
      const blank = position.blank(region);
      if (position.having("shade", region.squares).length >= position.board.quota) return null;
      const ways =
        known.get(position) ??
        pieces(position, region).map(
          ({ squares }) => new Move("shade", blank.filter((square) => squares.includes(square))),
        );
      known.set(position, ways);
      return ways;
    },
    lack,
    inferences: [
      (ways) => {
        const squares = ways[0].squares.filter((s) => ways.every((way) => way.squares.includes(s)));
        if (!squares.length) return null;
        const all = squares.length > 1 ? allOf(squares) : squares;
        const why = say("Every piece that fits covers {squares}.", { squares: all });
        return {
          step: new Move("shade", squares),
          link,
          reason: { where: lookAtRegion(region), why },
        };
      },
      (ways, position) => {
        const covered = new Set(ways.flatMap((way) => way.squares));
        const squares = position.blank(region).filter((square) => !covered.has(square));
        return squares.length ? { step: new Move("empty", squares), link } : null;
      },
    ],
  };
}

/**
 * Names the nearest two shaded squares that can never be joined.
 * @param {ShadingPosition} position
 */
function splitNetwork(position) {
  const shaded = position.answer();
  const [first, ...others] = position.board.grid
    .areas([...shaded, ...openSquares(position)])
    .map((area) => among(area, shaded))
    .filter((area) => area.length);
  if (!others.length) return null;
  /** @param {Square[]} pair */
  const apart = ([a, b]) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
  const [square, other] = others[0]
    .flatMap((a) => first.map((b) => [a, b]))
    .reduce((best, pair) => (apart(pair) < apart(best) ? pair : best));
  return say("Now {square} has no path to {other}.", { square, other });
}
