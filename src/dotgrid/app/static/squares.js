// A grid of controls is one stop for Tab. The arrow keys move in it, and typing moves on.
import { all, announce } from "./dom.js";

const CONTROL = ":is(input:not([type=hidden]), button)";

/** @param {unknown} control @returns {control is HTMLInputElement} */
function isTextBox(control) {
  return control instanceof HTMLInputElement && control.type === "text";
}

/** @param {HTMLInputElement} box @param {string} mark */
function write(box, mark) {
  box.value = mark;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A screen reader then passes the arrows on, and says "B1" without "row 2, column 3".
 * @param {HTMLTableElement} table */
function speakAsOneControl(table) {
  const ariaLabel = `${table.ariaLabel}. Use the arrow keys.`;
  Object.assign(table.parentElement ?? {}, { role: "application", ariaLabel });
  Object.assign(table, { role: "none", ariaLabel: null });
  for (const heading of all("th", HTMLElement, table)) heading.ariaHidden = "true";
}

/** @param {HTMLTableElement} table */
export function walk(table) {
  const squares = all(".square", HTMLElement, table);
  const controls = squares.map((square) => all(CONTROL, HTMLElement, square).at(0));
  const width = table.rows[0].cells.length - 1;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };

  /** Over any hole. @param {number} from @param {number} step */
  function move(from, step) {
    let to = from + step;
    while (squares[to] && !controls[to]) to += step;
    controls[to]?.focus();
  }

  /** @param {HTMLElement | undefined} chosen */
  function makeTheStop(chosen) {
    for (const control of controls) if (control) control.tabIndex = control === chosen ? 0 : -1;
  }

  /** Nothing is selected, or Orca would tell of that in place of the square's name.
   * @param {HTMLInputElement} box @param {number} at */
  function takeTyping(box, at) {
    box.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent) || !event.data) return;
      box.value = [...event.data].at(-1)?.trim().toUpperCase() ?? "";
      move(at, 1);
    });
    box.addEventListener("paste", (event) => {
      event.preventDefault();
      const marks = event.clipboardData?.getData("text").match(/[^\s,|]/gu) ?? [];
      marks.forEach((mark, along) => {
        const other = controls[at + along];
        if (!(other instanceof HTMLInputElement) || other.readOnly) return;
        write(other, mark.toUpperCase());
      });
    });
    box.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter") move(at - (at % width), width);
      else if (event.key === "Backspace" && (!box.value || box.readOnly)) move(at, -1);
      else if (["Backspace", "Delete"].includes(event.key) && !box.readOnly) write(box, "");
      else if (event.key.length === 1 && box.readOnly) move(at, 1);
      else return;
      event.preventDefault();
    });
  }

  controls.forEach((control, at) => {
    control?.addEventListener("focus", () => makeTheStop(control));
    control?.addEventListener("keydown", (event) => {
      if (!(event.key in steps) || event.altKey) return;
      event.preventDefault();
      move(at, steps[event.key]);
      // After an arrow, Orca takes a move between text boxes for one of the caret, and names none.
      const box = document.activeElement;
      if (isTextBox(box)) announce(`${box.ariaLabel}, ${box.value || "empty"}`);
    });
    if (isTextBox(control)) takeTyping(control, at);
  });
  speakAsOneControl(table);
  makeTheStop(controls.find((x) => x === document.activeElement) ?? controls.find(Boolean));
}
