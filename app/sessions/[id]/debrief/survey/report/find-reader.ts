import { Reader } from "@/lib/debrief/personal/reader";
import type { Subject } from "../../subject";

export function findReader({ debrief, table }: Subject, personId: unknown): Reader | undefined {
  return Reader.allIn(debrief.room, debrief.activity).find(
    (reader) => reader.table === table && reader.player.id === personId,
  );
}
