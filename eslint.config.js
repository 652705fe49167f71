import js from "@eslint/js";
import globals from "globals";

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
    languageOptions: { globals: { ...globals.browser, ASSETS: "readonly", TEXTS: "readonly" } },
  },
  { files: ["web/worklet/**"], languageOptions: { globals: globals.audioWorklet } },
  // Tests run in Node and hand functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
