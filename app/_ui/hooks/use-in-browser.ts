import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => undefined;

/** False on the server, and until the page's script has come and taken over. */
export function useInBrowser(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
