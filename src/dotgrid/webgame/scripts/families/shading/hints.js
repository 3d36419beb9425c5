// What a shading game's hints reason with. Its sentences follow puzzles/lits/hints/.

HINTERS.shading = (session, guide) => {
  const board = /** @type {ShadingPosition} */ (session.play.start).board;
  return new MarkHinter(session, guide, {
    needs: board.regions.map(pieceNeeded),
    solved: say("Every region has its piece, and every rule holds."),
    searched: (isOnly) =>
      isOnly
        ? say("No short reason was found, but a full search leaves only one piece there.")
        : say("An answer that keeps your marks has this piece, and there may be others."),
    marks: marksInTurn,
    answerIn: (text) => [new Move("shade", session.notation.squares(text))],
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

/** @param {Region} region @returns {Need<ShadingPosition>} */
function pieceNeeded(region) {
  /** @type {WeakMap<ShadingPosition, Move[]>} */
  const known = new WeakMap();
  const name = region.name;
  return {
    ways(position) {
      const blank = position.blank(region);
      if (position.having("shade", region.squares).length >= position.board.quota) return null;
      const ways =
        known.get(position) ??
        [...fitting(position, region)].map(
          ({ squares }) => new Move("shade", blank.filter((square) => squares.includes(square))),
        );
      known.set(position, ways);
      return ways;
    },
    lack: say("Now no piece fits region {region}.", { region: name }),
    inferences: [
      (ways) => {
        const squares = ways[0].squares.filter((s) => ways.every((way) => way.squares.includes(s)));
        if (!squares.length) return null;
        const all = squares.length > 1 ? allOf(squares) : squares;
        const why = say("Every piece that fits covers {squares}.", { squares: all });
        return {
          step: new Move("shade", squares),
          link: say("Region {region}: {squares} must be shaded.", { region: name, squares }),
          reason: { where: lookAtRegion(region), why },
        };
      },
      (ways, position) => {
        const covered = new Set(ways.flatMap((way) => way.squares));
        const squares = position.blank(region).filter((square) => !covered.has(square));
        const link = say("Region {region}: {squares} must stay empty.", { region: name, squares });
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
