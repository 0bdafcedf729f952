// Puts the markup, style, script, engine and translations into one file, which core/web fills in.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [loader, esbuild, msgfmt, libraries, output, depfile] = process.argv.slice(2);
const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "../..");

/** @type {string[]} */
const inputs = [];

/** @param {string[]} parts */
function input(...parts) {
  inputs.push(join(...parts));
  return join(...parts);
}

/** @param {string[]} parts */
const read = (...parts) => readFileSync(input(...parts), "utf8");

/** @param {string} entry */
function bundle(entry) {
  const options = [
    "--bundle",
    "--minify",
    "--charset=utf8",
    "--target=safari15,firefox98,chrome90",
  ];
  return execFileSync(esbuild, [entry, ...options], { encoding: "utf8" });
}

/**
 * The entries of a catalogue: each key, with its context, and then its plural forms.
 * @param {string} language
 * @returns {[string, string[]][]}
 */
function readMessages(language) {
  const po = input(root, "po", `${language}.po`);
  const mo = execFileSync(msgfmt, ["--endianness=little", "--output-file=-", po]);
  const string = (/** @type {number} */ table, /** @type {number} */ index) => {
    const entry = mo.readUInt32LE(table) + 8 * index;
    const start = mo.readUInt32LE(entry + 4);
    return mo.toString("utf8", start, start + mo.readUInt32LE(entry)).split("\0");
  };
  return Array.from({ length: mo.readUInt32LE(8) }, (_, i) => [string(12, i)[0], string(16, i)]);
}

/**
 * @param {string} language
 * @param {(msgid: string) => boolean} isUsed
 * @returns {import("./script/engine-types.js").Catalogue}
 */
function makeCatalogue(language, isUsed) {
  const [[, [header]], ...entries] = readMessages(language);
  const plural = new Function("n", `return Number(${/plural=(.*);/.exec(header)?.[1]})`);
  return {
    forms: Array.from({ length: 200 }, (_, n) => plural(n)).join(""),
    messages: Object.fromEntries(entries.filter(([key]) => isUsed(key.replace(/.*\cD/, "")))),
  };
}

const wasm = readFileSync(loader.replace(/js$/, "wasm"));
const sources = readdirSync(join(here, "script")).map((name) => read(here, "script", name));
const script = readFileSync(loader, "utf8") + bundle(join(here, "script/main.js"));
const isUsed = (/** @type {string} */ msgid) =>
  wasm.includes(msgid) || sources.some((source) => source.includes(JSON.stringify(msgid)));
const languages = read(root, "po/LINGUAS").match(/^\w+/gm) ?? [];
const catalogues = Object.fromEntries(languages.map((code) => [code, makeCatalogue(code, isUsed)]));
const icon = read(root, "data/icons/org.livret.Livret.svg");
const notices = [
  read(here, "notice.txt"),
  read(libraries, "libxml2/Copyright"),
  read(libraries, "jansson/LICENSE"),
];

readdirSync(join(here, "style")).forEach((name) => input(here, "style", name));

/** @type {Record<string, string>} */
const fields = {
  // Safari 15 needs 'unsafe-eval' to run WebAssembly.
  policy:
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'; " +
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'unsafe-eval'`,
  icon: `data:image/svg+xml;base64,${Buffer.from(icon).toString("base64")}`,
  style: `<style>${bundle(join(here, "style/main.css"))}</style>`,
  scripts: [
    `<script type="application/json" id="catalogues">${JSON.stringify(catalogues).replaceAll("<", "\\u003c")}</script>`,
    `<script type="application/wasm" id="engine">${wasm.toString("base64")}</script>`,
    `<script>${script}</script>`,
    `<script type="text/plain" id="licences">\n${notices.join("\n")}</script>`,
  ].join("\n"),
};

writeFileSync(
  output,
  read(here, "page.html").replace(/{(\w+)}/g, (_, name) => fields[name]),
);
writeFileSync(
  depfile,
  `${output}: ${inputs.map((path) => path.replaceAll(" ", "\\ ")).join(" ")}\n`,
);
