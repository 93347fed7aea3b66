import type { ReactNode } from "react";

// Tailwind needs Safari 16.4, Chrome 111 or Firefox 128, and each line here is the last to come in
// one of them. Only Firefox has -moz-orient.
const NEW_ENOUGH = [
  "(height:1lh)",
  "(color:color-mix(in srgb,red,red))",
  "((not (-moz-orient:inline)) or (color:rgb(from red r g b)))",
].join(" and ");

// It shows unless it is hidden, since the oldest browsers skip every @supports.
const STYLE = [
  "#too-old{position:fixed;top:0;right:0;bottom:0;left:0;z-index:99;overflow:auto;padding:2em 1.25em;background:#f6f1e7;color:#23201b;font:18px/1.45 sans-serif}",
  "#too-old>*{max-width:30em;margin:0 auto 1em}",
  "#too-old h2{max-width:18em;font:bold 30px/1.2 Georgia,serif}",
  `@supports ${NEW_ENOUGH}{#too-old{display:none}}`,
  `@supports not (${NEW_ENOUGH}){#too-old~*{display:none!important}}`,
].join("");

/** It needs no script and none of the app's styles, since neither works in such a browser. */
export function TooOldNotice(): ReactNode {
  return (
    <>
      <style>{STYLE}</style>
      <div id="too-old">
        {/* Next may read out a page's first h1 as its title, even a hidden one. */}
        <h2>This browser is too old for Corner Office</h2>
        <p>It needs Safari 16.4, Chrome 111, Edge 111 or Firefox 128, or a later one.</p>
        <p>
          Open this address in another browser, or update this one. On an iPhone or iPad, every
          browser updates with the device: go to Settings, General, Software Update.
        </p>
        <p>If your class is starting, borrow a phone or laptop, or ask your instructor.</p>
      </div>
    </>
  );
}
