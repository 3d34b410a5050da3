// What leaves the game: downloads, copied text and links.

import { type Zippable, zipSync } from "fflate";

import { markLinkOpened } from "./address.ts";
import type { MemoryFiles, StringKey } from "./game.ts";
import { filesIn, HOME } from "./home.ts";
import { fragmentFor, LONGEST_LINK } from "./link_format.ts";

/** A download cannot say when it has read its bytes, so they are kept this long. */
const MILLISECONDS_TO_KEEP = 60_000;
/** Without these marks, `unzip` takes a name for DOS text, and spoils its Cyrillic letters. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 0x10000 };

export function download(name: string, bytes: Int8Array | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, MILLISECONDS_TO_KEEP);
}

/** The zip has the folders "config/rally86" and "data/rally86", as the desktop game lays them out. */
export function downloadAllData(files: MemoryFiles): void {
  const entries: Zippable = {};
  for (const path of filesIn(files, HOME).filter((path) => !path.endsWith(".lock"))) {
    entries[path.slice(HOME.length + 1)] = [
      files.readFile(path),
      { ...UNIX_FILE, mtime: files.stat(path).mtime },
    ];
  }
  download("rally86-data.zip", zipSync(entries));
}

/** Returns whether the browser allowed it. Safari does only if nothing is awaited after the press. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Puts a track's link in the address bar and on the clipboard. Returns what to tell the player. */
export async function copyLink(track: string): Promise<StringKey> {
  const fragment = fragmentFor(track);
  if (fragment.length > LONGEST_LINK) {
    return "page.link.too_long";
  }
  markLinkOpened(`#${fragment}`);
  return (await copyText(location.href)) ? "page.link.copied" : "page.link.in_address";
}
