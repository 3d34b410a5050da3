// A link stays in the address, so that it can be passed on. The browser's history remembers that it
// has been opened, so that a reload does not start its race again.

const OPENED = "opened";

export function isLinkOpened(): boolean {
  return history.state === OPENED;
}

/** It may be given a new link to put in the address. */
export function markLinkOpened(address?: string): void {
  history.replaceState(OPENED, "", address);
}
