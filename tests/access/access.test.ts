import fc from "fast-check";
import { Client } from "pg";
import { beforeAll, expect, test, vi } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { MOST_STAFF_STREAMS, MOST_STREAMS } from "@/lib/sessions/limits";
import { builtActions, builtRoutes, resultIn } from "../support/actions";
import { startApp } from "../support/app";
import buildApp from "../support/build-app.js";
import {
  describeEachKind,
  newServerDatabase,
  quickerDatabase,
} from "../support/database/databases";
import { ask } from "../support/http";
import { signIn } from "../support/sign-in";
import { TestSite, emailOf, PASSWORD, ROLES, SECRETS, type Role } from "./test-site";
import { ACTIONS, ROUTES, type Action, type Route } from "./endpoints";
import { NASTY_IN_ADDRESS, spoilt } from "./malformed";

const RUNS = Number(process.env.FUZZ_RUNS ?? 8);

beforeAll(buildApp, 600_000);

test("every action, page and route is listed", () => {
  expect([...builtActions().keys()].sort()).toEqual(Object.keys(ACTIONS).sort());
  // The server answers a student's stream itself, so the build does not list it.
  expect([...builtRoutes(), "/play/[code]/stream"].sort()).toEqual(Object.keys(ROUTES).sort());
});

const inOrder = (roles: readonly Role[]) => ROLES.filter((role) => roles.includes(role));

async function everyRow(url: string) {
  const client = new Client(url);
  await client.connect();
  const { rows } = await client.query("SELECT schema_to_xml('public', true, false, '') AS all");
  await client.end();
  return rows[0].all.split("\n").sort();
}

