// The Web Locks API. A page from a plain `http` host lacks it, and a browser that refuses storage
// refuses it too. There every lock counts as free.

/** A tab that keeps a lock this long after it was asked for has been frozen by the browser. */
const MILLISECONDS_TO_WAIT = 3000;

export interface HeldLock {
  /** Another tab has given up waiting, and has taken it. */
  isStolen: boolean;
  /** Resolves once the lock has gone. */
  release(): Promise<void>;
}

function request(name: string, options: LockOptions): Promise<HeldLock> {
  return new Promise((acquired, refused) => {
    let letGo = (): void => undefined;
    const lock = {
      isStolen: false,
      release(): Promise<void> {
        letGo();
        return ended;
      },
    };
    const hold = (): Promise<void> => {
      acquired(lock);
      return new Promise((resolve) => (letGo = resolve));
    };
    const ended: Promise<void> = navigator.locks
      .request(name, options, hold)
      .then(undefined, () => {
        lock.isStolen = true;
        refused(new Error(`The lock ${name} was refused`));
      });
  });
}

/** Waits for a lock, and holds it until it is released or the tab closes. */
export function acquire(name: string, mode: LockMode = "exclusive"): Promise<HeldLock> {
  return request(name, { mode, signal: AbortSignal.timeout(MILLISECONDS_TO_WAIT) })
    .catch(() => request(name, { steal: true }))
    .catch(() => ({ isStolen: false, release: () => Promise.resolve() }));
}

/** The names of the locks that any tab holds, or that any tab waits for. */
export async function lockNames(which: keyof LockManagerSnapshot): Promise<string[]> {
  try {
    return (await navigator.locks.query())[which]?.map(({ name }) => name ?? "") ?? [];
  } catch {
    return [];
  }
}
