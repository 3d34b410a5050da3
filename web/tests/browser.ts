import { execFileSync } from "node:child_process";
import path from "node:path";

import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const DIST = path.join(ROOT, "dist/web");

/** A name for 127.0.0.1 that a browser does not trust, as it does not any plain `http` host. */
export const PLAIN_HOST = "plain.test";

/** Starts the Chromium that is on the path. It can reach nothing but 127.0.0.1. */
export function launchChromium() {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--disable-gpu",
    ],
  });
}
