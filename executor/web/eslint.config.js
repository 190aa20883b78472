import js from "@eslint/js";
import globals from "globals";

const page = { ...globals.browser, fairgroundServices: "readonly" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["site/**"], languageOptions: { globals: { ...page, FileReaderSync: "readonly" } } },
  { files: ["site/worker.js", "site/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  // Parts of these run in the page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...page } } },
];
