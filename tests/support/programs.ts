// What some tests need of the computer. Where it is missing, they are skipped.

import { spawnSync } from "node:child_process";

export const hasOpenSsl = () => spawnSync("openssl", ["version"]).status === 0;

/** It asks fontconfig, so that a fault in the app's own search for fonts cannot skip a test. */
export function hasFontsFor(letters: string) {
  return [...letters].every((letter) => {
    const charset = `:charset=${letter.codePointAt(0)!.toString(16)}`;
    return Boolean(spawnSync("fc-list", [charset], { encoding: "utf8" }).stdout);
  });
}
