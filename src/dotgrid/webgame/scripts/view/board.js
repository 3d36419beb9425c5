// The board as a table of buttons that the arrow keys move between.

/** @type {Record<string, string>} */
const EDGE_NAMES = { up: "above", left: "left", right: "right", down: "below" };

class BoardView {
  /** @param {Session} session @param {BoardListener} listener */
  constructor(session, listener) {
    this.session = session;
    this.listener = listener;
    /** @type {Map<Square, Record<"cell" | "button" | "mark" | "label", HTMLElement>>} */
    this.parts = new Map();
    this.current = session.grid.first;
    const rows = session.grid.rows;
    const letters = rows[0].map(({ column }) =>
      element("th", columnName(column), { scope: "col" }),
    );
    const [head, body] = [element("thead"), element("tbody")];
    head.appendChild(element("tr")).append(element("td"), ...letters);
    rows.forEach((squares, row) => {
      const number = element("th", String(row + 1), { scope: "row" });
      body.appendChild(element("tr")).append(number, ...squares.map((square) => this.cell(square)));
    });
    this.table = element("table", "", { class: "squares", "aria-labelledby": "board-heading" });
    this.table.style.setProperty("--columns", String(session.grid.columns));
    this.table.append(head, body);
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
      this.listener.press(square);
    });
    this.parts.set(square, { cell, button, mark, label });
    return cell;
  }

  /**
   * The square last looked at is the board's one stop for the Tab key.
   * @param {Square} square
   */
  lookAt(square) {
    if (square !== this.current)
      this.parts.get(this.current)?.button.setAttribute("tabindex", "-1");
    this.current = this.session.cursor = square;
    this.parts.get(square)?.button.setAttribute("tabindex", "0");
  }

  /** @param {Square} square @param {KeyboardEvent} event */
  keyDown(square, event) {
    if (event.altKey || event.metaKey) return;
    const key = this.session.play.face.keypad?.find(({ keys }) => keys?.includes(event.key));
    // Some keyboards need Shift for a digit. With Control, a digit is the browser's.
    if (key && !event.ctrlKey) {
      event.preventDefault();
      this.listener.key(key);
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
    if (target) this.parts.get(target)?.button.focus();
    else this.listener.edge(square);
  }

  /** Changes the squares in place, so that focus stays where it is. */
  draw() {
    const { position, play, grid, cursor } = this.session;
    for (const [square, parts] of this.parts) {
      const { mark, classes, line } = play.face.drawn(position, square);
      const edges = Object.entries(EDGE_NAMES).flatMap(([side, name]) => {
        const style = line(grid.step(square, side));
        return style ? [`${style}-${name}`] : [];
      });
      setIfChanged(parts.cell, "className", [...classes, ...edges].join(" "));
      setIfChanged(parts.label, "textContent", this.session.spoken(position.at(square)));
      setIfChanged(parts.mark, "textContent", mark);
    }
    this.table.dataset.status = position.status;
    this.lookAt(cursor);
  }
}
