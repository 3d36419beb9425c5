// The box that shows each reply. It keeps its size, so a long reply scrolls inside it.

class ReplyBox {
  constructor() {
    this.box = byId("said");
    this.count = 0;
    this.box.addEventListener("scroll", () => this.showMore());
    this.box.addEventListener("click", () => {
      if (getSelection()?.isCollapsed) this.box.scrollBy(0, this.box.clientHeight * 0.75);
    });
    new ResizeObserver(() => this.showMore()).observe(this.box);
  }

  /**
   * The command box has this as its description. In the live region it would be said twice.
   * @param {string[]} lines
   */
  greet(lines) {
    byId("greeting").textContent = lines.join("\n");
    this.showMore();
  }

  /** @param {string[]} lines */
  show(lines) {
    // The same words twice would be silent, so every other reply ends in a space.
    this.count += 1;
    const ending = this.count % 2 ? "" : "\u00a0";
    byId("greeting").replaceChildren();
    // One piece of text: Orca reads separate paragraphs out of order.
    byId("reply").textContent = lines.join("\n") + ending;
    this.box.scrollTop = 0;
    this.showMore();
  }

  /** An arrow tells of more below, and the Tab key stops here only while there is any to scroll. */
  showMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.box;
    const { offsetWidth, clientWidth, clientLeft } = this.box;
    const hidden = scrollHeight - clientHeight;
    byId("console").classList.toggle("has-more", hidden - scrollTop > 4);
    byId("console").style.setProperty("--scrollbar", `${offsetWidth - clientWidth - clientLeft}px`);
    if (hidden > 0) this.box.tabIndex = 0;
    else this.box.removeAttribute("tabindex");
  }
}

/**
 * The newer clipboard call is missing where a phone opens a mailed file.
 * @param {string} text @returns {boolean} Whether it was copied.
 */
function copied(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(byId("said"));
  const isDone = document.execCommand("copy");
  getSelection()?.removeAllRanges();
  document.removeEventListener("copy", fill);
  return isDone;
}
