// What a player can ask about the squares of a LITS game. Follows puzzles/lits/play_looks.py.

class LitsLooks {
  /** @param {LitsPlay} play @param {Move[]} moves */
  constructor(play, moves) {
    this.play = play;
    this.board = play.board;
    this.moves = moves;
    /**
     * Worked out on first use, since a replay passes through many positions.
     * @type {{verbs: Map<Square | Letter, string>, shading: Shading} | null}
     */
    this.known = null;
  }

  get facts() {
    if (!this.known) {
      const verbs = new Map(this.moves.flatMap(({ verb, things }) => things.map((s) => [s, verb])));
      const shaded = this.board.grid.squares.filter((square) => verbs.get(square) === "shade");
      this.known = { verbs, shading: new Shading(this.board, new Set(shaded)) };
    }
    return this.known;
  }

  get shading() {
    return this.facts.shading;
  }

  /**
   * The last thing done to a square.
   * @param {Square} square
   */
  state(square) {
    return this.facts.verbs.get(square) ?? "clear";
  }

  /** @param {string} state @param {Square[]} squares */
  having(state, squares = this.board.grid.squares) {
    return squares.filter((square) => this.state(square) === state);
  }

  /** @param {Region} region */
  progress(region) {
    const [shape, count] = [this.shading.shapes.get(region), this.shading.within(region).length];
    if (!shape) return new Message("region-count", { region: region.name, count });
    return new Message("region-piece", { region: region.name, shape: new Letter(shape) });
  }

  /** @param {Message} label @param {Square[]} squares @param {boolean} compact */
  along(label, squares, compact) {
    const parts = stretches(squares, (a, b) => a.mark === b.mark);
    const marks = parts.map((part) => part.map((square) => square.mark).join("")).join(" ");
    const line = compact
      ? [new Message("marks", { label, marks })]
      : [new Message("label", { label }), ...parts.map((part) => this.stretch(part))];
    return [...line, ...this.walls(squares), ...this.marked(squares)];
  }

  /** @param {Square[]} squares */
  stretch(squares) {
    const region = this.board.regionAt.get(squares[0])?.name;
    return new Message(region ? "stretch" : "hole-stretch", { squares: runs(squares), region });
  }

  /** @param {Square[]} squares */
  walls(squares) {
    const near = this.board.walls.filter((wall) => wall.some((side) => squares.includes(side)));
    return near.map(([first, second]) => new Message("wall", { first, second }));
  }

  /** @param {Square[]} squares */
  marked(squares) {
    const [shaded, empty] = [this.having("shade", squares), this.having("empty", squares)];
    return [...listed("shaded", shaded), ...listed("empty", empty)];
  }

  /**
   * What stands between two neighbours.
   * @param {Square} square
   * @param {Square} other
   */
  between(square, other) {
    if (square.mark !== other.mark) return "border";
    return this.board.hasWall(square, other) ? "wall" : "";
  }

  /** @param {Square} square */
  at(square) {
    const region = this.board.regionAt.get(square);
    const state = new Message(`state-${this.state(square)}`);
    if (!region) {
      const name = this.state(square) === "clear" ? "square-hole" : "square-hole-marked";
      return [new Message(name, { square, state })];
    }
    const lines = ["border", "wall"].flatMap((line) => {
      const sides = Object.keys(SIDES).flatMap((side) => {
        const other = this.board.grid.step(square, side);
        return onlyIf(other && this.between(square, other) === line, new Message(`side-${side}`));
      });
      return onlyIf(sides.length, new Message(`${line}s`, { sides }));
    });
    return [new Message("square", { square, state, region: region.name }), ...lines];
  }

  /** @param {Square} origin @param {Square} square */
  beside(origin, square) {
    const region = this.board.regionAt.get(square);
    if (!region) return this.at(square);
    const [line, state] = [
      this.between(origin, square),
      new Message(`state-${this.state(square)}`),
    ];
    const name = line ? `over-${line}` : "same-region";
    return [new Message(name, { square, state, region: region.name })];
  }

  /** @param {Square | null} square @param {Square} cursor */
  region(square, cursor) {
    const region = this.board.regionAt.get(square ?? cursor);
    if (!region) return [this.at(square ?? cursor)];
    const shape = this.shading.shapes.get(region);
    const blank = this.having("clear", region.squares);
    const around = this.board.grid.around(region.squares);
    const regions = this.board.regions
      .filter((other) => other.squares.some((each) => around.has(each)))
      .map((other) => new Message("region-name", { region: other.name }));
    return [
      [this.extent(region), ...this.walls(region.squares)],
      [
        ...onlyIf(!this.shading.within(region).length, new Message("none-shaded")),
        ...(shape ? [new Message("piece", { shape: new Letter(shape) })] : []),
        ...this.marked(region.squares),
        ...listed("blank", shape || blank.length === region.squares.length ? [] : blank),
      ],
      ...onlyIf(regions.length, [new Message("touches", { regions })]),
    ];
  }

  /** @param {Region} region */
  extent({ name, squares }) {
    return new Message("region", { region: name, count: squares.length, squares: runs(squares) });
  }

  /** @param {string} word */
  find(word) {
    const letter = this.play.notation.letterNamed(word);
    if (letter) return this.findLetter(letter);
    const line = new Map([
      ["shaded", listed("shaded", this.having("shade"))],
      ["empty", listed("empty", this.having("empty"))],
      ["holes", listed("holes", this.board.holes)],
      ["walls", this.walls(this.board.grid.squares)],
    ]).get(word);
    if (!line) throw new Refusal("find-what");
    return [line.length ? line : [new Message("none-found")]];
  }

  /** @param {string} name */
  findLetter(name) {
    const letter = new Letter(name);
    if ([...this.board.shapes.values()].includes(name)) {
      const lines = [...this.shading.shapes].flatMap(([region, shape]) => {
        const values = {
          shape: letter,
          region: region.name,
          squares: runs(this.shading.within(region)),
        };
        return onlyIf(shape === name, [new Message("found-piece", values)]);
      });
      return lines.length ? lines : [[new Message("none-found")]];
    }
    const regions = this.board.regions.filter((region) => region.letter === name);
    if (!regions.length) throw new Refusal("no-region", { letter });
    if (regions.length === 1) return this.region(null, regions[0].squares[0]);
    return regions.map((region) => [this.extent(region), ...this.marked(region.squares)]);
  }

  /** The regions with the fewest blank squares come first, as they are the easiest. */
  options() {
    const regions = this.shading.unfilled.map((region) => ({
      region: region.name,
      count: this.shading.within(region).length,
      blank: this.having("clear", region.squares).length,
    }));
    regions.sort((a, b) => a.blank - b.blank);
    if (!regions.length) return [[new Message("all-filled")]];
    return this.some(regions.map((values) => [new Message("to-fill", values)]));
  }

  /** @param {Line[]} lines */
  some(lines) {
    const count = lines.length - this.play.mostListed;
    const more = onlyIf(count > 0, [new Message("and-more", { count })]);
    return [...lines.slice(0, this.play.mostListed), ...more];
  }
}
