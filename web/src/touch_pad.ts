import { find, showText } from "./elements.ts";
import type { Game, PadKeys, PadName, Place } from "./game.ts";

/** The middle of the cross steers nowhere. This is its radius, as a share of the cross's width. */
const DEAD_ZONE = 0.1;
const DIRECTIONS = ["left", "right", "up", "down"] as const;

/** One five-key pad: a cross that a thumb can roll over, and the fifth key. */
export class TouchPad {
  readonly #game: Game;
  readonly #name: PadName;
  readonly #onPress: () => void;
  readonly #element: HTMLElement;
  readonly #cross: HTMLElement;
  readonly #fifth: HTMLElement;
  readonly #keys: PadKeys = { left: false, right: false, up: false, down: false, action: false };
  #isSteering = false;
  /** The fifth key went down in a menu. It acts as it is lifted, when a page may open a file. */
  #actsOnRelease = false;

  constructor(game: Game, name: PadName, onPress: () => void) {
    this.#game = game;
    this.#name = name;
    this.#onPress = onPress;
    this.#element = find(`#${name}`, HTMLElement);
    this.#cross = find(".cross", HTMLElement, this.#element);
    this.#fifth = find(".fifth", HTMLElement, this.#element);

    this.#cross.addEventListener("pointerdown", (event) => {
      this.#cross.setPointerCapture(event.pointerId);
      this.#steer(this.#offsetOf(event));
    });
    this.#cross.addEventListener("pointermove", (event) => {
      if (this.#cross.hasPointerCapture(event.pointerId)) {
        this.#steer(this.#offsetOf(event));
      }
    });
    this.#fifth.addEventListener("pointerdown", (event) => {
      this.#fifth.setPointerCapture(event.pointerId);
      this.#actsOnRelease = !this.#isSteering;
      this.#act(this.#isSteering);
    });
    this.#fifth.addEventListener("pointerup", () => {
      if (this.#actsOnRelease) {
        this.#act(true);
      }
      this.#act(false);
    });
    for (const end of ["pointerup", "pointercancel"]) {
      this.#cross.addEventListener(end, () => {
        this.#steer({ x: 0, y: 0 });
      });
    }
    this.#fifth.addEventListener("pointercancel", () => {
      this.#act(false);
    });
  }

  /** `colour` is that of the car that the pad drives, if it drives one. */
  show(isSteering: boolean, colour: string | undefined): void {
    this.#isSteering = isSteering;
    this.#element.style.setProperty("--car", colour ?? "var(--text)");
    this.#element.classList.toggle("steering", isSteering);
    showText(this.#fifth, isSteering ? "●" : "Enter");
  }

  /** Lets go of every key, for a pad that is taken off the screen under a finger. */
  release(): void {
    this.#steer({ x: 0, y: 0 });
    this.#act(false);
  }

  /** From the middle of the cross, in shares of its width. */
  #offsetOf(event: PointerEvent): Place {
    const { left, top, width, height } = this.#cross.getBoundingClientRect();
    return { x: (event.clientX - left) / width - 0.5, y: (event.clientY - top) / height - 0.5 };
  }

  #steer({ x, y }: Place): void {
    // A race has eight equal directions, and a menu has four.
    const halfSector = this.#isSteering ? Math.PI / 8 : Math.PI / 4;
    const distance = Math.hypot(x, y);
    const least = distance < DEAD_ZONE ? Infinity : distance * Math.sin(halfSector);
    const held = { left: -x > least, right: x > least, up: -y > least, down: y > least };
    if (DIRECTIONS.some((direction) => held[direction] !== this.#keys[direction])) {
      this.#hold(held);
    }
  }

  #act(action: boolean): void {
    if (action !== this.#keys.action) {
      this.#hold({ action });
    }
  }

  #hold(changes: Partial<PadKeys>): void {
    Object.assign(this.#keys, changes);
    for (const [key, isHeld] of Object.entries(this.#keys)) {
      this.#element.classList.toggle(key, isHeld);
    }
    this.#game.holdPad(this.#name, this.#keys);
    this.#onPress();
  }
}
