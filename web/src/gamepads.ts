import type { Game, GamepadReport } from "./game.ts";

/** A page from a plain `http` host, or in a frame, may have no access to gamepads. */
function connectedGamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

function reportOf({ id, mapping, buttons, axes }: Gamepad): GamepadReport {
  // Chromium writes "Name (Vendor: 054c Product: 09cc)", and Firefox "054c-09cc-Name".
  const maker = /Vendor: ([\da-f]{4})/i.exec(id) ?? /^([\da-f]{1,4})-/i.exec(id);
  return {
    name: id,
    maker: parseInt(maker?.[1] ?? "0", 16),
    isStandard: mapping === "standard",
    buttons: buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
    axes,
  };
}

export class Gamepads {
  /** The most places that the browser's list has had. It may shrink as gamepads go. */
  #places = 0;

  report(game: Game): void {
    const gamepads = connectedGamepads();
    this.#places = Math.max(this.#places, gamepads.length);
    for (let index = 0; index < this.#places; index++) {
      const gamepad = gamepads[index];
      game.gamepad(index, gamepad ? reportOf(gamepad) : null);
    }
  }
}

export function isAnyButtonPressed(): boolean {
  return connectedGamepads().some((gamepad) => gamepad?.buttons.some(({ pressed }) => pressed));
}

export function rumble(index: number, slow: number, fast: number, duration: number): void {
  // It is missing where the browser or the gamepad cannot rumble.
  const motors = connectedGamepads()[index]?.vibrationActuator;
  motors
    ?.playEffect("dual-rumble", { duration, strongMagnitude: slow, weakMagnitude: fast })
    .catch(() => undefined);
}
