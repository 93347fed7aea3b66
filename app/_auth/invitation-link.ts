import { runtime } from "@/lib/server/runtime";

/** The link uses the students' address, since the inviter may be on localhost. */
export function invitationLink(token: string): string {
  return `${runtime().network().automatic}/invitation/${token}`;
}
