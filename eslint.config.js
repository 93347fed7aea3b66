import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([".next", "data", "dist", "lib/db/generated", "test-results", "next-env.d.ts"]),
  // React's rules are the slowest, and only the screens have any React.
  { basePath: "app", extends: [next] },
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["{app,lib}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // The oldest browsers that the app supports lack these, though TypeScript's DOM types have them.
    files: ["app/**/*.{ts,tsx}"],
    ignores: ["**/{route,actions}.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any", message: "Use withTimeLimit." },
        { object: "URL", property: "parse" },
        // A classroom's plain http is not a secure context.
        { object: "crypto", property: "randomUUID" },
        { object: "crypto", property: "subtle" },
        { object: "navigator", property: "clipboard" },
      ],
    },
  },
  {
    files: ["{app,lib,packaging}/**"],
    // A chart's links are drawn inside its SVG, where our Link's bar cannot go.
    ignores: ["app/_ui/controls/link.tsx", "lib/charts/screen/cue-link.tsx"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          name: "node:fs",
          importNames: ["rmSync", "cpSync"],
          message: "On Windows, some releases of Node get paths with accents wrong here.",
        },
        { name: "next/link", message: "Use our Link, which shows that its click was taken." },
      ],
    },
  },
  {
    files: ["tests/**"],
    rules: {
      // A wrong guess fails the test, which is all that a check would do.
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
);
