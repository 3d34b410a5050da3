import { readFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "playwright-core";

/** A circuit of one short lap, with its author's run. Its name and its author look like markup. */
export const RING = readFileSync(path.join(import.meta.dirname, "ring.json"), "utf8");
export const RING_NAME = "<b>Кольцо</b>";

export type Direction = "up" | "right" | "down" | "left";
/** Holds a direction, and returns what lets it go. */
export type Steer = (direction: Direction) => Promise<() => Promise<void>>;

/** One tab of the game, used as a player would. It waits for what is shown, never for a set time. */
export class Tab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** The game's characters, which the canvas holds for screen readers. */
  async screen() {
    return (await this.page.locator("canvas").textContent()) ?? "";
  }

  async waitFor(wanted: string | RegExp) {
    const pattern =
      typeof wanted === "string" ? wanted.replace(/[^\w\s]/gu, "[$&]") : wanted.source;
    try {
      await this.page.waitForFunction(
        (source) => new RegExp(source).test(document.querySelector("canvas").textContent),
        pattern,
      );
    } catch {
      throw new Error(`The screen never showed ${wanted}:\n${await this.screen()}`);
    }
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** The middle of a cell, in the page's pixels. */
  async pixelOf(column: number, row: number) {
    const { x, y, width, height } = await this.page.locator("canvas").boundingBox();
    return { x: x + ((column + 0.5) * width) / 78, y: y + ((row + 0.5) * height) / 30 };
  }

  /** The pixel of the last place where the screen shows some words. */
  async pixelOfWords(words: string) {
    await this.waitFor(words);
    const rows = (await this.screen()).split("\n");
    const row = rows.findLastIndex((text) => text.includes(words));
    return this.pixelOf(Array.from(rows[row].split(words)[0]).length + 1, row);
  }

  async tap(words: string) {
    const { x, y } = await this.pixelOfWords(words);
    await this.page.touchscreen.tap(x, y);
  }

  async click(words: string) {
    const { x, y } = await this.pixelOfWords(words);
    await this.page.mouse.click(x, y);
  }

  async drop(name: string, contents: string | Buffer) {
    await this.page.evaluate(
      ([name, base64]) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, Buffer.from(contents).toString("base64")],
    );
  }

  /** Drops a file or a folder of this machine. Only the browser itself can make such an event. */
  async dropFromDisk(file: string) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 100, y: 100, data: { items: [], files: [file], dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, ...drag });
    }
  }

  /** Does something that downloads a file, and returns the file. */
  async download(action: () => Promise<void>) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The race's clock in seconds, or undefined once the result is up. */
  async clock() {
    const [, minutes, seconds] = /(\d+):(\d\d\.\d)[^\n]*\n?$/.exec(await this.screen()) ?? [];
    return minutes === undefined ? undefined : 60 * Number(minutes) + Number(seconds);
  }

  /** Waits until the race's clock has run on by so much, or has gone. */
  async waitInRace(seconds: number) {
    const end = ((await this.clock()) ?? 0) + seconds;
    const giveUp = Date.now() + 30_000;
    while (((await this.clock()) ?? Infinity) < end) {
      if (Date.now() > giveUp) {
        throw new Error(`The race's clock has stopped:\n${await this.screen()}`);
      }
    }
  }

  /** Drives the ring's lap, by holding each direction until the car is at the far wall. */
  async driveRing(steer: Steer = this.steerByKeys) {
    await this.waitFor(/ 0:0\d\.\d\d *\n?$/);
    await this.waitInRace(0.1);
    for (const direction of ["up", "right", "down", "left", "up"] as const) {
      const letGo = await steer(direction);
      await this.waitInRace(1.5);
      await letGo();
    }
    await this.waitFor(/ 4 {2}\S/); // The result's menu, in any language.
  }

  readonly steerByKeys: Steer = async (direction) => {
    const key = { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" }[direction];
    await this.page.keyboard.down(key);
    return () => this.page.keyboard.up(key);
  };

  /** The player's files as IndexedDB has them, by path. */
  storedFiles(): Promise<Record<string, string>> {
    return this.page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("rally86"));
      const files = await resultOf(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(
        files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]),
      );
    });
  }

  async waitUntilStored(name: string) {
    const giveUp = Date.now() + 30_000;
    while (!Object.keys(await this.storedFiles()).some((file) => path.basename(file) === name)) {
      if (Date.now() > giveUp) {
        throw new Error(`${name} was never stored:\n${await this.screen()}`);
      }
    }
  }

  async hide(isHidden = true) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, isHidden);
  }
}
