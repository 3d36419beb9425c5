/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 */
export function all(selector, type, root = document) {
  return [...root.querySelectorAll(selector)].filter((element) => element instanceof type);
}

/** Tell a screen reader, unless it was the last thing told. @param {string} words */
export function announce(words) {
  for (const region of all("#said", HTMLElement)) {
    if (region.textContent !== words) region.textContent = words;
  }
}
