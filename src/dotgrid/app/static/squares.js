// A grid of controls is one stop for Tab. The arrow keys move in it, and typing moves on.
import { all } from "./dom.js";

const CONTROL = ":is(input:not([type=hidden]), button)";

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

  /** @param {HTMLInputElement} box @param {number} at */
  function takeTyping(box, at) {
    box.addEventListener("focus", () => box.select());
    box.addEventListener("click", () => box.select());
    box.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent) || !event.data) return;
      box.value = [...event.data].at(-1)?.trim().toUpperCase() ?? "";
      box.select();
      move(at, 1);
    });
    box.addEventListener("paste", (event) => {
      event.preventDefault();
      const marks = event.clipboardData?.getData("text").match(/[^\s,|]/gu) ?? [];
      marks.forEach((mark, along) => {
        const other = controls[at + along];
        if (!(other instanceof HTMLInputElement) || other.readOnly) return;
        other.value = mark.toUpperCase();
        other.dispatchEvent(new Event("input", { bubbles: true }));
      });
    });
    box.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter") move(at - (at % width), width);
      else if (event.key === "Backspace" && (!box.value || box.readOnly)) move(at, -1);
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
    });
    if (control instanceof HTMLInputElement && control.type === "text") takeTyping(control, at);
  });
  makeTheStop(controls.find((x) => x === document.activeElement) ?? controls.find(Boolean));
}