describeEachKind("access", (kind) => {
  // Malformed input meets the same code on either database, so it goes to the quicker one.
  const fuzzed = kind === quickerDatabase;
  let site: TestSite;
  let databaseUrl: string | undefined;
  beforeAll(async () => {
    databaseUrl = kind === "server" ? await newServerDatabase() : undefined;
    // Little enough that an input which were kept or multiplied would end the app.
    const app = await startApp({ databaseUrl, env: { NODE_OPTIONS: "--max-old-space-size=400" } });
    site = await TestSite.open(app);
    return () => app.stop();
  });

  /** The embedded database takes no second connection, so there only the answers are checked. */
  const stored = async () => databaseUrl && everyRow(databaseUrl);

  const addressOf = (name: string, { at, query }: Route) =>
    at?.(site) ?? (query ? `${name}?${query}` : name);

  async function visit(role: Role, address: string, { body }: Route) {
    const headers = { cookie: site.cookies[role] };
    const answer = await ask(site.url(address), { method: body ? "POST" : "GET", headers }, body);
    answer.close();
    return answer;
  }

  async function passesGuard(role: Role, name: string, { args, pastGuard }: Action) {
    const answer = await site.post(role, name, args(site));
    const redirect = answer.headers["x-action-redirect"];
    if (redirect) return !redirect.includes("/sign-in");
    const result = resultIn(answer);
    expect(result, `${role} got ${answer.status}`).not.toBeNull();
    return result!.ok || Boolean(pastGuard?.test(result!.reason));
  }

  test.each(Object.entries(ROUTES))("%s opens only to those who may", async (name, route) => {
    const admitted: Role[] = [];
    for (const role of ROLES) {
      const { status, text, headers } = await visit(role, addressOf(name, route), route);
      expect(status, role).toBeLessThan(500);
      const shown = headers.location ?? text;
      if (route.shows ? shown.includes(route.shows) : status === 200) admitted.push(role);
      // The console's frame, which a paired device may see, is sent even round a page that it may not.
      else if (role !== "paired device" || !name.startsWith("/sessions/[id]"))
        expect(text, role).not.toMatch(new RegExp(Object.values(SECRETS).join("|")));
    }
    expect(admitted).toEqual(inOrder(route.may));
  });

  test("a report opens to anyone with its link, which it passes to nobody", async () => {
    const { text, headers } = await site.get("stranger", `/report/${site.reportToken}`);
    expect(text).toContain(SECRETS.name);
    expect(headers["referrer-policy"]).toBe("no-referrer");
  });

  test("a paired device cannot erase anyone", async () => {
    const erasure = { person: site.person, change: { type: "erase" } };
    const answer = await site.post("paired device", "changeAttendee", [site.id, erasure]);
    expect(resultIn(answer)).toEqual({ ok: false, reason: expect.stringMatching(/paired device/) });
  });

  test("an assistant with a course's session cannot erase its students, or import into it", async () => {
    const course = await site.do("instructor", "newCourse", "Shared in part");
    const people = [{ name: "Ada", email: null, group: null, section: null, identifiers: {} }];
    await site.do("instructor", "addStudents", course, { people, replace: false });
    const id = await site.do("instructor", "newCourseSession", course, { title: "Week 1" });
    await site.do("instructor", "shareSession", id, emailOf("assistant"));
    const { screen } = JSON.parse(
      (await site.get("assistant", `/sessions/${id}/stream?poll`)).text,
    );
    const erasure = { person: screen.people[0].id, change: { type: "erase" } };
    await expect(site.do("assistant", "changeAttendee", id, erasure)).rejects.toThrow(
      /Only the course’s instructor/,
    );
    const imported = await visit("assistant", `/sessions/import?course=${course}`, {
      may: [],
      body: "A",
    });
    expect([imported.status, (await site.get("assistant", `/courses/${course}`)).status]).toEqual([
      404, 307,
    ]);
    await site.do("instructor", "changeAttendee", id, erasure);
  });

  test("a student's streams are limited, and a further page can poll", async () => {
    const stream = (query = "") => site.get("student", `/play/[code]/stream${query}`);
    const streams = await Promise.all(Array.from({ length: MOST_STREAMS }, () => stream()));
    expect([await stream(), await stream("?poll")]).toMatchObject([
      { status: 429 },
      { status: 200 },
    ]);
    expect(new Set(streams.map(({ status }) => status))).toEqual(new Set([200]));
    for (const { close } of streams) close();
  });

  test("a session's staff share a limit on streams, and one that is closed makes room", async () => {
    const stream = (query = "") => site.get("assistant", `/projector/[id]/stream${query}`);
    const streams = await Promise.all(
      Array.from({ length: MOST_STAFF_STREAMS }, () =>
        site.get("instructor", "/sessions/[id]/stream"),
      ),
    );
    expect(new Set(streams.map(({ status }) => status))).toEqual(new Set([200]));
    const debrief = await site.get("instructor", "/sessions/[id]/debrief/stream");
    expect([debrief, await stream(), await stream("?poll")]).toMatchObject([
      { status: 429 },
      { status: 429 },
      { status: 200 },
    ]);
    streams.pop()!.close();
    await vi.waitFor(async () => {
      streams.push(await stream());
      expect(streams.at(-1)!.status).toBe(200);
    }, 10_000);
    for (const { close } of streams) close();
  });

  test("past a limit on length or number comes a refusal that names it", async () => {
    const { id, code } = site;
    const plan = site.plan(3);
    const tables = Array.from({ length: 301 }, (_, index) => ({ number: index + 1, people: [] }));
    const joining = { name: "x".repeat(41), token: "t".repeat(21) };
    const excesses: [RegExp, Role, string, ...unknown[]][] = [
      [/40 characters/, "stranger", "joinSession", code, joining],
      [/80 characters/, "instructor", "renameSession", id, "x".repeat(81)],
      [/500 characters/, "student", "sendRequest", code, site.say("x".repeat(501))],
      [/300 tables/, "instructor", "launchActivity", id, { ...plan, tables }],
      [/1 to 240/, "instructor", "launchActivity", id, { ...plan, minutes: 241 }],
    ];
    const before = await stored();
    for (const [limit, role, action, ...args] of excesses) {
      const refusal = { ok: false, reason: expect.stringMatching(limit) };
      expect(resultIn(await site.post(role, action, args))).toEqual(refusal);
    }
    expect(await stored()).toEqual(before);
  });

  test("the built app finds the reader of workbooks", async () => {
    const { text } = await ask(
      site.url("/sessions/[id]/people/roster"),
      { method: "POST", headers: { cookie: site.cookies.instructor } },
      await writeXlsxFile([["Ada Example"]]).toBuffer(),
    );
    expect(JSON.parse(text)).toMatchObject({ value: { rows: [["Ada Example"]] } });
  });

  test("a write from another site is refused, whatever cookies it has", async () => {
    const before = await stored();
    for (const origin of ["http://127.0.0.1:1", "null"]) {
      const action = await site.post("instructor", "lockDoor", [site.id, true], { origin });
      const headers = { origin, cookie: site.cookies.instructor };
      const upload = await ask(
        site.url("/sessions/[id]/people/roster"),
        { method: "POST", headers },
        "A",
      );
      expect([action.status, upload.status]).toEqual([403, 403]);
    }
    expect(await stored()).toEqual(before);
  });

  test.each(["http", "https"])("cookies and headers suit %s", async (scheme) => {
    const proxied = scheme === "https" ? { "x-forwarded-proto": scheme } : {};
    const account = { email: emailOf("assistant"), password: PASSWORD };
    const { set, cookie } = await signIn(site.app.loopbackUrl, account, proxied);
    const joining = ACTIONS.joinSession!.args(site);
    const joined = await site.post("stranger", "joinSession", joining, proxied);
    const cookies = [...set, ...joined.headers["set-cookie"]!];
    expect(cookies.length).toBeGreaterThanOrEqual(4);
    for (const each of cookies) {
      expect(each).toMatch(/; HttpOnly/i);
      expect(each).toMatch(/; SameSite=Lax/i);
      expect(/; Secure/i.test(each), each).toBe(scheme === "https");
    }
    // Nobody is signed out by a long lecture, or by shutting the browser.
    for (const each of cookies.filter((each) => /session-token|^participant/.test(each)))
      expect(Date.parse(/Expires=([^;]+)/.exec(each)![1]!)).toBeGreaterThan(
        Date.now() + 86_400_000,
      );

    const { status, headers, text } = await site.get("stranger", "/sessions", {
      ...proxied,
      cookie,
    });
    expect(status).toBe(200);
    const policy = String(headers["content-security-policy"]);
    const nonce = /script-src 'self' 'nonce-([^']+)';/.exec(policy)![1];
    expect(policy).toContain("frame-ancestors 'none'");
    expect(text.match(/<script[^>]*>/g)!.filter((tag) => !tag.includes(nonce!))).toEqual([]);
    expect(headers["cache-control"]).toContain("no-store");
    expect(headers["x-content-type-options"]).toBe("nosniff");
    expect("strict-transport-security" in headers).toBe(scheme === "https");
  });

  if (fuzzed) {
    test.each(Object.entries(ROUTES))("%s survives a malformed address", async (name, route) => {
      const address = addressOf(name, route);
      for (const { 0: part, index } of address.matchAll(/\[\w+\]|(?<==)\w+/g)) {
        for (const nasty of fc.sample(fc.constantFrom(...NASTY_IN_ADDRESS), {
          seed: index + name.length,
          numRuns: Math.ceil(RUNS / 8),
        })) {
          const changed = address.slice(0, index) + nasty + address.slice(index + part.length);
          const { status } = await visit(route.may[0] ?? "stranger", changed, route);
          expect.soft(status, changed).toBeLessThan(500);
        }
      }
    });
  }

  test.each(Object.entries(ACTIONS))("%s works only for those who may", async (name, action) => {
    const before = await stored();
    for (const role of ROLES.filter((role) => !action.may.includes(role)))
      expect(await passesGuard(role, name, action), role).toBe(false);
    expect(await stored()).toEqual(before);
    // A sample class is a lot to store, so one is enough.
    for (const role of name === "trySampleClass" ? action.may.slice(0, 1) : action.may)
      expect(await passesGuard(role, name, action), role).toBe(true);

    if (!fuzzed || action.args(site).length === 0) return;
    const answersPlainly = fc.asyncProperty(
      spoilt(() => action.args(site)),
      async (args) => {
        const role = name.startsWith("join") ? "stranger" : (action.may[0] ?? "stranger");
        const answer = await site.post(role, name, args);
        expect(resultIn(answer) ?? answer.headers["x-action-redirect"]).toBeTruthy();
      },
    );
    await fc.assert(answersPlainly, {
      seed: name.length,
      numRuns: RUNS,
      endOnFailure: true,
    });
  });

  test("nothing of all that was a fault of the app's", () => {
    expect(site.app.output).not.toContain('"level"');
  });

  test("an action of an older build is refused, and logged as a line of JSON", async () => {
    const headers = { "next-action": "60".padEnd(42, "a") };
    expect((await site.post("student", "sendRequest", [], headers)).status).toBe(409);
    await expect
      .poll(() => site.app.output.trim().split("\n").at(-1))
      .toMatch(/^\{"level":"warn".*Failed to find Server Action.*\}$/);
  });
});
