import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Text that survives a reload, and is lost when the tab closes. It is undefined until the page has
 * hydrated.
 */
export function useTabState(key: string): [string | null | undefined, (value: string) => void] {
  const value = useSyncExternalStore(
    subscribe,
    () => sessionStorage.getItem(key),
    () => undefined,
  );
  function set(next: string): void {
    sessionStorage.setItem(key, next);
    for (const listener of listeners) listener();
  }
  return [value, set];
}
