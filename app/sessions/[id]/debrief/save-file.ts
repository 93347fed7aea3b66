/** A browser may still be reading the file after the click. */
const KEPT_MS = 60_000;

const CAUSES: Record<number, string> = {
  401: "You are signed out. Reload the page, and sign in again.",
  403: "A paired device cannot download files. Use the computer on which you signed in.",
  404: "This game is no longer there. Reload the page.",
};
const FAULT = "Try again. If it fails again, the window that runs Corner Office says why.";
const UNREACHABLE = "Corner Office did not answer. Check that it is running, and try again.";

/** Saves what the address gives, once it is whole. Gives the cause if it could not, or else null. */
export async function saveFile(
  address: string,
  read = (response: Response): Promise<Blob> => response.blob(),
): Promise<string | null> {
  try {
    const response = await fetch(address);
    if (!response.ok) return CAUSES[response.status] ?? FAULT;
    const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
    const href = URL.createObjectURL(await read(response));
    const link = document.createElement("a");
    Object.assign(link, { href, download: decodeURIComponent(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    return null;
  } catch {
    return UNREACHABLE;
  }
}
