import assert from "node:assert/strict";

import { strFromU8, unzipSync } from "fflate";

import { PLAIN_HOST } from "./browser.ts";
import { journey, TITLE } from "./journey.ts";
import { RING, RING_NAME, type Tab } from "./tab.ts";

const SETTINGS = "/home/config/rally86/settings.json";

/** Makes a tab the active one, with a key that does nothing else. */
async function turnTo(tab: Tab) {
  await tab.page.bringToFront();
  await tab.press("Shift");
  await tab.page.locator("#waiting").waitFor({ state: "hidden" });
}

async function waitUntilStored(tab: Tab, holds: (files: Record<string, string>) => boolean) {
  while (!holds(await tab.storedFiles())) {
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

journey("two tabs keep each other's records, replays and settings", async (visitor) => {
  const first = await visitor.open();
  const second = await visitor.open();
  await first.page.getByText("one tab at a time").waitFor();
  await second.drop("ring.json", RING);
  await second.driveRing();
  await second.press("m");
  await turnTo(first);
  await first.press("9", "ArrowDown", "ArrowRight");
  await first.drop("ring.json", RING);
  await first.driveRing();
  await first.page.close();
  await turnTo(second);

  const files = await second.storedFiles();
  assert.equal(files["/home/data/rally86/records.json"].match(/"name"/g).length, 2);
  assert.equal(Object.keys(files).filter((path) => /recent\/\d/.test(path)).length, 2);
  assert.deepEqual(JSON.parse(files[SETTINGS]), { format: 1, muted: true, theme: "1988" });
});

journey(
  "each tab's editor keeps its own unsaved work, even when a tab is killed",
  async (visitor) => {
    const drawIn = async (tab: Tab, signs: string) => {
      await tab.press("7");
      await tab.waitFor("test drive");
      await tab.page.keyboard.type(signs);
      await tab.waitFor("test drive");
    };
    const draftsWith = (files, signs) =>
      Object.entries(files).filter(
        ([path, text]) => path.includes("/drafts/") && text.includes(signs),
      );
    const first = await visitor.open();
    await drawIn(first, "~~~~");
    const second = await visitor.open();
    await drawIn(second, "____");
    await waitUntilStored(second, (files) => draftsWith(files, "____").length > 0);
    const files = await second.storedFiles();
    assert.equal(draftsWith(files, "~~~~").length, 1);
    assert.notDeepEqual(draftsWith(files, "~~~~"), draftsWith(files, "____"));

    await first.page.close();
    const third = await visitor.open();
    await third.press("7");
    await third.waitFor("unsaved work");
  },
);

journey("refused storage is told, and the results can still be downloaded", async (visitor) => {
  await visitor.context.addInitScript(() => {
    const refusal = new DOMException("The operation is insecure.", "SecurityError");
    IDBFactory.prototype.open = () => {
      throw refusal;
    };
    const refuse = () => Promise.reject(refusal);
    Object.assign(navigator.locks ?? {}, { request: refuse, query: refuse });
  });
  const tab = await visitor.open();
  assert.match(await tab.page.getByRole("alert").textContent(), /does not let the game store/);
  await tab.drop("ring.json", RING);
  await tab.driveRing();
  await tab.press("Escape", "5");
  const zip = unzipSync((await tab.download(() => tab.press("6"))).bytes);
  assert.ok(strFromU8(zip["data/rally86/records.json"]).includes(RING_NAME));

  const [question] = await Promise.all([
    tab.page.waitForEvent("dialog"),
    tab.page.close({ runBeforeUnload: true }),
  ]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
});

journey("full storage is told, and what waited is stored once there is room", async (visitor) => {
  const tab = await visitor.open();
  const session = await visitor.context.newCDPSession(tab.page);
  const origin = new URL(visitor.address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.drop("ring.json", RING);
  await tab.page.getByText("storage is full").waitFor();
  assert.deepEqual(await tab.storedFiles(), {});

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.page.locator("#warning").waitFor({ state: "hidden" });
  await tab.page.reload();
  await tab.waitFor(TITLE);
  await tab.press("5", "2");
  await tab.waitFor(RING_NAME);
});

journey(
  "storage that comes back overwrites neither its own files nor the newer ones",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.press("m");
    await waitUntilStored(tab, (files) => SETTINGS in files);
    await visitor.context.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("Connection lost", "UnknownError");
      };
    });
    await tab.page.reload();
    await tab.waitFor(TITLE);
    await tab.press("9", "ArrowDown", "ArrowRight");
    await tab.waitFor("1988 ▶");
    await tab.page.evaluate(() => delete indexedDB.open);
    await tab.page.locator("#warning").waitFor({ state: "hidden" });

    await tab.waitFor("Storage works again");
    const { [SETTINGS]: settings, ...others } = await tab.storedFiles();
    assert.equal(JSON.parse(settings).muted, true);
    assert.ok(
      Object.entries(others).some(
        ([path, text]) => path.includes(".unsaved-") && text.includes("1988"),
      ),
    );
  },
);

journey(
  "a tab that is frozen keeps no other from running, and overwrites nothing as it thaws",
  async (visitor) => {
    const frozen = await visitor.open();
    const session = await visitor.context.newCDPSession(frozen.page);
    await session.send("Debugger.enable");
    await Promise.all([
      new Promise((paused) => session.once("Debugger.paused", paused)),
      session.send("Debugger.pause"),
    ]);
    const other = await visitor.open();
    await other.press("m");
    await waitUntilStored(other, (files) => SETTINGS in files);

    await session.send("Debugger.resume");
    await frozen.page.getByText("one tab at a time").waitFor();
    await turnTo(frozen);
    await frozen.press("9", "ArrowDown", "ArrowRight");
    await waitUntilStored(frozen, (files) => files[SETTINGS].includes("1988"));
    assert.equal(JSON.parse((await frozen.storedFiles())[SETTINGS]).muted, true);
  },
);

journey("a tab that has failed says so, and keeps no other from running", async (visitor) => {
  const failed = await visitor.open();
  await failed.page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("Out of memory");
    };
  });
  await failed.page.getByText("stopped after an error").waitFor();
  const other = await visitor.open();
  await other.press("m");
  await waitUntilStored(other, (files) => SETTINGS in files);
});

journey("a game of Valves that is under way is there after a reload", async (visitor) => {
  const tab = await visitor.open();
  await tab.press("8", "6", "Enter");
  await tab.hide();
  await waitUntilStored(tab, (files) => "/home/data/rally86/saves/valves.json" in files);
  await tab.page.reload();
  await tab.waitFor(TITLE);
  await tab.press("8", "6");
  await tab.waitFor(/[Mm]oves:? +1\b/);
});

journey("with no locks, two tabs that edit one draft each keep their work", async (visitor) => {
  visitor.address = visitor.address.replace("127.0.0.1", PLAIN_HOST);
  const draftsIn = (files) =>
    Object.entries(files)
      .filter(([path]) => /drafts.*json$/.test(path))
      .map(([, text]) => text);
  const draw = async (tab: Tab, signs: string) => {
    await tab.waitFor("Brush");
    await tab.page.keyboard.type(signs);
    await waitUntilStored(tab, (files) => draftsIn(files).some((text) => text.includes(signs)));
  };
  const first = await visitor.open();
  await first.press("7");
  await draw(first, "~~~~");
  await first.hide();
  const second = await visitor.open();
  await second.press("7", "ArrowDown");
  await draw(second, "____");
  await second.page.close();

  await first.hide(false);
  await turnTo(first);
  await draw(first, "!!!!");
  assert.ok(draftsIn(await first.storedFiles()).some((text) => text.includes("____")));
});
