import { expect, test } from "vitest";
import { tellApart } from "@/app/_ui/table/tell-apart";

test.each([
  ["Christopher Adams", "Christopher Brown", ["Christopher", " Adams"]],
  ["Christopher (2)", "Christopher", ["Christopher", " (2)"]],
  ["Maria Johnston", "Maria Johnson", ["Maria Johns", "ton"]],
  ["Christina", "Christine", ["Christin", "a"]],
  ["Christopher", "Christopher (2)", null],
  ["Christopher", "Chloé", null],
])("%s beside %s keeps what is its own", (name, other, parts) => {
  expect(tellApart(name, [name, other, "Zoë"])).toEqual(parts);
});
