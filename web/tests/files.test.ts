import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { crc32, deflateSync } from "node:zlib";

import { strFromU8, unzipSync } from "fflate";

import { ROOT } from "./browser.ts";
import { journey, TITLE } from "./journey.ts";
import { RING, RING_NAME } from "./tab.ts";

const REFUSAL = "This cannot be opened";
const ZIPS = path.join(ROOT, "tests/data/zips");
const ZIPPED_PACK = unzipSync(readFileSync(path.join(ZIPS, "good/python.zip")));

/** A grey PNG of a white ring on black. */
function ringPicture() {
  const chunk = (name: string, data: Buffer) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const isRoad = (x: number, y: number) => Math.abs(Math.hypot(x - 78, 1.5 * (y - 50)) - 50) < 12;
  const rows = Array.from({ length: 100 }, (_, y) => [
    0,
    ...Array.from({ length: 156 }, (_, x) => (isRoad(x, y) ? 255 : 0)),
  ]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.from([0, 0, 0, 156, 0, 0, 0, 100, 8, 0, 0, 0, 0])),
    chunk("IDAT", deflateSync(Buffer.from(rows.flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

journey(
  "a dropped track's link races it, with its ghost, in another browser",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.drop("ring.json", RING);
    await tab.waitFor("ghost");
    await tab.page.reload();
    await tab.waitFor(TITLE);
    await tab.press("5", "2");
    await tab.waitFor("by <img src=x>");
    await tab.press("Enter");
    await tab.waitFor("Copy a link");
    await tab.press("Enter");
    await tab.waitFor("The link is copied");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, tab.page.url());

    const friend = await (await visitor.another()).open(new URL(link).hash, "ghost");
    await friend.driveRing();
    await friend.waitFor(RING_NAME);
    await friend.waitFor("The run still stands");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

journey(
  "a damaged, oversized or newer link gets its reason, in a page that is open too",
  async (visitor) => {
    const linkOf = (text: string) => `#track=${deflateSync(text).toString("base64url")}&v=1`;
    const tab = await visitor.open(linkOf(RING).slice(0, 99), "cut short");
    for (const [fragment, reason] of [
      [linkOf(" ".repeat(20_000_000)), "holds more than"],
      ["#track=%00<b>", "is damaged"],
      [linkOf(RING).replace("v=1", "v=2"), "newer version"],
      [linkOf('{"name": "x"}'), "map"],
      [linkOf('{"background": "#fff"}'), "map"],
    ]) {
      await tab.press("Escape");
      await tab.waitFor(TITLE);
      await tab.page.evaluate((hash) => (location.hash = hash), fragment);
      await tab.waitFor(REFUSAL);
      await tab.waitFor(reason);
    }
    assert.deepEqual(await tab.storedFiles(), {});
  },
);

journey(
  "a chosen replay is shown and downloaded, and all data goes into a zip",
  async (visitor) => {
    const tab = await visitor.open();
    const chooser = tab.page.waitForEvent("filechooser");
    await tab.press("m", "5");
    await tab.waitFor("Open a file");
    await tab.press("1");
    await (await chooser).setFiles(path.join(ROOT, "tests/data/modern/wrong-way.replay.json"));
    await tab.waitFor("Tab more");
    await tab.press("Tab");
    const replay = await tab.download(() => tab.click("Download the file"));
    assert.match(replay.name, /-replay\.json$/);
    assert.ok(JSON.parse(replay.bytes.toString()).pads.length > 0);

    await tab.press("Escape");
    const { bytes } = await tab.download(() => tab.press("6"));
    const zip = unzipSync(bytes);
    const system = bytes[bytes.indexOf("PK\x01\x02") + 5];
    assert.equal(system, 3, "only a zip from Unix keeps its names in every unzip");
    assert.deepEqual(Object.keys(zip).sort(), [
      "config/rally86/settings.json",
      "data/rally86/replays/000001-track.json",
    ]);
    assert.equal(strFromU8(zip["data/rally86/replays/000001-track.json"]), replay.bytes.toString());
    assert.equal(JSON.parse(strFromU8(zip["config/rally86/settings.json"])).muted, true);
  },
);

journey(
  "a dropped picture opens in the editor, and a bad file gets its reason",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.drop("cut.png", ringPicture().subarray(0, 60));
    await tab.waitFor(/cut\.png: .*damaged/);
    await tab.press("Escape");
    await tab.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(70 << 20)], "photo.png"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await tab.waitFor(/photo\.png: .*64 MiB/);
    assert.deepEqual(await tab.storedFiles(), {});

    await tab.drop("кольцо.png", ringPicture());
    await tab.waitFor("Imported from кольцо.png");
    await tab.drop("night.json", readFileSync(path.join(ROOT, "assets/themes/amber.json")));
    await tab.waitFor("themes/night.json");
  },
);

journey("a dropped JPEG of a circuit opens in the editor", async (visitor) => {
  const tab = await visitor.open();
  await tab.dropFromDisk(path.join(ROOT, "tests/data/samples/circuit.jpg"));
  await tab.waitFor("Imported from circuit.jpg");
});

journey("a dropped zip is installed, and the pack is downloaded as a zip", async (visitor) => {
  const tab = await visitor.open();
  await tab.dropFromDisk(path.join(ZIPS, "bad/leads-out.zip"));
  await tab.waitFor("leads out");
  assert.deepEqual(await tab.storedFiles(), {});
  await tab.press("Escape");

  await tab.dropFromDisk(path.join(ZIPS, "good/imitation-explorer-folder.zip"));
  await tab.waitFor("Install it?");
  await tab.press("Enter");
  await tab.waitFor("is installed");
  await tab.waitUntilStored("Зелёный остров.json");
  await tab.page.reload();
  await tab.waitFor(TITLE);
  await tab.press("5");
  await tab.click("Share a pack");
  await tab.waitFor("Zipped");
  await tab.press("End", "Enter");
  const { name, bytes } = await tab.download(() => tab.click("Download it as a zip"));
  assert.equal(name, "zipped.zip");
  const files = Object.entries(unzipSync(bytes)).map(([file, data]) => [path.basename(file), data]);
  assert.deepEqual(Object.fromEntries(files), { ...ZIPPED_PACK });
});

journey("a dropped folder is installed, unless it is empty or huge", async (visitor) => {
  const folder = mkdtempSync(path.join(tmpdir(), "rally86 набор "));
  after(() => {
    rmSync(folder, { recursive: true });
  });
  const tab = await visitor.open();
  await tab.dropFromDisk(folder);
  await tab.waitFor("has no files");
  await tab.press("Escape");

  const video = path.join(folder, "video.mp4");
  writeFileSync(video, Buffer.alloc(65 << 20));
  await tab.dropFromDisk(folder);
  await tab.waitFor("far too much");
  await tab.press("Escape");

  renameSync(video, path.join(folder, ".hidden"));
  for (const [name, bytes] of Object.entries(ZIPPED_PACK)) {
    writeFileSync(path.join(folder, name), bytes);
  }
  await tab.dropFromDisk(folder);
  await tab.waitFor("Install it?");
  await tab.press("Enter");
  await tab.waitUntilStored("Зелёный остров.json");
});
