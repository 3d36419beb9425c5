// The page: a command box, one live region, the board and a chooser.

/**
 * @implements {BoardListener}
 * @implements {GameStore}
 */
class GamePage {
  /** @param {GameData} data */
  constructor(data) {
    this.data = data;
    this.keeper = new Keeper();
    this.box = /** @type {HTMLInputElement} */ (byId("command"));
    this.chooser = /** @type {HTMLSelectElement | null} */ (document.getElementById("chooser"));
    /**
     * The games whose stored form could not be read, until the player is told.
     * @type {Set<Session>}
     */
    this.damaged = new Set();
    /**
     * What storage held for each game when this page last used it.
     * @type {Map<string, string | null>}
     */
    this.stored = new Map();
    this.announcements = 0;
    const chosen = this.keeper.read(data.key);
    const index = data.puzzles.findIndex(({ key }) => key === chosen);
    this.shelf = new Shelf(data, Math.max(0, index), this);
    const greeting = this.shelf.greeting();
    this.view = new BoardView(this.shelf.session, this);
    // The box has the first greeting as its description. In the live region it would be said twice.
    byId("greeting").textContent = [...this.shelf.own.inWords(greeting), ...this.show()].join("\n");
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
      this.announce([...this.shelf.choose(this.chooser?.selectedIndex ?? 0), ...this.show()]);
    });
  }

  /**
   * Draw the game that the shelf has open, and give what the player must be told of it.
   * @returns {string[]}
   */
  show() {
    const { session, own, index } = this.shelf;
    const damaged = say("The game kept in this browser could not be read, so this is a new one.");
    const notices = this.damaged.delete(own) ? [damaged] : [];
    notices.push(...this.keeper.write(this.data.key, own.puzzle.key));
    if (this.view.session !== session) this.view = new BoardView(session, this);
    this.view.draw();
    byId("board").replaceChildren(this.view.table);
    drawControls(session);
    for (const part of document.querySelectorAll("[data-for]")) {
      const shown = [session.puzzle.kind, session === own ? String(index) : ""];
      part.toggleAttribute("hidden", !shown.includes(part.getAttribute("data-for") ?? ""));
    }
    if (this.chooser) this.chooser.selectedIndex = index;
    this.data.puzzles.forEach((_, each) => this.label(each));
    return session.inWords(notices);
  }

  /**
   * The chooser tells what is solved and what is begun.
   * @param {number} index
   */
  label(index) {
    const option = this.chooser?.options[index];
    if (!option) return;
    const puzzle = (option.dataset.puzzle ??= option.text);
    const solved = say("{puzzle}, solved", { puzzle });
    const begun = say("{puzzle}, begun", { puzzle });
    const label = { solved, begun, new: puzzle }[this.shelf.progress(index)];
    setIfChanged(option, "textContent", new Voice(this.data.language, null).plain(label));
  }

  /** @param {PuzzleData} puzzle */
  holds(puzzle) {
    return this.keeper.read(puzzle.key) !== null;
  }

  /**
   * Take up what an earlier visit, or another tab, has stored, and say if there was any.
   * @param {Session} session
   */
  catchUp(session) {
    const key = session.puzzle.key;
    const stored = this.keeper.read(key);
    if (stored === null || stored === this.stored.get(key)) return false;
    this.stored.set(key, stored);
    try {
      session.resume(JSON.parse(stored));
      return true;
    } catch {
      this.damaged.add(session);
      return false;
    }
  }

  /** @param {string} line */
  send(line) {
    const { own, session, index } = this.shelf;
    // The line was meant for a position that is gone, so it is not obeyed.
    const isStale = session === own && this.catchUp(own);
    const before = JSON.stringify(own.saved);
    const notDone = say("Not done, because this game has moved on in another tab.");
    const reply = isStale
      ? own.inWords([sentences(notDone, own.standing())])
      : this.shelf.reply(line);
    const after = JSON.stringify(own.saved);
    if (after !== before) {
      reply.push(...own.inWords(this.keeper.write(own.puzzle.key, after)));
      if (!this.keeper.failing) this.stored.set(own.puzzle.key, after);
    }
    this.label(index);
    if (this.shelf.session === session) this.view.draw();
    else reply.push(...this.show());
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
