type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** Whether the key would put something on the page, such as a letter or an accent for the next one. */
export const isCharacter = (key: string): boolean => key === "Dead" || /^\S$/u.test(key);

/**
 * What is printed on a key, in lower case, whatever the layout makes it type. An AZERTY keyboard
 * types "&" with its 1, and a Russian one types "й" with its Q.
 */
export function keyName({ key, code, shiftKey }: Key): string {
  const typed = key.toLowerCase();
  if (!isCharacter(key) || /^[\d?.]$/.test(key)) return typed;
  if (code.startsWith("Digit")) return shiftKey ? typed : code.slice(-1);
  if (/\p{Script=Latin}/u.test(key)) return typed;
  if (code === "Period") return ".";
  return code.startsWith("Key") ? code.slice(-1).toLowerCase() : typed;
}
