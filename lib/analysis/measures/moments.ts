import { uniqBy } from "es-toolkit";
import { whoAll } from "@/lib/engine/phrase";
import type { Moment } from "@/lib/engine/report/relationships";
import { bindsAt, compareWhen, stretchesOf } from "./declared";
import type { Known } from "./known";

/** Oldest first. */
export function momentsOf(known: Known): Moment[] {
  return [...firstAlliances(known), ...betrayals(known), ...known.moments].sort((a, b) =>
    compareWhen(a.when, b.when),
  );
}

/**
 * The first open one and the first secret one, so that the class's first does not depend on a
 * secret.
 */
function firstAlliances({ alliances }: Known): Moment[] {
  return [false, true].flatMap((secret) =>
    alliances
      .filter((alliance) => alliance.secret === secret)
      .flatMap((alliance) =>
        stretchesOf(alliance).map(({ members, from }) => ({
          kind: "first-alliance",
          title: secret ? "First secret alliance" : "First alliance",
          text: `${whoAll(members)} formed ${alliance.name}.`,
          when: from,
          secret,
        })),
      )
      .sort((a, b) => compareWhen(a.when, b.when))
      .slice(0, 1),
  );
}

/** Only the first harm within an alliance is a betrayal: what follows it is a feud. */
function betrayals({ alliances, interactions }: Known): Moment[] {
  const openFirst = alliances.toSorted((a, b) => Number(a.secret) - Number(b.secret));
  const found = interactions.flatMap(({ from, to, effect, text, when, secret }) => {
    const alliance =
      effect === "harm" && openFirst.find((each) => bindsAt(each, when.event, from, to));
    return alliance ? [{ alliance, text, when, secret: secret || alliance.secret }] : [];
  });
  const firsts = uniqBy(found, ({ alliance, secret }) => [alliance.id, secret].join());
  return firsts.map(({ alliance, text, when, secret }) => ({
    kind: "betrayal",
    title: "Betrayal",
    text: `${text}, though both were in ${alliance.name}.`,
    when,
    secret,
  }));
}
