import { z } from "zod";
import { parse } from "@/app/_live/parse";
import { accept } from "@/lib/engine/result";
import { authoringOf, findOwn, saveOwn } from "@/lib/scenarios/own";
import { runtime } from "@/lib/server/runtime";
import { libraryRoute } from "../../library-route";

const revision = z.string().max(40);
const revisions = z.object({ after: revision, revision });

/** Gives false if the scenario was changed or deleted elsewhere. */
export const POST = libraryRoute(async (instructorId, request, id) => {
  const { db } = runtime();
  const own = await findOwn(db, instructorId, id);
  if (!own) return accept(false);
  const schema = revisions.extend({ draft: authoringOf(own.game).draftSchema });
  const sent = parse(schema, await request.json().catch(() => null));
  return sent.ok ? accept(await saveOwn(db, instructorId, own, sent.value)) : sent;
});
