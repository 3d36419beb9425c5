// A live form is sent as it changes. The server answers with the whole page, as it would without
// a script, and the parts marked data-sync are copied from it. So the focus never moves.
import { all, announce } from "./dom.js";

const PAUSE_MS = 150;
const GONE = "dotgrid has stopped. Start it again, and it opens a new page.";

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
export function filledIn(form, button = null) {
  const fields = new URLSearchParams();
  new FormData(form, button).forEach((value, name) => fields.append(name, String(value)));
  return fields;
}

/** @param {Document} page */
function copyFrom(page) {
  for (const element of all("[autofocus]", Element, page)) element.removeAttribute("autofocus");
  // A refusal is told once, politely, and not as an alert at every key.
  for (const element of all("[role=alert]", Element, page)) element.removeAttribute("role");
  for (const own of all("[data-sync]", HTMLElement)) {
    const fresh = page.getElementById(own.id);
    if (!fresh) continue;
    if (own.dataset.sync === "class") own.className = fresh.className;
    else if (own.innerHTML !== fresh.innerHTML) own.replaceChildren(...fresh.childNodes);
  }
  const said = all("[data-say]", Element).map((element) => element.textContent?.trim());
  announce(said.join(" "));
}

/** @param {HTMLFormElement} form */
export function keepLive(form) {
  let [changes, timer, queue] = [0, 0, Promise.resolve()];

  /** @param {HTMLElement | null} button */
  async function send(button) {
    const before = changes;
    try {
      const reply = await fetch(form.action, { method: "POST", body: filledIn(form, button) });
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      if (changes === before) copyFrom(page);
    } catch {
      for (const place of all("#refusal", HTMLElement)) place.textContent = GONE;
      announce(GONE);
    }
  }

  form.addEventListener("input", (event) => {
    if (event.target instanceof Element && event.target.matches("[data-quiet] *")) return;
    const change = ++changes;
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(() => (change === changes ? send(null) : undefined));
    }, PAUSE_MS);
  });
  form.addEventListener("submit", (event) => {
    if (!event.submitter?.matches("[data-stay]")) return;
    event.preventDefault();
    queue = queue.then(() => send(event.submitter));
  });
}
