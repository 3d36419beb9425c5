// The parts of replies that the families share. Follows puzzles/replies.py and verdict.py.

const SOLVED = say("Solved. Every rule holds.");
const MOST_LISTED = 8;
/** In a reply, the lines after this one wait for `more`. */
const CUT = new Spans([]);

/** @param {Line[]} lines */
function sentences(...lines) {
  return joined(lines);
}

/**
 * Each way to say what was done before each way to say its outcome, then the last alone.
 * @param {Line[]} deeds @param {Line[]} outcomes
 */
function waysToTell(deeds, outcomes) {
  const ways = outcomes.flatMap((outcome) => deeds.map((deed) => sentences(deed, outcome)));
  return [...ways, ...outcomes.slice(-1)];
}

/** @param {Line[]} lines */
function firstFew(lines) {
  const more = lines.length - MOST_LISTED;
  // The last line is as quick to hear as the news that there is one.
  if (more <= 1) return lines;
  const cut = say("And {more} more: type more.", { more });
  return [...lines.slice(0, MOST_LISTED), cut, CUT, ...lines.slice(MOST_LISTED)];
}

/** @param {string} rule @param {Square[]} squares @param {Line} text @returns {Problem} */
function problem(rule, squares, text) {
  return { rule, squares: inOrder(squares), text };
}

/** @param {number} count */
function problemsToCheck(count) {
  return count ? plural("{n} problem: type check.", "{n} problems: type check.", count) : NOTHING;
}

/**
 * The reply to `check` on a board that is not solved.
 * @param {Problem[]} problems @param {Line} unfinished
 */
function judged(problems, unfinished) {
  if (!problems.length) return [sentences(unfinished, say("No rule is broken."))];
  const broken = plural("Broken: {n} problem.", "Broken: {n} problems.", problems.length);
  return [broken, ...firstFew(problems.map((each) => each.text))];
}

/**
 * Each move as it is typed, so that `check` can read the log back.
 * @param {Move[]} moves
 */
function logged(moves) {
  return moves.map(({ verb, squares, marks }, index) =>
    say("Move {number}: {verb} {what}.", {
      number: index + 1,
      verb: ownWords(verb),
      what: [...squares, ...marks],
    }),
  );
}
