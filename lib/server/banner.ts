import path from "node:path";
import type { Addresses } from "./addresses";

export function banner(
  { instructor, room }: Addresses,
  dataDir: string,
  setupPath: string | null,
): string {
  const lines = [
    "Corner Office is running. Press Ctrl+C to stop it.",
    "",
    `  For you:       ${instructor}`,
    `  For the room:  ${room ?? "no network found; join one, and the lobby shows its address"}`,
    `  Your data:     ${process.env.DATABASE_URL ? "on the server in DATABASE_URL" : path.resolve(dataDir)}`,
  ];
  if (setupPath !== null) {
    const rule = "=".repeat(72);
    const invitation = "  First, make your account. Open this link, which works once:";
    lines.push("", rule, invitation, "", `  ${instructor}${setupPath}`, rule);
  }
  return `\n${lines.join("\n")}\n`;
}
