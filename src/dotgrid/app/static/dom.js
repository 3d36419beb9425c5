/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T[]}
 */
export function all(selector, type, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((x) => (x instanceof type ? [x] : []));
}

/** Tell a screen reader, unless it was the last thing told. @param {string} words */
export function announce(words) {
  for (const region of all("#said", HTMLElement)) {
    if (region.textContent !== words) region.textContent = words;
  }
}
