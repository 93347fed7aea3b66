import type { ReactNode } from "react";
import { EditorFrame, FormColumn, SideColumn } from "@/app/_editor/frame";
import { TryPanel } from "@/app/_editor/try-panel";
import { checkDraft } from "@/lib/cases/draft/check";
import type { Own } from "@/lib/scenarios/own";
import { Coalitions } from "./form/coalitions";
import { PointsGrid } from "./form/points-grid";
import { Roles } from "./form/roles";
import { Story, Teaching } from "./form/texts";
import { OutlookPanel } from "./outlook-panel";
import { Ways } from "./ways";

export default function CaseEditor(own: Own): ReactNode {
  return (
    <EditorFrame own={own} noun="case" helpPage="own-cases" check={checkDraft}>
      {({ scenario, scored }, { kind }) => (
        <>
          <FormColumn>
            <Story />
            <Roles />
            {kind === "issues" ? <PointsGrid /> : <Coalitions />}
            <Teaching />
          </FormColumn>
          <SideColumn>
            <OutlookPanel scored={scored} />
            <TryPanel>{scenario && <Ways scenario={scenario} />}</TryPanel>
          </SideColumn>
        </>
      )}
    </EditorFrame>
  );
}
