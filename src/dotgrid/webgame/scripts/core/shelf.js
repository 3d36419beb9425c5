// A player's sitting: a page's games, and any tutorial in progress. Follows play/shelf.py.

class Shelf {
  /** @param {PuzzleData[]} puzzles @param {number} index @param {Keeper} store */
  constructor(puzzles, index, store) {
    this.puzzles = puzzles;
    this.index = index;
    this.store = store;
    this.numbers = puzzles.map(({ number }, at) => number || at + 1);
    /**
     * Each game that was opened, so that none is lost where storage is refused.
     * @type {Session[]}
     */
    this.games = [];
    /** @type {Tutorial | null} */
    this.tutorial = null;
    /** @type {Runs<Session>} */
    this.runs = {};
    for (const [name, run] of Object.entries(SHELF)) this.runs[name] = (_, text) => run(this, text);
    /** The player's own game, also during a tutorial. */
    this.own = this.game(index);
  }

  /** The game that the next line goes to. */
  get session() {
    return this.tutorial?.session ?? this.own;
  }

  greeting() {
    const [heading, start, advice] = this.own.greeting();
    const others = this.numbers.length > 1 ? say("For the other puzzles, type list.") : NOTHING;
    this.own.last = [heading, start, sentences(advice, others)];
    return this.own.last;
  }

  /** @param {string} typed */
  reply(typed) {
    const { session, tutorial } = this;
    if (tutorial && this.own.commandIn(typed) && !session.commandIn(typed)) {
      return session.inWords([say("First type stop, to leave the tutorial.")]);
    }
    const [saved, wasSolved] = [session.saved, session.position.solved];
    const said = session.answer(typed);
    const [lines, isKept] = [[...said], said === session.last];
    if (tutorial) {
      lines.push(...tutorial.follow(session.obeyed, saved));
      if (tutorial.isOver) {
        this.tutorial = null;
        lines.push(sentences(handed([this.own.puzzle.heading]), this.own.standing()));
      }
    } else if (this.numbers.length > 1 && session.position.solved && !wasSolved) {
      lines.push(say("Type next for another puzzle."));
    }
    if (isKept) this.session.last = lines;
    return this.session.inWords(lines);
  }

  /**
   * Open a puzzle without a typed line, and give the reply.
   * @param {number} index
   */
  choose(index) {
    this.tutorial = null;
    const lines = this.open(index);
    this.own.last = lines;
    return this.own.inWords(lines);
  }

  /** @param {number} index */
  game(index) {
    this.games[index] ??= new Session(this.puzzles[index], this.runs);
    const game = this.games[index];
    this.store.catchUp(game);
    return game;
  }

  /** @param {number} index */
  progress(index) {
    if (index === this.index) return this.own.progress;
    const isKnown = this.games[index] || this.store.holds(this.puzzles[index]);
    return isKnown ? this.game(index).progress : "new";
  }

  /**
   * The way of speaking comes along to a game not yet begun.
   * @param {number} index
   */
  open(index) {
    const game = this.game(index);
    if (!game.done.length) game.names = this.own.names;
    [this.index, this.own] = [index, game];
    return this.greeting().slice(0, -1);
  }

  /** @param {number} index */
  entry(index) {
    const { title, rows } = this.puzzles[index];
    const size = say("{columns} by {rows}", { columns: rows[0].length, rows: rows.length });
    const name = say("{title}, {size}.", { title, size });
    const state = { solved: say("Solved."), begun: say("Begun."), new: NOTHING };
    const here = index === this.index ? say("Open now.") : NOTHING;
    return sentences(name, state[this.progress(index)], here);
  }
}

/** @type {Runs<Shelf>} */
const SHELF = {
  tutorial(shelf) {
    shelf.tutorial = new Tutorial(shelf.own);
    return [
      say("Tutorial. Your own game is kept. Type skip to pass a step, or stop to leave."),
      ...shelf.tutorial.advance(),
    ];
  },

  send({ own }) {
    const answer = own.position.written();
    if (answer === own.play.start.written()) {
      throw new Refusal(say("There is no answer to send yet."));
    }
    const label = say("From dotgrid: {heading}", { heading: own.puzzle.heading });
    return [label, say("My answer: {answer}", { answer })];
  },

  list(shelf) {
    const states = shelf.numbers.map((_, index) => shelf.progress(index));
    /** @param {string} state */
    const having = (state) => states.filter((each) => each === state).length;
    const count = plural(
      "{n} puzzle: {solved} solved, {begun} begun.",
      "{n} puzzles: {solved} solved, {begun} begun.",
      states.length,
      { solved: having("solved"), begun: having("begun") },
    );
    const how = states.length > 1 ? say("To open one, type puzzle and its number.") : NOTHING;
    return [sentences(count, how), ...firstFew(states.map((_, index) => shelf.entry(index)))];
  },

  next(shelf) {
    const count = shelf.numbers.length;
    for (let ahead = 1; ahead < count; ahead += 1) {
      const index = (shelf.index + ahead) % count;
      if (shelf.progress(index) !== "solved") return shelf.open(index);
    }
    if (count === 1) throw new Refusal(say("This is the only puzzle."));
    throw new Refusal(say("Every other puzzle is solved."));
  },

  puzzle(shelf, text) {
    const word = tokens(text).join(" ");
    const index = shelf.numbers.map(String).indexOf(String(NUMBER_WORDS.get(word) ?? word));
    if (index < 0) throw new Refusal(say("Name a puzzle by its number in list."));
    return shelf.open(index);
  },
};
