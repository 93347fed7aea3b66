import type { Line, Phrase } from "./phrase";

export const play = (text: Phrase): Line => ({ text, topic: "play" });
export const milestone = (text: Phrase): Line => ({ text, topic: "milestone" });
export const detail = (text: Phrase): Line => ({ text, topic: "detail" });

export const alerting = (line: Line, alert = true): Line => ({ ...line, alert });
