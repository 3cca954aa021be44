// The table's few sounds, synthesised so that there is nothing to download.

import { preference } from "./storage";

export const soundOn = preference("sound", true);

let audio: AudioContext | undefined;
let touched = false;

// Browsers allow sound only after a gesture, and iOS suspends it again when the phone locks.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    touched ||= gesture === "click";
    if (!soundOn.value) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

type Note = [delay: number, pitch: number, length: number, volume: number];

// A gong's partials are not in tune with each other.
const GONG = [65, 98, 147, 211, 317].map((pitch, i): Note => [0.3, pitch, 1.8, 0.3 / (i + 1)]);
const fanfare = (start: number) =>
  [523, 659, 784, 1047].map((pitch, i): Note => [start + i * 0.12, pitch, 0.45, 0.13]);

const SOUNDS = {
  roll: [0, 0.05, 0.12, 0.16, 0.25, 0.31, 0.42, 0.5].map(
    (delay, i): Note => [delay, 1300 + ((i * 370) % 900), 0.03, 0.12],
  ),
  bid: [[0, 420, 0.07, 0.2]],
  turn: [
    [0, 659, 0.16, 0.14],
    [0.11, 880, 0.3, 0.14],
  ],
  reveal: [
    [0, 110, 0.3, 0.5],
    [0.14, 82, 0.5, 0.5],
  ],
  bounce: [880, 587, 392, 587, 880].map((pitch, i): Note => [i * 0.06, pitch, 0.09, 0.14]),
  kill: GONG,
  sweep: [...GONG, ...fanfare(3.4)],
  over: fanfare(0),
} satisfies Record<string, Note[]>;

export function play(sound: keyof typeof SOUNDS): void {
  // Like sound, vibration is blocked until the player has touched the page.
  if (sound === "turn" && touched) navigator.vibrate?.([80, 60, 80]);
  if (!soundOn.value || audio?.state !== "running") return;
  for (const [delay, frequency, length, volume] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(volume, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
