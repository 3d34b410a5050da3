import { Database, type StoredFile } from "./database.ts";
import type { FileLocks } from "./file_locks.ts";
import type { MemoryFiles } from "./game.ts";
import { filesIn, HOME } from "./home.ts";

export type StorageFault = "refused" | "full";

const MILLISECONDS_TO_RETRY = 3000;

/** A file as it was when memory and the database last agreed on it. */
interface Agreed {
  stamp: string;
  version: number;
}

/**
 * Keeps the game's files, which lie in memory, in IndexedDB too. Use it only while the tab is active.
 * If the browser refuses, the files stay in memory, and it tries again.
 */
export class Storage {
  readonly #files: MemoryFiles;
  readonly #locks: FileLocks;
  readonly #agreed = new Map<string, Agreed>();
  /** Present once all that it holds has been read, and until something fails. */
  #database: Database | undefined;
  #lastWork: Promise<void> = Promise.resolve();
  #hasChanges = false;
  #hasConflict = false;
  #retryTime = 0;
  fault: StorageFault | undefined;

  constructor(files: MemoryFiles, locks: FileLocks) {
    this.#locks = locks;
    this.#files = files;
    const noteChange = (): void => {
      this.#hasChanges = true;
    };
    files.trackingDelegate = {
      onWriteToFile: noteChange,
      onMovePath: noteChange,
      onDeletePath: noteChange,
    };
  }

  /** Whether closing the tab would lose something. */
  get hasUnsavedFiles(): boolean {
    return this.fault !== undefined && this.#changedFiles().length > 0;
  }

  /** Whether a file has been set aside since the last call. */
  takeConflict(): boolean {
    const hadConflict = this.#hasConflict;
    this.#hasConflict = false;
    return hadConflict;
  }

  /** Takes in what other tabs, or an earlier visit, have stored. */
  load(): Promise<void> {
    return this.#inOrder(async () => {
      await this.#write(await this.#read());
    });
  }

  save(): Promise<void> {
    this.#hasChanges = false;
    return this.#inOrder(async () => {
      await this.#write(this.#database ?? (await this.#read()));
    });
  }

  /** Saves if the game has changed a file, or if it is time to try again. */
  saveIfDue(): void {
    if (this.#hasChanges || (this.fault && performance.now() > this.#retryTime)) {
      this.#retryTime = performance.now() + MILLISECONDS_TO_RETRY;
      void this.save();
    }
  }

  /** Runs some work once all earlier work is done, and notes how it went. */
  #inOrder(work: () => Promise<void>): Promise<void> {
    this.#lastWork = this.#lastWork.then(work).then(
      () => {
        this.fault = undefined;
      },
      (error: unknown) => {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.fault = isFull ? "full" : "refused";
        this.#database?.close();
        this.#database = undefined;
      },
    );
    return this.#lastWork;
  }

  async #read(): Promise<Database> {
    const database = (this.#database ??= await Database.open());
    const stored = new Map((await database.readAll()).map((file) => [file.path, file]));
    const present = new Set(filesIn(this.#files, HOME));
    const unsaved = new Set(this.#changedFiles());
    for (const path of [...this.#agreed.keys()].filter((path) => !stored.has(path))) {
      if (present.has(path) && !unsaved.has(path)) {
        this.#files.unlink(path);
      }
      this.#agreed.delete(path);
    }
    for (const file of stored.values()) {
      if (file.version === this.#agreed.get(file.path)?.version) {
        continue;
      }
      // It has changed there, and here too while nothing could be saved. Both are kept.
      if (unsaved.has(file.path) && !this.#holds(file)) {
        this.#hasConflict = true;
        this.#files.rename(file.path, `${file.path}.unsaved-${Date.now()}`);
      }
      // Where the browser has no locks, another tab can edit this tab's draft. This one will write
      // over that work, so it becomes a draft of its own.
      const stem = file.path.replace(/\.json$/, "");
      if (this.#locks.isOwn(`${stem}.lock`)) {
        this.#files.writeFile(`${stem}-${file.modified}.json`, file.bytes);
      }
      this.#restore(file);
    }
    return database;
  }

  #holds({ path, bytes }: StoredFile): boolean {
    const own = this.#files.readFile(path);
    return own.length === bytes.length && own.every((byte, index) => byte === bytes[index]);
  }

  #restore({ path, bytes, modified, version }: StoredFile): void {
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#files.writeFile(path, bytes);
    this.#files.utime(path, modified, modified);
    this.#agreed.set(path, { stamp: this.#stampOf(path), version });
  }

  async #write(database: Database): Promise<void> {
    const present = new Set(filesIn(this.#files, HOME));
    const deleted = [...this.#agreed.keys()].filter((path) => !present.has(path));
    const changed = this.#changedFiles().map((path) => ({
      stamp: this.#stampOf(path),
      file: {
        path,
        bytes: this.#files.readFile(path),
        modified: this.#files.stat(path).mtime.getTime(),
        version: Math.random(),
      },
    }));
    if (changed.length + deleted.length === 0) {
      return;
    }
    await database.write(
      changed.map(({ file }) => file),
      deleted,
    );
    deleted.forEach((path) => this.#agreed.delete(path));
    changed.forEach(({ stamp, file }) =>
      this.#agreed.set(file.path, { stamp, version: file.version }),
    );
  }

  #changedFiles(): string[] {
    return filesIn(this.#files, HOME).filter(
      (path) => this.#stampOf(path) !== this.#agreed.get(path)?.stamp,
    );
  }

  /** The game saves by replacing a file, which gives it a new number even in the same millisecond. */
  #stampOf(path: string): string {
    const { ino, size, mtime } = this.#files.stat(path);
    return [ino, size, mtime.getTime()].join();
  }
}
