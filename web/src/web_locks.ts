// The Web Locks API, which a page from a plain `http` host lacks. There every lock counts as free.

/** Lets a lock go, and resolves once it has gone. */
export type Release = () => Promise<void>;

/** Waits for a lock, and holds it until it is released or the tab closes. */
export function acquire(name: string, mode: LockMode = "exclusive"): Promise<Release> {
  return new Promise((acquired) => {
    const hold = (): Promise<void> =>
      new Promise((letGo) => {
        acquired(async () => {
          letGo();
          await request;
        });
      });
    // A browser that refuses storage refuses locks too, and then there is nothing to guard.
    const request = isSecureContext
      ? navigator.locks.request(name, { mode }, hold).catch(hold)
      : hold();
  });
}

/** The names of the locks that any tab holds, or that any tab waits for. */
export async function lockNames(which: keyof LockManagerSnapshot): Promise<string[]> {
  try {
    return (await navigator.locks.query())[which]?.map(({ name }) => name ?? "") ?? [];
  } catch {
    return [];
  }
}
