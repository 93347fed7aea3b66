import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { readDeck } from "../exports/read-back";
import { runCli } from "../support/cli";
import { temporaryFolder } from "../support/temporary-folder";

async function simulate(changed: Record<string, string | true | null> = {}) {
  const folder = path.join(temporaryFolder(), "new", "folder");
  const call = { game: "promotion", seats: "5", games: "3", seed: "7", out: folder, ...changed };
  const { game, ...flags } = call;
  const args = Object.entries<string | true | null>(flags).flatMap(([flag, value]) =>
    value === null ? [] : [`--${flag}`, ...(value === true ? [] : [value])],
  );
  const ended = await runCli(["simulate", game, ...args]);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const files = names.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]);
  return { ...ended, folder, files: Object.fromEntries(files) as Record<string, string> };
}

// The first call may have to build the command line, and says so.
beforeAll(async () => void (await runCli(["--help"])));

test("it writes the files, under the names that scripts depend on", async () => {
  const { code, stdout, files } = await simulate();
  expect([code, stdout]).toEqual([0, expect.stringContaining("Simulated 3 games of Promotion")]);
  const headers = Object.entries(files).map(([name, text]) => [name, /\w.*/.exec(text)?.[0]]);
  expect(Object.fromEntries(headers)).toEqual({
    "coalitions.csv": "table,coalition,kind,members,from_turn,to_turn,secret",
    "codebook.csv": "file,column,meaning",
    "plays.csv":
      "table,turn,seat,card,target,partner,challenges,blocked,up,down,roll,target_roll,joined,countered,by,hand",
    "seats.csv": "table,seat,participant,role,company,person",
    "standings.csv": "table,turn,seat,power,status,excluded,hidden,cards,short",
    "tables.csv": "table,game,seats,turns,ending,winners,stopped,paper",
    "trades.csv": "table,turn,trade,from,to,card,by",
    "promises.csv":
      "table,turn,from,to,kind,outcome,against,judged_turn,cause,made_by,by,judged_event,secret",
    "points.csv": "table,turn,seat,track,change,source",
    "acts.csv": "table,turn,event,from,to,kind,effect,secret,by",
    "votes.csv": "table,turn,voter,vote,by",
  });
  expect(files["tables.csv"]!.match(/^\d,promotion,5,/gm)).toHaveLength(3);
});

test("the same seed gives the same bytes, and another seed other games", async () => {
  const [one, same, other] = await Promise.all([simulate(), simulate(), simulate({ seed: "8" })]);
  expect(same.files).toEqual(one.files);
  expect(other.files["plays.csv"]).not.toEqual(one.files["plays.csv"]);
});

test("a run that is shared between threads has every game once, and the same games", async () => {
  const call = { game: "cook-the-books", seats: "2", bots: "random" };
  const [alone, shared] = await Promise.all(
    ["100", "101"].map((games) => simulate({ ...call, games })),
  );
  const tables = shared!.files["tables.csv"]!.match(/^\d+/gm)!.map(Number);
  expect(tables).toEqual(Array.from({ length: 101 }, (_, index) => index + 1));
  for (const [name, text] of Object.entries(alone!.files))
    expect(shared!.files[name]!.startsWith(text), name).toBe(true);
});

test("--debrief gives the same bytes each time, and the default deck", async () => {
  const call = { game: "cook-the-books", seats: "8", games: "14", debrief: true } as const;
  const runs = await Promise.all([simulate(call), simulate(call)]);
  const [one, same] = runs.map(({ folder }) =>
    ["debrief.pptx", "debrief.pdf", "data.xlsx"].map((name) =>
      readFileSync(path.join(folder, name)),
    ),
  );
  expect(one!.map((bytes, index) => bytes.equals(same![index]!))).toEqual([true, true, true]);
  const slides = readDeck(one![0]!);
  expect(slides[0]!.texts).toContain("14 tables · 112 seats");
  expect(slides.length).toBeLessThanOrEqual(14);
  expect(slides.filter(({ title }) => /^Table \d+:/.test(title))).toHaveLength(1);
  const ofTheClass = slides.filter(({ texts }) => !/The idea|To close/.test(texts.join()));
  expect(ofTheClass.filter(({ texts }) => !texts.join().includes("simulated"))).toEqual([]);
});

test("--bots seats one style everywhere", async () => {
  const { files } = await simulate({ bots: "random" });
  expect(files["seats.csv"]!.match(/,random,/g)).toHaveLength(15);
});

test.each([
  [{ game: "chess" }, 'There is no game "chess"'],
  [{ seats: "7" }, "Promotion takes 4 to 6 seats, not 7."],
  [{ seats: "4.5" }, "must be a whole number"],
  [{ games: "0" }, "whole number from 1 to"],
  [{ seed: "4294967296" }, "whole number from 0 to 4294967295"],
  [{ seed: null }, "--seed"],
  [{ bots: "constructor" }, 'no bot style "constructor"'],
  [{ games: "1001", debrief: true as const }, "--debrief takes up to 1000 games, not 1001."],
  [{ debt: "1" }, "unknown option '--debt'"],
])("%j gets one line that names the cause, and writes nothing", async (changed, cause) => {
  const { code, stderr, files } = await simulate(changed);
  expect([code, stderr.trim().split("\n"), files]).toEqual([
    1,
    [expect.stringContaining(cause)],
    {},
  ]);
});

test("a file in the folder's place is named, and left alone", async () => {
  const out = path.join(temporaryFolder(), "notes.txt");
  writeFileSync(out, "mine");
  const { code, stderr } = await simulate({ out });
  expect([code, stderr]).toEqual([1, `Cannot write to "${out}": it is a file, not a folder.\n`]);
  expect(readFileSync(out, "utf8")).toBe("mine");
});
