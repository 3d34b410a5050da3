import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { BrowserContext, BrowserContextOptions } from "playwright-core";

import { StaticHost } from "../tools/static_host.ts";
import { DIST, launchChromium } from "./browser.ts";
import { Tab } from "./tab.ts";

export const TITLE = "Track editor";
export const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const browser = await launchChromium();
after(() => browser.close());

/** A person with a new browser profile, and a host that has the page in a subfolder. */
export class Visitor {
  readonly context: BrowserContext;
  readonly host: StaticHost;
  address: string;

  constructor(context: BrowserContext, host: StaticHost, address: string) {
    this.context = context;
    this.host = host;
    this.address = address;
  }

  /** Someone else, with a profile of their own. */
  async another() {
    const context = await browser.newContext({ locale: "en-GB" });
    this.context.on("close", () => void context.close());
    return new Visitor(context, this.host, this.address);
  }

  async open(fragment = "", firstWords: string | RegExp = TITLE) {
    const tab = new Tab(await this.context.newPage());
    await tab.page.goto(this.address + fragment);
    await tab.waitFor(firstWords);
    return tab;
  }
}

/** A test that also fails on an error in the page, and on a request to any other host. */
export function journey(
  name: string,
  steps: (visitor: Visitor) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  test(name, { timeout: 180_000 }, async (t) => {
    const host = new StaticHost(DIST, "/games/rally/");
    const address = await host.listen(0);
    const context = await browser.newContext({
      viewport: { width: 1024, height: 640 },
      locale: "en-GB",
      ...options,
    });
    t.after(async () => {
      await context.close();
      host.close();
    });
    const visitor = new Visitor(context, host, address);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(visitor.address)) {
        faults.push(request.url());
      }
    });
    await steps(visitor);
    assert.deepEqual(faults, []);
  });
}
