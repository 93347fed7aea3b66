"use server";

import { z } from "zod";
import { asParticipant } from "@/app/_auth/as-participant";
import {
  askersAddress,
  forgetParticipant,
  knownPerson,
  rememberParticipant,
  roomWithCode,
} from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { join, personWith, pickName } from "@/lib/sessions/joining/join";
import { leave } from "@/lib/sessions/joining/leave";
import { nameSchema } from "@/lib/sessions/name-schemas";
import type { Room } from "@/lib/sessions/live-session";
import { choicesFor, type Choice } from "@/lib/sessions/roster/choices";
import { issueSeatCode, shownSeatCode } from "@/lib/sessions/joining/seat-codes";
import { commandIdSchema, requestSchema } from "@/lib/tables/requests";

const entering = z.object({ token: z.nanoid() });
const sentSchema = z.object({ table: z.string(), id: commandIdSchema, request: requestSchema });

/** Where the name may be one that the session already has, it answers with those, and asks. */
export async function joinSession(code: unknown, sent: unknown): Promise<Result<Choice[] | null>> {
  const schema = entering.extend({ name: nameSchema, isNew: z.boolean().default(false) });
  return letIn(code, schema, sent, async (room, { name, isNew, token }) => {
    const namesakes = isNew ? [] : choicesFor(room, name);
    if (namesakes.length > 0) return accept(namesakes);
    const joined = await join(room, name, token);
    return joined.ok ? DONE : joined;
  });
}

export async function joinFromList(code: unknown, sent: unknown): Promise<Result> {
  const schema = entering.extend({ person: z.string() });
  return letIn<z.infer<typeof schema>, never>(
    code,
    schema,
    sent,
    async (room, { person, token }) => {
      const picked = await pickName(room, person, token);
      return picked.ok ? DONE : picked;
    },
  );
}

/** It answers with the code to show, each time it is asked, until the instructor has typed it. */
export async function joinWithSeatCode(
  code: unknown,
  sent: unknown,
): Promise<Result<string | null>> {
  return letIn(code, entering, sent, async (room, { token }) => {
    const shown = await shownSeatCode(room, token);
    if (shown) return accept(shown);
    await runtime().brakes.seatCodes.after(await askersAddress(), false);
    return accept(await issueSeatCode(room, token));
  });
}

/** Null means that they are in. `admit` may answer with what they must see first. */
async function letIn<Sent extends z.infer<typeof entering>, First>(
  code: unknown,
  schema: z.ZodType<Sent>,
  sent: unknown,
  admit: (room: Room, sent: Sent) => Promise<Result<First | null>>,
): Promise<Result<First | null>> {
  if (await knownPerson(code)) return DONE;
  const room = await roomWithCode(code);
  if (!room) return refuse("No session has that code.");
  const form = parse(schema, sent);
  if (!form.ok) return form;
  const { token } = form.value;
  const answer = personWith(room, token) ? DONE : await admit(room, form.value);
  if (answer.ok && answer.value === null) await rememberParticipant(room, token);
  return answer;
}

export async function leaveSession(code: unknown): Promise<Result> {
  const known = await knownPerson(code);
  if (!known) return DONE;
  await leave(known.room, known.person);
  await forgetParticipant(known.room);
  return DONE;
}

export async function sendRequest(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, sentSchema, sent, (room, personId, { table, id, request }) => {
    const running = room.tableOf(personId);
    if (running?.table.id !== table) return refuse("You are no longer at that table.");
    return running.request(personId, id, request);
  });
}
