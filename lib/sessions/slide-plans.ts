// What an instructor has made of each game's slides. A plan belongs to the game and not to one
// playing of it, so it is there for the next class too.

import { z } from "zod";
import type { About } from "@/lib/engine/game";
import type { LiveSession } from "./live-session";

const ownSlideSchema = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  picture: z
    .object({ id: z.string(), width: z.int().positive(), height: z.int().positive() })
    .nullable(),
});

const planSchema = z.object({
  /** By a slide's id, where the instructor has ticked or unticked it. */
  picks: z.record(z.string(), z.boolean()),
  /** Slides' ids. It may name some that a class does not have, and lack some that it does. */
  order: z.array(z.string()),
  own: z.array(ownSlideSchema),
});

export type StoredOwnSlide = z.infer<typeof ownSlideSchema>;
export type SlidePlan = z.infer<typeof planSchema>;

/** Two cases share a ruleset, and only their titles tell them apart. */
export const planKey = ({ id, title }: About): string => `${id}/${title}`;

const plansSchema = z.record(z.string(), planSchema).catch({});

/** By `planKey`. */
export const slidePlans = ({ row }: LiveSession): Record<string, SlidePlan> =>
  plansSchema.parse(row.slidePlans);

export async function copySlidePlans(original: LiveSession, copy: LiveSession): Promise<void> {
  const plans = slidePlans(original);
  const slides = Object.values(plans).flatMap(({ own }) => own);
  await copy.change((writer) =>
    writer.commit(async (db) => {
      for (const slide of slides) {
        if (!slide.picture) continue;
        const where = { id: slide.picture.id, sessionId: original.row.id };
        const found = await db.slidePicture.findUnique({ where });
        const data = found && { sessionId: copy.row.id, jpeg: found.jpeg };
        const made = data && (await db.slidePicture.create({ data, select: { id: true } }));
        slide.picture = made && { ...slide.picture, id: made.id };
      }
      await db.session.update({ where: { id: copy.row.id }, data: { slidePlans: plans } });
    }),
  );
}
