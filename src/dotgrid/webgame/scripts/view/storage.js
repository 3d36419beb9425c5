// What the browser keeps, where it allows that: each game, the place in it, and the settings.

/** @param {string[]} keys The first that holds anything gives the value. */
function stored(...keys) {
  try {
    return keys.map((key) => localStorage.getItem(key)).find((value) => value !== null) ?? null;
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @returns {boolean} Whether it is kept. */
function store(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * A record that is not worth a word if it is damaged.
 * @param {string} key @returns {Record<string, unknown>}
 */
function storedRecord(key) {
  try {
    return { ...JSON.parse(stored(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** What earlier visits left of each puzzle. */
class Keeper {
  constructor() {
    this.failing = false;
    /**
     * The games whose stored form could not be read, until the player is told.
     * @type {Set<Session>}
     */
    this.damaged = new Set();
    /**
     * What storage held for each game when this page last used it.
     * @type {Map<Session, string>}
     */
    this.seen = new Map();
  }

  /** The index of the puzzle that was open last. */
  chosen() {
    const key = stored(...DATA.keys) ?? "";
    const index = DATA.puzzles.findIndex(({ keys }) => keys.includes(key));
    return Math.max(0, index);
  }

  /** @param {Session} session @returns {Line[]} What to tell the player. */
  opened(session) {
    const damaged = say("The game kept in this browser could not be read, so this is a new one.");
    const notices = this.damaged.delete(session) ? [damaged] : [];
    const chosen = session.puzzle.keys[0];
    return [...notices, ...DATA.keys.flatMap((key) => this.write(key, chosen))];
  }

  /** @param {PuzzleData} puzzle */
  holds(puzzle) {
    return stored(...puzzle.keys) !== null;
  }

  /**
   * Take up what an earlier visit, or another tab, has stored, and say if there was any.
   * @param {Session} session
   */
  catchUp(session) {
    const saved = stored(...session.puzzle.keys);
    if (saved === null || saved === this.seen.get(session)) return false;
    this.seen.set(session, saved);
    try {
      session.resume(JSON.parse(saved));
      return true;
    } catch {
      this.damaged.add(session);
      return false;
    }
  }

  /** @param {Session} session */
  save(session) {
    const saved = JSON.stringify(session.saved);
    const notices = this.write(session.puzzle.keys[0], saved);
    if (!this.failing) this.seen.set(session, saved);
    return notices;
  }

  /**
   * Apart from the moves, so that a look in one tab does not make another stale.
   * @param {Session} session @param {string} mode
   */
  savePlace({ puzzle, cursor }, mode) {
    store(placeKey(puzzle), JSON.stringify({ square: String(cursor), mode }));
  }

  /** @param {Session} session */
  place({ puzzle, grid, cursor }) {
    const { square, mode } = storedRecord(placeKey(puzzle));
    return { cursor: grid.squares.find((each) => String(each) === square) ?? cursor, mode };
  }

  /**
   * A failure is told once, and play goes on.
   * @param {string} key @param {string} value
   * @returns {Line[]} What to tell the player.
   */
  write(key, value) {
    const wasFailing = this.failing;
    this.failing = !store(key, value);
    if (!this.failing || wasFailing) return [];
    return [say("This browser will not keep your game. It lasts until you close the page.")];
  }
}

/** @param {PuzzleData} puzzle */
function placeKey({ keys }) {
  return keys[0].replace("game", "place");
}
