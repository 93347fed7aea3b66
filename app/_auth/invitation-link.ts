import { runtime } from "@/lib/server/runtime";

/** At the room's address, since the inviter's own may be one that only their computer knows. */
export function invitationLink(token: string): string {
  return `${runtime().network().automatic}/invitation/${token}`;
}
