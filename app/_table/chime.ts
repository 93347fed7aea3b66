"use client";

// The soft sound that calls a player back to the screen.

import { useSyncExternalStore } from "react";

const SETTING = "sound";
const NOTES_HZ = [659, 880];

let audio: AudioContext | undefined;

const isOn = (): boolean => localStorage.getItem(SETTING) !== "off";

function onChange(changed: () => void): () => void {
  window.addEventListener("storage", changed);
  return () => window.removeEventListener("storage", changed);
}

export function useSound(): boolean {
  return useSyncExternalStore(onChange, isOn, () => true);
}

export function setSound(on: boolean): void {
  localStorage.setItem(SETTING, on ? "on" : "off");
  // A browser tells only the other tabs.
  window.dispatchEvent(new StorageEvent("storage"));
  chime();
}

export function chime(): void {
  // Until the first click a browser would hold the notes back, and then play them all at once.
  if (!isOn() || navigator.userActivation?.hasBeenActive === false) return;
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
