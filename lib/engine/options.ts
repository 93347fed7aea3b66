interface Labelled {
  key: string;
  label: string;
  help: string;
}

export interface ChoiceField extends Labelled {
  kind: "choice";
  choices: { value: string | number; label: string }[];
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
