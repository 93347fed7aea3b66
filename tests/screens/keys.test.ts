import { describe, expect, test } from "vitest";
import { LETTER_WAIT_MS, Typing } from "@/app/_table/input/typing";
import { keyName } from "@/app/_ui/hooks/key-name";

const PICKS = "123456789qwert";
const MOVES = ["c", "h", "u", "d", " ", "Enter", "Backspace"];

/** The moves made by these keys, pressed `gap` ms apart. A newline is Enter, and "|" a pause of 3 s. */
function movesOf(text: string, gap: number, typing = new Typing()) {
  const made: string[] = [];
  let waiting: { key: string; until: number } | undefined;
  let at = 0;
  for (const typed of text) {
    at += typed === "|" ? 3000 : gap;
    if (waiting && at >= waiting.until) made.push(waiting.key);
    if (waiting && at >= waiting.until) waiting = undefined;
    if (typed === "|") continue;
    const key = typed === "\n" ? "Enter" : typed;
    const does = PICKS.includes(key) ? "pick" : MOVES.includes(key) ? "move" : "nothing";
    const reading = typing.read({ key, at, does });
    if (reading === "shortcut" && does === "move") made.push(key);
    if (reading === "prose") waiting = undefined;
    if (reading === "wait") waiting = { key, until: at + LETTER_WAIT_MS };
  }
  return waiting ? [...made, waiting.key] : made;
}

describe.each([60, 200, 550])("with %i ms between keys", (gap) => {
  test.each([
    "can you help\n",
    "do it\n",
    "u there\n",
    "d\n",
    "k\n",
    "we\n",
    "I do",
    "2 cards for you\n",
    "ok so| do you agree|\n",
    "да ну\n",
  ])("%j makes no move", (prose) => expect(movesOf(prose, gap)).toEqual([]));

  test.each([
    ["c", ["c"]],
    ["cc", ["c"]],
    ["u|d", ["u", "d"]],
    ["3\n", ["Enter"]],
    ["23\n", ["Enter"]],
    ["3q\n", ["Enter"]],
    [" \n", [" ", "Enter"]],
    [" 2\n", [" ", "Enter"]],
    ["x|c", ["c"]],
    ["oops||c", ["c"]],
  ])("%j is meant", (keys, moves) => expect(movesOf(keys, gap)).toEqual(moves));
});

test("the rest of a sentence is prose when its box has gone, until the writer turns away", () => {
  const typing = new Typing();
  typing.wroteInBox(0);
  expect(movesOf(" \n", 200, typing)).toEqual([]);
  typing.stop();
  expect(movesOf(" ", 200, typing)).toEqual([" "]);
});

test.each([
  ["AZERTY", "&", "Digit1", false, "1"],
  ["AZERTY", "é", "Digit2", false, "2"],
  ["AZERTY", "2", "Digit2", true, "2"],
  ["AZERTY", "q", "KeyA", false, "q"],
  ["AZERTY", "a", "KeyQ", false, "a"],
  ["AZERTY", "?", "KeyM", true, "?"],
  ["Russian", "й", "KeyQ", false, "q"],
  ["Russian", "С", "KeyC", true, "c"],
  ["Russian", "?", "Digit7", true, "?"],
  ["Russian", "ю", "Period", false, "."],
  ["Greek", ";", "KeyQ", false, "q"],
  ["QWERTY", "!", "Digit1", true, "!"],
  ["QWERTY", "3", "Numpad3", false, "3"],
  ["QWERTY", "Enter", "NumpadEnter", false, "enter"],
])("%s types %s with %s (Shift: %s), which is the key %s", (_, key, code, shiftKey, name) => {
  expect(keyName({ key, code, shiftKey })).toBe(name);
});
