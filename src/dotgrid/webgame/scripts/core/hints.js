// A hint in its three askings. Follows play/own.py. A family's hints.js works it out.

/**
 * Each family adds its own.
 * @type {Record<string, (session: Session, guide: Guide) => Hinter>}
 */
const HINTERS = {};
const UNDO = new Move("undo");

/** Says why there is no step. @param {Line} text @returns {Hint} */
function onlyHint(text) {
  return { where: text, why: text, move: text, step: null };
}

class Hints {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.hinter = HINTERS[session.kind.family](session, unsealed(session.puzzle.guide));
    /**
     * It lasts while the session's list of moves is this one.
     * @type {{ done: Move[], hint: Hint, given: number } | null}
     */
    this.current = null;
  }

  get isUnderWay() {
    return this.current?.done === this.session.done;
  }

  /** @param {string} text */
  give(text) {
    const session = this.session;
    if (text && text !== "play") {
      const example = ownWords("hint play");
      throw new Unread(say("Type it like this: {example}.", { example }));
    }
    if (!this.current || !this.isUnderWay) {
      this.current = { done: session.done, hint: this.hinter.hint(session.position), given: 0 };
    }
    const { where, why, move, step } = this.current.hint;
    if (!step) return [where];
    if (text) return step === UNDO ? OWN.undo(session, "") : session.make(step);
    const [part, ...later] = [where, why, move].slice(Math.min(this.current.given++, 2));
    const more = later.length ? say("Type hint for more.") : say("Type hint play to do it.");
    return [sentences(part, more)];
  }
}

/**
 * Undoes `sealed` of webgame/guides.py.
 * @param {string | undefined} sealed @returns {Guide}
 */
function unsealed(sealed) {
  if (!sealed) return { answer: null, isOnly: false, steps: [] };
  const bytes = Uint8Array.from(atob(sealed), (character) => character.charCodeAt(0));
  const pad = bytes.subarray(0, 32);
  const json = bytes.subarray(pad.length).map((byte, at) => byte ^ pad[at % pad.length]);
  return JSON.parse(new TextDecoder().decode(json));
}
