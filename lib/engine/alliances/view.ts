// These two functions are the only ways in which a viewer learns of an alliance, so they keep the
// secret ones hidden.

import { who, whoAll, whose, type Line, type Phrase } from "../phrase";
import { isPrivy, type Viewer } from "../seat";
import type { AllianceEvent } from "./events";
import { isFormed, type Invitation, type Pact } from "./state";

/** With one member, it is only proposed. */
export type AllianceView = Pick<Pact, "id" | "name" | "secret" | "members" | "invitations">;

function seesInvitation({ aloud, members }: Pact, { to }: Invitation, viewer: Viewer): boolean {
  return aloud || isPrivy(viewer, to, ...members);
}

export function viewAlliances(pacts: readonly Pact[], viewer: Viewer): AllianceView[] {
  return pacts.flatMap((pact) => {
    const { id, name, secret, members } = pact;
    const invitations = pact.invitations.filter((each) => seesInvitation(pact, each, viewer));
    const known = invitations.length > 0 || isPrivy(viewer, ...members);
    return known || (!secret && isFormed(pact)) ? [{ id, name, secret, members, invitations }] : [];
  });
}

/** `pact` is as the event found it. */
export function wordAllianceEvent(event: AllianceEvent, pact: Pact, viewer: Viewer): Line | null {
  if (event.type === "alliance/proposed") return null;
  const { name, secret, members } = pact;
  const title = `the ${secret ? "secret " : ""}alliance ${name}`;

  if ("seat" in event) {
    if (secret && !isPrivy(viewer, event.seat, ...members)) return null;
    const line = (text: Phrase): Line => ({ text, topic: "coalition", alert: true });
    // A line is shown in passing to those whom it names, so each names every member.
    const rest = whoAll(members.filter((seat) => seat !== event.seat));
    if (event.type === "alliance/left") {
      const end = members.length > 2 ? "" : " That ended it.";
      return line(`${who(event.seat)} left ${title} with ${rest}.${end}`);
    }
    return isFormed(pact)
      ? line(`${who(event.seat)} joined ${rest} in ${title}.`)
      : line(`${whoAll([...members, event.seat])} formed ${title}.`);
  }

  if (!seesInvitation(pact, event, viewer)) return null;
  const { from, to } = event;
  switch (event.type) {
    case "alliance/invited":
      return { text: `${who(from)} invited ${who(to)} to ${title}.`, topic: "coalition" };
    case "alliance/declined": {
      const text = `${who(to)} declined ${whose(from)} invitation to ${title}.`;
      return { text, topic: "coalition", alert: viewer === from };
    }
    case "alliance/withdrawn": {
      const text = `${whose(from)} invitation for ${who(to)} to join ${title} was withdrawn.`;
      return { text, topic: "coalition", alert: viewer === to };
    }
  }
}
