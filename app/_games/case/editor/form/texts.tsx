import type { ReactNode } from "react";
import { Field, Section } from "@/app/_editor/parts";
import { useEditing } from "./editing";

export function Story(): ReactNode {
  const { title, background } = useEditing().draft;
  return (
    <Section title="The story">
      <Field label="Title" path="title" value={title} />
      <Field
        label="Background"
        hint="Everyone reads this."
        kind="prose"
        path="background"
        value={background}
      />
    </Section>
  );
}

export function Teaching(): ReactNode {
  const { teachingNote, teaches, minutes, scoreUnit, credit } = useEditing().draft;
  return (
    <Section title="For you" lead="All of this is optional.">
      <Field
        label="Teaching note"
        hint="Students never see this."
        kind="prose"
        path="teachingNote"
        value={teachingNote}
      />
      <Field label="What it teaches, in a line" path="teaches" value={teaches} />
      <div className="grid gap-3 sm:grid-cols-3">
        <Field label="Minutes to bargain" placeholder="20" path="minutes" value={minutes} />
        <Field
          label="What the points count"
          placeholder="points"
          path="scoreUnit"
          value={scoreUnit}
        />
        <Field label="Author or source" path="credit" value={credit} />
      </div>
    </Section>
  );
}
