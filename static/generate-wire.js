// Writes each wire.ts from the Python types: `node generate-wire.js PYTHON`.
// With --check it writes nothing, and fails if one is stale.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

const BANNER = "// Generated from the Python wire types by `python run.py wire`. Do not edit.";
const [python, flag] = process.argv.slice(2);
const root = fileURLToPath(new URL("..", import.meta.url));

/** pydantic titles every field, which would make a type of each. */
function plain(key, value) {
  const isKeyword = ["title", "discriminator"].includes(key) && (typeof value === "string" || value.propertyName);
  return isKeyword ? undefined : value;
}

const schemas = JSON.parse(execFileSync(python, ["-m", "static.wire_schema"], { cwd: root }), plain);
for (const [name, schema] of Object.entries(schemas)) {
  const path = `${root}static/src/${name}`;
  const types = await compile({ ...schema, type: "object" }, "Root", {
    additionalProperties: false,
    bannerComment: "",
    format: false,
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
  });
  const tidied = types
    .replace(/export interface Root \{\s*\}/, "")
    .replace(/^ \* This interface was referenced by .*\n \* via .*\n/gm, "")
    .replace(/^ \* *\n(?= \*\/)/gm, "")
    .replace(/\/\*\*\n \*\/\n/g, "")
    .replace(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */");
  const text = await format(`${BANNER}\n\n${tidied}`, { ...(await resolveConfig(path)), filepath: path });
  if (flag !== "--check") {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`static/src/${name} is stale. Run: python run.py wire`);
    process.exitCode = 1;
  }
}
