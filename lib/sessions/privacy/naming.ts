export const NAMINGS = ["names", "pseudonyms"] as const;
export type Naming = (typeof NAMINGS)[number];

export const namingOf = ({ pseudonyms }: { pseudonyms: boolean }): Naming =>
  pseudonyms ? "pseudonyms" : "names";
