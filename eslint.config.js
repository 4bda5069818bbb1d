import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["static/dist", "dist", ".venv", "**/node_modules"] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.node } },
);
