import type { MemoryFiles, OpenFile } from "./game.ts";
import { acquire, type HeldLock, lockNames } from "./web_locks.ts";

const PREFIX = "rally86 file ";

/** The locks that the game takes on files, such as on the editor's draft. They hold across tabs. */
export class FileLocks {
  readonly #files: MemoryFiles;
  /** The open file through which each path was locked. The lock ends as that is closed. */
  readonly #owners = new Map<string, OpenFile>();
  #heldElsewhere: string[] = [];
  #published: HeldLock[] = [];

  constructor(files: MemoryFiles) {
    this.#files = files;
  }

  tryLock(descriptor: number): boolean {
    const file = this.#files.getStream(descriptor);
    const isHeld = this.isOwn(file.path) || this.#heldElsewhere.includes(PREFIX + file.path);
    if (!isHeld) {
      this.#owners.set(file.path, file);
    }
    return !isHeld;
  }

  isOwn(path: string): boolean {
    return this.#ownPaths().includes(path);
  }

  /** As this tab becomes active, finds out what the others hold. */
  async readOthers(): Promise<void> {
    await Promise.all(this.#published.map((lock) => lock.release()));
    this.#published = [];
    this.#heldElsewhere = await lockNames("held");
  }

  /** As this tab stops being active, lets the others see what it holds. */
  async publish(): Promise<void> {
    this.#published = await Promise.all(
      this.#ownPaths().map((path) => acquire(PREFIX + path, "shared")),
    );
  }

  #ownPaths(): string[] {
    return [...this.#owners].filter(([, file]) => file.fd !== null).map(([path]) => path);
  }
}
