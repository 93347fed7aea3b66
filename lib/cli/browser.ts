import open from "open";

/** Whether a person who can see this computer's screen has just typed the command. */
export function isAtTheScreen(
  env: Partial<NodeJS.ProcessEnv>,
  platform: NodeJS.Platform,
  isTerminal: boolean,
): boolean {
  const hasScreen = ["win32", "darwin"].includes(platform) || env.DISPLAY || env.WAYLAND_DISPLAY;
  return isTerminal && Boolean(hasScreen) && !env.SSH_CONNECTION && !env.CI;
}

/** The address has been printed, so a computer that forbids this still gets its class. */
export async function openBrowser(address: string): Promise<void> {
  await open(address).catch(() => console.log(`No browser opened. Go to ${address} in yours.`));
}
