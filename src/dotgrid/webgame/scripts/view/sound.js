// Short tones, and the browser's own voice.

/** @type {Record<string, {wave: OscillatorType, pitches: number[], seconds: number}>} */
const TONES = {
  border: { wave: "triangle", pitches: [330], seconds: 0.07 },
  finished: { wave: "sine", pitches: [660, 880], seconds: 0.08 },
  broken: { wave: "sawtooth", pitches: [150], seconds: 0.22 },
  solved: { wave: "triangle", pitches: [523, 659, 784, 1047], seconds: 0.12 },
};
const LOUDNESS = 0.15;

/**
 * The tone for a change of position, or none.
 * @param {Face} face @param {Position} before @param {Position} after
 */
function toneFor(face, before, after) {
  if (after === before) return "";
  if (after.solved) return before.solved ? "" : "solved";
  const known = new Set(face.broken(before).map(String));
  if (face.broken(after).some((squares) => !known.has(String(squares)))) return "broken";
  return face.finished(after) > face.finished(before) ? "finished" : "";
}

class Sound {
  /** @param {Settings} settings @param {() => void} onMute Called when no voice can speak. */
  constructor(settings, onMute) {
    this.settings = settings;
    this.onMute = onMute;
    /** A browser allows one only after a key or a tap. */
    this.audio = once(() => new AudioContext());
    // Some browsers list their voices only a while after the first asking.
    if (settings.value("voice")) window.speechSynthesis?.getVoices();
  }

  /** @param {string} name */
  tone(name) {
    if (!name || !this.settings.value("tones") || !window.AudioContext) return;
    const [audio, { wave, pitches, seconds }] = [this.audio(), TONES[name]];
    if (audio.state !== "running") audio.resume().catch(() => {});
    pitches.forEach((frequency, index) => {
      const start = audio.currentTime + index * seconds;
      const note = new OscillatorNode(audio, { type: wave, frequency });
      const volume = new GainNode(audio, { gain: 0 });
      // A note that starts or stops at full volume clicks.
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
      volume.gain.linearRampToValueAtTime(0, start + seconds);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + seconds);
    });
  }

  hush() {
    window.speechSynthesis?.cancel();
  }

  /** @param {string[]} lines Each is its own utterance, since browsers cut a long one short. */
  speak(lines) {
    if (!this.settings.value("voice")) return;
    const language = document.querySelector("main")?.lang || document.documentElement.lang;
    const voices = window.speechSynthesis?.getVoices();
    const voice = voices && localVoice(voices, language);
    if (!voices || (voices.length && !voice)) return this.onMute();
    this.hush();
    for (const line of lines) {
      const utterance = new SpeechSynthesisUtterance(line);
      utterance.lang = voice?.lang ?? language;
      if (voice) utterance.voice = voice;
      utterance.rate = Number(this.settings.value("rate"));
      utterance.addEventListener("error", ({ error }) => {
        if (/unavailable|failed/.test(error) && this.settings.value("voice")) this.onMute();
      });
      speechSynthesis.speak(utterance);
    }
  }
}

/**
 * The player's usual voice if it has this language. One that is not local sends its words away.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language
 */
function localVoice(voices, language) {
  /** @param {string} tag */
  const base = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const able = voices.filter((voice) => voice.localService && base(voice.lang) === base(language));
  return (
    able.find((voice) => voice.default) ??
    able.find((voice) => voice.lang.replace("_", "-") === navigator.language) ??
    able.at(0)
  );
}

/**
 * What the voice says of a control, as a screen reader would.
 * @param {EventTarget | null} control @returns {Line}
 */
function controlInWords(control) {
  if (control instanceof HTMLButtonElement) {
    return handed([control.querySelector(".spoken")?.textContent ?? control.innerText]);
  }
  const isField = control instanceof HTMLInputElement || control instanceof HTMLSelectElement;
  if (!isField) return NOTHING;
  const name = control.labels?.[0].textContent?.trim() ?? "";
  if (control instanceof HTMLSelectElement) {
    return say("{name}: {choice}.", { name, choice: control.selectedOptions[0].text });
  }
  if (control.type !== "checkbox") return handed([name]);
  return control.checked ? say("{name}: on.", { name }) : say("{name}: off.", { name });
}
