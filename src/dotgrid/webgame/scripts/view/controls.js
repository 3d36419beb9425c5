// What stands round the board: a family's keypad and modes, the buttons, and the lists of help.

/** @param {Shelf} shelf @param {unknown} mode The one to choose, if the family has it. */
function drawControls({ session, own }, mode) {
  const { face } = session.play;
  byId("game").dataset.family = session.kind.family;
  byId("game").classList.toggle("in-tutorial", session !== own);
  byId("keypad").replaceChildren(
    ...(face.keypad ?? []).map(({ label }, index) =>
      element("button", plain(label), { type: "button", value: String(index) }),
    ),
  );
  for (const button of document.querySelectorAll("#shortcuts button, #extras button")) {
    button.toggleAttribute("hidden", !own.commandIn(button.getAttribute("value") ?? ""));
  }
  byId("modes").hidden = !face.modes;
  if (face.modes) drawModes(face.modes, mode);
  else byId("modes").replaceChildren();
  drawHelp(session);
}

/** @param {Session} session */
function drawHelp(session) {
  /** @param {string} term @param {Value} meaning */
  const entry = (term, meaning) => {
    const item = element("li", `: ${plain(meaning)}`);
    item.prepend(element("b", term));
    return item;
  };
  byId("guide").textContent = plain(session.play.face.guide);
  byId("switches").textContent = plain(
    say("Type {voice} or {tones} in the box, to turn that setting on or off.", {
      voice: ownWords("voice"),
      tones: ownWords("tones"),
    }),
  );
  byId("keys").replaceChildren(
    ...[...boardKeys(session)].map(([key, line]) => entry(key.toUpperCase(), ownWords(line))),
  );
  const commands = session.table.filter(({ name }) => !ELSEWHERE.has(name));
  byId("commands").replaceChildren(
    ...commands.map(({ name, example, summary }) =>
      entry(ownWords(example || name), handed(summary)),
    ),
  );
}

/**
 * The line for each single key that means something in this game.
 * @param {Session} session
 */
function boardKeys({ table }) {
  const keys = Object.entries(DATA.boardKeys);
  const known = keys.filter(([line]) => commandNamed(table, firstWord(line)));
  return new Map(known.map(([line, key]) => [key, line]));
}

/** @param {NonNullable<Face["modes"]>} modes @param {unknown} mode */
function drawModes({ legend, choices }, mode) {
  const chosen = choices.has(String(mode)) ? mode : [...choices.keys()][0];
  const labels = [...choices].map(([value, words]) => {
    const radio = element("input", "", { type: "radio", name: "mode", value });
    radio.toggleAttribute("checked", value === chosen);
    const label = element("label", plain(words));
    label.prepend(radio);
    return label;
  });
  const name = element("legend", plain(legend), { class: "spoken" });
  byId("modes").replaceChildren(name, ...labels);
}

function chosenMode() {
  return byId("modes").querySelector(":checked")?.getAttribute("value") ?? "";
}

/**
 * The chooser tells what is solved and what is begun.
 * @param {Shelf} shelf @param {HTMLOptionElement | undefined} option
 */
function labelChoice(shelf, option) {
  if (!option) return;
  const puzzle = (option.dataset.puzzle ??= option.text);
  const solved = say("{puzzle}, solved", { puzzle });
  const begun = say("{puzzle}, begun", { puzzle });
  const label = { solved, begun, new: puzzle }[shelf.progress(option.index)];
  setIfChanged(option, "textContent", plain(label));
}
