import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // What Safari 15.4 can read.
  { files: ["assets/*.js"], languageOptions: { ecmaVersion: 2021, globals: globals.browser } },
  {
    files: ["browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
