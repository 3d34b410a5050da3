import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { fragmentFor, readFragment } from "../src/link_format.ts";
import { ROOT } from "./browser.ts";

async function contentsOf(fragment: string) {
  const contents = await readFragment(fragment);
  return contents?.fault ?? (await contents?.track.text());
}

test("each shipped map comes back whole from a link of under 2,000 characters", async () => {
  const maps = globSync(path.join(ROOT, "tracks/**/[0-9]*.json"));
  assert.ok(maps.length >= 28);
  for (const map of maps) {
    const track = readFileSync(map, "utf8");
    const fragment = fragmentFor(track);
    assert.ok(fragment.length < 1800, `${map} leaves no room for the page's address`);
    assert.equal(await contentsOf(fragment), track);
  }
});

test("a link of the first version reads for ever, as chats and letters pass it on", async () => {
  const data = "eJyrVspLzE1VslJQujDrwr4Luy_2XGy7sE-pFgCGQAxB";
  for (const fragment of [
    `track=${data}&v=1`,
    `track=${data}`,
    `track=${data}&v=1).`,
    `track=${data}&amp;v=1`,
    `track%3D${data}%26v%3D1`,
    `track=${data.slice(0, 9)}%0A%20${data.slice(9)}&v=1`,
  ]) {
    assert.equal(await contentsOf(fragment), '{"name": "Кольцо"}');
  }
});

test("no link that is cut short or has a wrong character gives another track", async () => {
  const track = readFileSync(path.join(ROOT, "tracks/02-radio.json"), "utf8");
  const [fragment] = fragmentFor(track).split("&");
  for (let index = "track=".length; index < fragment.length; index++) {
    assert.equal(await contentsOf(fragment.slice(0, index)), "damaged");
    const wrong =
      fragment.slice(0, index) + (fragment[index] === "A" ? "w" : "A") + fragment.slice(index + 1);
    assert.ok(["damaged", track].includes(await contentsOf(wrong)));
  }
});

test("an address with no track is no link", async () => {
  assert.equal(await contentsOf(""), undefined);
  assert.equal(await contentsOf("top"), undefined);
});
