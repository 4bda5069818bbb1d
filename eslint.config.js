import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";
import { literalText } from "./static/literal-text.js";

export default typescript.config(
  { ignores: ["static/dist", "build", "dist", ".venv", "**/node_modules", "**/wire.ts"] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/src/**"],
    plugins: { "react-hooks": hooks },
    // The plugin's other rules are for React's compiler, which Preact does not use.
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  { files: ["static/src/**"], rules: { "no-restricted-syntax": ["error", ...literalText] } },
);
