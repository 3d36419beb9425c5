// The page: it turns each key and tap into a typed line, and shows, sounds and keeps the outcome.

class GamePage {
  constructor() {
    this.settings = new Settings();
    this.sound = new Sound(this.settings, () => this.mute());
    this.replies = new ReplyBox();
    this.keeper = new Keeper();
    this.box = /** @type {HTMLInputElement} */ (byId("command"));
    this.chooser = /** @type {HTMLSelectElement | null} */ (document.getElementById("chooser"));
    this.shelf = new Shelf(DATA.puzzles, this.keeper.chosen(), this.keeper);
    this.view = new BoardView(this.shelf.session, this);
    const greeting = [...this.shelf.own.inWords(this.shelf.greeting()), ...this.show()];
    this.replies.greet(greeting);
    this.listen();
    this.sound.speak(greeting);
  }

  listen() {
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.box.value;
      this.box.value = "";
      this.announce(this.switched(line) ?? this.reply(line));
    });
    byId("buttons").addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button) keepingStill(button, () => this.pressButton(button));
    });
    byId("modes").addEventListener("change", () => this.keepPlace());
    byId("settings").addEventListener("change", ({ target }) => {
      const field = /** @type {Element} */ (target);
      keepingStill(field, () => {
        this.settings.changed(field.id);
        fitToScreen();
      });
      this.sound.hush();
      this.describe(field);
    });
    const chooser = this.chooser;
    chooser?.addEventListener("change", () =>
      keepingStill(chooser, () =>
        this.announce([...this.shelf.choose(chooser.selectedIndex), ...this.show()]),
      ),
    );
    addEventListener("resize", fitToScreen);
    addEventListener("focusin", ({ target, relatedTarget }) => {
      // The first focus would cut the greeting short.
      if (relatedTarget) this.describe(target);
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.sound.hush());
  }

  /**
   * Draw the game that the shelf has open, and give what the player must be told of it.
   * @returns {string[]}
   */
  show() {
    const { session, own, index, numbers } = this.shelf;
    const hadFocus = byId("game").querySelector("#board :focus, #keypad :focus");
    const { cursor, mode } = session === own ? this.keeper.place(own) : { ...session, mode: "" };
    session.cursor = cursor;
    if (this.view.session !== session) this.view = new BoardView(session, this);
    drawControls(this.shelf, mode);
    this.view.mount(session === own && numbers.length === 1 ? say("Board") : session.puzzle.title);
    if (hadFocus) this.view.focus(cursor);
    for (const part of document.querySelectorAll("[data-for]")) {
      const shown = [session.puzzle.kind, session === own ? String(index) : ""];
      part.toggleAttribute("hidden", !shown.includes(part.getAttribute("data-for") ?? ""));
    }
    if (this.chooser) this.chooser.selectedIndex = index;
    for (const option of this.chooser?.options ?? []) labelChoice(this.shelf, option);
    return session.inWords(this.keeper.opened(own));
  }

  /** @param {string} line @returns {string[]} */
  reply(line) {
    const { own, session, index } = this.shelf;
    // The line was meant for a position that is gone, so it is not obeyed.
    if (session === own && this.keeper.catchUp(own)) {
      const notDone = say("Not done, because this game has moved on in another tab.");
      own.obeyed = "";
      this.view.draw();
      return own.inWords([sentences(notDone, own.standing())]);
    }
    const [saved, { position, cursor }] = [JSON.stringify(own.saved), session];
    const reply = this.shelf.reply(line);
    if (JSON.stringify(own.saved) !== saved) reply.push(...own.inWords(this.keeper.save(own)));
    if (Object.hasOwn(SIDES, session.obeyed)) this.stepped(cursor, session.cursor);
    else this.sound.tone(toneFor(session.play.face, position, session.position));
    labelChoice(this.shelf, this.chooser?.options[index]);
    if (this.shelf.session !== session) return [...reply, ...this.show()];
    this.view.draw();
    return reply;
  }

  /**
   * Obey a line such as `voice` or `tones off`, and give the reply. Null for any other line.
   * @param {string} typed
   */
  switched(typed) {
    const [, name, state] = tidied(typed).match(/^(\S+)(?: +(on|off))?$/) ?? [];
    const replies = SWITCHES.get(name);
    if (!replies) return null;
    const isOn = state ? state === "on" : !this.settings.value(name);
    this.settings.turn(name, isOn);
    this.sound.hush();
    return this.shelf.session.inWords([isOn ? replies.on : replies.off]);
  }

  /** @param {HTMLButtonElement} button */
  pressButton({ value, dataset, parentElement }) {
    const { session, tutorial } = this.shelf;
    const keypad = parentElement === byId("keypad") && session.play.face.keypad;
    if (keypad) return this.key(keypad[Number(value)]);
    const reply = this.reply((tutorial && dataset.lesson) || value);
    if (value === "send" && session.obeyed === "send") {
      const outcome = copied(reply.join("\n"))
        ? say("Copied. Paste it into a message.")
        : say("This browser would not copy it. Select these lines and copy them.");
      reply.unshift(session.spoken(outcome));
    }
    this.announce(reply);
  }

  /** @param {Square} square */
  press(square, mode = chosenMode()) {
    const { play, position } = this.view.session;
    this.announce(this.reply(play.face.pressed(position, square, mode)));
  }

  /** @param {Key} key */
  key(key) {
    const { position, cursor } = this.view.session;
    this.announce(this.reply(key.line(position, cursor, chosenMode())));
  }

  /** @param {string} line A mark's key, like a press, also takes the mark away. */
  command(line) {
    const { play, cursor } = this.view.session;
    if (play.face.modes?.choices.has(line)) this.press(cursor, line);
    else this.announce(this.reply(line));
  }

  /** @param {Square} from @param {Square} to The same square, at the edge of the grid. */
  stepped(from, to) {
    const { play, position } = this.view.session;
    if (from === to || play.face.drawn(position, from).line(to)) this.sound.tone("border");
  }

  /** @param {Square} square */
  edge(square) {
    this.stepped(square, square);
    this.announce(this.view.session.inWords([atEdge(square)]));
  }

  keepPlace() {
    const { session } = this.view;
    if (session === this.shelf.own) this.keeper.savePlace(session, chosenMode());
  }

  /** @param {string[]} lines */
  announce(lines) {
    this.replies.show(lines);
    this.sound.speak(lines);
  }

  /** @param {EventTarget | null} control */
  describe(control) {
    const words = this.settings.value("voice") && this.view.session.spoken(controlInWords(control));
    if (words) this.sound.speak([words]);
  }

  mute() {
    const mute = say("The voice is off, because this browser has none for this language.");
    this.settings.turn("voice", false);
    this.replies.show([this.view.session.spoken(mute)]);
  }
}

new GamePage();
