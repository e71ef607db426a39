// A quiet click for each seed, and a few notes for a capture or a win.
import { state } from "../state/store.js";

const VOLUME = 0.05;
const NOTE_SECONDS = 0.09;

/** Pitches, in hertz. */
const TUNES: Partial<Record<string, number[]>> = {
  drop: [520],
  capture: [660, 880],
  "extra-move": [780],
  win: [523, 659, 784, 1047],
};

let audio: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
addEventListener("click", () => {
  if (state.settings.sound && "AudioContext" in window)
    void (audio ??= new AudioContext()).resume().catch(() => undefined);
});

/** Plays the tune for a kind of frame, if it has one. */
export function sound(kind: string): void {
  if (!audio || !state.settings.sound) return;
  for (const [at, pitch] of (TUNES[kind] ?? []).entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + NOTE_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}
