// Prints the page's figures as JSON, for the benchmark. docs/performance.md has the method.

import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { fragmentFor } from "../src/link_format.ts";
import { StaticHost } from "../tools/static_host.ts";
import { DIST, launchChromium, ROOT } from "./browser.ts";

const STARTS = 21;

const browser = await launchChromium();
const host = new StaticHost(DIST, "/game/");
const address = await host.listen(0);
const requested = new Set<string>();

/** From the start of the navigation to the browser's frame after the game's first, with no cache. */
async function timeToFirstFrame(fragment: string) {
  const context = await browser.newContext({ viewport: { width: 936, height: 600 } });
  context.on("request", (request) =>
    requested.add(request.url().slice(address.length) || "index.html"),
  );
  await context.addInitScript(() => {
    globalThis.firstFrame = new Promise((resolve) => {
      new MutationObserver(() => {
        if (document.querySelector("#loading")?.hidden) {
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        }
      }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
    });
  });
  const page = await context.newPage();
  await page.waitForTimeout(500); // The new window's own start is not the page's.
  await page.goto(address + fragment, { waitUntil: "commit" });
  const time = await page.evaluate(() => firstFrame);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.close();
  return time;
}

async function medianStart(fragment = "") {
  const times = [];
  while (times.length < STARTS) {
    times.push(await timeToFirstFrame(fragment));
  }
  return times.sort((a, b) => a - b)[(STARTS - 1) / 2];
}

async function timeRaces() {
  const page = await browser.newPage();
  const printed = page.waitForEvent("console");
  await page.addScriptTag({ path: path.join(ROOT, "build-web/tests/rally86_races.js") });
  const time = Number((await printed).text());
  await page.close();
  return time;
}

const firstFrame = await medianStart();
const link = await medianStart(
  `#${fragmentFor(readFileSync(path.join(ROOT, "tracks/09-old-town.json"), "utf8"))}`,
);
const races = Math.min(await timeRaces(), await timeRaces(), await timeRaces());
// The browser fetches these two by itself, and does not report it.
const bytes = [...requested.add("service_worker.js").add("manifest.webmanifest")]
  .map((name) => gzipSync(readFileSync(path.join(DIST, name))).length)
  .reduce((sum, size) => sum + size);
console.log(JSON.stringify({ bytes, firstFrame, link, races }));
await browser.close();
host.close();
