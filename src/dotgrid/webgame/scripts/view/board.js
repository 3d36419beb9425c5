// The board as a table of buttons that the arrow keys move between.

/** @type {Record<string, string>} */
const EDGE_NAMES = { up: "above", left: "left", right: "right", down: "below" };

class BoardView {
  /** @param {Session} session @param {GamePage} page */
  constructor(session, page) {
    this.session = session;
    this.page = page;
    /** @type {Map<Square, Record<"cell" | "button" | "mark" | "label", HTMLElement>>} */
    this.parts = new Map();
    this.current = session.grid.first;
    this.keys = boardKeys(session);
    this.isPressing = false;
    const rows = session.grid.rows;
    const letters = rows[0].map(({ column }) =>
      element("th", columnName(column), { scope: "col" }),
    );
    const numbers = rows.map((_, row) => element("th", String(row + 1), { scope: "row" }));
    this.labels = { letters, numbers };
    const [head, body] = [element("thead"), element("tbody")];
    head.appendChild(element("tr")).append(element("td"), ...letters);
    rows.forEach((squares, row) => {
      const cells = squares.map((square) => this.cell(square));
      body.appendChild(element("tr")).append(numbers[row], ...cells);
    });
    this.table = element("table", "", { class: "squares", "aria-labelledby": "board-heading" });
    this.table.append(head, body);
  }

  /** @param {Value} heading */
  mount(heading) {
    const { grid } = this.session;
    byId("game").style.setProperty("--columns", String(grid.columns));
    byId("game").style.setProperty("--rows", String(grid.rows.length));
    byId("board-heading").textContent = plain(heading);
    byId("board").replaceChildren(this.table);
    fitToScreen();
    this.draw();
    this.reveal(this.session.cursor);
  }

  /** @param {Square} square */
  cell(square) {
    const [cell, label] = [element("td"), element("span", "", { class: "spoken" })];
    const mark = element("b", "", { "aria-hidden": "true" });
    const button = cell.appendChild(element("button", "", { type: "button", tabindex: "-1" }));
    button.append(element("small", String(square), { "aria-hidden": "true" }), mark, label);
    button.addEventListener("focus", () => this.lookAt(square));
    button.addEventListener("keydown", (event) => this.keyDown(square, event));
    button.addEventListener("click", () => {
      this.lookAt(square);
      this.isPressing = true;
      this.page.press(square);
      this.isPressing = false;
    });
    this.parts.set(square, { cell, button, mark, label });
    return cell;
  }

  /**
   * The square last looked at is the board's one stop for the Tab key.
   * @param {Square} square
   */
  lookAt(square) {
    if (square !== this.current) this.point(this.current, false);
    this.current = this.session.cursor = square;
    this.point(square, true);
    this.page.keepPlace();
  }

  /** @param {Square} square @param {boolean} isHere */
  point(square, isHere) {
    this.parts.get(square)?.button.setAttribute("tabindex", isHere ? "0" : "-1");
    this.labels.letters[square.column].classList.toggle("here", isHere);
    this.labels.numbers[square.row].classList.toggle("here", isHere);
  }

  /** @param {Square} square */
  focus(square) {
    this.reveal(square);
    this.parts.get(square)?.button.focus();
  }

  /** @param {Square | undefined} square The board stays still while a finger is on it. */
  reveal(square) {
    const cell = square && this.parts.get(square)?.cell;
    if (cell && !this.isPressing) reveal(cell);
  }

  /** @param {Square} square @param {KeyboardEvent} event */
  keyDown(square, event) {
    if (event.altKey || event.metaKey) return;
    const key = this.session.play.face.keypad?.find(({ keys }) => keys?.includes(event.key));
    const line = this.keys.get(event.key.toLowerCase());
    // Some keyboards need Shift for a digit. With Control, a key is the browser's.
    if ((key || line) && !event.ctrlKey) {
      event.preventDefault();
      if (key) this.page.key(key);
      else if (line) this.page.command(line);
    } else if (!event.shiftKey) this.walk(square, event);
  }

  /** @param {Square} square @param {KeyboardEvent} event */
  walk(square, event) {
    const grid = this.session.grid;
    const row = grid.rows[square.row];
    /** @type {Record<string, Square | undefined>} */
    const targets = {
      ArrowUp: grid.step(square, "up"),
      ArrowLeft: grid.step(square, "left"),
      ArrowRight: grid.step(square, "right"),
      ArrowDown: grid.step(square, "down"),
      Home: event.ctrlKey ? grid.first : row[0],
      End: event.ctrlKey ? grid.last : row[row.length - 1],
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const target = targets[event.key];
    if (!target) return this.page.edge(square);
    if (event.key.startsWith("Arrow")) this.page.stepped(square, target);
    this.focus(target);
  }

  /** Changes the squares in place, so that focus stays where it is. */
  draw() {
    const { position, play, grid, cursor } = this.session;
    const faults = play.face.broken(position);
    const broken = new Set(faults.flat());
    const changed = [];
    for (const [square, parts] of this.parts) {
      const { mark, classes, line } = play.face.drawn(position, square);
      const edges = Object.entries(EDGE_NAMES).flatMap(([side, name]) => {
        const style = line(grid.step(square, side));
        return style ? [`${style}-${name}`] : [];
      });
      const look = [mark, ...classes].join();
      if (parts.cell.dataset.look !== look) changed.push(square);
      parts.cell.dataset.look = look;
      if (broken.has(square)) classes.push("is-broken");
      const warning = broken.has(square) ? say("Breaks a rule.") : NOTHING;
      const label = this.session.spoken(sentences(position.at(square), warning));
      setIfChanged(parts.cell, "className", [...classes, ...edges].join(" "));
      setIfChanged(parts.label, "textContent", label);
      setIfChanged(parts.mark, "textContent", mark);
    }
    this.table.dataset.status = position.status;
    const trouble = faults.length ? play.face.trouble : NOTHING;
    const verdict = this.session.spoken(position.solved ? say("Solved") : trouble);
    setIfChanged(byId("verdict"), "textContent", verdict);
    setIfChanged(byId("verdict"), "className", position.status);
    // A flood's move changes its whole region, and that is no place to go to.
    const isOnePlace = changed.length <= MOST_LISTED;
    this.reveal(cursor === this.current ? changed.find(() => isOnePlace) : cursor);
    this.lookAt(cursor);
  }
}
