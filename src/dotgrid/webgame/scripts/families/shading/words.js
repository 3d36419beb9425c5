// What a shading game says of a move. Where there are several ways, the fullest comes first.
// Follows puzzles/shading/play_words.py.

const SHADING_WORDS = {
  /** @type {Record<string, Line>} */
  states: {
    shade: say("shaded"),
    empty: say("marked empty"),
    maybe: say("marked maybe"),
    clear: say("blank"),
  },
  /** @type {Record<string, Line>} */
  sides: { up: say("above"), left: say("left"), right: say("right"), down: say("below") },

  /** @param {Move} move */
  did(move) {
    const [facts, n] = [{ squares: inRuns(move.squares) }, move.squares.length];
    if (move.verb === "shade") {
      const counted = plural("Shaded {n} square.", "Shaded {n} squares.", n);
      return [say("Shaded {squares}.", facts), counted];
    }
    if (move.verb === "clear") {
      const counted = plural("Cleared {n} square.", "Cleared {n} squares.", n);
      return [say("Cleared {squares}.", facts), counted];
    }
    if (move.verb === "maybe") {
      return [this.maybe(move.squares), plural("Marked {n} maybe.", "Marked {n} maybe.", n)];
    }
    return [this.empty(move.squares), plural("Marked {n} empty.", "Marked {n} empty.", n)];
  },

  /** @param {Move} move */
  undid(move) {
    const [facts, n] = [{ squares: inRuns(move.squares) }, move.squares.length];
    if (move.verb === "shade") {
      const counted = plural("Undid shading {n} square.", "Undid shading {n} squares.", n);
      return [say("Undid shade {squares}.", facts), counted];
    }
    if (move.verb === "clear") {
      const counted = plural("Undid clearing {n} square.", "Undid clearing {n} squares.", n);
      return [say("Undid clear {squares}.", facts), counted];
    }
    const counted = plural("Undid marking {n} square.", "Undid marking {n} squares.", n);
    if (move.verb === "maybe") return [say("Undid maybe {squares}.", facts), counted];
    return [say("Undid empty {squares}.", facts), counted];
  },

  /** @param {string[]} names */
  finished(names) {
    const shapes = names.map((name) => new Letter(name));
    if (shapes.length > 1) return say("Pieces: {shapes}.", { shapes });
    return shapes.length ? say("{shape} piece.", { shape: shapes[0] }) : NOTHING;
  },

  /**
   * A rule that is not named here is told in the checker's words.
   * @param {Problem} fault @param {Region | undefined} region
   */
  broke({ rule, squares, text }, region) {
    const [first, last] = [squares[0], squares[squares.length - 1]];
    const facts = { squares: inRuns(squares), first, last, region: region?.name ?? "" };
    /** @type {Record<string, Line[]>} */
    const ways = {
      hole: [say("Hole shaded: {squares}.", facts), say("Hole shaded: {first}.", facts)],
      "too-many": [
        say("Too many in region {region}: {squares}.", facts),
        say("Too many shaded in region {region}.", facts),
      ],
      "split-piece": [
        say("Piece not joined: {squares}.", facts),
        say("Piece not joined: {first}.", facts),
      ],
      block: [say("Block: {squares}.", facts), say("Block: {first} to {last}.", facts)],
      disconnected: [
        say("Not connected: {squares}.", facts),
        say("Not connected: {first}.", facts),
      ],
    };
    return ways[rule] ?? [text];
  },

  /** @param {string} shape @param {Square[]} touch */
  sameShape(shape, touch) {
    return [inRuns(touch), touch[0]].map((squares) =>
      say("Two {shape} pieces touch: {squares}.", { shape: new Letter(shape), squares }),
    );
  },

  /** @param {Square[]} squares */
  shaded(squares) {
    return squares.length ? say("Shaded: {squares}.", { squares: inRuns(squares) }) : NOTHING;
  },

  /** @param {Square[]} squares */
  maybe(squares) {
    return squares.length ? say("Maybe: {squares}.", { squares: inRuns(squares) }) : NOTHING;
  },

  /** @param {Square[]} squares */
  empty(squares) {
    return squares.length ? say("Marked empty: {squares}.", { squares: inRuns(squares) }) : NOTHING;
  },
};
