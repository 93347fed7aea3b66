import { Check as Tick } from "lucide-react";
import type { ReactNode } from "react";
import type { Check, Question } from "@/lib/engine/optional/homework";
import { Button } from "./controls/button";

interface CheckQuestionProps extends Question, Partial<Check> {
  disabled: boolean;
  onAnswer: (option: number) => void;
}

/** One question that the server marks. It can be tried until it is right. */
export function CheckQuestion({
  text,
  options,
  hint,
  tried = [],
  right = false,
  disabled,
  onAnswer,
}: CheckQuestionProps): ReactNode {
  return (
    <fieldset disabled={disabled} className="min-w-0 text-sm">
      <legend className="mb-1.5 font-medium wrap-anywhere">{text}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((label, option) => {
          const isAnswer = right && tried.at(-1) === option;
          return (
            <Button
              key={label}
              tone={isAnswer ? "good" : "plain"}
              className="max-w-full whitespace-normal! pointer-coarse:min-h-11"
              disabled={!isAnswer && (right || tried.includes(option))}
              onClick={() => right || onAnswer(option)}
            >
              {isAnswer && <Tick />}
              {label}
            </Button>
          );
        })}
      </div>
      <p role="status" className="mt-1 text-soft">
        {right ? "That’s right." : tried.length > 0 && `Not quite. ${hint}`}
      </p>
    </fieldset>
  );
}
