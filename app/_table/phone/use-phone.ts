import { useSyncExternalStore } from "react";

/** The same as the `phone` variant in globals.css. */
const PHONE = "(width < 64rem) and (height >= 32rem)";

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** Whether the table has its one-screen layout. It is false on the server, so prefer `phone:`. */
export function usePhone(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(PHONE).matches,
    () => false,
  );
}
