import { ask } from "./http";

/** Signs in as the form does. Gives the Cookie header for later requests, and each cookie as it was set. */
export async function signIn(url: string, account: object, headers = {}) {
  const asCookie = (set: string[]) => set.map((each) => each.split(";")[0]).join("; ");
  const csrf = await ask(`${url}/api/auth/csrf`, { headers });
  const before = csrf.headers["set-cookie"]!;
  const form = { "content-type": "application/x-www-form-urlencoded", cookie: asCookie(before) };
  const answer = await ask(
    `${url}/api/auth/callback/credentials`,
    { method: "POST", headers: { ...headers, ...form } },
    new URLSearchParams({ ...JSON.parse(csrf.text), ...account, json: "true" }).toString(),
  );
  const set = [...before, ...(answer.headers["set-cookie"] ?? [])];
  return { cookie: asCookie(set), set };
}
