/** One of the player's files in IndexedDB. This is a stored format, so it may only gain fields. */
export interface StoredFile {
  path: string;
  bytes: Uint8Array;
  /** In milliseconds since 1970. */
  modified: number;
  /** A random number that changes with each write. */
  version: number;
}

const STORE = "files";

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = (): void => {
      reject(request.error ?? new Error("IndexedDB failed"));
    };
  });
}

/** The table of files in IndexedDB. Each method throws if the browser refuses it. */
export class Database {
  readonly #connection: IDBDatabase;

  private constructor(connection: IDBDatabase) {
    this.#connection = connection;
    connection.onversionchange = (): void => {
      connection.close();
    };
  }

  static async open(): Promise<Database> {
    const request = indexedDB.open("rally86", 1);
    request.onupgradeneeded = (): void => {
      request.result.createObjectStore(STORE, { keyPath: "path" });
    };
    return new Database(await resultOf(request));
  }

  readAll(): Promise<StoredFile[]> {
    const store = this.#connection.transaction(STORE).objectStore(STORE);
    return resultOf(store.getAll() as IDBRequest<StoredFile[]>);
  }

  /** Makes all of the changes, or none. */
  write(changed: StoredFile[], deleted: string[]): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.#connection.transaction(STORE, "readwrite", {
        durability: "strict",
      });
      const store = transaction.objectStore(STORE);
      changed.forEach((file) => store.put(file));
      deleted.forEach((path) => store.delete(path));
      transaction.oncomplete = (): void => {
        resolve();
      };
      transaction.onabort = (): void => {
        reject(transaction.error ?? new Error("IndexedDB failed"));
      };
      transaction.commit(); // Without it, a page that is closing would drop the changes.
    });
  }

  close(): void {
    this.#connection.close();
  }
}
