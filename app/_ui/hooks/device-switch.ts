// Preferences that belong to a browser rather than to a person. Each starts on.

import { useSyncExternalStore } from "react";

type Switch = "sound" | "shortcuts";

export const isOn = (name: Switch): boolean => localStorage.getItem(name) !== "off";

function onChange(changed: () => void): () => void {
  window.addEventListener("storage", changed);
  return () => window.removeEventListener("storage", changed);
}

export function useSwitch(name: Switch): boolean {
  return useSyncExternalStore(
    onChange,
    () => isOn(name),
    () => true,
  );
}

export function setSwitch(name: Switch, on: boolean): void {
  localStorage.setItem(name, on ? "on" : "off");
  // A browser tells only the other tabs.
  window.dispatchEvent(new StorageEvent("storage"));
}
