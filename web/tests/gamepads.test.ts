import assert from "node:assert/strict";

import { journey, TITLE, type Visitor } from "./journey.ts";
import { RING, type Tab } from "./tab.ts";

/** Makes the Gamepad API report one gamepad, which the test then changes. */
function plugIn(visitor: Visitor, id: string, mapping: string) {
  return visitor.context.addInitScript(
    ([id, mapping]) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      globalThis.rumbles = [];
      const vibrationActuator = { playEffect: async (_, effect) => rumbles.push(effect) };
      globalThis.gamepad = {
        id,
        mapping,
        buttons,
        axes: [0, 0, 0, 0],
        ...(mapping && { vibrationActuator }),
      };
      globalThis.wakeLocks = 0;
      if (navigator.wakeLock) {
        navigator.wakeLock.request = async () => void wakeLocks++;
      }
      navigator.getGamepads = () => [null, globalThis.gamepad];
    },
    [id, mapping],
  );
}

/** Sets a button, and waits until the game has seen it. */
function setButton(tab: Tab, button: number, pressed: boolean) {
  return tab.page.evaluate(
    async ([button, pressed]) => {
      gamepad.buttons[button].pressed = pressed;
      for (let frame = 0; frame < 3; frame++) {
        await new Promise(requestAnimationFrame);
      }
    },
    [button, pressed],
  );
}

async function pressButtons(tab: Tab, ...buttons: number[]) {
  for (const button of buttons) {
    await setButton(tab, button, true);
    await setButton(tab, button, false);
  }
}

journey(
  "a standard gamepad has its own names, drives, rumbles, and pauses as it goes",
  async (visitor) => {
    await plugIn(
      visitor,
      "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
      "standard",
    );
    const tab = await visitor.open();
    assert.equal(await tab.page.evaluate(() => wakeLocks), 0);
    await pressButtons(tab, 13);
    await tab.waitFor("Cross choose");
    assert.equal(await tab.page.evaluate(() => wakeLocks), 1);
    await tab.drop("ring.json", RING);
    await tab.driveRing(async (direction) => {
      const axes = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[direction];
      await tab.page.evaluate((axes) => (gamepad.axes = axes), axes);
      return async () => void (await tab.page.evaluate(() => (gamepad.axes = [0, 0])));
    });
    assert.deepEqual(await tab.page.evaluate(() => rumbles[0]), {
      duration: 160,
      strongMagnitude: 0.375,
      weakMagnitude: 0.1875,
    });
    await pressButtons(tab, 0);
    await tab.waitFor("0:00.");
    await tab.page.evaluate(() => (globalThis.gamepad = null));
    await tab.waitFor("Leave the race");
  },
);

journey("an unknown gamepad is set up, and keeps its wiring after a reload", async (visitor) => {
  await plugIn(visitor, "0079-0011-USB Gamepad", "");
  const tab = await visitor.open();
  await pressButtons(tab, 5);
  await tab.waitFor("Select");
  await pressButtons(tab, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3);
  await tab.waitFor(TITLE);
  await tab.page.reload();
  await tab.waitFor(TITLE);
  await pressButtons(tab, 11, 11, 11, 16);
  await tab.waitFor("Download all my data");
});
