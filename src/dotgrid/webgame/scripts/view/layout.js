// The measurements that page.css needs to fit the game to the screen.

function fitToScreen() {
  const [game, board, reply] = ["game", "board", "console"].map(byId);
  /** @param {Element} part */
  const box = (part) => part.getBoundingClientRect();
  const isBeside = box(board).left >= box(reply).right;
  const shared = box(reply).height + (isBeside ? 0 : box(board).height);
  const rest = box(byId("shortcuts")).bottom - box(game).top - shared;
  game.style.setProperty("--rest", `${rest + 4}px`);
  document.documentElement.style.setProperty("--reply-height", `${box(reply).height}px`);
  const across = board.scrollWidth > board.clientWidth + 1 ? "\u2194\ufe0e" : "";
  const down = board.scrollHeight > board.clientHeight + 1 ? "\u2195\ufe0e" : "";
  byId("scrolling").dataset.ways = across + down;
  byId("scrolling").hidden = !across && !down;
}

/**
 * Make a change that may lay the page out afresh, and keep this control where it is on the screen.
 * @param {Element} control @param {() => void} change
 */
function keepingStill(control, change) {
  const before = control.getBoundingClientRect().top;
  change();
  const shift = control.getBoundingClientRect().top - before;
  if (shift && control.isConnected) scrollBy(0, shift);
}

/**
 * Scroll the board, and never the page, until this cell is clear of the labels.
 * @param {Element} cell
 */
function reveal(cell) {
  const board = byId("board");
  const [frame, box] = [board, cell].map((part) => part.getBoundingClientRect());
  const corner = board.querySelector("td")?.getBoundingClientRect() ?? frame;
  const [right, bottom] = [frame.left + board.clientWidth, frame.top + board.clientHeight];
  board.scrollBy(
    Math.min(0, box.left - corner.right) || Math.max(0, box.right - right),
    Math.min(0, box.top - corner.bottom) || Math.max(0, box.bottom - bottom),
  );
}
