// A short flood route, by a beam search. A plainer cousin of puzzles/flood/solve/search.py.

/** Patches looked at in one search. It sets the beam's width, so no route depends on the clock. */
const SEARCH_WORK = 3e6;
const [HIDDEN, TOUCHING, TAKEN] = [0, 1, 2];

/** The patches outside a region. A position gives each one's state. */
class Patches {
  /** @param {FloodBoard} board @param {Flooded} held */
  constructor(board, { region, border }) {
    const patches = [...new Set(board.patchAt.values())].filter(([first]) => !region.has(first));
    const numberAt = new Map(patches.flatMap((patch, at) => patch.map((it) => [it, at])));
    this.letters = [...new Set(patches.map(([first]) => first.mark))];
    this.letterOf = patches.map(([first]) => this.letters.indexOf(first.mark));
    this.neighbours = patches.map((patch) => [
      ...new Set([...board.grid.around(patch)].flatMap((square) => numberAt.get(square) ?? [])),
    ]);
    /** @type {Uint8Array} */
    this.start = Uint8Array.from(patches, (patch) =>
      patch.some((square) => border.has(square)) ? TOUCHING : HIDDEN,
    );
  }

  /**
   * Null where the letter takes nothing.
   * @param {Uint8Array} before @param {number} letter
   */
  after(before, letter) {
    /** @type {Uint8Array | null} */
    let states = null;
    for (let patch = 0; patch < before.length; patch += 1) {
      if (before[patch] !== TOUCHING || this.letterOf[patch] !== letter) continue;
      states ??= before.slice();
      states[patch] = TAKEN;
      for (const other of this.neighbours[patch]) states[other] ||= TOUCHING;
    }
    return states;
  }

  /**
   * No route is shorter than the best in an easier game, where a move that does not take the last
   * of a letter takes the whole border. `bulk` adds up the patches hidden along the way.
   * @param {Uint8Array} from
   */
  bound(from) {
    const [states, hidden] = [from.slice(), this.letters.map(() => 0)];
    /** @type {number[]} */
    let border = [];
    states.forEach((state, patch) => {
      if (state === TOUCHING) border.push(patch);
      if (state === HIDDEN) hidden[this.letterOf[patch]] += 1;
    });
    let [least, bulk] = [0, 0];
    while (border.length) {
      const last = border.filter((patch) => !hidden[this.letterOf[patch]]);
      const taken = last.length ? last : border;
      border = last.length ? border.filter((patch) => hidden[this.letterOf[patch]]) : [];
      least += last.length ? new Set(last.map((patch) => this.letterOf[patch])).size : 1;
      for (const patch of taken) {
        for (const other of this.neighbours[patch]) {
          if (states[other] !== HIDDEN) continue;
          states[other] = TOUCHING;
          hidden[this.letterOf[other]] -= 1;
          border.push(other);
          bulk += least;
        }
      }
    }
    return { least, bulk };
  }
}

/**
 * The shortest route found, and a length that none is under.
 * @param {FloodBoard} board @param {Flooded} held
 * @param {string | undefined} best A route to beat.
 * @param {number} atLeast What is known already.
 */
function shortRoute(board, held, best, atLeast) {
  const patches = new Patches(board, held);
  let beam = [{ states: patches.start, route: "", ...patches.bound(patches.start) }];
  const [least, area] = [Math.max(atLeast, beam[0].least), patches.start.length];
  if (!area) return { route: "", least: 0 };
  const width = Math.ceil(SEARCH_WORK / (area * patches.letters.length * beam[0].least));
  let lowestDropped = Infinity;
  while (beam.length && best?.length !== least) {
    /** @type {Map<string, (typeof beam)[0]>} */
    const children = new Map();
    for (const parent of beam) {
      for (const [letter, name] of patches.letters.entries()) {
        const states = patches.after(parent.states, letter);
        const key = states && new TextDecoder().decode(states);
        if (!states || !key || children.has(key)) continue;
        children.set(key, { states, route: parent.route + name, ...patches.bound(states) });
      }
    }
    const ranked = [...children.values()]
      .filter((child) => child.route.length + child.least < (best?.length ?? Infinity))
      .sort((a, b) => a.least - b.least || a.bulk - b.bulk);
    if (ranked[0]?.least === 0) best = ranked.splice(0)[0].route;
    const dropped = ranked[width];
    if (dropped) lowestDropped = Math.min(lowestDropped, dropped.route.length + dropped.least);
    beam = ranked.slice(0, width);
  }
  const route = /** @type {string} */ (best);
  return { route, least: Math.max(least, Math.min(route.length, lowestDropped)) };
}
