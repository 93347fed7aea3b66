"use client";

import { isOn } from "@/app/_ui/hooks/device-switch";

const NOTES_HZ = [659, 880];

let audio: AudioContext | undefined;

// Safari lets sound start only inside a click or a key press, and stops it again after a sleep.
function wake(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}
if (typeof window !== "undefined")
  for (const gesture of ["click", "keydown"]) window.addEventListener(gesture, wake, true);

export function chime(): void {
  const context = audio;
  // A context that is not running would hold the notes back, and then play them all at once.
  if (!isOn("sound") || context?.state !== "running") return;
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
