// Finding, making and changing the page's elements.

/** @param {string} id */
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @returns {GameData} */
function handedData() {
  return JSON.parse(byId("data").textContent ?? "");
}

/** @param {string} tag @param {string} text @param {Record<string, string>} attributes */
function element(tag, text = "", attributes = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * A screen reader hears of every change, even to the same value.
 * @param {Element} target
 * @param {"className" | "textContent"} name
 * @param {string} value
 */
function setIfChanged(target, name, value) {
  if (target[name] !== value) target[name] = value;
}
