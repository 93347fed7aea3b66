// The floor is served as the app is, so that it shares the app's tuning of HTTP and the database.

import next from "next";
import { withSecurityHeaders } from "@/lib/server/security-headers";
import { listen } from "@/lib/server/listen";
import { openDatabase } from "@/lib/db/open";
import { projectPath } from "@/lib/db/project-path.js";

const { port, location } = JSON.parse(process.argv[2]!);
const { server, answerWith } = await listen(port, "127.0.0.1");
Object.assign(globalThis, { db: (await openDatabase(location)).db });
const app = next({ dir: projectPath("dist/bench/floor"), port, httpServer: server });
await app.prepare();
answerWith(withSecurityHeaders(app.getRequestHandler(), false));
process.send!("listening");
