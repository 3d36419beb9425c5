// Sentences in the page's language, and how they are said. Follows words/ and play/voice.py.
// A template is a literal string, the same as Python's, so that both have one catalogue.

/** The page defines `handedData`, and so does a test that has no browser. */
const DATA = handedData();
const VOCABULARY = DATA.notation;

class Letter {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }
}

/** Values that are said one straight after another. */
class Spans {
  /** @param {Value[]} spans */
  constructor(spans) {
    this.spans = spans;
  }
}

/**
 * A whole sentence. An array is listed with commas.
 * @param {string} template @param {Facts} facts
 * @returns {Line}
 */
function say(template, facts = {}) {
  const { templates } = DATA.language;
  return withFacts(Object.hasOwn(templates, template) ? templates[template] : template, facts);
}

/**
 * A sentence whose form depends on the number in its slot `n`.
 * @param {string} one @param {string} others @param {number} n @param {Facts} facts
 * @returns {Line}
 */
function plural(one, others, n, facts = {}) {
  const { plurals, pluralRule } = DATA.language;
  const form = Number(pluralRule[n < 100 ? n : 100 + (n % 100)]);
  const english = n === 1 ? one : others;
  return withFacts(Object.hasOwn(plurals, one) ? plurals[one][form] : english, { n, ...facts });
}

/** @param {string} template @param {Facts} facts */
function withFacts(template, facts) {
  const wordsAndSlots = template.split(/\{(\w+)\}/);
  return new Spans(wordsAndSlots.map((part, at) => (at % 2 ? facts[part] : part)));
}

const NOTHING = new Spans([]);

/**
 * Sentences one after another. Empty ones are left out.
 * @param {Line[]} lines
 */
function joined(lines, between = " ") {
  const said = lines.filter((line) => line.spans.length);
  return new Spans(said.flatMap((line) => [between, line]).slice(1));
}

/**
 * `A, B and C`.
 * @param {Value[]} values Two or more.
 */
function allOf(values) {
  return say("{others} and {last}", { others: values.slice(0, -1), last: values.slice(-1) });
}

/**
 * `A, B or C`.
 * @param {Value[]} values
 */
function either(values) {
  if (values.length < 2) return say("{items}", { items: values });
  return say("{others} or {last}", { others: values.slice(0, -1), last: values.slice(-1) });
}

/**
 * Squares in few words, along rows or else down columns: `A1 to C1, A2, B2`.
 * @param {Iterable<Square>} squares
 */
function inRuns(squares) {
  return joined(fewestRuns(squares).map(oneRun), ", ");
}

/** @param {Square[]} squares In an unbroken line. */
function oneRun(squares) {
  if (squares.length < 3) return new Spans([squares]);
  return say("{first} to {last}", { first: squares[0], last: squares[squares.length - 1] });
}

/**
 * A sentence that Python has worded. Its squares and letters can still be spelt out.
 * @param {WordedText} text
 */
function handed(text) {
  return new Spans(
    text.map((span) => {
      if (typeof span === "string") return span;
      return "letter" in span ? new Letter(span.letter) : new Square(...span, "");
    }),
  );
}

/** A line that changes nothing, and why. */
class Refusal extends Error {
  /** @param {Line} text */
  constructor(text) {
    super();
    this.text = text;
  }
}

/** A line that was not understood. */
class Unread extends Refusal {}

/** A move names a letter that the board lacks. */
class UnknownLetter extends Refusal {}

/**
 * @param {Value} value
 * @param {Record<string, string>} spelling The word for each letter that is not said as it is.
 * @returns {string}
 */
function plain(value, spelling = {}) {
  if (value instanceof Spans) return value.spans.map((span) => plain(span, spelling)).join("");
  if (Array.isArray(value)) return value.map((item) => plain(item, spelling)).join(", ");
  if (value instanceof Letter) return spelt(value.name, spelling) || value.name;
  const column = value instanceof Square && spelt(columnName(value.column), spelling);
  return column ? `${column} ${value.row + 1}` : String(value);
}

/**
 * Empty where each is said as it is.
 * @param {string} letters @param {Record<string, string>} spelling
 */
function spelt(letters, spelling) {
  const words = [...letters].map((letter) => spelling[letter]);
  return words.some(Boolean) ? words.map((word, at) => word ?? letters[at]).join(" ") : "";
}
