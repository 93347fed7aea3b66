interface Labelled {
  key: string;
  label: string;
  help: string;
  /** Few instructors change it, so it goes under Advanced. */
  rare?: boolean;
}

export interface ChoiceField extends Labelled {
  kind: "choice";
  choices: { value: string | number; label: string }[];
  /** Its choices run from the shortest game to the longest, so one can be picked to fit a slot. */
  setsLength?: boolean;
}

export interface SwitchField extends Labelled {
  kind: "switch";
}

/** Its value is null when off, and otherwise one row of numbers a seat. */
export interface PerSeatField extends Labelled {
  kind: "per-seat";
  columns: { key: string; label: string }[];
  min: number;
  max: number;
  /** The rows that turning it on starts from. */
  suggestion: Record<string, number>[];
}

/** How the launch form asks for one of a game's options. */
export type OptionField = ChoiceField | SwitchField | PerSeatField;

export const lengthFieldOf = (fields: OptionField[]): ChoiceField | undefined =>
  fields.filter((field) => field.kind === "choice").find(({ setsLength }) => setsLength);
