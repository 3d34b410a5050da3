import { isAnyButtonPressed } from "./gamepads.ts";
import { acquire, lockNames } from "./web_locks.ts";

const LOCK = "rally86 turn";
const MILLISECONDS_BETWEEN_LOOKS = 100;

export interface TurnHooks {
  /** Runs once no other tab can write, and all that they wrote is stored. */
  begin(): Promise<void>;
  /** Must stop the game and store its files. No other tab runs until it is done. */
  end(): Promise<void>;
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

/**
 * Lets one tab at a time run the game: the one that was last opened, shown or pressed in. Each then
 * works on the latest files, so none overwrites another's results.
 */
export async function takeTurns(hooks: TurnHooks): Promise<never> {
  for (;;) {
    if (!document.hidden) {
      const release = await acquire(LOCK);
      await hooks.begin();
      await firstOf(
        ["visibilitychange"],
        async () => document.hidden || (await isWantedElsewhere()),
      );
      await hooks.end();
      await release();
    }
    const wasHidden = document.hidden;
    await firstOf(
      ["visibilitychange", "focus", "keydown", "pointerdown", "drop", "popstate"],
      () => !document.hidden && (wasHidden || (document.hasFocus() && isAnyButtonPressed())),
    );
  }
}
