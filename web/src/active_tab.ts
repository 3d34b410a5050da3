import { isAnyButtonPressed } from "./gamepads.ts";
import { acquire, lockNames } from "./web_locks.ts";

const LOCK = "rally86 active tab";
const MILLISECONDS_BETWEEN_LOOKS = 100;

/** What a tab does as it becomes the active one, and as it stops being that. */
export interface Activity {
  /** Runs once no other tab can write, and all that they wrote is stored. */
  start(): Promise<void>;
  /** Must stop the game. If it may store its files, no other tab runs until it is done. */
  stop(mayStore: boolean): Promise<void>;
}

/** Resolves at the first of some events, or once a condition that is checked now and then holds. */
function firstOf(events: string[], condition: () => boolean | Promise<boolean>): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (): void => {
      listening.abort();
      clearInterval(timer);
      resolve();
    };
    const check = async (): Promise<void> => {
      if (await condition()) {
        finish();
      }
    };
    const timer = setInterval(() => void check(), MILLISECONDS_BETWEEN_LOOKS);
    for (const event of events) {
      addEventListener(event, finish, { capture: true, signal: listening.signal });
    }
  });
}

async function isWantedElsewhere(): Promise<boolean> {
  // With no locks, the focus decides which window runs.
  return isSecureContext ? (await lockNames("pending")).includes(LOCK) : !document.hasFocus();
}

/** Resolves when the player comes back to this tab. */
function playerReturns(): Promise<void> {
  const wasHidden = document.hidden;
  const isShownAgain = (): boolean => wasHidden && !document.hidden;
  const hasGamepadPress = (): boolean => document.hasFocus() && isAnyButtonPressed();
  return firstOf(
    ["visibilitychange", "focus", "keydown", "pointerdown", "drop", "popstate"],
    () => isShownAgain() || hasGamepadPress(),
  );
}

/**
 * Lets one tab at a time run the game: the one that was last opened, shown or pressed in. Each then
 * works on the latest files, so none overwrites another's results.
 */
export async function runWhileActive(activity: Activity): Promise<never> {
  for (;;) {
    if (!document.hidden) {
      const lock = await acquire(LOCK);
      try {
        await activity.start();
        const mustStop = async (): Promise<boolean> =>
          document.hidden || lock.isStolen || isWantedElsewhere();
        await firstOf(["visibilitychange"], mustStop);
        await activity.stop(!lock.isStolen);
      } finally {
        await lock.release();
      }
    }
    await playerReturns();
  }
}
