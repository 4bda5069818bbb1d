// An esbuild plugin that puts a number in place of each message, so that a page loads no language but its own.
import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import { pageCatalogue, readLanguages, readServerMessages, serverCatalogue } from "./catalogues.js";
import { findMessages } from "./find-messages.js";

// A string until the bundle is made, so that it can be found in whichever chunk it ends up.
const MARK = /"@message (\d+)"/g;
const keyOf = ({ context, text, many }) => JSON.stringify([context, text, many]);

function survey() {
  const modules = findMessages();
  const all = [...modules.values()].flatMap(({ messages }) => messages);
  const distinct = new Map(all.map((message) => [keyOf(message), message]));
  const numbers = new Map([...distinct.keys()].map((key, number) => [key, number]));
  // In the catalogues' names, so that a page left open through an upgrade cannot fetch other numbers.
  const edition = createHash("sha256")
    .update([...distinct.keys()].join())
    .digest("hex")
    .slice(0, 8);
  return { modules, messages: [...distinct.values()], numbers, edition };
}

function marked({ code, messages }, numbers) {
  let [result, from] = ["", 0];
  for (const message of messages) {
    result += `${code.slice(from, message.start)}"@message ${numbers.get(keyOf(message))}"`;
    from = message.end;
  }
  return result + code.slice(from);
}

/** The full paths of an entry's output and of the chunks that it needs at once. */
function loadedFirst({ outputs }) {
  const paths = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint?.endsWith("main.tsx")));
  for (const path of paths) {
    for (const each of outputs[path]?.imports ?? []) if (each.kind === "import-statement") paths.add(each.path);
  }
  return new Set([...paths].map((path) => resolve(path)));
}

/** Adds the catalogues to the build's output: two parts for the phone, or else one for the pages and the server's. */
export function numberMessages({ phone }) {
  return {
    name: "number-messages",
    setup(build) {
      let found;
      build.onStart(() => void (found = survey()));
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        const module = found.modules.get(path);
        return module && { contents: marked(module, found.numbers), loader: "default" };
      });
      build.onEnd(({ errors, outputFiles, metafile }) => {
        if (errors.length) return;
        const first = loadedFirst(metafile);
        const parts = phone ? { phone: new Map(), later: new Map() } : { all: new Map() };
        for (const file of outputFiles.filter(({ path }) => path.endsWith(".js"))) {
          const part = parts.all ?? (first.has(file.path) ? parts.phone : parts.later);
          const code = file.text.replace(MARK, (_, number) => {
            part.set(Number(number), found.messages[number]);
            return ` ${number} `;
          });
          file.contents = Buffer.from(code.replace("@edition", found.edition));
        }
        for (const number of parts.phone?.keys() ?? []) parts.later.delete(number);
        const servers = readServerMessages();
        for (const message of servers.filter(({ inViews }) => inViews))
          (parts.all ?? parts.later).set(message.context, message);
        const add = (name, contents) =>
          outputFiles.push({ path: join(build.initialOptions.outdir, "words", name), contents });
        for (const language of readLanguages()) {
          for (const [name, part] of Object.entries(parts))
            add(`${language.tag}.${name}.${found.edition}.json`, pageCatalogue(language, part));
          if (!phone && language.tag !== "en") add(`${language.tag}.mo`, serverCatalogue(language, servers));
        }
      });
    },
  };
}
