/** One line of visible text. Direction overrides go too, since they would turn what follows. */
export function oneLine(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ")
    .trim();
}

/** Typed text as a database can hold it. Line breaks and tabs are kept. */
export const storable = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "")
    .trim();

/** Names with one key would be taken for each other: "Alex", "alex " and "Álex". */
export function nameKey(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\s|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .toLowerCase();
}

/** The name itself if it is free, else "Alex (2)", "Alex (3)" and so on. */
export function distinctName(name: string, takenKeys: ReadonlySet<string>): string {
  let distinct = name;
  for (let count = 2; takenKeys.has(nameKey(distinct)); count++) distinct = `${name} (${count})`;
  return distinct;
}

/** Whether a name holds every word that is sought, in any order, case or accents. */
export function nameMatches(name: string, sought: string): boolean {
  const key = nameKey(name);
  return sought.split(/[\s,]+/).every((word) => key.includes(nameKey(word)));
}
