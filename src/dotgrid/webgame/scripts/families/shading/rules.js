// The rules that a kind of shading may list, by their names in Python's shading and rules modules.

/** @type {Record<string, (board: ShadingBoard, shaded: Set<Square>) => Iterable<Problem>>} */
const SHADING_RULES = {
  /** A hole is never shaded. */
  *holes(board, shaded) {
    const squares = among(board.holes, shaded);
    if (squares.length) {
      yield problem("hole", squares, say("A hole is shaded: {squares}.", { squares }));
    }
  },

  /** Every region has its quota. A game asks only once none has too few. */
  counts: (board, shaded) => SHADING_RULES.excess(board, shaded),

  /** No region has more than its quota. */
  *excess({ regions, quota }, shaded) {
    for (const region of regions) {
      const squares = among(region.squares, shaded);
      if (squares.length <= quota) continue;
      const text = say(
        "Region {region}: {count} shaded, and it takes only {quota}. Shaded: {squares}.",
        { region: region.name, count: squares.length, quota, squares },
      );
      yield problem("too-many", squares, text);
    }
  },

  /** A region's shaded squares are joined side to side, and not across a wall. */
  *split_pieces(board, shaded) {
    for (const region of board.regions) {
      const squares = among(region.squares, shaded);
      if (squares.length !== board.quota || board.isJoined(squares)) continue;
      const facts = { region: region.name, squares };
      const text =
        board.grid.areas(squares).length === 1
          ? say("Region {region}: a wall splits {squares}.", facts)
          : say("Region {region}: {squares} are not joined side to side.", facts);
      yield problem("split-piece", squares, text);
    }
  },

  /** No 2 by 2 block is all shaded. */
  *blocks(board, shaded) {
    for (const { row, column } of inOrder(shaded)) {
      const rows = board.grid.rows.slice(row, row + 2);
      const squares = rows.flatMap((each) => each.slice(column, column + 2));
      if (among(squares, shaded).length < 4) continue;
      const text = say("Block: {squares}. A 2 by 2 block is all shaded.", { squares });
      yield problem("block", squares, text);
    }
  },

  /** Pieces that share a side differ in shape. */
  *same_shapes(board, shaded) {
    const pieces = [...piecesOf(board, shaded).values()];
    for (const [index, { shape, squares: first }] of pieces.entries()) {
      for (const { shape: other, squares: second } of pieces.slice(index + 1)) {
        const touch = other === shape && sharedSide(first, second);
        if (!touch) continue;
        const text = say(
          "Two {shape} pieces share a side at {touch}: {first} and {second}.",
          { shape: new Letter(shape), touch, first, second },
        );
        yield problem("same-shape", [...first, ...second], text);
      }
    }
  },

  /** All shaded squares form one network. */
  *network(board, shaded) {
    const groups = board.grid.areas(shaded);
    if (groups.length < 2) return;
    const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
    const squares = inOrder(groups.filter((group) => group !== largest).flat());
    const text = say("The shading is in {count} groups. Cut off from the largest: {squares}.", {
      count: groups.length,
      squares,
    });
    yield problem("disconnected", squares, text);
  },
};

/** @param {Square[]} squares @param {Set<Square>} shaded */
function among(squares, shaded) {
  return squares.filter((square) => shaded.has(square));
}

/**
 * Each region's shaded squares, where they make a whole shape.
 * @param {ShadingBoard} board @param {Set<Square>} shaded
 */
function piecesOf(board, shaded) {
  /** @type {Map<Region, {shape: string, squares: Square[]}>} */
  const pieces = new Map();
  for (const region of board.regions) {
    const squares = among(region.squares, shaded);
    const shape = board.shapeOf(squares);
    if (shape) pieces.set(region, { shape, squares });
  }
  return pieces;
}

/**
 * The squares on either side of the first side that two pieces share.
 * @param {Square[]} first @param {Square[]} second Both in reading order.
 */
function sharedSide(first, second) {
  for (const a of first) {
    const b = second.find((b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1);
    if (b) return [a, b];
  }
  return null;
}
