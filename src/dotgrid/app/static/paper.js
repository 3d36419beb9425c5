// Only a browser knows how many sheets a web page prints on. So the page is laid out unseen, by
// its rules for print, in columns that are each as large as a sheet.
import { all } from "./dom.js";

/** @type {Record<string, number[]>} */
const MILLIMETRES = { letter: [215.9, 279.4], a4: [210, 297] };

/** Returns the page's own margins. @param {Document} page */
function styleForPrint(page) {
  const rules = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const ofType = (/** @type {string} */ name) => rules.filter((x) => x.constructor.name === name);
  for (const { media } of /** @type {CSSMediaRule[]} */ (ofType("CSSMediaRule"))) {
    media.mediaText = media.mediaText.replace("print", "all").replace("screen", "print");
  }
  for (const opener of page.querySelectorAll(".opens-page")) {
    /** @type {HTMLElement} */ (opener).style.breakBefore = "column";
  }
  return /** @type {CSSPageRule} */ (ofType("CSSPageRule")[0]).style;
}

/** @param {Document} page @param {string} paper */
function sheetsOf(page, paper) {
  const [[width, height], margins] = [MILLIMETRES[paper], styleForPrint(page)];
  Object.assign(page.body.style, {
    width: `calc(${width}mm - ${margins.marginLeft} - ${margins.marginRight})`,
    height: `calc(${height}mm - ${margins.marginTop} - ${margins.marginBottom})`,
    columnWidth: `${width}mm`,
    columnGap: "0",
    columnFill: "auto",
  });
  return Math.round(page.body.scrollWidth / page.body.getBoundingClientRect().width);
}

export async function countSheets() {
  for (const badge of all("[data-count]", HTMLElement)) {
    const frame = Object.assign(document.createElement("iframe"), { src: badge.dataset.count });
    Object.assign(frame, { className: "measured", title: "Counting sheets", inert: true });
    await new Promise((loaded) => {
      frame.addEventListener("load", loaded);
      document.body.append(frame);
    });
    try {
      if (!frame.contentDocument) continue;
      const sheets = sheetsOf(frame.contentDocument, badge.dataset.paper ?? "");
      badge.append(`about ${sheets} ${sheets === 1 ? "sheet" : "sheets"}`);
      badge.hidden = false;
    } finally {
      frame.remove();
    }
  }
}
