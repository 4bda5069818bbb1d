// Finds the messages in the pages' source. Run by itself, it prints them as JSON for `python run.py words`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@babel/parser";
import { traverseFast } from "@babel/types";

const SOURCE = fileURLToPath(new URL("src", import.meta.url));
// The arguments of each function in shared/i18n.ts that marks a message without wording it.
const MARKERS = { msg: ["text"], plural: ["text", "many"], inContext: ["context", "text", "many"] };

function literal(node, path) {
  if (node.type === "StringLiteral") return node.value;
  throw new Error(`${path}:${node.loc.start.line}: a message must be one plain string`);
}

/** Each has the `start` and `end` of the code that stands for it. */
export function messagesIn(code, path) {
  const found = [];
  const add = ({ start, end, loc }, message) => found.push({ ...message, start, end, line: loc.start.line });
  const addWorded = (node) => {
    if (node.type === "ConditionalExpression") [node.consequent, node.alternate].forEach(addWorded);
    else if (/^(String|Template)Literal$/.test(node.type)) add(node, { text: literal(node, path) });
  };
  const plugins = path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
  traverseFast(parse(code, { sourceType: "module", plugins }), (node) => {
    const name = node.type === "CallExpression" && node.callee.name;
    if (name === "t" || name === "tx") addWorded(node.arguments[0]);
    else if (Object.hasOwn(MARKERS, name))
      add(node, Object.fromEntries(node.arguments.map((each, place) => [MARKERS[name][place], literal(each, path)])));
  });
  return found.sort((one, other) => one.start - other.start);
}

/** The code and the messages of each module that has any, by its full path. */
export function findMessages() {
  const names = readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const modules = names.sort().map((name) => {
    const path = join(SOURCE, name);
    const code = readFileSync(path, "utf8");
    return [path, { code, messages: /\b(tx?|msg|plural|inContext)\(/.test(code) ? messagesIn(code, path) : [] }];
  });
  return new Map(modules.filter(([, { messages }]) => messages.length));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify([...findMessages()].map(([path, { messages }]) => ({ path, messages }))));
}
