// The player's settings, which all games share. One never changed stays as the export made it.

const SETTINGS_KEY = "dotgrid-1-settings";

/** The form's fields are the settings. */
class Settings {
  constructor() {
    /** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
    this.fields = Object.fromEntries(
      [...byId("settings").querySelectorAll("input, select")].map((field) => [
        field.id,
        /** @type {HTMLInputElement} */ (field),
      ]),
    );
    const kept = storedRecord(SETTINGS_KEY);
    for (const [name, field] of Object.entries(this.fields)) {
      const value = kept[name];
      if (field instanceof HTMLInputElement) {
        if (typeof value === "boolean") field.checked = value;
      } else if ([...field.options].some((option) => option.value === value)) {
        field.value = String(value);
      }
    }
    this.apply();
  }

  /** @param {string} name */
  value(name) {
    const field = this.fields[name];
    return field instanceof HTMLInputElement ? field.checked : field.value;
  }

  /** @param {string} name @param {boolean} isOn */
  turn(name, isOn) {
    /** @type {HTMLInputElement} */ (this.fields[name]).checked = isOn;
    this.changed(name);
  }

  /** @param {string} name */
  changed(name) {
    const kept = { ...storedRecord(SETTINGS_KEY), [name]: this.value(name) };
    store(SETTINGS_KEY, JSON.stringify(kept));
    this.apply();
  }

  apply() {
    const root = document.documentElement;
    const [size, colours] = [this.value("size"), this.value("colours")];
    root.style.setProperty("--type-size", size ? `${size}pt` : "");
    if (colours) root.dataset.colours = String(colours);
    else delete root.dataset.colours;
  }
}

/** The settings that a typed line can turn, for a player who cannot yet find the form. */
const SWITCHES = new Map([
  ["voice", { on: say("The voice is on."), off: say("The voice is off.") }],
  ["tones", { on: say("Tones are on."), off: say("Tones are off.") }],
]);
