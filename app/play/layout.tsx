import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Started } from "./started";

const AFTER_LOAD_S = 5;
const WITHOUT_LOAD_S = 30;

// If the Wi-Fi drops or stalls one of a page's first scripts or styles, none of the app's code can
// mend that, so this is in the page itself. Like the error page, it reloads only when the app answers.
const RELOAD_IF_BROKEN = `{
const root = document.documentElement;
const isWhole = () => root.dataset.started && getComputedStyle(root).getPropertyValue("--color-paper");
let waited = 0, loaded = 0;
const timer = setInterval(() => {
  if (isWhole() || document.getElementById("too-old")?.offsetHeight) return clearInterval(timer);
  if (document.readyState === "complete") loaded++;
  if (++waited < ${WITHOUT_LOAD_S} && loaded < ${AFTER_LOAD_S}) return;
  waited = loaded = 0;
  fetch("/api/health").then(({ ok }) => ok && !isWhole() && location.reload(), () => {});
}, 1000);
}`;

export default async function PlayLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const nonce = /'nonce-(.+?)'/.exec((await headers()).get("content-security-policy") ?? "")?.[1];
  return (
    <>
      {children}
      <Started />
      {/* A browser hides the nonce once it has read it. */}
      <script nonce={nonce} suppressHydrationWarning>
        {RELOAD_IF_BROKEN}
      </script>
    </>
  );
}
