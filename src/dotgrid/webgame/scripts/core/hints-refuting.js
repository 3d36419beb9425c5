// How a wrong mark leads to a dead end. Follows `refute` of puzzles/lits/hints/planning.py.

const MOST_LINKS = 5;

/**
 * A short chain of plain steps is the easiest to follow, so that is sought first.
 * @template {Position} P
 * @param {Logic<P>} logic @param {P} start @param {number} deadline
 */
function refuted({ needs, closerNeeds = [], cutOff, summary }, start, deadline) {
  try {
    const chain =
      chainToDeadEnd(start, needs, cutOff, MOST_LINKS, deadline) ??
      (summary && chainToDeadEnd(start, [...needs, ...closerNeeds], cutOff, Infinity, deadline));
    const told = chain?.followed(start);
    if (!chain || !told) return null;
    if (summary && told.links.length > MOST_LINKS) return joined([summary(told.links), told.end]);
    const { links, end } = chain.withFewestSquares(start, told, deadline);
    return joined([...links.map(({ link, step }) => link(step)), end]);
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    return null;
  }
}

/**
 * Has only those links that its dead end needs.
 * @template {Position} P
 * @param {P} start @param {Need<P>[]} needs @param {DeadEnd<P>} cutOff
 * @param {number} most @param {number} deadline
 */
function chainToDeadEnd(start, needs, cutOff, most, deadline) {
  /** @type {DeadEnd<P>[]} */
  const ends = needs.map((need) => (at) => (need.ways(at)?.length === 0 ? need.lack : null));
  /** @type {Link<P>[]} */
  const links = needs.flatMap((need) =>
    need.inferences.map((infer) => (/** @type {P} */ at) => inferred(need, infer, at)),
  );
  /** @type {[Link<P>, P][]} Each link, and the position before it. */
  const taken = [];
  let [position, end] = [start, [...ends, cutOff].find((each) => each(start))];
  // A round takes only what its first position shows, so that the shortest chain is met first.
  for (let round = 0; !end; round += 1) {
    const open = links.filter((each) => each(position));
    if (round === most || !open.length) return null;
    for (const link of open) {
      checkTime(deadline);
      const step = link(position)?.step;
      if (!step) continue;
      taken.push([link, position]);
      position = /** @type {P} */ (position.after(step));
    }
    end = [...ends, cutOff].find((each) => each(position));
  }
  const chain = new Chain(end);
  for (const [link, before] of taken.reverse()) {
    checkTime(deadline);
    if (!chain.followed(before)) chain.links.unshift(link);
    if (chain.links.length > most) return null;
  }
  return chain;
}

/** @template {Position} P */
class Chain {
  /** @param {DeadEnd<P>} end */
  constructor(end) {
    this.end = end;
    /** @type {Link<P>[]} */
    this.links = [];
  }

  /**
   * Null where it does not reach its end from here.
   * @param {P} position @param {Square[]} unmarked Left out of every step.
   */
  followed(position, unmarked = []) {
    const links = this.links.flatMap((link) => {
      const found = link(position);
      const squares = found?.step.squares.filter((square) => !unmarked.includes(square));
      if (!found || !squares?.length) return [];
      const step = new Move(found.step.verb, squares, found.step.marks);
      position = /** @type {P} */ (position.after(step));
      return { ...found, step };
    });
    const end = this.end(position);
    return end && { links, end };
  }

  /**
   * One step may settle fifty squares, of which the dead end needs two.
   * @param {P} start @param {{ links: Inference[], end: Line }} told @param {number} deadline
   */
  withFewestSquares(start, told, deadline) {
    /** @type {Square[]} */
    const unmarked = [];
    for (const square of told.links.flatMap(({ step }) => step.squares).reverse()) {
      const shorter = Date.now() < deadline && this.followed(start, [...unmarked, square]);
      if (!shorter) continue;
      unmarked.push(square);
      told = shorter;
    }
    return told;
  }
}
