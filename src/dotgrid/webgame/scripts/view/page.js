// The page: a command box, one live region, the board and a chooser.

/** @implements {BoardListener} */
class GamePage {
  /** @param {GameData} data */
  constructor(data) {
    this.data = data;
    this.keeper = new Keeper();
    this.box = /** @type {HTMLInputElement} */ (byId("command"));
    this.chooser = /** @type {HTMLSelectElement | null} */ (document.getElementById("chooser"));
    /**
     * Each game that was opened, so that none is lost where storage is refused.
     * @type {Session[]}
     */
    this.sessions = [];
    /**
     * What storage held for each game when this page last used it.
     * @type {Map<string, string | null>}
     */
    this.stored = new Map();
    this.announcements = 0;
    const chosen = this.keeper.read(data.key);
    const index = data.puzzles.findIndex(({ key }) => key === chosen);
    /** @type {BoardView} */
    this.view = this.open(Math.max(0, index));
    this.listen();
  }

  listen() {
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.box.value;
      this.box.value = "";
      this.send(line);
    });
    byId("buttons").addEventListener("click", ({ target, detail: clicks }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const keypad = target.parentElement === byId("keypad") && this.view.session.play.face.keypad;
      if (keypad) this.key(keypad[Number(target.value)]);
      else this.send(target.value);
      // On a phone the board stands between these buttons and the reply.
      if (clicks) byId("reply").scrollIntoView({ block: "nearest" });
    });
    this.chooser?.addEventListener("change", () => {
      this.view = this.open(this.chooser?.selectedIndex ?? 0);
    });
  }

  /** @param {number} index */
  open(index) {
    const puzzle = this.data.puzzles[index];
    const session = (this.sessions[index] ??= new Session(this.data, puzzle));
    const damaged = say("The game kept in this browser could not be read, so this is a new one.");
    const notices = this.catchUp(session) === "damaged" ? [damaged] : [];
    notices.push(...this.keeper.write(this.data.key, puzzle.key));
    const view = new BoardView(session, this);
    view.draw();
    byId("board").replaceChildren(view.table);
    drawControls(session);
    for (const part of document.querySelectorAll("[data-for]")) {
      const isShown = [puzzle.kind, String(index)].includes(part.getAttribute("data-for") ?? "");
      part.toggleAttribute("hidden", !isShown);
    }
    if (this.chooser) this.chooser.selectedIndex = index;
    session.last = session.greeting();
    // The box has the first greeting as its description. In the live region it would be said twice.
    const greeting = session.inWords([...session.last, ...notices]);
    if (this.view) this.announce(greeting);
    else byId("greeting").textContent = greeting.join("\n");
    return view;
  }

  /**
   * Take up what an earlier visit, or another tab, has stored.
   * @param {Session} session
   */
  catchUp(session) {
    const key = session.puzzle.key;
    const stored = this.keeper.read(key);
    if (stored === null || stored === this.stored.get(key)) return "same";
    this.stored.set(key, stored);
    try {
      session.resume(JSON.parse(stored));
      return "resumed";
    } catch {
      return "damaged";
    }
  }

  /** @param {string} line */
  send(line) {
    const session = this.view.session;
    // The line was meant for a position that is gone, so it is not obeyed.
    const isStale = this.catchUp(session) === "resumed";
    const before = JSON.stringify(session.saved);
    const notDone = say("Not done, because this game has moved on in another tab.");
    const reply = isStale
      ? session.inWords([sentences(notDone, session.standing())])
      : session.reply(line);
    const after = JSON.stringify(session.saved);
    if (after !== before) {
      reply.push(...session.inWords(this.keeper.write(session.puzzle.key, after)));
      if (!this.keeper.failing) this.stored.set(session.puzzle.key, after);
    }
    this.view.draw();
    this.announce(reply);
  }

  /** @param {Square} square */
  press(square) {
    const { play, position } = this.view.session;
    this.send(play.face.pressed(position, square, chosenMode()));
  }

  /** @param {Key} key */
  key(key) {
    const { position, cursor } = this.view.session;
    this.send(key.line(position, cursor, chosenMode()));
  }

  /** @param {Square} square */
  edge(square) {
    this.announce(this.view.session.inWords([atEdge(square)]));
  }

  /** @param {string[]} lines */
  announce(lines) {
    // The same words twice would be silent, so every other reply ends in a space.
    this.announcements += 1;
    const ending = this.announcements % 2 ? "" : "\u00a0";
    byId("greeting").replaceChildren();
    // One piece of text: Orca reads separate paragraphs out of order.
    byId("reply").textContent = lines.join("\n") + ending;
  }
}

new GamePage(JSON.parse(byId("data").textContent ?? ""));
