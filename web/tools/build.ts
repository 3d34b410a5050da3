// Makes the static page. Its arguments are CMake's build folder, and the folder to write.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { type BuildOptions, buildSync } from "esbuild";

const [buildFolder = "", outputFolder = ""] = process.argv.slice(2);
const webFolder = path.dirname(import.meta.dirname);
/** The name with a hash in it that each file has been given. */
const hashedNames = new Map<string, string>();

function source(name: string): Buffer {
  return readFileSync(path.join(webFolder, name));
}

function write(name: string, contents: string | Uint8Array): void {
  writeFileSync(path.join(outputFolder, name), contents);
}

function writeHashed(name: string, contents: string | Uint8Array): string {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  const hashedName = name.replace(".", `-${hash}.`);
  hashedNames.set(name, hashedName);
  write(hashedName, contents);
  return hashedName;
}

/** A source file, with the hashed name in place of each "{{name}}". */
function filledIn(name: string): string {
  return source(name)
    .toString()
    .replace(/{{(.+?)}}/g, (_, wanted: string) => {
      const hashedName = hashedNames.get(wanted);
      if (hashedName === undefined) {
        throw new Error(`${name} names ${wanted}, which is not built`);
      }
      return hashedName;
    });
}

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [path.join(webFolder, entry)],
    target: ["chrome109", "firefox115", "safari16.4"],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

mkdirSync(outputFolder, { recursive: true });
const wasm = readFileSync(path.join(buildFolder, "rally86.wasm"));
const WASM = JSON.stringify({ url: writeHashed("rally86.wasm", wasm), size: wasm.length });
const alias = { rally86: path.resolve(buildFolder, "rally86.js") };
writeHashed("main.js", bundle("src/main.ts", { alias, define: { WASM } }));
writeHashed("style.css", bundle("style.css") + bundle("touch.css"));
writeHashed("icon.png", source("icon.png"));

// An installed game finds its manifest again by its address, so that name has no hash.
write("manifest.webmanifest", filledIn("manifest.webmanifest"));
const page = filledIn("index.html");
write("index.html", page);

const BUILD = JSON.stringify({
  integrity: `sha256-${createHash("sha256").update(page).digest("base64")}`,
  files: [...hashedNames.values()],
});
write("service_worker.js", bundle("worker/service_worker.ts", { define: { BUILD } }));
