import { lazy, Suspense, type ComponentType, type ReactNode } from "react";

const PAUSE_MS = 1000;
/** A request that has stalled cannot be made again. The error page then reloads the tab. */
const GIVE_UP_MS = 20_000;

function keepTrying<Value>(load: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    let isLate = false;
    const limit = setTimeout(() => {
      isLate = true;
      reject(new Error("A part of this page did not load."));
    }, GIVE_UP_MS);
    const attempt = (): void =>
      void load().then(
        (value) => {
          clearTimeout(limit);
          resolve(value);
        },
        (error: Error) => {
          if (error.name !== "ChunkLoadError") reject(error);
          else if (!isLate) setTimeout(attempt, PAUSE_MS);
        },
      );
    attempt();
  });
}

/**
 * A component whose script is fetched when it is first shown. Unlike `next/dynamic`, it tries again
 * when the Wi-Fi drops the request.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile: ReactNode = null,
): ComponentType<Props> {
  const Loaded = lazy(() => keepTrying(load));
  return function OnDemand(props) {
    return (
      <Suspense fallback={meanwhile}>
        <Loaded {...props} />
      </Suspense>
    );
  };
}

export const OPENING = (
  <p role="status" className="m-auto py-10 text-center text-soft">
    Opening…
  </p>
);
