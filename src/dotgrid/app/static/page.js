// Every page works without a script. These make it quicker.
import { all, announce } from "./dom.js";
import { drawOn } from "./draw.js";
import { keepLive } from "./live.js";
import { countSheets } from "./paper.js";
import { walk } from "./squares.js";

function takeDrops() {
  const [input, text] = all("#drop input", HTMLInputElement);
  let isOwn = false;
  /** Text is left to the page when it began there, or is dropped in a box. */
  const isBrought = (/** @type {DragEvent} */ { dataTransfer, target }) =>
    dataTransfer?.types.includes("Files") ||
    (dataTransfer?.types.includes("text/plain") &&
      !isOwn &&
      !(target instanceof Element && target.matches("input, textarea")));
  document.addEventListener("dragstart", () => (isOwn = true));
  document.addEventListener("dragend", () => (isOwn = false));
  const show = (/** @type {boolean} */ on) => document.body.classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    show(Boolean(isBrought(event)));
    if (!isBrought(event)) return;
    event.preventDefault();
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || show(false));
  document.addEventListener("drop", (event) => {
    show(false);
    if (!event.dataTransfer || !isBrought(event)) return;
    event.preventDefault();
    input.files = event.dataTransfer.files;
    text.value = event.dataTransfer.getData("text/plain");
    input.form?.submit();
  });
}

/** @param {HTMLProgressElement} bar */
async function follow(bar) {
  const [status] = all("#status", HTMLElement);
  for (;;) {
    const state = await (await fetch(bar.dataset.state ?? "")).json();
    if (state.over) return location.replace(location.href);
    if (state.done) Object.assign(bar, { max: state.total, value: state.done });
    if (status.textContent !== state.status) status.textContent = state.status;
  }
}

function askOnlyWhatMatters() {
  const ticked = all("[name=format]:checked", HTMLInputElement).map((box) => box.value);
  for (const question of all("[data-for-formats]", HTMLElement)) {
    question.hidden = !question.dataset.forFormats?.split(" ").some((x) => ticked.includes(x));
  }
}

/** A second press while the first is on its way would emboss or add twice. */
function sendOnce(/** @type {SubmitEvent} */ event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if (form.dataset.busy) return event.preventDefault();
  form.dataset.busy = "true";
  announce("Working.");
  setTimeout(() => form.removeAttribute("data-busy"), 3000);
}

/** A small frame opens at the first page of braille. An anchor would scroll this page too. */
function showTheDots(/** @type {EventTarget | null} */ frame) {
  if (!(frame instanceof HTMLIFrameElement) || !frame.matches(":is(.samples, .glimpse) *")) return;
  const dots = frame.contentDocument?.querySelector(".braille");
  if (dots) frame.contentWindow?.scrollBy(0, dots.getBoundingClientRect().top - 8);
}

/** The line that a message names is selected, since a box does not number its lines. */
function selectLine(/** @type {HTMLTextAreaElement} */ box) {
  const [lines, number] = [box.value.split("\n"), Number(box.dataset.line)];
  const end = lines.slice(0, number).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[number - 1] ?? "").length, end);
  box.scrollTop = ((number - 0.5) * box.scrollHeight) / lines.length - box.clientHeight / 2;
}

for (const button of all("[data-go-to]", HTMLElement)) {
  const [box] = all("[data-line]", HTMLTextAreaElement);
  button.addEventListener("click", () => selectLine(box));
}
for (const element of all("[data-scripted]", HTMLElement)) element.hidden = false;
for (const input of all("[data-send]", HTMLInputElement)) {
  input.addEventListener("change", () => input.form?.requestSubmit());
}
for (const button of all("[data-tick]", HTMLElement)) {
  button.addEventListener("click", () => {
    const checked = button.dataset.tick === "all";
    for (const box of all("[name=puzzle]", HTMLInputElement)) box.checked = checked;
    announce(checked ? "All are ticked." : "None is ticked.");
  });
}
all("[data-squares]", HTMLTableElement).forEach(walk);
all("[data-draw]", HTMLFormElement).forEach(drawOn);
all("[data-live]", HTMLFormElement).forEach(keepLive);
all("progress[data-state]", HTMLProgressElement).forEach(follow);
all("iframe", HTMLElement).forEach(showTheDots);
document.addEventListener("load", (event) => showTheDots(event.target), true);
document.addEventListener("change", askOnlyWhatMatters);
document.addEventListener("submit", sendOnce);
addEventListener("pageshow", () => {
  for (const form of document.forms) form.removeAttribute("data-busy");
  askOnlyWhatMatters();
});
// As a page loads, Orca reads its drop-down list in place of the message that has the focus.
for (const message of all("main:has(select) #news", Element)) {
  setTimeout(() => announce(message.textContent ?? ""), 1500);
}
takeDrops();
countSheets();
