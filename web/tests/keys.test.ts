import assert from "node:assert/strict";

import { journey, TITLE } from "./journey.ts";
import { RING, RING_NAME } from "./tab.ts";

journey(
  "a race by keys is stored at once, and its record is there after a reload",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.drop("ring.json", RING);
    await tab.driveRing();
    const [, time] = /Lap 1 +★ (\S+)/.exec(await tab.screen());
    assert.match((await tab.storedFiles())["/home/data/rally86/records.json"], /Кольцо/);
    assert.equal(await tab.page.evaluate(() => scrollX + scrollY), 0);

    await tab.page.reload();
    await tab.waitFor(TITLE);
    await tab.press("6", "2");
    await tab.waitFor(RING_NAME);
    await tab.waitFor(time);
    assert.equal(await tab.page.locator("main b, img").count(), 0);
  },
);

journey("the picture fills the window, on whole pixels, with no pad", async (visitor) => {
  const tab = await visitor.open();
  await tab.page.setViewportSize({ width: 1300, height: 700 });
  await tab.page.waitForFunction(() => document.querySelector("canvas").height === 900);
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), {
    x: 104,
    y: 0,
    width: 1092,
    height: 700,
  });
  assert.equal(await tab.page.locator("#near_end").isVisible(), false);
  await tab.click("Trophy room");
  await tab.click("Credits");
  await tab.waitFor("Solntsev");
});

journey(
  "the game takes the keys that it uses, and leaves the browser the rest",
  async (visitor) => {
    const tab = await visitor.open();
    const isTaken = (code: string, more = {}) =>
      tab.page.evaluate(
        (init) => {
          const event = (type) =>
            new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true });
          const isPrevented = !document.body.dispatchEvent(event("keydown"));
          document.body.dispatchEvent(event("keyup"));
          return isPrevented;
        },
        { code, key: code, ...more },
      );
    assert.equal(await isTaken("F5"), false);
    assert.equal(await isTaken("KeyL", { ctrlKey: true }), false);
    assert.equal(await isTaken("PageDown"), true);
    await tab.press("7");
    await tab.waitFor("test drive");
    assert.equal(await isTaken("F5"), true);
    assert.equal(await isTaken("KeyP", { ctrlKey: true }), true);
    await tab.press("F9");
    await tab.waitFor("Random track");
  },
);

journey(
  "a Russian browser gets Russian, and drives by the keys' places",
  async (visitor) => {
    const tab = await visitor.open("", "Редактор");
    const session = await visitor.context.newCDPSession(tab.page);
    const keys = {
      up: ["KeyW", "ц"],
      left: ["KeyA", "ф"],
      down: ["KeyS", "ы"],
      right: ["KeyD", "в"],
    };
    await tab.drop("ring.json", RING);
    await tab.driveRing(async (direction) => {
      const [code, key] = keys[direction];
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
      return async () =>
        void (await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key }));
    });
    assert.equal(await tab.page.locator("html").getAttribute("lang"), "ru");
  },
  { locale: "ru-RU" },
);

journey(
  "a name is pasted, and F11 fills the screen",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.page.evaluate(() => navigator.clipboard.writeText("Юля"));
    await tab.press("4");
    await tab.click("Names…");
    await tab.waitFor("Who is driving?");
    await tab.press("Control+v");
    await tab.waitFor("Юля_");
    await tab.press("Enter", "Escape");
    await tab.waitFor(/\$.* Юля/);
    await tab.press("Escape", "9", "F11");
    await tab.page.waitForFunction(() => document.fullscreenElement);
    await tab.waitFor(/Full screen +on/);
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.waitFor(/Full screen +off/);
  },
  { permissions: ["clipboard-write"] },
);

journey("a hidden tab pauses its race", async (visitor) => {
  const tab = await visitor.open();
  await tab.press("Enter", "Enter");
  await tab.waitFor("0:01");
  await tab.hide();
  await tab.waitFor("Leave the race");
  await tab.hide(false);
  await tab.page.locator("#waiting").waitFor({ state: "hidden" });
  await tab.press("Enter");
  await tab.waitFor("0:03");
});

journey(
  "the sound begins at the first press, and its buffers follow each other",
  async (visitor) => {
    await visitor.context.addInitScript(() => {
      globalThis.played = [];
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (time) {
        const { length, sampleRate } = this.buffer;
        const peak = Math.max(...this.buffer.getChannelData(0));
        played.push({ first: Math.round(time * sampleRate), length, peak });
        start.call(this, time);
      };
    });
    const tab = await visitor.open();
    assert.equal(await tab.page.evaluate(() => played.length), 0);
    await tab.press("ArrowDown");
    await tab.page.waitForFunction(() => played.length > 100);
    const buffers = await tab.page.evaluate(() => played);
    const gaps = buffers
      .slice(1)
      .map(({ first }, index) => first - buffers[index].first - buffers[index].length);
    assert.ok(buffers.some(({ peak }) => peak > 0.02));
    // A busy machine may leave a gap, but no two buffers overlap.
    assert.equal(Math.min(...gaps), 0);
  },
);
