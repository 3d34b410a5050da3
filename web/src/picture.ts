import { find } from "./elements.ts";
import type { Game, Looks, Place } from "./game.ts";

const WIDTH = 468;
const HEIGHT = 300;

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) {
    throw new Error("The browser cannot draw");
  }
  return context;
}

/**
 * Shows the game's pixels. As on the desktop, they are drawn sharp at the next whole scale, and only
 * that is smoothed down to fit.
 */
export class Picture {
  readonly #game: Game;
  readonly #stage = find("#stage", HTMLElement);
  readonly #canvas = find("canvas", HTMLCanvasElement);
  readonly #screen = contextOf(this.#canvas);
  readonly #source = contextOf(
    Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }),
  );
  readonly #image = new ImageData(WIDTH, HEIGHT);
  /** The last place and looks, as JSON. */
  #layout = "";

  constructor(game: Game) {
    this.#game = game;
  }

  show(): void {
    const looks = this.#game.looks();
    const hasNewLayout = this.#layOut(looks);
    if (this.#game.paint() || hasNewLayout) {
      this.#image.data.set(this.#game.pixels());
      this.#source.putImageData(this.#image, 0, 0);
      this.#draw(looks);
    }
  }

  /** Puts the screen's characters inside the canvas, which a screen reader gets for its pixels. */
  describe(): void {
    this.#canvas.textContent = this.#game.screenText();
  }

  placeOf(event: MouseEvent): Place {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
  }

  /** Fits the canvas to the stage, on whole pixels of the display. Returns whether it had to. */
  #layOut(looks: Looks): boolean {
    const ratio = devicePixelRatio;
    const room = this.#stage.getBoundingClientRect();
    const area = this.#game.pictureArea(
      Math.floor(room.width * ratio),
      Math.floor(room.height * ratio),
    );
    const layout = JSON.stringify([area, ratio, looks]);
    if (layout === this.#layout) {
      return false;
    }
    this.#layout = layout;
    const scale = Math.ceil(area.height / HEIGHT);
    this.#canvas.width = WIDTH * scale;
    this.#canvas.height = HEIGHT * scale;
    const length = (pixels: number): string => `${pixels / ratio}px`;
    Object.assign(this.#canvas.style, {
      left: length(area.x),
      top: length(area.y),
      width: length(area.width),
      height: length(area.height),
    });
    document.documentElement.lang = looks.language;
    for (const [name, colour] of Object.entries(looks.colours)) {
      document.documentElement.style.setProperty(`--${name}`, colour);
    }
    return true;
  }

  #draw({ glow, scanlines }: Looks): void {
    const { width, height } = this.#canvas;
    const scale = height / HEIGHT;
    const screen = this.#screen;
    screen.imageSmoothingEnabled = false;
    screen.drawImage(this.#source.canvas, 0, 0, width, height);
    if (glow) {
      screen.save();
      screen.imageSmoothingEnabled = true;
      screen.globalCompositeOperation = "lighter";
      screen.globalAlpha = 0.15;
      for (const shift of [-scale, scale]) {
        screen.drawImage(this.#source.canvas, 1.2 * shift, 0.5 * shift, width, height);
      }
      screen.restore();
    }
    if (scanlines && scale > 1) {
      screen.fillStyle = "rgb(0 0 0 / 27%)";
      for (let y = scale - 1; y < height; y += scale) {
        screen.fillRect(0, y, width, 1);
      }
    }
  }
}
