// Painting with a pointer. A stroke only fills in the squares' own text boxes.
import { all, announce } from "./dom.js";
import { filledIn } from "./live.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const LABELS = ["", ...LETTERS].flatMap((first) => LETTERS.map((last) => first + last));
const [TINTS, LONGEST_ADDRESS, STEP_PIXELS] = [10, 30_000, 6];

/** As `grids.tint` does. @param {HTMLInputElement} box */
function tint(box) {
  const sum = [...box.value].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const name = /^\p{L}+$/u.test(box.value) ? `tint-${sum % TINTS}` : "plain";
  const square = box.parentElement;
  if (square) square.className = square.className.replace(/tint-\d|plain/, name);
}

/** @param {HTMLFormElement} form */
export function drawOn(form) {
  const boxes = all("[name=cell]", HTMLInputElement, form);
  const marks = () => boxes.map((box) => box.value);
  const tool = () => all("[name=_tool]:checked", HTMLInputElement, form)[0].value;
  const changed = () => form.dispatchEvent(new Event("input"));
  const past = [marks()];
  /** @type {{mark: string, x: number, y: number} | null} */
  let stroke = null;
  let timer = 0;

  /** In the address too, so that Back and Reload lose nothing. */
  function remember() {
    if (String(past.at(-1)) !== String(marks())) past.push(marks());
    const address = `${form.action}?${filledIn(form)}`;
    clearTimeout(timer);
    // Browsers allow only so many changes of address in a row.
    if (address.length < LONGEST_ADDRESS) {
      timer = setTimeout(() => history.replaceState(null, "", address), 300);
    }
  }

  function undo() {
    if (past.length > 1) past.pop();
    boxes.forEach((box, at) => (box.value = past[past.length - 1][at]));
    boxes.forEach(tint);
    changed();
    announce("Undone.");
  }

  /** Every square on the way, since a quick hand skips some. @param {PointerEvent} event */
  function paintTo({ clientX, clientY }) {
    if (!stroke) return;
    const [across, down] = [clientX - stroke.x, clientY - stroke.y];
    const steps = Math.max(1, Math.ceil(Math.hypot(across, down) / STEP_PIXELS));
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const under = document.elementFromPoint(stroke.x + across * part, stroke.y + down * part);
      const box = boxes.find((each) => each === under);
      if (!box || box.value === stroke.mark) continue;
      box.value = stroke.mark;
      tint(box);
      changed();
    }
    stroke = { ...stroke, x: clientX, y: clientY };
  }

  /** A stroke from an empty square starts a region, and one from a region carries it on. */
  function markFor(/** @type {HTMLInputElement} */ box) {
    if (tool() !== "region") return tool();
    return box.value || (LABELS.find((label) => !marks().includes(label)) ?? "");
  }

  for (const box of boxes) {
    box.addEventListener("pointerdown", (event) => {
      if (tool() === "select" || event.button) return;
      event.preventDefault();
      if (event.pointerType === "mouse") box.focus();
      stroke = { mark: markFor(box), x: event.clientX, y: event.clientY };
      paintTo(event);
    });
    box.addEventListener("dragstart", (event) => event.preventDefault());
    box.addEventListener("input", () => {
      if (form.dataset.blanks?.includes(box.value)) box.value = "";
      tint(box);
    });
    box.addEventListener("keydown", (event) => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      undo();
    });
  }
  document.addEventListener("pointermove", paintTo);
  for (const end of ["pointerup", "pointercancel"]) {
    document.addEventListener(end, () => {
      if (stroke) remember();
      stroke = null;
    });
  }
  const showTool = () => form.classList.toggle("painting", tool() !== "select");
  form.addEventListener("input", () => stroke || remember());
  form.addEventListener("change", showTool);
  // Enter would press the form's first button, which sets the size.
  for (const field of all(".sticky input", HTMLElement, form)) {
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      form.requestSubmit(all("[name=keep]", HTMLElement, form)[0]);
    });
  }
  all("[data-undo]", HTMLElement, form)[0].addEventListener("click", undo);
  showTool();
}
