import { ListOrdered } from "lucide-react";
import { useState, type ReactNode } from "react";
import { fetchValue } from "@/app/_live/send";
import { AgendaTable } from "@/app/_ui/agenda-table";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { partReached, type Agenda } from "@/lib/sessions/lesson/agenda";
import { useConsole } from "../../console";
import { readAgenda } from "./actions";

/** In the header of every step, for a session that has a lesson plan. */
export function LessonButton(): ReactNode {
  const { id, lesson, activity } = useConsole();
  const [agenda, setAgenda] = useState<Agenda | null>(null);
  if (lesson.games === 0) return null;
  const isPlaying = activity?.tables.some(({ status }) => status === "playing") ?? false;
  return (
    <>
      <Button
        tone="quiet"
        title="The lesson plan"
        aria-label="The lesson plan"
        onClick={() => void fetchValue(() => readAgenda(id, null)).then(setAgenda)}
      >
        <ListOrdered />
      </Button>
      {agenda && (
        <Dialog title="The lesson" onClose={() => setAgenda(null)}>
          <div className="whitespace-normal">
            <AgendaTable
              agenda={agenda}
              now={partReached(agenda, activity?.number ?? null, isPlaying)}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
