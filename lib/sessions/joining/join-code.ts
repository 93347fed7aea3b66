import { customAlphabet } from "nanoid";

/** Nothing that can be misread on a projector, and no vowel to spell a word with. */
const ALPHABET = "CDFHJKMNPRTWXY3479";

export const newJoinCode: () => string = customAlphabet(ALPHABET, 5);
export const newSeatCode: () => string = customAlphabet(ALPHABET, 6);
/** 83 bits, and yet it can be typed from a printed slip. */
export const newLinkCode: () => string = customAlphabet(ALPHABET, 20);

/** A code as it was meant, however it was typed. */
export function readJoinCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}
