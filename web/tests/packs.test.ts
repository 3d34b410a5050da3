import assert from "node:assert/strict";

import { strToU8, zipSync } from "fflate";

import { journey, TITLE } from "./journey.ts";
import { RING } from "./tab.ts";

const TRACKS = "/home/data/rally86/tracks/";

/** A pack whose first race is on the ring. Its other map is in a file of the given name. */
function tourZip(version: string, secondFile: string) {
  const pack = { name: "Tour", version, rivals: [1], races: ["ring.json", secondFile] };
  return Buffer.from(
    zipSync({
      "pack.json": strToU8(JSON.stringify({ ...pack, rules: "modern", speed: 9 })),
      "ring.json": strToU8(RING),
      [secondFile]: strToU8(RING),
    }),
  );
}

journey("a pack is updated in mid-championship, which then goes on", async (visitor) => {
  const tab = await visitor.open();
  await tab.drop("tour.zip", tourZip("1.0", "old.json"));
  await tab.waitFor("Install it?");
  await tab.press("Enter");
  await tab.waitFor("version 1.0");
  await tab.press("Enter");
  await tab.waitFor("Standings");
  await tab.waitUntilStored("series.json");

  await tab.drop("tour.zip", tourZip("1.1", "new.json"));
  await tab.waitFor("goes on from race 2");
  await tab.press("Enter");
  await tab.waitFor("Continue: race 2");
  await tab.waitUntilStored("new.json");
  await tab.page.reload();
  await tab.waitFor(TITLE);

  const paths = Object.keys(await tab.storedFiles());
  assert.deepEqual(
    paths.filter((file) => file.startsWith(TRACKS)).sort(),
    ["new.json", "pack.json", "ring.json"].map((name) => `${TRACKS}tour/${name}`),
  );
  assert.ok(paths.some((file) => /\/backups\/[\d-]+\/tour-1-0\/old\.json$/.test(file)));
});

journey(
  "a track's text that is pasted on the title is raced",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), RING);
    await tab.press("Control+v");
    await tab.waitFor("ghost");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
