const MILLISECONDS_AWAKE = 60_000;

/** Keeps the display on while a gamepad is in use, since the system watches only keys and touch. */
export class ScreenSaver {
  #isHeldOff = false;

  /** Holds the screen saver off for a minute, unless that has been done already. */
  holdOff(): void {
    if (this.#isHeldOff || !("wakeLock" in navigator)) {
      return;
    }
    this.#isHeldOff = true;
    const request = navigator.wakeLock.request().catch(() => undefined);
    setTimeout(() => {
      this.#isHeldOff = false;
      void request.then((lock) => lock?.release());
    }, MILLISECONDS_AWAKE);
  }
}
