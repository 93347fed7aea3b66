"use client";

// The soft sound that calls a player back to the screen.

import { isOn } from "@/app/_ui/device-switch";

const NOTES_HZ = [659, 880];

let audio: AudioContext | undefined;

export function chime(): void {
  // Until the first click a browser would hold the notes back, and then play them all at once.
  if (!isOn("sound") || navigator.userActivation?.hasBeenActive === false) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.11;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.05, start).exponentialRampToValueAtTime(0.0001, start + 0.45);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.45);
  });
}
