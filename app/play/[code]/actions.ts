"use server";

import { z } from "zod";
import { asParticipant } from "@/app/_auth/as-participant";
import {
  askersAddress,
  knownPerson,
  rememberParticipant,
  roomWithCode,
} from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/runtime/current";
import { join, pickName } from "@/lib/sessions/joining";
import { nameSchema } from "@/lib/sessions/name-schemas";
import type { Person, Room } from "@/lib/sessions/room";
import { redeemSeatCode } from "@/lib/sessions/seat-codes";
import { commandIdSchema, requestSchema } from "@/lib/tables/requests";

const entering = z.object({ token: z.nanoid() });
const sentSchema = z.object({ table: z.string(), id: commandIdSchema, request: requestSchema });

export async function joinSession(code: unknown, sent: unknown): Promise<Result> {
  return letIn(code, entering.extend({ name: nameSchema }), sent, (room, { name, token }) =>
    join(room, name, token),
  );
}

export async function joinFromList(code: unknown, sent: unknown): Promise<Result> {
  return letIn(code, entering.extend({ person: z.string() }), sent, (room, { person, token }) =>
    pickName(room, person, token),
  );
}

export async function joinWithSeatCode(code: unknown, sent: unknown): Promise<Result> {
  const schema = entering.extend({ seatCode: z.string().max(20) });
  return letIn(code, schema, sent, async (room, { seatCode, token }) => {
    const redeemed = await redeemSeatCode(room, seatCode, token);
    await runtime().brakes.seatCodes.after(await askersAddress(), redeemed.ok);
    return redeemed;
  });
}

async function letIn<Sent extends z.infer<typeof entering>>(
  code: unknown,
  schema: z.ZodType<Sent>,
  sent: unknown,
  admit: (room: Room, sent: Sent) => Promise<Result<Person>>,
): Promise<Result> {
  if (await knownPerson(code)) return DONE;
  const room = await roomWithCode(code);
  if (!room) return refuse("No session has that code.");
  const form = parse(schema, sent);
  if (!form.ok) return form;
  const admitted = await admit(room, form.value);
  if (!admitted.ok) return admitted;
  await rememberParticipant(room, form.value.token);
  return DONE;
}

export async function sendRequest(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, sentSchema, sent, (room, personId, { table, id, request }) => {
    const running = room.tableOf(personId);
    if (running?.table.id !== table) return refuse("You are no longer at that table.");
    return running.request(personId, id, request);
  });
}
