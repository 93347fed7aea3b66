import type { ReactNode } from "react";
import { PointsTable, Prose } from "@/app/_ui/role-brief";
import { AskBar } from "@/app/_table/ask-bar";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { dealOf } from "@/lib/games/case/state";
import { numberText } from "@/lib/games/case/terms";
import { ENDINGS } from "@/lib/games/case/wording";
import { TermsList } from "./terms-list";
import { useCase } from "./use-case";
import { Points } from "./worth";

export function Ending(): ReactNode {
  const { view, content, worth, practice } = useCase();
  const terms = dealOf(view)?.terms ?? null;
  const { secrets } = view;
  return (
    <>
      <PhoneMiddle>
        <section
          aria-label="The result"
          tabIndex={0}
          className="panel flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-4 phone:gap-2 phone:p-3"
        >
          <h3
            data-needed
            className="font-display text-2xl font-semibold phone:-order-2 phone:text-xl"
          >
            {view.ending ? ENDINGS[view.ending] : "Stopped with no result"}
          </h3>
          {terms && (
            <div className="max-w-md">
              <TermsList outline={content} terms={terms} />
            </div>
          )}
          {view.ending ? (
            <p data-needed className="phone:-order-1">
              Your score, in {content.scoreUnit}:{" "}
              <strong className="text-xl">
                <Points value={worth(terms)} />
              </strong>
              {terms && (
                <span className="text-soft">
                  {" "}
                  (no deal: <Points value={worth(null)} />)
                </span>
              )}
            </p>
          ) : (
            <p>Your table was stopped before it finished, so nobody at it has a score.</p>
          )}
          {secrets?.roles.map(
            (role, at) =>
              at !== content.role && (
                <details
                  key={at}
                  open={secrets.roles.length === 2}
                  className="rounded-lg border p-3"
                >
                  <summary className="font-semibold">
                    {content.roles[at]?.title}
                    {secrets.points && ` got ${numberText(secrets.points[at] ?? role.noDeal)}`}
                  </summary>
                  <div className="mt-2 flex flex-col gap-3">
                    {content.issues && <PointsTable outline={content} role={role} />}
                    <Prose text={role.brief} />
                  </div>
                </details>
              ),
          )}
        </section>
      </PhoneMiddle>
      <AskBar
        alert={null}
        text={
          secrets
            ? `Everyone’s points are revealed.${practice ? "" : " Keep this page open for the debrief."}`
            : "Keep your points to yourself, since other tables may still be bargaining. Your instructor will reveal them all."
        }
      />
    </>
  );
}
