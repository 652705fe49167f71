import js from "@eslint/js";
import globals from "globals";

const site = { ASSETS: "readonly", GUIDES: "readonly", LANGUAGES: "readonly", TEXTS: "readonly", VERSION: "readonly" };

export default [
  { ignores: ["build/", "dist/", ".pixi/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines-per-function": ["error", 70],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/glue/**", "web/page/**"],
    languageOptions: { globals: { ...globals.browser, ...site } },
  },
  { files: ["web/offline/**"], languageOptions: { globals: { ...globals.serviceworker, ...site } } },
  { files: ["web/worklet/**"], languageOptions: { globals: globals.audioWorklet } },
  // Tests run in Node and hand functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
