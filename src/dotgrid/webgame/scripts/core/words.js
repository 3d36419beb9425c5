// Deferred messages, and the voice that words them. Follows words/ and play/voice.py.
// A template is a literal string, the same as Python's, so that both have one catalogue.

class Letter {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }
}

/** A command's name, which is said in the player's own word for it. */
class Keyword {
  /** @param {string} keyword */
  constructor(keyword) {
    this.keyword = keyword;
  }
}

/** An entry of the catalogue with the facts for its slots, not yet in any language. */
class Message {
  /** @param {string} template @param {Facts} facts @param {string} others */
  constructor(template, facts, others = "") {
    this.template = template;
    this.facts = facts;
    this.others = others;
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
  return new Spans([new Message(template, facts)]);
}

/**
 * A sentence whose form depends on the number in its slot `n`.
 * @param {string} one @param {string} others @param {number} n @param {Facts} facts
 * @returns {Line}
 */
function plural(one, others, n, facts = {}) {
  return new Spans([new Message(one, { n, ...facts }, others)]);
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

class Voice {
  /**
   * @param {Language} language
   * @param {Record<string, string> | null} spelling Null to say letters as they are.
   * @param {Map<string, string>} own The language's word for each keyword.
   */
  constructor(language, spelling, own = new Map()) {
    this.own = own;
    this.language = language;
    this.spelling = spelling;
  }

  /** @param {Value} value @returns {string} */
  plain(value) {
    if (value instanceof Message) {
      return this.template(value).replace(/\{(\w+)\}/g, (_, slot) => this.plain(value.facts[slot]));
    }
    if (value instanceof Spans) return value.spans.map((span) => this.plain(span)).join("");
    if (Array.isArray(value)) return value.map((item) => this.plain(item)).join(", ");
    if (value instanceof Keyword) return this.own.get(value.keyword) ?? value.keyword;
    if (value instanceof Letter) return this.spelt(value.name) || value.name;
    const column = value instanceof Square && this.spelt(columnName(value.column));
    return column ? `${column} ${value.row + 1}` : String(value);
  }

  /** @param {Message} message */
  template({ template, others, facts }) {
    const { templates, plurals, pluralRule } = this.language;
    if (!others) return Object.hasOwn(templates, template) ? templates[template] : template;
    const n = Number(facts.n);
    if (!Object.hasOwn(plurals, template)) return n === 1 ? template : others;
    return plurals[template][Number(pluralRule[n < 100 ? n : 100 + (n % 100)])];
  }

  /**
   * Empty where each is said as it is.
   * @param {string} letters
   */
  spelt(letters) {
    const words = [...letters].map((letter) => this.spelling?.[letter]);
    return words.some(Boolean) ? words.map((word, at) => word ?? letters[at]).join(" ") : "";
  }
}
