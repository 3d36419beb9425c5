// A flood game at one moment. Follows puzzles/flood/play_position.py.

const WAY_BACK = say("You can undo or restart.");

/** @implements {Position} */
class FloodPosition {
  /**
   * @param {FloodBoard} board @param {Flooded} held @param {string} played
   * @param {number[]} sizes The region's size at the start, and after each letter played.
   */
  constructor(board, held, played, sizes) {
    this.board = board;
    this.held = held;
    this.played = played;
    this.sizes = sizes;
    this.solved = !held.border.size;
    this.status = this.solved ? "solved" : "unfinished";
    this.covered = { size: held.region.size, area: board.grid.squares.length };
  }

  /** @param {Move} move */
  after({ marks: [letter] }) {
    const { board, played } = this;
    if (this.solved) throw alreadyCovered();
    if (!board.letters.includes(letter)) throw notOnBoard(board, letter);
    if (letter === this.held.letter) {
      const same = say("Your region is already {letter}.", { letter: new Letter(letter) });
      throw new Refusal(sentences(same, say("Choose another letter.")));
    }
    if (played.length === board.limit) {
      const limit = plural("The limit is {n} move.", "The limit is {n} moves.", played.length);
      throw new Refusal(sentences(limit, WAY_BACK));
    }
    const held = board.after(this.held, letter);
    return new FloodPosition(board, held, played + letter, [...this.sizes, held.region.size]);
  }

  /** @param {FloodPosition} before @param {Move[]} moves @param {boolean} undone */
  told(before, moves, undone) {
    const letters = moves.map((move) => new Letter(move.marks[0]));
    if (undone) return waysToTell([say("Undid {letters}.", { letters })], [this.standing()]);
    const deeds = [say("{letters}.", { letters }), plural("{n} move.", "{n} moves.", moves.length)];
    if (this.solved) return waysToTell(deeds, [this.finish()]);
    const gain = this.covered.size - before.covered.size;
    const gained = say("Gained {gain}. {size} of {area}.", { gain, ...this.covered });
    return waysToTell(deeds, [sentences(gained, this.movesLeft())]);
  }

  finish() {
    const [moves, bounds] = [this.played.length, this.board.minimum];
    if (!bounds) return this.standing();
    const [least, most] = [bounds[0], Math.min(bounds[1], moves)];
    if (moves === least) {
      return plural("Solved in {n} move, the minimum.", "Solved in {n} moves, the minimum.", moves);
    }
    const minimum =
      least === most
        ? say("The minimum is {least}.", { least })
        : say("The minimum is between {least} and {most}.", { least, most });
    return sentences(this.standing(), minimum);
  }

  movesLeft() {
    if (this.board.limit === null) return NOTHING;
    return plural("{n} move left.", "{n} moves left.", this.board.limit - this.played.length);
  }

  standing() {
    if (this.solved) {
      return plural("Solved in {n} move.", "Solved in {n} moves.", this.played.length);
    }
    const letter = new Letter(this.held.letter);
    const region = say("Your region: {letter}, {size} of {area}.", { letter, ...this.covered });
    return sentences(region, this.movesLeft());
  }

  check() {
    if (this.solved) return [this.standing()];
    const unfinished = plural(
      "Unfinished: {size} of {area} squares after {n} move.",
      "Unfinished: {size} of {area} squares after {n} moves.",
      this.played.length,
      this.covered,
    );
    return [unfinished];
  }

  written() {
    return [...this.played].join(" ");
  }

  log() {
    const [letter, size] = [new Letter(this.board.start.letter), this.sizes[0]];
    const moves = [...this.played].map((name, index) => {
      const facts = { number: index + 1, letter: new Letter(name), size: this.sizes[index + 1] };
      return say("Move {number}: {letter}, size {size}.", facts);
    });
    return [say("Start: {letter}, size {size}.", { letter, size }), ...moves];
  }

  /** @param {Line} label @param {Square[]} squares @param {boolean} compact */
  along(label, squares, compact) {
    const yours = squares.filter((square) => this.held.region.has(square));
    if (yours.length === squares.length) {
      return say("{label}: all yours, {letter}.", { label, letter: new Letter(this.held.letter) });
    }
    const letters = squares.map((square) => this.letterAt(square));
    const marks = compact ? letters.map((letter) => letter.name).join("") : letters;
    const held = yours.length ? say("Yours: {squares}.", { squares: inRuns(yours) }) : NOTHING;
    return sentences(say("{label}: {marks}.", { label, marks }), held);
  }

  /** @param {Square} square */
  at(square) {
    const facts = { square, letter: this.letterAt(square) };
    if (this.held.region.has(square)) return say("{square}: {letter}, yours.", facts);
    if (this.held.border.has(square)) return say("{square}: {letter}, touches your region.", facts);
    return say("{square}: {letter}.", facts);
  }

  /**
   * The letter that the square has now.
   * @param {Square} square
   */
  letterAt(square) {
    return new Letter(this.held.region.has(square) ? this.held.letter : square.mark);
  }
}

function alreadyCovered() {
  return new Refusal(sentences(say("The board is covered."), WAY_BACK));
}

/** @param {FloodBoard} board @param {string} name */
function notOnBoard(board, name) {
  const lack = say("The board has no {letter}.", { letter: new Letter(name) });
  const letters = board.letters.map((each) => new Letter(each));
  return new UnknownLetter(sentences(lack, say("It has {letters}.", { letters })));
}
