// The table's few sounds, synthesised so that there is nothing to download.

import { preference } from "./storage";

export const soundOn = preference("sound", true);

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture, and iOS suspends it again when the phone locks.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundOn.value) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

type Note = [delay: number, pitch: number, length: number, volume: number];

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
  over: [523, 659, 784, 1047].map((pitch, i): Note => [i * 0.12, pitch, 0.45, 0.13]),
} satisfies Record<string, Note[]>;

export function play(sound: keyof typeof SOUNDS): void {
  if (!soundOn.value || audio?.state !== "running") return;
  if (sound === "turn") navigator.vibrate?.(60);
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
