import { find } from "./elements.ts";
import type { FingerAction, Game, Place } from "./game.ts";
import type { Picture } from "./picture.ts";

const MILLISECONDS_TO_HIDE = 2000;
/** A trackpad scrolls by a few pixels at a time, which add up to a step of a wheel. */
const PIXELS_IN_A_STEP = 50;
const BUTTONS = new Map([
  [0, "left"],
  [2, "right"],
] as const);

/** Gives the game the mouse, and the first finger or pen that touches the picture. */
export function watchPointer(game: Game, picture: Picture, onPress: () => void): void {
  const stage = find("#stage", HTMLElement);
  let finger: number | undefined;
  let lastPlace: Place = { x: 0, y: 0 };
  let hiding: number | undefined;
  let scrolled = 0;

  const take = (action: FingerAction, event: PointerEvent): void => {
    const place = picture.placeOf(event);
    if (event.pointerType !== "mouse") {
      finger ??= action === "down" ? event.pointerId : undefined;
      if (finger === event.pointerId) {
        game.finger(action, place);
        lastPlace = place;
        finger = action === "up" ? undefined : finger;
      }
    } else if (action === "move") {
      game.mouse("move", place);
      stage.style.cursor = "";
      clearTimeout(hiding);
      hiding = setTimeout(() => (stage.style.cursor = "none"), MILLISECONDS_TO_HIDE);
    } else {
      const button = BUTTONS.get(event.button as 0 | 2);
      if (button) {
        game.mouse(`${button}_${action}`, place);
      }
    }
  };

  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    take("down", event);
    onPress();
  });
  stage.addEventListener("pointermove", (event) => {
    take("move", event);
  });
  stage.addEventListener("pointerup", (event) => {
    take("up", event);
    onPress();
  });
  stage.addEventListener("pointercancel", (event) => {
    if (finger === event.pointerId) {
      finger = undefined;
      // The system has taken the finger away. That ends a stroke, and chooses nothing.
      game.mouse("left_up", lastPlace);
    }
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      scrolled += inPixels ? event.deltaY : Math.sign(event.deltaY) * PIXELS_IN_A_STEP;
      if (Math.abs(scrolled) >= PIXELS_IN_A_STEP) {
        game.mouse(scrolled < 0 ? "wheel_up" : "wheel_down", picture.placeOf(event));
        scrolled = 0;
      }
    },
    { passive: true },
  );
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
    }
  });
}
