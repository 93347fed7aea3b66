// Which code may import which. docs/develop/testing.md gives the main rules in words.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { cruise, type ICruiseOptions, type ICruiseResult } from "dependency-cruiser";

type Rules = NonNullable<NonNullable<ICruiseOptions["ruleSet"]>["forbidden"]>;

const GAME_FOLDER = "^(?:lib/games|app/_games)/([^/]+)/";
const REGISTRIES = "^(lib/games|app/_games)/(registry|editors)\\.tsx?$";
const packages = (names: string) => `(^|node_modules/)(${names})(/|$)`;

/** Each may import those after it. */
const SERVICES =
  "server archive practice courses live exports analysis sessions scenarios tables auth db charts".split(
    " ",
  );

/** These hold for types too. */
const LAYERS: Rules = [
  {
    // A check that could not follow an import would pass whatever lay behind it.
    name: "imports-resolve",
    from: {},
    to: { couldNotResolve: true, path: "^(@/|\\.)" },
  },
  { name: "lib-knows-no-screens", from: { path: "^lib/" }, to: { path: "^app/" } },
  { name: "source-knows-no-tests", from: {}, to: { path: "^tests/" } },
  {
    name: "nothing-imports-the-command-line",
    from: { pathNot: "^lib/cli/" },
    to: { path: "^lib/cli/" },
  },
  ...SERVICES.slice(1).map((service, above) => ({
    name: "services-import-downwards",
    from: { path: `^lib/${service}/` },
    to: { path: `^lib/(${SERVICES.slice(0, above + 1).join("|")})/` },
  })),
  {
    name: "games-know-no-services",
    from: { path: "^lib/games/" },
    to: { path: "^lib/", pathNot: "^lib/(games|cases|engine|charts)/" },
  },
  {
    name: "cases-know-no-games",
    from: { path: "^lib/cases/" },
    to: { path: "^lib/", pathNot: "^lib/(cases|engine|charts)/" },
  },
  {
    name: "engine-stands-alone",
    from: { path: "^lib/engine/" },
    to: { path: "^lib/", pathNot: "^lib/(engine|charts)/" },
  },
  {
    name: "games-only-describe-charts",
    from: { path: "^lib/(games|engine)/" },
    to: { path: "^lib/charts/", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "games-know-no-framework",
    from: { path: "^lib/(games|engine)/" },
    to: { path: packages("next|next-auth|react|react-dom|@prisma|pg|@types/(react|pg)") },
  },
  {
    name: "games-know-no-other-game",
    from: { path: GAME_FOLDER },
    to: { path: [GAME_FOLDER, REGISTRIES], pathNot: "^(lib/games|app/_games)/$1/" },
  },
  {
    name: "only-a-registry-names-a-game",
    from: { pathNot: [GAME_FOLDER, REGISTRIES] },
    to: { path: GAME_FOLDER },
  },
];

/** These hold for all that a "use client" file brings to the browser, which types are not. */
const BROWSER: Rules = [
  {
    name: "browser-knows-no-secrets",
    from: {},
    to: {
      path: "^lib/games/[^/]+/(state|evolve|rules|view|notice|bots|practice|game|built-in)(/|\\.tsx?$)",
      // It says who has a role and who has signed, for views too, and holds no case of its own.
      pathNot: "^lib/games/case/state\\.ts$",
    },
  },
  {
    name: "browser-knows-no-server",
    from: {},
    to: { path: "^lib/(db|tables|server|auth)/", pathNot: "^lib/tables/(limits|bookmark)\\.ts$" },
  },
  {
    name: "browser-makes-no-documents",
    from: {},
    to: { path: "^lib/charts/((slides|picture|fonts)/|[^/]+/(slides|powerpoint))" },
  },
  { name: "browser-knows-no-node", from: {}, to: { dependencyTypes: ["core"] } },
];

/** Either would add a sixth or more to what a whole class loads at once. */
const STUDENTS_BROWSER: Rules = [
  { name: "students-load-little", from: {}, to: { path: packages("zod|recharts") } },
];

/** One line for each import that breaks a rule, in the project at `root`. */
export async function brokenImportRules(root: string) {
  const sources = ["app", "lib"]
    .flatMap((folder) =>
      readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" }).map((file) =>
        [folder, ...file.split(path.sep)].join("/"),
      ),
    )
    .filter((file) => /\.[jt]sx?$/.test(file) && !file.startsWith("lib/db/generated/"));
  const marked = (directive: string) =>
    sources.filter(
      (file) => directiveOf(readFileSync(path.join(root, file), "utf8")) === directive,
    );
  // The browser gets only a reference to a server action, and none of what it imports.
  const actions = marked("use server").map((file) => `^${file.replace(/[^\w/]/g, "\\$&")}$`);

  const students = marked("use client").filter((file) => file.startsWith("app/play/"));

  return [
    ...(await violations(root, sources, LAYERS, { tsPreCompilationDeps: true })),
    ...(await violations(root, marked("use client"), BROWSER, { exclude: actions })),
    ...(await violations(root, students, STUDENTS_BROWSER, { exclude: actions })),
  ];
}

function directiveOf(code: string) {
  return /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*["'](use \w+)["']/.exec(code)?.[1];
}

async function violations(root: string, files: string[], rules: Rules, options: ICruiseOptions) {
  const { output } = await cruise(
    files,
    {
      baseDir: root,
      validate: true,
      ruleSet: { forbidden: rules },
      doNotFollow: ["node_modules", "^lib/db/generated/"],
      ...options,
    },
    { alias: { "@": root } },
    // As in the build, only `import type` leaves nothing behind: `import { type A }` loads its file.
    { tsConfig: { options: { verbatimModuleSyntax: true } } },
  );
  return (output as ICruiseResult).summary.violations.map(
    ({ rule, from, to }) => `${rule.name}: ${from} → ${to}`,
  );
}
