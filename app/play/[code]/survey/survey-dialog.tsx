import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { fetchValue } from "@/app/_live/send";
import { Dialog } from "@/app/_ui/controls/dialog";
import { onDemand, OPENING } from "@/app/_ui/page/on-demand";
import type { SurveyForm, SurveyPlace } from "@/lib/sessions/survey/form";
import { openSurvey, sendSurvey } from "./actions";

const Questionnaire = onDemand(() => import("./questionnaire"), OPENING);

interface SurveyDialogProps {
  code: string;
  place: SurveyPlace;
  onClose: () => void;
}

export function SurveyDialog({ code, place, onClose }: SurveyDialogProps): ReactNode {
  const [form, setForm] = useState<SurveyForm | null>(null);
  const load = useEffectEvent(() =>
    fetchValue(() => openSurvey(code, place)).then((opened) =>
      opened ? setForm(opened) : onClose(),
    ),
  );
  useEffect(() => void load(), []);

  return (
    <Dialog
      title={form ? `A short survey on ${form.game}` : "A short survey"}
      wide
      onClose={onClose}
    >
      {form ? (
        <Questionnaire
          form={form}
          submit={(response) => sendSurvey(code, place, response)}
          onSent={onClose}
        />
      ) : (
        OPENING
      )}
    </Dialog>
  );
}
