import js from "@eslint/js";
import globals from "globals";

// A message's template is one literal, so that it can be found for the catalogue.
const LONE_STRING = String.raw`^\s*"[^"]*",?$`;

export default [
  js.configs.recommended,
  {
    files: ["src/dotgrid/app/static/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { eqeqeq: "error", "max-len": ["error", { code: 100 }], "prefer-const": "error" },
  },
  {
    files: ["src/dotgrid/webgame/scripts/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    rules: {
      // The scripts share one scope, which tsc sees whole and eslint does not.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_" }],
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignorePattern: LONE_STRING }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
