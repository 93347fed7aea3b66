import { useEffect, useState } from "react";

/**
 * A browser has only six connections to one host, and open streams would take them all. So among
 * tabs of one kind, the one last looked at has the stream, and the others poll.
 */
export function useStreamTurn(kind: string): boolean {
  const [mine, setMine] = useState(true);
  useEffect(() => {
    const tabs = new BroadcastChannel(`stream-${kind}`);
    const claim = (): void => {
      setMine(true);
      tabs.postMessage("claimed");
    };
    tabs.onmessage = () => setMine(false);
    tabs.postMessage("claimed");
    window.addEventListener("focus", claim);
    return () => {
      window.removeEventListener("focus", claim);
      tabs.close();
    };
  }, [kind]);
  return mine;
}
