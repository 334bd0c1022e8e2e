// Like tsc, ESLint checks the scripts that begin with `// @ts-check`. Every new script does.

import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const unchecked = readdirSync("core", { recursive: true, encoding: "utf8" })
  .map((name) => `core/${name}`)
  .filter((path) => path.endsWith(".js") && !readFileSync(path, "utf8").startsWith("// @ts-check"));

export default [
  { ignores: unchecked },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
];
