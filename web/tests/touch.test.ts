import assert from "node:assert/strict";

import { journey, PHONE, type Visitor } from "./journey.ts";
import { type Direction, RING, type Tab } from "./tab.ts";

/** Real touches, of which several can be held at once. */
async function fingersOn(visitor: Visitor, tab: Tab) {
  const session = await visitor.context.newCDPSession(tab.page);
  const send = async (type, points = []) => {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  };
  return {
    put: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    lift: () => send("touchEnd"),
  };
}

async function keyOf(tab: Tab, pad: string, direction: Direction) {
  const index = ["up", "right", "down", "left"].indexOf(direction);
  const { x, y, width, height } = await tab.page
    .locator(`#${pad} .cross i`)
    .nth(index)
    .boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fails unless the picture and every control are on the screen, and none covers another. */
async function checkLayout(tab: Tab) {
  const parts = await tab.page
    .locator("canvas, .cross, .fifth, #escape")
    .filter({ visible: true })
    .all();
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  const screen = tab.page.viewportSize();
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (const box of boxes) {
    const isInside =
      box.x >= 0 &&
      box.y >= 0 &&
      box.x + box.width <= screen.width &&
      box.y + box.height <= screen.height;
    assert.ok(
      isInside && !boxes.some((other) => other !== box && overlap(box, other)),
      JSON.stringify([screen, box]),
    );
  }
  return boxes.length;
}

async function checkLayouts(tab: Tab, parts: number) {
  for (const [width, height] of [
    [390, 750],
    [320, 540],
    [568, 280],
    [1180, 820],
    [844, 390],
  ]) {
    await tab.page.setViewportSize({ width, height });
    await tab.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    assert.equal(await checkLayout(tab), parts);
  }
}

journey(
  "one player races on the pad, and signs the record with the phone's keyboard",
  async (visitor) => {
    const tab = await visitor.open();
    await checkLayouts(tab, 4);
    const fingers = await fingersOn(visitor, tab);
    await tab.drop("ring.json", RING);
    await tab.driveRing(async (direction) => {
      await fingers.put(await keyOf(tab, "near_end", direction));
      return fingers.lift;
    });
    await tab.tap("Sign the record");
    await tab.page.locator("#text").tap();
    await tab.page.keyboard.insertText("Юлия");
    await tab.tap("Erase");
    await tab.page.waitForFunction(() => document.querySelector("input").value === "Юли");
    await tab.page.locator("#text").fill("Юля");
    await tab.press("Enter");
    await tab.waitFor("record for Юля");
    await tab.page.locator("#text").waitFor({ state: "hidden" });
    assert.equal(await tab.page.locator("#near_end .cross").isVisible(), true);
  },
  PHONE,
);

journey(
  "two players get a pad at each end and drive at once, and Back pauses",
  async (visitor) => {
    await visitor.context.addInitScript(() => {
      globalThis.CloseWatcher = class extends CloseWatcher {
        constructor() {
          super();
          globalThis.backWatcher = this;
        }
      };
    });
    const tab = await visitor.open();
    const fingers = await fingersOn(visitor, tab);
    // In a plain theme the cars are characters, so their places can be read.
    await tab.tap("Options");
    await tab.tap("Theme");
    await tab.page.locator("#escape").tap();
    await tab.tap("2  Rally");
    await tab.waitFor("Driver of Ж");
    for (const direction of ["down", "down", "right", "up", "up"] as const) {
      await fingers.put(await keyOf(tab, "near_end", direction));
      await fingers.lift();
    }
    await tab.waitFor(/Ж +the pad and ●/);
    await tab.page.locator("#near_end .fifth").tap();
    await tab.waitFor("0:01");
    await checkLayouts(tab, 6);

    await fingers.put(await keyOf(tab, "near_end", "right"), await keyOf(tab, "far_end", "left"));
    await tab.waitFor(/\n.{2,}[$*].*[Ж*].{2,}\n/);
    await fingers.lift();
    await tab.page.evaluate(() => backWatcher.requestClose());
    await tab.tap("Leave the race");
    await tab.page.locator("#far_end .cross").waitFor({ state: "hidden" });
  },
  PHONE,
);

journey(
  "a finger draws in the editor",
  async (visitor) => {
    const tab = await visitor.open();
    const fingers = await fingersOn(visitor, tab);
    await tab.tap("Track editor");
    await tab.waitFor("test drive");
    await fingers.put(await tab.pixelOf(20, 12));
    await fingers.move(await tab.pixelOf(40, 12));
    await fingers.lift();
    await tab.page.locator("#escape").tap();
    const { bytes } = await tab.download(() => tab.tap("Download the file"));
    assert.ok(JSON.parse(bytes.toString()).map.some((row) => /X {20,}X/.test(row)));
  },
  PHONE,
);
