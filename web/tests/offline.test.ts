import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

import { DIST, PLAIN_HOST, ROOT } from "./browser.ts";
import { journey, TITLE } from "./journey.ts";
import { RING, type Tab } from "./tab.ts";

const scratch = mkdtempSync(path.join(tmpdir(), "rally86-page-"));
after(() => rmSync(scratch, { recursive: true }));

/** Builds a page whose WebAssembly differs, by an empty section at its end. */
function buildUpdate() {
  for (const name of ["rally86.js", "rally86.wasm"]) {
    copyFileSync(path.join(ROOT, "build-web", name), path.join(scratch, name));
  }
  appendFileSync(path.join(scratch, "rally86.wasm"), Buffer.from([0, 2, 1, 120]));
  const update = path.join(scratch, "update");
  execFileSync(process.execPath, [path.join(ROOT, "web/tools/build.ts"), scratch, update]);
  return update;
}

function waitUntilInstalled(tab: Tab) {
  return tab.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Has the browser look for a new service worker, and returns how that one ends up. */
function updateWorker(tab: Tab) {
  return tab.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });
}

/** Reloads, and returns the names of the script and the WebAssembly that were loaded. */
async function reloadedVersion(tab: Tab) {
  await tab.page.reload();
  await tab.waitFor(TITLE);
  const loaded = await tab.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  return [...new Set(loaded.map((address) => path.basename(address)))]
    .filter((name) => /^(main|rally86)-/.test(name))
    .sort();
}

const versionIn = (folder: string) => globSync(["main-*", "rally86-*"], { cwd: folder }).sort();

journey("the page can be installed, and races with no connection", async (visitor) => {
  const tab = await visitor.open();
  await waitUntilInstalled(tab);
  const session = await visitor.context.newCDPSession(tab.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, in which nothing can be installed.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await tab.page.close();

  visitor.host.close();
  await visitor.context.setOffline(true);
  const offline = await visitor.open("?from=home-screen");
  await offline.drop("ring.json", RING);
  await offline.driveRing();
  await offline.waitFor("A new record");
});

journey(
  "half an update leaves the old version whole, and a whole one replaces it",
  async (visitor) => {
    const update = buildUpdate();
    const half = path.join(scratch, "half");
    cpSync(update, half, { recursive: true, filter: (file) => !file.endsWith(".wasm") });
    const nothing = path.join(scratch, "nothing");
    const tab = await visitor.open();
    await waitUntilInstalled(tab);

    visitor.host.folder = half;
    assert.equal(await updateWorker(tab), "redundant");
    visitor.host.folder = nothing;
    assert.deepEqual(await reloadedVersion(tab), versionIn(DIST));

    visitor.host.folder = update;
    assert.deepEqual(await reloadedVersion(tab), versionIn(update));
    assert.equal(await updateWorker(tab), "activated");
    visitor.host.close();
    assert.deepEqual(await reloadedVersion(tab), versionIn(update));
    assert.equal(await tab.page.evaluate(async () => (await caches.keys()).length), 1);
  },
);

journey(
  "a progress bar shows while the game loads, and a failure says what to do",
  async (visitor) => {
    const page = await visitor.context.newPage();
    const held = Promise.withResolvers();
    await page.route("**/*.wasm", async (route) => {
      await held.promise;
      await route.fulfill({ status: 503 });
    });
    await page.goto(visitor.address, { waitUntil: "domcontentloaded" });
    await page.getByRole("progressbar").waitFor();
    held.resolve(undefined);
    await page.getByText("The game could not start").waitFor();
  },
);

journey(
  "a plain http host plays and stores, and gives a link in the address bar",
  async (visitor) => {
    visitor.address = visitor.address.replace("127.0.0.1", PLAIN_HOST);
    const tab = await visitor.open();
    assert.equal(await tab.page.evaluate(() => isSecureContext), false);
    await tab.drop("ring.json", RING);
    await tab.waitFor("ghost");
    await tab.page.reload();
    await tab.waitFor(TITLE);
    await tab.press("5", "2", "Enter", "Enter");
    await tab.waitFor("address bar");
    const link = tab.page.url();
    await tab.page.reload();
    await tab.waitFor(TITLE);
    await tab.page.goto(link);
    await tab.waitFor("ghost");
  },
);
