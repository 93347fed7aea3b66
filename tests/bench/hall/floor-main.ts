// The floor is served as the app is, so that it shares the app's tuning of HTTP and the database.

import next from "next";
import { withSecurityHeaders } from "@/lib/server/security-headers";
import { withDirectAction } from "@/lib/server/direct-action";
import { listen } from "@/lib/server/listen";
import { openDatabase } from "@/lib/db/open";
import { projectPath } from "@/lib/db/project-path.js";

const { port, location } = JSON.parse(process.argv[2]!);
const { server, answerWith } = await listen(port, "127.0.0.1");
Object.assign(globalThis, { db: (await openDatabase(location)).db });
const dir = projectPath("dist/bench/floor");
const app = next({ dir, port, httpServer: server });
await app.prepare();
const action = { dir, name: "insert", page: "", address: /^\/$/ };
answerWith(withSecurityHeaders(await withDirectAction(app.getRequestHandler(), action), false));
process.send!("listening");
