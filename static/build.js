// Bundles static/src into static/dist. With --watch, it does so again at every change.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { context } from "esbuild";
import { lowerCss } from "./lower-css.js";
import { numberMessages } from "./number-messages.js";

const here = dirname(fileURLToPath(import.meta.url));
const source = join(here, "src");
const dist = join(here, "dist");

/** One entry for each folder of `parent` that holds `file`. */
function entries(parent, file, outName = (name) => name) {
  return readdirSync(parent)
    .filter((name) => existsSync(join(parent, name, file)))
    .map((name) => ({ in: join(parent, name, file), out: outName(name) }));
}

const written = new Set();

// The server sends the .gz beside a file to any browser that takes it.
const writeWithGzip = {
  name: "write-with-gzip",
  setup(build) {
    build.onEnd(({ errors, outputFiles }) => {
      if (errors.length) return;
      for (const { path, contents: bundled } of outputFiles) {
        const contents = path.endsWith(".css") ? lowerCss(path, bundled) : bundled;
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, contents);
        written.add(path);
        if (/\.(js|json|css|svg)$/.test(path)) writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
      }
    });
  },
};

// Every part that a phone fetches later imports catalogue.ts. With this they all reach the whole first load, which so
// stays one file and is not split by who uses what. A dozen small files weigh about 7 kB more.
const firstLoadInOneFile = {
  name: "first-load-in-one-file",
  setup(build) {
    build.onLoad({ filter: /shared[\\/]catalogue\.ts$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nimport "../phone/main";`,
      loader: "ts",
    }));
  },
};

const pages = entries(source, "main.tsx");
// Code is split at every difference between the entries that use it. Built with the other pages, a phone's first
// load would be twice as many files, and each costs headers and compresses worse.
const groups = [
  pages.filter(({ out }) => out === "phone"),
  [
    ...pages.filter(({ out }) => out !== "phone"),
    // Style sheets are entries of their own, so that a table game's loads only when the game is opened.
    ...entries(source, "style.css"),
    ...entries(join(source, "games"), "style.css", (name) => `games/${name}`),
    ...entries(join(source, "games"), "print.css", (name) => `games/${name}/print`),
    ...entries(join(source, "games"), "picture.svg", (name) => `games/${name}/picture`),
    { in: join(source, "shared", "icon.svg"), out: "icon" },
  ],
];

const watching = process.argv.includes("--watch");
for (const entryPoints of groups) {
  const phone = entryPoints === groups[0];
  const build = await context({
    entryPoints,
    outdir: dist,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["chrome68", "safari15"],
    loader: { ".woff2": "file", ".svg": "copy" },
    chunkNames: "chunks/[hash]",
    legalComments: "eof",
    write: false,
    logLevel: "warning",
    metafile: true,
    plugins: [...(phone ? [firstLoadInOneFile] : []), numberMessages({ phone }), writeWithGzip],
  });
  if (watching) {
    await build.watch();
  } else {
    await build.rebuild().catch(() => (process.exitCode = 1));
    await build.dispose();
  }
}
if (watching) {
  console.log("Watching static/src. Reload the page after a change.");
} else if (!process.exitCode) {
  // Only now, so that a server which is running never finds the folder empty.
  for (const name of readdirSync(dist, { recursive: true })) {
    const path = join(dist, name);
    if (statSync(path).isFile() && !written.has(path.replace(/\.gz$/, ""))) rmSync(path);
  }
}
