// The app on an empty database of one kind, with an instructor who has signed in.

import { nanoid } from "nanoid";
import { Client } from "pg";
import { openDatabase } from "@/lib/db/open";
import { callAction } from "../../support/actions";
import { startApp } from "../../support/app";
import type { startPostgres } from "../../support/database/postgres";
import { signIn } from "../../support/sign-in";
import { Class } from "./class";
import { storeSession, type SessionPlan, type Stored } from "./stored";

/** Null stands for the embedded database. */
export type Server = Awaited<ReturnType<typeof startPostgres>> | null;

export type Site = Awaited<ReturnType<typeof openSite>>;

const ACCOUNT = { email: "teacher@example.edu", password: "correct horse battery" };

export async function emptyDatabase(server: Server) {
  if (!server) return undefined;
  const name = `bench-${nanoid()}`;
  const client = new Client(server.url);
  await client.connect();
  await client.query(`CREATE DATABASE "${name}"`).finally(() => client.end());
  return new URL(name, server.url).href;
}

export async function openSite(server: Server, plans: SessionPlan[]) {
  const databaseUrl = await emptyDatabase(server);
  const app = await startApp({ databaseUrl });
  const { pathname } = new URL(app.setupLink);
  await callAction(app.loopbackUrl + pathname, "", "register", pathname.split("/").pop(), ACCOUNT);
  const { cookie } = await signIn(app.loopbackUrl, ACCOUNT);

  await app.kill("SIGTERM");
  const database = await openDatabase(
    databaseUrl ? { url: databaseUrl } : { dataDir: app.dataDir },
  );
  const sessions: Stored[] = [];
  for (const plan of plans) sessions.push(await storeSession(database.db, plan));
  await database.close();
  await app.restart();

  const classes: Class[] = [];
  return {
    app,
    databaseUrl,
    cookie,
    async open(index: number) {
      classes.push(await Class.open(app.loopbackUrl, cookie, sessions[index]!));
      return classes.at(-1)!;
    },
    async close() {
      for (const each of classes) each.close();
      await app.stop();
    },
  };
}
