import { find } from "./elements.ts";
import type { Game } from "./game.ts";
import { TextField } from "./text_field.ts";
import { TouchPad } from "./touch_pad.ts";

declare global {
  /** Hears Android's Back in place of the browser's history. Only Chromium has it. */
  var CloseWatcher: (new () => { onclose: () => void; destroy(): void }) | undefined;
}

/** The controls on a touch screen. They come with a touch, and go at a real key. */
export class TouchScreen {
  readonly #game: Game;
  readonly #nearPad: TouchPad;
  readonly #farPad: TouchPad;
  readonly #textField: TextField;
  #isInUse = false;
  #backWatcher: { destroy(): void } | undefined;

  constructor(game: Game, onPress: () => void) {
    this.#game = game;
    this.#nearPad = new TouchPad(game, "near_end", onPress);
    this.#farPad = new TouchPad(game, "far_end", onPress);
    this.#textField = new TextField(game);
    find("#escape", HTMLElement).addEventListener("pointerdown", () => {
      this.#pressEscape();
      onPress();
    });

    this.#use(matchMedia("(pointer: coarse)").matches);
    // The picture makes room for the pads, which must not happen under a finger that is aiming.
    addEventListener("pointerup", ({ pointerType }) => {
      this.#use(this.#isInUse || pointerType === "touch");
    });
    addEventListener("keydown", ({ target }) => {
      this.#use(this.#isInUse && target instanceof HTMLInputElement);
    });
  }

  update(): void {
    const { steering, carColours, textField } = this.#game.controls();
    const hasTwoPads = this.#isInUse && carColours.length > 1;
    document.body.classList.toggle("touch", this.#isInUse);
    document.body.classList.toggle("two-pads", hasTwoPads);
    this.#nearPad.show(steering, carColours[0]);
    this.#farPad.show(steering, carColours[1]);
    if (!hasTwoPads) {
      this.#farPad.release();
    }
    this.#textField.show(this.#isInUse ? textField : undefined);
    this.#watchBack(this.#isInUse && steering);
  }

  /** A thumb that slips off the cross may make the gesture for Back. In a race that only pauses. */
  #watchBack(isWanted: boolean): void {
    if (!isWanted) {
      this.#backWatcher?.destroy();
      this.#backWatcher = undefined;
    } else if (globalThis.CloseWatcher) {
      this.#backWatcher ??= Object.assign(new globalThis.CloseWatcher(), {
        onclose: this.#pressEscape.bind(this),
      });
    }
  }

  #pressEscape(): void {
    this.#game.key("Escape", true);
    this.#game.key("Escape", false);
  }

  #use(isInUse: boolean): void {
    if (isInUse !== this.#isInUse) {
      this.#isInUse = isInUse;
      this.#game.useTouch(isInUse);
    }
  }
}
