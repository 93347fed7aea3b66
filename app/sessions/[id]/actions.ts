"use server";

import { z } from "zod";
import { sessionAction } from "@/app/_auth/session-action";
import { rememberParticipant } from "@/app/_auth/participant";
import { accept, DONE } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { bookmark, bookmarkSchema } from "@/lib/live/console/bookmarks";
import { control, seatPerson } from "@/lib/sessions/controls";
import { titleSchema } from "@/lib/sessions/name-schemas";
import { reveal } from "@/lib/sessions/reveal";
import { launchLiveSample, takeSampleSeat } from "@/lib/sessions/sample-class";
import { commandIdSchema, instructorCommandSchema } from "@/lib/tables/requests";
import { addressSchema, joinAddressOf } from "@/lib/sessions/joining/join-address";

const aimed = z.object({ id: commandIdSchema, table: z.string().nullable() });

export const renameSession = sessionAction(titleSchema, async (session, title) => {
  await session.update({ title });
  return DONE;
});

export const controlTables = sessionAction(
  aimed.extend({ command: instructorCommandSchema }),
  (session, { table, id, command }) => control(session, table, id, command),
);

export const revealActivity = sessionAction(
  z.object({ id: commandIdSchema, activity: z.int32().min(1) }),
  (session, { id, activity }) => reveal(runtime().sessions, session, activity, id),
);

export const giveSeat = sessionAction(
  aimed.extend({ person: z.string(), seat: z.int().min(1).optional() }),
  (session, { table, id, person, seat }) => seatPerson(session, person, table, id, seat),
);

export const watchBots = sessionAction(z.int().min(1), launchLiveSample);

export const takeSeat = sessionAction(aimed, async (session, { table, id }) => {
  const token = await takeSampleSeat(session, runtime().authSecret, table, id);
  if (token.ok) await rememberParticipant(session, token.value);
  return token.ok ? DONE : token;
});

export const setBookmark = sessionAction(bookmarkSchema, bookmark);

export const chooseAddress = sessionAction(addressSchema, async (session, choice) => {
  await session.update(choice);
  return accept(joinAddressOf(session, runtime().network()));
});
