"use server";

import { z } from "zod";
import { currentParticipant, rememberParticipant, roomWithCode } from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/runtime/current";
import { join } from "@/lib/sessions/joining";
import { nameSchema } from "@/lib/sessions/names";
import { commandIdSchema, requestSchema } from "@/lib/tables/requests";

const joinSchema = z.object({ name: nameSchema, token: z.nanoid() });
const sentSchema = z.object({ table: z.string(), id: commandIdSchema, request: requestSchema });

export async function joinSession(code: unknown, typed: unknown): Promise<Result> {
  if (await currentParticipant(code)) return DONE;
  const room = await roomWithCode(code);
  if (!room) return refuse("No session has that code.");
  const form = parse(joinSchema, typed);
  if (!form.ok) return form;
  const joined = await join(runtime().db, room, form.value.name, form.value.token);
  if (!joined.ok) return joined;
  await rememberParticipant(room, form.value.token);
  return DONE;
}

export async function sendRequest(code: unknown, sent: unknown): Promise<Result> {
  const participant = await currentParticipant(code);
  if (!participant) return refuse("You are not in this session. Reload the page to join.");
  const parsed = parse(sentSchema, sent);
  if (!parsed.ok) return parsed;
  const { table, id, request } = parsed.value;
  const running = participant.room.tableOf(participant.person.id);
  if (running?.table.id !== table) return refuse("You are no longer at that table.");
  return running.request(participant.person.id, id, request);
}
