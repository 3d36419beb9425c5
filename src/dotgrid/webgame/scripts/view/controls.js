// What a family adds round the board: a keypad, a choice of mode, a guide and its commands.

/** @param {Session} session */
function drawControls({ play: { face }, kind, table, data, notation }) {
  // A label is the same however replies spell their letters.
  const voice = new Voice(data.language, null);
  byId("game").dataset.family = kind.family;
  byId("guide").textContent = voice.plain(face.guide);
  byId("keypad").replaceChildren(
    ...(face.keypad ?? []).map(({ label }, index) =>
      element("button", voice.plain(label), { type: "button", value: String(index) }),
    ),
  );
  for (const button of byId("shortcuts").querySelectorAll("button")) {
    button.hidden = !table.named(button.value);
  }
  const commands = table.commands.filter(({ name }) => !ELSEWHERE.has(name));
  byId("commands").replaceChildren(
    ...commands.map(({ name, example, summary }) => {
      const item = element("li", `: ${voice.plain(handed(summary))}`);
      item.prepend(element("b", notation.ownWords(example || name)));
      return item;
    }),
  );
  byId("modes").hidden = !face.modes;
  if (face.modes) drawModes(face.modes, voice);
}

/** @param {NonNullable<Face["modes"]>} modes @param {Voice} voice */
function drawModes({ legend, choices }, voice) {
  const chosen = choices.has(chosenMode()) ? chosenMode() : [...choices.keys()][0];
  const labels = [...choices].flatMap(([value, words]) => {
    const radio = element("input", "", { type: "radio", name: "mode", value });
    radio.toggleAttribute("checked", value === chosen);
    const label = element("label", voice.plain(words));
    label.prepend(radio);
    return [label, " "];
  });
  byId("modes").replaceChildren(element("legend", voice.plain(legend)), ...labels);
}

function chosenMode() {
  return byId("modes").querySelector(":checked")?.getAttribute("value") ?? "";
}
