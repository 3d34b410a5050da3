// A link's part after "#" is "track=DATA&v=1". DATA is the track's file, compressed as a zlib
// stream and written in base64url. People keep links, so this is a stored format.

import { strToU8, zlibSync } from "fflate";

export const LONGEST_LINK = 32_000;
/** The game's own limit for a track's file. */
const LARGEST_TRACK = 1 << 20;
const VERSION = 1;

export type LinkFault = "damaged" | "too_large" | "newer";
export type LinkContents = { track: Blob } | { fault: LinkFault };

/** The version comes last, since a chat may cut a "-" or a "_" from the end of a link. */
export function fragmentFor(track: string): string {
  const bytes = zlibSync(strToU8(track), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `track=${data}&v=${VERSION}`;
}

/** Reads what follows the "#". Gives nothing if that is not meant to be a track. */
export async function readFragment(fragment: string): Promise<LinkContents | undefined> {
  // Some programs escape the "=" and the "&", and some write the "&" as in HTML.
  const fields = new URLSearchParams(fragment.replace(/%3D/gi, "=").replace(/%26|&amp;/gi, "&"));
  const data = fields.get("track");
  if (data === null) {
    return undefined;
  }
  if (parseInt(fields.get("v") ?? "") > VERSION) {
    return { fault: "newer" };
  }
  if (fragment.length > LONGEST_LINK) {
    return { fault: "too_large" };
  }
  try {
    // This skips white space, which is what a letter's line breaks become.
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    return await unpack(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch {
    return { fault: "damaged" };
  }
}

/** Stops at the limit, since a short link can unpack to many megabytes. */
async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<LinkContents> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > LARGEST_TRACK) {
      await reader.cancel();
      return { fault: "too_large" };
    }
  }
  return { track: new Blob(parts) };
}
