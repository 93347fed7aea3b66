import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import buildApp from "../support/build-app.js";
import { runCli } from "../support/cli";

beforeAll(buildApp, 600_000);

test.each([
  [["--help"], /Usage: corner-office[^]*start/],
  [["start", "--help"], /--port[^]*--host[^]*--data/],
])("%j explains itself", async (args, help) => {
  expect(await runCli(args)).toEqual({ code: 0, stdout: expect.stringMatching(help), stderr: "" });
});

test.each([
  [["strat"], "unknown command 'strat' (Did you mean start?)"],
  [["start", "--prot", "80"], "unknown option '--prot' (Did you mean --port?)"],
  [["start", "--port"], "'--port <number>' argument missing"],
  [["start", "--port", "eighty"], "A port is a number from 1 to 65535."],
  [["start", "--port", "65536"], "A port is a number from 1 to 65535."],
  [["start", "--url", "class.test:3000"], "Give an address with no path"],
  [["start", "--url", "http://class.test/games"], "Give an address with no path"],
  [["start", "3001"], "too many arguments"],
])("the wrong call %j gets one line that names the cause", async (args, cause) => {
  const { code, stdout, stderr } = await runCli(args);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

test.each(["--port 8080", "--port=8080", "--data=elsewhere", "--host 127.0.0.1", "--url=x"])(
  "npm start %s says how to pass an option",
  (options) => {
    // Were it not refused, the option after -- would still keep it from serving.
    const { status, stderr } = spawnSync(`npm start ${options} -- --help`, { shell: true });
    expect(status).toBe(1);
    expect(String(stderr)).toContain(`npm start -- ${/--\w+/.exec(options)![0]} `);
  },
);

test.each(
  Object.entries({
    "20.18": 1,
    "20.19": 0,
    "21.7": 1,
    "22.11": 1,
    "22.12": 0,
    "23.11": 1,
    "24.0": 0,
  }),
)("Node %s ends the version check with %i", async (version, code) => {
  const pose = `Object.defineProperty(process.versions,'node',{value:'${version}.0'})`;
  const run = await runCli(["--help"], { NODE_OPTIONS: `--import=data:text/javascript,${pose}` });
  expect([run.code, run.stderr.includes("needs Node")]).toEqual([code, code === 1]);
});
